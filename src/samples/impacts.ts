// Samples in which things strike each other.
import { ON_EARTH, type Sample, type SampleBody, type SampleState } from './sample.ts';
import { box, flatFloor, particle, rectangle, times } from './shapes.ts';

const ELASTIC = { bounce: 1 };
/** In px, between balls that are set side by side. It makes their impacts come one at a time, with an exact answer. */
const GAP = 0.5;
/** A speed that is within this share of the first ball's counts as exact. */
const EXACT = 0.02;

export function dominoes(): Sample {
  const [floor, width, height] = [200, 8, 48];
  const bodies = times(15, (i) => box(100 + 36 * i, floor - height / 2, width, height));
  // The first starts by tipping over its front edge.
  const spin = 4;
  Object.assign(bodies[0], { spin, vx: (spin * height) / 2, vy: (-spin * width) / 2 });
  const of = (state: SampleState): number => state.bodies.filter(({ angle }) => !(angle > Math.PI / 4)).length;
  return {
    title: 'Dominoes',
    about: 'The first of 15 dominoes is tipped over.',
    ...flatFloor(760, floor),
    ...ON_EARTH,
    seconds: 5,
    bodies,
    error: { name: 'left standing', unit: '', at: 'end', floor: 0, of },
  };
}

export function cradle(): Sample {
  const [speed, radius] = [600, 20];
  const row = times(4, (i) => particle(240 + i * (2 * radius + GAP), 150, radius, ELASTIC));
  const bodies = [particle(137, 150, radius, { ...ELASTIC, vx: speed }), ...row];
  const of = (state: SampleState): number =>
    Math.max(...state.bodies.map(({ vx, vy }, i) => Math.hypot(vx - (i === row.length ? speed : 0), vy)));
  return {
    title: 'Cradle',
    about: "Newton's cradle: a ball strikes a row of four, and only the last should leave.",
    width: 960,
    height: 300,
    gravity: 0,
    friction: 0,
    seconds: 1,
    ground: [],
    bodies,
    error: { name: 'speed off the exact answer', unit: 'px/s', at: 'end', floor: EXACT * speed, of },
  };
}

/**
 * The cue ball stops dead at the first ball. If that one strikes the next two at once, it comes back at a fifth of the
 * speed, which it hands to the cue ball. If it strikes them in turn, less comes back. Either way no energy is lost.
 */
export function poolBreak(): Sample {
  const [speed, radius, y] = [1500, 10, 300];
  const pitch = 2 * radius + GAP;
  const rowOf = (row: number): SampleBody[] =>
    times(row + 1, (i) => particle(400 + (row * pitch * Math.sqrt(3)) / 2, y + (i - row / 2) * pitch, radius, ELASTIC));
  const of = ({ bodies }: SampleState): number => {
    const speeds = bodies.map(({ vx, vy }) => Math.hypot(vx, vy));
    return Math.max(speeds[0] - speed / 5, Math.abs(Math.hypot(...speeds) - speed));
  };
  return {
    title: 'Pool break',
    about: 'A cue ball at 1,500 px/s strikes a rack of 15, and should come back at 300 at most.',
    width: 960,
    height: 2 * y,
    gravity: 0,
    friction: 0,
    seconds: 0.5,
    ground: [],
    bodies: [particle(190, y, radius, { ...ELASTIC, vx: speed }), ...times(5, rowOf).flat()],
    error: { name: 'speed off the exact answer', unit: 'px/s', at: 'end', floor: EXACT * speed, of },
  };
}

/** Each bullet has a lane of its own. The fastest is just under Box2D's speed limit. */
export function bullets(): Sample {
  const [lanes, lane, x] = [10, 30, 600];
  const middleOf = (i: number): number => (i + 0.5) * lane;
  const shots = times(2 * lanes, (i) =>
    particle(40 + 7 * i, middleOf(i), 2, { vx: 1200 * (1 + (i % lanes)), mass: 0.1, bullet: true }),
  );
  const planks = times(lanes, (i) => box(x, middleOf(i), 4, lane - 4, { mass: 10 }));
  const of = ({ bodies }: SampleState): number =>
    shots.filter((_, i) => !(bodies[i].x < (i < lanes ? bodies[shots.length + i].x : x))).length;
  return {
    title: 'Bullets',
    about: 'Twenty bullets at up to 12,000 px/s, half at loose planks and half at a thin wall.',
    width: 800,
    height: 2 * lanes * lane,
    gravity: 0,
    friction: 0,
    seconds: 1,
    ground: [rectangle(x, 1.5 * lanes * lane, 2, lanes * lane)],
    bodies: [...shots, ...planks],
    error: { name: 'bullets through', unit: '', at: 'worst', floor: 0, of },
  };
}
