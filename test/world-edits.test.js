import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { faultOf, run } from './support/invariants.js';
import { seeded } from './support/random.js';
import { box, floor, smooth } from './support/terrains.js';

const circle = (x, y, radius) => ({ type: 'circle', x, y, radius });
const slab = (x, y, width, height) => ({ type: 'box', x, y, width, height });

function setUp(options = {}) {
  const terrain = floor(300, 1000);
  const world = new World({ terrain, ...options });
  const heard = { crush: [], terrain: [] };
  for (const type in heard) world.on(type, (event) => heard[type].push(event));
  return { terrain, world, heard };
}

const MAKERS = {
  crate: (world, x, y) => world.addPolygon({ points: box(x, y, 16, 16) }),
  disc: (world, x, y) => world.addParticle({ x, y, radius: 8 }),
  wheel: (world, x, y) => world.addWheel({ x, y, radius: 8 }),
  blob: (world, x, y) => world.addBlob({ x, y, radius: 8 }),
  character: (world, x, y) => world.addCharacter({ x, y, width: 16, height: 16 }),
};
const KINDS = Object.keys(MAKERS);
const WEIGHTLESS = { gravity: { x: 0, y: 0 } };

test.each(KINDS)('a resting %s falls as soon as the ground is carved away', (kind) => {
  const { terrain, world } = setUp();
  const thing = MAKERS[kind](world, 200, 291);
  run(world, 3);
  const { y } = thing;
  terrain.carve(slab(200, 310, 80, 40));
  world.step();
  expect(thing.y).toBeGreaterThan(y + 0.05);
});

test('an edit wakes only what is near it, and a change of materials wakes everything', () => {
  const { terrain, world } = setUp();
  const crates = [200, 600].map((x) => MAKERS.crate(world, x, 291));
  run(world, 2);
  terrain.carve(circle(220, 300, 5));
  world.step();
  expect(crates.map(({ sleeping }) => sleeping)).toEqual([false, true]);
  terrain.defineMaterial('solid', { friction: 0.5 });
  world.step();
  expect(crates[1].sleeping).toBe(false);
});

test('each World on a terrain hears of each edit once, after its next step', () => {
  const { terrain, world, heard } = setUp();
  const other = new World({ terrain });
  const later = [];
  other.on('terrain', (event) => later.push(event));
  const edits = [terrain.carve(circle(50, 300, 9)), terrain.paint(circle(500, 100, 9))].map((bounds) => ({ bounds }));
  terrain.carve(circle(50, 50, 9));
  terrain.defineMaterial('ice', { bounce: 1 });
  expect(heard.terrain).toEqual([]);
  run(world, 0.1);
  expect([heard.terrain, later]).toEqual([edits, []]);
  other.step();
  expect(later).toEqual(edits);
});

test('a World that is thousands of edits behind hears that everything has changed', () => {
  const { terrain, world, heard } = setUp(WEIGHTLESS);
  const disc = MAKERS.disc(world, 900, 100);
  terrain.paint(slab(890, 100, 20, 60));
  for (let i = 0; i < 4100; i++) terrain[i % 2 ? 'carve' : 'paint'](slab(16, 16, 2, 2));
  world.step();
  expect(heard.terrain).toEqual([{ bounds: { left: 0, top: 0, right: 1000, bottom: 340 } }]);
  expect(disc.x).toBeCloseTo(908, 0);
});

test('a crate that paint half covers moves out whole, gaining no speed', () => {
  const { terrain, world, heard } = setUp();
  const crate = world.addPolygon({ points: box(200, 283, 32, 32) });
  run(world, 1);
  terrain.paint(slab(180, 270, 40, 80));
  run(world, 0.5, () => expect(Math.hypot(crate.vx, crate.vy)).toBeLessThan(1));
  expect([Math.round(crate.x), Math.round(crate.y), heard.crush]).toEqual([216, 284, []]);
  expect(crate.angle).toBeCloseTo(0, 2);
});

test('a crate under a wide disc of paint freezes with one crush, until a carve makes room near it', () => {
  const { terrain, world, heard } = setUp();
  const crate = world.addPolygon({ points: box(200, 200, 32, 32) });
  for (const radius of [90, 95, 100]) {
    terrain.paint(circle(200, 200, radius));
    for (let i = 0; i < 10; i++) world.step();
  }
  expect([crate.x, crate.y, heard.crush]).toEqual([200, 200, [{ thing: crate }]]);
  terrain.carve(slab(245, 200, 70, 70));
  run(world, 1);
  expect([Math.round(crate.x), Math.round(crate.y), heard.crush.length]).toEqual([226, 219, 1]);
});

test.each(KINDS)('paint never pushes a %s through a 1 px line, then or later', (kind) => {
  const { terrain, world, heard } = setUp(WEIGHTLESS);
  terrain.paint(slab(210.5, 150, 1, 300));
  const thing = MAKERS[kind](world, 200, 150);
  terrain.paint(slab(160, 150, 100, 200));
  world.step();
  terrain.carve(circle(180, 150, 2));
  world.step();
  terrain.defineMaterial('ice', {});
  world.step();
  expect([Math.round(thing.x), heard.crush.length]).toEqual([200, 1]);
  terrain.carve(slab(212, 150, 10, 100));
  world.step();
  expect(thing.x).toBeGreaterThan(213);
});

test('whatever is painted and carved in and round a 1 px ring, nothing leaves it', () => {
  let crushes = 0;
  for (let seed = 0; seed < 5; seed++) {
    const random = seeded(seed);
    const terrain = smooth(160, 160, (x, y) => Math.abs(Math.hypot(x - 80, y - 80) - 40) - 0.5);
    const world = new World({ terrain });
    const thing = MAKERS[KINDS[seed % KINDS.length]](world, 60 + 40 * random(), 95);
    world.on('crush', () => crushes++);
    for (let i = 0; i < 16; i++) {
      if (i % 4 === 3) terrain.carve(circle(70 + 20 * random(), 70 + 20 * random(), 22));
      else terrain.paint(circle(thing.x + 30 * (random() - 0.5), thing.y - 15 * random(), 2 + 20 * random()));
      for (let steps = 3 * random() - 1; steps > 0; steps--) world.step();
      expect(Math.hypot(thing.x - 80, thing.y - 80)).toBeLessThan(40);
    }
  }
  expect(crushes).toBeGreaterThan(0);
});

test('with a wall on its nearest side, a thing takes the longer way out', () => {
  const { terrain, world } = setUp(WEIGHTLESS);
  terrain.paint(slab(210.5, 150, 1, 300));
  const crate = MAKERS.crate(world, 201, 150);
  terrain.paint(slab(195, 150, 30, 200));
  world.step();
  expect(Math.round(crate.x)).toBe(172);
});

test('a line through a crate puts it on one side, though it is painted in many strokes', () => {
  const { terrain, world, heard } = setUp(WEIGHTLESS);
  const crate = world.addPolygon({ points: box(200, 150, 32, 32) });
  for (let y = 50; y < 250; y += 10) terrain.paint(slab(197.5, y, 1, 10));
  run(world, 0.1);
  expect([Math.round(crate.x), heard.crush]).toEqual([214, []]);
});

test('a line across a rope holds it fast there, until it is carved away', () => {
  const { terrain, world, heard } = setUp();
  const rope = world.addRope({ from: { x: 200, y: 20 }, to: { x: 200, y: 220 } });
  terrain.paint(slab(200, 125.5, 300, 1));
  world.step();
  rope.end.vx = 200;
  for (let i = 0; i < 30; i++) world.step();
  expect(rope.particles.slice(10, 12).map(({ x, y }) => [Math.round(x), Math.round(y)])).toEqual([
    [200, 120],
    [200, 130],
  ]);
  expect(heard.crush).toEqual([{ thing: rope }]);
  terrain.carve(slab(200, 125, 320, 10));
  rope.end.vx = 400;
  run(world, 0.3);
  expect([rope.particles[11].x === 200, faultOf(rope, terrain)]).toEqual([false, null]);
});

test('a hanging rope that paint pushes aside is not flung', () => {
  const { terrain, world } = setUp();
  const rope = world.addRope({ from: { x: 200, y: 20 }, to: { x: 200, y: 220 } });
  run(world, 1);
  terrain.paint(circle(195, 150, 25));
  run(world, 0.5, () => expect(Math.max(...rope.particles.map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeLessThan(150));
});
