// In a fluid: swimming any way, treading water at the surface, and leaping out.
import { clamp, length } from '../../../geometry/scalar.ts';
import { FLOAT_DEPTH, LEAP_DEPTH, SINKING, SWIM_DEPTH, SWIM_RESPONSE, WADE_DEPTH } from '../feel.ts';
import type { Motion } from '../motion.ts';

/** Near the surface it slows so as to reach its floating depth in about this many seconds. */
const SURFACING_TIME = 0.08;

export class Swim {
  /** In px/s. With 0 it does not swim, and the fluid only bears it up and drags on it. */
  speed = 0;
  isActive = false;
  /** Whether jump was pressed under water and is still held. It then swims up, and leaps when it gets there. */
  isEager = false;

  stop(): void {
    this.isActive = this.isEager = false;
  }

  /** Sets its velocity, if it is swimming. */
  step(motion: Motion): boolean {
    const { scene, row, controls, jumpWindow } = motion;
    const depth = scene.bodies.submerged[row];
    const isDeep = this.speed > 0 && depth >= (this.isActive ? WADE_DEPTH : SWIM_DEPTH);
    this.isActive = isDeep && !(motion.jumping && motion.vy < 0) && !motion.isHanging;
    this.isEager = this.isActive && (jumpWindow.isWanted || (this.isEager && controls.jump));
    if (this.isEager && depth < LEAP_DEPTH && motion.jumpHeight > 0 && motion.weight > 0) {
      // As high above the surface as a jump is above the ground.
      motion.leap(motion.jumpHeight + depth * scene.bodies.height[row], 0);
      this.stop();
    }
    if (this.isActive) this.stroke(motion);
    else if (depth > 0) drag(motion);
    return this.isActive;
  }

  private stroke(motion: Motion): void {
    const { scene, row, controls } = motion;
    const { bodies, stepTime } = scene;
    const { move } = controls;
    const depth = bodies.submerged[row];
    const way = Number(controls.down) - Number(controls.up || controls.jump || this.isEager);
    const speed = this.speed / Math.max(1, length(move, way));
    const flowX = motion.across(bodies.flowX[row], bodies.flowY[row]);
    const flowY = motion.down(bodies.flowX[row], bodies.flowY[row]);
    const most = SINKING * this.speed;
    const sinking = clamp((motion.gravityY + motion.pushY) / SWIM_RESPONSE, -most, most);
    // The speed that takes it to where it floats with its head out.
    const surfacing = ((FLOAT_DEPTH - depth) * bodies.height[row]) / SURFACING_TIME;
    const treads = way <= 0 && depth < LEAP_DEPTH && !motion.grounded;
    const wantedX = move * speed + flowX + motion.pushX / SWIM_RESPONSE;
    const wantedY = treads ? clamp(surfacing, -speed, speed) : (way === 0 ? sinking : way * speed) + flowY;
    const share = (SWIM_RESPONSE * stepTime) / (1 + SWIM_RESPONSE * stepTime);
    if (motion.grounded && wantedY < 0 && depth > FLOAT_DEPTH) motion.leaveGround();
    if (!motion.grounded) {
      motion.vx += motion.baseX;
      motion.baseX = 0;
      motion.vy += (wantedY - motion.vy) * share;
      // Its own strokes never throw it out of the water.
      if (depth < 1 && motion.vy >= -this.speed) motion.vy = Math.max(motion.vy, Math.min(0, surfacing));
    }
    motion.vx += (wantedX - motion.vx) * share;
    motion.meanY = motion.vy;
    motion.jumping = false;
    motion.reeling = motion.blown = 0;
  }
}

/** One that is wading or sinking is pushed by the flow, and slowed as it falls. */
function drag(motion: Motion): void {
  const { row } = motion;
  const { bodies, stepTime } = motion.scene;
  const rate = bodies.fluidDrag[row];
  motion.pushX += rate * motion.across(bodies.flowX[row], bodies.flowY[row]);
  if (motion.grounded || (motion.jumping && motion.vy < 0)) return;
  const flowY = motion.down(bodies.flowX[row], bodies.flowY[row]);
  motion.vy = flowY + (motion.vy - flowY) / (1 + rate * stepTime);
}
