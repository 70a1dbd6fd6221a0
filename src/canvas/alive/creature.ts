// How a drawn hero or enemy moves: it faces its way, squashes, leans and bobs, wherever its artist has not drawn that.
import type { Character } from '../../controllers/character/types.ts';
import type { Actor } from '../../game/types.ts';
import { clamp } from '../../geometry/scalar.ts';
import type { Picture } from '../../terrain/pixels.ts';
import { type Figure, pivotAt, pointOn } from './figure.ts';

/** What eases from frame to frame. */
export interface Bearing {
  /** From -1 for left to 1 for right. In between it is turning round, as a paper puppet does. */
  facing: number;
  /** Clockwise, in radians. */
  lean: number;
  /** Goes up by π with each pace. */
  pace: number;
}

export interface Moment {
  time: number;
  /** Since the last frame. */
  seconds: number;
  isCalm: boolean;
  /** The pose that is called for, and whether the artist has shown it. */
  wanted: string;
  isShown: boolean;
  /** From `Acting`. */
  stretch: number;
}

/** In seconds: a turn from right to left, and the time in which a lean goes two thirds of its way. */
const TURN = 0.1;
const LEAN_LAG = 0.07;
/** While it turns it is never thinner than this share of its width. */
const EDGE_ON = 0.25;
/** How far it leans the way that it faces, in radians, in each pose that is not drawn. */
const LEANS: Record<string, number> = {
  run: 0.09,
  jump: -0.12,
  fall: 0.1,
  wall: -0.15,
  dash: 0.2,
  swim: 0.3,
  hurt: -0.35,
};
/** It follows a slope up to this steep, in radians. */
const STEEPEST = 0.6;
/** Each pace lifts it by this share of its height, up to so many px, and rocks it by so many radians. */
const HOP = 0.09;
const MOST_HOP = 5;
const ROCK = 0.07;
/** In radians a second: the slowest and the fastest that it paces, and how fast it breathes and hovers. */
const PACES = [9, 24];
const BREATHING = 3;
const HOVERING = 7;
/** A breath makes it taller by this share. */
const BREATH = 0.025;
/** Its height as a share, and its width, in each pose that is not drawn. */
const SHAPES: Record<string, [number, number]> = { crouch: [0.6, 1.15], shell: [0.55, 0.95], dash: [0.85, 1.25] };

export function facingOf(thing: Character, before: number): number {
  // A flier is not steered, so only its velocity says which way it faces.
  return thing.motion === 'drift' ? Math.sign(thing.vx) || Math.sign(before) || thing.facing : thing.facing;
}

/** The pose that its movement calls for. */
export const movementOf = (thing: Character): string => (thing.motion === 'drift' ? 'fly' : thing.state);

/** `figure` comes turned and placed as the thing is. */
export function moveCreature(figure: Figure, { marker, thing }: Actor, bearing: Bearing, moment: Moment): void {
  const character = thing as Character;
  const { time, seconds, isCalm, wanted, isShown } = moment;
  const { width, height } = marker.picture as Picture;
  const facing = facingOf(character, bearing.facing);
  const turn = isCalm ? 2 : (2 * seconds) / TURN;
  bearing.facing += clamp(facing - bearing.facing, -turn, turn);

  const [cos, sin] = [Math.cos(figure.angle), Math.sin(figure.angle)];
  const { x: nx, y: ny } = character.groundNormal;
  const slope = character.grounded
    ? clamp(Math.atan2(nx * cos + ny * sin, nx * sin - ny * cos), -STEEPEST, STEEPEST)
    : 0;
  const speed = Math.abs(character.vx * cos + character.vy * sin);
  const effort = wanted === 'run' || wanted === 'swim' ? Math.min(1, speed / (character.runSpeed || 1)) : 1;
  const lean = isShown || isCalm || !Object.hasOwn(LEANS, wanted) ? 0 : LEANS[wanted] * facing * effort;
  // A long animal lies along a slope, and a tall one stays nearly upright.
  const along = slope * clamp(width / height - 0.3, 0.3, 1);
  bearing.lean += (lean + along - bearing.lean) * (1 - Math.exp(-seconds / LEAN_LAG));

  // Its feet are on the bottom of its box, however tall that is now. The box stands on a slope by one corner.
  const drop = character.height / 2 + (Math.abs(Math.tan(slope)) * character.width) / 2;
  const feet = pointOn(marker, 0.5, 1);
  pivotAt(figure, { x: figure.pivot.x, y: figure.pivot.y + drop });
  figure.pivot = { x: figure.pivot.x, y: feet.y };

  const [squat, wide] = (!isShown && Object.hasOwn(SHAPES, wanted) && SHAPES[wanted]) || [1, 1];
  let tall = squat;
  let [lift, rock] = [0, 0];
  if (!isShown && !isCalm) {
    const isClimbing = wanted === 'climb' && (character.vx !== 0 || character.vy !== 0);
    const phase = time + 0.7 * thing.id;
    if (wanted === 'run' || isClimbing || (wanted === 'shell' && speed > 1)) {
      bearing.pace += clamp((Math.PI * speed) / Math.max(width, 0.8 * height), PACES[0], PACES[1]) * seconds;
      lift = Math.min(HOP * height, MOST_HOP) * Math.abs(Math.sin(bearing.pace));
      rock = ROCK * Math.cos(bearing.pace) * Math.min(1, height / width);
    } else if (wanted === 'fly' || wanted === 'swim') {
      lift = Math.min(HOP * height, MOST_HOP) * 0.6 * Math.sin(HOVERING * phase);
      tall *= 1 + 2 * BREATH * Math.cos(HOVERING * phase);
    } else if (wanted === 'idle') tall *= 1 + BREATH * Math.sin(BREATHING * phase);
    else if (wanted === 'win') lift = 2 * MOST_HOP * Math.abs(Math.sin(HOVERING * time));
  }
  const stretch = isShown ? 1 : moment.stretch;
  figure.x += lift * sin;
  figure.y -= lift * cos;
  figure.angle += bearing.lean + rock;
  const side = (Math.sign(bearing.facing) || facing) * (marker.properties.faces === 'left' ? -1 : 1);
  figure.scaleX = (side * Math.max(EDGE_ON, Math.abs(bearing.facing)) * wide) / stretch;
  figure.scaleY = tall * stretch;
}
