import { checkColumns } from '../../bodies/options.ts';
import { addRow } from '../../bodies/particle.ts';
import { FighterHandle } from '../../bodies/physical-handle.ts';
import { CHARACTER, DRIFTING, MAX_SPEED } from '../../dynamics/bodies.ts';
import { COYOTE_TIME, JUMP_BUFFER } from '../../dynamics/controller.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { checkChoice, checkNumber, checkObject, invalid } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import { rotationOf } from '../../geometry/trig.ts';
import type { Input } from '../../types/input.ts';
import type { Body } from '../../types/thing.ts';
import { CharacterController } from './controller.ts';
import {
  DEFAULT_HEIGHT,
  DEFAULT_WIDTH,
  JUMP_HEIGHT,
  MAX_FALL_SPEED,
  MAX_SLOPE,
  RUN_SPEED,
  STEP_HEIGHT,
} from './feel.ts';
import { SLOPE_TOLERANCE } from './mover.ts';
import type { Character, CharacterOptions } from './types.ts';

type Motion = Character['motion'];

/** The range of each number that is an option and a property. */
const RANGES = {
  width: [3, 10_000],
  height: [3, 10_000],
  runSpeed: [0, MAX_SPEED],
  jumpHeight: [0, 100_000],
  maxFallSpeed: [0, MAX_SPEED],
  stepHeight: [0, 10_000],
  coyoteTime: [0, 10],
  jumpBuffer: [0, 10],
};

const check = (field: keyof typeof RANGES, value: unknown): number =>
  checkNumber(field, value, ...(RANGES[field] as [number, number]));
const checkMotion = (value: unknown): Motion => checkChoice('motion', value, ['walk', 'drift']);

function checkSlope(value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value <= Math.PI / 2) return value;
  throw invalid('maxSlope', 'in radians, from 0 to π / 2 (for 45°, write Math.PI / 4)', value);
}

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
    return this.grounded ? { x: this.#controller.groundX + 0, y: this.#controller.groundY } : { x: 0, y: -1 };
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
  const scale = Math.max(width, height) / DEFAULT_HEIGHT;
  const settings = {
    runSpeed: check('runSpeed', options.runSpeed ?? RUN_SPEED * scale),
    jumpHeight: check('jumpHeight', options.jumpHeight ?? JUMP_HEIGHT * scale),
    maxFallSpeed: check('maxFallSpeed', options.maxFallSpeed ?? MAX_FALL_SPEED * scale),
    stepHeight: check('stepHeight', options.stepHeight ?? STEP_HEIGHT * scale),
    coyoteTime: check('coyoteTime', options.coyoteTime ?? COYOTE_TIME),
    jumpBuffer: check('jumpBuffer', options.jumpBuffer ?? JUMP_BUFFER),
    maxSlope: checkSlope(options.maxSlope ?? MAX_SLOPE),
    motion: checkMotion(options.motion ?? 'walk'),
  };
  const row = addRow(scene, CHARACTER, centre, checkColumns(options));
  const { bodies } = scene;
  bodies.width[row] = width;
  bodies.height[row] = height;
  bodies.radius[row] = length(width, height) / 2;
  return Object.assign(new CharacterHandle(scene, row), settings);
}
