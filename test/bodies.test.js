import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { seeded } from './support/random.js';
import { box, DEGREE, floor, hard, slope, smooth } from './support/terrains.js';

const WEIGHTLESS = { gravity: { x: 0, y: 0 } };

/** A disc or a flat box whose bottom is at `y`. */
const KINDS = {
  disc: (world, x, y, options) => world.addParticle({ x, y: y - 5, radius: 5, ...options }),
  box: (world, x, y, options) => world.addPolygon({ points: box(x, y - 5, 40, 10), ...options }),
};

describe.each(Object.keys(KINDS))('a %s', (kind) => {
  const add = KINDS[kind];

  test('flies on the exact parabola', () => {
    const world = new World();
    const thing = add(world, 0, 5, { vx: 30, vy: -200, gravityScale: 0.5 });
    run(world, 2);
    expect([thing.x, thing.y, thing.vy]).toEqual([60, -400 + 1000, 800].map((value) => expect.closeTo(value, 6)));
  });

  test.each([0.5, 0.8, 1])('with bounce %d rises to its square of the drop', (bounce) => {
    for (const drop of [200, 203, 207]) {
      const world = new World({ terrain: floor() });
      const thing = add(world, 100, 300 - drop, { bounce });
      run(world, 0.7);
      let rise = 0;
      run(world, 0.8, () => {
        rise = Math.max(rise, 295 - thing.y);
      });
      expect(rise / (drop * bounce * bounce)).toBeCloseTo(1, 1);
    }
  });

  test('with bounce comes to rest in the end', () => {
    const world = new World({ terrain: floor() });
    const thing = add(world, 100, 200, { bounce: 0.7 });
    run(world, 6);
    expect([thing.y, thing.vy]).toEqual([expect.closeTo(295, 0), 0]);
  });

  test.each([0.2, 0.5])('slides v² / 2μg with friction %d', (friction) => {
    const world = new World({ terrain: floor() });
    const thing = add(world, 100, 300, { friction, vx: 400 });
    run(world, 3);
    expect((thing.x - 100) / (400 ** 2 / (2000 * friction))).toBeCloseTo(1, 1);
  });

  test('stays on a 25° slope with friction 0.55, and speeds down it as it should with 0.3', () => {
    const speedWith = (friction) => {
      const world = new World({ terrain: smooth(600, 400, slope(25, 100, 100)) });
      const thing = add(world, 100, 88, { friction });
      run(world, 1);
      const before = Math.hypot(thing.vx, thing.vy);
      run(world, 0.5);
      return Math.hypot(thing.vx, thing.vy) - before;
    };
    expect(speedWith(0.55)).toBeLessThanOrEqual(0);
    expect(speedWith(0.3) / (500 * (Math.sin(25 * DEGREE) - 0.3 * Math.cos(25 * DEGREE)))).toBeCloseTo(1, 1);
  });

  test('without friction crosses the joints between segments without losing speed', () => {
    const world = new World({ terrain: floor() });
    const thing = add(world, 100, 300, { friction: 0, vx: 500 });
    run(world, 3);
    expect(thing.vx).toBeCloseTo(500, 6);
  });

  test('never gains energy, rattling in a bumpy bowl', () => {
    const terrain = smooth(300, 300, (x, y) => 120 + 6 * Math.sin(x / 7) - Math.hypot(x - 150, y - 150));
    const random = seeded(4);
    for (let trial = 0; trial < 10; trial++) {
      const world = new World({ terrain });
      const thing = add(world, 150, 150, { vx: random() * 900, bounce: trial % 3 ? random() : 1, friction: trial % 2 });
      const energy = () =>
        (thing.vx ** 2 + thing.vy ** 2 + ((40 ** 2 + 10 ** 2) / 12) * (thing.spin ?? 0) ** 2) / 2 +
        1000 * (280 - thing.y);
      const start = energy();
      run(world, 4, () => expect(energy()).toBeLessThan(1.01 * start));
    }
  });
});

test('a disc comes to rest in a narrow V, and leaves a resting place when gravity turns', () => {
  const world = new World({
    terrain: smooth(200, 300, (x, y) => (250 - y) * Math.sin(10 * DEGREE) - Math.abs(x - 100) * Math.cos(10 * DEGREE)),
  });
  const disc = world.addParticle({ x: 95, y: 20, radius: 5, friction: 0 });
  run(world, 3);
  expect([disc.vx, disc.vy, Math.abs(disc.y - (250 - 5 / Math.sin(10 * DEGREE))) < 1]).toEqual([0, 0, true]);
  world.gravity = { x: 0, y: -1000 };
  run(world, 0.5);
  expect(disc.vy).toBeCloseTo(-500);
});

test('a concave polygon keeps its shape, and hangs on a nail by its hook', () => {
  const hook = [
    [0, 0],
    [40, 0],
    [40, 80],
    [34, 80],
    [34, 6],
    [6, 6],
    [6, 80],
    [0, 80],
  ].map(([x, y]) => ({ x: x + 80, y: y + 20 }));
  for (const points of [hook, [...hook].reverse()]) {
    const world = new World({ terrain: hard(200, 200, (x, y) => Math.hypot(x - 100, y - 120) < 1.2) });
    const body = world.addPolygon({ points, vy: 3000 });
    expect(body.particles.map(({ x, y }) => ({ x, y }))).toEqual(
      points.map(({ x, y }) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) })),
    );
    run(world, 3);
    const [first, second] = body.particles;
    expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeCloseTo(
      Math.hypot(points[0].x - points[1].x, points[0].y - points[1].y),
      9,
    );
    expect(Math.abs(body.y - 147)).toBeLessThan(5);
  }
});

test.each(['swept', 'classic'])(
  'writing one velocity to every particle of a %s polygon moves it without turning',
  (collision) => {
    const world = new World(WEIGHTLESS);
    const body = world.addPolygon({ points: box(0, 0, 20, 20), collision });
    for (const particle of body.particles) particle.vx = 60;
    run(world, 1);
    expect([body.x, body.angle]).toEqual([expect.closeTo(60), expect.closeTo(0)]);
    body.particles[0].vx += 40;
    expect([body.particles[0].vx, body.vx, body.spin]).toEqual([100, 70, 0.5].map((value) => expect.closeTo(value)));
  },
);

describe('a link', () => {
  test.each(['swept', 'classic'])('makes a %s pendulum with the right period', (collision) => {
    const world = new World();
    const bob = world.addParticle({ x: 10, y: Math.sqrt(100 ** 2 - 100), collision });
    world.addLink(bob, { x: 0, y: 0 });
    const crossings = [];
    run(world, 6, () => {
      expect(Math.hypot(bob.x, bob.y)).toBeCloseTo(100, 2);
      if (bob.x < 0 && bob.previous.x >= 0) crossings.push(world.time);
    });
    expect((crossings[2] - crossings[0]) / 2).toBeCloseTo(2 * Math.PI * Math.sqrt(0.1), 1);
  });

  test('with compliance stretches by force × compliance, and a slack one only pulls', () => {
    const world = new World();
    const hung = world.addParticle({ x: 0, y: 70, mass: 2 });
    world.addLink(hung, { x: 0, y: 0 }, { length: 50, compliance: 0.01 });
    const above = world.addParticle({ x: 100, y: -50 });
    world.addLink(above, { x: 100, y: 0 }, { slack: true });
    run(world, 2);
    expect([hung.y, above.y]).toEqual([expect.closeTo(70, 3), expect.closeTo(50, 3)]);
  });

  test('shares momentum by mass, and follows a change of length', () => {
    const world = new World(WEIGHTLESS);
    const [light, heavy] = [world.addParticle({ x: 0, y: 0, vx: -400 }), world.addParticle({ x: 50, y: 0, mass: 3 })];
    const link = world.addLink(light, heavy);
    run(world, 0.5);
    link.length = 20;
    run(world, 0.5);
    expect([light.vx, heavy.vx, heavy.x - light.x]).toEqual([-100, -100, 20].map((value) => expect.closeTo(value)));
  });

  test('to a vertex hangs a polygon by that vertex', () => {
    const world = new World();
    const body = world.addPolygon({ points: box(0, 0, 40, 40) });
    const [corner] = body.particles;
    world.addLink(corner, { x: -20, y: -20 });
    let leftmost = 0;
    run(world, 1, () => {
      leftmost = Math.min(leftmost, body.x);
      expect(Math.hypot(corner.x + 20, corner.y + 20)).toBeLessThan(0.1);
    });
    expect(leftmost).toBeLessThan(-36);
  });
});

describe('classic collision', () => {
  test('is the last-good-position algorithm, step for step', () => {
    const terrain = hard(400, 300, (x, y) => y > 200 + 40 * Math.sin(x / 30) || x % 97 < 3);
    const random = seeded(2);
    for (let trial = 0; trial < 30; trial++) {
      const world = new World({ terrain });
      let current = { x: 110 + random() * 70, y: 50 + random() * 50 };
      const [vx, vy] = [(random() - 0.5) * 900, (random() - 0.5) * 900];
      const particle = world.addParticle({
        ...current,
        vx,
        vy,
        radius: 9,
        bounce: 1,
        friction: 0,
        collision: 'classic',
      });
      let [previous, lastGood] = [{ x: current.x - vx / 60, y: current.y - vy / 60 }, current];
      run(world, 2, () => {
        const next = { x: 2 * current.x - previous.x, y: 2 * current.y - previous.y + 1000 / 3600 };
        previous = current;
        if (!terrain.hitTest(next.x, next.y)) lastGood = next;
        current = lastGood;
        for (const [ours, theirs] of [
          [particle, current],
          [particle.previous, previous],
          [particle.lastGood, lastGood],
        ]) {
          expect(Math.hypot(ours.x - theirs.x, ours.y - theirs.y)).toBeLessThan(1e-6);
        }
      });
    }
  });

  test('tests only vertices, so a post goes right through a polygon', () => {
    const world = new World({ terrain: hard(200, 300, (x, y) => (Math.abs(x - 100) < 3 && y > 100) || y > 280) });
    const body = world.addPolygon({ points: box(100, 50, 30, 30), collision: 'classic' });
    run(world, 3);
    expect([body.x, body.y]).toEqual([expect.closeTo(100, 0), expect.closeTo(265, -0.5)]);
  });
});
