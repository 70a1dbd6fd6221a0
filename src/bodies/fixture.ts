// Platforms and sensors: shapes that only the game moves.
import { checkBoolean, checkObject } from '../errors.ts';
import { length } from '../geometry/scalar.ts';
import { checkShape, moveShape, type Shape } from '../geometry/shape.ts';
import { Slab } from '../platforms/slab.ts';
import { KNOCKED, PLATFORM, SENSOR } from './bodies.ts';
import { Handle } from './handle.ts';
import { checkColumns } from './options.ts';
import { addRow } from './particle.ts';
import type { Scene } from './scene.ts';
import type { Platform, PlatformOptions, Sensor, SensorOptions } from './thing.ts';

export abstract class FixtureHandle extends Handle {
  readonly #slab: Slab;

  constructor(scene: Scene, slab: Slab) {
    super(scene, slab.row);
    this.#slab = slab;
    scene.owners[slab.row] = this;
  }

  get shape(): Shape {
    return moveShape(this.#slab.shape, this.x, this.y);
  }

  get slab(): Slab {
    return this.#slab;
  }

  override teleport(x: number, y: number): void {
    super.teleport(x, y);
    Object.assign(this.#slab, { x, y });
  }
}

export class PlatformHandle extends FixtureHandle implements Platform {
  readonly kind = 'platform';

  get oneWay(): boolean {
    return this.slab.oneWay;
  }

  set oneWay(value: boolean) {
    this.living();
    this.scene.disturb(this.row);
    this.slab.oneWay = checkBoolean('oneWay', value);
  }
}

export class SensorHandle extends FixtureHandle implements Sensor {
  readonly kind = 'sensor';
}

export function addPlatform(scene: Scene, options: PlatformOptions): PlatformHandle {
  const oneWay = checkBoolean('oneWay', checkObject('The options', options, EXAMPLE).oneWay ?? false);
  const slab = Object.assign(addSlab(scene, PLATFORM, options), { oneWay });
  scene.obstacles.platforms.push(slab);
  return new PlatformHandle(scene, slab);
}

export function addSensor(scene: Scene, options: SensorOptions): SensorHandle {
  return new SensorHandle(scene, addSlab(scene, SENSOR, checkObject('The options', options, EXAMPLE)));
}

const EXAMPLE = "{ shape: { type: 'circle', x: 100, y: 50, radius: 20 } }";

function addSlab(scene: Scene, kind: number, options: SensorOptions): Slab {
  const shape = checkShape('shape', options.shape);
  const row = addRow(scene, kind | KNOCKED, { x: 0, y: 0 }, { ...checkColumns(options), role: 0 });
  const slab = new Slab(shape, row);
  scene.bodies.jumpTo(row, slab.x, slab.y);
  scene.bodies.radius[row] = length(slab.halfWidth, slab.halfHeight);
  scene.slabs.set(row, slab);
  return slab;
}
