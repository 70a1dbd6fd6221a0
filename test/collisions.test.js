import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { edgesOf, encloses, run, verticesOf } from './support/invariants.js';
import { seeded } from './support/random.js';
import { box, DEGREE, floor, hard, slope, smooth } from './support/terrains.js';

const GROUND = floor(500, 1000);
const STILL = { x: 0, y: 0 };
const crate = (world, x, y, options) => world.addPolygon({ points: box(x, y, 32, 32), ...options });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const play = (world, seconds, each = () => {}) => {
  for (let step = 0; step < seconds * 60; step++) {
    world.step();
    each(step);
  }
};

describe('a stack of ten crates', () => {
  test.each([
    [0, 0, true],
    [0, 0, false],
    [1, 0, false],
    [0.5, 4, false],
  ])('%d px apart and up to %d px aside, with sleep %s, moves less than 1 px in 30 s', (gap, aside, sleep) => {
    const world = new World({ terrain: GROUND, sleep });
    const crates = Array.from({ length: 10 }, (_, i) =>
      crate(world, 300 + aside * Math.sin(5 * i), 484 - gap - (32 + gap) * i),
    );
    const top = crates.at(-1);
    play(world, 1);
    const start = { x: top.x, y: top.y };
    let most = 0;
    play(world, 29, () => {
      most = Math.max(most, apart(top, start));
    });
    expect(most).toBeLessThan(1);
    expect(top.y).toBeCloseTo(500 - 9.5 * 32, 0);
  });
});

test('a crate bears one of a hundred times its mass that is dropped on it', () => {
  const world = new World({ terrain: GROUND });
  const [light, heavy] = [crate(world, 300, 484), crate(world, 302, 400, { mass: 100 })];
  run(world, 2, () => expect(heavy.y).toBeLessThan(454));
  expect([light.x, heavy.y]).toEqual([expect.closeTo(300, -0.5), expect.closeTo(452, 0)]);
});

test('a pile of discs settles without trembling, and hardly overlaps', () => {
  const world = new World({ terrain: hard(200, 400, (x, y) => x < 20 || x > 180 || y > 380), sleep: false });
  const discs = Array.from({ length: 300 }, (_, i) =>
    world.addParticle({ x: 30 + (i % 15) * 10 + (i % 2), y: 100 + Math.floor(i / 15) * 10, radius: 4 }),
  );
  play(world, 7);
  const before = discs.map(({ x, y }) => ({ x, y }));
  play(world, 1);
  expect(Math.max(...discs.map((disc, i) => apart(disc, before[i])))).toBeLessThan(0.1);
  expect(Math.min(...before.flatMap((a, i) => before.slice(i + 1).map((b) => apart(a, b))))).toBeGreaterThan(7.8);
});

test.each([
  [0, 1, 100],
  [0, 3, 50],
  [1, 1, 200],
  [0.5, 3, 75],
])(
  'with bounce %d, a disc at 200 px/s sends one of mass %d off at %d px/s, and momentum is kept',
  (bounce, mass, speed) => {
    const world = new World({ gravity: STILL });
    const first = world.addParticle({ x: 0, y: 0, vx: 200, radius: 5, bounce });
    const second = world.addParticle({ x: 51, y: 0, radius: 5, mass });
    play(world, 1);
    expect(second.vx).toBeCloseTo(speed, -0.5);
    expect(first.vx + mass * second.vx).toBeCloseTo(200, 6);
  },
);

test.each([
  ['the ground', 500],
  ['a crate', 468],
])('a ball with bounce 0.8 that drops 200 px on %s rises 128 px', (_, top) => {
  const world = new World({ terrain: GROUND });
  if (top < 500) world.addPolygon({ points: box(300, 484, 64, 32) });
  const ball = world.addParticle({ x: 300, y: top - 210, radius: 10, bounce: 0.8 });
  let rise = 0;
  run(world, 1.5, (step) => {
    if (step > 45) rise = Math.max(rise, top - 10 - ball.y);
  });
  expect(Math.abs(rise / 128 - 1)).toBeLessThan(0.05);
});

describe.each([600, 6000, 60_000])('at %d px/s', (vx) => {
  const shoot = (world, i, y) =>
    i % 2 ? world.addParticle({ x: 3.1 * i, y, vx }) : world.addPolygon({ points: box(3.1 * i, y, 5, 5), vx });

  test.each([
    ['pinned', { pinned: true }],
    ['loose', {}],
    ['heavy', { mass: 100 }],
  ])('nothing passes through a %s plank 2 px thick', (_, options) => {
    for (let i = 0; i < 20; i++) {
      const world = new World({ gravity: STILL });
      const plank = world.addPolygon({ points: box(200, 0, 2, 100), ...options });
      const bullet = shoot(world, i, 0);
      play(world, 0.4, () => {
        const behind = Math.cos(plank.angle) * (bullet.x - plank.x) + Math.sin(plank.angle) * (bullet.y - plank.y);
        if (Math.abs(plank.angle) < 0.3) expect(behind).toBeLessThan(0);
      });
      expect(bullet.vx).toBeLessThan(0.6 * vx);
    }
  });

  test('a bullet moves nothing behind a 1 px wall, nor anything that it misses by 1 px', () => {
    const world = new World({ terrain: hard(400, 100, (x) => x > 200 && x < 201), gravity: STILL });
    const bystanders = [crate(world, 218, 50), world.addParticle({ x: 100, y: 58, radius: 5 }), crate(world, 150, 31)];
    world.addParticle({ x: 10, y: 50, vx });
    run(world, 0.5);
    expect(bystanders.map((thing) => Math.hypot(thing.vx, thing.vy))).toEqual([0, 0, 0]);
  });

  test('a disc that is struck does not fly through a plank beyond it', () => {
    const world = new World({ gravity: STILL });
    world.addParticle({ x: 0, y: 0, vx, mass: 5 });
    const struck = world.addParticle({ x: 40, y: 0 });
    world.addPolygon({ points: box(90, 0, 2, 100), pinned: true });
    let farthest = 0;
    play(world, 0.5, () => {
      farthest = Math.max(farthest, struck.x);
    });
    expect([farthest > 86, farthest < 89]).toEqual([true, true]);
  });
});

test('a concave cup holds a ball and a crate', () => {
  const world = new World({ terrain: GROUND });
  const outline = [
    [0, 0],
    [6, 0],
    [6, 54],
    [94, 54],
    [94, 0],
    [100, 0],
    [100, 60],
    [0, 60],
  ];
  const cup = world.addPolygon({ points: outline.map(([x, y]) => ({ x: 250 + x, y: 439 + y })), mass: 5 });
  const things = [world.addParticle({ x: 270, y: 300, radius: 8 }), crate(world, 320, 300)];
  run(world, 2, () => expect(things.some((thing) => encloses(edgesOf(verticesOf(cup)), thing))).toBe(false));
  expect(things.map(({ y }) => y)).toEqual([expect.closeTo(486, 0), expect.closeTo(478, 0)]);
});

test('a crate slides over the joints of a row of crates', () => {
  const world = new World({ terrain: GROUND });
  for (let i = 0; i < 12; i++) crate(world, 100 + 32 * i, 484, { pinned: true });
  const slider = crate(world, 100, 452, { friction: 0, vx: 150 });
  play(world, 2);
  expect([slider.x, slider.angle]).toEqual([expect.closeTo(400, -0.5), expect.closeTo(0, 2)]);
});

test('two crates, one on the other, rest on a 20° slope', () => {
  const world = new World({ terrain: smooth(400, 400, slope(20, 200, 300)), sleep: false });
  const tilted = (height) =>
    box(0, -height, 60, 16).map(({ x, y }) => ({
      x: 200 + x * Math.cos(20 * DEGREE) - y * Math.sin(20 * DEGREE),
      y: 300 + x * Math.sin(20 * DEGREE) + y * Math.cos(20 * DEGREE),
    }));
  const [, top] = [8.3, 24.4].map((height) => world.addPolygon({ points: tilted(height) }));
  play(world, 1);
  const start = { x: top.x, y: top.y };
  play(world, 10);
  expect(apart(top, start)).toBeLessThan(0.1);
});

test('things that are added in one place part, and gain no speed', () => {
  const world = new World({ gravity: STILL });
  const discs = Array.from({ length: 6 }, () => world.addParticle({ x: 0, y: 0, radius: 10 }));
  const things = [...discs, crate(world, 1, 1)];
  play(world, 3, () => expect(things.every(({ vx, vy }) => vx === 0 && vy === 0)).toBe(true));
  expect(Math.min(...discs.flatMap((a, i) => discs.slice(i + 1).map((b) => apart(a, b))))).toBeGreaterThan(19.5);
});

test.each([
  [{}, {}, true],
  [{ collidesWith: 0 }, {}, false],
  [{ category: 2 }, { collidesWith: 1 }, false],
  [{ category: 2 }, { collidesWith: 3 }, true],
  [{ group: -1 }, { group: -1 }, false],
  [{ group: -1 }, { group: -2 }, true],
  [{ group: 1, collidesWith: 0 }, { group: 1 }, true],
  [{ role: 'player', stompBounce: 0 }, { role: 'enemy' }, false],
  [{ role: 'enemy' }, { role: 'enemy' }, true],
])('%j rests on %j: %s', (upper, lower, rests) => {
  for (const add of [crate, (world, x, y, options) => world.addCharacter({ x, y, ...options })]) {
    const world = new World({ terrain: GROUND });
    crate(world, 300, 484, lower);
    const thing = add(world, 300, 400, upper);
    play(world, 1);
    expect(thing.y).toBeCloseTo(rests ? 452 : 484, 0);
  }
});

test('a stack rides a lift', () => {
  const world = new World({ terrain: GROUND });
  const lift = world.addPlatform({ shape: { type: 'box', x: 300, y: 400, width: 200, height: 10 } });
  const crates = [0, 1, 2].map((i) => crate(world, 300, 379 - 32 * i));
  play(world, 2);
  lift.vy = -100;
  play(world, 2, () => {
    lift.vx += 1;
  });
  expect(crates.map(({ x, y }) => [Math.abs(x - lift.x) < 2, Math.round(lift.y - y)])).toEqual([
    [true, 21],
    [true, 53],
    [true, 85],
  ]);
});

test('one huge body and some very far ones leave every small one meeting its neighbour', () => {
  const world = new World({ gravity: STILL });
  const random = seeded(5);
  world.addPolygon({ points: box(0, 60_000, 100_000, 100_000), pinned: true });
  const targets = Array.from({ length: 200 }, (_, i) => {
    const [x, y] = [(random() - 0.5) * (i % 10 ? 2000 : 1e8), -40 * i];
    const radius = 1 + 15 * random() ** 4;
    world.addParticle({ x: x - radius - 10, y, vx: 100 });
    return world.addParticle({ x, y, radius });
  });
  play(world, 0.3);
  expect(targets.filter(({ vx }) => Math.abs(vx - 50) > 1)).toEqual([]);
});

describe('a character', () => {
  test.each([
    [1, true],
    [3, true],
    [10, false],
  ])('of mass 1 walks into a crate of mass %d, and moves it: %s', (mass, moves) => {
    const world = new World({ terrain: GROUND });
    const pushed = crate(world, 200, 484, { mass });
    const hero = world.addCharacter({ x: 150, y: 484 });
    hero.input.move = 1;
    run(world, 2, (step) => expect([pushed.x - hero.x > 23.5, hero.grounded || step === 0]).toEqual([true, true]));
    expect([pushed.x > 400, pushed.x < 202, hero.wall]).toEqual([moves, !moves, 1]);
  });

  test('rides a sliding crate, and jumps its full height from it', () => {
    const world = new World({ terrain: GROUND });
    const sledge = world.addPolygon({ points: box(200, 484, 64, 32), friction: 0, mass: 9 });
    const hero = world.addCharacter({ x: 200, y: 400 });
    play(world, 2);
    sledge.vx = 100;
    run(world, 2, () => expect(hero.grounded).toBe(true));
    expect([hero.vx, Math.abs(hero.x - sledge.x) < 4]).toEqual([expect.closeTo(90, 0), true]);
    hero.input.jump = true;
    let top = Infinity;
    play(world, 0.6, () => {
      top = Math.min(top, hero.y);
    });
    expect(452 - top).toBeCloseTo(80, -0.5);
  });

  test('tips a seesaw by its weight', () => {
    const world = new World({ terrain: GROUND });
    const plank = world.addPolygon({ points: box(300, 470, 200, 6) });
    world.addHinge(plank, null, { x: 300, y: 470 });
    const hero = world.addCharacter({ x: 370, y: 440 });
    run(world, 2);
    expect([plank.angle, hero.grounded]).toEqual([expect.closeTo(Math.asin(27 / 100), 1), true]);
  });

  test('lifts a crate that has gone to sleep on its head by jumping', () => {
    const world = new World({ terrain: GROUND });
    const [hero, load] = [world.addCharacter({ x: 200, y: 484 }), crate(world, 200, 400)];
    run(world, 2);
    expect([load.sleeping, load.y]).toEqual([true, expect.closeTo(452, 0)]);
    hero.input.jump = true;
    run(world, 0.2);
    // Sharing its speed halves it, which quarters the height.
    expect([452 - load.y, 484 - hero.y]).toEqual([expect.closeTo(20, -0.7), expect.closeTo(20, -0.7)]);
  });

  test('is knocked along by a heavy ball, and never into the wall behind it', () => {
    const world = new World({ terrain: hard(400, 540, (x, y) => y > 500 || x > 300) });
    const hero = world.addCharacter({ x: 250, y: 484 });
    const ball = world.addParticle({ x: 100, y: 485, radius: 14, mass: 50, vx: 900, friction: 0 });
    run(world, 1, () => expect(ball.x).toBeLessThan(hero.x - 18));
    expect(hero.x).toBeGreaterThan(280);
  });

  test('is blocked by another, and stands on its head', () => {
    const world = new World({ terrain: GROUND });
    const [walker, other, rider] = [
      [100, 484],
      [200, 484],
      [200, 300],
    ].map(([x, y]) => world.addCharacter({ x, y }));
    other.mass = 50;
    walker.input.move = 1;
    run(world, 2);
    expect([other.x - walker.x, rider.y, rider.grounded]).toEqual([
      expect.closeTo(16, 0),
      expect.closeTo(452, 0),
      true,
    ]);
  });
});

test('the triangle rolls along a crate, and jumps from it', () => {
  const world = new World({ terrain: GROUND });
  world.addPolygon({ points: box(300, 484, 240, 32), mass: 20 });
  const hero = world.addTriangle({ x: 220, y: 400 });
  play(world, 1);
  hero.input.move = 1;
  run(world, 0.5, () => expect(hero.grounded).toBe(true));
  hero.input.jump = true;
  run(world, 0.4);
  expect([hero.x > 380, hero.y < 370]).toEqual([true, true]);
});

describe('touch', () => {
  test('fires once for two things, naming the faster, and again after they have parted', () => {
    const world = new World({ terrain: GROUND });
    const [lower, upper] = [crate(world, 300, 484), crate(world, 300, 352)];
    const events = [];
    world.on('touch', (event) => event.other && events.push(event));
    play(world, 3);
    expect(events).toEqual([
      {
        thing: upper,
        other: lower,
        x: expect.any(Number),
        y: expect.closeTo(468, 0),
        normal: { x: expect.closeTo(0), y: expect.closeTo(-1) },
        speed: expect.closeTo(Math.sqrt(2 * 1000 * 100), -1.6),
        impulse: expect.closeTo(Math.sqrt(2 * 1000 * 100), -1.6),
        material: null,
      },
    ]);
    upper.vy = -200;
    play(world, 2);
    expect(events).toHaveLength(2);
  });

  test.each(['addRope', 'addCharacter', 'addBlob'])('fires once for what %s makes, on a crate', (add) => {
    const world = new World({ terrain: GROUND });
    const table = world.addPolygon({ points: box(300, 484, 200, 32), pinned: true });
    const ends = { from: { x: 260, y: 465 }, to: { x: 340, y: 465 }, pin: 'none' };
    const thing = world[add]({ x: 300, y: 443, ...ends });
    const events = [];
    world.on('touch', (event) => events.push([event.thing, event.other]));
    play(world, 3);
    expect(events).toEqual([[thing, table]]);
  });
});

describe('sleep', () => {
  function asleep() {
    const world = new World({ terrain: floor(500, 600) });
    const crates = [0, 1, 2].map((i) => crate(world, 300, 484 - 32 * i));
    const far = crate(world, 100, 484);
    play(world, 2);
    expect([...crates, far].map(({ sleeping }) => sleeping)).toEqual([true, true, true, true]);
    return { world, crates, far };
  }

  test.each([
    ['a write', ({ crates }) => Object.assign(crates[0], { vx: 300 })],
    ['an impulse', ({ crates }) => crates[1].applyImpulse({ x: 300, y: 0 })],
    ['a touch', ({ world }) => world.addParticle({ x: 250, y: 420, vx: 2000 })],
    ['a removal', ({ world, crates }) => world.remove(crates[0])],
    ['a teleport', ({ crates }) => crates[0].teleport(500, 100)],
    ['a filter', ({ crates }) => Object.assign(crates[0], { collidesWith: 0 })],
    ['a link', ({ world, crates }) => world.addLink(crates[2], { x: 300, y: 0 }, { length: 100 })],
    ['a blast', ({ world }) => world.blast({ x: 270, y: 420, radius: 60 })],
    ['a platform', ({ world }) => world.addPlatform({ shape: { type: 'circle', x: 270, y: 420, radius: 8 }, vx: 200 })],
    ['a character', ({ world }) => Object.assign(world.addCharacter({ x: 274, y: 484, mass: 5 }).input, { move: 1 })],
  ])('%s wakes a stack, and nothing far from it', (_, disturb) => {
    const scene = asleep();
    const top = scene.crates[2];
    const start = { x: top.x, y: top.y };
    disturb(scene);
    play(scene.world, 0.3);
    expect([apart(top, start) > 1, scene.far.sleeping]).toEqual([true, true]);
  });

  test('a change of gravity wakes everything, and with sleep off nothing sleeps', () => {
    const { world, far } = asleep();
    world.gravity.y = -1000;
    world.step();
    expect(far.vy).toBeCloseTo(-1000 / 60);
    Object.assign(world, { gravity: { x: 0, y: 1000 }, sleep: false });
    play(world, 3);
    expect(world.things.some(({ sleeping }) => sleeping)).toBe(false);
  });

  test.each([
    ['a pinned crate', (world) => crate(world, 300, 300, { pinned: true })],
    ['a platform', (world) => world.addPlatform({ shape: { type: 'box', x: 300, y: 300, width: 32, height: 32 } })],
  ])('what sleeps on %s falls when that is removed or teleported', (_, add) => {
    for (const take of [(world, base) => world.remove(base), (_world, base) => base.teleport(0, 0)]) {
      const world = new World();
      const [base, load] = [add(world), crate(world, 300, 260)];
      play(world, 2);
      expect(load.sleeping).toBe(true);
      take(world, base);
      world.step();
      expect(load.vy).toBeCloseTo(1000 / 60);
    }
  });

  test('a slow drift is not taken for rest', () => {
    const world = new World({ gravity: STILL });
    const mote = world.addParticle({ x: 0, y: 0, vx: 0.1 });
    play(world, 10);
    expect(mote.x).toBeCloseTo(1);
  });
});

test.each([{ collidesWith: 0 }, { category: 0 }, { radius: 1 }])(
  'a pinned trapdoor that is given %j drops what sleeps on it',
  (change) => {
    const world = new World();
    const [door, load] = [world.addParticle({ x: 0, y: 1016, radius: 1000, pinned: true }), crate(world, 0, 0)];
    play(world, 1);
    expect(load.sleeping).toBe(true);
    Object.assign(door, change);
    world.step();
    expect(load.vy).toBeCloseTo(1000 / 60);
  },
);

test('a crate that hits a slanting plank by a corner at 100,000 px/s does not spin through it', () => {
  const random = seeded(5);
  const turned = (points, angle, dx) =>
    points.map(({ x, y }) => ({
      x: dx + x * Math.cos(angle) - y * Math.sin(angle),
      y: x * Math.sin(angle) + y * Math.cos(angle),
    }));
  for (let i = 0; i < 40; i++) {
    const world = new World({ gravity: STILL });
    const slant = 0.8 * (random() - 0.5);
    world.addPolygon({ points: turned(box(0, 0, 2, 20_000), slant, 0), pinned: true });
    const thing = world.addPolygon({ points: turned(box(0, 0, 12, 6), random(), -150 + 20 * random()), vx: 100_000 });
    play(world, 0.06, () => expect(thing.x * Math.cos(slant) + thing.y * Math.sin(slant)).toBeLessThan(0));
  }
});
