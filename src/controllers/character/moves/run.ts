// Steering across, on the ground and in the air.
import { PUMP, paceOn } from '../../../dynamics/controller.ts';
import { clamp } from '../../../geometry/scalar.ts';
import {
  ACCELERATION,
  AIR_CONTROL,
  AIR_DRAG,
  COASTING,
  CRAWL,
  GROUND_DRAG,
  KNOCK_TIME,
  LEAST_BRAKE,
  LEAST_TRACTION,
} from '../feel.ts';
import type { Motion } from '../motion.ts';
import { pullAlongGround } from './momentum.ts';

/** Stands for an acceleration that keeps in step with `runSpeed`. */
export const AUTOMATIC = -1;
/** What is left of a gust below this, in px/s, is nothing. */
const CALM = 0.01;

export class Run {
  /** In px/s², or AUTOMATIC. */
  acceleration = AUTOMATIC;
  braking = AUTOMATIC;
  airControl = AIR_CONTROL;

  step(motion: Motion, isCrawling: boolean): void {
    const { stepTime } = motion.scene;
    const { move } = motion.controls;
    const { runSpeed, hugsGround } = motion;
    if (!motion.grounded && motion.isHanging) {
      const { gravityX, gravityY } = motion.scene.bodies;
      const gravity = Math.abs(motion.down(gravityX[motion.row], gravityY[motion.row]));
      motion.vx += (move * PUMP * gravity + motion.pushX) * stepTime;
      return;
    }
    const isSteep = hugsGround && motion.grounded && pullAlongGround(motion);
    const friction = motion.grounded ? motion.material.friction : 1;
    if (motion.pushX !== 0 || motion.blown !== 0) blow(motion);
    const speed = motion.vx - motion.blown;
    const target = move * runSpeed * paceOn(friction) * (isCrawling && motion.grounded ? CRAWL : 1);
    const isFast = Math.abs(speed) > runSpeed;
    const goesOn = speed * move > 0;
    // With momentum it loses speed only to slopes, to the ground when it is let go, and to steering the other way.
    const glides = hugsGround && (isSteep ? move !== 0 : goesOn ? isFast : move === 0 && !motion.grounded);
    const coasts = isFast && (goesOn || (hugsGround && move === 0));
    const traction = isSteep ? LEAST_TRACTION : motion.grounded ? clamp(friction, LEAST_TRACTION, 1) : this.airControl;
    const share = glides ? 0 : (coasts ? COASTING : 1) * traction * (1 - motion.reeling / KNOCK_TIME);
    const automatic = share * ACCELERATION * Math.max(runSpeed, LEAST_BRAKE);
    const speeding = this.acceleration === AUTOMATIC ? automatic : share * this.acceleration;
    const slowing = this.braking === AUTOMATIC ? automatic : share * this.braking;
    const rate =
      speed * move < 0 ? Math.max(speeding, slowing) : Math.abs(target) > Math.abs(speed) ? speeding : slowing;
    const change = rate * stepTime;
    // `approach`, written out: a call here makes V8 box a number for each character in each step.
    motion.vx += Math.max(-change, Math.min(change, target - speed));
    motion.reeling = Math.max(0, motion.reeling - stepTime);
  }
}

/** A force gives it a speed of its own, which drag limits. Steering works on top of that, so neither cancels the other. */
function blow(motion: Motion): void {
  const { stepTime } = motion.scene;
  const drag = motion.grounded ? GROUND_DRAG * clamp(motion.material.friction, LEAST_TRACTION, 1) : AIR_DRAG;
  const speed = (motion.blown + motion.pushX * stepTime) / (1 + drag * stepTime);
  const blown = motion.pushX === 0 && Math.abs(speed) < CALM ? 0 : speed;
  motion.vx += blown - motion.blown;
  motion.blown = blown;
}
