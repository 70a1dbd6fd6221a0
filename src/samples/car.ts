import { widestOpening } from './errors.ts';
import { ON_EARTH, type Sample, type SampleState } from './sample.ts';
import { box, wheel } from './shapes.ts';

/** Each corner of the road as x and then height, in px: a ramp to jump off, and then bumps. */
const ROAD = [
  [0, 0],
  [300, 0],
  [500, 50],
  [510, 0],
  [760, 0],
  [790, 10],
  [820, 0],
  [850, 10],
  [880, 0],
  [910, 10],
  [940, 0],
  [1600, 0],
];
const LAST_BUMP = 940;

export function car(): Sample {
  const [width, height, level, radius] = [1600, 400, 340, 16];
  const road = ROAD.map(([x, rise]) => ({ x, y: level - rise }));
  const motor = { speed: 20, torque: 40_000 };
  const wheels = [60, 140].map((x) => wheel(x, level - radius, radius, { motor }));
  const bodies = [box(100, level - radius - 10, 110, 20, { mass: 10 }), ...wheels];
  const hinges = wheels.map(({ x, y }, i) => ({ a: i + 1, b: 0, x, y }));
  const isOverturned = ({ bodies: [chassis] }: SampleState): boolean => Math.abs(chassis.angle) > Math.PI / 2;
  return {
    title: 'Car',
    about: 'A car with two driven wheels jumps off a ramp, and crosses some bumps.',
    width,
    height,
    ...ON_EARTH,
    friction: 0.9,
    seconds: 4.5,
    ground: [[...road, { x: width, y: height }, { x: 0, y: height }]],
    bodies,
    hinges,
    error: {
      ...widestOpening(bodies, hinges, isOverturned),
      succeeds: ({ bodies: [chassis] }) => chassis.x > LAST_BUMP,
    },
  };
}
