import { describe, expect, test } from 'vitest';
import { convexPieces } from '../src/geometry/convex.ts';
import { Terrain, World } from '../src/index.ts';
import { arc, pictureOf } from './support/drawn.js';
import { placed, run } from './support/invariants.js';
import { seeded } from './support/random.js';
import { PEN, scribble } from './support/terrains.js';

const box = (x, y, width, height) => ({ type: 'box', x, y, width, height });
const circle = (x, y, radius) => ({ type: 'circle', x, y, radius });
const ring = (x, y, radius, width = 6) => ({ type: 'stroke', points: arc(x, y, radius, 1.15), width });
const areaOf = (loop) => loop.reduce((sum, a, i) => sum + (loop.at(i - 1).x * a.y - a.x * loop.at(i - 1).y) / 2, 0);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const weightless = () => new World({ gravity: { x: 0, y: 0 } });

/** Ground that is at y = 200 where x = 0, and falls by `slope`. */
function hill(slope, width = 2000) {
  const terrain = new Terrain({ width, height: 260 + Math.ceil(width * slope) });
  const edge = [0, width].map((x) => ({ x, y: 200 + x * slope }));
  const foot = [width, 0].map((x) => ({ x, y: 230 + x * slope }));
  terrain.paint({ type: 'polygon', points: [...edge, ...foot] });
  return new World({ terrain });
}

/** A pen's wandering line. */
function doodle(random, { x, y }, count, pace) {
  let [heading, bend] = [7 * random(), 0];
  const points = Array.from({ length: count }, () => {
    bend = 0.8 * bend + random() - 0.4;
    heading += 0.5 * bend;
    x += pace * Math.cos(heading);
    y += pace * Math.sin(heading);
    return { x, y };
  });
  return { type: 'stroke', points, width: 1 + 7 * random() };
}

/** For a mass of 1, from the spin that a known twist gives. */
function inertiaOf(body) {
  body.applyImpulse({ x: 0, y: 1 }, { x: body.x + 1, y: body.y });
  return 1 / body.spin;
}

describe('mass', () => {
  test('shapes that are apart share a centre of mass, and their inertia follows the parallel axis theorem', () => {
    const body = weightless().addBody({ shapes: [box(0, 50, 20, 20), box(100, 50, 20, 60)] });
    expect([body.x, body.y]).toEqual([75, 50]);
    expect(inertiaOf(body)).toBeCloseTo((800 / 12 + 75 * 75) / 4 + (3 * (4000 / 12 + 25 * 25)) / 4, 6);
  });

  test('a ring has the inertia of a ring', () => {
    const body = weightless().addBody({ shapes: [ring(300, -40, 50, 10)] });
    expect(apart(body, { x: 300, y: -40 })).toBeLessThan(0.5);
    expect(inertiaOf(body) / ((45 * 45 + 55 * 55) / 2)).toBeCloseTo(1, 1);
    expect(body.outlines.map(({ hole }) => hole).sort()).toEqual([false, true]);
  });

  test('density and buoyancy leave out the hole', () => {
    const world = new World();
    world.addZone({ shape: box(0, 300, 800, 400), fluid: {} });
    const hoop = world.addBody({ shapes: [ring(0, 80, 50, 10)], density: 0.5 });
    expect(hoop.mass / ((0.5 * Math.PI * (55 * 55 - 45 * 45)) / (32 * 32))).toBeCloseTo(1, 1);
    run(world, 6);
    expect(Math.abs(hoop.y - 100)).toBeLessThan(1);
  });

  test('where shapes overlap counts once', () => {
    const body = weightless().addBody({ shapes: [box(50, 0, 100, 20), box(10, 0, 20, 20), box(10, 0, 20, 20)] });
    expect(body.x).toBeCloseTo(50, 1);
  });

  test('a hole in a picture moves its centre of mass, and the picture is placed from that', () => {
    const picture = pictureOf(100, 200, 60, 40, (x, y) => x < 30 || x > 50 || y < 10 || y > 30);
    const body = weightless().addBody({ picture });
    expect(body.x).toBeCloseTo(100 + (2400 * 30 - 400 * 40) / 2000, 6);
    expect([body.x + body.picture.left, body.y + body.picture.top]).toEqual([100, 200]);
    expect(body.picture.data).toEqual(picture.data);
  });
});

describe.each([0.02, 0.2])('on a slope of %d', (slope) => {
  const ball = pictureOf(70, 140, 60, 60, (x, y) => Math.hypot(x - 30, y - 30) < 30);
  test.each([
    ['a circle', { shapes: [circle(100, 170, 30)] }, 1 / 2],
    ['a circle with a box in it', { shapes: [circle(100, 170, 30), box(100, 170, 20, 20)] }, 1 / 2],
    ['a ring', { shapes: [ring(100, 170, 27)] }, (30 * 30 + 24 * 24) / (2 * 30 * 30)],
    ['a picture of a ball', { picture: ball }, 1 / 2],
  ])('%s rolls as fast as its inertia allows, alone and with a link', (_, options, inertia) => {
    for (const isLinked of [false, true]) {
      const world = hill(slope);
      const body = world.addBody(options);
      if (isLinked) world.addLink(body, { x: 100, y: 0 }, { slack: true, length: 5000 });
      run(world, 0.5);
      const before = Math.hypot(body.vx, body.vy);
      run(world, 2);
      const gain = (2 * 1000 * Math.sin(Math.atan(slope))) / (1 + inertia);
      expect((Math.hypot(body.vx, body.vy) - before) / gain).toBeCloseTo(1, 1);
    }
  });
});

describe('holes and gaps', () => {
  test('a ball stays in a scribbled ring that overshoots itself, as it rolls downhill', () => {
    const world = hill(0.2);
    const random = seeded(4);
    const points = arc(100, 160, 45, 1.2).map(({ x, y }, i) => ({ x: x + i / 16 + random(), y: y + random() }));
    const hoop = world.addBody({ shapes: [{ type: 'stroke', points, width: 5 }] });
    const ball = world.addParticle({ x: 100, y: 160, radius: 6, mass: 0.2, bounce: 0.5 });
    run(world, 4, () => expect(apart(ball, hoop)).toBeLessThan(45));
    expect(hoop.x).toBeGreaterThan(500);
    expect(hoop.angle / ((hoop.x - 100) / 48)).toBeCloseTo(1, 0);
  });

  test('a ring hangs on a peg of the terrain that is in its hole', () => {
    const terrain = new Terrain({ width: 300, height: 300 });
    terrain.paint(circle(150, 100, 5));
    const world = new World({ terrain });
    const hoop = world.addBody({ shapes: [ring(150, 100, 40)] });
    run(world, 3);
    expect(apart(hoop, { x: 150, y: 100 })).toBeCloseTo(40 - 3 - 5, 0);
  });

  test('a ball falls between the parts of a pinned body, and another rests on one', () => {
    const world = new World();
    world.addBody({ shapes: [box(0, 100, 40, 10), box(100, 100, 40, 10)], pinned: true });
    const [between, above] = [50, 100].map((x) => world.addParticle({ x, y: 0, radius: 5 }));
    run(world, 1);
    expect([between.y > 400, Math.round(above.y)]).toEqual([true, 90]);
  });

  test.each([
    ['crate', (world) => world.addPolygon({ shape: box(0, 0, 20, 20) }), 10],
    ['character', (world) => world.addCharacter({ x: 0, y: 0, width: 16, height: 24 }), 12],
    ['triangle', (world) => world.addTriangle({ x: 0, y: 0, size: 24 }), 7],
    ['rope', (world) => world.addRope({ from: { x: -20, y: 0 }, to: { x: 20, y: 0 }, pin: 'none' }), 2],
    ['drawn body', (world) => world.addBody({ shapes: [box(-15, 0, 10, 10), box(15, 0, 10, 10)] }), 5],
  ])('a %s stands on the floor of a hole', (_, add, height) => {
    const world = hill(0);
    world.addBody({
      picture: pictureOf(40, 80, 120, 119, (x, y) => Math.abs(x - 60) > 50 || y < 10 || y > 109),
      mass: 9,
    });
    const thing = add(world);
    thing.teleport(100, 130);
    run(world, 1.5);
    expect(Math.abs(thing.y - (190 - height))).toBeLessThan(0.8);
  });

  test('rays, overlap, sensors and a blast know the hole from the ring', () => {
    const world = weightless();
    const hoop = world.addBody({ shapes: [ring(0, 0, 50)] });
    const hit = world.raycast({ x: 0, y: 0 }, { x: -100, y: 0 });
    expect([hit.thing, Math.round(hit.x), Math.round(hit.normal.x)]).toEqual([hoop, -47, 1]);
    expect([40, 48].map((radius) => world.overlap(circle(0, 0, radius)))).toEqual([[], [hoop]]);
    const entered = [];
    world.on('enter', ({ sensor }) => entered.push(sensor));
    const [, onRim] = [0, 50].map((x) => world.addSensor({ shape: circle(x, 0, 5) }));
    world.step();
    expect(entered).toEqual([onRim]);
    expect([40, 60].map((radius) => world.blast({ x: 0, y: 0, radius }).length)).toEqual([0, 1]);
  });

  test('a drag holds the part that it took, and the referee judges a stomp on one', () => {
    const world = weightless();
    const body = world.addBody({ shapes: [box(0, 0, 20, 20), box(100, 0, 20, 20)], role: 'enemy' });
    const hand = world.drag(body, { x: 100, y: 0 });
    hand.moveTo(160, 0);
    run(world, 1);
    expect(body.x).toBeCloseTo(110, 0);
    const stompers = [];
    world.on('stomp', ({ player }) => stompers.push(player));
    const [, onPart] = [110, 60].map((x) => world.addParticle({ x, y: -60, vy: 300, role: 'player' }));
    run(world, 0.5);
    expect(stompers).toEqual([onPart]);
  });
});

test.each([1, 2, 3, 4, 5, 6])('doodles that are flung about in a pen never go through a wall: seed %i', (seed) => {
  const random = seeded(seed);
  const world = new World({ terrain: scribble(random) });
  const place = () => ({ x: PEN.centre + 100 * (random() - 0.5), y: PEN.centre + 100 * (random() - 0.5) });
  world.on('crush', ({ thing }) => world.remove(thing));
  for (let i = 0; i < 4; i++) {
    placed(() => world.addBody({ shapes: [doodle(random, place(), 14, 4)], bounce: 0.4 }));
    world.step();
  }
  placed(() => world.addBody({ shapes: [ring(...Object.values(place()), 12, 3)], bounce: 0.4 }));
  expect(world.things.length).toBeGreaterThan(1);
  run(world, 1.5, (step) => {
    for (const body of step % 15 ? [] : world.things)
      Object.assign(body, { vx: 6000 * (random() - 0.5), vy: 6000 * (random() - 0.5), spin: 60 * (random() - 0.5) });
  });
  for (const body of world.things) expect(apart(body, { x: PEN.centre, y: PEN.centre })).toBeLessThan(PEN.radius);
});

test('the convex pieces of any doodles are convex, and add up to their area', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = seeded(seed);
    const shapes = [doodle(random, { x: 0, y: 0 }, 60, 7), circle(9, 9, 20 * random() + 1), circle(900, 0, 30)];
    const grid = pictureOf(0, 0, 24, 24, () => random() < 0.7);
    const loops = weightless()
      .addBody(seed % 2 ? { shapes } : { picture: grid })
      .outlines.map(({ points }) => points);
    const points = loops.flat();
    const next = loops.flatMap((loop) => loop.map((_, i) => points.indexOf(loop[(i + 1) % loop.length])));
    const pieces = convexPieces(points, next).map((piece) => piece.map((i) => points[i]));
    const total = (list) => list.reduce((sum, loop) => sum + areaOf(loop), 0);
    expect(total(pieces)).toBeCloseTo(total(loops), 5);
    const bends = pieces.flatMap((piece) => piece.map((point, i) => areaOf([piece.at(i - 2), piece.at(i - 1), point])));
    expect(Math.min(...bends)).toBeGreaterThan(-1e-9);
  }
});

test('a snapshot rebuilds drawn bodies in another World, with their holes and pictures', () => {
  const [world, other] = [hill(0.1), hill(0.1)];
  const picture = pictureOf(300, 100, 40, 40, (x, y) => Math.hypot(x - 20, y - 20) > 10);
  const bodies = [
    { shapes: [ring(100, 150, 40), box(200, 150, 9, 9)] },
    { picture },
    { shapes: [circle(99, 150, 9)] },
  ].map((options) => world.addBody(options));
  run(world, 0.5);
  other.restore(world.snapshot());
  for (const each of [world, other]) run(each, 1);
  expect(other.hash()).toBe(world.hash());
  expect(other.things.map(({ outlines, picture }) => [outlines, picture])).toEqual(
    bodies.map(({ outlines, picture }) => [outlines, picture]),
  );
});

describe('a shape in place of points', () => {
  test('a box has its four corners, a circle is a wheel, and a stroke keeps its hole', () => {
    const world = weightless();
    expect(world.addPolygon({ shape: box(10, 20, 4, 6), collision: 'classic' }).particles[0]).toMatchObject({
      x: 8,
      y: 17,
    });
    const ball = world.addPolygon({ shape: circle(50, 0, 9), pinned: true });
    expect(ball).toMatchObject({ kind: 'wheel', radius: 9, friction: 0.6, pinned: true });
    expect(world.addPolygon({ shape: ring(200, 0, 30) }).outlines).toHaveLength(2);
  });

  test('a rope follows a stroke', () => {
    const points = [0, 1, 2].map((i) => ({ x: 50 * i, y: 50 * (i % 2) }));
    const rope = weightless().addRope({ shape: { type: 'stroke', points, width: 6 }, segments: 2 });
    expect(rope.particles.map(({ x, y, radius }) => [Math.round(x), Math.round(y), radius])).toEqual([
      [0, 0, 3],
      [50, 50, 3],
      [100, 0, 3],
    ]);
  });

  test('points win over a shape', () => {
    expect(weightless().addPolygon({ points: arc(0, 0, 9, 0.75, 4), shape: 'square' }).particles).toHaveLength(4);
  });
});

test.each([
  [{}, /shapes must be an array/],
  [{ shapes: [box(0, 0, 9, 9)], picture: pictureOf(0, 0, 4, 4, () => true) }, /shapes must be left out/],
  [{ shapes: [ring(0, 0, 30)], collision: 'classic' }, /collision must be 'swept'/],
  [{ shapes: [ring(0, 0, 30)], mass: 0 }, /mass must be/],
  [{ shapes: [circle(0, 0, 30)], pinned: 1 }, /pinned must be/],
  [{ shapes: [box(0, 0, 0.01, 0.01)] }, /covers less than 0.01 px²/],
  [{ shapes: [ring(100, 215, 60)] }, /lies across a wall/],
  [{ picture: pictureOf(0, 0, 400, 400, (x, y) => x % 10 < 5 && y % 10 < 5) }, /6400 corners, and the limit is 4096/],
])('bad options %# are refused, and change nothing', (options, message) => {
  const world = hill(0, 300);
  const before = world.hash();
  expect(() => world.addBody(options)).toThrow(message);
  expect(world.hash()).toBe(before);
});

test('a clone of a terrain looks and collides the same, is edited by itself, and takes the same snapshots', () => {
  const terrain = Terrain.fromPixels(pictureOf(0, 0, 200, 100, (x, y) => y > 50 + x / 9));
  terrain.defineMaterial('tar', { friction: 3 });
  terrain.paint(circle(50, 50, 20), 'tar');
  const clone = terrain.clone();
  const [pixels, segments] = [terrain.toPixels(), terrain.segments()];
  expect([clone.toPixels(), clone.segments()]).toEqual([pixels, segments]);
  clone.carve(circle(50, 50, 30));
  clone.paint(circle(150, 60, 30), 'ice');
  clone.defineMaterial('tar', { friction: 0 });
  expect([terrain.toPixels(), terrain.segments()]).toEqual([pixels, segments]);
  const [first, second] = [terrain, clone].map((each) => new World({ terrain: each }));
  second.restore(first.snapshot());
  expect([second.hash(), clone.toPixels()]).toEqual([first.hash(), pixels]);
});
