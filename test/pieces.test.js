import { expect, test } from 'vitest';
import { Terrain, World } from '../src/index.ts';
import { faultOf, run } from './support/invariants.js';
import { seeded } from './support/random.js';
import { box, hard } from './support/terrains.js';

const circle = (x, y, radius) => ({ type: 'circle', x, y, radius });
const slab = (x, y, width, height) => ({ type: 'box', x, y, width, height });

function loosened(terrain, shape, options) {
  const pieces = [];
  terrain.carve(shape, { ...options, onLoose: (piece) => pieces.push(piece) });
  return pieces;
}

/** A floor, and a ceiling from which a 64 × 32 px block hangs by a stem, with a notch in its underside. */
function cave() {
  const terrain = hard(400, 340, (_, y) => y < 20 || y > 300);
  terrain.paint(slab(200, 60, 8, 80));
  terrain.paint(slab(200, 116, 64, 32), 'ice');
  terrain.carve(slab(200, 132, 20, 20));
  return { terrain, world: new World({ terrain }), stem: slab(200, 90, 20, 20) };
}

test('a block whose stem is cut falls as a concave polygon, with its mass and its picture', () => {
  const { terrain, world, stem } = cave();
  const [piece, ...others] = loosened(terrain, stem);
  expect([piece.area, piece.bounds, others]).toEqual([1848, { left: 167, top: 99, right: 233, bottom: 133 }, []]);
  const picture = terrain.toPixels(piece.bounds);
  const body = world.addPiece(piece);
  expect([terrain.hitTest(180, 116), body.particles.length, body.mass]).toEqual([false, 8, 1848 / 1024]);
  expect(body.picture.data).toEqual(picture.data);
  expect(body.x + body.picture.left).toBeCloseTo(167);
  expect(body.y + body.picture.top).toBeCloseTo(99);
  run(world, 2);
  expect(Math.max(...body.particles.map(({ y }) => y))).toBeCloseTo(300, 0);
});

test('what rock, the edge or its size holds is not loose', () => {
  const rocky = cave();
  rocky.terrain.paint(circle(170, 116, 4), 'rock');
  expect(loosened(rocky.terrain, rocky.stem)).toEqual([]);
  const edged = cave();
  edged.terrain.paint(slab(90, 116, 180, 2));
  expect(loosened(edged.terrain, edged.stem)).toEqual([]);
  expect(loosened(cave().terrain, cave().stem, { largestPiece: 63 })).toEqual([]);
  expect(loosened(cave().terrain, cave().stem, { largestPiece: 64 })).toHaveLength(1);
});

test('what is cut from the edge itself is loose', () => {
  const terrain = hard(100, 100, (x, y) => x < 50 && Math.abs(y - 50) < 5);
  expect(loosened(terrain, slab(0, 50, 20, 20)).map(({ area }) => area)).toEqual([400]);
});

test('a carve that is many chunks wide frees what it surrounds', () => {
  const terrain = hard(400, 400, () => true);
  expect(
    loosened(terrain, { type: 'stroke', points: [...box(200, 200, 200, 200), { x: 100, y: 100 }], width: 140 }).map(
      ({ area }) => area,
    ),
  ).toEqual([3600]);
});

test('a floating island stays when it is nicked, and its larger part stays when it is split', () => {
  const terrain = hard(300, 100, (x, y) => Math.abs(y - 50) < 10 && (Math.abs(x - 100) < 50 || x > 160));
  expect(loosened(terrain, circle(100, 40, 5))).toEqual([]);
  expect(loosened(terrain, slab(155, 50, 20, 40))).toEqual([]);
  expect(loosened(terrain, slab(75, 50, 10, 40)).map(({ area }) => area)).toEqual([400]);
});

test('a ring with other ground inside it is not loose', () => {
  const { terrain, stem } = cave();
  terrain.carve(circle(182, 114, 9));
  terrain.paint(circle(182, 114, 3));
  expect(loosened(terrain, stem)).toEqual([]);
});

test('a speck crumbles', () => {
  const { terrain, world } = cave();
  terrain.paint(slab(100, 25, 2, 10));
  const [speck] = loosened(terrain, slab(100, 23, 10, 6));
  expect([speck.area, world.addPiece(speck), terrain.hitTest(100, 28), world.things]).toEqual([8, null, false, []]);
});

test.each([
  ['added already', 'stale-piece', ({ world, piece }) => world.addPiece(piece)],
  ['carved since', 'stale-piece', ({ terrain }) => terrain.carve(circle(180, 116, 3))],
  ['joined on again', 'stale-piece', ({ terrain }) => terrain.paint(slab(200, 90, 2, 20))],
  ['of another terrain', 'wrong-world', ({ world }) => Object.assign(world, { terrain: cave().terrain })],
  ['given a bad option', 'invalid-argument', ({ options }) => Object.assign(options, { mass: -1 })],
])('a piece that is %s is refused, and nothing changes', (_, code, spoil) => {
  const { terrain, world, stem } = cave();
  const [[piece], options] = [loosened(terrain, stem), {}];
  spoil({ terrain, world, piece, options });
  const before = [terrain.outlines(), world.things.length];
  expect(() => world.addPiece(piece, options)).toThrow(expect.objectContaining({ code }));
  expect([terrain.outlines(), world.things.length]).toEqual(before);
});

test('bad options of a carve are refused before it cuts', () => {
  const { terrain, world, stem } = cave();
  expect(() => terrain.carve(stem, { onLoose: true })).toThrow(/onLoose must be a function/);
  expect(() => terrain.carve(stem, { largestPiece: 1e6 })).toThrow(/largestPiece must be/);
  expect(() => world.addPiece({ points: box(0, 0, 9, 9) })).toThrow(/onLoose/);
  expect(terrain.hitTest(200, 90)).toBe(true);
});

test('pieces of any shape are simple polygons of few vertices, and fit where they were', () => {
  const sizes = [];
  for (let seed = 0; seed < 4; seed++) {
    const random = seeded(seed);
    const terrain = hard(240, 240, () => true);
    const world = new World({ terrain });
    const place = () => ({ x: 240 * random(), y: 240 * random() });
    const onLoose = (piece) => {
      const body = world.addPiece(piece);
      if (!body) return;
      const points = body.particles.map(({ x, y }) => ({ x, y }));
      expect(() => new World().addPolygon({ points })).not.toThrow();
      expect(faultOf(body, terrain)).toBe(null);
      const { left, top } = body.picture;
      expect(Math.hypot(body.x + left - piece.bounds.left, body.y + top - piece.bounds.top)).toBeLessThan(0.25);
      sizes.push(points.length);
      world.remove(body);
    };
    for (let i = 0; i < 50; i++) {
      const stroke = { type: 'stroke', points: [place(), place(), place()], width: 1 + 4 * random() };
      terrain.carve(i % 3 > 0 ? { type: 'circle', ...place(), radius: 3 + 16 * random() } : stroke, { onLoose });
    }
    const data = Uint8Array.from(terrain.toPixels().data.filter((_, i) => i % 4 === 3));
    expect(terrain.outlines()).toEqual(Terrain.fromCoverage({ width: 240, height: 240, data }).outlines());
  }
  expect(sizes.length).toBeGreaterThan(30);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(24);
});
