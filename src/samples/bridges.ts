// Samples in which something light spans a gap and bears a crate.
import type { Point } from '../geometry/point.ts';
import { distance, widestOpening } from './errors.ts';
import { ON_EARTH, type Sample, type SampleHinge, type SampleState } from './sample.ts';
import { box, times } from './shapes.ts';

export function plankBridge(): Sample {
  const [count, length, left, y] = [30, 30, 30, 160];
  const planks = times(count, (i) => box(left + (i + 0.5) * length, y, length, 6));
  const hinges = times(count, (i): SampleHinge => ({ a: i, b: i > 0 ? i - 1 : null, x: left + i * length, y }));
  hinges.push({ a: count - 1, b: null, x: left + count * length, y });
  const bodies = [...planks, box(left + (count * length) / 2, y - 100, 50, 50, { mass: 30 })];
  const isLost = (state: SampleState): boolean => state.bodies.every((body) => body.y <= state.bodies[count].y);
  return {
    title: 'Plank bridge',
    about: "A crate of thirty times a plank's mass drops on a bridge of 30 hinged planks.",
    width: 960,
    height: 400,
    ...ON_EARTH,
    seconds: 8,
    ground: [],
    bodies,
    hinges,
    error: widestOpening(bodies, hinges, isLost),
  };
}

const lengthOf = (points: readonly Point[]): number =>
  points.slice(1).reduce((sum, point, i) => sum + distance(point, points[i]), 0);

export function ropeBridge(): Sample {
  const [segments, span, left, top, sag] = [40, 400, 40, 100, 40];
  const points = times(segments + 1, (i) => ({
    x: left + (span * i) / segments,
    y: top + sag * (1 - Math.abs((2 * i) / segments - 1)),
  }));
  const of = ({ bodies: [crate], rope }: SampleState): number =>
    rope.every(({ y }) => y <= crate.y) ? Infinity : Math.abs(lengthOf(rope) - lengthOf(points));
  return {
    title: 'Rope bridge',
    about: "A crate of ten times the rope's mass is set down on a slack rope.",
    width: 480,
    height: 300,
    ...ON_EARTH,
    seconds: 5,
    ground: [],
    bodies: [box(left + span / 2, top + sag - 27, 40, 40, { mass: 10 })],
    rope: { points, radius: 2, mass: 1 },
    error: { name: 'stretch', unit: 'px', at: 'worst', floor: 0.5, of },
  };
}
