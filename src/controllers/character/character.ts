import { checkColumns } from '../../bodies/options.ts';
import { addRow } from '../../bodies/particle.ts';
import { FighterHandle } from '../../bodies/physical-handle.ts';
import { CHARACTER, DRIFTING } from '../../dynamics/bodies.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { checkBoolean, checkNumber, checkObject } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import { rotationOf } from '../../geometry/trig.ts';
import type { Input } from '../../types/input.ts';
import type { Body, Thing } from '../../types/thing.ts';
import { CharacterController } from './controller.ts';
import { ACCELERATION, DASH_TIME, DEFAULT_HEIGHT, DEFAULT_WIDTH, LEAST_BRAKE } from './feel.ts';
import { SLOPE_TOLERANCE } from './mover.ts';
import { AUTOMATIC } from './moves/run.ts';
import {
  check,
  checkAirJumps,
  checkDash,
  checkMotion,
  checkOptional,
  checkSettings,
  checkSlope,
  checkUp,
} from './options.ts';
import type { Character, CharacterOptions, CharacterState } from './types.ts';

type Motion = Character['motion'];

/** A move that is off has a limit of Infinity, and shows as null. */
const unlessOff = (limit: number): number | null => (limit === Infinity ? null : limit);

export class CharacterHandle extends FighterHandle implements Character {
  readonly kind = 'character';
  readonly #controller: CharacterController;

  constructor(scene: Scene, row: number) {
    super(scene, row);
    this.#controller = new CharacterController(scene, row);
    scene.owners[row] = this;
    scene.controllers.set(row, this.#controller);
    Object.assign(this.#controller.stature, { width: this.width, height: this.height });
  }

  get controller(): CharacterController {
    return this.#controller;
  }
  get input(): Input {
    return this.#controller.controls.view;
  }
  set input(value: Input) {
    this.#controller.controls.assign(value);
  }
  get grounded(): boolean {
    return this.#controller.grounded;
  }
  get groundNormal(): Point {
    const controller = this.#controller;
    const [x, y] = controller.grounded ? [controller.groundX, controller.groundY] : [0, -1];
    return { x: controller.worldX(x, y) + 0, y: controller.worldY(x, y) + 0 };
  }
  get ground(): Thing | null {
    const { grounded, floor, floorSerial } = this.#controller;
    const { bodies, owners } = this.scene;
    const isThere = this.alive && grounded && floor >= 0 && bodies.serial[floor] === floorSerial;
    return isThere ? owners[bodies.whole[floor]] : null;
  }
  get groundMaterial(): string | null {
    const { grounded, floor, material } = this.#controller;
    return grounded && floor < 0 ? material.name : null;
  }
  get state(): CharacterState {
    return this.#controller.state;
  }
  get angle(): number {
    return this.read('angle');
  }
  get renderAngle(): number {
    return this.blended('previousAngle', 'angle');
  }
  get wall(): -1 | 0 | 1 {
    return this.#controller.wall;
  }
  get facing(): -1 | 1 {
    return this.#controller.facing;
  }
  get rope(): Body | null {
    return this.alive ? this.#controller.hold.rope : null;
  }
  get width(): number {
    return this.read('width');
  }
  set width(value: number) {
    this.#resize('width', value);
  }
  get height(): number {
    return this.read('height');
  }
  set height(value: number) {
    this.#resize('height', value);
  }
  get runSpeed(): number {
    return this.#controller.runSpeed;
  }
  set runSpeed(value: number) {
    this.#controller.runSpeed = check('runSpeed', value);
  }
  get jumpHeight(): number {
    return this.#controller.jumpHeight;
  }
  set jumpHeight(value: number) {
    this.#controller.jumpHeight = check('jumpHeight', value);
  }
  get maxFallSpeed(): number {
    return this.#controller.maxFallSpeed;
  }
  set maxFallSpeed(value: number) {
    this.#controller.maxFallSpeed = check('maxFallSpeed', value);
  }
  get stepHeight(): number {
    return this.#controller.stepHeight;
  }
  set stepHeight(value: number) {
    this.#controller.stepHeight = check('stepHeight', value);
  }
  get coyoteTime(): number {
    return this.#controller.jumpWindow.coyoteTime;
  }
  set coyoteTime(value: number) {
    this.#controller.jumpWindow.coyoteTime = check('coyoteTime', value);
  }
  get jumpBuffer(): number {
    return this.#controller.jumpWindow.jumpBuffer;
  }
  set jumpBuffer(value: number) {
    this.#controller.jumpWindow.jumpBuffer = check('jumpBuffer', value);
  }
  get motion(): Motion {
    return this.read('flags') & DRIFTING ? 'drift' : 'walk';
  }
  set motion(value: Motion) {
    this.living().mark(this.row, DRIFTING, checkMotion(value) === 'drift');
  }
  get maxSlope(): number {
    return this.#controller.maxSlope;
  }
  set maxSlope(value: number) {
    this.#controller.maxSlope = checkSlope(value);
    // An upright wall is never ground.
    this.#controller.steepest = Math.max(0.02, rotationOf(value + SLOPE_TOLERANCE).cos);
  }
  get acceleration(): number {
    return this.#rateOf(this.#controller.run.acceleration);
  }
  set acceleration(value: number | null) {
    this.#controller.run.acceleration = checkOptional('acceleration', value) ?? AUTOMATIC;
  }
  get braking(): number {
    return this.#rateOf(this.#controller.run.braking);
  }
  set braking(value: number | null) {
    this.#controller.run.braking = checkOptional('braking', value) ?? AUTOMATIC;
  }
  get airControl(): number {
    return this.#controller.run.airControl;
  }
  set airControl(value: number) {
    this.#controller.run.airControl = check('airControl', value);
  }
  get fallGravity(): number {
    return this.#controller.jump.fallGravity;
  }
  set fallGravity(value: number) {
    this.#controller.jump.fallGravity = check('fallGravity', value);
  }
  get airJumps(): number {
    return this.#controller.jump.airJumps;
  }
  set airJumps(value: number) {
    const count = checkAirJumps(value);
    this.#moves().jump.airJumps = count;
  }
  get climbSpeed(): number {
    return this.#controller.climb.speed;
  }
  set climbSpeed(value: number) {
    this.#controller.climb.speed = check('climbSpeed', value);
  }
  get swimSpeed(): number {
    return this.#controller.swim.speed;
  }
  set swimSpeed(value: number) {
    this.#controller.swim.speed = check('swimSpeed', value);
  }
  get wallSlide(): number | null {
    return unlessOff(this.#controller.wallMoves.slide);
  }
  set wallSlide(value: number | null) {
    const slide = checkOptional('wallSlide', value) ?? Infinity;
    const { wallMoves } = this.#moves();
    wallMoves.slide = slide;
    if (!wallMoves.isOn) wallMoves.stop();
  }
  get wallJump(): boolean {
    return this.#controller.wallMoves.jumps;
  }
  set wallJump(value: boolean) {
    checkBoolean('wallJump', value);
    const { wallMoves } = this.#moves();
    wallMoves.jumps = value;
    if (!wallMoves.isOn) wallMoves.stop();
  }
  get crouchHeight(): number | null {
    return unlessOff(this.#controller.crouch.height);
  }
  set crouchHeight(value: number | null) {
    const height = checkOptional('crouchHeight', value) ?? Infinity;
    this.#moves().crouch.height = height;
  }
  get dash(): Character['dash'] {
    const { distance, time } = this.#controller.dash;
    return distance > 0 ? Object.freeze({ distance, time }) : null;
  }
  set dash(value: CharacterOptions['dash']) {
    const dash = checkDash(value) ?? { distance: 0, time: DASH_TIME, isActive: false };
    Object.assign(this.#moves().dash, dash);
  }
  get up(): Character['up'] {
    const { orientation, hugsGround } = this.#controller;
    if (orientation.isFixed) return Object.freeze({ x: orientation.x, y: orientation.y });
    return hugsGround ? 'ground' : 'gravity';
  }
  set up(value: Character['up']) {
    const up = checkUp(value);
    Object.assign(this.#moves().orientation, typeof up === 'string' ? { isFixed: false } : { isFixed: true, ...up });
    this.#controller.hugsGround = up === 'ground';
  }

  jump(height: number = this.jumpHeight): void {
    checkNumber('height', height, 0, 100_000);
    this.living();
    this.#controller.jumpNow(height);
  }

  /** It then turns to its `up` from there. */
  protected override turnTo(angle: number): void {
    const { cos, sin } = rotationOf(angle);
    this.#controller.setRotation(cos, sin);
  }

  /** The controller, for a change to its moves. */
  #moves(): CharacterController {
    this.#controller.isPlain = false;
    return this.#controller;
  }

  #rateOf(given: number): number {
    return given === AUTOMATIC ? ACCELERATION * Math.max(this.runSpeed, LEAST_BRAKE) : given;
  }

  #resize(side: 'width' | 'height', value: number): void {
    this.living();
    const size = check(side, value);
    // What sleeps on it or against it may now fall.
    if (size < this[side]) this.scene.disturb(this.row);
    this.#controller.stature[side] = size;
    this.#controller.stature.grow();
  }
}

export function addCharacter(scene: Scene, options: Point & CharacterOptions): CharacterHandle {
  checkObject('The options', options, '{ x: 100, y: 50 }');
  const centre = { x: checkNumber('x', options.x), y: checkNumber('y', options.y) };
  const width = check('width', options.width ?? DEFAULT_WIDTH);
  const height = check('height', options.height ?? DEFAULT_HEIGHT);
  const settings = checkSettings(options, Math.max(width, height) / DEFAULT_HEIGHT);
  const row = addRow(scene, CHARACTER, centre, checkColumns(options));
  const { bodies } = scene;
  bodies.width[row] = width;
  bodies.height[row] = height;
  bodies.radius[row] = length(width, height) / 2;
  const character = new CharacterHandle(scene, row);
  if (typeof settings.up !== 'string') character.controller.setRotation(0 - settings.up.y, settings.up.x);
  bodies.previousAngle[row] = bodies.angle[row];
  return Object.assign(character, settings);
}
