import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { seeded } from './support/random.js';
import { box, hard } from './support/terrains.js';

const bar = (x, y, width, height) => ({ type: 'box', x, y, width, height });
/** A thing's place in a platform's own frame. */
const on = ({ x, y, angle }, thing) => {
  const [dx, dy] = [thing.x - x, thing.y - y];
  return { along: dx * Math.cos(angle) + dy * Math.sin(angle), above: dx * Math.sin(angle) - dy * Math.cos(angle) };
};

test.each([3, 8, 30, 60, 200])('a flipper at %d radians a second hits a small ball, wherever it is', (spin) => {
  const random = seeded(spin);
  for (let shot = 0; shot < 60; shot++) {
    const world = new World();
    const flipper = world.addPlatform({ shape: bar(40, 0, 80, 4), pivot: { x: 0, y: 0 }, spin: -spin });
    const [reach, angle] = [15 + 60 * random(), 0.3 + 0.6 * random()];
    const at = { x: reach * Math.cos(angle), y: -reach * Math.sin(angle) };
    const options = { vy: 400 * random(), bounce: random() / 2 };
    const ball =
      shot % 3
        ? world[shot % 3 > 1 ? 'addWheel' : 'addParticle']({ ...at, radius: 2, ...options })
        : world.addPolygon({ points: box(at.x, at.y, 4, 4), ...options });
    let hits = 0;
    world.on('touch', () => hits++);
    while (flipper.angle > -1.5) {
      world.step();
      const { along, above } = on(flipper, ball);
      if (along > 0 && along < 78 && flipper.angle > -2) expect(above, `shot ${shot}`).toBeGreaterThan(3.5);
    }
    expect(hits, `shot ${shot}`).toBeGreaterThan(0);
    expect(Math.hypot(ball.vx, ball.vy), `shot ${shot}`).toBeGreaterThan(spin >= 30 ? 0.7 * spin * reach : 0);
  }
});

test('a character is carried round on its feet, until the slope is too steep', () => {
  const world = new World();
  const platform = world.addPlatform({ shape: bar(0, 0, 300, 20), spin: 0.2 });
  const hero = world.addCharacter({ x: 80, y: -26 });
  run(world, 0.2);
  while (platform.angle < hero.maxSlope - 0.05) {
    world.step();
    expect(hero.grounded, `at ${platform.angle}`).toBe(true);
    expect(Math.abs(on(platform, { x: hero.x, y: hero.y + 16 }).along - 80)).toBeLessThan(9);
  }
  run(world, 2);
  expect([hero.grounded, hero.y > 200]).toEqual([false, true]);
});

test.each([0.15, -0.15])(
  'a stack of crates, a ball and a triangle turn with one at %d radians a second, until they slip',
  (spin) => {
    const world = new World();
    const platform = world.addPlatform({ shape: bar(0, 0, 400, 20), spin });
    const things = [
      world.addPolygon({ points: box(100, -20.1, 60, 20) }),
      world.addPolygon({ points: box(100, -40.1, 40, 20) }),
      world.addParticle({ x: -60, y: -15, radius: 5 }),
      world.addTriangle({ x: -140, y: -19.4 }),
    ];
    run(world, 0.3);
    const before = things.map((thing) => on(platform, thing));
    run(world, 2.5, () => {
      things.forEach((thing, i) => {
        expect(Math.abs(on(platform, thing).along - before[i].along), thing.kind).toBeLessThan(1.5);
        expect(Math.abs(on(platform, thing).above - before[i].above), thing.kind).toBeLessThan(0.4);
      });
    });
    expect(things[1].angle).toBeCloseTo(platform.angle, 1);
    run(world, 4);
    expect(Math.min(...things.map(({ y }) => y))).toBeGreaterThan(150);
  },
);

test.each([2, 6, 40])('a paddle at %d radians a second stirs a pit, and drives nothing through its walls', (spin) => {
  const world = new World({
    terrain: hard(200, 200, (x, y) => Math.abs(Math.max(Math.abs(x - 100), Math.abs(y - 100)) - 80) < 1),
  });
  world.addPlatform({ shape: bar(100, 110, 120, 8), spin });
  const things = Array.from({ length: 18 }, (_, i) => {
    const [x, y] = [35 + 25 * (i % 6), 35 + 22 * Math.floor(i / 6)];
    return i % 2 ? world.addParticle({ x, y, radius: 7 }) : world.addPolygon({ points: box(x, y, 14, 12) });
  });
  run(world, 4);
  for (const { x, y } of things) expect(Math.max(Math.abs(x - 100), Math.abs(y - 100))).toBeLessThan(79);
});

test('a drum made from a picture keeps a ball inside, and comes out of a snapshot as it is turned', () => {
  const data = new Uint8ClampedArray(4 * 120 * 120);
  for (let i = 0; i < 120 * 120; i++)
    if (Math.abs(Math.hypot((i % 120) - 59.5, Math.floor(i / 120) - 59.5) - 54) < 4) data.fill(255, 4 * i, 4 * i + 4);
  const world = new World();
  const drum = world.addPlatform({ picture: { width: 120, height: 120, data, left: -60, top: -60 }, spin: 3 });
  const wheel = world.addWheel({ x: 0, y: 30, radius: 10 });
  run(world, 2, () => expect(Math.hypot(wheel.x, wheel.y)).toBeLessThan(41));
  expect(wheel.spin).toBeGreaterThan(8);
  const copy = new World();
  copy.restore(world.snapshot());
  expect([copy.things[0].outlines, copy.things[0].picture]).toEqual([drum.outlines, drum.picture]);
  for (const each of [world, copy]) run(each, 1);
  expect(copy.hash()).toBe(world.hash());
});

test('a thing that is hinged to one goes round with it, and rays meet it where it is', () => {
  const world = new World();
  const wheel = world.addPlatform({ shape: bar(0, 0, 200, 10), spin: 0.5 });
  const cabin = world.addPolygon({ points: box(100, 40, 20, 20), angularDamping: 5 });
  const hinge = world.addHinge(cabin, wheel, { x: 100, y: 0 });
  run(world, 1);
  expect(hinge.from).toEqual({ x: expect.closeTo(100 * Math.cos(0.5), 0), y: expect.closeTo(100 * Math.sin(0.5), 0) });
  expect(world.raycast({ x: -50, y: -100 }, { x: -50, y: 100 }).y).toBeCloseTo(
    -50 * Math.tan(0.5) - 5 / Math.cos(0.5),
    6,
  );
  wheel.teleport(0, 0, Math.PI / 2);
  expect(wheel.shape.points[0]).toEqual({ x: expect.closeTo(5, 9), y: expect.closeTo(-100, 9) });
  expect(() => Object.assign(wheel, { spin: 201 })).toThrow(/spin.*-200 to 200/);
});
