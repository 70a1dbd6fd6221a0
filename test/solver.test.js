// Impacts, jams and crowds, and the rule that nothing outside an island affects it.
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { seeded } from './support/random.js';
import { box, hard } from './support/terrains.js';

const STILL = { x: 0, y: 0 };
const run = (world, steps, each) => {
  for (let step = 0; step < steps; step++) {
    world.step();
    each?.(step);
  }
};

describe('nothing far away changes the bits of a thing', () => {
  const pits = () =>
    hard(1400, 300, (x, y) => y > 250 - Math.abs((x % 1000) - 150) / 8 || x % 1000 < 10 || x % 1000 > 290);
  const MAKERS = [
    (world, at) => world.addBlob({ ...at, radius: 16 }),
    (world, at) => world.addRope({ from: at, to: { x: at.x + 20, y: at.y + 30 } }),
    (world, at) => world.addPolygon({ points: box(at.x, at.y, 24, 16), bounce: 0.5 }),
    (world, at) => world.addPolygon({ points: box(at.x, at.y, 30, 10), mass: 20 }),
    (world, at) => world.addParticle({ ...at, radius: 8 }),
    (world, at) => world.addParticle({ ...at, radius: 3, vx: 4000 }),
    (world, at) => world.addWheel({ ...at, radius: 10, motorSpeed: 4 }),
    (world, at) => world.addRagdoll({ ...at, height: 36 }),
    (world, at) => world.addCharacter(at),
    (world, at) => world.addTriangle({ ...at, size: 20 }),
    (world, at) => world.addPlatform({ shape: { type: 'box', ...at, width: 30, height: 6 }, vy: 10 }),
    (world, at) =>
      world.addPlatform({ shape: { type: 'box', ...at, width: 24, height: 6 }, spin: at.y > 120 ? 1 : 10 }),
    (world, at) => world.addZone({ shape: { type: 'circle', ...at, radius: 60 }, fluid: { density: 3 } }),
    (world, at) => world.addSensor({ shape: { type: 'circle', ...at, radius: 12 } }),
  ];

  /** Adds and removes things in the pit that starts at `left`. */
  function meddler(world, left, seed) {
    const random = seeded(seed);
    const things = [];
    const act = () => {
      if (things.length > 14) world.remove(things.splice(Math.floor(random() * things.length), 1)[0]);
      const at = { x: left + 40 + 200 * random(), y: 60 + 120 * random() };
      things.push(MAKERS[Math.floor(random() * MAKERS.length)](world, at));
    };
    const states = () =>
      things
        .flatMap((thing) => [thing, ...(thing.particles ?? [])])
        .map(({ x, y, vx, vy, sleeping }) => [x, y, vx, vy, sleeping]);
    return { act, states };
  }

  test.each(Array.from({ length: Number(process.env.SOAK ?? 4) }, (_, seed) => seed + 1))('seed %d', (seed) => {
    const [alone, inCompany] = [0, 1].map(() => new World({ terrain: pits() }));
    const [first, second] = [alone, inCompany].map((world) => meddler(world, 0, seed));
    const far = meddler(inCompany, 1000, seed + 1000);
    for (let step = 0; step < 360; step++) {
      if (step % 4 === 0) far.act();
      if (step % 50 === 0) inCompany.terrain.carve({ type: 'circle', x: 1040 + step / 2, y: 245, radius: 8 });
      for (const near of step % 9 === 0 && step < 240 ? [first, second] : []) near.act();
      alone.step();
      inCompany.step();
      expect(second.states(), `step ${step}`).toEqual(first.states());
    }
  });
});

describe('light things in a jam', () => {
  const room = hard(800, 600, (x, y) => y >= 500 || Math.floor(x) === 600);

  test.each([
    [10, 3],
    [100, 1],
    [100, 3],
    [1000, 3],
  ])('a mass of %d that drops on %d crates stops on top of them', (mass, count) => {
    const world = new World({ terrain: room });
    const crates = Array.from({ length: count }, (_, i) =>
      world.addPolygon({ points: box(300, 484 - 32 * i, 32, 32) }),
    );
    const heavy = world.addPolygon({ points: box(302, 432 - 32 * count, 32, 32), mass });
    run(world, 120, () => {
      expect(heavy.y).toBeLessThan(485 - 32 * count);
      expect(heavy.vy).toBeGreaterThan(-20);
    });
    for (const { x } of crates) expect(x).toBeCloseTo(300, 0);
  });

  test.each([
    [0.01, 800, 3],
    [0.01, 240, 3],
    [0.01, 800, 6],
    [0.001, 500, 2],
  ])('crates of mass %d hold a character that runs at %d px/s from a wall: %d of them', (mass, runSpeed, count) => {
    const world = new World({ terrain: room });
    for (let i = 0; i < count; i++) world.addPolygon({ points: box(480 - 40 * i, 484, 32, 32), mass });
    const hero = world.addCharacter({ x: 460 - 40 * count, y: 484, runSpeed });
    hero.input.move = 1;
    run(world, 300);
    expect(Math.abs(hero.x - (592 - 32 * count))).toBeLessThan(2);
  });
});

test('no bullet passes a plank that it drives against a wall', () => {
  const terrain = hard(800, 600, (x) => x >= 600 && x < 620);
  const random = seeded(5);
  const pick = (...options) => options[Math.floor(random() * options.length)];
  for (let shot = 0; shot < 150; shot++) {
    const world = new World({ terrain, gravity: STILL });
    const [gap, thickness, y] = [pick(0.1, 3, 8, 20), pick(2, 6), 300 + 25 * random()];
    const plank = world.addPolygon({ points: box(600 - gap - thickness / 2, 300, thickness, 80) });
    const options = { mass: pick(0.1, 1, 20), vx: pick(600, 3000, 12_000, 60_000) };
    const bullet =
      shot % 2
        ? world.addParticle({ x: 300, y, radius: 2, ...options })
        : world.addPolygon({ points: box(300, y, 4, 4), ...options });
    for (let step = 0; step < 40; step++) {
      world.step();
      const [dx, dy, cos, sin] = [bullet.x - plank.x, bullet.y - plank.y, Math.cos(plank.angle), Math.sin(plank.angle)];
      if (Math.abs(dy * cos - dx * sin) > 39) break;
      expect(dx * cos + dy * sin, `shot ${shot}`).toBeLessThan(0);
    }
  }
});

test.each([310, 380])('a drifting character stays on its side of a rope of %d px across a shaft', (length) => {
  const terrain = hard(400, 500, (x, y) => x < 50 || x > 350 || y < 10 || y > 490);
  const random = seeded(length);
  for (const [y, heading] of [
    [100, 1],
    [420, -1],
  ]) {
    const world = new World({ terrain });
    const { particles } = world.addRope({ from: { x: 48, y: 200 }, to: { x: 352, y: 200 }, pin: 'both', length });
    const ghost = world.addCharacter({ x: 200, y, motion: 'drift' });
    for (let leg = 0; leg < 12; leg++) {
      const velocity = { vx: 300 * (random() - 0.5), vy: heading * 300 * random() };
      run(world, 40, () => Object.assign(ghost, velocity));
    }
    const below = particles.filter(
      (node, i) => i > 0 && node.x > ghost.x !== particles[i - 1].x > ghost.x && node.y > ghost.y,
    );
    expect(below.length % 2).toBe(heading > 0 ? 1 : 0);
  }
});

test('a thousand particles that are added at one point spread out, and leave a small snapshot', () => {
  const world = new World({ gravity: STILL });
  const particles = Array.from({ length: 1000 }, () => world.addParticle({ x: 0, y: 0, radius: 4 }));
  world.step();
  // Every pair would be half a million contacts.
  expect(world.snapshot().length).toBeLessThan(1e6);
  run(world, 300);
  const cells = new Set(particles.map(({ x, y }) => `${Math.floor(x / 4)} ${Math.floor(y / 4)}`));
  expect(cells.size).toBeGreaterThan(900);
  expect(Math.max(...particles.map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeLessThan(30);
});

test('a character lands on a crate that a lift is raising, from any height', () => {
  for (let height = 0.5; height < 12; height += 1.1) {
    const world = new World();
    world.addPlatform({ shape: { type: 'box', x: 100, y: 305, width: 200, height: 10 }, vy: -70 });
    world.addPolygon({ points: box(100, 284, 32, 32) });
    const hero = world.addCharacter({ x: 100, y: 252 - height });
    run(world, 40);
    run(world, 20, () => expect(hero.grounded, `from ${height} px`).toBe(true));
  }
});

test.each([
  [1, 1000],
  [10, 100],
])('a stack of %d crates bears one of mass %d, as the manual says', (count, mass) => {
  const world = new World({ terrain: hard(600, 600, (_, y) => y >= 500) });
  const addCrate = (i) =>
    world.addPolygon({ points: box(300 + (i % 2) * 0.64, 484 - 32 * i, 32, 32), mass: i === count ? mass : 1 });
  const top = Array.from({ length: count + 1 }, (_, i) => addCrate(i)).at(-1);
  while (world.time < 10) world.step();
  expect(Math.hypot(top.x - 300, top.y - 484 + 32 * count)).toBeLessThan(3);
});

test.each([1, 2, 3])('small things that are deep in each other part without being jerked round, seed %i', (seed) => {
  const random = seeded(seed);
  const world = new World({ gravity: STILL });
  const things = Array.from({ length: 4 }, () =>
    world.addPolygon({ points: box(6 * random(), 6 * random(), 4 + 4 * random(), 4 + 4 * random()) }),
  );
  let angles = things.map(() => 0);
  run(world, 60, () => {
    for (const [i, { angle }] of things.entries()) expect(Math.abs(angle - angles[i])).toBeLessThan(0.12);
    angles = things.map(({ angle }) => angle);
  });
  for (const { x, y } of things) expect(world.overlap({ type: 'circle', x, y, radius: 1 })).toHaveLength(1);
});
