// The triangle's steering. Left to physics, a rolling triangle loses all its speed each time a side slaps down, and
// its tips throw it into the air. So while it is steered it is driven as a wheel is: the speed along the ground and
// the spin are set here, and the lift from each tip is not kept as velocity. Let go, it is a plain polygon again.

import { isSkewered } from '../../classic/classic.ts';
import {
  ASLEEP,
  CLUSTER,
  DRAGGED,
  DRIVEN,
  DRIVEN_BOUNCE_SPEED,
  DROPPING,
  FROZEN,
  GRIPPING,
  KNOCKED,
  SETTLED,
  STANDING,
  TOUCHED,
  TOUCHING,
} from '../../dynamics/bodies.ts';
import { type Controller, DROP_TIME, JumpWindow, PUMP, paceOn } from '../../dynamics/controller.ts';
import type { Controls } from '../../dynamics/controls.ts';
import type { Predictions } from '../../dynamics/predictions.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { approach, clamp, length } from '../../geometry/scalar.ts';
import { addDynamicObstacles } from '../dynamic-obstacles.ts';
import { Hold } from '../hold.ts';
import { Footing } from './footing.ts';

/** Accelerations, in `rollSpeed`s a second. */
const ACCELERATION = 7;
const AIR_ACCELERATION = 5;
const AIR_BRAKING = 2;
/** Speed above `rollSpeed`, from a hill or a knock, fades this slowly while it is steered the same way. */
const COASTING = 0.6;
/** The friction below which the drive slips, and the share of it that is left on the slickest ground. */
const FULL_TRACTION = 0.3;
const LEAST_TRACTION = 0.1;
/** Against a wall it still turns at this share of full speed, which levers it over steps. */
const CHURN = 0.4;
/** The distance rolled for each radian, as a share of the radius: three sides to a turn. */
const ROLLING_RADIUS = (3 * Math.sqrt(3)) / (2 * Math.PI);
/** The cosine of the steepest ground that it drives up and jumps from without grip: 55°. */
const STEEPEST = 0.57;
/** How far past its tips, in px, it still counts as on a surface. */
const REACH = 3;
/** Gravity is this many times stronger while it rises from a jump that has been released. */
const SHORT_HOP_GRAVITY = 2.6;
/** A grip holds against this many times its weight, and always pulls with at least LEAST_GRIP, in px/s². */
const GRIP_STRENGTH = 4;
const LEAST_GRIP = 4000;
/** After a jump or a knock it cannot grip or stand for this long, in seconds, so that it gets clear. */
const LET_GO_TIME = 0.1;
/** A knock that takes it off a surface slower than this, in px/s, does not break a grip. */
const GRIP_BREAKING_SPEED = 60;

/**
 * A classic hit stops one vertex while the others fall on. So such a triangle has landed only when it has fallen slower
 * than this, in px/s, for this long, in seconds.
 */
const TUMBLE_SPEED = 60;
const TUMBLE_TIME = 0.09;
/** How hard a skewered triangle struggles, in radians a second squared. */
const TWITCH = 40;

export class TriangleController implements Controller {
  readonly controls: Controls;
  readonly hold: Hold;
  rollSpeed = 0;
  jumpHeight = 0;
  grounded = false;
  gripping = false;
  private readonly scene: Scene;
  readonly row: number;
  readonly footing = new Footing();
  /** Whether it is being steered, or is still braking from that. */
  driven = false;
  rising = false;
  landed = false;
  /** Whether it is being dragged, or is frozen or skewered. It then loses its footing in every step, and never lands. */
  isHelpless = false;
  readonly jumpWindow = new JumpWindow();
  /** Seconds left. */
  dropping = 0;
  lettingGo = 0;
  tumbling = 0;
  /** Against gravity, and gravity's strength. */
  upX = 0;
  upY = -1;
  weight = 0;
  /** The motion being worked out. After `steer`, the motion that the step began with. */
  vx = 0;
  vy = 0;
  spin = 0;

  constructor(scene: Scene, row: number, controls: Controls) {
    this.scene = scene;
    this.row = row;
    this.controls = controls;
    this.hold = new Hold(scene, row);
  }

  reset(): void {
    this.grounded = this.gripping = this.driven = this.rising = false;
    this.lettingGo = 0;
    this.hold.release();
    this.jumpWindow.spend();
    this.scene.bodies.flags[this.row] &= ~KNOCKED;
  }

  get isSteered(): boolean {
    return !this.controls.isIdle || this.driven || this.jumpWindow.isWanted;
  }

  widen({ margin }: Predictions): void {
    const { bodies, stepTime } = this.scene;
    margin[this.row] += bodies.radius[this.row] / 2 + REACH + Math.sqrt(2 * this.weight * this.jumpHeight) * stepTime;
  }

  /** Before the move: turns the controls into velocity. */
  steer(): void {
    const { scene, row, controls, jumpWindow } = this;
    const { bodies, stepTime } = scene;
    const flags = bodies.flags[row];
    jumpWindow.tick(controls.takePress(), this.grounded, scene);
    controls.takeDashPress();
    this.dropping = controls.down ? DROP_TIME : this.dropping - stepTime;
    if (this.dropping > 0 !== Boolean(flags & DROPPING)) bodies.flags[row] = (flags ^ DROPPING) & ~SETTLED;
    scene.focus(row);
    this.lettingGo -= stepTime;
    const { move, grip } = controls;
    this.findUp();
    this.isHelpless = false;
    this.hold.tick(grip && !this.gripping && !(flags & (CLUSTER | FROZEN | DRAGGED)));
    if (move === 0 && !grip && !jumpWindow.isWanted && !this.rising && !this.driven && !(flags & (DRIVEN | GRIPPING)))
      return;

    this.vx = bodies.vx[row];
    this.vy = bodies.vy[row];
    this.spin = bodies.spin[row];
    if (flags & KNOCKED) this.takeKnock();
    this.driven ||= move !== 0;
    this.isHelpless = (flags & (FROZEN | DRAGGED)) !== 0 || isSkewered(scene, row);
    if (flags & (FROZEN | DRAGGED)) this.reset();
    else if (this.isHelpless) {
      // With no surface outside it to push against, all that is left of the steering is a twitch.
      this.reset();
      bodies.setMotion(row, this.vx, this.vy, this.spin + move * TWITCH * stepTime);
    } else {
      if (this.hold.isHeld || !this.holdOn()) {
        if (this.grounded && this.driven) this.roll();
        else if (bodies.links[row] > 0) this.swing();
        else if (this.driven) this.fly();
      }
      if (jumpWindow.isWanted && (jumpWindow.isOpen || this.gripping || this.hold.isHeld) && this.jumpHeight > 0)
        this.jump();
      else if (this.rising) this.endJumpEarly();
      bodies.setMotion(row, this.vx, this.vy, this.spin);
    }
    bodies.mark(row, DRIVEN, this.driven);
    bodies.mark(row, GRIPPING, this.gripping);
    scene.predictions.make(scene, row);
  }

  /** After the move: finds out what it is standing on. */
  settle(): void {
    const { scene, row, footing } = this;
    const { bodies } = scene;
    if (bodies.flags[row] & ASLEEP) return;
    scene.focus(row);
    const touching = (bodies.flags[row] & TOUCHING) !== 0;
    if (touching && this.driven) this.leaveAsWheel();
    const wasGrounded = this.grounded;
    const falling =
      !wasGrounded && !this.gripping && bodies.vx[row] * this.upX + bodies.vy[row] * this.upY < -TUMBLE_SPEED;
    this.tumbling = falling && bodies.flags[row] & CLUSTER ? TUMBLE_TIME : this.tumbling - scene.stepTime;
    const nx = bodies.touchX[row];
    const ny = bodies.touchY[row];
    // In a notch or on spikes no one surface is ground, but together they bear it.
    const borne = touching && nx * this.upX + ny * this.upY >= STEEPEST;
    if (this.gripping) this.grounded = true;
    else if (this.rising && this.lettingGo > 0) this.grounded = false;
    else if (this.tumbling > 0) this.grounded = false;
    else if (borne && !this.driven) this.grounded = true;
    else if (wasGrounded || touching || bodies.flags[row] & TOUCHED) {
      this.grounded = this.findGround();
      if (borne && !this.grounded) {
        footing.nx = nx;
        footing.ny = ny;
        this.grounded = true;
      }
    }
    if (this.grounded) this.rising = false;
    this.landed = this.grounded && !this.jumpWindow.isOpen && !this.isHelpless;
    bodies.flags[row] = this.grounded ? bodies.flags[row] | STANDING : bodies.flags[row] & ~STANDING;
  }

  takeOff(): boolean {
    const eager = this.controls.jump || this.jumpWindow.isWanted;
    this.leaveGround();
    this.landed = this.rising = false;
    return eager;
  }

  report(): void {
    if (this.landed) this.scene.announce('land', this.row);
  }

  private leaveGround(): void {
    this.grounded = this.gripping = false;
    this.jumpWindow.spend();
    this.lettingGo = LET_GO_TIME;
  }

  private findUp(): void {
    const { row } = this;
    const { gravityX, gravityY, gravityScale } = this.scene.bodies;
    const x = gravityX[row] * gravityScale[row];
    const y = gravityY[row] * gravityScale[row];
    this.weight = length(x, y);
    this.upX = this.weight > 0 ? -x / this.weight : 0;
    this.upY = this.weight > 0 ? -y / this.weight : -1;
  }

  private takeKnock(): void {
    this.driven = this.rising = false;
    if (this.vx * this.footing.nx + this.vy * this.footing.ny < GRIP_BREAKING_SPEED) return;
    this.lettingGo = LET_GO_TIME;
    this.jumpWindow.close();
    this.grounded = false;
  }

  /** Grips, if it is asked to and can. The speed along the surface is carried round each bend. */
  private holdOn(): boolean {
    const { scene, row, footing, controls } = this;
    const radius = scene.bodies.radius[row];
    const wasGripping = this.gripping;
    let speed = this.vy * footing.nx - this.vx * footing.ny;
    if (!controls.grip || this.lettingGo > 0 || this.tumbling > 0) this.gripping = false;
    else if (wasGripping) {
      const reach = radius + REACH + Math.abs(speed) * scene.stepTime;
      this.gripping = footing.follow(scene, row, reach, Math.sign(controls.move));
    } else {
      this.gripping = footing.findNearest(scene, row, radius + REACH);
      speed = this.vy * footing.nx - this.vx * footing.ny;
    }
    if (!this.gripping) {
      // Letting go of a wall or a ceiling is a fall, with no jump left in it.
      if (wasGripping && footing.nx * this.upX + footing.ny * this.upY < STEEPEST) {
        this.grounded = false;
        this.jumpWindow.close();
      }
      return false;
    }
    speed = this.accelerate(speed, ACCELERATION, ACCELERATION);
    this.driven = speed !== 0 || controls.move !== 0;
    const pull = Math.max(GRIP_STRENGTH * this.weight, LEAST_GRIP) * scene.stepTime;
    const inward = pull + Math.max(0, footing.distance - radius) / scene.stepTime;
    this.vx = -footing.ny * speed - footing.nx * inward;
    this.vy = footing.nx * speed - footing.ny * inward;
    if (this.driven) this.turnWith(speed);
    return true;
  }

  private roll(): void {
    const { scene, row, footing } = this;
    if (!(scene.bodies.flags[row] & DRIVEN)) this.findFooting();
    const traction = clamp((scene.bodies.friction[row] * footing.friction) / FULL_TRACTION, LEAST_TRACTION, 1);
    const before = this.vy * footing.nx - this.vx * footing.ny - footing.surfaceSpeed;
    // It holds its own weight against the slope, however small or slow it is, unless it is steered downhill.
    const slide = this.weight * (this.upX * footing.ny - this.upY * footing.nx) * scene.stepTime;
    const held = slide * this.controls.move > 0 ? 0 : slide * traction;
    const speed = this.accelerate(before, ACCELERATION * traction, ACCELERATION * traction, paceOn(footing.friction));
    this.vx -= footing.ny * (speed - held - before);
    this.vy += footing.nx * (speed - held - before);
    this.turnWith(speed);
    this.driven = speed !== 0 || this.controls.move !== 0;
  }

  /** A triangle that was lying idle has not been looking for the ground. */
  private findFooting(): void {
    if (this.findGround()) return;
    this.footing.nx = this.upX;
    this.footing.ny = this.upY;
  }

  /** Other things are ground too, but only one that is being steered has a use for the trouble of looking at them. */
  private findGround(): boolean {
    const { scene, row } = this;
    if (this.driven && !(scene.bodies.flags[row] & CLUSTER)) {
      scene.predictions.margin[row] += scene.bodies.radius[row] / 2 + REACH;
      addDynamicObstacles(scene, row);
    }
    const found = this.footing.findGround(scene, row, scene.bodies.radius[row] + REACH, this.upX, this.upY, STEEPEST);
    scene.obstacles.dynamicEnd = 0;
    return found;
  }

  /** Hanging, it has no speed to aim for, and leans its weight as one does on a swing. */
  private swing(): void {
    const push = this.controls.move * PUMP * this.weight * this.scene.stepTime;
    this.vx -= this.upY * push;
    this.vy += this.upX * push;
    this.driven = false;
  }

  private fly(): void {
    const before = this.vy * this.upX - this.vx * this.upY;
    const speed = this.accelerate(before, AIR_ACCELERATION, AIR_BRAKING);
    this.vx -= this.upY * (speed - before);
    this.vy += this.upX * (speed - before);
    this.turnWith(speed);
  }

  private accelerate(speed: number, steering: number, braking: number, pace = 1): number {
    const target = this.controls.move * this.rollSpeed * pace;
    const rate = target === 0 ? braking : speed / target > 1 && Math.abs(speed) > this.rollSpeed ? COASTING : steering;
    return approach(speed, target, rate * this.rollSpeed * this.scene.stepTime);
  }

  private turnWith(speed: number): void {
    const least = CHURN * this.controls.move * this.rollSpeed;
    const rim = least > 0 ? Math.max(speed, least) : least < 0 ? Math.min(speed, least) : speed;
    this.spin = rim / (ROLLING_RADIUS * this.scene.bodies.radius[this.row]);
  }

  /** Straight up from the ground. From a wall or a ceiling, away from it. */
  private jump(): void {
    const { footing } = this;
    const speed = Math.sqrt(2 * this.weight * this.jumpHeight);
    const level = footing.nx * this.upX + footing.ny * this.upY;
    const away = this.gripping && level < STEEPEST ? 0.6 * speed : 0;
    const lift = this.gripping && level < -STEEPEST ? 0 : speed;
    const off = this.vx * footing.nx + this.vy * footing.ny;
    const leaving = this.gripping ? away - off : 0;
    this.vx += footing.nx * leaving;
    this.vy += footing.ny * leaving;
    const rise = this.vx * this.upX + this.vy * this.upY;
    const boost = lift > 0 ? Math.max(0, lift - rise) : 0;
    this.vx += this.upX * boost;
    this.vy += this.upY * boost;
    this.leaveGround();
    this.hold.jumpOff();
    this.rising = true;
    this.scene.announce('jump', this.row);
  }

  private endJumpEarly(): void {
    const rise = this.vx * this.upX + this.vy * this.upY;
    this.rising = rise > 0;
    if (!this.rising || this.controls.jump) return;
    const cut = Math.min(rise, (SHORT_HOP_GRAVITY - 1) * this.weight * this.scene.stepTime);
    this.vx -= this.upX * cut;
    this.vy -= this.upY * cut;
  }

  /**
   * A tip that levers the triangle off a surface moves it, but must not throw it. And bouncy ground throws it as it would
   * a wheel: left to the tip that hit, a bounce would be anything from all of its speed to none.
   */
  private leaveAsWheel(): void {
    const { bodies, obstacles } = this.scene;
    const { row } = this;
    const nx = bodies.touchX[row];
    const ny = bodies.touchY[row];
    const before = this.vx * nx + this.vy * ny;
    const { bounce } = obstacles.collider.materials[bodies.touchMaterial[row]];
    const isImpact = before < -DRIVEN_BOUNCE_SPEED;
    const allowed = isImpact ? -before * Math.max(bodies.bounce[row], bounce) : Math.max(0, before);
    const lift = bodies.vx[row] * nx + bodies.vy[row] * ny - allowed;
    if (lift > 0 || (isImpact && bounce > 0 && !(bodies.flags[row] & CLUSTER)))
      bodies.setMotion(row, bodies.vx[row] - nx * lift, bodies.vy[row] - ny * lift, bodies.spin[row]);
  }
}
