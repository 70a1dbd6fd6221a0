import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { placed, run } from './support/invariants.js';
import { seeded } from './support/random.js';
import { box, floor, hard, PEN, scribble } from './support/terrains.js';

const slab = (x, y, width = 200, height = 20) => ({ type: 'box', x, y, width, height });

/** Each with its underside at `y`. */
const RIDERS = {
  character: (world, x, y) => world.addCharacter({ x, y: y - 16 }),
  triangle: (world, x, y) => world.addTriangle({ x, y: y - 9.3 }),
  crate: (world, x, y) => world.addPolygon({ points: box(x, y - 10, 20, 20) }),
  disc: (world, x, y) => world.addParticle({ x, y: y - 6, radius: 6 }),
  'classic triangle': (world, x, y) => world.addTriangle({ x, y: y - 9.3, collision: 'classic' }),
};

const SHAPES = {
  box: slab(0, 10),
  circle: { type: 'circle', x: 0, y: 150, radius: 150 },
  polygon: {
    type: 'polygon',
    points: [
      { x: -100, y: -20 },
      { x: 100, y: 20 },
      { x: 0, y: 60 },
    ],
  },
  stroke: {
    type: 'stroke',
    points: [
      { x: -100, y: -20 },
      { x: -30, y: 3 },
      { x: 30, y: 3 },
      { x: 100, y: -20 },
    ],
    width: 6,
  },
};

function count(world, type) {
  const events = [];
  world.on(type, (event) => events.push(event));
  return events;
}

describe.each(Object.keys(SHAPES))('a %s platform', (shape) => {
  test.each([
    [0, -300],
    [0, 300],
    [300, 0],
    [-200, 220],
  ])('at (%d, %d) px/s and back keeps a hero grounded and in place', (vx, vy) => {
    for (const rider of ['character', 'triangle']) {
      const world = new World();
      const platform = world.addPlatform({ shape: SHAPES[shape] });
      const hero = RIDERS[rider](world, 0, -5);
      run(world, 1);
      const [dx, dy] = [hero.x - platform.x, hero.y - platform.y];
      for (const way of [1, -1, 0]) {
        run(world, 1, () => {
          expect([hero.grounded, Math.hypot(hero.x - platform.x - dx, hero.y - platform.y - dy) < 0.5], rider).toEqual([
            true,
            true,
          ]);
          platform.moveTo(platform.x + (way * vx) / 60, platform.y + (way * vy) / 60);
        });
        expect([hero.vx, hero.vy]).toEqual([expect.closeTo(way * vx, 1), expect.closeTo(way * vy, 1)]);
      }
    }
  });
});

describe.each(Object.keys(RIDERS))('a %s', (rider) => {
  const add = RIDERS[rider];

  test.each([
    [60, 0],
    [0, -120],
    [40, 100],
  ])('is carried at (%d, %d) px/s', (vx, vy) => {
    const world = new World();
    const platform = world.addPlatform({ shape: SHAPES.box, vx, vy });
    const thing = add(world, 0, -5);
    run(world, 1.5);
    const [dx, dy] = [thing.x - platform.x, thing.y - platform.y];
    run(world, 2);
    expect([platform.x, platform.y]).toEqual([expect.closeTo(3.5 * vx), expect.closeTo(10 + 3.5 * vy)]);
    expect(Math.hypot(thing.x - platform.x - dx, thing.y - platform.y - dy)).toBeLessThan(0.5);
    expect([thing.vx, thing.vy]).toEqual([expect.closeTo(vx, -1), expect.closeTo(vy, -1)]);
  });

  // Classic collision passes through walls at speed.
  test.each(rider.startsWith('classic') ? [100] : [100, 6000])('is pushed along by a thin wall at %d px/s', (vx) => {
    const world = new World({ terrain: floor(300, 1500) });
    const platform = world.addPlatform({ shape: slab(100, 200, 2, 199), vx });
    const thing = add(world, 150, 299);
    const crushes = count(world, 'crush');
    run(world, 300 / vx, () => expect(thing.x).toBeGreaterThan(platform.x));
    expect(crushes).toEqual([]);
  });

  test.each([
    ['down', 0, 80],
    ['sideways', 150, 0],
  ])('squeezed %s against terrain is crushed once, and never in it', (_, vx, vy) => {
    const terrain = hard(400, 340, (x, y) => y > 300 || x > 300);
    const world = new World({ terrain });
    world.addPlatform({ shape: vx ? slab(100, 200, 40, 240) : slab(200, 200, 300, 40), vx, vy });
    const thing = add(world, 200, 299);
    const crushes = count(world, 'crush');
    run(world, 3, () => expect(terrain.hitTest(thing.x, thing.y)).toBe(false));
    expect(crushes).toEqual([{ thing }]);
  });

  test('lying beside a platform that goes past is left alone', () => {
    const world = new World({ terrain: floor() });
    const thing = add(world, 200, 299);
    run(world, 1);
    const { x, y } = thing;
    world.addPlatform({ shape: slab(268, 400, 100, 100), vy: -200 });
    run(world, 1.5, () => expect(Math.hypot(thing.x - x, thing.y - y)).toBeLessThan(0.1));
  });
});

test.each([50, 300, 3000])('a one-way platform that rises at %d px/s catches a falling character', (speed) => {
  for (let gap = 60; gap < 70; gap += 1.3) {
    const world = new World();
    const platform = world.addPlatform({ shape: slab(0, gap, 100, 4), oneWay: true, vy: -speed });
    const hero = world.addCharacter({ x: 0, y: 0, vy: 500 });
    run(world, 0.5);
    expect([hero.grounded, platform.y - hero.y]).toEqual([true, expect.closeTo(18, 0)]);
  }
});

test('a character that jumps straight up from a moving platform lands where it stood', () => {
  const world = new World();
  const platform = world.addPlatform({ shape: SHAPES.box, vx: 200 });
  const hero = RIDERS.character(world, 0, 0);
  run(world, 0.5);
  const offset = hero.x - platform.x;
  hero.input.jump = true;
  run(world, 1.5);
  expect([hero.grounded, Math.abs(hero.x - platform.x - offset) < 4]).toEqual([true, true]);
});

describe.each(['character', 'triangle', 'crate'])('a %s astride two platforms that move as one', (rider) => {
  test.each([
    [200, 0],
    [-200, 0],
    [0, 200],
    [60, -200],
  ])('at (%d, %d) px/s stays in place', (vx, vy) => {
    const world = new World();
    const twins = [-100, 100].map((x) => world.addPlatform({ shape: slab(x, 10), vx, vy }));
    const thing = Object.assign(RIDERS[rider](world, 0, -0.2), { vx, vy });
    run(world, 0.5);
    const [dx, dy] = [thing.x - twins[0].x, thing.y - twins[0].y];
    run(world, 2, () => expect(Math.hypot(thing.x - twins[0].x - dx, thing.y - twins[0].y - dy)).toBeLessThan(0.5));
  });
});

test.each([30, 100])(
  'a wall at %d px/s pushes a character up a kerb, and another follows it without stuttering',
  (vx) => {
    const pushing = new World({ terrain: hard(900, 340, (x, y) => y > (x > 200 ? 296 : 300)) });
    const following = new World({ terrain: floor() });
    for (const world of [pushing, following]) world.addPlatform({ shape: slab(150, 270, 20, 40), vx });
    const pushed = RIDERS.character(pushing, 180, 300);
    const crushes = count(pushing, 'crush');
    run(pushing, 2);
    expect([crushes, pushed.x, pushed.y]).toEqual([[], expect.closeTo(168 + 2 * vx, 0), expect.closeTo(280, 0)]);

    const follower = RIDERS.character(following, 120, 300);
    follower.input.move = 1;
    run(following, 0.4);
    run(following, 1.5, () => expect([follower.vx, follower.wall]).toEqual([expect.closeTo(vx), 1]));
  },
);

test('a rider is scraped off by a wall without being crushed, and falls when its platform is removed', () => {
  const world = new World({ terrain: hard(400, 400, (x, y) => x > 200 && y < 95) });
  const platforms = [
    world.addPlatform({ shape: slab(100, 110, 100), vx: 100 }),
    world.addPlatform({ shape: slab(190, 300) }),
  ];
  const hero = RIDERS.character(world, 100, 100);
  const [crushes, touches] = [count(world, 'crush'), count(world, 'touch')];
  run(world, 3);
  expect([crushes, hero.y, touches.at(-1).other]).toEqual([[], expect.closeTo(274, 1), platforms[1]]);
  expect(world.raycast({ x: 100, y: 200 }, { x: 100, y: 400 })).toMatchObject({ y: 290, thing: platforms[1] });
  world.remove(platforms[1]);
  run(world, 0.1);
  expect(hero.grounded).toBe(false);
});

test('platforms that thrash about in a scribble never push anything into or through the terrain', () => {
  const thrash = (seed) => {
    const random = seeded(seed);
    const spread = (range) => PEN.centre + (random() - 0.5) * 2 * range;
    const world = new World({ terrain: scribble(random) });
    const things = ['character', 'character', 'triangle', 'crate', 'disc'].map((rider) =>
      placed(() => RIDERS[rider](world, spread(50), spread(50))),
    );
    const shapes = [slab(0, 0, 80, 3), { type: 'circle', x: 0, y: 0, radius: 30 }, SHAPES.stroke];
    const platforms = shapes.map((shape) => world.addPlatform({ shape, oneWay: random() < 0.3 }));
    for (const platform of platforms) platform.teleport(spread(100), spread(100));
    run(world, 3, () => {
      for (const { x, y } of things) expect(Math.hypot(x - PEN.centre, y - PEN.centre)).toBeLessThan(PEN.radius);
      for (const platform of platforms) {
        if (random() < 0.05)
          Object.assign(platform, { vx: 4 * (spread(150) - platform.x), vy: 4 * (spread(150) - platform.y) });
        if (random() < 0.01) platform.moveTo(spread(150), spread(150));
      }
      for (const thing of things)
        if (thing.input && random() < 0.1)
          thing.input = { move: random() * 2 - 1, jump: random() < 0.5, grip: random() < 0.3 };
    });
  };
  fc.assert(fc.property(fc.nat(), thrash), { seed: 4, numRuns: Number(process.env.SOAK ?? 10), endOnFailure: true });
}, 3_600_000);

describe('a sensor', () => {
  function watched(world) {
    const log = [];
    for (const type of ['enter', 'leave']) world.on(type, ({ thing }) => log.push(`${type} ${thing.id}`));
    return log;
  }

  test.each(Object.keys(SHAPES))('shaped as a %s catches a bullet of any kind, once', (shape) => {
    for (const add of Object.values(RIDERS)) {
      const world = new World({ gravity: { x: 0, y: 0 } });
      world.addSensor({ shape: SHAPES[shape] });
      const [hit, miss] = [add(world, 0, -600), add(world, 180, -600)];
      hit.vy = miss.vy = 100_000;
      const log = watched(world);
      run(world, 0.1);
      expect(log).toEqual([`enter ${hit.id}`, `leave ${hit.id}`]);
    }
  });

  test('catches a bullet that crosses it and bounces back within one step', () => {
    const world = new World({ terrain: hard(400, 100, (x) => x > 300) });
    world.addSensor({ shape: slab(280, 50, 2, 100) });
    const bullet = world.addParticle({ x: 100, y: 50, vx: 24_000, bounce: 1 });
    const log = watched(world);
    world.step();
    expect([bullet.x < 110, log]).toEqual([true, [`enter ${bullet.id}`, `leave ${bullet.id}`]]);
  });

  test('fires once for a stay, heeds filters, can move, and is not crossed by a teleport or a ray', () => {
    const world = new World({ terrain: floor() });
    const sensor = world.addSensor({ shape: slab(100, 280, 60, 60), collidesWith: 2 });
    const hero = world.addCharacter({ x: 100, y: 280, category: 2 });
    world.addParticle({ x: 100, y: 280 });
    const log = watched(world);
    run(world, 1);
    sensor.moveTo(500, 280);
    run(world, 0.1);
    hero.teleport(900, 280);
    run(world, 0.1);
    expect(log).toEqual([`enter ${hero.id}`, `leave ${hero.id}`]);
    expect([sensor.shape.x, world.raycast({ x: 400, y: 280 }, { x: 600, y: 280 })]).toEqual([500, null]);
  });
});
