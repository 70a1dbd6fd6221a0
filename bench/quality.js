// How well a scene was simulated, worked out from the places alone, so that every engine is judged alike.

const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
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
