// Work whose cost should not depend on what is far from it. Each takes a count, and returns the job to time.
import { createGame } from '../../dist/game.js';
import { Terrain, World } from '../../dist/index.js';

const LEVEL = { width: 30_100, height: 64 };
const strip = () => Terrain.fromHitTest({ ...LEVEL, hitTest: (_, y) => y > 50 });

/** A step of 1,000 sleeping discs, with `count` of something else far from them. */
function sleepersWith(count, add) {
  const world = new World({ terrain: strip() });
  for (let i = 1; i <= 1000; i++) world.addParticle({ x: 10 * i, y: 48 });
  for (let i = 0; i < count; i++) add(world, { x: 15_000 + 10 * i, y: 20 });
  return () => world.step();
}

export const CROWDS = {
  /** 10,000 short rays that miss, after each step, among sleeping discs. */
  rays(count) {
    const world = new World({ gravity: { x: 0, y: 0 } });
    const placeOf = (i, offset) => ({ x: 40 * (i % 100) + offset, y: 40 * Math.floor(i / 100) + offset });
    for (let i = 0; i < count; i++) world.addParticle(placeOf(i, 0));
    return () => {
      world.step();
      for (let i = 0; i < 10_000; i++) world.raycast(placeOf(i, 15), placeOf(i, 25));
    };
  },

  sensors: (count) =>
    sleepersWith(count, (world, place) => world.addSensor({ shape: { type: 'circle', ...place, radius: 4 } })),

  platforms: (count) =>
    sleepersWith(count, (world, place) => world.addPlatform({ shape: { type: 'box', ...place, width: 8, height: 8 } })),

  /** A step of a game with so many enemies, and as many coins. */
  game(count) {
    const marker = (kind, x, y) => ({
      kind,
      name: kind,
      x,
      y,
      width: 16,
      height: 16,
      points: [{ x, y }],
      properties: {},
    });
    const markers = [marker('start', 20, 30)];
    for (let i = 0; i < count; i++) markers.push(marker('enemy', 80 + 10 * i, 40), marker('coin', 80 + 10 * i, 10));
    const { world } = createGame({ ...LEVEL, terrain: strip(), markers, warnings: [] });
    return () => world.step();
  },
};
