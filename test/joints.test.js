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

/** A circle of radius 40 on a motor at the origin, with a rod of 150 px from its rim to a piston that slides along x. */
function crank(world) {
  const disc = world.addBody({ shapes: [{ type: 'circle', x: 0, y: 0, radius: 40 }] });
  const rod = world.addPolygon({ points: box(105, 0, 150, 4) });
  const piston = world.addPolygon({ points: box(180, 0, 20, 20) });
  world.addHinge(disc, null, { x: 0, y: 0, motorSpeed: 3 });
  world.addHinge(rod, disc, { x: 30, y: 0 });
  world.addHinge(rod, piston, { x: 180, y: 0 });
  world.addSlider(piston, null, { x: 180, y: 0, axis: { x: 1, y: 0 } });
  return { disc, piston };
}

test('a drawn circle is a crank: a rod on its rim drives a piston', () => {
  const world = new World();
  const { disc, piston } = crank(world);
  for (let step = 0; step < 300; step++) {
    world.step();
    const exact = 30 * Math.cos(disc.angle) + Math.sqrt(150 ** 2 - (30 * Math.sin(disc.angle)) ** 2);
    expect(Math.abs(piston.x - exact)).toBeLessThan(0.5);
  }
  expect(disc.angle).toBeGreaterThan(14);
});

test.each([
  ['a hinge', (world, disc) => world.addHinge(disc, null, { x: 15, y: 0 })],
  ['a link', (world, disc) => world.addLink(disc, { x: 15, y: -30 }, { from: { x: 15, y: 0 } })],
  [
    'a link to a classic particle',
    (world, disc) => {
      const nail = world.addParticle({ x: 15, y: -30, pinned: true, collision: 'classic' });
      world.addLink(disc, nail, { from: { x: 15, y: 0 } });
    },
  ],
])('a drawn circle that comes out of a snapshot hangs from the place of %s', (_, hang) => {
  const first = new World();
  const { id } = first.addBody({ shapes: [{ type: 'circle', x: 0, y: 0, radius: 20 }], damping: 3, angularDamping: 3 });
  const world = new World();
  world.restore(first.snapshot());
  const disc = world.get(id);
  hang(world, disc);
  for (let step = 0; step < 600; step++) world.step();
  expect([disc.x, disc.y]).toEqual([expect.closeTo(15, 0), expect.closeTo(15, 0)]);
  expect(disc.angle).toBeCloseTo(-Math.PI / 2, 1);
});

test('a hinge holds a wheel by its hub, wherever it is placed', () => {
  const world = new World();
  const wheel = world.addWheel({ x: 0, y: 0, radius: 20 });
  world.addHinge(wheel, null, { x: 5, y: 0 });
  for (let step = 0; step < 60; step++) world.step();
  expect([wheel.x, wheel.y]).toEqual([expect.closeTo(5, 1), expect.closeTo(0, 1)]);
});

test.each([
  ['a wheel', (world) => world.addWheel({ x: 0, y: 0, radius: 10 })],
  [
    'a plank with another linked below it',
    (world) => {
      const plank = world.addPolygon({ points: box(0, 0, 40, 10) });
      world.addLink(plank, world.addParticle({ x: 0, y: 40 }));
      return plank;
    },
  ],
  [
    'a plank with a crate on it',
    (world) => {
      world.addPolygon({ points: box(0, -10, 10, 10) });
      return world.addPolygon({ points: box(0, 0, 40, 10) });
    },
  ],
])('a link to a classic particle holds up %s', (_, add) => {
  const world = new World();
  const thing = add(world);
  world.addLink(thing, world.addParticle({ x: 0, y: -50, pinned: true, collision: 'classic' }));
  for (let step = 0; step < 120; step++) world.step();
  expect(Math.abs(thing.y)).toBeLessThan(1);
});
