// What hinges and ropes bear.
import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { box, floor } from './support/terrains.js';

const openingOf = (hinges) => Math.max(...hinges.map(({ from, to }) => Math.hypot(from.x - to.x, from.y - to.y)));

/** Planks of 30 px in a level row, each hinged to the one before, and the first to the world. */
function chain(world, count, lastMass = 1) {
  const planks = Array.from({ length: count }, (_, i) =>
    world.addPolygon({ points: box(30 * i + 15, 0, 30, 6), mass: i === count - 1 ? lastMass : 1 }),
  );
  return {
    planks,
    hinges: planks.map((plank, i) => world.addHinge(plank, planks[i - 1] ?? null, { x: 30 * i, y: 0 })),
  };
}

test.each([
  [30, 30, 72, 60, 3],
  [50, 10, 150, 60, 3],
  [30, 30, 72, 120, 1],
  [30, 30, 72, 30, 6],
  [20, 100, 72, 60, 8],
])(
  'a bridge of %d planks holds a crate of mass %d that drops %d px, at %d steps a second, with no hinge open by %d px',
  (count, mass, drop, stepRate, most) => {
    const world = new World({ stepRate });
    const { planks, hinges } = chain(world, count);
    hinges.push(world.addHinge(planks.at(-1), null, { x: 30 * count, y: 0 }));
    const crate = world.addPolygon({ points: box(15 * count, -28 - drop, 50, 50), mass });
    run(world, 5, () => expect(openingOf(hinges)).toBeLessThan(most));
    expect(crate.y).toBeLessThan(5 * count);
  },
);

test.each([10, 100])('twenty hinged planks that swing with one of mass %d at the end open by under 3 px', (mass) => {
  const world = new World();
  const { hinges } = chain(world, 20, mass);
  run(world, 5, () => expect(openingOf(hinges)).toBeLessThan(3));
});

test('a hinge bears the weight that hangs from it, and snaps under more than its strength', () => {
  const world = new World();
  const hinges = [2.9, 3.1].map((mass, i) => {
    const sign = world.addPolygon({ points: box(100 * i, 20, 20, 40), mass });
    return world.addHinge(sign, null, { x: 100 * i, y: 0, strength: 3000 });
  });
  const broken = [];
  world.on('break', ({ link }) => broken.push(link));
  run(world, 1);
  expect([broken, hinges[0].force, hinges[1].a.y > 400]).toEqual([[hinges[1]], expect.closeTo(2900, 0), true]);
});

test('a weak hinge hardly slows what snaps it', () => {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const door = world.addPolygon({ points: box(20, 0, 40, 10), vx: 1000 });
  world.addHinge(door, null, { x: 0, y: 0, strength: 600 });
  run(world, 0.2);
  expect([door.vx > 1000 - 600 / 60 - 1e-6, world.links]).toEqual([true, []]);
});

test('a hinge whose fixed end is moved draws its body after it, and does not fling it', () => {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const door = world.addPolygon({ points: box(20, 0, 40, 10) });
  const hinge = world.addHinge(door, null, { x: 0, y: 0 });
  hinge.moveTo(-200, 50);
  run(world, 1, () => expect(Math.hypot(door.vx, door.vy)).toBeLessThan(5));
  expect(openingOf([hinge])).toBeLessThan(0.05);
});

test.each([0, 40].flatMap((sag) => [10, 30, 100, 1000].map((mass) => [sag, mass])))(
  'a rope that sags by %d px bears a crate of %d times its mass',
  (sag, mass) => {
    const world = new World();
    const rope = world.addRope({
      from: { x: 0, y: 0 },
      through: [{ x: 200, y: sag }],
      to: { x: 400, y: 0 },
      pin: 'both',
    });
    run(world, 1);
    const lowest = Math.max(...rope.particles.map(({ y }) => y));
    const crate = world.addPolygon({ points: box(200, lowest - 23 - sag / 8, 40, 40), mass });
    run(world, 3, () => expect(crate.y).toBeLessThan(lowest - 10));
  },
);

test('ragdolls that are dropped on flat ground sleep within 5 s', () => {
  const terrain = floor(300, 1000);
  const awake = Array.from({ length: 18 }, (_, i) => i).filter((i) => {
    const world = new World({ terrain });
    const doll = world.addRagdoll({ x: 400, y: 250 - 8 * i, vx: 20 * i - 150 });
    doll.spin = (i % 7) - 3;
    while (world.time < 5 && !doll.sleeping) world.step();
    return !doll.sleeping;
  });
  expect(awake).toEqual([]);
});
