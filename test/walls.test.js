import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { edgesOf, encloses, placed, run, verticesOf, wallsOf } from './support/invariants.js';
import { seeded } from './support/random.js';
import { DEGREE, hard, PEN, scribble, smooth } from './support/terrains.js';

function passing(terrain, add, speed, options = {}) {
  const world = new World({ terrain, gravity: { x: 0, y: 0 } });
  const random = seeded(speed);
  const things = Array.from({ length: 500 }, () =>
    world[add]({ x: 50 + random() * 100, y: 1900 + random() * 200, vx: speed, angle: random() * 7, ...options }),
  );
  let passed = 0;
  for (let step = 0; step < 60; step++) {
    world.step();
    // Beyond the wall's ends there is nothing to stop one that has glanced off.
    for (const thing of things.filter(({ alive }) => alive)) {
      if (thing.y < 50 || thing.y > 3950) world.remove(thing);
      else if (thing.x > 201) {
        passed++;
        world.remove(thing);
      }
    }
  }
  return passed;
}

describe.each([600, 6000, 60000])('at %d px/s, against a 1 px wall', (speed) => {
  const wall = hard(300, 4000, (x) => x > 200 && x < 201);

  test.each(['addParticle', 'addTriangle'])('none of 500 from %s passes', (add) => {
    expect(passing(wall, add, speed)).toBe(0);
  });

  test.each(['addParticle', 'addTriangle'])('some classic ones from %s do', (add) => {
    expect(passing(wall, add, speed, { collision: 'classic' })).toBeGreaterThan(100);
  });
});

test('pixels that touch only at corners are a wall, even for a point aimed at the corner', () => {
  const world = new World({ terrain: hard(200, 200, (x, y) => x === y), gravity: { x: 0, y: 0 } });
  const points = [0, 0.25, 0.5, 1].map((offset) =>
    world.addParticle({ x: 80 + offset, y: 120, vx: 900, vy: -900, radius: 0 }),
  );
  run(world, 0.1);
  for (const { x, y } of points) expect(y - x).toBeGreaterThan(0);
});

test.each([0, 7, 30, 45, 63, 90])('a 1 px line at %d° is one unbroken wall at every offset', (degrees) => {
  for (let offset = 0; offset < 1; offset += 0.125) {
    const across = (x, y) =>
      (y - 50 - offset) * Math.cos(degrees * DEGREE) - (x - 50 - offset) * Math.sin(degrees * DEGREE);
    expect(smooth(100, 100, (x, y) => Math.abs(across(x, y)) - 0.499).outlines()).toHaveLength(1);
  }
});

describe('moveTo', () => {
  const wall = hard(400, 200, (x) => x > 200 && x < 201);

  test('a particle dragged 300 px across a wall stops on the near side, at rest', () => {
    const world = new World({ terrain: wall });
    const particle = world.addParticle({ x: 50, y: 100, radius: 2 });
    particle.moveTo(350, 100);
    expect(particle.x).toBe(50);
    world.step();
    expect(particle.x).toBeCloseTo(198, 1);
    expect([particle.y, particle.vx, particle.vy]).toEqual([100, 0, 0]);
  });

  test('so do a triangle, and a particle that is linked to a dragged one', () => {
    const world = new World({ terrain: wall, gravity: { x: 0, y: 0 } });
    const triangle = world.addTriangle({ x: 50, y: 100, size: 20 });
    const hand = world.addParticle({ x: 250, y: 50, pinned: true });
    const towed = world.addParticle({ x: 150, y: 50 });
    world.addLink(hand, towed);
    triangle.moveTo(350, 100);
    hand.moveTo(390, 50);
    run(world, 1);
    expect(triangle.x).toBeCloseTo(189.9, 1);
    expect(hand.x).toBeCloseTo(390);
    expect(towed.x).toBeCloseTo(198, 1);
  });

  test('with nothing in the way it arrives exactly, however far', () => {
    const world = new World({ terrain: wall });
    for (const thing of [world.addParticle({ x: 50, y: 50 }), world.addTriangle({ x: 50, y: 50 })]) {
      thing.moveTo(-1e8, 70);
      world.step();
      expect(thing.x).toBeCloseTo(-1e8, 3);
      expect(thing.y).toBeCloseTo(70, 3);
    }
  });
});

test.each([0, 300, 3000, 30000])(
  'a triangle that lands on a 1 px post at %d px/s never has it between its vertices',
  (vy) => {
    const terrain = hard(200, 300, (x, y) => (x > 100 && x < 101 && y > 150) || y > 280);
    for (let offset = -15; offset <= 15; offset += 2.5) {
      const world = new World({ terrain });
      const triangle = world.addTriangle({ x: 100.5 + offset, y: 100, vy, angle: offset / 7 });
      run(world, 1.5, () => {
        for (const y of [150.5, 155, 160]) expect(encloses(edgesOf(verticesOf(triangle)), { x: 100.5, y })).toBe(false);
      });
    }
  },
);

describe('in spikes 40 px tall and 20 px apart', () => {
  const spike = (x) => 2 * Math.abs((((x % 20) + 20) % 20) - 10) * 2;
  const terrain = hard(700, 300, (x, y) => y > (x > 200 && x < 500 ? 200 + spike(x) : 240));

  test.each([16, 20, 32, 48])('a triangle of side %d is never pierced, and rolls and jumps out', (size) => {
    for (let drop = 0; drop < 10; drop++) {
      const world = new World({ terrain });
      const triangle = world.addTriangle({ x: 340 + 2.1 * drop, y: 60, size, angle: drop * 0.7, vy: drop * 300 });
      run(world, 1.5);
      expect(triangle.y).toBeGreaterThan(160);
      const move = drop % 2 ? 1 : -1;
      let out = false;
      run(world, 4, (step) => {
        out ||= Math.abs(triangle.x - 350) > 170;
        triangle.input = { move: out ? 0 : move, jump: !out && step % 40 < 30, down: false, grip: false };
      });
      expect(out, `drop ${drop}`).toBe(true);
    }
  });
});

test('things thrown about in random scribbles, at any speed, are never outside, buried or NaN', () => {
  const shapes = [
    [
      [0, 0],
      [24, 0],
      [24, 24],
      [0, 24],
    ],
    [
      [0, 0],
      [30, 0],
      [30, 6],
      [6, 6],
      [6, 30],
      [0, 30],
    ],
    [
      [0, 0],
      [0, 2],
      [50, 1],
    ],
  ];
  const throwAbout = (seed) => {
    const random = seeded(seed);
    const terrain = scribble(random);
    const world = new World({ terrain });
    const spread = (range) => (random() - 0.5) * 2 * range;
    const options = () => ({
      x: PEN.centre + spread(50),
      y: PEN.centre + spread(50),
      friction: random() < 0.3 ? 0 : random() * 2,
      bounce: random() < 0.5 ? 0 : random(),
    });
    const discs = [0, 1, 2, 9].map((radius) => world.addParticle({ ...options(), radius }));
    const triangles = [8, 32].map((size) => placed(() => world.addTriangle({ ...options(), size })));
    for (const shape of shapes) {
      placed(() => {
        const { x, y, ...physical } = options();
        return world.addPolygon({ ...physical, points: shape.map(([dx, dy]) => ({ x: x + dx, y: y + dy })) });
      });
    }
    world.addLink(discs[1], discs[2], { length: 20 });
    world.addLink(discs[2], triangles[0].particles[0], { length: 30, slack: true });
    // Each thing is held to the very region that it starts in, which may be a pocket between strokes.
    const loops = terrain.outlines().map(({ points }) => edgesOf(points));
    const regionOf = (thing) => loops.map((loop) => encloses(loop, thing.particles?.[0] ?? thing)).join();
    const things = world.things;
    const regions = things.map(regionOf);
    expect(wallsOf(terrain).length).toBeGreaterThan(30);
    run(world, 2, () => {
      expect(things.map(regionOf)).toEqual(regions);
      for (const thing of things) {
        const speed = 10 ** (1 + random() * 4.5);
        if (random() < 0.1) Object.assign(thing, { vx: spread(speed), vy: spread(speed) });
        if (random() < 0.02) thing.moveTo(PEN.centre + spread(400), PEN.centre + spread(400));
        if (random() < 0.03 && thing.particles) thing.spin = spread(200);
        if (random() < 0.1 && thing.input)
          thing.input = { move: spread(1), jump: random() < 0.4, grip: random() < 0.5 };
      }
    });
  };
  fc.assert(fc.property(fc.nat(), throwAbout), {
    seed: 2,
    numRuns: Number(process.env.SOAK ?? 25),
    endOnFailure: true,
  });
}, 3_600_000);
