// Sliding down a wall, and jumping off it.
import { WALL_JUMP_HEIGHT, WALL_JUMP_TIME, WALL_REACH } from '../feel.ts';
import { type Motion, mover } from '../motion.ts';

export class Wall {
  /** The fastest that it slides down a wall that it is steered at, in px/s. */
  slide = Infinity;
  jumps = false;
  /** Whether it is coming down a wall that it is steered at. */
  isActive = false;
  /** The side of the wall that was last within reach, the seconds since, and that wall's velocity. */
  side = 0;
  since = Infinity;
  speedX = 0;
  speedY = 0;

  get isOn(): boolean {
    return this.jumps || this.slide < Infinity;
  }

  stop(): void {
    this.isActive = false;
    this.since = Infinity;
  }

  /** Before any other jump: looks for a wall, and jumps off it if that has been asked for. */
  start(motion: Motion): void {
    const { jumpWindow, hold, jumpHeight } = motion;
    if (motion.grounded || hold.isHeld) {
      this.stop();
      return;
    }
    this.since += motion.scene.stepTime;
    const first = Math.sign(motion.controls.move) || this.side || motion.facing;
    motion.takeMover();
    if (!this.find(motion, first) && this.jumps) this.find(motion, -first);
    const isDue = jumpWindow.isWanted && !jumpWindow.isOpen && this.since <= jumpWindow.coyoteTime + 1e-9;
    if (!isDue || !this.jumps || jumpHeight === 0 || motion.gravityY <= 0) return;
    motion.leap(WALL_JUMP_HEIGHT * jumpHeight, this.speedY);
    motion.vx = -this.side * motion.runSpeed;
    motion.baseX = this.speedX * this.side < 0 ? this.speedX : 0;
    motion.facing = this.side > 0 ? -1 : 1;
    motion.reeling = WALL_JUMP_TIME;
    this.stop();
  }

  /** After gravity: holds back its fall. */
  step(motion: Motion): void {
    this.isActive = this.since === 0 && motion.controls.move * this.side > 0 && motion.vy >= this.speedY;
    if (!this.isActive) return;
    motion.vy = Math.min(motion.vy, this.speedY + this.slide);
    motion.meanY = Math.min(motion.meanY, motion.vy);
  }

  private find(motion: Motion, side: number): boolean {
    mover.pace = side * WALL_REACH * mover.halfWidth;
    if (!mover.findsWall()) return false;
    this.side = side;
    this.since = 0;
    this.speedX = motion.speedAcross(mover.owner - 1);
    this.speedY = motion.speedDown(mover.owner - 1);
    return true;
  }
}
