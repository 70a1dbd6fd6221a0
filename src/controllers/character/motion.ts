// What all of a character's moves work on: its velocity, what it stands on, and what pulls it. All are in its own frame.
import { CHARACTER, PLATFORM } from '../../dynamics/bodies.ts';
import { JumpWindow } from '../../dynamics/controller.ts';
import { Controls } from '../../dynamics/controls.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { atan2 } from '../../geometry/trig.ts';
import type { Material } from '../../terrain/materials.ts';
import { Hold } from '../hold.ts';
import { Frame } from './frame.ts';
import { Mover } from './mover.ts';
import { Stature } from './stature.ts';

/** All characters share it. `takeMover` puts it where one is. */
export const mover = new Mover();

export class Motion extends Frame {
  readonly scene: Scene;
  readonly row: number;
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
  /** Whether it runs along the surface, with momentum: `up: 'ground'`. */
  hugsGround = false;
  /**
   * Whether it is upright, can only run and jump, and is in a World with no zones. A step then does not look at its other
   * moves: for a crowd, fetching those from memory costs a quarter of the time. Whatever may change that clears it.
   */
  isPlain = false;

  grounded = false;
  groundX = 0;
  groundY = -1;
  wall: -1 | 0 | 1 = 0;
  facing: -1 | 1 = 1;
  /** Its own velocity, over whatever carries it. On the ground `vy` is 0. */
  vx = 0;
  vy = 0;
  /** The mean of `vy` over the step in hand. */
  meanY = 0;
  /** The velocity of the platform that it is on, or across the one that it jumped from. */
  baseX = 0;
  baseY = 0;
  /** The part of `vx` that forces have given it, and that steering leaves alone. */
  blown = 0;
  /** The velocity that it last published, in the World. A difference from it is the game's doing. */
  shownX = 0;
  shownY = 0;
  /** In this step, in px/s²: the gravity that acts on it, the strength of that, and all other forces. */
  gravityX = 0;
  gravityY = 0;
  weight = 0;
  pushX = 0;
  pushY = 0;
  /** The index of the material that it last stood on. */
  footing = 0;
  /** The row of the thing that it stands on, if that is not a platform, or -1. The solver carries it along with that. */
  carrier = -1;
  /** The row of the platform or other thing that it last stood on, or -1, and the serial that the row had then. */
  floor = -1;
  floorSerial = 0;
  /** Whether another thing has stopped its side or its head. It keeps its speed, for the solver to share out. */
  isPushing = false;
  isButting = false;
  jumping = false;
  landed = false;
  /** Seconds left. */
  reeling = 0;
  dropping = 0;

  constructor(scene: Scene, row: number) {
    super();
    this.scene = scene;
    this.row = row;
    this.stature = new Stature(scene, row);
    this.hold = new Hold(scene, row);
  }

  get upX(): number {
    return this.sin;
  }

  get upY(): number {
    return -this.cos;
  }

  get mount(): number {
    return this.grounded && this.carrier >= 0 && this.scene.bodies.flags[this.carrier] & CHARACTER ? this.carrier : -1;
  }

  get isHanging(): boolean {
    return this.scene.bodies.links[this.row] > 0;
  }

  /** Whether it passes through every thing and is joined to none, so that the solver has no say. */
  get meetsNothing(): boolean {
    const { bodies } = this.scene;
    return !bodies.isSolid(this.row) && bodies.links[this.row] === 0 && bodies.ties[this.row] === 0;
  }

  /** The row of the thing that the mover last hit, or -1 for the terrain or a platform. */
  get thingHit(): number {
    return mover.owner > 0 && !(this.scene.bodies.flags[mover.owner - 1] & PLATFORM) ? mover.owner - 1 : -1;
  }

  get material(): Material {
    const { materials } = this.scene.obstacles.collider;
    return materials[this.footing] ?? materials[0];
  }

  /** How fast a row is going along its right, and along its down. The terrain's row is -1. */
  speedAcross(row: number): number {
    return row < 0 ? 0 : this.across(this.scene.bodies.vx[row], this.scene.bodies.vy[row]);
  }

  speedDown(row: number): number {
    return row < 0 ? 0 : this.down(this.scene.bodies.vx[row], this.scene.bodies.vy[row]);
  }

  /** Turns it, unswept. */
  setRotation(cos: number, sin: number): void {
    const { row } = this;
    const { bodies } = this.scene;
    this.cos = bodies.cos[row] = cos + 0;
    this.sin = bodies.sin[row] = sin + 0;
    bodies.angle[row] = atan2(sin, cos);
    this.isPlain = false;
  }

  takeMover(): void {
    const { scene, row } = this;
    scene.focus(row);
    mover.begin(scene, row);
    mover.steepest = this.steepest;
    mover.stepHeight = this.stepHeight;
    mover.gauge();
  }

  /** Moves it by other means than its own, along the World's axes. */
  shove(dx: number, dy: number): void {
    this.slide(this.across(dx, dy), this.down(dx, dy));
  }

  /** The same along its own, sliding along all that it meets. Returns the side of any wall among them. */
  slide(dx: number, dy: number): -1 | 0 | 1 {
    this.takeMover();
    // One that is pushed along the ground takes its slopes and steps as if it were walking.
    const walks = this.grounded && dx !== 0;
    if (walks && dy < 0) mover.slide(0, dy);
    mover.pace = dx;
    if (walks) mover.walk(true);
    const wall = walks ? mover.slide(0, Math.max(0, dy)) : mover.slide(dx, dy);
    mover.place(this.scene.bodies, this.row);
    return wall;
  }

  standOn(row: number): void {
    this.grounded = true;
    this.jumping = false;
    this.floor = row;
    this.floorSerial = row < 0 ? 0 : this.scene.bodies.serial[row];
  }

  /** Takes it off its feet, with the velocity that it has and no late jump. */
  leaveGround(): void {
    if (this.grounded) this.vy = this.baseY - (this.vx * this.groundX) / this.groundY;
    this.grounded = false;
    this.jumpWindow.close();
  }

  /** Starts a jump that rises this many px while jump is held, on top of the upward speed `lift`. */
  leap(height: number, lift: number): void {
    this.vy = Math.min(0, lift) - Math.sqrt(2 * this.weight * height);
    this.hold.jumpOff();
    this.grounded = false;
    this.jumping = true;
    this.jumpWindow.spend();
    this.scene.announce('jump', this.row);
  }

  /** Notes the mover's last hit as a touch, at the speed that is in the scene's `contact`. */
  touch(): void {
    const { scene } = this;
    const { contact } = scene;
    contact.x = mover.originX + this.worldX(mover.hitX, mover.hitY);
    contact.y = mover.originY + this.worldY(mover.hitX, mover.hitY);
    contact.nx = this.worldX(mover.nx, mover.ny);
    contact.ny = this.worldY(mover.nx, mover.ny);
    contact.owner = mover.owner;
    contact.material = scene.obstacles.collider.materials[mover.material].name;
    scene.touch(this.row);
  }

  /** Shows its velocity to the game. */
  publish(): void {
    const { bodies } = this.scene;
    const vx = this.vx + this.baseX;
    const vy = this.grounded ? this.baseY + (-this.vx * this.groundX) / this.groundY : this.vy;
    this.shownX = bodies.vx[this.row] = this.worldX(vx, vy) + 0;
    this.shownY = bodies.vy[this.row] = this.worldY(vx, vy) + 0;
    if (!this.grounded) this.baseY = 0;
  }
}
