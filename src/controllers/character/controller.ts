// One character's controller: it chooses the move that sets the velocity in each step, and then travels by that.
import { ASLEEP, CARRIED, DRAGGED, DRIFTING, DROPPING, FROZEN, STANDING } from '../../dynamics/bodies.ts';
import { type Controller, DROP_TIME } from '../../dynamics/controller.ts';
import type { Predictions } from '../../dynamics/predictions.ts';
import { addDynamicObstacles, isSunkIn } from '../dynamic-obstacles.ts';
import { FULL_KNOCK, KNOCK_TIME, TURN_SPEED, WALL_REACH } from './feel.ts';
import { ride, shareWalk, takeBack } from './handover.ts';
import { Motion, mover } from './motion.ts';
import { Climb } from './moves/climb.ts';
import { Crouch } from './moves/crouch.ts';
import { Dash } from './moves/dash.ts';
import { Jump } from './moves/jump.ts';
import { Run } from './moves/run.ts';
import { Swim } from './moves/swim.ts';
import { Wall } from './moves/wall.ts';
import { Orientation } from './orientation.ts';
import { CLING, travel } from './travel.ts';
import type { CharacterState } from './types.ts';
import { findWalls } from './walls.ts';

/** Slower than this, in px/s, it is standing still. */
const IDLE_SPEED = 1;
/** A change of velocity below this, in px/s, is the rounding of a turned frame. */
const UNCHANGED = 1e-9;
/** One that begins a step in the air and slower than this, in px/s, is being held up. */
const JAMMED = 0.01;
/** It does not steer itself. */
const LED = FROZEN | DRAGGED | DRIFTING;

export class CharacterController extends Motion implements Controller {
  readonly orientation = new Orientation();
  readonly run = new Run();
  readonly jump = new Jump();
  readonly wallMoves = new Wall();
  readonly dash = new Dash();
  readonly crouch = new Crouch();
  readonly climb = new Climb();
  readonly swim = new Swim();

  get state(): CharacterState {
    if (this.dash.isActive) return 'dash';
    if (this.climb.isActive) return 'climb';
    if (this.crouch.isActive) return 'crouch';
    if (this.swim.isActive) return 'swim';
    if (this.grounded) return Math.abs(this.vx - this.blown) > IDLE_SPEED ? 'run' : 'idle';
    if (this.wallMoves.isActive) return 'wall';
    return this.speedDown(this.row) < 0 ? 'jump' : 'fall';
  }

  get isSteered(): boolean {
    return true;
  }

  reset(): void {
    this.grounded = this.jumping = false;
    this.vx = this.vy = this.baseX = this.baseY = this.shownX = this.shownY = this.reeling = this.blown = this.wall = 0;
    this.jumpWindow.spend();
    this.hold.release();
    this.stopMoves();
    this.refresh();
  }

  widen({ margin }: Predictions): void {
    const { scene, row, dash } = this;
    const { bodies, stepTime } = scene;
    if (this.meetsNothing) return;
    if (bodies.flags[row] & DRIFTING) {
      margin[row] += 1 + (Math.abs(bodies.vx[row]) + Math.abs(bodies.vy[row])) * stepTime;
      return;
    }
    const mayJump = !this.controls.isIdle || this.jumpWindow.isWanted;
    const isUsual = this.isPlain || this.orientation.isUsual;
    const gravity = (isUsual ? 0 : Math.abs(bodies.gravityX[row])) + Math.abs(bodies.gravityY[row]);
    const jump = mayJump ? Math.sqrt(2 * gravity * Math.abs(bodies.gravityScale[row]) * this.jumpHeight) : 0;
    margin[row] += this.stepHeight + CLING + 1 + (this.runSpeed + jump) * stepTime;
    if (this.isPlain) return;
    if (dash.distance > 0) margin[row] += Math.min(dash.distance, (dash.distance / dash.time) * stepTime);
    if (this.wallMoves.isOn) margin[row] += (WALL_REACH * bodies.width[row]) / 2;
    if (!isUsual || this.sin !== 0) margin[row] += bodies.radius[row] * Math.min(1, TURN_SPEED * stepTime);
  }

  steer(): void {
    const { scene, row, controls, crouch } = this;
    const { bodies, stepTime, predictions } = scene;
    const flags = bodies.flags[row];
    this.orientation.weigh(this);
    this.jumpWindow.tick(controls.takePress(), this.grounded, scene);
    const isDashPressed = controls.takeDashPress();
    this.dropping = controls.down ? DROP_TIME : this.dropping - stepTime;
    bodies.flags[row] = this.dropping > 0 ? flags | DROPPING : flags & ~DROPPING;
    const wasGrounded = this.grounded;
    const isPlain = this.isPlain && scene.zones.shapes.list.length === 0;
    if (isPlain) this.stature.grow();
    else crouch.step(this, !(flags & LED) && !this.climb.isActive && !this.swim.isActive);
    const mount = flags & LED ? -1 : ride(this);
    // What rides on it comes along as it walks, and is in its way only when it jumps.
    const carries = (flags & DRIFTING) !== 0 || (this.grounded && !this.jumpWindow.isWanted);
    if (!(flags & DRAGGED)) addDynamicObstacles(scene, row, carries);
    if (flags & LED) this.drift();
    else {
      this.takeKnock();
      this.hold.tick(controls.grip);
      if (!isPlain) this.orientation.right(this);
      if (this.grounded) this.followFloor();
      if (isPlain) this.walk(wasGrounded, false);
      else this.act(isDashPressed, wasGrounded);
      if (mount >= 0 && this.mount === mount) shareWalk(this);
      this.publish();
    }
    scene.obstacles.dynamicEnd = 0;
    if (flags & LED) predictions.make(scene, row);
    predictions.upX[row] = this.sin;
    predictions.upY[row] = -this.cos;
    if (!isPlain) this.isPlain = this.hasOnlyPlainMoves();
    this.landed = this.grounded && !wasGrounded;
    bodies.flags[row] = (bodies.flags[row] & ~(STANDING | CARRIED)) | (this.grounded ? STANDING : 0);
  }

  /** The game has it jump, between steps. */
  jumpNow(height: number): void {
    this.orientation.weigh(this);
    this.takeKnock();
    this.stopMoves();
    this.leap(height, this.grounded ? this.baseY : 0);
    this.scene.bodies.flags[this.row] &= ~STANDING;
    this.publish();
  }

  findWalls(): void {
    this.takeMover();
    findWalls(this.scene, this.row, mover, this.grounded);
  }

  takeBack(states: Float64Array, body: number): void {
    if (this.scene.bodies.flags[this.row] & DRIFTING) return;
    takeBack(this, states, body);
    this.publish();
  }

  /** Its legs never come down on a thing that is rising as fast as it is, nor on one that it is jammed in. */
  restOn(other: number, sign: number): void {
    const { bodies, contact } = this.scene;
    const isFree = !(bodies.flags[this.row] & LED) && bodies.links[this.row] === 0;
    const ny = sign * this.down(contact.nx, contact.ny);
    if (this.grounded || !isFree || -ny < this.steepest || (this.vy >= 0 && !this.isJammedIn(other))) return;
    this.standOn(other);
    this.landed = this.vy < 0 || !this.jumpWindow.isOpen;
    this.carrier = other;
    this.baseY = Math.min(0, this.vy);
    this.vy = this.footing = 0;
    this.groundX = sign * this.across(contact.nx, contact.ny);
    this.groundY = ny;
    bodies.flags[this.row] |= STANDING;
    this.publish();
  }

  takeOff(): boolean {
    const eager = this.controls.jump || this.jumpWindow.isWanted;
    this.jumpWindow.spend();
    this.grounded = this.landed = this.jumping = false;
    this.stopMoves();
    this.refresh();
    return eager;
  }

  report(): void {
    if (this.landed) this.scene.announce('land', this.row);
  }

  /** The first move that applies sets the velocity, and then it travels. */
  private act(isDashPressed: boolean, wasGrounded: boolean): void {
    const { dash, climb, swim, orientation } = this;
    if (this.grounded || this.hold.isHeld) this.refresh();
    if (dash.distance > 0 && dash.step(this, isDashPressed)) {
      this.wallMoves.stop();
      climb.stop();
      dash.end(this, travel(this, orientation, true));
      return;
    }
    if (climb.step(this)) swim.stop();
    else if (!swim.step(this)) {
      this.walk(wasGrounded, this.wallMoves.isOn);
      return;
    }
    this.face();
    this.wallMoves.stop();
    this.refresh();
    travel(this, orientation, true);
    climb.end(this);
  }

  /** Runs, jumps and falls. */
  private walk(wasGrounded: boolean, usesWalls: boolean): void {
    const { wallMoves, jump, orientation } = this;
    this.face();
    this.run.step(this, !this.isPlain && this.crouch.isActive);
    if (usesWalls) wallMoves.start(this);
    if (this.jumpWindow.isWanted) jump.start(this);
    jump.fall(this);
    if (usesWalls) wallMoves.step(this);
    travel(this, orientation, false);
    // With the ground gone from under it, standing still has taken no time.
    if (wasGrounded && !this.grounded && this.vx + this.baseX === 0 && this.vy === 0 && !this.jumping) {
      jump.fall(this);
      travel(this, orientation, false);
    }
  }

  private face(): void {
    const { move } = this.controls;
    if (move !== 0) this.facing = move > 0 ? 1 : -1;
  }

  private hasOnlyPlainMoves(): boolean {
    const { scene, dash, jump, crouch } = this;
    const hasMoves = dash.distance > 0 || jump.airJumps > 0 || this.wallMoves.isOn || crouch.height < Infinity;
    if (hasMoves || scene.zones.shapes.list.length > 0 || crouch.isActive || this.climb.isActive) return false;
    return this.orientation.isUsual && this.sin === 0 && this.cos === 1 && jump.spent === 0 && !dash.isSpent;
  }

  /** It goes by the velocity that it has been given. */
  private drift(): void {
    const { scene, row } = this;
    const { bodies, stepTime } = scene;
    const isHeld = bodies.flags[row] & (FROZEN | DRAGGED);
    this.reset();
    if (!isHeld) this.orientation.right(this);
    const vx = this.speedAcross(row);
    const vy = this.speedDown(row);
    const wall = this.slide(vx * stepTime, vy * stepTime);
    if (isHeld) return;
    this.wall = wall;
    scene.contact.speed = Math.abs(vx * mover.nx + vy * mover.ny);
    if (mover.hasSlid) this.touch();
    if (vx !== 0) this.facing = vx > 0 ? 1 : -1;
  }

  /** Takes the velocity of the ground under it. */
  private followFloor(): void {
    const { row } = this;
    const { flags, carryX, carryY } = this.scene.bodies;
    if (this.carrier >= 0) {
      if (flags[this.carrier] & ASLEEP) this.baseX = this.baseY = 0;
    } else if (flags[row] & CARRIED) {
      this.baseX = this.across(carryX[row], carryY[row]);
      this.baseY = this.down(carryX[row], carryY[row]);
    } else {
      this.baseX = -this.groundY * this.material.surfaceSpeed + 0;
      this.baseY = 0;
    }
  }

  /** Takes on a velocity that the game has written. The larger the change, the longer steering takes to come back. */
  private takeKnock(): void {
    const { row } = this;
    const { vx, vy } = this.scene.bodies;
    if (vx[row] === this.shownX && vy[row] === this.shownY) return;
    const changeX = Math.abs(this.across(vx[row] - this.shownX, vy[row] - this.shownY));
    const changeY = Math.abs(this.down(vx[row] - this.shownX, vy[row] - this.shownY));
    const full = FULL_KNOCK * this.runSpeed;
    if (Math.max(changeX, changeY) > full) this.stopMoves();
    if (changeX > UNCHANGED) {
      this.vx = this.speedAcross(row) - this.baseX;
      this.reeling = Math.max(this.reeling, KNOCK_TIME * Math.min(1, changeX / full));
    }
    if (changeY <= UNCHANGED) return;
    // A write across the World is partly downward for one that leans, and a faint one must not end its jump or its footing.
    const isFaint = this.sin !== 0 && changeY < IDLE_SPEED;
    if (isFaint && this.grounded) return;
    this.vy = this.speedDown(row);
    this.jumping &&= isFaint;
    if (this.vy >= this.baseY) return;
    this.grounded = false;
    this.jumpWindow.close();
  }

  /** Whether it is sunk in a thing, and began the step at rest there. */
  private isJammedIn(other: number): boolean {
    const { scene, row } = this;
    const { vx, vy } = scene.predictions;
    return Math.abs(this.down(vx[row], vy[row])) < JAMMED && isSunkIn(scene, row, other);
  }

  private stopMoves(): void {
    this.dash.stop();
    this.climb.stop();
    this.swim.stop();
    this.wallMoves.stop();
  }

  /** Gives back its air jumps and its dash. */
  private refresh(): void {
    this.jump.spent = 0;
    this.dash.isSpent = false;
  }
}
