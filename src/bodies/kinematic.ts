// Platforms, sensors and zones: shapes that only the game moves.

import { KinematicShape, type Layout } from '../collision/kinematic-shape.ts';
import { KNOCKED, MAX_SPIN, PLATFORM, SENSOR } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { Zone } from '../dynamics/zones/zone.ts';
import { checkBoolean, checkNumber, checkObject } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import { checkShape, loopsOf, moveShape, type Shape } from '../geometry/shape.ts';
import type { Picture } from '../terrain/pixels.ts';
import type {
  Platform,
  PlatformOptions,
  Sensor,
  SensorOptions,
  Thing,
  WithPicture,
  ZoneEffects,
  ZoneOptions,
} from '../types/thing.ts';
import { Handle } from './handle.ts';
import { checkColumns } from './options.ts';
import { outlinesOfPicture, unite } from './outlines.ts';
import { addRow } from './particle.ts';
import { checkEffects } from './zone-options.ts';

const EXAMPLE = "{ shape: { type: 'circle', x: 100, y: 50, radius: 20 } }";

export abstract class KinematicHandle extends Handle {
  /** Not a property at all unless it has one, since a program may tell a piece by that. */
  declare picture?: Picture;
  readonly #kinematic: KinematicShape;

  constructor(scene: Scene, kinematic: KinematicShape) {
    super(scene, kinematic.row);
    this.#kinematic = kinematic;
    scene.owners[kinematic.row] = this;
  }

  get shape(): Shape {
    const { shape } = this.#kinematic;
    if (this.read('angle') === 0) return moveShape(shape, this.x, this.y);
    if (shape.type === 'circle') return { ...shape, ...this.place(shape) };
    const points = (shape.type === 'box' ? loopsOf(shape)[0] : shape.points).map((point) => this.place(point));
    return shape.type === 'stroke' ? { ...shape, points } : { type: 'polygon', points };
  }

  get outlines(): Point[][] {
    const { layout, origin } = this.#kinematic;
    return (layout.loops ?? loopsOf(layout.shape)).map((loop) =>
      loop.map(({ x, y }) => this.place({ x: x - origin.x, y: y - origin.y })),
    );
  }

  get kinematic(): KinematicShape {
    return this.#kinematic;
  }

  /** Puts it in the scene's lists. */
  enlist(): void {
    this.scene.kinematics.set(this.row, this.#kinematic);
  }

  override teleport(x: number, y: number, angle?: number): void {
    super.teleport(x, y, angle);
    const kinematic = Object.assign(this.#kinematic, { x, y });
    kinematic.turnTo(this.read('angle'));
    kinematic.headFor(kinematic, false);
    this.scene.refileKinematics();
  }

  /** From its own frame to the world. */
  private place({ x, y }: Point): Point {
    const [cos, sin] = [this.read('cos'), this.read('sin')];
    return { x: this.x + cos * x - sin * y, y: this.y + sin * x + cos * y };
  }
}

const checkSpin = (value: unknown): number => checkNumber('spin', value, -MAX_SPIN, MAX_SPIN);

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
  get angle(): number {
    return this.read('angle');
  }
  get renderAngle(): number {
    return this.blended('previousAngle', 'angle');
  }
  get spin(): number {
    return this.read('spin');
  }
  set spin(value: number) {
    const spin = checkSpin(value);
    this.living().spin[this.row] = spin;
  }

  override enlist(): void {
    super.enlist();
    this.scene.obstacles.platforms.add(this.kinematic);
  }
}

export class SensorHandle extends KinematicHandle implements Sensor {
  readonly kind = 'sensor';
  readonly #zone: Zone | null;

  constructor(scene: Scene, kinematic: KinematicShape, effects: ZoneEffects | null) {
    super(scene, kinematic);
    this.#zone = effects && new Zone(kinematic, effects);
  }

  get zone(): ZoneEffects | null {
    return this.#zone && checkEffects(this.#zone.effects);
  }
  get things(): Thing[] {
    const rows = this.alive ? [...this.kinematic.holding] : [];
    return rows.map((row) => this.scene.ownerOf(row)).sort((a, b) => a.id - b.id);
  }

  override enlist(): void {
    super.enlist();
    this.scene.sensors.add(this.kinematic);
    if (this.#zone) this.scene.zones.add(this.#zone);
  }
}

type Given<Options> = Options | WithPicture<Options>;

export function addPlatform(scene: Scene, options: Given<PlatformOptions>): PlatformHandle {
  const oneWay = checkBoolean('oneWay', checkObject('The options', options, EXAMPLE).oneWay ?? false);
  const spin = checkSpin(options.spin ?? 0);
  const pivot = options.pivot === undefined ? {} : { pivot: checkPoint('pivot', options.pivot) };
  const { layout, picture } = checkLayout(options);
  const platform = new PlatformHandle(
    scene,
    Object.assign(addKinematic(scene, PLATFORM, { ...layout, ...pivot }, options), { oneWay }),
  );
  scene.bodies.spin[platform.row] = spin;
  return finish(platform, picture);
}

export function addSensor(scene: Scene, options: Given<SensorOptions>): SensorHandle {
  const { layout, picture } = checkLayout(checkObject('The options', options, EXAMPLE));
  return finish(new SensorHandle(scene, addKinematic(scene, SENSOR, layout, options), null), picture);
}

export function addZone(scene: Scene, options: Given<ZoneOptions>): SensorHandle {
  const effects = checkEffects(checkObject('The options', options, EXAMPLE));
  const { layout, picture } = checkLayout(options);
  // The pieces of a stroke overlap, and an area would count those twice.
  if (layout.shape.type === 'stroke') layout.loops = unite('shape', [layout.shape]);
  return finish(new SensorHandle(scene, addKinematic(scene, SENSOR, layout, options), effects), picture);
}

function checkLayout(options: { shape?: Shape; picture?: Picture }): { layout: Layout; picture?: Picture } {
  if (options.shape !== undefined || options.picture === undefined)
    return { layout: { shape: checkShape('shape', options.shape as Shape) } };
  const { loops, picture } = outlinesOfPicture('picture', options.picture);
  const points = loops.reduce((largest, loop) => (signedArea(loop) > signedArea(largest) ? loop : largest));
  return { layout: { shape: { type: 'polygon', points }, loops }, picture };
}

function addKinematic(scene: Scene, kind: number, layout: Layout, options: object): KinematicShape {
  const row = addRow(scene, kind | KNOCKED, { x: 0, y: 0 }, { ...checkColumns(options), role: 0 });
  const kinematic = new KinematicShape(layout, row);
  scene.bodies.jumpTo(row, kinematic.x, kinematic.y);
  scene.bodies.radius[row] = kinematic.reach;
  return kinematic;
}

function finish<Added extends KinematicHandle>(thing: Added, picture: Picture | undefined): Added {
  if (picture) thing.picture = { ...picture, left: picture.left - thing.x, top: picture.top - thing.y };
  thing.enlist();
  return thing;
}
