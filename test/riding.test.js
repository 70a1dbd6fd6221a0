// Standing on whatever moves, and moving relative to it.
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { box, floor, hard, slope, smooth } from './support/terrains.js';

const slab = (x, y, width, height) => ({ type: 'box', x, y, width, height });
const HEROES = ['addCharacter', 'addTriangle'];
const velocities = [
  [0, -70],
  [0, -400],
  [0, 70],
  [90, -120],
  [-200, 0],
];

/** Each makes something 200 px wide with its top at y = 0, and returns it with a function that moves it for a step. */
const MOUNTS = {
  'a crate on a lift'(world) {
    const lift = world.addPlatform({ shape: slab(0, 37, 400, 10) });
    const crate = world.addPolygon({ points: box(0, 15.9, 200, 32) });
    return [crate, (vx, vy) => Object.assign(lift, { vx, vy })];
  },
  'two crates on a lift'(world) {
    const lift = world.addPlatform({ shape: slab(0, 69, 400, 10) });
    const [, crate] = [47.9, 15.9].map((y) => world.addPolygon({ points: box(0, y, 200, 32) }));
    return [crate, (vx, vy) => Object.assign(lift, { vx, vy })];
  },
  'a pinned polygon that the game moves'(world) {
    const deck = world.addPolygon({ points: box(0, 16, 200, 32), pinned: true });
    return [deck, (vx, vy) => deck.moveTo(deck.x + vx / world.stepRate, deck.y + vy / world.stepRate)];
  },
  'a drifting character'(world) {
    const flier = world.addCharacter({ x: 0, y: 16, width: 200, height: 32, motion: 'drift' });
    return [flier, (vx, vy) => Object.assign(flier, { vx, vy })];
  },
};

describe.each(Object.keys(MOUNTS))('a character on %s', (name) => {
  test.each(velocities.flatMap((velocity) => [30, 60, 144].map((stepRate) => [...velocity, stepRate])))(
    'going at (%d, %d) px/s, at %d steps a second, keeps its place and its footing, and can jump',
    (vx, vy, stepRate) => {
      const world = new World({ stepRate });
      const [mount, move] = MOUNTS[name](world);
      const hero = world.addCharacter({ x: 0, y: -17 });
      world.on('beforeStep', () => {
        const share = Math.max(0, Math.min(1, world.time - 0.5));
        move(share * vx, share * vy);
      });
      run(world, 2);
      const [offset, { x, y }] = [hero.x - mount.x, mount];
      run(world, 1, () => expect([hero.grounded, mount.y - hero.y]).toEqual([true, expect.closeTo(32, 0)]));
      expect([hero.x - mount.x, mount.x - x, mount.y - y]).toEqual([offset, vx, vy].map((px) => expect.closeTo(px, 0)));
      hero.input.jump = true;
      run(world, 0.2);
      expect(mount.y - hero.y).toBeGreaterThan(32 + 25);
    },
  );
});

describe.each([0, -20, 20, -35])('on a slope of %d°', (degrees) => {
  const terrain = smooth(900, 900, slope(degrees, 450, 450));

  test.each([
    [1, 60, false],
    [1, 30, true],
    [2, 120, true],
  ])('%d on the head of a running character stay there, at %d steps a second', (count, stepRate, ridersFirst) => {
    const world = new World({ terrain, stepRate });
    const ground = 450 - 350 * Math.tan((degrees * Math.PI) / 180);
    const heights = Array.from({ length: count + 1 }, (_, i) => ground - 24 - 33 * i);
    const added = (ridersFirst ? heights.toReversed() : heights).map((y) => world.addCharacter({ x: 100, y }));
    const [runner, ...riders] = ridersFirst ? added.toReversed() : added;
    run(world, 1);
    runner.input.move = 1;
    run(world, 2, () => {
      for (const [i, { grounded, x, y }] of riders.entries())
        expect([grounded, x - runner.x, runner.y - y]).toEqual([
          true,
          expect.closeTo(0, 0),
          expect.closeTo(32 * (i + 1), 0),
        ]);
    });
    expect(runner.x).toBeCloseTo(100 + 2 * 220 - 10, -1);
  });
});

test('a rider is swept off by a beam that the one below passes under', () => {
  const world = new World({ terrain: hard(600, 340, (x, y) => y > 300 || (x > 300 && x < 320 && y < 260)) });
  const [runner, rider] = [284, 251].map((y) => world.addCharacter({ x: 200, y }));
  run(world, 0.5);
  runner.input.move = 1;
  run(world, 1.2);
  expect([runner.x > 400, rider.x < 310, rider.y]).toEqual([true, true, expect.closeTo(284, 0)]);
});

test('a character that jumps with another on its head shares its speed', () => {
  const world = new World({ terrain: floor() });
  const [jumper, rider] = [284, 251].map((y) => world.addCharacter({ x: 200, y }));
  run(world, 0.5);
  jumper.input.jump = true;
  run(world, 0.2);
  expect([284 - jumper.y, 252 - rider.y]).toEqual([expect.closeTo(20, -0.8), expect.closeTo(20, -0.8)]);
});

describe.each(HEROES)('what %s makes', (add) => {
  test.each([-300, 0, 100, 300, 450].flatMap((vy) => [30, 60, 120].map((stepRate) => [vy, stepRate])))(
    'drops through a ledge that sinks at %d px/s after one step of down, at %d steps a second',
    (vy, stepRate) => {
      const world = new World({ stepRate });
      const lift = world.addPlatform({ shape: slab(0, 4, 200, 8), oneWay: true });
      const hero = world[add]({ x: 0, y: -17 });
      run(world, 0.5);
      lift.vy = vy;
      run(world, 0.3);
      expect(hero.grounded).toBe(true);
      hero.input.down = true;
      world.step();
      hero.input.down = false;
      run(world, 1);
      expect(hero.y - lift.y).toBeGreaterThan(30);
    },
  );
});

describe.each([1, 4, 12])('a ledge that runs %d px under a wall', (gap) => {
  const terrain = hard(700, 400, (x, y) => x > 500 && x < 600 && y < 300 - gap);

  test.each(
    [
      ['a triangle', (world) => world.addTriangle({ x: 440, y: 290 })],
      ['a ball', (world) => world.addParticle({ x: 440, y: 284, radius: 15 })],
      ['a crate', (world) => world.addPolygon({ points: box(440, 284, 30, 30) })],
      ['a character', (world) => world.addCharacter({ x: 440, y: 283 })],
    ].flatMap((each) => [70, 300].map((vx) => [...each, vx])),
  )('leaves %s at the wall, and on top', (_, add, vx) => {
    const world = new World({ terrain });
    const ledge = world.addPlatform({ shape: slab(-500, 305, 3000, 10), oneWay: true });
    const thing = add(world);
    run(world, 0.5);
    ledge.vx = vx;
    run(world, 3, () => expect(thing.y).toBeLessThan(293));
    expect(thing.x).toBeGreaterThan(480);
  });
});
