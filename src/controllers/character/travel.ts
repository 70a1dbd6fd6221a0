// A character's velocity becomes strides of its mover, and what they meet changes the velocity.
import { CARRIED } from '../../dynamics/bodies.ts';
import { CORNER_CORRECTION, LEAST_BOUNCE } from './feel.ts';
import { handOver } from './handover.ts';
import { type Motion, mover } from './motion.ts';
import type { Orientation } from './orientation.ts';

/** The longest stride, in px. Each goes across and then up or down, so a long one would cut corners. */
const MAX_STRIDE = 8;
/** It keeps to ground that drops this much further, in px, than its slopes and steps explain. */
export const CLING = 0.5;

/** Where the stride in hand began. */
const from = { x: 0.5, y: 0.5 };

/** Takes it through one step. With `vaults` it takes low steps in the air too. Returns whether a wall stopped it. */
export function travel(motion: Motion, orientation: Orientation, vaults: boolean): boolean {
  const { scene, row, meanY } = motion;
  const { bodies, stepTime, contact } = scene;
  motion.takeMover();
  // On a platform it has been carried already.
  const isCarried = bodies.flags[row] & CARRIED || (motion.grounded && motion.carrier >= 0);
  let dx = (motion.vx + (isCarried ? 0 : motion.baseX)) * stepTime;
  const gravity = motion.grounded ? 0 : (2 * (motion.vy - meanY)) / stepTime;
  motion.isPushing = motion.isButting = false;
  let dy = meanY * stepTime;
  const strides = Math.max(1, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / MAX_STRIDE));
  dx /= strides;
  dy /= strides;
  let blocked = 0;
  for (let left = strides - 1; left >= 0; left--) {
    from.x = mover.x;
    from.y = mover.y;
    mover.pace = dx;
    mover.reach = motion.grounded ? Math.abs(dx) * mover.gradient + motion.stepHeight + CLING : dy;
    let met = motion.grounded ? mover.stride() : dx === 0 || mover.walk(vaults) ? 'air' : 'wall';
    if (met === 'wall' && motion.hugsGround && motion.grounded && orientation.isLeaning(motion)) {
      const { reach } = mover;
      mover.x = from.x;
      mover.y = from.y;
      orientation.straighten(motion);
      mover.reach = reach;
      met = mover.stride();
    }
    if (met === 'wall') {
      blocked = Math.sign(dx);
      dx = 0;
      stopAtWall(motion, blocked);
    }
    if (motion.grounded) {
      if (met === 'ground' || (met === 'wall' && mover.cling())) stand(motion);
      else walkOff(motion);
      if (motion.hugsGround && motion.grounded && dx !== 0) orientation.hug(motion, false);
    } else if (dy < 0) {
      if (mover.rise(-dy, CORNER_CORRECTION * bodies.width[row], dx)) continue;
      contact.speed = Math.abs(motion.vy);
      motion.touch();
      dy = 0;
      motion.isButting = motion.thingHit >= 0;
      if (!motion.isButting) motion.vy = 0;
    } else if (mover.fall()) {
      noteLanding(motion, left, strides);
      if (!rebound(motion)) land(motion);
      if (motion.hugsGround && motion.grounded) orientation.hug(motion, true);
      dy = 0;
    }
  }
  const side = Math.sign(motion.controls.move) || motion.wall;
  motion.wall = (blocked || (side !== 0 && mover.isBeside(side) ? side : 0)) as -1 | 0 | 1;
  mover.place(bodies, row);
  if (!motion.meetsNothing) handOver(motion, motion.vy === 0 ? 0 : gravity);
  return blocked !== 0;
}

/** For the referee, with `left` strides to go. It went across first, so take the place where it would have landed on a straight path. */
function noteLanding({ scene, row, cos, sin }: Motion, left: number, strides: number): void {
  const share = 1 - mover.time;
  const x = mover.x - (mover.x - from.x) * share;
  const time = ((left + share) * scene.stepTime) / strides;
  scene.bend(row, mover.originX + (x * cos - mover.y * sin), mover.originY + (mover.y * cos + x * sin), time);
}

/** Behind a platform that is going the same way, it slows only to that one's speed. */
function stopAtWall(motion: Motion, side: number): void {
  const { contact } = motion.scene;
  if (motion.thingHit >= 0) {
    contact.speed = Math.abs(motion.vx * mover.nx);
    if (side !== motion.wall) motion.touch();
    motion.isPushing = true;
    return;
  }
  if (!motion.grounded) motion.baseX = 0;
  const wallX = motion.speedAcross(mover.owner - 1);
  const retreat = Math.min(Math.abs(motion.vx), Math.max(0, (wallX - motion.baseX) * side));
  contact.speed = (Math.abs(motion.vx) - retreat) * Math.abs(mover.nx);
  if (side !== motion.wall) motion.touch();
  motion.vx = retreat * side + 0;
  motion.reeling = 0;
  if (motion.blown * side > 0) motion.blown = 0;
}

/** Bounces off the ground that it has just fallen on, if that is bouncy enough to lift it. */
function rebound(motion: Motion): boolean {
  const { bounce } = motion.scene.obstacles.collider.materials[mover.material];
  if (motion.vy * bounce < LEAST_BOUNCE) return false;
  motion.scene.contact.speed = motion.vy;
  motion.touch();
  motion.vy *= -bounce;
  motion.jumping = false;
  return true;
}

/** Landing keeps its speed across the world, whatever it came from and has landed on. */
function land(motion: Motion): void {
  if (motion.thingHit >= 0) motion.baseY = motion.vy;
  else {
    const platformX = motion.speedAcross(mover.owner - 1);
    const { surfaceSpeed } = motion.scene.obstacles.collider.materials[mover.material];
    if (motion.baseX !== 0) motion.vx += motion.baseX - platformX + mover.slopeY * surfaceSpeed;
    motion.baseX = platformX;
    motion.baseY = motion.speedDown(mover.owner - 1);
    // With momentum, a fall onto a slope becomes speed along it.
    if (motion.hugsGround) motion.vx = (motion.vy - motion.baseY) * mover.slopeX - motion.vx * mover.slopeY;
  }
  stand(motion);
}

function stand(motion: Motion): void {
  motion.scene.contact.speed = motion.grounded ? 0 : Math.max(0, -motion.vy * mover.slopeY);
  motion.carrier = motion.thingHit;
  motion.standOn(mover.owner - 1);
  motion.footing = mover.material;
  motion.vy = 0;
  motion.groundX = mover.nx = mover.slopeX;
  motion.groundY = mover.ny = mover.slopeY;
  motion.touch();
}

function walkOff(motion: Motion): void {
  motion.grounded = false;
  motion.vy = motion.baseY;
  // Dropping through a ledge is on purpose, and leaves no late jump.
  if (motion.dropping > 0) motion.jumpWindow.close();
}
