// What sleeps must end up where it would have, had it stayed awake.
import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { box, DEGREE, floor, hard, slope, smooth } from './support/terrains.js';

const GROUND = floor(400, 800);

test.each([
  ['shrinks', 32, { height: 16 }, 16],
  ['shrinks a little', 32, { height: 30 }, 2],
  ['grows', 16, { height: 32 }, -16],
])('a crate that sleeps on the head of a character that %s goes with it', (_, height, change, fall) => {
  const world = new World({ terrain: GROUND });
  const hero = world.addCharacter({ x: 400, y: 400 - height / 2, height });
  const crate = world.addPolygon({ points: box(400, 387 - height, 24, 24) });
  run(world, 2);
  const { y, sleeping } = crate;
  Object.assign(hero, change);
  run(world, 1.5);
  expect([sleeping, crate.y - y]).toEqual([true, expect.closeTo(fall, 0)]);
});

test('a crate that sleeps on the shoulder of a character falls when that narrows', () => {
  const world = new World({ terrain: GROUND });
  const hero = world.addCharacter({ x: 400, y: 384, width: 100, height: 32 });
  const crate = world.addPolygon({ points: box(435, 355, 24, 24) });
  run(world, 2);
  hero.width = 16;
  run(world, 1);
  expect(crate.y).toBeCloseTo(388, 0);
});

test.each([
  ['a pinned polygon', (world) => world.addPolygon({ points: box(400, 373, 200, 20), pinned: true })],
  ['a pinned disc', (world) => world.addParticle({ x: 400, y: 283, radius: 100, pinned: true })],
  ['a drifting character', (world) => world.addCharacter({ x: 400, y: 373, width: 200, height: 20, motion: 'drift' })],
])('a character under %s grows only once that has gone', (_, add) => {
  const world = new World({ terrain: GROUND });
  const roof = add(world);
  const hero = world.addCharacter({ x: 400, y: 392, height: 16 });
  run(world, 0.5);
  hero.height = 32;
  run(world, 1);
  expect([hero.height, hero.y]).toEqual([16, expect.closeTo(392, 1)]);
  world.remove(roof);
  world.step();
  expect(hero.height).toBe(32);
});

test('a character grows on a pinned polygon, against one, and through one that it does not collide with', () => {
  const world = new World();
  world.addPolygon({ points: box(0, 10, 200, 20), pinned: true });
  world.addPolygon({ points: box(30, -50, 20, 100), pinned: true });
  world.addPolygon({ points: box(0, -30, 200, 20), pinned: true, collidesWith: 0 });
  const hero = world.addCharacter({ x: 0, y: -8, height: 16 });
  hero.input.move = 1;
  run(world, 0.5);
  Object.assign(hero, { width: 24, height: 32 });
  expect([hero.width, hero.height, hero.x, hero.y]).toEqual([24, 32, expect.closeTo(8, 0), expect.closeTo(-16, 0)]);
});

function cart(world, degrees, motorSpeed) {
  const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
  const at = (along, up) => ({ x: 200 + along * cos + up * sin, y: 200 + along * sin - up * cos });
  const chassis = world.addPolygon({ mass: 4, points: [at(-40, 15), at(40, 15), at(40, 28), at(-40, 28)] });
  for (const hub of [at(-35, 12.1), at(35, 12.1)])
    world.addHinge(world.addWheel({ ...hub, radius: 12, motorSpeed }), chassis, hub);
  return chassis;
}

test.each([
  [-20, 0.05],
  [0, -0.02],
  [10, 0.08],
])('a cart on a slope of %d° whose motors turn at %d radians a second keeps going', (degrees, motorSpeed) => {
  const world = new World({ terrain: smooth(400, 400, slope(degrees, 200, 200)) });
  const chassis = cart(world, degrees, motorSpeed);
  run(world, 2);
  const { x } = chassis;
  run(world, 5);
  expect((chassis.x - x) / Math.cos(degrees * DEGREE) / (5 * 12 * motorSpeed)).toBeCloseTo(1, 0.7);
});

test('a cart sleeps on its brakes, and against a wall that stalls its motors', () => {
  const world = new World({ terrain: hard(400, 300, (x, y) => y > 200 || x > 260) });
  const chassis = cart(world, 0, 0);
  run(world, 2);
  expect(chassis.sleeping).toBe(true);
  for (const wheel of world.things.slice(1)) Object.assign(wheel, { motorSpeed: 2, motorTorque: 5000 });
  run(world, 4);
  expect([chassis.x > 210, chassis.sleeping]).toEqual([true, true]);
});

test('a stack on a slow conveyor keeps going', () => {
  const terrain = floor(400, 800);
  terrain.defineMaterial('belt', { surfaceSpeed: 0.5 });
  terrain.paint({ type: 'box', x: 400, y: 410, width: 200, height: 20 }, 'belt');
  const world = new World({ terrain });
  const [, top] = [384, 352].map((y) => world.addPolygon({ points: box(400, y, 32, 32) }));
  run(world, 6);
  expect(top.x).toBeCloseTo(403, 0);
});
