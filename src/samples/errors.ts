// How wrong a sample has gone, from poses and velocities alone, so that every engine is judged alike.
import type { Point } from '../geometry/point.ts';
import {
  type RunningSample,
  type Sample,
  type SampleBody,
  type SampleHinge,
  type SampleState,
  STEP_RATE,
} from './sample.ts';
import { toWorld } from './shapes.ts';

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** For a scene that should stand still. */
export function furthestMove(bodies: SampleBody[]): Sample['error'] {
  const of = (state: SampleState): number => Math.max(...bodies.map((body, i) => distance(body, state.bodies[i])));
  return { name: 'furthest move', unit: 'px', at: 'worst', floor: 0.5, of };
}

/** How far apart the two halves of a hinge are. It is Infinity in a state that `isLost`. */
export function widestOpening(
  bodies: SampleBody[],
  hinges: SampleHinge[],
  isLost: (state: SampleState) => boolean,
): Sample['error'] {
  const of = (state: SampleState): number => {
    const half = (hinge: Point, index: number | null): Point => {
      if (index === null) return hinge;
      const [start, now] = [bodies[index], state.bodies[index]];
      return toWorld(now, now.angle, { x: hinge.x - start.x, y: hinge.y - start.y });
    };
    if (isLost(state)) return Infinity;
    return Math.max(...hinges.map((hinge) => distance(half(hinge, hinge.a), half(hinge, hinge.b))));
  };
  return { name: 'widest hinge opening', unit: 'px', at: 'worst', floor: 0.5, of };
}

/** The error after one more step, given what it was before that step. */
export function nextError({ error }: Sample, before: number, state: SampleState): number {
  const now = error.of(state);
  if (Number.isNaN(now)) return Infinity;
  return error.at === 'worst' ? Math.max(before, now) : now;
}

/** The error of a whole run, given what it was after the last step. */
export function finalError({ error }: Sample, last: number, state: SampleState): number {
  return error.succeeds?.(state) === false ? Infinity : last;
}

/** Runs a sample to its end. */
export function measureError(sample: Sample, running: RunningSample): number {
  let error = 0;
  for (let step = 0; step < sample.seconds * STEP_RATE; step++) {
    running.step();
    error = nextError(sample, error, running.state());
  }
  return finalError(sample, error, running.state());
}
