// What must hold after every step, worked out from the public outlines with geometry of its own.
import { box, distanceToLine } from './terrains.js';

const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
export const cross = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
export const edgesOf = (points) => points.map((point, i) => [point, points[(i + 1) % points.length]]);
export const verticesOf = (body) => body.particles.map(({ x, y }) => ({ x, y }));

/** By the even-odd rule. */
export function encloses(edges, { x, y }) {
  let inside = false;
  for (const [a, b] of edges) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

const traced = new WeakMap();

export function wallsOf(terrain) {
  const { revision } = terrain.collider;
  if (traced.get(terrain)?.revision !== revision) {
    traced.set(terrain, { revision, walls: terrain.outlines().flatMap(({ points }) => edgesOf(points)) });
  }
  return traced.get(terrain).walls;
}

/** Its nodes may be pressed into their radius, but never into the terrain, and no strand may cross it. */
function faultOfSoftBody({ kind, particles, links }, walls) {
  if (particles.some((node) => !node.pinned && encloses(walls, node))) return 'has a buried node';
  const strands = links.filter(({ alive, a, b }) => kind !== 'cloth' && alive && !a.pinned && !b.pinned);
  const crosses = ({ from, to }) => walls.some(([a, b]) => cross(a, b, from, to));
  return strands.some(crosses) ? 'passes through a wall' : null;
}

/** What is wrong with a swept thing, or null. */
export function faultOf(thing, terrain) {
  if (![thing.x, thing.y, thing.vx, thing.vy].every(Number.isFinite)) return 'is not a number';
  if (!terrain) return null;
  const walls = wallsOf(terrain);
  if (thing.shape) return null;
  if (thing.limbs)
    return (
      Object.values(thing.limbs)
        .map((limb) => faultOf(limb, terrain))
        .find(Boolean) ?? null
    );
  if (thing.links) return faultOfSoftBody(thing, walls);
  if (thing.kind === 'particle' || thing.kind === 'wheel') {
    const { x, y, radius } = thing;
    if (encloses(walls, { x, y })) return 'is buried';
    return walls.some(([a, b]) => distanceToLine(x, y, a, b) < radius) ? 'overlaps a wall' : null;
  }
  // A character's corners are rounded by a pixel.
  const [cos, sin] = [Math.cos(thing.angle), Math.sin(thing.angle)];
  const turned = ({ x, y }) => ({ x: thing.x + x * cos - y * sin, y: thing.y + x * sin + y * cos });
  const vertices = thing.particles ? verticesOf(thing) : box(0, 0, thing.width - 0.6, thing.height - 0.6).map(turned);
  const loops = thing.outlines?.map(({ points }) => vertices.splice(0, points.length)) ?? [vertices];
  const edges = loops.flatMap(edgesOf);
  if (loops.some(([first]) => encloses(walls, first))) return 'is buried';
  if (walls.some(([a, b]) => edges.some(([c, d]) => cross(a, b, c, d)))) return 'lies across a wall';
  return walls.some(([corner]) => encloses(edges, corner)) ? 'has swallowed a corner' : null;
}

/** Calls `add`, which picks a place at random, until that is not across a wall. */
export function placed(add) {
  for (;;) {
    try {
      return add();
    } catch (error) {
      if (error.code !== 'across-wall') throw error;
    }
  }
}

/** Steps a world, and throws if a swept thing is ever where it must not be. */
export function run(world, seconds, eachStep = () => {}) {
  for (let step = 0; step < Math.round(seconds * world.stepRate); step++) {
    world.step();
    for (const thing of world.things) {
      const fault = thing.collision === 'classic' || thing.pinned ? null : faultOf(thing, world.terrain);
      if (fault) throw new Error(`At ${world.time} s, the ${thing.kind} at (${thing.x}, ${thing.y}) ${fault}.`);
    }
    eachStep(step);
  }
}
