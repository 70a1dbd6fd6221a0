import { length } from '../../geometry/scalar.ts';
import { MATERIAL, OWNER, SLOPE_X, SLOPE_Y, UX, UY } from '../../geometry/segment.ts';
import { LIFT, Sweep } from '../../geometry/sweep.ts';
import type { Material } from '../../terrain/materials.ts';
import { DRAGGED, SETTLED } from '../bodies.ts';
import { acceleration, applyForces } from '../forces.ts';
import type { Scene } from '../scene.ts';
import { RESTING_SPEED } from '../space.ts';

/** Gap kept between a particle and a surface, in px: rounding must never put it on the far side. */
export const DISC_SKIN = 0.01;
/** Surfaces that one move may meet. Time left over after that is dropped, and the velocity is kept. */
const MAX_HITS = 24;
/** Normals closer than this cosine are two segments of one drawn curve, and the joint takes no speed. */
const SAME_CURVE = 0.96;
/** A move shorter than this, in px, looks once for all that it could reach, and not again after each hit. */
const SHORT_MOVE = 8;

/** The particle being moved. */
class Disc extends Sweep {
  /** Seconds left. */
  left = 0;
  gravityX = 0;
  gravityY = 0;
  vx = 0;
  vy = 0;
  /** The velocity that it will have when the time is up, if it meets nothing more. */
  endX = 0;
  endY = 0;
  /** The normal of the surface that it is sliding along, or zero. */
  slideX = 0;
  slideY = 0;
  /** Of the hit in hand. */
  friction = 0;
  bounce = 0;
  surfaceSpeed = 0;
}

const disc = new Disc();

/** Moves a swept particle for `scene.dt`: a parabola up to each hit, then a bounce or a slide. */
export function moveDisc(scene: Scene, row: number): void {
  const { bodies, dt } = scene;
  applyForces(scene, row);
  disc.left = dt;
  disc.gravityX = acceleration.x;
  disc.gravityY = acceleration.y;
  disc.x = bodies.x[row];
  disc.y = bodies.y[row];
  disc.radius = bodies.radius[row] + DISC_SKIN;
  disc.vx = bodies.vx[row];
  disc.vy = bodies.vy[row];
  disc.endX = disc.vx + disc.gravityX * dt;
  disc.endY = disc.vy + disc.gravityY * dt;
  disc.slideX = disc.slideY = 0;

  if (!(bodies.flags[row] & SETTLED) || leavesRest(scene, row)) travel(scene, row);
  bodies.vx[row] = disc.endX;
  bodies.vy[row] = disc.endY;
}

/** A disc that ended its last move at rest still has that contact, so solve it without looking for it again. */
function leavesRest(scene: Scene, row: number): boolean {
  const { bodies } = scene;
  disc.nx = bodies.touchX[row];
  disc.ny = bodies.touchY[row];
  const closing = -(disc.vx * disc.nx + disc.vy * disc.ny);
  if (
    closing < 0 ||
    (closing > 0 && closing >= Math.min(RESTING_SPEED, scene.bounceThreshold)) ||
    disc.endX * disc.nx + disc.endY * disc.ny >= 0
  )
    return true;
  disc.time = scene.contact.owner = 0;
  meet(scene, row, scene.obstacles.collider.materials[bodies.touchMaterial[row]]);
  return slide();
}

function travel(scene: Scene, row: number): void {
  const { bodies, obstacles, dt } = scene;
  const { nearby } = obstacles;
  bodies.flags[row] &= ~SETTLED;
  scene.focus(row);
  // No hit adds speed, but for a conveyor's or a bumper's, so however it is turned it goes no farther than this.
  const fall = (Math.abs(disc.gravityX) + Math.abs(disc.gravityY)) * dt;
  const most = (Math.sqrt(disc.vx * disc.vx + disc.vy * disc.vy) + fall) * dt;
  let isShort = most < SHORT_MOVE;
  if (isShort) {
    const reach = disc.radius + most + DISC_SKIN;
    nearby.left = disc.x - reach;
    nearby.top = disc.y - reach;
    nearby.right = disc.x + reach;
    nearby.bottom = disc.y + reach;
    obstacles.gather();
  }
  for (let hits = 0; hits < MAX_HITS; hits++) {
    disc.dx = 0.5 * (disc.vx + disc.endX) * disc.left + disc.slideX * LIFT;
    disc.dy = 0.5 * (disc.vy + disc.endY) * disc.left + disc.slideY * LIFT;
    disc.time = 1;
    const at = isShort ? nearby.cast(disc) : obstacles.cast(disc);
    disc.x += disc.dx * disc.time;
    disc.y += disc.dy * disc.time;
    if (at < 0) break;
    scene.contact.owner = nearby.data[at + OWNER] | 0;
    meet(scene, row, obstacles.materialOf(nearby.data, at));
    isShort &&= disc.surfaceSpeed === 0 && disc.bounce <= 1;
    if (disc.bounce > 0) rebound(nearby.data, at);
    if (slide()) continue;
    if (!obstacles.nearPlatform) bodies.flags[row] |= SETTLED;
    bodies.touchMaterial[row] = nearby.data[at + MATERIAL];
    break;
  }
  bodies.x[row] = disc.x;
  bodies.y[row] = disc.y;
}

/** Brings the disc's clock and velocity up to the hit, and reports it. */
function meet(scene: Scene, row: number, material: Material): void {
  const { bodies, contact } = scene;
  const { nx, ny } = disc;
  disc.vx += (disc.endX - disc.vx) * disc.time;
  disc.vy += (disc.endY - disc.vy) * disc.time;
  disc.left -= disc.left * disc.time;

  const dragged = bodies.flags[row] & DRAGGED;
  const closing = -(disc.vx * nx + disc.vy * ny);
  disc.friction = dragged ? 0 : bodies.friction[row] * material.friction;
  disc.bounce =
    dragged || closing < scene.bounceThreshold || closing <= 0 ? 0 : Math.max(bodies.bounce[row], material.bounce);
  disc.surfaceSpeed = material.surfaceSpeed;
  contact.nx = nx;
  contact.ny = ny;
  if (scene.reportsTouches) {
    contact.x = disc.x - nx * disc.radius;
    contact.y = disc.y - ny * disc.radius;
    contact.speed = Math.max(0, closing);
    contact.impulse = bodies.mass[row] * (1 + disc.bounce) * contact.speed;
    contact.material = material.name;
  }
  scene.touch(row);
  if (scene.tracksPaths && closing >= RESTING_SPEED) scene.bend(row, disc.x, disc.y, disc.left);
}

/** Off the smoothed slope, so that a rough edge does not scatter it. */
function rebound(data: Float64Array, at: number): void {
  const onFace = disc.nx === data[at + UY] && disc.ny === -data[at + UX];
  const nx = onFace ? data[at + SLOPE_X] : disc.nx;
  const ny = onFace ? data[at + SLOPE_Y] : disc.ny;
  const normal = Math.max(0, -(1 + disc.bounce) * (disc.vx * nx + disc.vy * ny));
  const along = disc.vy * nx - disc.vx * ny - disc.surfaceSpeed;
  const tangent = Math.sign(along) * Math.min(Math.abs(along), disc.friction * normal);
  disc.vx += normal * nx + tangent * ny;
  disc.vy += normal * ny - tangent * nx;
}

/** Takes away the speed into the surface, now and for the time left, with friction. False if the disc has stopped. */
function slide(): boolean {
  const { nx, ny, friction, slideX, slideY, surfaceSpeed } = disc;
  let off = disc.vx * nx + disc.vy * ny;
  let along = disc.vy * nx - disc.vx * ny;
  if (off < 0) {
    if (nx * slideX + ny * slideY > SAME_CURVE) along = Math.sign(along) * length(along, off);
    const tangent = -friction * off;
    along =
      along > surfaceSpeed + tangent
        ? along - tangent
        : along < surfaceSpeed - tangent
          ? along + tangent
          : surfaceSpeed;
    off = 0;
  }
  let endOff = off + (disc.gravityX * nx + disc.gravityY * ny) * disc.left;
  let endAlong = along + (disc.gravityY * nx - disc.gravityX * ny) * disc.left;
  if (endOff < 0) {
    // Written out again, since with a shared function each step of a pile allocates ten times as much.
    const tangent = -friction * endOff;
    endAlong =
      endAlong > surfaceSpeed + tangent
        ? endAlong - tangent
        : endAlong < surfaceSpeed - tangent
          ? endAlong + tangent
          : surfaceSpeed;
    endOff = 0;
  }
  disc.vx = off * nx - along * ny;
  disc.vy = off * ny + along * nx;
  disc.endX = endOff * nx - endAlong * ny;
  disc.endY = endOff * ny + endAlong * nx;
  if (off === 0 && along === 0 && endOff === 0 && endAlong === 0) return false;

  const bounced = disc.bounce > 0;
  const turnedBack = (disc.vx + disc.endX) * slideX + (disc.vy + disc.endY) * slideY < -LIFT;
  if (turnedBack && !bounced && (Math.abs(disc.dx) + Math.abs(disc.dy)) * disc.time < DISC_SKIN) {
    // Wedged between this surface and the last.
    disc.endX = disc.endY = 0;
    return false;
  }
  disc.slideX = bounced ? 0 : nx;
  disc.slideY = bounced ? 0 : ny;
  return true;
}
