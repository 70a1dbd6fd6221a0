// How heroes and enemies carry themselves: squash, stretch and blinks. It is all worked out from what they do.

import type { Character } from '../controllers/character/types.ts';
import type { Triangle } from '../types/thing.ts';

/** A face that a hero or an enemy can make. */
export type Mood = 'happy' | 'hurt' | 'worried';

export interface Act {
  /** Its drawn height over its true one. Its width gives way, so that its area stays. */
  stretch: number;
  face: Mood | 'blinking' | undefined;
}

export const AT_REST: Act = { stretch: 1, face: undefined };

/** The most that it stretches in the air and squashes on landing, as shares, and the speed in px/s at which it does. */
const STRETCH = 0.14;
const SQUASH = 0.4;
const FULL_SPEED = 600;
/** A squash dies away in about this many seconds, and wobbles at this many radians a second meanwhile. */
const RECOVERY = 0.11;
const WOBBLE = 19;
/** It blinks once in the first of these, for the second, in seconds. */
const BLINK_PERIOD = 3.7;
const BLINK = 0.12;

export class Acting {
  readonly #known = new WeakMap<object, { vy: number; landedAt: number; force: number }>();

  /** Once a frame for each. `time` is the World's. */
  of(thing: Triangle | Character, time: number, mood: Mood | undefined, isCalm: boolean): Act {
    const { grounded } = thing;
    const angle = thing.kind === 'character' ? thing.angle : 0;
    const vy = thing.vy * Math.cos(angle) - thing.vx * Math.sin(angle);
    const known = this.#known.get(thing) ?? { vy, landedAt: 0, force: 0 };
    this.#known.set(thing, known);
    const force = Math.min(1, (known.vy - Math.max(vy, 0)) / FULL_SPEED);
    if (force > 0.2 && (grounded || vy < 0)) Object.assign(known, { landedAt: time, force });
    known.vy = vy;
    const face = mood ?? ((time + 1.3 * thing.id) % BLINK_PERIOD > BLINK_PERIOD - BLINK ? 'blinking' : undefined);
    if (isCalm) return { stretch: 1, face };
    const since = time - known.landedAt;
    const squash = since < 0 ? 0 : SQUASH * known.force * Math.exp(-since / RECOVERY) * Math.cos(WOBBLE * since);
    const isFlying =
      !grounded &&
      !thing.rope &&
      (thing.kind === 'triangle' || (thing.motion === 'walk' && ['jump', 'fall'].includes(thing.state)));
    return { stretch: 1 - squash + (isFlying ? STRETCH * Math.min(1, Math.abs(vy) / FULL_SPEED) : 0), face };
  }
}
