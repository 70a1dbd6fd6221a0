// Jumping, from the ground or in the air, and falling.
import { approach } from '../../../geometry/scalar.ts';
import { FALL_GRAVITY, SHORT_HOP_GRAVITY } from '../feel.ts';
import type { Motion } from '../motion.ts';

export class Jump {
  fallGravity = FALL_GRAVITY;
  airJumps = 0;
  /** How many of those it has made since it last had a footing. */
  spent = 0;

  /** Starts the jump that has been asked for, if it may. */
  start(motion: Motion): void {
    const { jumpHeight, hold } = motion;
    if (jumpHeight === 0 || (motion.hugsGround ? motion.weight : motion.gravityY) <= 0) return;
    if (hold.isHeld) motion.leap(jumpHeight, motion.vy / 2);
    else if (motion.jumpWindow.isOpen) motion.leap(jumpHeight, motion.baseY);
    else if (this.spent < this.airJumps) {
      const { vy } = motion;
      this.spent++;
      motion.leap(jumpHeight, 0);
      // It never slows one that a spring has thrown.
      motion.vy = Math.min(vy, motion.vy);
    }
  }

  /** Applies gravity and the forces along it, and sets `meanY`. */
  fall(motion: Motion): void {
    const { stepTime } = motion.scene;
    if ((motion.hugsGround ? motion.weight : motion.gravityY) + motion.pushY < 0) motion.grounded = false;
    motion.meanY = 0;
    if (motion.grounded) return;
    const before = motion.vy;
    if (motion.isHanging && before >= 0) motion.jumping = false;
    // A leap from water is cut short only once it is clear of that.
    const isHeld = motion.controls.jump || motion.scene.bodies.submerged[motion.row] > 0;
    const scale = !motion.jumping ? 1 : before >= 0 ? this.fallGravity : isHeld ? 1 : SHORT_HOP_GRAVITY;
    const pull = motion.gravityY * scale + motion.pushY;
    motion.vx += motion.gravityX * stepTime;
    motion.vy = approach(before, Math.sign(pull) * motion.maxFallSpeed, Math.abs(pull) * stepTime);
    motion.meanY = (before + motion.vy) / 2;
  }
}
