import { addHull, PolygonHandle } from '../../bodies/polygon.ts';
import { Hull } from '../../collision/hull.ts';
import { Controls } from '../../dynamics/controls.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { checkNumber, checkObject } from '../../errors.ts';
import type { Input } from '../../types/input.ts';
import type { Body, Triangle, TriangleOptions } from '../../types/thing.ts';
import { TriangleController } from './controller.ts';

const DEFAULT_SIZE = 32;
/** The default `rollSpeed`, in sides a second, and the default `jumpHeight`, in sides. */
const ROLL_SPEED = 7.5;
const JUMP_HEIGHT = 3;

const checkRollSpeed = (value: unknown): number => checkNumber('rollSpeed', value, 0, 100_000);
const checkJumpHeight = (value: unknown): number => checkNumber('jumpHeight', value, 0, 100_000);

export class TriangleHandle extends PolygonHandle implements Triangle {
  override readonly kind = 'triangle';
  readonly size: number;
  readonly #controller: TriangleController;

  constructor(scene: Scene, row: number, size: number) {
    super(scene, row);
    this.size = size;
    this.#controller = new TriangleController(scene, row, new Controls());
    scene.controllers.set(row, this.#controller);
  }

  get controller(): TriangleController {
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
  get gripping(): boolean {
    return this.#controller.gripping;
  }
  get rope(): Body | null {
    return this.alive ? this.#controller.hold.rope : null;
  }
  get rollSpeed(): number {
    return this.#controller.rollSpeed;
  }
  set rollSpeed(value: number) {
    this.#controller.rollSpeed = checkRollSpeed(value);
  }
  get jumpHeight(): number {
    return this.#controller.jumpHeight;
  }
  set jumpHeight(value: number) {
    this.#controller.jumpHeight = checkJumpHeight(value);
  }
}

export function addTriangle(scene: Scene, options: TriangleOptions): TriangleHandle {
  checkObject('The options', options, '{ x: 100, y: 50 }');
  const x = checkNumber('x', options.x);
  const y = checkNumber('y', options.y);
  const angle = checkNumber('angle', options.angle ?? 0);
  const size = checkNumber('size', options.size ?? DEFAULT_SIZE, 1, 10_000);
  const rollSpeed = checkRollSpeed(options.rollSpeed ?? ROLL_SPEED * size);
  const jumpHeight = checkJumpHeight(options.jumpHeight ?? JUMP_HEIGHT * size);
  const radius = size / Math.sqrt(3);
  const hull = Hull.of([
    { x: 0, y: -radius },
    { x: size / 2, y: radius / 2 },
    { x: -size / 2, y: radius / 2 },
  ]);
  const triangle = new TriangleHandle(scene, addHull(scene, hull, { x, y, angle }, options), size);
  return Object.assign(triangle, { rollSpeed, jumpHeight });
}
