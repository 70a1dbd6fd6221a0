// Which way is up for a character: what gravity does to it, and how it turns to stand that way.
import { CARRIED } from '../../dynamics/bodies.ts';
import { ROUNDING } from '../../dynamics/shape-of.ts';
import { length } from '../../geometry/scalar.ts';
import { atan2, updateRotation } from '../../geometry/trig.ts';
import { GENTLE_EASING, STEEP_EASING, TURN_SPEED } from './feel.ts';
import { type Motion, mover } from './motion.ts';
import { Pivot } from './pivot.ts';

/** A box is the same upside down, so a turn of more than this many radians begins with half a turn, which needs no room. */
const FLIP = 2.4;
/** A turn of less than this follows a planet's curve, and takes the velocity round with it. */
const CURVE = 0.2;
/** One that is standing still ignores less than this, or it could creep. */
const SLIGHT = 1e-3;
/** Drawn ground wobbles by about this much, which it does not follow. It does stand square on a level floor or a wall. */
const WOBBLE = 0.025;

const pivot = new Pivot();
const rotation = { angle: 0.5, cos: 0.5, sin: 0.5 };
/** The cosine and sine at which it would be the right way up, how far off that is, and the most that it may turn now. */
const aim = { cos: 0.5, sin: 0.5, angle: 0.5, most: 0.5 };

export class Orientation {
  /** Whether its up is `x` and `y`, and not against gravity or out of the ground. */
  isFixed = true;
  x = 0;
  y = -1;

  get isUsual(): boolean {
    return this.isFixed && this.y === -1;
  }

  /** Sets the gravity and the forces that act on it in this step. */
  weigh(motion: Motion): void {
    const { row } = motion;
    const { bodies } = motion.scene;
    let x = bodies.gravityX[row] * bodies.gravityScale[row];
    let y = bodies.gravityY[row] * bodies.gravityScale[row];
    const isUsual = motion.isPlain || this.isUsual;
    motion.weight = isUsual ? Math.abs(y) : Math.sqrt(x * x + y * y);
    if (isUsual) x = 0;
    else if (this.isFixed) {
      x = -this.x * motion.weight;
      y = -this.y * motion.weight;
    }
    motion.gravityX = motion.across(x, y);
    motion.gravityY = motion.down(x, y);
    motion.pushX = motion.across(bodies.pushX[row], bodies.pushY[row]);
    motion.pushY = motion.down(bodies.pushX[row], bodies.pushY[row]);
  }

  /** At the start of a step: turns it toward its up, as far as there is time and room. */
  right(motion: Motion): void {
    const { cos, sin, weight, row, grounded } = motion;
    const { bodies, stepTime } = motion.scene;
    if (!this.isFixed && (weight === 0 || (motion.hugsGround && grounded))) return;
    this.aimUp(motion);
    if (aim.cos === cos && aim.sin === sin) return;
    measureAim(motion);
    const size = Math.abs(aim.angle);
    if (!this.isFixed && grounded && motion.vx === 0 && size < SLIGHT) return;
    if (size > FLIP && !motion.hugsGround) flip(motion);
    aim.most = TURN_SPEED * stepTime;
    const hadRoom = turn(motion, size < CURVE && !motion.hugsGround);
    if (!hadRoom && Math.abs(aim.angle) > Math.PI / 2 + CURVE) flip(motion);
    // On a platform that turns, its feet keep their place.
    if (grounded && size < CURVE && bodies.flags[row] & CARRIED)
      motion.slide(((motion.sin * cos - motion.cos * sin) * bodies.height[row]) / 2, 0);
    this.weigh(motion);
    if (hadRoom || size < CURVE || !(grounded || motion.wall !== 0 || motion.vy === 0)) return;
    // Stopped where it cannot turn, it keeps the down that it has, and so can walk and jump to where there is room.
    motion.gravityX = 0;
    motion.gravityY = weight;
  }

  /** After a stride: leans it as the ground under its two feet leans, by degrees unless it has just landed. */
  hug(motion: Motion, hasLanded: boolean): void {
    let x = 0;
    let y = 0;
    for (let side = -1; side <= 1; side += 2) {
      if (!mover.feel(side)) continue;
      x += mover.slopeX;
      y += mover.slopeY;
    }
    const size = length(x, y);
    if (size === 0) return;
    aim.cos = -motion.worldY(x, y) / size;
    aim.sin = motion.worldX(x, y) / size;
    const isSquare = Math.abs(aim.cos * aim.sin) < SLIGHT * SLIGHT;
    if (Math.abs(x) < (isSquare ? SLIGHT * SLIGHT : WOBBLE) * size) return;
    measureAim(motion);
    const easing = motion.gravityY < motion.steepest * motion.weight ? STEEP_EASING : GENTLE_EASING;
    aim.most = hasLanded ? Math.PI : Math.max(WOBBLE, Math.abs(aim.angle * mover.pace) / easing);
    // It leans to the ground as a whole, whatever one corner is resting on.
    motion.groundX = x / size;
    motion.groundY = y / size;
    this.lean(motion);
  }

  /** Whether it is leaning, on ground that it could stand on upright. */
  isLeaning({ gravityX, gravityY, weight, steepest }: Motion): boolean {
    return Math.abs(gravityX) > WOBBLE * weight && gravityY >= steepest * weight;
  }

  /** Leaning down one side of a dip, it meets the other as a wall. Upright, it goes wherever any character can. */
  straighten(motion: Motion): void {
    this.aimUp(motion);
    measureAim(motion);
    aim.most = Math.PI;
    this.lean(motion);
  }

  private aimUp({ scene: { bodies }, row, weight }: Motion): void {
    aim.cos = this.isFixed ? -this.y : (bodies.gravityY[row] * bodies.gravityScale[row]) / weight;
    aim.sin = this.isFixed ? this.x : (-bodies.gravityX[row] * bodies.gravityScale[row]) / weight;
  }

  /** Turns it toward `aim` between two strides, and puts it back on the ground. */
  private lean(motion: Motion): void {
    mover.place(motion.scene.bodies, motion.row);
    turn(motion, true);
    this.weigh(motion);
    motion.takeMover();
    mover.reach = motion.stepHeight + ROUNDING;
    mover.cling();
  }
}

function measureAim(motion: Motion): void {
  aim.angle = atan2(motion.down(aim.cos, aim.sin), motion.across(aim.cos, aim.sin));
}

/** Half a turn. It goes on facing the same way in the World. */
function flip(motion: Motion): void {
  pivot.cos = 0 - motion.cos;
  pivot.sin = 0 - motion.sin;
  takeAngle(motion, false);
  motion.facing = motion.facing > 0 ? -1 : 1;
  motion.wall = 0;
  measureAim(motion);
}

/** Toward `aim`. With `carries` its velocity turns too. False if there was no room. */
function turn(motion: Motion, carries: boolean): boolean {
  const { scene, row } = motion;
  const { bodies } = scene;
  const arrives = Math.abs(aim.angle) <= aim.most;
  rotation.angle = pivot.angle = arrives ? aim.angle : Math.sign(aim.angle) * aim.most;
  rotation.angle += bodies.angle[row];
  if (!arrives) updateRotation(rotation);
  pivot.endCos = (arrives ? aim.cos : rotation.cos) + 0;
  pivot.endSin = (arrives ? aim.sin : rotation.sin) + 0;
  pivot.cos = motion.cos;
  pivot.sin = motion.sin;
  pivot.x = bodies.x[row];
  pivot.y = bodies.y[row];
  pivot.halfWidth = bodies.width[row] / 2 - ROUNDING;
  pivot.halfHeight = bodies.height[row] / 2 - ROUNDING;
  scene.focus(row);
  const hadRoom = pivot.turn(scene.obstacles);
  bodies.x[row] = pivot.x;
  bodies.y[row] = pivot.y;
  if (pivot.cos !== motion.cos || pivot.sin !== motion.sin) takeAngle(motion, carries);
  return hadRoom;
}

/** Gives it the pivot's angle, and puts what it knows into that frame. */
function takeAngle(motion: Motion, carries: boolean): void {
  const { row, groundX, groundY } = motion;
  const { bodies } = motion.scene;
  const cos = motion.across(pivot.cos, pivot.sin);
  const sin = motion.down(pivot.cos, pivot.sin);
  const turnedY = groundY * cos - groundX * sin;
  if (motion.grounded && -turnedY < (carries ? motion.steepest / 2 : motion.steepest)) motion.leaveGround();
  const { vx, vy, baseX, baseY } = motion;
  if (motion.grounded) {
    motion.groundX = groundX * cos + groundY * sin;
    motion.groundY = turnedY;
    motion.baseX = baseX * cos + baseY * sin;
    motion.baseY = baseY * cos - baseX * sin;
  } else if (!carries) {
    motion.vx = (vx + baseX) * cos + vy * sin;
    motion.vy = vy * cos - (vx + baseX) * sin;
    motion.baseX = motion.baseY = motion.blown = 0;
  }
  motion.setRotation(pivot.cos, pivot.sin);
  // It is drawn turning the short way round.
  const turned = bodies.angle[row] - bodies.previousAngle[row];
  if (Math.abs(turned) > Math.PI + SLIGHT) bodies.previousAngle[row] += Math.sign(turned) * 2 * Math.PI;
}
