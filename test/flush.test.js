// Surfaces that lie flush are one surface.
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { box, floor, hard } from './support/terrains.js';

describe.each([
  ['a box', (world, y) => world.addPolygon({ points: box(400, y - 16, 32, 32), pinned: true })],
  ['a disc', (world, y) => world.addParticle({ x: 400, y: y - 16, radius: 16, pinned: true })],
])('%s that is pinned', (_, add) => {
  test.each([
    ['on a floor', floor(400, 1600), 400],
    ['a little into a floor', floor(400, 1600), 400.3],
    ['under a ceiling', hard(1600, 400, (_, y) => y < 368), 400],
  ])('%s follows a long moveTo along it', (_, terrain, y) => {
    for (const x of [100, 1500]) {
      const world = new World({ terrain });
      const door = add(world, y);
      door.moveTo(x, door.y);
      world.step();
      expect([door.x, door.y]).toEqual([expect.closeTo(x, 1), expect.closeTo(384, 0)]);
    }
  });
});

const TILES = {
  platforms: (world, x, width) => world.addPlatform({ shape: { type: 'box', x, y: 385, width, height: 30 } }),
  'pinned polygons': (world, x, width) => world.addPolygon({ points: box(x, 385, width, 30), pinned: true }),
};
const SLIDERS = {
  crate: (world, x) => world.addPolygon({ points: box(x, 357.8, 24, 24), friction: 0 }),
  ball: (world, x) => world.addParticle({ x, y: 359.9, radius: 10, friction: 0 }),
  stack(world, x) {
    const [lower] = [357.8, 333.7].map((y) => world.addPolygon({ points: box(x, y, 24, 24), friction: 0 }));
    return lower;
  },
};

describe.each(Object.keys(TILES))('on a floor of %s', (tile) => {
  test.each(Object.keys(SLIDERS).flatMap((kind) => [-800, -200, -50, 15, 130].map((vx) => [kind, vx])))(
    'a frictionless %s at %d px/s keeps its speed over the seams, and does not hop',
    (kind, vx) => {
      const world = new World();
      for (let x = -900; x < 900; x += 30) TILES[tile](world, x, 30);
      const slider = SLIDERS[kind](world, 1);
      run(world, 0.4);
      const { x, y } = slider;
      for (const thing of world.things) if (thing.pinned === false) thing.vx = vx;
      run(world, 1, () => expect(Math.abs(slider.y - y)).toBeLessThan(0.2));
      expect((slider.x - x) / vx).toBeCloseTo(1, 2);
    },
  );
});

test.each([3, 8, 20, 28])('a crate that creeps over pinned tiles at %d px/s does not catch on a seam', (vx) => {
  const world = new World();
  for (let x = -30; x < 120; x += 30) TILES['pinned polygons'](world, x, 30);
  const crate = SLIDERS.crate(world, 2.3);
  run(world, 0.4);
  crate.vx = vx;
  run(world, 2);
  expect(crate.vx / vx).toBeCloseTo(1, 1);
});
