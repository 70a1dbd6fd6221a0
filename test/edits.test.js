import { expect, test } from 'vitest';
// The built library, which runs thousands of edits several times as fast as the test runner's own modules.
import { Terrain } from '../dist/index.js';
import { seeded } from './support/random.js';
import { box, hard } from './support/terrains.js';

const full = (width = 200, height = 200) => hard(width, height, () => true);
const circle = (x, y, radius) => ({ type: 'circle', x, y, radius });
const slab = (x, y, width, height) => ({ type: 'box', x, y, width, height });
const points = (...places) => places.map(([x, y]) => ({ x, y }));
const maskOf = (terrain) => new Uint8Array(new Uint32Array(terrain.toPixels().data.buffer).map((word) => word >>> 24));
const inkOf = (terrain) => maskOf(terrain).reduce((sum, value) => sum + value, 0) / 255;
const fresh = (terrain) =>
  Terrain.fromCoverage({ width: terrain.width, height: terrain.height, data: maskOf(terrain) });

const SHAPES = [
  ['circle', circle(100.3, 90.6, 40), Math.PI * 1600],
  ['box', slab(100.25, 90.5, 70.5, 31), 70.5 * 31],
  ['concave polygon', { type: 'polygon', points: points([20, 20], [180, 20], [100, 80], [20, 180]) }, 11200],
  ['stroke', { type: 'stroke', points: points([20, 30], [140, 120]), width: 10 }, 1500 + Math.PI * 25],
];

test.each(SHAPES)('a %s carves and paints its own area, with soft edges, and only once', (_, shape, area) => {
  const [carved, painted] = [full(), new Terrain({ width: 200, height: 200 })];
  expect(carved.carve(shape)).toEqual(painted.paint(shape));
  expect(Math.abs(40000 - inkOf(carved) - area)).toBeLessThan(0.005 * area);
  expect(Math.abs(inkOf(painted) - area)).toBeLessThan(0.005 * area);
  expect(maskOf(carved).some((value) => value > 0 && value < 255)).toBe(true);
  expect([carved.carve(shape), painted.paint(shape)]).toEqual([null, null]);
});

test('the bounds are of what changed, clipped to the terrain', () => {
  const terrain = hard(200, 200, (_, y) => y > 100);
  expect(terrain.carve(slab(0, 100, 40, 40))).toEqual({ left: 0, top: 100, right: 20, bottom: 120 });
  expect([terrain.carve(circle(100, 20, 30)), terrain.carve(circle(-500, 1e9, 30))]).toEqual([null, null]);
});

test('rock keeps its shape, soft edge and all, and ledges are carved', () => {
  const terrain = new Terrain({ width: 200, height: 200 });
  terrain.paint(circle(60.3, 60.7, 25), 'rock');
  const rock = terrain.outlines();
  terrain.paint(slab(100, 150, 160, 6), 'oneway');
  terrain.carve(slab(50, 100, 100, 200));
  expect(terrain.outlines()).toEqual(rock);
  expect([terrain.materialAt(90, 150), terrain.materialAt(110, 150)]).toEqual([null, 'oneway']);
  expect(Math.min(...terrain.segments({ left: 0, top: 140, right: 200, bottom: 160 }).map(({ to }) => to.x))).toBe(100);
  terrain.defineMaterial('oneway', { carvable: false });
  expect(terrain.carve(slab(150, 150, 20, 20))).toBe(null);
});

test.each([
  circle(0, 0, 1e6),
  slab(0, 0, 1e6, 1e6),
  { type: 'polygon', points: box(0, 0, 2e9, 2e9) },
  { type: 'stroke', points: points([-1e9, -1e9], [1e9, 1e9]), width: 1e6 },
])('a $type far larger than the level takes all of it, and its memory', (shape) => {
  const terrain = full(100, 70);
  terrain.paint(circle(50, 50, 12), 'ice');
  expect(terrain.carve(shape)).toEqual({ left: 0, top: 0, right: 100, bottom: 70 });
  const { coverage, material, grid } = terrain.collider;
  expect([coverage.uniformValue(1, 1), material.uniformValue(1, 1), grid.isEmpty]).toEqual([0, 0, true]);
});

test('a long diagonal stroke traces only the chunks along it', () => {
  const terrain = new Terrain({ width: 3200, height: 3200 });
  terrain.paint({ type: 'stroke', points: points([0, 0], [3200, 3200]), width: 4 });
  expect(terrain.collider.edits.since(0)[0].chunks.length).toBeLessThan(6 * 100);
  expect(terrain.outlines()).toHaveLength(1);
});

test('holes that meet, or all but meet, leave no film between them', () => {
  for (let gap = 0; gap < 0.45; gap += 0.05) {
    for (let edge = 50; edge < 51; edge += 0.1) {
      const terrain = full(100, 40);
      terrain.carve(slab(edge - 30, 20, 60, 100));
      terrain.carve(slab(edge + gap + 30, 20, 60, 100));
      if (gap < 0.25) expect(inkOf(terrain)).toBe(0);
      // What is left to collide with is plain to see.
      if (terrain.outlines().length > 0) expect(Math.max(...maskOf(terrain))).toBeGreaterThanOrEqual(192);
    }
  }
});

test('a carve beside a 1 px line leaves it whole', () => {
  const terrain = new Terrain({ width: 100, height: 100 });
  terrain.paint({ type: 'stroke', points: points([50, -5], [50, 105]), width: 1 });
  expect(terrain.carve(circle(30, 50, 19.2))).toBe(null);
});

test('after 10,000 small carves, the segments are those of a fresh terrain with the same mask', () => {
  const random = seeded(5);
  const terrain = full(1200, 1200);
  for (let i = 0, x = 0, y = 0; i < 10_000; i++) {
    // In clusters, whose holes overlap and leave slivers.
    if (i % 25 === 0) [x, y] = [1200 * random(), 1200 * random()];
    const shape = circle(x + 20 * random(), y + 20 * random(), 1 + 5 * random());
    terrain.carve(shape);
    if (terrain.carve(shape)) throw new Error(`Carve ${i} changed something the second time.`);
  }
  const [ours, theirs] = [terrain, fresh(terrain)].map((each) => JSON.stringify([each.outlines(), each.segments()]));
  expect(ours.length).toBeGreaterThan(5e5);
  expect(ours === theirs).toBe(true);
});

test('so they are after thin paints and carves of every shape, and their memory is used again', () => {
  const random = seeded(9);
  const terrain = new Terrain({ width: 160, height: 130 });
  const place = () => ({ x: 180 * random() - 10, y: 150 * random() - 10 });
  const makers = [
    () => ({ type: 'circle', ...place(), radius: 0.2 + 30 * random() * random() }),
    () => ({ type: 'box', ...place(), width: 0.5 + 3 * random(), height: 80 * random() + 1 }),
    () => ({ type: 'polygon', points: [place(), place(), place()] }),
    () => ({ type: 'stroke', points: [place(), place(), place()], width: 0.5 + 2 * random() }),
  ];
  const all = ({ collider: { grid } }) =>
    Array.from({ length: 30 }, (_, chunk) => grid.segmentsOf(chunk).join()).join();
  for (let i = 0; i < 300; i++) {
    const [shape, edit] = [makers[i % 4](), random() < 0.5 ? 'carve' : 'paint'];
    terrain[edit](shape);
    expect(terrain[edit](shape)).toBe(null);
    if (i % 5 === 0) expect(all(terrain) === all(fresh(terrain))).toBe(true);
  }
  expect(terrain.collider.grid.data.byteLength).toBeLessThan(2e6);
});

test('the art round a hole is as it was', () => {
  const data = Uint8ClampedArray.from({ length: 4 * 96 * 96 }, (_, i) => (i % 4 === 3 ? 255 : (i * 7) % 251));
  const terrain = Terrain.fromPixels({ width: 96, height: 96, data });
  terrain.carve(circle(48, 48, 30));
  const after = terrain.toPixels().data;
  expect(after.every((value, i) => i % 4 === 3 || after[i | 3] === 0 || value === data[i])).toBe(true);
  expect(Math.abs(inkOf(terrain) - (96 * 96 - Math.PI * 900))).toBeLessThan(5);
});

test('a bad shape is refused, and changes nothing', () => {
  const terrain = full(40, 40);
  expect(() => terrain.carve(circle(10, Number.NaN, 5))).toThrow(/shape\.y must be/);
  expect(() => terrain.carve({ type: 'polygon', points: points([0, 0], [30, 30], [30, 0], [0, 30]) })).toThrow(
    /crosses/,
  );
  expect(inkOf(terrain)).toBe(1600);
});
