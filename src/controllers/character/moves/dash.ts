// A burst across, of a set length. It follows the ground, and in the air it does not fall.
import { DASH_BUFFER, DASH_JUMP_SPEED, DASH_REST, DASH_TIME } from '../feel.ts';
import type { Motion } from '../motion.ts';

/** Less than this many px is the rounding of a dash that is over. */
const OVER = 1e-6;

export class Dash {
  /** In px, or 0 for no dash, and in seconds. */
  distance = 0;
  time = DASH_TIME;
  isActive = false;
  /** The px that it has yet to go. */
  left = 0;
  /** The speed that it had the same way before. */
  entry = 0;
  /** Whether it has dashed since it last had a footing. */
  isSpent = false;
  /** Seconds left: until it may dash again, and for which a press still counts. */
  resting = 0;
  wanted = 0;

  stop(): void {
    if (this.isActive) this.resting = DASH_REST;
    this.isActive = false;
  }

  /** Sets its velocity, if it is dashing. */
  step(motion: Motion, isPressed: boolean): boolean {
    const { stepTime } = motion.scene;
    this.resting = Math.max(0, this.resting - stepTime);
    this.wanted = isPressed ? DASH_BUFFER : Math.max(0, this.wanted - stepTime);
    if (!this.isActive && this.wanted > 0 && this.resting === 0 && !this.isSpent) this.start(motion);
    if (!this.isActive) return false;
    const speed = Math.max(this.distance / this.time, motion.hugsGround ? this.entry : 0);
    if (motion.jumpWindow.isWanted && motion.jumpWindow.isOpen && motion.jumpHeight > 0) {
      motion.vx = motion.facing * Math.min(speed, Math.max(this.entry, DASH_JUMP_SPEED * motion.runSpeed));
      this.stop();
      return false;
    }
    const stride = Math.min(this.left, speed * stepTime);
    this.left -= stride;
    motion.vx = (motion.facing * stride) / stepTime;
    motion.vy = motion.meanY = 0;
    return true;
  }

  /** After it has travelled. It runs on if it is steered on. What it has hit takes the blow. */
  end(motion: Motion, isBlocked: boolean): void {
    if (!isBlocked && this.left > OVER) return;
    this.stop();
    const steering = Math.max(0, motion.controls.move * motion.facing);
    const speed = Math.max(steering * motion.runSpeed, motion.hugsGround ? this.entry : 0);
    if (!isBlocked) motion.vx = motion.facing * speed + 0;
  }

  private start(motion: Motion): void {
    const { move } = motion.controls;
    if (move !== 0) motion.facing = move > 0 ? 1 : -1;
    this.isActive = this.isSpent = true;
    this.left = this.distance;
    this.entry = Math.max(0, motion.vx * motion.facing);
    this.wanted = motion.reeling = motion.blown = 0;
    motion.jumping = false;
    motion.hold.jumpOff();
  }
}
