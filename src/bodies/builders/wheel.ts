import { DISC, MAX_SPIN, MOTORISED, WHEEL } from '../../dynamics/bodies.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { checkNumber, checkObject } from '../../errors.ts';
import { checkPoint } from '../../geometry/point.ts';
import { loopsOf } from '../../geometry/shape.ts';
import type { Outline } from '../../terrain/outlines.ts';
import type { Handle } from '../handle.ts';
import { addRow, ParticleHandle } from '../particle.ts';
import { BodyHandle } from '../physical-handle.ts';
import { checkSweptColumns } from './jointed.ts';
import type { Wheel, WheelOptions } from './types.ts';

/** A tyre grips better than most things. */
const FRICTION = 1.2;
/** The default torque, for each unit of mass and px of radius: five times what lifts the wheel at the usual gravity. */
const TORQUE = 5000;
/** Radii, in px. */
export const SMALLEST_WHEEL = 0.5;
export const LARGEST_WHEEL = 10_000;

const checkSpeed = (value: unknown): number | undefined =>
  value === undefined || value === null ? undefined : checkNumber('motorSpeed', value, -MAX_SPIN, MAX_SPIN);
const checkTorque = (value: unknown): number => checkNumber('motorTorque', value, 0, 1e18);

export class WheelHandle extends BodyHandle implements Wheel {
  readonly kind = 'wheel';
  readonly hub: ParticleHandle;
  readonly particles: readonly ParticleHandle[];

  constructor(scene: Scene, row: number) {
    super(scene, row);
    scene.owners[row] = this;
    this.hub = new ParticleHandle(scene, row);
    this.particles = Object.freeze([this.hub]);
  }

  get radius(): number {
    return this.read('radius');
  }
  get outlines(): Outline[] {
    return [{ points: loopsOf({ type: 'circle', x: 0, y: 0, radius: this.radius })[0], hole: false }];
  }
  get motorSpeed(): number | undefined {
    return this.read('flags') & MOTORISED ? this.read('motorSpeed') : undefined;
  }
  set motorSpeed(value: number | undefined) {
    const speed = checkSpeed(value);
    // Games write this on every frame, and that must not keep a parked cart awake.
    if (speed === this.motorSpeed && this.alive) return;
    this.living().motorSpeed[this.row] = speed ?? 0;
    this.living().mark(this.row, MOTORISED, speed !== undefined);
  }
  get motorTorque(): number {
    return this.read('motorTorque');
  }
  set motorTorque(value: number) {
    this.living().motorTorque[this.row] = checkTorque(value);
  }
  override get parts(): readonly Handle[] {
    return this.particles;
  }
}

/** A body that is one circle. Links hold it where they are placed, as they do any other drawn body, and so it can be a crank. */
export class CircleHandle extends WheelHandle {
  override get takesLinksAnywhere(): boolean {
    return true;
  }
}

export function addWheel(scene: Scene, options: WheelOptions, Kind = WheelHandle): WheelHandle {
  const centre = checkPoint('The wheel', checkObject('The options', options, '{ x: 100, y: 50, radius: 16 }'));
  const radius = checkNumber('radius', options.radius, SMALLEST_WHEEL, LARGEST_WHEEL);
  const columns = checkSweptColumns('wheel', { ...options, friction: options.friction ?? FRICTION });
  const motorSpeed = checkSpeed(options.motorSpeed);
  const motorTorque = checkTorque(options.motorTorque ?? TORQUE * columns.mass * radius);
  const row = addRow(scene, DISC | WHEEL, centre, columns);
  scene.bodies.radius[row] = radius;
  return Object.assign(new Kind(scene, row), { motorSpeed, motorTorque });
}
