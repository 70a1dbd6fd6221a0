import { Terrain, World } from '../../dist/index.js';
import { cornersOf, FRICTION, HILLS, headingAt, ROPE, surfaceOf, WALKER, WALL } from '../scenes.js';

/** `across` copies of the hills side by side, each `span` px from wall to wall. */
function hills({ width: span = HILLS.width, height = HILLS.height, across = 1, ground }) {
  const { wall } = HILLS;
  const surface = surfaceOf({ ground });
  const width = span * across;
  const data = new Uint8Array(width * height);
  const samples = 8;
  for (let x = 0; x < width; x++) {
    const along = x % span;
    const tops = Array.from({ length: samples }, (_, i) =>
      along < wall || along >= span - wall ? 0 : surface(along + (i + 0.5) / samples),
    );
    for (let y = Math.floor(Math.min(...tops)); y < height; y++) {
      const covered = tops.reduce((sum, top) => sum + Math.min(1, Math.max(0, y + 1 - top)), 0);
      data[y * width + x] = Math.round((255 * covered) / samples);
    }
  }
  return Terrain.fromCoverage({ width, height, data });
}

/** The scene's ground with nothing on it. */
export function emptyWorld(scene) {
  const terrain =
    scene.ground === 'wall' ? Terrain.fromHitTest({ ...WALL, hitTest: (x) => Math.floor(x) === WALL.x }) : hills(scene);
  return new World({ terrain, gravity: { x: 0, y: scene.gravity }, sleep: scene.sleep ?? false });
}

export function build(scene, world = emptyWorld(scene)) {
  if (scene.kind === 'characters') return walk(world, scene);
  const shared = { friction: FRICTION, ...(!scene.collide && { collidesWith: 0 }), ...scene.options };
  const addBody = (thing) => {
    const options = { ...thing, ...shared };
    if (thing.side) return world.addTriangle({ ...options, size: thing.side });
    if (thing.width) return world.addPolygon({ ...options, points: cornersOf(thing) });
    return thing.rolls ? world.addWheel(options) : world.addParticle(options);
  };
  const addRope = (from) => {
    const { segments, segment, radius } = ROPE;
    const to = { x: from.x + segments * segment, y: from.y };
    return world.addRope({ from, to, segments, radius, ...shared }).particles;
  };
  const given = scene.things();
  const things = given.flatMap(scene.kind === 'ropes' ? addRope : addBody);
  // A polygon's angle counts from how it was added.
  const turnBox = (thing, i) => ({ x: thing.x, y: thing.y, angle: thing.angle + given[i].angle });
  return {
    step: () => world.step(),
    places: () => things.map((thing, i) => (given[i]?.width ? turnBox(thing, i) : thing)),
    snapshot: () => world.snapshot(),
    restore: (bytes) => world.restore(bytes),
    hash: () => world.hash(),
  };
}

function walk(world, scene) {
  const { speed, ...options } = WALKER;
  const things = scene
    .things()
    .map(({ x, y }) => world.addCharacter({ x, y, ...options, runSpeed: speed, collidesWith: 0, ...scene.options }));
  let steps = 0;
  const step = () => {
    for (let i = 0; i < things.length; i++) things[i].input.move = headingAt(steps, i);
    world.step();
    steps++;
  };
  return { step, places: () => things, hash: () => world.hash() };
}
