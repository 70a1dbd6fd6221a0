// Ladders. `up` and `down` follow one however it leans or curves, and at its top the character steps onto a ledge.
import type { KinematicShape } from '../../../collision/kinematic-shape.ts';
import { clamp, length } from '../../../geometry/scalar.ts';
import { LADDER_LEAN, LEDGE_REACH, WIDEST_LADDER } from '../feel.ts';
import { type Motion, mover } from '../motion.ts';
import { findSpan, span } from './ladder-span.ts';

/** Its feet stay this many px below the top of a ladder that leads nowhere. */
const TOEHOLD = 1;

export class Climb {
  /** In px/s. With 0 it ignores ladders. */
  speed = 0;
  isActive = false;
  /** The px that it has yet to rise, from the top of a ladder to the ledge above. */
  mantling = 0;
  wasUp = false;
  /** It has stepped off the top, and `up` must be pressed again. */
  isDone = false;

  stop(): void {
    this.isActive = false;
    this.mantling = 0;
  }

  /** Sets its velocity, if it is climbing. */
  step(motion: Motion): boolean {
    const { scene, row, controls, jumpWindow } = motion;
    const isPressed = controls.up && !this.wasUp;
    this.wasUp = controls.up;
    this.isDone &&= controls.up;
    const way = Number(controls.down) - Number(controls.up);
    if (!this.isActive && way === 0) return false;
    const ladder = this.speed > 0 && !motion.hold.isHeld ? scene.zones.ladderAt(row) : null;
    if (!this.isActive && !(ladder && this.mayTake(motion, ladder, way, isPressed))) return false;
    // One key is often both `up` and `jump`. At a ladder, the two pressed together are a climb.
    if (isPressed) jumpWindow.spend();
    jumpWindow.open();
    this.isActive = (ladder !== null || this.mantling > 0) && !(jumpWindow.isWanted && motion.jumpHeight > 0);
    if (this.isActive) this.steer(motion, ladder, way);
    if (!this.isActive) this.stop();
    return this.isActive;
  }

  /** After it has travelled. */
  end(motion: Motion): void {
    if (motion.grounded) this.stop();
  }

  /** Going up there must be ladder above its waist. One that is jumping takes hold at the top of the jump. */
  private mayTake(motion: Motion, ladder: KinematicShape, way: number, isPressed: boolean): boolean {
    if (way > 0) return !motion.grounded && !(motion.jumping && motion.vy < 0);
    if (this.isDone || (motion.jumping && motion.vy < 0 && !isPressed)) return false;
    return (
      findSpan(motion, ladder, 0) || findSpan(motion, ladder, TOEHOLD - motion.scene.bodies.height[motion.row] / 2)
    );
  }

  private steer(motion: Motion, ladder: KinematicShape | null, way: number): void {
    const { scene, row } = motion;
    const { bodies, stepTime } = scene;
    const feet = bodies.height[row] / 2 - TOEHOLD;
    const stride = this.speed * stepTime;
    let dx = motion.controls.move * stride;
    let dy = way * stride;
    if (way > 0) this.mantling = 0;
    if (this.mantling > 0) {
      dy = -Math.min(stride, this.mantling);
      this.mantling += dy;
      if (this.mantling === 0) this.isDone = true;
    } else if (ladder && way !== 0) {
      const isOnIt = findSpan(motion, ladder, dy) || findSpan(motion, ladder, dy + feet);
      if (isOnIt || findSpan(motion, ladder, dy - feet)) dx = follow(bodies.width[row], dx, stride);
      else if (way < 0) dy = this.reachTop(motion);
    }
    const share = Math.min(1, stride / length(dx, dy));
    const ladderRow = ladder ? ladder.row : -1;
    motion.vx = (dx * share) / stepTime;
    motion.vy = motion.meanY =
      (dy * (this.mantling > 0 || this.isDone ? 1 : share)) / stepTime + motion.speedDown(ladderRow);
    motion.baseX = motion.speedAcross(ladderRow);
    motion.baseY = motion.reeling = motion.blown = 0;
    motion.grounded = motion.jumping = false;
  }

  /** Looks for ground near the top of the ladder: it climbs on to one above, and drops to one below. Returns how far to go now. */
  private reachTop(motion: Motion): number {
    const reach = LEDGE_REACH * motion.scene.bodies.height[motion.row];
    motion.takeMover();
    const { y } = mover;
    mover.move(0, -reach);
    mover.reach = y - mover.y + reach;
    if (!mover.cling()) return 0;
    if (mover.y < y) this.mantling = y - mover.y + TOEHOLD;
    else this.isActive = false;
    this.isDone = mover.y >= y;
    return 0;
  }
}

/** How far to go across. It keeps to the middle of a ladder, and goes where it is steered on a net. */
function follow(width: number, steered: number, stride: number): number {
  const isNet = span.right - span.left > WIDEST_LADDER * width;
  const wanted = isNet ? steered || clamp(0, span.left, span.right) : (span.left + span.right) / 2;
  return clamp(wanted, -LADDER_LEAN * stride, LADDER_LEAN * stride);
}
