import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atan2, rotationOf } from '../src/geometry/trig.ts';
import { Terrain, World } from '../src/index.ts';
import { cross, encloses, wallsOf } from './support/invariants.js';
import { seeded } from './support/random.js';
import { DEGREE, distanceToLine, hard, slope, smooth } from './support/terrains.js';

const areaOf = ({ points }) =>
  points.reduce(
    (sum, a, i) => sum + a.x * points[(i + 1) % points.length].y - a.y * points[(i + 1) % points.length].x,
    0,
  ) / 2;

test('half coverage is solid, and outside the picture is empty', () => {
  const terrain = Terrain.fromCoverage({ width: 4, height: 1, data: Uint8Array.of(0, 127, 128, 255) });
  expect([-0.1, 0.5, 1.9, 2, 3.9, 4].map((x) => terrain.hitTest(x, 0.5))).toEqual([
    false,
    false,
    false,
    true,
    true,
    false,
  ]);
  expect([terrain.materialAt(3, 0), terrain.materialAt(0, 0), terrain.hitTest(3, -0.1)]).toEqual([
    'solid',
    null,
    false,
  ]);
  expect(new Terrain({ width: 50, height: 50 }).outlines()).toEqual([]);
});

test('a picture keeps its colours, in a copy of its own', () => {
  const data = Uint8ClampedArray.of(1, 2, 3, 255, 9, 9, 9, 0, 4, 5, 6, 200, 7, 8, 9, 255);
  const terrain = Terrain.fromPixels({ width: 2, height: 2, data });
  data.fill(0);
  expect([...terrain.toPixels().data]).toEqual([1, 2, 3, 255, 0, 0, 0, 0, 4, 5, 6, 200, 7, 8, 9, 255]);
  expect([...terrain.toPixels({ left: 1.5, top: 1, right: 3, bottom: 2 }).data]).toEqual([7, 8, 9, 255, 0, 0, 0, 0]);
});

describe('outlines', () => {
  test('of a ring are a solid and a hole, within a quarter of a pixel of the true circles', () => {
    const outlines = smooth(200, 200, (x, y) => Math.abs(Math.hypot(x - 100.3, y - 99.6) - 60) - 20).outlines();
    expect(outlines.map(({ hole }) => hole)).toEqual([false, true]);
    for (const [outline, radius] of [
      [outlines[0], 80],
      [outlines[1], -40],
    ]) {
      expect(areaOf(outline) / (Math.PI * radius * Math.abs(radius))).toBeCloseTo(1, 1);
      for (const { x, y } of outline.points)
        expect(Math.abs(Math.hypot(x - 100.3, y - 99.6) - Math.abs(radius))).toBeLessThan(0.25);
    }
  });

  test('of a box across many chunks are its four corners', () => {
    const [outline] = hard(256, 128, (x, y) => x > 10 && y > 20 && y < 100).outlines();
    expect([outline.points.length, areaOf(outline)]).toEqual([4, 246 * 80]);
    const cover = (at, from, to) => Math.max(0, Math.min(at + 1, to) - Math.max(at, from));
    const data = Uint8Array.from({ length: 6400 }, (_, i) =>
      Math.round(255 * cover(i % 80, 10.2, 70.8) * cover(Math.floor(i / 80), 20.6, 50.4)),
    );
    const [{ points }] = Terrain.fromCoverage({ width: 80, height: 80, data }).outlines();
    expect([points.length, areaOf({ points })]).toEqual([4, expect.closeTo(60.6 * 29.8, 0)]);
  });

  test('of any noise never cross, and hold exactly the pixel centres that are solid', () => {
    const check = (seed, kind) => {
      const random = seeded(seed);
      const [width, height] = [30 + Math.floor(random() * 12), 30 + Math.floor(random() * 12)];
      const [a, b] = [random(), random()];
      const valueAt = (x, y) =>
        ({
          grey: random() * 256,
          bits: random() < a ? 255 : 0,
          waves: 128 + 127 * Math.sin(a * x + b * y * Math.sin(x / 9)),
          blobs: Math.sin((a * x) / 3) > Math.cos((b * y) / 3) ? 255 : 0,
        })[kind];
      const data = Uint8Array.from({ length: width * height }, (_, i) => valueAt(i % width, Math.floor(i / width)));
      const terrain = Terrain.fromCoverage({ width, height, data });
      const walls = wallsOf(terrain);
      expect(walls.filter(([p, q], i) => walls.some(([r, s], j) => j > i && cross(p, q, r, s)))).toEqual([]);
      const centres = Array.from(data, (_, i) => ({ x: (i % width) + 0.5, y: Math.floor(i / width) + 0.5 }));
      expect(centres.filter((centre) => encloses(walls, centre) !== terrain.hitTest(centre.x, centre.y))).toEqual([]);
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom('grey', 'bits', 'waves', 'blobs'), check), {
      seed: 1,
      numRuns: 40,
    });
  });

  test('agree with hitTest, but for half a pixel each way at the edge', () => {
    const terrain = smooth(100, 100, (x, y) => Math.hypot(x - 50, y - 50) - 30 - 8 * Math.sin(x / 5));
    const walls = wallsOf(terrain);
    const random = seeded(1);
    const points = Array.from({ length: 20000 }, () => ({ x: random() * 100, y: random() * 100 }));
    const differing = points.filter((point) => encloses(walls, point) !== terrain.hitTest(point.x, point.y));
    const distances = differing.map(({ x, y }) => Math.min(...walls.map(([a, b]) => distanceToLine(x, y, a, b))));
    expect(Math.max(...distances)).toBeLessThan(Math.SQRT1_2);
  });
});

test.each([
  ['an anti-aliased', 1.5, (distance) => smooth(200, 200, distance)],
  ['a pixelated', 7, (distance) => hard(200, 200, (x, y) => distance(x, y) < 0)],
])('the normal of %s slope is right within %d°', (_, tolerance, make) => {
  for (let degrees = 15; degrees <= 75; degrees += 2) {
    const world = new World({ terrain: make(slope(degrees, 100.2, 100)) });
    for (let x = 85; x < 115; x += 0.37) {
      const { normal } = world.raycast({ x, y: 5 }, { x, y: 195 });
      expect(Math.abs(Math.atan2(normal.x, -normal.y) / DEGREE - degrees), `${degrees}° at ${x}`).toBeLessThan(
        tolerance,
      );
    }
  }
});

test.each([
  [() => new Terrain({ width: 0, height: 5 }), /size.width must be a whole number from 1/],
  [() => new Terrain({ width: 40000, height: 5 }), /limit is 32768 px a side/],
  [() => Terrain.fromHitTest({ width: 20000, height: 20000, hitTest: () => true }), /limit is 100 megapixels/],
  [() => Terrain.fromCoverage({ width: 2, height: 2, data: new Uint8Array(16) }), /data.length must be 4/],
  [() => Terrain.fromPixels({ width: 1, height: 1, data: [0, 0, 0, 0] }), /image.data must be a Uint8Array/],
  [() => Terrain.fromHitTest({ width: 1, height: 1 }), /hitTest must be a function/],
  [() => new Terrain({ width: 1, height: 1 }).hitTest(Number.NaN, 0), /x must be a finite number/],
])('bad input %# is refused by name', (call, message) => {
  expect(call).toThrow(message);
});

test("the exact trigonometry agrees with the engine's", () => {
  for (let angle = -50; angle < 50; angle += 0.0137) {
    const { cos, sin } = rotationOf(angle);
    expect(Math.hypot(cos - Math.cos(angle), sin - Math.sin(angle))).toBeLessThan(1e-13);
    expect(atan2(3 * sin, 3 * cos)).toBeCloseTo(Math.atan2(sin, cos), 12);
  }
});

describe('paint', () => {
  test('adds ground of the right area, says what changed, and leaves the segments of a fresh terrain with that mask', () => {
    const terrain = new Terrain({ width: 300, height: 200 });
    const shapes = [
      [{ type: 'box', x: 40, y: 0, width: 40, height: 60 }, 40 * 30],
      [{ type: 'circle', x: 128, y: 64, radius: 30 }, 900 * Math.PI],
      [
        {
          type: 'stroke',
          points: [
            { x: 20, y: 150 },
            { x: 120, y: 150 },
            { x: 120, y: 150 },
          ],
          width: 20,
        },
        2000 + 100 * Math.PI,
      ],
      [
        {
          type: 'polygon',
          points: [
            { x: 200, y: 20 },
            { x: 200, y: 180 },
            { x: 280, y: 180 },
          ],
        },
        6400,
      ],
    ];
    expect(terrain.paint(shapes[0][0])).toEqual({ left: 20, top: 0, right: 60, bottom: 30 });
    expect(terrain.paint(shapes[0][0])).toBe(null);
    for (const [shape] of shapes) terrain.paint(shape);
    const ascending = (a, b) => a - b;
    const areas = shapes.map(([, area]) => area).sort(ascending);
    expect(
      terrain
        .outlines()
        .map(areaOf)
        .sort(ascending)
        .map((area, i) => area / areas[i]),
    ).toEqual(areas.map(() => expect.closeTo(1, 1)));

    const random = seeded(6);
    for (let i = 0; i < 200; i++)
      terrain.paint({ type: 'circle', x: random() * 300, y: random() * 200, radius: 2 + random() * 6 });
    expect(terrain.segments()).toEqual(Terrain.fromPixels(terrain.toPixels()).segments());
    expect(() => terrain.paint(shapes[0][0], 'lava')).toThrow(/material must be one of 'solid', 'oneway', 'rock'/);
  });

  test('lifts a thing that it buries', () => {
    const terrain = hard(100, 100, (_, y) => y > 80);
    const world = new World({ terrain });
    const disc = world.addParticle({ x: 50, y: 78 });
    world.step();
    terrain.paint({ type: 'box', x: 50, y: 80, width: 100, height: 20 });
    world.step();
    expect([disc.y, disc.vy]).toEqual([expect.closeTo(68, 1), 0]);
  });
});
