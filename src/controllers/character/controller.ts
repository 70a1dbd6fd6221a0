// One character's controller: controls become velocity, and velocity becomes moves of its legs.
import {
  ASLEEP,
  CARRIED,
  CHARACTER,
  DRAGGED,
  DRIFTING,
  DROPPING,
  FROZEN,
  PLATFORM,
  STANDING,
} from '../../dynamics/bodies.ts';
import { type Controller, DROP_TIME, JumpWindow, PUMP, paceOn } from '../../dynamics/controller.ts';
import { Controls } from '../../dynamics/controls.ts';
import type { Predictions } from '../../dynamics/predictions.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { approach, clamp } from '../../geometry/scalar.ts';
import type { Material } from '../../terrain/materials.ts';
import { addDynamicObstacles } from '../dynamic-obstacles.ts';
import { Hold } from '../hold.ts';
import {
  ACCELERATION,
  AIR_CONTROL,
  COASTING,
  CORNER_CORRECTION,
  FALL_GRAVITY,
  KNOCK_TIME,
  LEAST_BOUNCE,
  LEAST_TRACTION,
  SHORT_HOP_GRAVITY,
  WALL_RANGE,
} from './feel.ts';
import { handOver, ride, shareWalk, takeBack } from './handover.ts';
import { Mover } from './mover.ts';
import { Stature } from './stature.ts';
import { findWalls } from './walls.ts';

/** The longest stride, in px. Each goes across and then up or down, so a long one would cut corners. */
const MAX_STRIDE = 8;

/** It keeps to ground that drops this much further, in px, than its slopes and steps explain. */
const CLING = 0.5;
/** It brakes at least as well as one that runs at this many px/s. */
const LEAST_BRAKE = 60;

const mover = new Mover();
/** The mean vertical speed over the step in hand. As a returned number, V8 would box it. */
const arc = { meanY: 0.5 };

export class CharacterController implements Controller {
  readonly controls = new Controls();
  readonly jumpWindow = new JumpWindow();
  readonly stature: Stature;
  readonly hold: Hold;
  runSpeed = 0;
  jumpHeight = 0;
  maxFallSpeed = 0;
  maxSlope = 0;
  /** The cosine of the steepest ground. */
  steepest = 0;
  stepHeight = 0;

  grounded = false;
  groundX = 0;
  groundY = -1;
  wall: -1 | 0 | 1 = 0;
  facing: -1 | 1 = 1;

  readonly scene: Scene;
  readonly row: number;
  /** Its own velocity, over whatever carries it. On the ground `vy` is 0. */
  vx = 0;
  vy = 0;
  /** The velocity of the platform that it is on, or across the one that it jumped from. */
  baseX = 0;
  baseY = 0;
  /** The velocity that it last published. A difference from it is the game's doing. */
  shownX = 0;
  shownY = 0;
  /** The index of the material that it last stood on. */
  footing = 0;
  /** The row of the thing that it stands on, if that is not a platform, or -1. The solver carries it along with that. */
  carrier = -1;
  /** Whether another thing has stopped its side or its head. It keeps its speed, for the solver to share out. */
  isPushing = false;
  isButting = false;
  jumping = false;
  landed = false;
  /** Seconds left. */
  reeling = 0;
  dropping = 0;

  constructor(scene: Scene, row: number) {
    this.scene = scene;
    this.row = row;
    this.stature = new Stature(scene, row);
    this.hold = new Hold(scene, row);
  }

  reset(): void {
    this.grounded = this.jumping = false;
    this.vx = this.vy = this.baseX = this.baseY = this.shownX = this.shownY = this.reeling = this.wall = 0;
    this.jumpWindow.spend();
    this.hold.release();
  }

  get isSteered(): boolean {
    return true;
  }

  get mount(): number {
    return this.grounded && this.carrier >= 0 && this.scene.bodies.flags[this.carrier] & CHARACTER ? this.carrier : -1;
  }

  widen({ margin, upX, upY }: Predictions): void {
    const { scene, row } = this;
    upX[row] = 0;
    upY[row] = -1;
    const { flags, vx, vy, gravityScale } = scene.bodies;
    if (flags[row] & DRIFTING) {
      margin[row] += 1 + (Math.abs(vx[row]) + Math.abs(vy[row])) * scene.stepTime;
      return;
    }
    const mayJump = !this.controls.isIdle || this.jumpWindow.isWanted;
    const jump = mayJump ? Math.sqrt(2 * Math.abs(scene.gravity.y * gravityScale[row]) * this.jumpHeight) : 0;
    margin[row] += this.stepHeight + CLING + 1 + (this.runSpeed + jump) * scene.stepTime;
  }

  steer(): void {
    const { scene, row, controls } = this;
    const { bodies, stepTime } = scene;
    const flags = bodies.flags[row];
    this.jumpWindow.tick(controls.takePress(), this.grounded, scene);
    this.dropping = controls.down ? DROP_TIME : this.dropping - stepTime;
    bodies.flags[row] = this.dropping > 0 ? flags | DROPPING : flags & ~DROPPING;
    const wasGrounded = this.grounded;
    this.stature.grow();
    const mount = flags & (FROZEN | DRAGGED | DRIFTING) ? -1 : ride(this);
    // What rides on it comes along as it walks, and is in its way only when it jumps.
    const carries = (flags & DRIFTING) !== 0 || (this.grounded && !this.jumpWindow.isWanted);
    if (!(flags & DRAGGED)) addDynamicObstacles(scene, row, carries);
    if (flags & (FROZEN | DRAGGED)) {
      this.reset();
      this.shove(bodies.vx[row] * stepTime, bodies.vy[row] * stepTime);
    } else if (flags & DRIFTING) {
      this.reset();
      this.wall = this.shove(bodies.vx[row] * stepTime, bodies.vy[row] * stepTime);
      if (mover.hasSlid) this.touch(Math.abs(bodies.vx[row] * mover.nx + bodies.vy[row] * mover.ny));
      if (bodies.vx[row] !== 0) this.facing = bodies.vx[row] > 0 ? 1 : -1;
    } else {
      this.takeKnock();
      this.hold.tick(controls.grip);
      if (this.grounded && this.carrier >= 0) {
        if (bodies.flags[this.carrier] & ASLEEP) this.baseX = this.baseY = 0;
      } else if (this.grounded) {
        this.baseX = flags & CARRIED ? bodies.carryX[row] : -this.groundY * this.material.surfaceSpeed + 0;
        this.baseY = flags & CARRIED ? bodies.carryY[row] : 0;
      }
      this.run();
      this.travel();
      // With the ground gone from under it, standing still has taken no time.
      if (wasGrounded && !this.grounded && this.vx + this.baseX === 0 && this.vy === 0 && !this.jumping) this.travel();
      if (mount >= 0 && this.mount === mount) shareWalk(this);
      this.publish();
    }
    scene.obstacles.dynamicEnd = 0;
    if (flags & (FROZEN | DRAGGED | DRIFTING)) scene.predictions.make(scene, row);
    this.landed = this.grounded && !wasGrounded;
    bodies.flags[row] = (bodies.flags[row] & ~(STANDING | CARRIED)) | (this.grounded ? STANDING : 0);
  }

  findWalls(): void {
    this.takeMover();
    findWalls(this.scene, this.row, mover, this.grounded);
  }

  takeBack(slots: Float64Array, slot: number): void {
    if (this.scene.bodies.flags[this.row] & DRIFTING) return;
    takeBack(this, slots, slot);
    this.publish();
  }

  /** Its legs never come down on a thing that is rising as fast as it is. */
  restOn(other: number, sign: number): void {
    const { bodies, contact } = this.scene;
    const isFree = !(bodies.flags[this.row] & (FROZEN | DRAGGED | DRIFTING)) && bodies.links[this.row] === 0;
    if (this.grounded || !isFree || this.vy >= 0 || -sign * contact.ny < this.steepest) return;
    this.grounded = this.landed = true;
    this.jumping = false;
    this.carrier = other;
    this.baseY = this.vy;
    this.vy = this.footing = 0;
    this.groundX = sign * contact.nx;
    this.groundY = sign * contact.ny;
    bodies.flags[this.row] |= STANDING;
    this.publish();
  }

  takeOff(): boolean {
    const eager = this.controls.jump || this.jumpWindow.isWanted;
    this.jumpWindow.spend();
    this.grounded = this.landed = this.jumping = false;
    return eager;
  }

  report(): void {
    if (this.landed) this.scene.announce('land', this.row);
  }

  /** Moves it by other means than its own, sliding along all that it meets. Returns the side of any wall among them. */
  shove(dx: number, dy: number): -1 | 0 | 1 {
    this.takeMover();
    // One that is pushed along the ground takes its slopes and steps as if it were walking.
    const walks = this.grounded && dx !== 0;
    if (walks && dy < 0) mover.slide(0, dy);
    mover.pace = dx;
    if (walks) mover.walk(true);
    const wall = walks ? mover.slide(0, Math.max(0, dy)) : mover.slide(dx, dy);
    this.scene.bodies.x[this.row] = mover.x;
    this.scene.bodies.y[this.row] = mover.y;
    return wall;
  }

  private get isHanging(): boolean {
    return this.scene.bodies.links[this.row] > 0;
  }

  /** The row of the thing that its legs last hit, or -1 for the terrain or a platform. */
  private get thingHit(): number {
    return mover.owner > 0 && !(this.scene.bodies.flags[mover.owner - 1] & PLATFORM) ? mover.owner - 1 : -1;
  }

  private get material(): Material {
    const { materials } = this.scene.obstacles.collider;
    return materials[this.footing] ?? materials[0];
  }

  private takeMover(): void {
    const { scene, row } = this;
    const { bodies } = scene;
    scene.focus(row);
    mover.begin(scene.obstacles, bodies.x[row], bodies.y[row], bodies.width[row], bodies.height[row]);
    mover.steepest = this.steepest;
    mover.stepHeight = this.stepHeight;
    mover.gauge();
  }

  private takeKnock(): void {
    const { bodies } = this.scene;
    const { row } = this;
    if (bodies.vx[row] !== this.shownX) {
      this.vx = bodies.vx[row] - this.baseX;
      this.reeling = KNOCK_TIME;
    }
    if (bodies.vy[row] === this.shownY) return;
    this.vy = bodies.vy[row];
    this.jumping = false;
    if (this.vy >= this.baseY) return;
    this.grounded = false;
    this.jumpWindow.close();
  }

  private run(): void {
    const { stepTime } = this.scene;
    const { move } = this.controls;
    if (move !== 0) this.facing = move > 0 ? 1 : -1;
    if (!this.grounded && this.isHanging) {
      this.vx += move * PUMP * Math.abs(this.scene.gravity.y) * stepTime;
      return;
    }
    const friction = this.grounded ? this.material.friction : 1;
    const target = move * this.runSpeed * paceOn(friction);
    const coasts = this.vx * move > 0 && Math.abs(this.vx) > this.runSpeed;
    const share =
      (coasts ? COASTING : 1) *
      (this.grounded ? clamp(friction, LEAST_TRACTION, 1) : AIR_CONTROL) *
      (1 - this.reeling / KNOCK_TIME);
    const change = share * ACCELERATION * Math.max(this.runSpeed, LEAST_BRAKE) * stepTime;
    // `approach`, written out: a call here makes V8 box a number for each character in each step.
    this.vx += Math.max(-change, Math.min(change, target - this.vx));
    this.reeling = Math.max(0, this.reeling - stepTime);
  }

  /** Starts a jump if one is due, applies gravity, and sets `arc`. */
  private jump(): void {
    const { scene, row, jumpWindow } = this;
    const gravity = scene.gravity.y * scene.bodies.gravityScale[row];
    if (jumpWindow.isWanted && (jumpWindow.isOpen || this.hold.isHeld) && this.jumpHeight > 0 && gravity > 0) {
      this.vy = Math.min(0, this.hold.isHeld ? this.vy / 2 : this.baseY) - Math.sqrt(2 * gravity * this.jumpHeight);
      this.hold.jumpOff();
      this.grounded = false;
      this.jumping = true;
      jumpWindow.spend();
      scene.announce('jump', row);
    }
    if (gravity < 0) this.grounded = false;
    arc.meanY = 0;
    if (this.grounded) return;
    const before = this.vy;
    if (this.isHanging && before >= 0) this.jumping = false;
    const weight = !this.jumping ? 1 : before >= 0 ? FALL_GRAVITY : this.controls.jump ? 1 : SHORT_HOP_GRAVITY;
    this.vy = approach(before, Math.sign(gravity) * this.maxFallSpeed, Math.abs(gravity) * weight * scene.stepTime);
    arc.meanY = (before + this.vy) / 2;
  }

  private travel(): void {
    const { scene, row } = this;
    const { bodies, stepTime } = scene;
    this.jump();
    const { meanY } = arc;
    this.takeMover();
    // On a platform it has been carried already.
    const isCarried = bodies.flags[row] & CARRIED || (this.grounded && this.carrier >= 0);
    let dx = (this.vx + (isCarried ? 0 : this.baseX)) * stepTime;
    const gravity = this.grounded ? 0 : (2 * (this.vy - meanY)) / stepTime;
    this.isPushing = this.isButting = false;
    let dy = meanY * stepTime;
    const strides = Math.max(1, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / MAX_STRIDE));
    dx /= strides;
    dy /= strides;
    let blocked = 0;
    for (let left = strides - 1; left >= 0; left--) {
      const fromX = mover.x;
      mover.pace = dx;
      mover.reach = this.grounded ? Math.abs(dx) * mover.gradient + this.stepHeight + CLING : dy;
      const met = this.grounded ? mover.stride() : dx === 0 || mover.walk(false) ? 'air' : 'wall';
      if (met === 'wall') {
        blocked = Math.sign(dx);
        dx = 0;
        this.stopAtWall(blocked);
      }
      if (this.grounded) {
        if (met === 'ground' || (met === 'wall' && mover.cling())) this.stand(0);
        else this.walkOff();
      } else if (dy < 0) {
        if (mover.rise(-dy, CORNER_CORRECTION * bodies.width[row], dx)) continue;
        this.touch(Math.abs(this.vy));
        dy = 0;
        this.isButting = this.thingHit >= 0;
        if (!this.isButting) this.vy = 0;
      } else if (mover.fall()) {
        // It went across first, so take the place where it would have landed on a straight path.
        const share = 1 - mover.time;
        scene.bend(row, mover.x - (mover.x - fromX) * share, mover.y, ((left + share) * stepTime) / strides);
        if (!this.rebound()) this.stand(this.vy);
        dy = 0;
      }
    }
    const side = Math.sign(this.controls.move) || this.wall;
    this.wall = (blocked || (side !== 0 && mover.isBeside(side, WALL_RANGE) ? side : 0)) as -1 | 0 | 1;
    bodies.x[row] = mover.x;
    bodies.y[row] = mover.y;
    handOver(this, this.vy === 0 ? 0 : gravity);
  }

  /** Behind a platform that is going the same way, it slows only to that one's speed. */
  private stopAtWall(side: number): void {
    if (this.thingHit >= 0) {
      if (side !== this.wall) this.touch(Math.abs(this.vx * mover.nx));
      this.isPushing = true;
      return;
    }
    const wallX = mover.owner > 0 ? this.scene.bodies.vx[mover.owner - 1] : 0;
    if (!this.grounded) this.baseX = 0;
    const retreat = Math.min(Math.abs(this.vx), Math.max(0, (wallX - this.baseX) * side));
    if (side !== this.wall) this.touch((Math.abs(this.vx) - retreat) * Math.abs(mover.nx));
    this.vx = retreat * side + 0;
    this.reeling = 0;
  }

  /** Bounces off the ground that it has just fallen on, if that is bouncy enough to lift it. */
  private rebound(): boolean {
    const { bounce } = this.scene.obstacles.collider.materials[mover.material];
    if (this.vy * bounce < LEAST_BOUNCE) return false;
    this.touch(this.vy);
    this.vy *= -bounce;
    this.jumping = false;
    return true;
  }

  private stand(speed: number): void {
    // Landing keeps its speed across the world, whatever it came from and has landed on.
    this.carrier = this.thingHit;
    if (!this.grounded && this.carrier >= 0) this.baseY = speed;
    else if (!this.grounded) {
      const platformX = mover.owner > 0 ? this.scene.bodies.vx[mover.owner - 1] : 0;
      const { surfaceSpeed } = this.scene.obstacles.collider.materials[mover.material];
      if (this.baseX !== 0) this.vx += this.baseX - platformX + mover.slopeY * surfaceSpeed;
      this.baseX = platformX;
      this.baseY = mover.owner > 0 ? this.scene.bodies.vy[mover.owner - 1] : 0;
    }
    this.grounded = true;
    this.footing = mover.material;
    this.jumping = false;
    this.vy = 0;
    this.groundX = mover.slopeX;
    this.groundY = mover.slopeY;
    mover.nx = mover.slopeX;
    mover.ny = mover.slopeY;
    this.touch(Math.max(0, -speed * mover.ny));
  }

  private walkOff(): void {
    this.grounded = false;
    this.vy = this.baseY;
    // Dropping through a ledge is on purpose, and leaves no late jump.
    if (this.dropping > 0) this.jumpWindow.close();
  }

  private touch(speed: number): void {
    const { scene } = this;
    const { contact } = scene;
    contact.x = mover.hitX;
    contact.y = mover.hitY;
    contact.nx = mover.nx;
    contact.ny = mover.ny;
    contact.speed = speed;
    contact.owner = mover.owner;
    contact.material = scene.obstacles.collider.materials[mover.material].name;
    scene.touch(this.row);
  }

  private publish(): void {
    const { bodies } = this.scene;
    const downhill = (-this.vx * this.groundX) / this.groundY;
    this.shownX = bodies.vx[this.row] = this.vx + this.baseX;
    this.shownY = bodies.vy[this.row] = this.grounded ? this.baseY + downhill + 0 : this.vy;
    if (!this.grounded) this.baseY = 0;
  }
}
