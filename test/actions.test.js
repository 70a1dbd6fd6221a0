// @module-tag slow
import { describe, expect, test } from 'vitest';
import { GarabatoError, World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { energyOf, Soak } from './support/soak.js';
import { box, floor, hard } from './support/terrains.js';

const STILL = { x: 0, y: 0 };
const WALL = hard(400, 400, (x) => Math.floor(x) === 200);
const circle = (x, y, radius) => ({ type: 'circle', x, y, radius });

const BUILDERS = {
  addWheel: (x, y) => ({ x, y, radius: 10 }),
  addRope: (x, y) => ({ from: { x: x - 30, y }, to: { x: x + 30, y }, pin: 'none' }),
  addBlob: (x, y) => ({ x, y }),
  addCloth: (x, y) => ({ x, y, width: 48, height: 24, pin: 'none' }),
  addRagdoll: (x, y) => ({ x, y }),
  addPolygon: (x, y) => ({ points: box(x, y, 32, 32) }),
  addTriangle: (x, y) => ({ x, y }),
};

describe.each(Object.entries(BUILDERS))('what %s makes', (add, at) => {
  test('is found whole by rays, shapes and sensors, and is gone whole once removed', () => {
    const world = new World({ gravity: STILL });
    const thing = world[add](at(100, 100));
    const entered = [];
    world.addSensor({ shape: circle(100, 100, 50) });
    world.on('enter', (event) => entered.push(event.thing));
    world.step();
    expect([entered, world.overlap(circle(100, 100, 12)), world.overlap(circle(100, 200, 12))]).toEqual([
      [thing],
      [thing],
      [],
    ]);
    expect(world.raycast({ x: 100, y: 0 }, { x: 100, y: 200 }).thing).toBe(thing);
    expect(world.castShape(circle(100, 0, 8), { x: 100, y: 200 }).thing).toBe(thing);
    expect(world.get(thing.particles[0].id)).toBe(thing.particles[0]);
    expect(() => world.remove(thing.particles[0])).toThrow('part of a body');
    world.remove(thing);
    const parts = [thing, ...thing.particles, ...(thing.links ?? [])];
    expect([parts.some(({ alive }) => alive), world.overlap(circle(100, 100, 99))]).toEqual([false, []]);
  });

  test('takes an impulse by its whole mass, is teleported whole and at rest, and can be pinned', () => {
    const world = new World({ gravity: STILL });
    const thing = world[add]({ ...at(100, 100), mass: 4 });
    thing.applyImpulse({ x: 200, y: 0 });
    expect(thing.vx).toBeCloseTo(50);
    thing.teleport(500, 300);
    world.step();
    expect([thing.x, thing.y, thing.vx]).toEqual([expect.closeTo(500), expect.closeTo(300), expect.closeTo(0)]);
    thing.pinned = true;
    world.gravity.y = 1000;
    run(world, 0.5);
    expect(thing.y).toBeCloseTo(300);
  });

  test('follows a drag, but not through a wall', () => {
    const world = new World({ terrain: WALL, gravity: STILL });
    const thing = world[add]({ ...at(100, 200), strength: Infinity });
    const hand = world.drag(thing, { x: 100, y: 200 });
    hand.moveTo(120, 100);
    run(world, 1);
    expect([hand.from.x, hand.from.y]).toEqual([expect.closeTo(120, -0.5), expect.closeTo(100, -0.5)]);
    hand.moveTo(390, 100);
    run(world, 1);
    expect([hand.from.x > 165, thing.particles.every(({ x }) => x < 200)]).toEqual([true, true]);
  });

  test('is moved whole out of the ground, at rest', () => {
    const world = new World({ terrain: floor(300, 400), gravity: STILL });
    const thing = world[add](at(100, add === 'addRagdoll' ? 290 : 305));
    run(world, 0.2);
    expect([thing.particles.every(({ y }) => y < 300), thing.x, thing.vy]).toEqual([
      true,
      expect.closeTo(100, 0),
      expect.closeTo(0, -1),
    ]);
  });

  if (add !== 'addWheel')
    test('is refused across a wall, and the world is as it was', () => {
      const world = new World({ terrain: WALL });
      expect(() => world[add](at(203, 200))).toThrow(/lies across a wall, which runs between \(\d+, \d+\) and/);
      expect([world.things, world.addParticle({ x: 0, y: 0 }).id]).toEqual([[], 1]);
    });
});

test.each([
  ['radius', (world) => world.addWheel({ x: 0, y: 0 })],
  ['motorSpeed', (world) => world.addWheel({ x: 0, y: 0, radius: 5, motorSpeed: Number.NaN })],
  ['to.y', (world) => world.addRope({ from: STILL, to: { x: 1 } })],
  ['too short', (world) => world.addRope({ from: STILL, to: STILL })],
  ['segments', (world) => world.addRope({ from: STILL, to: { x: 90, y: 0 }, segments: 2.5 })],
  ['pin', (world) => world.addRope({ from: STILL, to: { x: 90, y: 0 }, pin: 'top' })],
  ['softness', (world) => world.addBlob({ x: 0, y: 0, softness: 2 })],
  ["A blob's collision", (world) => world.addBlob({ x: 0, y: 0, collision: 'classic' })],
  ['a larger `spacing`', (world) => world.addCloth({ x: 0, y: 0, width: 1e5, height: 1e5 })],
  ['mass', (world) => world.addRagdoll({ x: 0, y: 0, mass: 0 })],
  ['maxAngle', (world, rope) => world.addHinge(rope.end, null, { x: 0, y: 0, minAngle: 1, maxAngle: 0 })],
  ['strength', (world, rope) => world.addLink(rope.end, STILL, { strength: -1 })],
  ['Link to one of its `particles`', (world, rope) => world.addLink(rope, STILL)],
  ['no fixed end', (_, rope) => rope.links[0].moveTo(0, 0)],
  ['impulse.x', (_, rope) => rope.applyImpulse({ x: Infinity, y: 0 })],
  ['radius', (world) => world.blast({ x: 0, y: 0, radius: -1 })],
  ['shape.type', (world) => world.overlap({ type: 'star' })],
  ['another World', (_, rope) => new World().drag(rope, STILL)],
  ['another World', (_, rope) => new World().remove(rope.links[0])],
])('a refusal names %s, and changes nothing', (words, call) => {
  const [world, twin] = [new World(), new World()];
  const [rope, twinRope] = [world, twin].map((each) => each.addRope({ from: STILL, to: { x: 50, y: 0 } }));
  expect(() => call(world, rope)).toThrow(
    expect.objectContaining({ constructor: GarabatoError, message: expect.stringContaining(words) }),
  );
  for (const each of [world, twin]) run(each, 0.2);
  expect([world.things.length, world.links, rope.end.x, rope.end.y]).toEqual([1, [], twinRope.end.x, twinRope.end.y]);
});

test('an impulse off centre spins a crate', () => {
  const crate = new World().addPolygon({ points: box(0, 0, 30, 30), mass: 2 });
  crate.applyImpulse({ x: 0, y: 60 }, { x: 15, y: 0 });
  expect([crate.vy, crate.spin]).toEqual([30, expect.closeTo((15 * 60) / ((2 * 30 * 30) / 6))]);
});

test('a blast throws things outward by their nearness and their mass, characters too', () => {
  const world = new World({ terrain: floor(300, 600) });
  const near = world.addParticle({ x: 330, y: 200, radius: 5 });
  const heavy = world.addParticle({ x: 245, y: 200, radius: 5, mass: 4 });
  const hero = world.addCharacter({ x: 300, y: 134 });
  const spared = [world.addParticle({ x: 300, y: 220, category: 2 }), world.addParticle({ x: 410, y: 200 })];
  const hits = world.blast({ x: 300, y: 200, radius: 100, impulse: 400, collidesWith: 1 });
  expect(hits).toEqual([
    { thing: near, strength: 0.75 },
    { thing: heavy, strength: 0.5 },
    { thing: hero, strength: 0.5 },
  ]);
  expect([near.vx, heavy.vx, hero.vy, ...spared.map(({ vx, vy }) => vx + vy)]).toEqual([300, -50, -200, 0, 0]);
});

test('a shape cast stops where the shape would, at terrain or at a thing that a ray would miss', () => {
  const world = new World({ terrain: WALL });
  const post = world.addParticle({ x: 100, y: 112, radius: 5, category: 2 });
  const square = { type: 'box', x: 20, y: 100, width: 20, height: 30 };
  const left = { x: expect.closeTo(-1), y: expect.closeTo(0) };
  expect(world.castShape(square, { x: 9000, y: 100 })).toEqual({
    x: expect.closeTo(85),
    y: 100,
    normal: left,
    thing: post,
  });
  for (const options of [{ collidesWith: 1 }, { ignore: post }]) {
    expect(world.castShape(square, { x: 9000, y: 100 }, options)).toEqual({
      x: expect.closeTo(190, 0),
      y: 100,
      normal: left,
      thing: null,
    });
  }
  expect(world.castShape(circle(-1e6, 300, 7), { x: 1e6, y: 300 }).x).toBeCloseTo(193, 0);
  expect(world.castShape(circle(20, 300, 7), { x: 192, y: 300 })).toBeNull();
});

test('adding and removing things leaves every table and list the size that it was', () => {
  const world = new World({ terrain: floor(300, 400) });
  world.on('touch', () => {});
  const { scene } = world.addPolygon({ points: box(100, 284, 200, 32) });
  const churn = () => {
    const things = Object.entries(BUILDERS).map(([add, at]) => world[add](at(100, 240)));
    world.addLink(things[0], things[1].end);
    world.step();
    world.step();
    for (const thing of things) world.remove(thing);
  };
  const sizes = () => [
    scene.bodies.count,
    scene.links.count,
    scene.owners.length,
    scene.groups.size + scene.controllers.size,
  ];
  churn();
  const before = sizes();
  const cached = scene.contacts.end;
  for (let i = 0; i < 50; i++) churn();
  expect([sizes(), scene.contacts.end < 3 * cached]).toEqual([before, true]);
});

const SEEDS = Array.from({ length: Number(process.env.SOAK ?? 8) }, (_, seed) => seed);

/** A fast hinge, and a blob that is crumpled to a point. */
const HARD_SEEDS = [271, 299];

test.each([...SEEDS, ...HARD_SEEDS])(
  'every call in random order leaves nothing NaN, in a wall or through one: seed %d',
  (seed) => {
    const soak = new Soak(seed);
    soak.world.on('touch', () => {});
    for (let step = 0; step < 240; step++) {
      if (soak.random() < 0.4) soak.meddle();
      soak.world.step();
      expect(soak.fault()).toBeNull();
    }
  },
  60_000,
);

test.each(SEEDS)(
  'things that are linked at random and thrown about gain no energy: seed %d',
  (seed) => {
    const soak = new Soak(seed, { gravity: STILL });
    const { world } = soak;
    for (const kind of ['disc', 'crate', 'plank', 'ell', 'triangle', 'wheel', 'rope', 'blob', 'cloth', 'ragdoll'])
      soak.add(kind);
    for (let step = 0; step < 60; step++) world.step();
    for (let i = 0; i < 3; i++) soak.link();
    for (const thing of world.things) Object.assign(thing, { vx: soak.spread(400), vy: soak.spread(400) });
    world.gravity.y = 1000;
    const weight = world.things.reduce((sum, { mass }) => sum + 1000 * mass, 0);
    // As the height to which it would lift them all. Springs give back a few px of what they have taken.
    const heightOf = () => world.things.reduce((sum, thing) => sum + energyOf(thing), 0) / weight;
    const start = heightOf();
    let least = start;
    for (let step = 0; step < 300; step++) {
      world.step();
      expect(heightOf()).toBeLessThan(Math.min(start + 0.5, least + 12));
      least = Math.min(least, heightOf());
    }
  },
  60_000,
);

// Small things that spin fast, at the end of levers many times their size.
test.each([20, 71, 72, 160, 171, 197, 255, 294])('joints that whirl do not blow up: seed %d', (seed) => {
  const soak = new Soak(seed);
  const { random, spread, pick } = soak;
  const world = new World({ gravity: STILL });
  soak.world = world;
  for (const kind of ['disc', 'crate', 'plank', 'wheel', 'wheel', 'triangle', 'ragdoll']) soak.add(kind);
  for (const thing of world.things) thing.collidesWith = 0;
  const add = ['addHinge', 'addSlider', 'addWeld'][seed % 3];
  const whole = (thing) => (thing.links ? soak.part(thing) : thing);
  for (let i = 0; i < 3; i++) {
    const [a, b] = [0, 1].map(() => whole(pick(world.things)));
    const place = { x: a.x + spread(5), y: a.y + spread(5), axis: { x: spread(1), y: 0.5 }, turns: random() < 0.5 };
    const limits = random() < 0.5 ? { min: -10, max: 20, minAngle: -1, maxAngle: 0.5 } : {};
    soak.attempt(() => world[add](a, b, { ...place, ...limits }));
  }
  for (const thing of world.things) {
    Object.assign(thing, { vx: spread(600), vy: spread(600) });
    if (thing.kind === 'wheel' || thing.kind === 'polygon') thing.spin = spread(100);
  }
  const energy = () => world.things.reduce((sum, thing) => sum + energyOf(thing) + 1000 * thing.mass * thing.y, 0);
  const most = 1.3 * energy();
  for (let step = 0; step < 120; step++) {
    world.step();
    expect(energy()).toBeLessThan(most);
  }
});
