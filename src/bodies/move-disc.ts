import { length } from '../geometry/scalar.ts';
import { SLOPE_X, SLOPE_Y, UX, UY } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';
import { DRAGGED, WEIGHTLESS } from './bodies.ts';
import { RESTING_SPEED, type Scene } from './scene.ts';

/** Gap kept between a particle and a surface, in px: rounding must never put it on the far side. */
export const DISC_SKIN = 0.01;
/** A slide is aimed this far off its surface, in px, so that rounding does not make it a second hit. */
const LIFT = 1e-7;
/** Surfaces that one move may meet. Time left over after that is dropped, and the velocity is kept. */
const MAX_HITS = 24;
/** Normals closer than this cosine are two segments of one drawn curve, and the joint takes no speed. */
const SAME_CURVE = 0.96;

const sweep = new Sweep();

/** Moves a swept particle for `scene.dt`: a parabola up to each hit, then a bounce or a slide. */
export function moveDisc(scene: Scene, row: number): void {
  const { bodies, collider, contact } = scene;
  const flags = bodies.flags[row];
  const weight = flags & WEIGHTLESS ? 0 : bodies.gravityScale[row] * scene.gravityShare;
  const gravityX = scene.gravity.x * weight;
  const gravityY = scene.gravity.y * weight;
  let time = scene.dt;
  let vx = bodies.vx[row];
  let vy = bodies.vy[row];
  // The velocity that it will have when the time is up, if it meets nothing more.
  let endX = vx + gravityX * time;
  let endY = vy + gravityY * time;
  // The normal of the surface that it is sliding along, or zero.
  let slideX = 0;
  let slideY = 0;
  sweep.x = bodies.x[row];
  sweep.y = bodies.y[row];
  sweep.radius = bodies.radius[row] + DISC_SKIN;

  for (let hits = 0; hits < MAX_HITS; hits++) {
    sweep.dx = 0.5 * (vx + endX) * time + slideX * LIFT;
    sweep.dy = 0.5 * (vy + endY) * time + slideY * LIFT;
    const at = collider.cast(sweep);
    const share = sweep.time;
    sweep.x += sweep.dx * share;
    sweep.y += sweep.dy * share;
    if (at < 0) break;
    vx += (endX - vx) * share;
    vy += (endY - vy) * share;
    time -= time * share;

    const { nx, ny } = sweep;
    const { data } = collider.nearby;
    const material = collider.materialOf(data, at);
    const friction = flags & DRAGGED ? 0 : bodies.friction[row] * material.friction;
    const closing = -(vx * nx + vy * ny);
    const bounce = flags & DRAGGED || closing < RESTING_SPEED ? 0 : Math.max(bodies.bounce[row], material.bounce);
    contact.nx = nx;
    contact.ny = ny;
    if (scene.reportsTouches) {
      contact.x = sweep.x - nx * sweep.radius;
      contact.y = sweep.y - ny * sweep.radius;
      contact.speed = Math.max(0, closing);
      contact.material = material.name;
    }
    scene.touch(row);

    // The impact, as speeds off the surface and along it.
    let off = -closing;
    let along = vy * nx - vx * ny;
    if (bounce > 0) {
      const onFace = nx === data[at + UY] && ny === -data[at + UX];
      const slopeX = onFace ? data[at + SLOPE_X] : nx;
      const slopeY = onFace ? data[at + SLOPE_Y] : ny;
      const push = Math.max(0, -(1 + bounce) * (vx * slopeX + vy * slopeY));
      const across = vy * slopeX - vx * slopeY;
      const rub = slowed(across, friction * push) - across;
      vx += push * slopeX - rub * slopeY;
      vy += push * slopeY + rub * slopeX;
      off = Math.max(0, vx * nx + vy * ny);
      along = vy * nx - vx * ny;
    } else if (closing > 0) {
      const onCurve = nx * slideX + ny * slideY > SAME_CURVE && !(flags & DRAGGED);
      along = slowed(onCurve ? Math.sign(along) * length(vx, vy) : along, friction * closing);
      off = 0;
    }
    // Then gravity for the rest of the time, less what the surface bears.
    const sinking = off + (gravityX * nx + gravityY * ny) * time;
    const endOff = Math.max(0, sinking);
    const endAlong = slowed(along + (gravityY * nx - gravityX * ny) * time, friction * (endOff - sinking));
    vx = off * nx - along * ny;
    vy = off * ny + along * nx;
    endX = endOff * nx - endAlong * ny;
    endY = endOff * ny + endAlong * nx;

    const atRest = off === 0 && along === 0 && endOff === 0 && endAlong === 0;
    const justLeftSurface = (Math.abs(sweep.dx) + Math.abs(sweep.dy)) * share < DISC_SKIN;
    const wedged = justLeftSurface && bounce === 0 && (vx + endX) * slideX + (vy + endY) * slideY < -LIFT;
    if (atRest || wedged) {
      endX = endY = 0;
      break;
    }
    slideX = bounce > 0 ? 0 : nx;
    slideY = bounce > 0 ? 0 : ny;
  }
  bodies.x[row] = sweep.x;
  bodies.y[row] = sweep.y;
  bodies.vx[row] = endX;
  bodies.vy[row] = endY;
}

/** A speed after friction, which can stop it but not reverse it. */
function slowed(speed: number, friction: number): number {
  return speed > friction ? speed - friction : speed < -friction ? speed + friction : 0;
}
