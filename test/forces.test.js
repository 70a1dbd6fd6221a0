// Forces, damping, density, bumpers, and what events tell of an impact.
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { box, hard } from './support/terrains.js';

const STILL = { x: 0, y: 0 };
const floor = hard(2000, 400, (_, y) => y >= 300);
const play = (world, seconds, each) => {
  for (let step = 0; step < seconds * world.stepRate; step++) {
    each?.(step);
    world.step();
  }
};

const KINDS = {
  particle: (world, o) => world.addParticle({ x: 0, y: 0, ...o }),
  'classic particle': (world, o) => world.addParticle({ x: 0, y: 0, collision: 'classic', ...o }),
  polygon: (world, o) => world.addPolygon({ points: box(0, 0, 30, 40), ...o }),
  wheel: (world, o) => world.addWheel({ x: 0, y: 0, radius: 10, ...o }),
  rope: (world, o) => world.addRope({ from: STILL, to: { x: 50, y: 0 }, pin: 'none', damping: 0, ...o }),
  ragdoll: (world, o) => world.addRagdoll({ x: 0, y: 0, ...o }),
};

describe.each(Object.entries(KINDS))('a %s', (_, add) => {
  test('gains force over mass each second, for only as long as it is applied', () => {
    const world = new World({ gravity: STILL });
    const thing = add(world, { mass: 4 });
    play(world, 1, () => thing.applyForce({ x: 400, y: -40 }));
    play(world, 0.5);
    expect([thing.vx, thing.vy]).toEqual([expect.closeTo(100, 3), expect.closeTo(-10, 3)]);
  });

  test.each([1, 10, 60, 500])('with damping 1 has 1/e of its speed after a second of %d steps', (stepRate) => {
    const world = new World({ gravity: STILL, stepRate });
    const thing = add(world, { damping: 1, vx: 100 });
    play(world, 1);
    expect(Math.abs((thing.vx * Math.E) / 100 - 1)).toBeLessThan(0.02);
  });
});

test('a damped ball falls asleep, and so does a wheel that would roll for ever', () => {
  const world = new World({ terrain: floor });
  const things = [
    world.addParticle({ x: 50, y: 50, gravityScale: 0, vx: 100, damping: 1 }),
    world.addWheel({ x: 50, y: 290, radius: 10, vx: 200, angularDamping: 3 }),
  ];
  play(world, 9);
  expect(things.map(({ sleeping }) => sleeping)).toEqual([true, true]);
});

test('a torque spins a body by its inertia, and a force off its centre does too', () => {
  const world = new World({ gravity: STILL });
  const [crate, wheel, bar] = [
    KINDS.polygon(world, { mass: 3, group: -1 }),
    KINDS.wheel(world, { mass: 2, group: -1 }),
    KINDS.polygon(world, { mass: 3, group: -1 }),
  ];
  play(world, 1, () => [crate, wheel].map((each) => each.applyTorque(1250)));
  bar.applyForce({ x: 0, y: 3750 }, { x: 20, y: 0 });
  world.step();
  expect([crate.spin, wheel.spin, bar.spin]).toEqual([
    expect.closeTo(2, 6),
    expect.closeTo(12.5, 6),
    expect.closeTo(2, 6),
  ]);
});

test('a steady force slides a crate only once it beats friction, and a waiting force is in the snapshot', () => {
  const world = new World({ terrain: floor });
  const crate = world.addPolygon({ points: box(100, 290, 60, 20), friction: 0.5 });
  play(world, 1, () => crate.applyForce({ x: 450, y: 0 }));
  expect(crate.x).toBeCloseTo(100, 1);
  play(world, 1, () => crate.applyForce({ x: 600, y: 0 }));
  expect(crate.vx).toBeCloseTo(100, -0.5);
  crate.applyForce({ x: 6500, y: 0 });
  const copy = new World({ terrain: floor });
  copy.restore(world.snapshot());
  copy.step();
  expect(copy.things[0].vx).toBeCloseTo(200, -0.5);
});

test('density gives the mass of each 32 × 32 px, unless a mass is given', () => {
  const world = new World();
  const masses = [
    KINDS.polygon(world, { density: 2 }),
    KINDS.wheel(world, { density: 2 }),
    KINDS.polygon(world, { density: 2, mass: 7 }),
  ].map(({ mass }) => mass);
  expect(masses).toEqual([2400 / 1024, expect.closeTo((200 * Math.PI) / 1024, 9), 7]);
});

test('teleport takes an angle, for a body of any kind', () => {
  const world = new World({ terrain: floor });
  const [crate, doll] = [KINDS.polygon(world), KINDS.ragdoll(world, { x: 200 })];
  crate.teleport(500, 290, Math.PI / 2);
  doll.teleport(200, 100, Math.PI);
  expect([crate.angle, crate.renderAngle, crate.y]).toEqual([Math.PI / 2, Math.PI / 2, expect.closeTo(285, 0)]);
  expect([doll.limbs.head.y > doll.y + 20, doll.limbs.head.angle]).toEqual([true, expect.closeTo(Math.PI, 9)]);
});

test.each([
  ['a pinned disc', (world) => world.addParticle({ x: 100, y: 100, radius: 20, pinned: true, bounce: 1.5 })],
  [
    'a material',
    ({ terrain }) => [
      terrain.defineMaterial('bumper', { bounce: 1.5 }),
      terrain.paint({ type: 'box', x: 100, y: 100, width: 40, height: 80 }, 'bumper'),
    ],
  ],
])('%s with a bounce over 1 is a bumper', (_, add) => {
  for (const addShot of [
    KINDS.particle,
    KINDS.wheel,
    (world, o) => world.addPolygon({ points: box(30, 100, 10, 10), ...o }),
  ]) {
    const world = new World({ gravity: STILL, terrain: hard(200, 200, () => false) });
    add(world);
    const shot = addShot(world, { x: 30, y: 100, vx: 200 });
    play(world, 0.4);
    expect(shot.vx).toBeCloseTo(-300, -1);
  }
});

test.each([
  [undefined, 0],
  [5, -20],
])('with a bounceThreshold of %s a ball at 20 px/s comes back at %d', (bounceThreshold, speed) => {
  const world = new World({ gravity: STILL, terrain: floor, bounceThreshold });
  world.addParticle({ x: 300, y: 110, pinned: true });
  const balls = [
    { x: 100, y: 292 },
    { x: 300, y: 100 },
  ].map((at) => world.addParticle({ ...at, vy: 20, bounce: 1 }));
  play(world, 1);
  expect(balls.map(({ vy }) => vy)).toEqual([expect.closeTo(speed, 0), expect.closeTo(speed, 0)]);
  expect([world.steps, world.bounceThreshold]).toEqual([60, bounceThreshold ?? 30]);
});

describe.each([
  ['the terrain', () => null],
  ['a platform', (world) => world.addPlatform({ shape: { type: 'box', x: 100, y: 205, width: 100, height: 10 } })],
  ['a pinned crate', (world) => world.addPolygon({ points: box(100, 210, 100, 20), pinned: true })],
])('on %s', (_, addGround) => {
  test.each(['particle', 'polygon', 'wheel'])('a %s has one touch with its impulse, and one separate', (kind) => {
    const world = new World({ terrain: floor, gravity: { x: 0, y: 10 } });
    const other = addGround(world);
    const thing = KINDS[kind](world, { mass: 3 });
    const events = [];
    for (const type of ['touch', 'separate'])
      world.on(type, (event) => events.push([type, event.thing, event.other, event.impulse]));
    thing.teleport(100, 150);
    thing.vy = 400;
    play(world, 2);
    expect(events).toEqual([['touch', thing, other, expect.closeTo(1200, -1.7)]]);
    thing.vy = -100;
    play(world, 0.2);
    expect(events.slice(1)).toEqual([['separate', thing, other, undefined]]);
  });
});

test('a sensor lists what it holds, and notices a sleeper when it moves or is changed', () => {
  const world = new World({ terrain: floor });
  const [near, far] = [100, 300].map((x) => world.addParticle({ x, y: 298 }));
  const sensor = world.addSensor({ shape: { type: 'circle', x: 100, y: 290, radius: 30 } });
  play(world, 1);
  expect([sensor.things, near.sleeping, sensor.zone]).toEqual([[near], true, null]);
  sensor.teleport(300, 290);
  world.step();
  expect(sensor.things).toEqual([far]);
  sensor.collidesWith = 2;
  world.step();
  expect(sensor.things).toEqual([]);
});

test.each([
  [(world) => KINDS.polygon(world, { density: 0 }), /density.*from 1e-9/],
  [(world) => KINDS.rope(world, { damping: -1 }), /damping.*from 0/],
  [(world) => KINDS.wheel(world, { angularDamping: 'much' }), /angularDamping/],
  [(world) => KINDS.particle(world, { bounce: 11 }), /bounce.*0 to 10/],
  [(_, thing) => thing.applyForce({ x: Number.NaN, y: 0 }), /force/],
  [(_, thing) => thing.applyTorque(Infinity), /torque/],
  [(_, thing) => thing.teleport(5, 5, '1'), /angle/],
  [(world) => Object.assign(world, { bounceThreshold: -1 }), /bounceThreshold.*from 0/],
])('a bad call is refused, and changes nothing: %#', (call, message) => {
  const world = new World();
  const thing = KINDS.polygon(world);
  const hash = world.hash();
  expect(() => call(world, thing)).toThrow(message);
  expect(world.hash()).toBe(hash);
});
