import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { run } from './support/invariants.js';
import { seeded } from './support/random.js';
import { DEGREE, floor, hard, PEN, scribble, slope, smooth } from './support/terrains.js';

/** A character that has had a second to land. */
function standing(terrain, options, worldOptions) {
  const world = new World({ terrain, ...worldOptions });
  const hero = world.addCharacter(options);
  run(world, 1);
  expect(hero.grounded).toBe(true);
  return { world, hero };
}

function highestRise(world, hero, seconds, eachStep = () => {}) {
  const start = hero.y;
  let top = start;
  run(world, seconds, (step) => {
    top = Math.min(top, hero.y);
    eachStep(step);
  });
  return start - top;
}

const DRAWN = {
  'anti-aliased': smooth,
  pixelated: (width, height, distance) => hard(width, height, (x, y) => distance(x, y) < 0),
};
const feetOf = (hero) => hero.y + hero.height / 2;

describe.each(Object.keys(DRAWN))('on %s ground', (style) => {
  const draw = DRAWN[style];

  test.each([30, -30, 44])('it stands on a slope of %d° for 10 s without moving', (degrees) => {
    const { world, hero } = standing(draw(400, 400, slope(degrees, 200, 200)), { x: 200, y: 150 });
    const { x, y } = hero;
    run(world, 10, () => expect(hero.grounded).toBe(true));
    expect([hero.x, hero.y, hero.vx, hero.vy]).toEqual([x, expect.closeTo(y, 6), 0, 0]);
    expect(Math.abs(Math.asin(hero.groundNormal.x) / DEGREE - degrees)).toBeLessThan(5);
  });

  test.each([220, 600])(
    'at %d px/s it runs over hills of 40°, grounded and at full speed on every step',
    (runSpeed) => {
      const hills = (x, y) => (300 + 84 * Math.sin(x / 100) - y) / Math.hypot(1, 0.84 * Math.cos(x / 100));
      const peak = (x, y) => Math.max(slope(-40, 700, 100)(x, y), slope(40, 700, 100)(x, y));
      for (const [distance, y] of [
        [hills, 300],
        [(x, y) => Math.min(peak(x, y), 400 - y), 380],
      ]) {
        const { world, hero } = standing(draw(1600, 450, distance), { x: 60, y, runSpeed });
        hero.input.move = 1;
        run(world, 0.2);
        let { x } = hero;
        run(world, 1300 / runSpeed, () => {
          expect([hero.grounded, hero.x - x]).toEqual([true, expect.closeTo(runSpeed / 60, 3)]);
          x = hero.x;
        });
      }
    },
  );

  const [gentle, steep] = style === 'pixelated' ? [38, 52] : [43, 47];
  test.each([1, -1])(`with maxSlope 45°, going %d, it climbs ${gentle}° and not ${steep}°, even by jumping`, (way) => {
    const climbed = (degrees, jumps, offset) => {
      const ramp = (x, y) => Math.min(650 - y, slope(-degrees, 150 + offset, 650)(way > 0 ? x : 800 - x, y));
      const { world, hero } = standing(draw(800, 700, ramp), { x: 400 - 320 * way, y: 600, maxSlope: 45 * DEGREE });
      hero.input.move = way;
      return highestRise(world, hero, jumps ? 6 : 2.5, (step) => {
        hero.input.jump = jumps && step % 30 < 28;
      });
    };
    for (const offset of [0, 0.4]) {
      expect(climbed(gentle, false, offset)).toBeGreaterThan(350);
      expect(climbed(steep, false, offset)).toBeLessThan(7);
      expect(climbed(steep, true, offset)).toBeLessThan(80 + 7);
    }
  });

  test('it falls into a V with 60° sides, rests without trembling, and can jump out', () => {
    const terrain = draw(400, 300, (x, y) =>
      Math.max(180 - y, Math.min(slope(60, 200.3, 250)(x, y), slope(-60, 200.3, 250)(x, y))),
    );
    for (const x of [180, 200, 215]) {
      const { world, hero } = standing(terrain, { x, y: 100 });
      const rest = [hero.x, hero.y];
      run(world, 2, () =>
        expect([hero.x, hero.y, hero.grounded]).toEqual([...rest.map((at) => expect.closeTo(at, 4)), true]),
      );
      hero.input = { move: 1, jump: true };
      run(world, 0.8);
      expect([hero.grounded, feetOf(hero)]).toEqual([true, expect.closeTo(180, 1)]);
    }
  });

  test('on rough ground it neither stalls nor flickers, walking or creeping', () => {
    const random = seeded(3);
    const bumps = Array.from({ length: 400 }, () => random() * 3);
    const top = (x) =>
      200 +
      30 * Math.sin(x / 90) +
      bumps[Math.floor(x / 3)] * (1 - ((x / 3) % 1)) +
      bumps[Math.floor(x / 3) + 1] * ((x / 3) % 1);
    const terrain = draw(1100, 260, (x, y) => top(x) - y);
    for (const move of [1, 0.3, -1]) {
      const { world, hero } = standing(terrain, { x: move > 0 ? 50 : 1050, y: 120 });
      const { x } = hero;
      hero.input.move = move;
      run(world, 4, () => expect([hero.grounded, hero.wall]).toEqual([true, 0]));
      expect((hero.x - x) / (880 * move)).toBeGreaterThan(0.98);
    }
  });
});

test('on slopes rendered from an SVG, maxSlope 45° still tells 43° from 47°', async () => {
  const climbed = async (degrees) => {
    const { terrain } = await loadLevel(
      `<svg width="800" height="700"><path d="M0 650H150.3l600 ${-600 * Math.tan(degrees * DEGREE)}V700H0z"/></svg>`,
    );
    const { world, hero } = standing(terrain, { x: 80, y: 600, maxSlope: 45 * DEGREE });
    hero.input.move = 1;
    return highestRise(world, hero, degrees > 45 ? 8 : 2.5, (step) => {
      hero.input.jump = degrees > 45 && step % 20 < 18;
    });
  };
  expect(await climbed(43)).toBeGreaterThan(400);
  expect(await climbed(47)).toBeLessThan(87);
});

test.each(['', '<rect width="700" height="600" fill="#fff"/>'])(
  'a line 1 px wide is as good a slope as any, on paper or not: %s',
  async (paper) => {
    const onLine = async (degrees) => {
      const line = `<path d="M0 550H150.3l${420 / Math.tan(degrees * DEGREE)} -420" fill="none" stroke="#000"/>`;
      const { terrain } = await loadLevel(`<svg width="700" height="600">${paper}${line}</svg>`);
      const { world, hero } = standing(terrain, { x: 80, y: 500 });
      hero.input.move = 1;
      return { world, hero };
    };
    for (const degrees of [55, 60, 70, 80]) {
      const { world, hero } = await onLine(degrees);
      const jump = (step) => Object.assign(hero.input, { jump: step % 30 < 28 });
      expect(highestRise(world, hero, 6, jump), `${degrees}°`).toBeLessThan(90);
    }
    for (const degrees of [20, 40, 46]) {
      const { world, hero } = await onLine(degrees);
      for (const move of [1, -1]) {
        hero.input.move = move;
        run(world, 1.6, () => expect([hero.grounded, hero.wall], `${degrees}°`).toEqual([true, 0]));
      }
    }
  },
);

test.each(Object.keys(DRAWN))('held against the steepening side of a(n) %s bowl, it comes to a stand', (style) => {
  for (let radius = 60; radius < 200; radius += 11.3) {
    const { world, hero } = standing(
      DRAWN[style](420, 420, (x, y) => radius - Math.hypot(x - 210, y - 210)),
      { x: 210, y: 190 + radius - 20 },
    );
    hero.input.move = radius % 2 < 1 ? 1 : -1;
    run(world, 1.5);
    const { x, y } = hero;
    run(world, 1, () =>
      expect([hero.grounded, hero.vx, hero.wall, Math.hypot(hero.x - x, hero.y - y) < 0.01]).toEqual([
        true,
        0,
        hero.input.move,
        true,
      ]),
    );
  }
});

test.each([1, 0.1])('with stepHeight 6 and move %d, it walks up 5 and 6 px, and is stopped by 8', (move) => {
  for (const [step, climbs] of [
    [5, true],
    [6, true],
    [7, false],
    [8, false],
  ]) {
    const { world, hero } = standing(
      hard(900, 340, (x, y) => y > 300 - (x > 200 ? step : 0)),
      { x: 170, y: 280, stepHeight: 6 },
    );
    hero.input.move = move;
    run(world, 2, () => expect(hero.grounded).toBe(true));
    expect([hero.x > 210, feetOf(hero), hero.wall]).toEqual([
      climbs,
      expect.closeTo(climbs ? 300 - step : 300, 1),
      climbs ? 0 : 1,
    ]);
  }
});

test('it reaches its speed and stops in a tenth of a second, with less control in the air, and falls no faster than its cap', () => {
  const { world, hero } = standing(floor(), { x: 100, y: 280, runSpeed: 300, maxFallSpeed: 400 });
  hero.input.move = 1;
  run(world, 0.05);
  const onGround = hero.vx;
  run(world, 0.05);
  expect([onGround < 300, hero.vx]).toEqual([true, 300]);
  hero.input.move = 0;
  run(world, 0.1);
  expect(hero.vx).toBe(0);
  hero.teleport(100, -2000);
  hero.input.move = 1;
  run(world, 0.05);
  expect(hero.vx / onGround).toBeCloseTo(0.65);
  run(world, 1);
  expect(hero.vy).toBe(400);
});

describe('a jump', () => {
  test.each([30, 60, 144])('of 96 px at %d Hz reaches 96 when held, and under half when tapped', (stepRate) => {
    const { world, hero } = standing(floor(), { x: 100, y: 280, jumpHeight: 96 }, { stepRate });
    const events = [];
    for (const type of ['jump', 'land']) world.on(type, () => events.push(type));
    hero.input.jump = true;
    expect(Math.abs(highestRise(world, hero, 2) - 96)).toBeLessThan(0.5);
    expect(events).toEqual(['jump', 'land']);
    for (const jump of [false, true, false]) hero.input.jump = jump;
    const hop = highestRise(world, hero, 1);
    expect([hop > 20, hop < 48]).toEqual([true, true]);
  });

  test('of 234 px under gravity 30,000 lands on a floor 2 px thick', () => {
    const terrain = hard(200, 400, (_, y) => y > 300 && y < 302);
    const { world, hero } = standing(
      terrain,
      { x: 100, y: 280, jumpHeight: 234, maxFallSpeed: 1e5 },
      { gravity: { x: 0, y: 30000 } },
    );
    hero.input.jump = true;
    expect(Math.abs(highestRise(world, hero, 1) - 234)).toBeLessThan(2);
    expect([hero.grounded, feetOf(hero)]).toEqual([true, expect.closeTo(300, 1)]);
  });

  test.each([
    [0.08, true],
    [0.2, false],
  ])('pressed %d s after leaving a ledge, or before landing: %s', (delay, jumps) => {
    const { world, hero } = standing(
      hard(600, 600, (x, y) => x < 200 && y > 200),
      { x: 150, y: 180 },
    );
    hero.input.move = 1;
    while (hero.grounded) world.step();
    run(world, delay);
    hero.input.jump = true;
    world.step();
    expect(hero.vy < -300).toBe(jumps);

    // 125 px up, which is half a second's fall.
    const faller = world.addCharacter({ x: 100, y: 200 - 16 - 125 });
    run(world, 0.5 - delay);
    faller.input.jump = true;
    run(world, delay + 0.1);
    expect(faller.vy < -200).toBe(jumps);
  });

  test.each([
    [3, true],
    [-3, true],
    [1, true],
    [7, false],
  ])('that clips a ceiling by %d px slips past: %s', (clip, slips) => {
    const side = Math.sign(clip);
    const terrain = hard(200, 340, (x, y) => y > 300 || (y > 200 && y < 240 && (x - 100) * side > 8 - Math.abs(clip)));
    const { world, hero } = standing(terrain, { x: 100, y: 280 });
    hero.input.jump = true;
    expect(highestRise(world, hero, 1)).toBeCloseTo(slips ? 80 : 28, 0);
  });

  test.each([0, 3, -3])('against a wall that leans by %d° is as high as in the open', (lean) => {
    const terrain = smooth(200, 340, (x, y) => Math.min(300 - y, 120 - x + (y - 300) * Math.tan(lean * DEGREE)));
    const { world, hero } = standing(terrain, { x: 80, y: 280 });
    hero.input.move = 1;
    run(world, 0.5);
    expect(hero.wall).toBe(1);
    hero.input.jump = true;
    expect(highestRise(world, hero, 1.5)).toBeCloseTo(80, 0);
    expect([hero.grounded, feetOf(hero)]).toEqual([true, expect.closeTo(300, 1)]);
  });
});

describe.each([
  ['a painted box', (terrain) => terrain.paint({ type: 'box', x: 200, y: 254, width: 200, height: 8 }, 'oneway')],
  [
    'a painted slanting line',
    (terrain) =>
      terrain.paint(
        {
          type: 'stroke',
          points: [
            { x: 100, y: 230.5 },
            { x: 300, y: 270.5 },
          ],
          width: 1,
        },
        'oneway',
      ),
  ],
  [
    'a platform',
    (_, world) => world.addPlatform({ shape: { type: 'box', x: 200, y: 254, width: 200, height: 8 }, oneWay: true }),
  ],
])('a one-way ledge that is %s', (_, build) => {
  test.each(['addCharacter', 'addTriangle'])('is jumped up through by %s, landed on, and dropped through', (add) => {
    const terrain = floor();
    const world = new World({ terrain });
    build(terrain, world);
    const hero = world[add]({ x: 200, y: 280 });
    run(world, 0.5);
    const low = hero.y;
    hero.input.jump = true;
    run(world, 2);
    expect([hero.grounded, Math.abs(low - hero.y - 50) < 2.5, terrain.hitTest(200, 252)]).toEqual([true, true, false]);
    hero.input.down = true;
    world.step();
    hero.input.down = false;
    run(world, 2);
    expect([hero.grounded, hero.y]).toEqual([true, expect.closeTo(low, 1)]);
  });

  test('lets a runner through from the side, and a disc from below but not from above', () => {
    const terrain = floor(275);
    const world = new World({ terrain });
    build(terrain, world);
    const hero = world.addCharacter({ x: 40, y: 250 });
    const disc = world.addParticle({ x: 200, y: 270, vy: -400, radius: 3, collidesWith: 0 });
    hero.input.move = 1;
    run(world, 2);
    expect([hero.x > 400, disc.y]).toEqual([true, expect.closeTo(247, 0)]);
  });
});

test('a knock is not swallowed by the ground, or by steering against it', () => {
  const { world, hero } = standing(floor(), { x: 1000, y: 280 });
  hero.input.move = -1;
  hero.vx = 400;
  run(world, 0.25);
  expect(hero.x - 1000).toBeGreaterThan(70);
  hero.vy = -500;
  expect(highestRise(world, hero, 1)).toBeCloseTo(125, 0);
});

test('one that drifts keeps its velocity, ignores gravity and steering, and stops at a wall', () => {
  const world = new World({ terrain: hard(400, 400, (x) => x > 300) });
  const flier = world.addCharacter({ x: 100, y: 200, vx: 100, vy: -20, motion: 'drift' });
  flier.input = { move: -1, jump: true };
  run(world, 1);
  expect([flier.x, flier.y]).toEqual([expect.closeTo(200), expect.closeTo(180)]);
  const touches = [];
  world.on('touch', ({ speed }) => touches.push(speed));
  run(world, 2);
  expect(touches).toEqual([100]);
  expect([flier.x, flier.y, flier.vx, flier.wall]).toEqual([expect.closeTo(292, 1), expect.closeTo(140), 100, 1]);
});

test('it crouches with its feet in place, and stands up only when there is room', () => {
  const terrain = hard(900, 340, (x, y) => y > 300 || (x > 200 && x < 300 && y > 250 && y < 280));
  const { world, hero } = standing(terrain, { x: 150, y: 280 });
  hero.height = 16;
  expect([hero.height, feetOf(hero)]).toEqual([16, expect.closeTo(300, 1)]);
  hero.input.move = 1;
  run(world, 0.5);
  Object.assign(hero, { height: 48, width: 40 });
  expect([hero.width, hero.height]).toEqual([40, 16]);
  run(world, 0.6, () => expect(hero.grounded).toBe(true));
  expect([hero.x > 320, hero.height, feetOf(hero)]).toEqual([true, 48, expect.closeTo(300, 1)]);
});

test('changing shape and back on a slope leaves it where it was', () => {
  const { world, hero } = standing(smooth(400, 400, slope(20, 200, 200)), { x: 200, y: 150 });
  for (const [width, height] of [
    [32, 16],
    [16, 32],
    [32, 16],
    [16, 32],
  ]) {
    Object.assign(hero, { width, height });
    run(world, 0.1);
  }
  expect([hero.x, hero.width]).toEqual([expect.closeTo(200), 16]);
});

test.each([
  [{ width: 0 }, /width must be a finite number from 3 to 10000/],
  [{ jumpHeight: -1 }, /jumpHeight must be a finite number from 0 to 100000/],
  [{ runSpeed: Number.NaN }, /runSpeed must be/],
  [{ maxSlope: 45 }, /maxSlope must be in radians, from 0 to π \/ 2/],
  [{ motion: 'fly' }, /motion must be one of 'walk', 'drift'/],
  [{ role: 'boss' }, /role must be one of 'player', 'enemy'/],
  [{ stompBounce: -1 }, /stompBounce must be/],
])('%j is refused, as an option and as a property', (bad, message) => {
  const world = new World();
  expect(() => world.addCharacter({ x: 0, y: 0, ...bad })).toThrow(message);
  expect(world.things).toEqual([]);
  expect(() => Object.assign(world.addCharacter({ x: 0, y: 0 }), bad)).toThrow(message);
});

test('random input in random caves never buries or wedges it', () => {
  const wander = (seed) => {
    const random = seeded(seed);
    const world = new World({ terrain: scribble(random) });
    const heroes = Array.from({ length: 6 }, (_, i) =>
      world.addCharacter({
        x: 100 + random() * 120,
        y: 100 + random() * 120,
        ...(i > 1 && { width: 4 + random() * 30, height: 4 + random() * 30 }),
        jumpHeight: 80,
      }),
    );
    const stuckFor = heroes.map(() => 0);
    run(world, 5, () => {
      heroes.forEach((hero, i) => {
        expect(Math.hypot(hero.x - PEN.centre, hero.y - PEN.centre)).toBeLessThan(PEN.radius);
        // Wedged is in the air, with no jump to get it out, and yet not falling.
        stuckFor[i] = !hero.grounded && Math.abs(hero.y - (hero.data ?? 0)) < 0.01 ? stuckFor[i] + 1 : 0;
        expect(stuckFor[i], `hero ${i}`).toBeLessThan(10);
        hero.data = hero.y;
        if (random() < 0.1)
          hero.input = { move: Math.round(2 * random() - 1), jump: random() < 0.5, down: random() < 0.1 };
        if (random() < 0.01)
          Object.assign(hero, {
            vx: (random() - 0.5) * 10 ** (2 + 3 * random()),
            vy: (random() - 0.5) * 10 ** (2 + 3 * random()),
          });
        if (random() < 0.01) Object.assign(hero, { width: 4 + random() * 30, height: 4 + random() * 30 });
      });
    });
  };
  fc.assert(fc.property(fc.nat(), wander), { seed: 3, numRuns: Number(process.env.SOAK ?? 15), endOnFailure: true });
}, 3_600_000);
