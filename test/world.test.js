import { describe, expect, test } from 'vitest';
import { GarabatoError, World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { box, floor, hard } from './support/terrains.js';

const stateOf = (world) => world.things.map(({ id, x, y, vx, vy, angle, mass }) => [id, x, y, vx, vy, angle, mass]);

function busyWorld() {
  const world = new World({ terrain: hard(600, 300, (x, y) => y > 220 + 30 * Math.sin(x / 40)) });
  const triangle = world.addTriangle({ x: 100, y: 100 });
  const particle = world.addParticle({ x: 140, y: 100, bounce: 0.5 });
  const link = world.addLink(triangle.particles[0], particle);
  triangle.input.move = 0.5;
  return { world, triangle, particle, link };
}

describe('advance', () => {
  test('at 30, 60 or 144 frames a second gives the same state after the same steps', () => {
    const [slow, ...others] = [30, 60, 144].map((rate) => {
      const { world } = busyWorld();
      let steps = 0;
      for (let frame = 0; frame < 2 * rate; frame++) steps += world.advance(1 / rate);
      return [steps, world.time, stateOf(world)];
    });
    expect(slow.slice(0, 2)).toEqual([120, 2]);
    expect(others).toEqual([slow, slow]);
  });

  test('after a hidden tab takes 8 steps and drops the rest', () => {
    const world = new World();
    expect([world.advance(120), world.advance(0), world.advance(1 / 60), world.time]).toEqual([8, 0, 1, 9 / 60]);
  });

  test('draws between the last two steps, evenly, and not across a teleport', () => {
    const world = new World({ gravity: { x: 0, y: 0 } });
    const things = [
      world.addParticle({ x: 0, y: 0, vx: 144, collidesWith: 0 }),
      world.addTriangle({ x: 0, y: 0, vx: 144 }).particles[0],
    ];
    world.advance(1 / 60);
    for (let frame = 1; frame < 20; frame++) {
      world.advance(1 / 144);
      for (const thing of things) expect(thing.renderX).toBeCloseTo(frame);
    }
    for (const thing of things) thing.teleport(500, 7);
    for (const thing of things)
      expect([thing.renderX, thing.renderY, thing.vx]).toEqual([expect.closeTo(500), expect.closeTo(7), 0]);
  });
});

describe('a refused call names its field and changes nothing', () => {
  const here = { x: 50, y: 50 };
  const calls = (bad) => [
    ['x', ({ world }) => world.addParticle({ x: bad, y: 0 })],
    ['vy', ({ world }) => world.addTriangle({ ...here, vy: bad })],
    ['radius', ({ world }) => world.addParticle({ ...here, radius: bad })],
    ['jumpHeight', ({ world }) => world.addTriangle({ ...here, jumpHeight: bad, collision: 'classic' })],
    ['friction', ({ world }) => world.addPolygon({ points: box(50, 50, 9, 9), friction: bad })],
    ['points[1].y', ({ world }) => world.addPolygon({ points: [here, { x: 0, y: bad }, { x: 9, y: 0 }] })],
    ['length', ({ world, particle }) => world.addLink(particle, here, { length: bad })],
    ['vx', ({ triangle }) => Object.assign(triangle, { vx: bad })],
    ['mass', ({ particle }) => Object.assign(particle, { mass: bad })],
    ['compliance', ({ link }) => Object.assign(link, { compliance: bad })],
    ['y', ({ particle }) => particle.moveTo(9, bad)],
    ['y', ({ triangle }) => triangle.teleport(9, bad)],
    ['input.move', ({ triangle }) => Object.assign(triangle.input, { move: bad })],
    ['input.move', ({ triangle }) => Object.assign(triangle, { input: { move: bad } })],
    ['gravity.y', ({ world }) => Object.assign(world, { gravity: { x: 5, y: bad } })],
    ['gravity.x', ({ world }) => Object.assign(world.gravity, { x: bad })],
    ['seconds', ({ world }) => world.advance(bad)],
    ['stepRate', () => new World({ stepRate: bad })],
    ['to.x', ({ world }) => world.raycast(here, { x: bad, y: 0 })],
  ];
  test.each([
    ...[Number.NaN, Infinity, '3'].flatMap(calls),
    ['radius', ({ world }) => world.addParticle({ ...here, radius: -1 })],
    ['mass', ({ world }) => world.addParticle({ ...here, mass: 0 })],
    ['collision', ({ world }) => world.addParticle({ ...here, collision: 'sweep' })],
    ['The event type', ({ world }) => world.on('landed', () => {})],
    [
      'points crosses itself',
      ({ world }) => world.addPolygon({ points: [0, 1, 3, 2].map((i) => box(50, 50, 9, 9)[i]) }),
    ],
    ['points encloses no area', ({ world }) => world.addPolygon({ points: [0, 1, 2].map((i) => ({ x: i, y: i })) })],
    ['This particle belongs to another World', ({ world, particle }) => world.addLink(particle, busyWorld().particle)],
    ['This is part of a body', ({ world, triangle }) => world.remove(triangle.particles[0])],
    ['Both ends', ({ world, particle }) => world.addLink(particle, particle)],
  ])('%s, case %#', (field, call) => {
    const [tried, untouched] = [busyWorld(), busyWorld()];
    expect(() => call(tried)).toThrow(
      expect.objectContaining({ constructor: GarabatoError, message: expect.stringContaining(field) }),
    );
    for (const { world } of [tried, untouched]) {
      world.addParticle(here);
      for (let step = 0; step < 20; step++) world.step();
    }
    expect(stateOf(tried.world)).toEqual(stateOf(untouched.world));
  });
});

test('speed is capped at 200,000 px/s', () => {
  const world = new World();
  const particle = world.addParticle({ x: 0, y: 0, vx: 9e8, vy: 9e8 });
  world.step();
  expect(Math.hypot(particle.vx, particle.vy)).toBeCloseTo(200_000);
});

test.each(['swept', 'classic'])(
  'a removed %s thing takes its links along, can be read, and leaves its row clean',
  (collision) => {
    const world = new World();
    const triangle = world.addTriangle({ x: 10, y: 20, vx: 5, collision });
    const particle = world.addParticle({ x: 50, y: 0 });
    const link = world.addLink(particle, triangle.particles[1]);
    expect([world.get(triangle.id), world.get(triangle.particles[2].id)]).toEqual([triangle, triangle.particles[2]]);
    world.remove(triangle);
    const next = world.addParticle({ x: 0, y: 0 });
    run(world, 1);
    expect([triangle.alive, link.alive, triangle.x, triangle.vx, world.get(triangle.id)]).toEqual([
      false,
      false,
      10,
      5,
      undefined,
    ]);
    expect([particle.y, next.x, next.y, world.links]).toEqual([expect.closeTo(500), 0, expect.closeTo(500), []]);
    for (const misuse of [() => world.remove(triangle), () => triangle.teleport(0, 0), () => world.remove(link)]) {
      expect(misuse).toThrow(/was removed/);
    }
  },
);

describe('a thing that is put inside the terrain', () => {
  const terrain = hard(400, 400, (_, y) => y > 100);

  test('moves whole to the nearest free place, gaining no speed', () => {
    const world = new World({ terrain });
    const things = [
      world.addParticle({ x: 200, y: 120, radius: 4 }),
      world.addPolygon({ points: box(200, 100, 20, 20) }),
    ];
    expect(things.map(({ x, y, vy }) => [x, y, vy])).toEqual([
      [200, expect.closeTo(96, 1), 0],
      [200, expect.closeTo(90, 0), 0],
    ]);
  });

  test('more than 32 px deep freezes with one crush, until a teleport takes it to the nearest free place', () => {
    const world = new World({ terrain });
    const triangle = world.addTriangle({ x: 200, y: 200 });
    const crushed = [];
    world.on('crush', ({ thing }) => crushed.push(thing));
    triangle.input = { move: 1, jump: true, grip: true };
    for (let step = 0; step < 30; step++) world.step();
    expect([triangle.x, triangle.y, crushed]).toEqual([200, 200, [triangle]]);
    triangle.teleport(200, 200);
    expect([triangle.x, triangle.y]).toEqual([expect.closeTo(200), expect.closeTo(90.7, 1)]);
    run(world, 0.5);
    expect(triangle.x).toBeGreaterThan(250);
  });

  test('by a change of terrain moves out, and one whose ground has gone falls', () => {
    const world = new World({ terrain: floor(110) });
    const disc = world.addParticle({ x: 50, y: 100 });
    run(world, 1);
    world.terrain = terrain;
    expect(disc.y).toBeCloseTo(98, 1);
    run(world, 1);
    world.terrain = floor(200);
    run(world, 1);
    expect(disc.y).toBeCloseTo(198, 1);
  });
});

describe('events', () => {
  test.each([
    ['disc', (world) => world.addParticle({ x: 100, y: 173, vx: 200, friction: 0 })],
    ['box', (world) => world.addPolygon({ points: box(100, 170, 20, 10), vx: 200, friction: 0 })],
  ])('a %s touches once for each contact, with the place, normal and speed', (_, add) => {
    const world = new World({ terrain: hard(400, 340, (x, y) => y > 300 || x > 380) });
    const thing = add(world);
    const touches = [];
    world.on('touch', (touch) => touches.push(touch));
    run(world, 3);
    expect(touches).toMatchObject([
      {
        thing,
        other: null,
        y: expect.closeTo(300),
        normal: { x: 0, y: -1 },
        speed: expect.closeTo(500, -1),
        material: 'solid',
      },
      { x: expect.closeTo(380), speed: expect.closeTo(200, 0) },
    ]);
  });

  test('come after the step, in order, and not for a thing that a handler has removed', () => {
    const world = new World({ terrain: floor() });
    const [first, second] = [100, 200].map((x) => world.addParticle({ x, y: 297, vy: 600 }));
    const log = [];
    world.on('beforeStep', () => log.push('before'));
    const off = world.on('afterStep', () => log.push('after'));
    world.on('touch', ({ thing }) => {
      log.push(thing === first, Math.round(second.y));
      world.remove(second);
      world.addParticle({ x: 0, y: 0 });
      expect(() => world.step()).toThrow(/from an event handler/);
    });
    world.step();
    off();
    world.step();
    expect(log).toEqual(['before', true, 298, 'after', 'before']);
  });

  test('outOfBounds fires once for a fall, and not for a throw that will come down again', () => {
    const world = new World({ terrain: hard(200, 100, (x, y) => x < 100 && y > 90) });
    const [, faller] = [50, 150].map((x) => world.addParticle({ x, y: 50, vy: -600 }));
    const gone = [];
    world.on('outOfBounds', ({ thing }) => gone.push([thing, thing.y > 100]));
    run(world, 3);
    expect(gone).toEqual([[faller, true]]);
  });
});

test('a ray finds the first surface, and skips what it starts in, ignores or filters out', () => {
  const world = new World({ terrain: hard(20000, 200, (x) => x > 19000) });
  const disc = world.addParticle({ x: 100, y: 100, radius: 10, category: 2 });
  const crate = world.addPolygon({ points: box(200, 100, 20, 20) });
  const classic = world.addPolygon({ points: box(300, 100, 20, 20), collision: 'classic' });
  const cast = (x, options) => world.raycast({ x, y: 94 }, { x: 1e6, y: 94 }, options);
  expect(cast(-1e6)).toEqual({
    x: expect.closeTo(92),
    y: 94,
    normal: { x: expect.closeTo(-0.8), y: expect.closeTo(-0.6) },
    thing: disc,
  });
  for (const hit of [cast(99), cast(0, { ignore: disc }), cast(0, { collidesWith: ~2 })]) {
    expect(hit).toEqual({ x: expect.closeTo(190), y: 94, normal: { x: -1, y: 0 }, thing: crate });
  }
  expect(cast(200).thing).toBe(classic);
  expect(cast(0, { collidesWith: 0 })).toEqual({
    x: expect.closeTo(19000),
    y: 94,
    normal: { x: -1, y: 0 },
    thing: null,
  });
  expect([world.raycast({ x: 0, y: 0 }, { x: 18999, y: 0 }), world.raycast(disc, disc)]).toEqual([null, null]);
});

test('contacts are where a thing rests', () => {
  const world = new World({ terrain: floor() });
  const things = [world.addParticle({ x: 50, y: 290 }), world.addPolygon({ points: box(110, 290, 20, 10) })];
  run(world, 1);
  const places = things.map((thing) =>
    world
      .contacts(thing)
      .map(({ x, y, normal }) => [Math.round(x), y, normal.y])
      .sort(),
  );
  expect(places).toEqual([
    [[50, 300, -1]],
    [
      [100, 300, -1],
      [120, 300, -1],
    ],
  ]);
});
