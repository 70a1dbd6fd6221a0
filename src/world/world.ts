import { addBlob } from '../bodies/builders/blob.ts';
import { addCloth } from '../bodies/builders/cloth.ts';
import { addBody, addPolygonOrShape } from '../bodies/builders/drawn.ts';
import { addPiece, type PieceBody, type PieceOptions } from '../bodies/builders/piece.ts';
import { addRagdoll } from '../bodies/builders/ragdoll.ts';
import { addRope } from '../bodies/builders/rope.ts';
import type {
  BlobOptions,
  BodyOptions,
  Cloth,
  ClothOptions,
  DrawnBody,
  Ragdoll,
  RagdollOptions,
  Rope,
  RopeOptions,
  ShapeOptions,
  SoftBlob,
  StrokeRopeOptions,
  Wheel,
  WheelOptions,
} from '../bodies/builders/types.ts';
import { addWheel } from '../bodies/builders/wheel.ts';
import { finishOptions } from '../bodies/finish-options.ts';
import { Handle } from '../bodies/handle.ts';
import { addHinge, addSlider, addWeld } from '../bodies/joints.ts';
import { addPlatform, addSensor, addZone } from '../bodies/kinematic.ts';
import { addLink } from '../bodies/link.ts';
import { ALL_CATEGORIES, checkBits } from '../bodies/options.ts';
import { addParticle } from '../bodies/particle.ts';
import { Obstacles } from '../collision/obstacles.ts';
import { addCharacter } from '../controllers/character/character.ts';
import type { Character, CharacterOptions } from '../controllers/character/types.ts';
import { addTriangle } from '../controllers/triangle/triangle.ts';
import { Scene } from '../dynamics/scene.ts';
import { Solver } from '../dynamics/solver.ts';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkObject,
  GarabatoError,
  invalid,
} from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import { checkShape, type Shape } from '../geometry/shape.ts';
import { Referee } from '../stomp/referee.ts';
import { STOMP_RULES, type StompRule } from '../stomp/rules.ts';
import { Collider } from '../terrain/collider.ts';
import type { Piece } from '../terrain/piece.ts';
import { Terrain } from '../terrain/terrain.ts';
import type { Hinge, HingeOptions, Link, LinkOptions, Slider, SliderOptions, WeldOptions } from '../types/link.ts';
import type {
  Body,
  Particle,
  ParticleOptions,
  Physical,
  Platform,
  PlatformOptions,
  PolygonOptions,
  Sensor,
  SensorOptions,
  Thing,
  Triangle,
  TriangleOptions,
  WithPicture,
  ZoneOptions,
} from '../types/thing.ts';
import { type BlastHit, type BlastOptions, blast, drag, linksAcross } from './actions.ts';
import type { AnyThing } from './any-thing.ts';
import { type Contact, type ContactOptions, contactsOf } from './contacts.ts';
import { EditWatch } from './edit-watch.ts';
import { Events, type WorldEvents } from './events.ts';
import { castShape, overlap, type RayHit } from './queries.ts';
import { type RaycastOptions, raycast } from './raycast.ts';
import { Registry } from './registry.ts';
import { type SnapshotOptions, Snapshots } from './snapshot/snapshots.ts';
import { simulate } from './step.ts';

export interface WorldOptions {
  terrain?: Terrain | null;
  /** In px/s². Default `{ x: 0, y: 1000 }`. */
  gravity?: Point;
  /** Steps a second. Default 60. */
  stepRate?: number;
  /** How many times a step solves the things that touch or are linked. More makes tall piles firmer. Default 8. */
  substeps?: number;
  /** Whether things that have come to rest sleep. Default true. */
  sleep?: boolean;
  /** Two things that close no faster than this, in px/s, do not bounce. Default 30. */
  bounceThreshold?: number;
  /** How the referee tells a stomp from a hit. Default 'fair'. */
  stompRule?: StompRule;
}

/** The most steps that one `advance` takes, so that a slow frame cannot cause a slower one. */
const MAX_CATCH_UP = 8;
/** In steps. Sixty sixtieths of a second can add up to a little less than one. */
const ROUNDING = 1e-6;

/** Things, the terrain that they collide with, and the clock that moves them. */
export class World {
  /** Steps a second. */
  readonly stepRate: number;
  readonly #events = new Events();
  readonly #scene: Scene;
  readonly #registry: Registry;
  readonly #solver: Solver;
  readonly #referee: Referee;
  readonly #edits: EditWatch;
  readonly #snapshots: Snapshots;
  #terrain: Terrain | null = null;
  /** Time that `advance` has been given and has not yet spent, in steps. */
  #due = 0;
  #stepping = false;

  constructor(options: WorldOptions = {}) {
    checkObject('The options', options, '{ terrain }');
    this.#scene = new Scene(new Obstacles(new Collider(0, 0)), this.#events);
    this.#registry = new Registry(this.#scene);
    this.#edits = new EditWatch(this.#scene, this.#registry, this.#events);
    this.#solver = new Solver(this.#scene);
    this.#referee = new Referee(this.#scene);
    this.stompRule = options.stompRule ?? this.stompRule;
    this.stepRate = checkNumber('stepRate', options.stepRate ?? 60, 1, 10_000);
    this.#scene.stepTime = 1 / this.stepRate;
    this.#snapshots = new Snapshots(this, this.#scene, this.#registry, this.#referee, this.#edits, this.#events);
    this.substeps = options.substeps ?? this.substeps;
    this.bounceThreshold = options.bounceThreshold ?? this.bounceThreshold;
    this.sleep = options.sleep ?? this.sleep;
    this.gravity = options.gravity ?? this.gravity;
    this.terrain = options.terrain ?? null;
  }

  /** Seconds simulated. */
  get time(): number {
    return this.#scene.steps / this.stepRate;
  }

  /** How many steps it has taken. */
  get steps(): number {
    return this.#scene.steps;
  }

  /** @internal The `id` that the next thing will have. */
  get nextId(): number {
    return this.#scene.nextId;
  }

  /** Two things that close no faster than this, in px/s, do not bounce. */
  get bounceThreshold(): number {
    return this.#scene.bounceThreshold;
  }

  set bounceThreshold(value: number) {
    this.#scene.bounceThreshold = checkNumber('bounceThreshold', value, 0);
  }

  /** In px/s². Assign it, or its `x` or `y`. */
  get gravity(): Point {
    const { gravity } = this.#scene;
    const change = (part: Partial<Point>): void => {
      this.gravity = { ...gravity, ...part };
    };
    return {
      get x() {
        return gravity.x;
      },
      set x(value) {
        change({ x: value });
      },
      get y() {
        return gravity.y;
      },
      set y(value) {
        change({ y: value });
      },
    };
  }

  set gravity(value: Point) {
    const { gravity, bodies } = this.#scene;
    const { x, y } = checkPoint('gravity', value);
    if (x === gravity.x && y === gravity.y) return;
    this.#wakeAll();
    Object.assign(gravity, { x, y });
    for (const row of bodies.ordered.items.subarray(0, bodies.ordered.count)) {
      bodies.gravityX[row] = x;
      bodies.gravityY[row] = y;
    }
  }

  /** Whether things that have come to rest sleep. */
  get sleep(): boolean {
    return this.#scene.sleeps;
  }

  set sleep(value: boolean) {
    this.#scene.sleeps = checkBoolean('sleep', value);
    if (!value) this.#wakeAll();
  }

  /** How many times a step solves the things that touch or are linked. */
  get substeps(): number {
    return this.#scene.substeps;
  }

  set substeps(value: number) {
    this.#scene.substeps = checkInteger('substeps', value, 1, 1000);
  }

  /** How the referee tells a stomp from a hit. */
  get stompRule(): StompRule {
    return this.#referee.rule;
  }

  set stompRule(value: StompRule) {
    this.#referee.rule = checkChoice('stompRule', value, STOMP_RULES);
  }

  /** Assigning another keeps every thing where it is. One that is buried moves out, or freezes and fires `crush`. */
  get terrain(): Terrain | null {
    return this.#terrain;
  }

  set terrain(value: Terrain | null) {
    if (value !== null && !(value instanceof Terrain))
      throw invalid('terrain', 'a Terrain, such as level.terrain', value);
    this.#terrain = value;
    this.#edits.watch(value?.collider ?? new Collider(0, 0));
  }

  /** A new list of everything added, oldest first. A body's particles are in the body. */
  get things(): AnyThing[] {
    return [...this.#registry.things] as Thing[] as AnyThing[];
  }

  /** A new list of the links added, oldest first. A body's own links are in the body. */
  get links(): Link[] {
    return [...this.#registry.added];
  }

  /** Takes one fixed step. */
  step(): void {
    this.#refuseNesting('step');
    while (this.#terrain?.successor) this.terrain = this.#terrain.successor;
    this.#stepping = true;
    try {
      this.#events.emit('beforeStep');
      this.#edits.catchUp();
      simulate(this.#scene, this.#solver, this.#referee);
      this.#registry.breakSnapped();
      this.#events.deliver();
      this.#events.emit('afterStep');
    } finally {
      this.#stepping = false;
    }
  }

  /** Takes the steps that are due after `seconds`, at most 8, and drops any more. Returns how many it took. */
  advance(seconds: number): number {
    this.#refuseNesting('advance');
    const due = this.#due + Math.min(checkNumber('seconds', seconds, 0, Number.MAX_VALUE) * this.stepRate, 1e9);
    const whole = Math.floor(due + ROUNDING);
    const steps = Math.min(whole, MAX_CATCH_UP);
    this.#due = whole > steps ? 0 : due - whole;
    for (let i = 0; i < steps; i++) this.step();
    this.#scene.blend = Math.max(0, this.#due);
    return steps;
  }

  /** Returns a function that takes the handler off. Handlers run between steps, and may add or remove anything. */
  on<Type extends keyof WorldEvents>(type: Type, handler: (event: WorldEvents[Type]) => void): () => void {
    return this.#events.on(type, handler);
  }

  /** A disc that slides and does not turn. */
  addParticle(options: ParticleOptions): Particle {
    return this.#admit(addParticle(this.#scene, options), options);
  }

  /** A rigid polygon, from `points` or a `shape`. Its `x` and `y` are its centre of mass. */
  addPolygon(options: PolygonOptions | ShapeOptions): Body {
    return this.#admit(addPolygonOrShape(this.#scene, options), options);
  }

  /** One rigid body from any shapes, or from what is opaque in a picture. A stroke may cross itself, and holes stay. */
  addBody(options: BodyOptions): DrawnBody {
    return this.#admit(addBody(this.#scene, options), options) as DrawnBody;
  }

  /** Takes a piece that a carve cut loose out of the terrain, as a polygon with its picture. A speck just goes: null. */
  addPiece(piece: Piece, options: PieceOptions = {}): PieceBody | null {
    const body = addPiece(this.#scene, piece, options);
    return body && this.#admit(body, options);
  }

  /** The hero: set its `input`, and it rolls, jumps and grips. */
  addTriangle(options: TriangleOptions): Triangle {
    return this.#admit(addTriangle(this.#scene, options), options);
  }

  /** A disc that rolls, and that a motor can drive. */
  addWheel(options: WheelOptions): Wheel {
    return this.#admit(addWheel(this.#scene, options), options);
  }

  /** It collides along its whole length, and heroes hold it with `grip`. */
  addRope(options: RopeOptions | StrokeRopeOptions): Rope {
    return this.#admit(addRope(this.#scene, options), options);
  }

  /** A soft ball that keeps its area. */
  addBlob(options: BlobOptions): SoftBlob {
    return this.#admit(addBlob(this.#scene, options), options);
  }

  /** A sheet of threads, which can be torn and cut. */
  addCloth(options: ClothOptions): Cloth {
    return this.#admit(addCloth(this.#scene, options), options);
  }

  /** A limp figure of ten limbs. */
  addRagdoll(options: RagdollOptions): Ragdoll {
    return this.#admit(addRagdoll(this.#scene, options), options);
  }

  /** A platformer character: set its `input`, and it runs and jumps. */
  addCharacter(options: Point & CharacterOptions): Character {
    return this.#admit(addCharacter(this.#scene, options), options);
  }

  /** A solid that the game moves. It carries and pushes things, and passes through what it would squash. */
  addPlatform(options: PlatformOptions | WithPicture<PlatformOptions>): Platform {
    return this.#admit(addPlatform(this.#scene, options));
  }

  /** A region that fires `enter` and `leave`, however fast a thing crosses it. */
  addSensor(options: SensorOptions | WithPicture<SensorOptions>): Sensor {
    return this.#admit(addSensor(this.#scene, options));
  }

  /** A sensor that acts on what is in it: a fluid, wind, gravity or a ladder. */
  addZone(options: ZoneOptions | WithPicture<ZoneOptions>): Sensor {
    return this.#admit(addZone(this.#scene, options));
  }

  /** Keeps a thing at a distance from another, or from a fixed point. Links do not collide. */
  addLink(a: Thing, b: Thing | Point, options: LinkOptions = {}): Link {
    const registry = this.#registry;
    const first = registry.check('The first end', a);
    const second = b instanceof Handle ? registry.check('The second end', b) : checkPoint('The second end', b);
    return registry.admitLink(addLink(this.#scene, first, second, options));
  }

  /** Joins two things at a place, about which they turn. With null for `b`, it joins `a` to the world. */
  addHinge(a: Thing, b: Thing | null, options: HingeOptions): Hinge {
    return this.#registry.admitLink(addHinge(this.#scene, ...this.#ends(a, b), options));
  }

  /** Lets `a` slide along a line that is fixed in `b`, or with null in the world. */
  addSlider(a: Thing, b: Thing | null, options: SliderOptions): Slider {
    return this.#registry.admitLink(addSlider(this.#scene, ...this.#ends(a, b), options));
  }

  /** Fixes two things to each other at a place, or with null for `b` fixes `a` to the world. */
  addWeld(a: Thing, b: Thing | null, options: WeldOptions): Link {
    return this.#registry.admitLink(addWeld(this.#scene, ...this.#ends(a, b), options));
  }

  /** Removes a link, or a thing and its links. */
  remove(thing: Thing | Link): void {
    this.#registry.remove(thing);
    if (thing instanceof Handle) for (const keeper of [this.#referee, this.#edits]) keeper.forget(thing.row);
  }

  /** The living thing with this `id`, if there is one. */
  get(id: number): AnyThing | undefined {
    return this.#registry.byId.get(id) as Thing as AnyThing | undefined;
  }

  /** The first surface on the way from `from` to `to`. What contains `from` is skipped, terrain too. */
  raycast(from: Point, to: Point, options: RaycastOptions = {}): RayHit | null {
    return raycast(this.#scene, checkPoint('from', from), checkPoint('to', to), ...this.#sought(options));
  }

  /** The first surface that a shape meets as the middle of its box goes to `to`. The hit's `x, y` is where that stops. */
  castShape(shape: Shape, to: Point, options: RaycastOptions = {}): RayHit | null {
    return castShape(this.#scene, checkShape('shape', shape), checkPoint('to', to), ...this.#sought(options));
  }

  /** The things that a shape touches, oldest first. */
  overlap(shape: Shape, options: Pick<RaycastOptions, 'collidesWith'> = {}): AnyThing[] {
    return overlap(this.#scene, checkShape('shape', shape), this.#sought(options)[0]) as AnyThing[];
  }

  /** Throws everything within `radius` outward, and returns what it reached. It passes through walls. */
  blast(options: BlastOptions): BlastHit[] {
    return blast(this.#scene, this.#registry, options);
  }

  /** Takes hold of a thing at a place, as a pointer does. `moveTo` the link to pull it about, and remove it to let go. */
  drag(thing: Thing, at: Point): Link {
    return this.#registry.admitLink(drag(this.#scene, this.#registry.check('thing', thing), checkPoint('at', at)));
  }

  /** Removes every link that crosses a line, those of ropes, cloth and blobs too, and returns them. */
  cut(from: Point, to: Point): Link[] {
    const links = linksAcross(this.#registry, checkPoint('from', from), checkPoint('to', to));
    for (const link of links) this.remove(link);
    return links;
  }

  /** Where a thing is touching the terrain and platforms now, and with `things: true` other things too. */
  contacts(thing: Thing, options: ContactOptions = {}): Contact[] {
    // A released program may pass this to `map`, which adds an index.
    return contactsOf(
      this.#scene,
      this.#registry.check('thing', thing).row,
      checkBoolean('things', options?.things ?? false),
    );
  }

  /** All that decides the future, as bytes. Not `data`, and not handlers. */
  snapshot(options: SnapshotOptions = {}): Uint8Array {
    return this.#snapshots.take(options);
  }

  /** Goes back, or forward, to a snapshot of a World on the same level. A handle that it lacks is no longer alive. */
  restore(snapshot: Uint8Array): void {
    this.#refuseNesting('restore');
    this.#snapshots.restore(snapshot);
  }

  /** 16 hexadecimal digits. Worlds with the same hash have the same future, on any JavaScript engine. */
  hash(): string {
    return this.#snapshots.hash();
  }

  /** A query's categories, and the row that it ignores. */
  #sought(options: RaycastOptions): [number, number] {
    const { collidesWith, ignore } = checkObject('The options', options, '{ collidesWith: 1 }');
    // A shot may outlive its shooter.
    const ignored =
      ignore && ignore.alive !== false ? this.#scene.bodies.whole[this.#registry.check('ignore', ignore).row] : -1;
    return [checkBits('collidesWith', collidesWith ?? ALL_CATEGORIES), ignored];
  }

  #ends(a: Thing, b: Thing | null): [Handle, Handle | null] {
    return [this.#registry.check('a', a), b === null ? b : this.#registry.check('b', b)];
  }

  #wakeAll(): void {
    for (const { row } of this.#registry.things) this.#scene.bodies.wake(row);
  }

  /** To a new thing, all ground that is there already is a wall that no later paint may push it through. */
  #admit<Added extends Handle>(thing: Added, options: Physical = {}): Added {
    finishOptions(thing, options);
    this.#edits.catchUp();
    return this.#registry.admit(thing);
  }

  #refuseNesting(call: string): void {
    if (!this.#stepping) return;
    throw new GarabatoError('nested-step', `${call}() was called from an event handler. Call it from the game's loop.`);
  }
}
