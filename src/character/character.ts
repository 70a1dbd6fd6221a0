import { CHARACTER, DRIFTING, MAX_SPEED } from '../bodies/bodies.ts';
import type { Input } from '../bodies/input.ts';
import { checkColumns } from '../bodies/options.ts';
import { addRow } from '../bodies/particle.ts';
import { FighterHandle } from '../bodies/physical-handle.ts';
import { COYOTE_TIME, JUMP_BUFFER } from '../bodies/pilot.ts';
import type { Scene } from '../bodies/scene.ts';
import type { Body } from '../bodies/thing.ts';
import { checkChoice, checkNumber, checkObject, invalid } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import { rotationOf } from '../geometry/trig.ts';
import {
  DEFAULT_HEIGHT,
  DEFAULT_WIDTH,
  JUMP_HEIGHT,
  MAX_FALL_SPEED,
  MAX_SLOPE,
  RUN_SPEED,
  STEP_HEIGHT,
} from './feel.ts';
import { SLOPE_TOLERANCE } from './legs.ts';
import type { Character, CharacterOptions } from './types.ts';
import { Walker } from './walker.ts';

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
  readonly #walker: Walker;

  constructor(scene: Scene, row: number) {
    super(scene, row);
    this.#walker = new Walker(scene, row);
    scene.owners[row] = this;
    scene.pilots.set(row, this.#walker);
    Object.assign(this.#walker.stature, { width: this.width, height: this.height });
  }

  get pilot(): Walker {
    return this.#walker;
  }
  get input(): Input {
    return this.#walker.controls.view;
  }
  set input(value: Input) {
    this.#walker.controls.assign(value);
  }
  get grounded(): boolean {
    return this.#walker.grounded;
  }
  get groundNormal(): Point {
    return this.grounded ? { x: this.#walker.groundX + 0, y: this.#walker.groundY } : { x: 0, y: -1 };
  }
  get wall(): -1 | 0 | 1 {
    return this.#walker.wall;
  }
  get facing(): -1 | 1 {
    return this.#walker.facing;
  }
  get rope(): Body | null {
    return this.alive ? this.#walker.hold.rope : null;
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
    return this.#walker.runSpeed;
  }
  set runSpeed(value: number) {
    this.#walker.runSpeed = check('runSpeed', value);
  }
  get jumpHeight(): number {
    return this.#walker.jumpHeight;
  }
  set jumpHeight(value: number) {
    this.#walker.jumpHeight = check('jumpHeight', value);
  }
  get maxFallSpeed(): number {
    return this.#walker.maxFallSpeed;
  }
  set maxFallSpeed(value: number) {
    this.#walker.maxFallSpeed = check('maxFallSpeed', value);
  }
  get stepHeight(): number {
    return this.#walker.stepHeight;
  }
  set stepHeight(value: number) {
    this.#walker.stepHeight = check('stepHeight', value);
  }
  get coyoteTime(): number {
    return this.#walker.jumpWindow.coyoteTime;
  }
  set coyoteTime(value: number) {
    this.#walker.jumpWindow.coyoteTime = check('coyoteTime', value);
  }
  get jumpBuffer(): number {
    return this.#walker.jumpWindow.jumpBuffer;
  }
  set jumpBuffer(value: number) {
    this.#walker.jumpWindow.jumpBuffer = check('jumpBuffer', value);
  }
  get motion(): Motion {
    return this.read('flags') & DRIFTING ? 'drift' : 'walk';
  }
  set motion(value: Motion) {
    this.living().mark(this.row, DRIFTING, checkMotion(value) === 'drift');
  }
  get maxSlope(): number {
    return this.#walker.maxSlope;
  }
  set maxSlope(value: number) {
    this.#walker.maxSlope = checkSlope(value);
    // An upright wall is never ground.
    this.#walker.steepest = Math.max(0.02, rotationOf(value + SLOPE_TOLERANCE).cos);
  }

  #resize(side: 'width' | 'height', value: number): void {
    this.living();
    const size = check(side, value);
    // What sleeps on it or against it may now fall.
    if (size < this[side]) this.scene.disturb(this.row);
    this.#walker.stature[side] = size;
    this.#walker.stature.grow();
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
