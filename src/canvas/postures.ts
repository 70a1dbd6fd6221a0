// How a character holds its body and limbs in each state. The origin is between its feet, and it faces right.
import type { CharacterState } from '../controllers/character/types.ts';
import type { Point } from '../geometry/point.ts';

export interface Posture {
  /** How far it leans forward, as a shear, and how far it tips forward about its middle, in radians. */
  lean: number;
  tip: number;
  /** Its rear and front feet: how far each is swung, from -1 to 1, and lifted, from 0 to 1. */
  feet: [Point, Point];
  /** Its hands, as shares of its width and height. It shows them only when it has a use for them. */
  hands: Point[];
}

/** What a posture depends on. */
interface Gait {
  /** How hard it is steered the way that it faces, from 0 to 1. */
  effort: number;
  /** Goes up by π with each pace, across and up. */
  pace: number;
  rung: number;
  time: number;
}

/** How far a running player leans, as a shear. */
const LEAN = 0.13;

const pair = <Limb>(make: (side: number) => Limb): [Limb, Limb] => [make(-1), make(1)];
const PLANTED = pair(() => ({ x: 0, y: 0 }));
const SPREAD = pair((side) => ({ x: 0.6 * side, y: 0 }));
const stride = (pace: number): [Point, Point] =>
  pair((side) => ({ x: side * Math.sin(pace), y: 0.6 * Math.max(0, side * Math.cos(pace)) }));

const walking = ({ effort, pace }: Gait): Posture => ({
  lean: LEAN * effort,
  tip: 0,
  feet: effort === 0 ? PLANTED : stride(pace),
  hands: [],
});

export const POSTURES: Record<CharacterState, (gait: Gait) => Posture> = {
  idle: walking,
  run: walking,
  crouch: (gait) => ({ ...walking(gait), hands: pair((side) => ({ x: 0.8 * side, y: -0.12 })) }),
  jump: ({ effort }) => ({
    lean: LEAN * effort,
    tip: 0,
    feet: pair((side) => ({ x: 0.6 * side, y: 0.3 + 0.3 * side })),
    hands: [],
  }),
  fall: ({ effort }) => ({ lean: LEAN * effort, tip: 0, feet: SPREAD, hands: [] }),
  wall: () => ({
    lean: -0.12,
    tip: 0,
    feet: pair((side) => ({ x: 0.8 - 0.3 * side, y: 0.4 + 0.4 * side })),
    hands: pair((side) => ({ x: 0.55, y: -0.72 + 0.16 * side })),
  }),
  dash: () => ({
    lean: 0.4,
    tip: 0,
    feet: pair((side) => ({ x: 0.3 * side - 1.4, y: 0.5 - 0.3 * side })),
    hands: [{ x: -1, y: -0.45 }],
  }),
  climb: ({ rung }) => ({
    lean: 0,
    tip: 0,
    feet: pair((side) => ({ x: 0, y: 0.5 + 0.5 * side * Math.sin(rung) })),
    hands: pair((side) => ({ x: 0.8 * side, y: -0.72 + 0.14 * side * Math.sin(rung) })),
  }),
  swim: ({ effort, time }) => ({
    lean: 0,
    tip: 0.15 + 0.85 * effort,
    feet: pair((side) => ({ x: 0.7 * side * Math.sin(11 * time), y: 0 })),
    hands: pair((side) => ({ x: side * (0.9 + 0.15 * Math.sin(7 * time)), y: -0.55 + 0.17 * Math.cos(7 * time) })),
  }),
};
