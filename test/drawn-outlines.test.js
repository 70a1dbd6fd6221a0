import { describe, expect, test } from 'vitest';
import { checkShapes, outlinesOfPicture, unite } from '../src/bodies/outlines.ts';
import { arc, pictureOf } from './support/drawn.js';

/** By the shoelace formula: positive if clockwise on the screen. */
const areaOf = (loop) => loop.reduce((sum, a, i) => sum + (loop.at(i - 1).x * a.y - a.x * loop.at(i - 1).y) / 2, 0);
const outlinesOfShapes = (field, shapes) => unite(field, checkShapes(field, shapes));
const areasOf = (loops) => loops.map(areaOf).sort((a, b) => b - a);
const box = (x, y, width, height) => ({ type: 'box', x, y, width, height });

describe('the outlines of shapes', () => {
  test('a ring that overshoots itself has an outside and a hole', () => {
    const areas = areasOf(outlinesOfShapes('shapes', [{ type: 'stroke', points: arc(-300, 70, 50, 1.2), width: 6 }]));
    expect(areas).toHaveLength(2);
    expect(areas[0] / (Math.PI * 53 * 53)).toBeCloseTo(1, 1);
    expect(areas[1] / (Math.PI * 47 * 47)).toBeCloseTo(-1, 1);
  });

  test('boxes that meet inside a pixel are one, and one that is apart is exact', () => {
    const loops = outlinesOfShapes('shapes', [box(50.25, 0, 100.5, 20), box(150.5, 0, 100, 20), box(0, 90.1, 3, 7)]);
    expect(areasOf(loops)[0] / (200.5 * 20)).toBeCloseTo(1, 3);
    expect(areasOf(loops)[1]).toBeCloseTo(21, 9);
    expect(loops.map((loop) => loop.length)).toEqual([4, 4]);
  });

  test.each([0.25, 1, 40, 3000])('a cross of bars %d px thick keeps its area', (thick) => {
    const areas = areasOf(outlinesOfShapes('shapes', [box(7, 7, 9 * thick, thick), box(7, 7, thick, 9 * thick)]));
    expect(areas).toHaveLength(1);
    expect(areas[0] / (17 * thick * thick)).toBeCloseTo(1, 1);
  });

  test.each([
    [[], /shapes must be an array of 1 or more shapes/],
    [[box(0, 0, 5, 5), box(0, 0, -1, 5)], /shapes\[1\]\.width must be/],
    [Array(257).fill(box(0, 0, 5, 5)), /257 shapes, and the limit is 256/],
    [[{ type: 'polygon', points: Array(5000).fill({ x: 0, y: 0 }) }], /5000 points, and the limit is 4096/],
    [[box(0, 0, 1e5, 4), box(0, 0, 4, 40)], /100000 px across, and the limit .* is 8192/],
  ])('bad list %# is refused', (shapes, message) => {
    expect(() => outlinesOfShapes('shapes', shapes)).toThrow(message);
  });
});

describe('the outlines of a picture', () => {
  test('a frame that fills its picture is traced where the picture is, and the picture is copied', () => {
    const given = pictureOf(100, -50, 40, 30, (x, y) => x < 5 || x > 35 || y < 5 || y > 25);
    const { loops, picture } = outlinesOfPicture('picture', given);
    expect(areasOf(loops)).toEqual([40 * 30, -30 * 20]);
    expect(loops.flat()).toContainEqual({ x: 140, y: -20 });
    expect(picture).toEqual(given);
    expect(picture.data).not.toBe(given.data);
  });

  test.each([
    [{ left: 0, top: 0, width: 5000, height: 5000 }, /5000 × 5000 px, and the limit is/],
    [pictureOf(0, 0, 400, 400, (x, y) => (x + y) % 2 === 0), /edge of picture is \d+ px long, and the limit is 100000/],
    [pictureOf(0, 0, 4, 4, () => false), /half opaque pixels in picture must be 1 or more/],
    [pictureOf(undefined, 0, 4, 4, () => true), /picture\.left must be/],
  ])('bad picture %# is refused', (picture, message) => {
    expect(() => outlinesOfPicture('picture', picture)).toThrow(message);
  });
});
