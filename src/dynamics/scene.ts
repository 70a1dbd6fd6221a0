import { BroadPhase } from '../collision/broad-phase.ts';
import { KinematicSet } from '../collision/kinematic-set.ts';
import type { Obstacles } from '../collision/obstacles.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Point } from '../geometry/point.ts';
import type { BodyEvents, EventSink } from '../types/events.ts';
import type { Thing } from '../types/thing.ts';
import { AwakeSet } from './awake-set.ts';
import { PLATFORM, TOUCHED, TOUCHING } from './bodies.ts';
import { ContactCache } from './contacts/contact-cache.ts';
import type { Controller } from './controller.ts';
import { Meetings } from './meetings.ts';
import { Predictions } from './predictions.ts';
import { RESTING_SPEED, Space } from './space.ts';
import { ThingGrid } from './thing-grid.ts';
import { Zones } from './zones/zones.ts';

/** Normals closer than this cosine belong to one surface, so sliding from one to the other is one touch. */
const SAME_SURFACE = 0.8;

/** All of a World's state: its Space, with the handles, the controllers and the events. */
export class Scene extends Space {
  /** The handle of each row of `bodies`. */
  readonly owners: (Thing | null)[] = [];
  readonly events: EventSink<BodyEvents>;
  /** What steers each triangle and character, by row. */
  readonly controllers = new Map<number, Controller>();
  /** The rows of the GROUPs. */
  readonly groups = new Set<number>();
  readonly predictions = new Predictions();
  readonly broadPhase = new BroadPhase();
  readonly awake = new AwakeSet(this, this.predictions, this.broadPhase);
  readonly grid = new ThingGrid(this.bodies);
  readonly contacts = new ContactCache(this, this.predictions);
  readonly sensors = new KinematicSet();
  readonly zones = new Zones(this);
  readonly meetings = new Meetings(this.bodies, this.predictions, this);
  /** The rows of those that have anything to do in the step in hand. */
  readonly steered = new IntList();
  substeps = 8;
  sleeps = true;
  steps = 0;
  nextId = 1;
  nextSerial = 1;
  /** How many restores there have been. Ids are given again after one, and this tells their owners apart. */
  branch = 0;
  /** How far drawing is from the last step but one to the last, from 0 to 1. */
  blend = 1;
  /** By id, how far from its place a thing is drawn. Online play hides its corrections so. */
  renderOffsets: ReadonlyMap<number, Point> | null = null;

  /** What `touch` is to record. With a negative `impulse`, it is what would stop the thing. */
  readonly contact = { x: 0, y: 0, nx: 0, ny: 0, speed: 0, impulse: -1, material: '', owner: 0 };
  /** Whether `contact` needs more than its normal. */
  reportsTouches = false;
  /** Whether anything will ask about the way that things went, and not just where they ended. */
  tracksPaths = false;

  constructor(obstacles: Obstacles, events: EventSink<BodyEvents>) {
    super(obstacles);
    this.events = events;
  }

  /** Notes that the terrain has pushed a row as `contact` says. */
  touch(row: number): void {
    const { bodies, contact } = this;
    if (this.reportsTouches) this.reportTouch(row);
    bodies.flags[row] |= TOUCHING;
    bodies.touchX[row] = contact.nx;
    bodies.touchY[row] = contact.ny;
    bodies.touchOwner[row] = contact.owner;
  }

  /** Notes a row's first impact of the step: where its centre was, and the seconds left of the step. */
  bend(row: number, x: number, y: number, left: number): void {
    const { bodies } = this;
    if (bodies.bendTime[row] < 1) return;
    bodies.bendX[row] = x;
    bodies.bendY[row] = y;
    bodies.bendTime[row] = 1 - left / this.stepTime;
  }

  /** For when a platform or a sensor has a new `path`. */
  refileKinematics(): void {
    this.obstacles.platforms.invalidate();
    this.sensors.invalidate();
    this.zones.shapes.invalidate();
  }

  /** Wakes whatever may be resting on a row that is about to go or to change. */
  disturb(row: number): void {
    const { x, y, radius } = this.bodies;
    const reach = radius[row] + 1;
    this.awake.wakeWithin({
      left: x[row] - reach,
      top: y[row] - reach,
      right: x[row] + reach,
      bottom: y[row] + reach,
    });
  }

  ownerOf(row: number): Thing {
    return this.owners[row] as Thing;
  }

  announce(type: 'jump' | 'land' | 'crush' | 'outOfBounds', row: number): void {
    if (this.events.wants(type)) this.events.push(type, { thing: this.ownerOf(row) });
  }

  private reportTouch(row: number): void {
    const { bodies } = this;
    const { x, y, nx, ny, speed, material, owner } = this.contact;
    if (this.contact.impulse < 0) this.contact.impulse = bodies.mass[row] * speed;
    const { impulse } = this.contact;
    const isThing = owner > 0 && !(bodies.flags[owner - 1] & PLATFORM);
    if (isThing) this.meetings.report(row, owner - 1);
    this.contact.impulse = -1;
    if (isThing) return;
    if (this.events.wants('separate')) this.meetings.keep(row, owner - 1);
    if (bodies.flags[row] & (TOUCHING | TOUCHED)) {
      if (speed < RESTING_SPEED || nx * bodies.touchX[row] + ny * bodies.touchY[row] > SAME_SURFACE) return;
    }
    const thing = this.ownerOf(row);
    const other = owner > 0 ? this.ownerOf(owner - 1) : null;
    const normal = { x: nx + 0, y: ny + 0 };
    this.events.push('touch', { thing, other, x, y, normal, speed, impulse, material: other ? null : material });
  }
}
