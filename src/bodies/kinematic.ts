// Platforms and sensors: shapes that only the game moves.

import { KinematicShape } from '../collision/kinematic-shape.ts';
import { KNOCKED, PLATFORM, SENSOR } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { checkBoolean, checkObject } from '../errors.ts';
import { length } from '../geometry/scalar.ts';
import { checkShape, moveShape, type Shape } from '../geometry/shape.ts';
import type { Platform, PlatformOptions, Sensor, SensorOptions } from '../types/thing.ts';
import { Handle } from './handle.ts';
import { checkColumns } from './options.ts';
import { addRow } from './particle.ts';

export abstract class KinematicHandle extends Handle {
  readonly #kinematic: KinematicShape;

  constructor(scene: Scene, kinematic: KinematicShape) {
    super(scene, kinematic.row);
    this.#kinematic = kinematic;
    scene.owners[kinematic.row] = this;
  }

  get shape(): Shape {
    return moveShape(this.#kinematic.shape, this.x, this.y);
  }

  get kinematic(): KinematicShape {
    return this.#kinematic;
  }

  override teleport(x: number, y: number): void {
    super.teleport(x, y);
    Object.assign(this.#kinematic, { x, y }).headFor({ x, y });
    this.scene.obstacles.platforms.invalidate();
  }
}

export class PlatformHandle extends KinematicHandle implements Platform {
  readonly kind = 'platform';

  get oneWay(): boolean {
    return this.kinematic.oneWay;
  }

  set oneWay(value: boolean) {
    this.living();
    this.scene.disturb(this.row);
    this.kinematic.oneWay = checkBoolean('oneWay', value);
  }
}

export class SensorHandle extends KinematicHandle implements Sensor {
  readonly kind = 'sensor';
}

export function addPlatform(scene: Scene, options: PlatformOptions): PlatformHandle {
  const oneWay = checkBoolean('oneWay', checkObject('The options', options, EXAMPLE).oneWay ?? false);
  const kinematic = Object.assign(addKinematic(scene, PLATFORM, options), { oneWay });
  scene.obstacles.platforms.add(kinematic);
  return new PlatformHandle(scene, kinematic);
}

export function addSensor(scene: Scene, options: SensorOptions): SensorHandle {
  return new SensorHandle(scene, addKinematic(scene, SENSOR, checkObject('The options', options, EXAMPLE)));
}

const EXAMPLE = "{ shape: { type: 'circle', x: 100, y: 50, radius: 20 } }";

function addKinematic(scene: Scene, kind: number, options: SensorOptions): KinematicShape {
  const shape = checkShape('shape', options.shape);
  const row = addRow(scene, kind | KNOCKED, { x: 0, y: 0 }, { ...checkColumns(options), role: 0 });
  const kinematic = new KinematicShape(shape, row);
  scene.bodies.jumpTo(row, kinematic.x, kinematic.y);
  scene.bodies.radius[row] = length(kinematic.halfWidth, kinematic.halfHeight);
  scene.kinematics.set(row, kinematic);
  return kinematic;
}
