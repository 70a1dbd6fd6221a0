import { describe, expect, test } from 'vitest';
import { Terrain, World } from '../src/index.ts';
import { seeded } from './support/random.js';
import { box, hard } from './support/terrains.js';

const STILL = { x: 0, y: 0 };
const POOL = { type: 'box', x: 0, y: 500, width: 4000, height: 1000 };
const play = (world, seconds, each) => {
  for (let step = 0; step < seconds * world.stepRate; step++) {
    world.step();
    each?.(step);
  }
};
const pool = (fluid = {}, options = {}) => {
  const world = new World(options);
  return [world, world.addZone({ shape: POOL, fluid })];
};

describe('a fluid', () => {
  test.each([
    [16, 0.5, 60],
    [6, 0.5, 60],
    [16, 0.5, 30],
    [30, 0.1, 60],
    [20, 0.9, 120],
  ])(
    'floats a plank %d px thick of density %d level, and lets it sleep, at %d steps a second',
    (height, density, stepRate) => {
      const [world] = pool({}, { stepRate });
      const plank = world.addPolygon({ points: box(0, -40, 120, height), density });
      plank.spin = 1;
      play(world, 10);
      expect(Math.abs(plank.y - (density - 0.5) * height)).toBeLessThan(1);
      expect([Math.abs(Math.sin(plank.angle)) < 0.02, plank.sleeping]).toEqual([true, true]);
    },
  );

  test('floats a raft lower by the weight of its load, also after both have slept', () => {
    const [world] = pool();
    const raft = world.addPolygon({ points: box(0, 0, 256, 32), density: 0.25 });
    play(world, 5);
    world.addPolygon({ points: box(0, -42, 32, 32), mass: 4 });
    play(world, 8);
    expect([raft.y, raft.sleeping]).toEqual([expect.closeTo(8, -0.3), true]);
  });

  const KINDS = {
    particle: (world, o) => world.addParticle({ x: 0, y: 200, radius: 6, ...o }),
    wheel: (world, o) => world.addWheel({ x: 0, y: 200, radius: 10, ...o }),
    triangle: (world, o) => world.addTriangle({ x: 0, y: 200, ...o }),
    rope: (world, o) => world.addRope({ from: { x: -40, y: 200 }, to: { x: 40, y: 200 }, pin: 'none', ...o }),
    cloth: (world, o) => world.addCloth({ x: 0, y: 200, width: 36, height: 24, pin: 'none', ...o }),
    blob: (world, o) => world.addBlob({ x: 0, y: 200, radius: 20, ...o }),
    ragdoll: (world, o) => world.addRagdoll({ x: 0, y: 200, ...o }),
    'classic polygon': (world, o) => world.addPolygon({ points: box(0, 200, 30, 20), collision: 'classic', ...o }),
  };

  test.each(Object.entries(KINDS))('raises a light %s, sinks a heavy one, and carries both along', (_, add) => {
    const [light, heavy] = [0.4, 1.3].map((density) => {
      const [world] = pool({ flow: { x: 50, y: 0 } });
      const thing = add(world, { density, damping: 0 });
      play(world, 4);
      return thing;
    });
    expect(Math.abs(light.y)).toBeLessThan(25);
    expect(heavy.y).toBeGreaterThan(350);
    expect([light.vx, heavy.vx]).toEqual([expect.closeTo(50, -1), expect.closeTo(50, -1)]);
  });

  test('lifts any outline in any other by the area that they share', () => {
    const random = seeded(3);
    const star = (x, y, size) =>
      Array.from({ length: 9 }, (_, i) => [(2 * Math.PI * i) / 9, size * (0.3 + random())]).map(([angle, r]) => ({
        x: x + r * Math.cos(angle),
        y: y + r * Math.sin(angle),
      }));
    const has = (points, x, y) =>
      points.filter((a, i) => {
        const b = points.at(i - 1);
        return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
      }).length % 2;
    for (let trial = 0; trial < 12; trial++) {
      const world = new World();
      const [water, outline] = [star(0, 0, 120), star(160 * random() - 80, 160 * random() - 80, 40)];
      world.addZone({ shape: { type: 'polygon', points: water }, fluid: { drag: 0 } });
      const body = world.addPolygon({ points: outline });
      let shared = 0;
      for (let x = body.x - 80; x < body.x + 80; x += 0.5)
        for (let y = body.y - 80; y < body.y + 80; y += 0.5) shared += 0.25 * has(outline, x, y) * has(water, x, y);
      world.step();
      expect(Math.abs((1 - (body.vy * 60) / 1000) * 1024 - shared)).toBeLessThan(12);
    }
  });

  test('drawn as a stroke that crosses itself, or twice over, is no denser for it', () => {
    const world = new World();
    const points = [
      { x: -99, y: 0 },
      { x: 99, y: 0 },
      { x: 0, y: -99 },
      { x: 0, y: 99 },
    ];
    for (let i = 0; i < 2; i++) world.addZone({ shape: { type: 'stroke', points, width: 60 }, fluid: {} });
    const crate = world.addPolygon({ points: box(0, 0, 50, 50), density: 1 });
    play(world, 1);
    expect(Math.hypot(crate.x, crate.y)).toBeLessThan(0.1);
  });

  test('that rises, or is taken away, wakes what floats in it', () => {
    const [world, water] = pool();
    const crate = world.addPolygon({ points: box(0, 0, 64, 20), density: 0.5 });
    play(world, 1);
    expect([crate.sleeping, water.things]).toEqual([true, [crate]]);
    water.moveTo(0, 470);
    play(world, 5);
    expect(crate.y).toBeCloseTo(-30, -0.3);
    world.remove(water);
    play(world, 0.5);
    expect(crate.y).toBeGreaterThan(80);
  });

  test('made from a picture has its shape', () => {
    const data = new Uint8ClampedArray(4 * 200 * 100).fill(255, 4 * 200 * 40);
    const world = new World();
    const water = world.addZone({ picture: { width: 200, height: 100, data, left: -100, top: 0 }, fluid: {} });
    const ball = world.addParticle({ x: 0, y: 20, radius: 10, density: 0.5 });
    play(world, 6);
    expect(ball.y).toBeCloseTo(40, -0.3);
    expect([water.picture.left, water.picture.top, water.outlines.length]).toEqual([
      expect.closeTo(-100, 0),
      expect.closeTo(-70, 0),
      1,
    ]);
  });
});

test('wind accelerates what its filter lets in, and blows a flag out', () => {
  const world = new World();
  world.addZone({ shape: { ...POOL, y: 0 }, wind: { x: 2000, y: 0 }, collidesWith: 1 });
  const [leaf, stone] = [1, 2].map((category) =>
    world.addParticle({ x: 0, y: -400, category, collidesWith: category }),
  );
  const rope = world.addRope({ from: { x: -500, y: 0 }, to: { x: -500, y: 100 } });
  play(world, 0.5);
  expect([leaf.vx, stone.vx]).toEqual([expect.closeTo(1000, 6), 0]);
  play(world, 15);
  expect([(rope.end.x + 500) / rope.end.y, rope.sleeping]).toEqual([expect.closeTo(2, 0), true]);
});

describe('gravity', () => {
  test("in a direction takes the place of the World's, and things rest on the ceiling", () => {
    const world = new World({ terrain: hard(400, 400, (_, y) => y < 20 || y >= 380) });
    world.addZone({ shape: { type: 'box', x: 100, y: 200, width: 200, height: 400 }, gravity: { x: 0, y: -500 } });
    const crates = [
      [100, 200],
      [100, 240],
      [300, 200],
    ].map(([x, y]) => world.addPolygon({ points: box(x, y, 20, 20) }));
    play(world, 3);
    expect(crates.map(({ y, sleeping }) => [Math.round(y), sleeping])).toEqual([
      [30, true],
      [50, true],
      [370, true],
    ]);
  });

  test('toward a point keeps a moon in orbit, and lands things on every side of a planet', () => {
    const world = new World({ terrain: hard(800, 800, (x, y) => Math.hypot(x - 400, y - 400) < 80) });
    const centre = { x: 400, y: 400 };
    world.addZone({ shape: { type: 'circle', ...centre, radius: 380 }, gravity: { toward: centre, strength: 800 } });
    const moon = world.addParticle({ x: 400, y: 150, vx: Math.sqrt(800 * 250) });
    const crates = [
      [400, 520],
      [280, 400],
      [490, 310],
    ].map(([x, y]) => world.addPolygon({ points: box(x, y, 16, 16) }));
    const height = ({ x, y }) => Math.hypot(x - 400, y - 400);
    play(world, 10, () => expect(Math.abs(height(moon) - 250)).toBeLessThan(8));
    for (const crate of crates) expect([height(crate), crate.sleeping]).toEqual([expect.closeTo(89, -0.8), true]);
  });
});

test('a zone comes out of a snapshot whole, into a new World', () => {
  const [world] = pool({ density: 2, drag: 1, flow: { x: 9, y: 0 } }, { gravity: { x: 0, y: 700 } });
  world.addZone({
    shape: { type: 'stroke', points: [STILL, { x: 50, y: -90 }, { x: 90, y: 0 }], width: 30 },
    wind: { x: 0, y: -900 },
    gravity: { toward: STILL, strength: 5 },
    ladder: true,
  });
  world.addPolygon({ points: box(40, -50, 40, 10) });
  play(world, 0.3);
  const copy = new World();
  copy.restore(world.snapshot());
  expect(copy.things.map(({ zone }) => zone)).toEqual(world.things.map(({ zone }) => zone));
  for (const each of [world, copy]) play(each, 2);
  expect(copy.hash()).toBe(world.hash());
});

test.each([
  [{ fluid: true }, /fluid/],
  [{ fluid: { density: -1 } }, /fluid\.density.*from 0/],
  [{ fluid: { drag: Number.NaN } }, /fluid\.drag/],
  [{ fluid: { flow: { x: 1 } } }, /fluid\.flow/],
  [{ wind: { x: 1e8, y: 0 } }, /wind\.x.*10000000/],
  [{ gravity: { toward: STILL } }, /gravity\.strength/],
  [{ gravity: 9.8 }, /gravity/],
  [{ ladder: 'yes' }, /ladder/],
  [{ shape: undefined }, /shape/],
  [{ category: 0.5 }, /category/],
])('a zone refuses %o, and changes nothing', (wrong, message) => {
  const world = new World();
  const hash = world.hash();
  expect(() => world.addZone({ shape: POOL, ...wrong })).toThrow(message);
  expect(world.hash()).toBe(hash);
});

test('a paddle wheel that dips in water drives along it, and a current turns one that is free', () => {
  const wheelIn = (flow) => {
    const world = new World();
    world.addZone({
      shape: { type: 'box', x: 0, y: 110, width: 4000, height: 200 },
      fluid: { flow: { x: flow, y: 0 } },
    });
    const blades = [
      { type: 'box', x: 0, y: 0, width: 60, height: 8 },
      { type: 'box', x: 0, y: 0, width: 8, height: 60 },
    ];
    return { world, wheel: world.addBody({ shapes: blades, density: 0.5 }) };
  };
  const [driven, free] = [wheelIn(0), wheelIn(-100)];
  driven.world.addSlider(driven.wheel, null, { x: 0, y: 0, axis: { x: 1, y: 0 }, turns: true, motorSpeed: 6 });
  free.world.addHinge(free.wheel, null, { x: 0, y: 0 });
  for (const { world } of [driven, free]) while (world.time < 5) world.step();
  expect(driven.wheel.vx).toBeGreaterThan(40);
  expect(free.wheel.spin).toBeGreaterThan(2);
});

test.each([
  ['a particle', (world) => world.addParticle({ x: 100, y: 150, vy: 500 })],
  ['a blob', (world) => world.addBlob({ x: 100, y: 150, vy: 500, radius: 10 })],
])('%s that a planet pulls back into the picture is not out of bounds', (_, add) => {
  const world = new World({ terrain: new Terrain({ width: 200, height: 200 }) });
  const middle = { x: 100, y: 100 };
  const zone = world.addZone({
    shape: { type: 'circle', ...middle, radius: 400 },
    gravity: { toward: middle, strength: 1000 },
  });
  const thing = add(world);
  const gone = [];
  world.on('outOfBounds', (event) => gone.push(event.thing));
  play(world, 0.5);
  expect([thing.y > 240, gone]).toEqual([true, []]);
  world.remove(zone);
  world.step();
  expect(gone).toEqual([thing]);
});
