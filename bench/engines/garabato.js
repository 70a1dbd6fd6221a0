import { Terrain, World } from '../../dist/index.js';
import { FRICTION, HILLS, headingAt, WALKER, WALL } from '../scenes.js';

function hills() {
  const { width, height, wall, surface } = HILLS;
  const data = new Uint8Array(width * height);
  const samples = 8;
  for (let x = 0; x < width; x++) {
    const tops = Array.from({ length: samples }, (_, i) =>
      x < wall || x >= width - wall ? 0 : surface(x + (i + 0.5) / samples),
    );
    for (let y = Math.floor(Math.min(...tops)); y < height; y++) {
      const covered = tops.reduce((sum, top) => sum + Math.min(1, Math.max(0, y + 1 - top)), 0);
      data[y * width + x] = Math.round((255 * covered) / samples);
    }
  }
  return Terrain.fromCoverage({ width, height, data });
}

export function build(scene) {
  const terrain =
    scene.ground === 'hills' ? hills() : Terrain.fromHitTest({ ...WALL, hitTest: (x) => Math.floor(x) === WALL.x });
  const world = new World({ terrain, gravity: { x: 0, y: scene.gravity } });
  if (scene.things()[0].walks) return walk(world, scene);
  const things = scene.things().map(({ side, ...thing }) => {
    const options = { ...thing, friction: FRICTION, collidesWith: 0 };
    return side ? world.addTriangle({ ...options, size: side }) : world.addParticle(options);
  });
  return { step: () => world.step(), places: () => things };
}

function walk(world, scene) {
  const { speed, ...options } = WALKER;
  const things = scene
    .things()
    .map(({ x, y }) => world.addCharacter({ x, y, ...options, runSpeed: speed, collidesWith: 0 }));
  let steps = 0;
  const step = () => {
    things.forEach((thing, i) => {
      thing.input.move = headingAt(steps, i);
    });
    world.step();
    steps++;
  };
  return { step, places: () => things };
}
