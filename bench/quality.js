// How well a scene was simulated, worked out from the places alone, so that every engine is judged alike.

export const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const greatestOf = (values) => values.reduce((most, value) => Math.max(most, value), 0);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** How deep discs are in each other, as a share of the radius. The mean is over the pairs that overlap. */
export function overlap(places, radius) {
  const discs = places.map(({ x, y }) => ({ x, y })).sort((a, b) => a.x - b.x);
  const depths = [];
  discs.forEach((disc, i) => {
    for (let j = i + 1; j < discs.length && discs[j].x - disc.x < 2 * radius; j++) {
      const depth = 2 - distance(disc, discs[j]) / radius;
      if (depth > 0) depths.push(depth);
    }
  });
  return { 'mean overlap': meanOf(depths), 'greatest overlap': greatestOf(depths) };
}

/** How much longer each whole rope is than it was made, as a share. `places` has one rope's points after another's. */
export function stretch(places, { segments, segment }) {
  const shares = [];
  for (let first = 0; first < places.length; first += segments + 1) {
    let length = 0;
    for (let i = first; i < first + segments; i++) length += distance(places[i], places[i + 1]);
    shares.push(Math.max(0, length / (segments * segment) - 1));
  }
  return { 'mean stretch': meanOf(shares), 'greatest stretch': greatestOf(shares) };
}

/** How far the thing that has moved most is from its start, as a share of `size`. */
export const furthestMove = (places, starts, size) => ({
  'furthest move': greatestOf(places.map((place, i) => distance(place, starts[i]))) / size,
});

/** Where a point of a thing's own frame is in the world. */
export function placed(point, { x, y, angle }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + cos * point.x - sin * point.y, y: y + sin * point.x + cos * point.y };
}

/** A convex shape as the points within `radius` of its corners' hull. `size` is how far it reaches from its centre. */
function convexAt(place, shape) {
  const { x, y } = place;
  if (!Array.isArray(shape)) return { x, y, corners: [{ x, y }], radius: shape, size: shape };
  const corners = shape.map((corner) => placed(corner, place));
  return { x, y, corners, radius: 0, size: greatestOf(corners.map((corner) => distance(corner, place))) };
}

/** The least overlap along any axis that could separate them: the sides' normals, and the lines between corners. */
function depthOf(a, b) {
  const normals = ({ corners }) =>
    corners.map((from, i) => ({ x: from.y - corners.at(i - 1).y, y: corners.at(i - 1).x - from.x }));
  const between = a.corners.flatMap((from) => b.corners.map((to) => ({ x: to.x - from.x, y: to.y - from.y })));
  const overlapAlong = ({ x, y }) => {
    const [ours, theirs] = [a, b].map(({ corners }) =>
      corners.map((corner) => (corner.x * x + corner.y * y) / Math.hypot(x, y)),
    );
    return Math.min(Math.max(...ours) - Math.min(...theirs), Math.max(...theirs) - Math.min(...ours));
  };
  const axes = [...normals(a), ...normals(b), ...between, { x: 1, y: 0 }].filter(({ x, y }) => x !== 0 || y !== 0);
  return Math.min(...axes.map(overlapAlong)) + a.radius + b.radius;
}

/**
 * As `overlap`, for `shapes` that are each a disc's radius or a convex outline. A depth is a share of the distance from
 * the smaller one's centre to its furthest point.
 */
export function overlapOfShapes(places, shapes) {
  const things = shapes.map((shape, i) => convexAt(places[i], shape)).sort((a, b) => a.x - b.x);
  const largest = greatestOf(things.map(({ size }) => size));
  const depths = [];
  things.forEach((a, i) => {
    for (let j = i + 1; j < things.length && things[j].x - a.x < a.size + largest; j++) {
      const b = things[j];
      const depth = distance(a, b) < a.size + b.size ? depthOf(a, b) : 0;
      if (depth > 0) depths.push(depth / Math.min(a.size, b.size));
    }
  });
  return { 'mean overlap': meanOf(depths), 'greatest overlap': greatestOf(depths) };
}
