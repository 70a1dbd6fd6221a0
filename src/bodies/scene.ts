import type { Point } from '../geometry/point.ts';
import type { Obstacles } from '../platforms/obstacles.ts';
import type { Slab } from '../platforms/slab.ts';
import { Bodies, DROPPING, TOUCHED, TOUCHING } from './bodies.ts';
import { Links } from './links.ts';
import type { Pilot } from './pilot.ts';
import type { Sensor, Thing } from './thing.ts';

export interface BodyEvents {
  /** A thing has met the terrain, or the platform in `other`. `speed` is how fast it closed, along `normal`, which points toward the thing. */
  touch: {
    thing: Thing;
    other: Thing | null;
    x: number;
    y: number;
    normal: Point;
    speed: number;
    material: string | null;
  };
  jump: { thing: Thing };
  land: { thing: Thing };
  /** A thing is buried or squeezed, and has nowhere to go. */
  crush: { thing: Thing };
  /** A thing has left the terrain's picture, by a side that gravity will not bring it back through. */
  outOfBounds: { thing: Thing };
  stomp: { player: Thing; enemy: Thing };
  hurt: { player: Thing; enemy: Thing | null; material: string | null };
  enter: { sensor: Sensor; thing: Thing };
  leave: { sensor: Sensor; thing: Thing };
}

/** Where a step leaves its events, to be delivered when it is over. */
export interface EventSink<Events> {
  /** Whether anyone listens. Asking first saves making the event. */
  wants(type: keyof Events): boolean;
  push<Type extends keyof Events>(type: Type, event: Events[Type]): void;
}

/** Slower than this, in px/s, a contact is resting: it neither bounces nor counts as a new touch. */
export const RESTING_SPEED = 30;
/** Normals closer than this cosine belong to one surface, so sliding from one to the other is one touch. */
const SAME_SURFACE = 0.8;

/** The state that every part of a step works on. */
export class Scene {
  readonly bodies = new Bodies();
  readonly links = new Links();
  /** The handle of each row of `bodies`. */
  readonly owners: (Thing | null)[] = [];
  readonly events: EventSink<BodyEvents>;
  readonly obstacles: Obstacles;
  /** The shapes of platforms and sensors, by row. */
  readonly slabs = new Map<number, Slab>();
  /** What steers each triangle and character, by row. */
  readonly pilots = new Map<number, Pilot>();
  readonly gravity: Point = { x: 0, y: 1000 };
  /** The length of a step, in seconds. */
  stepTime = 1 / 60;
  substeps = 8;
  steps = 0;
  nextId = 1;
  /** How far drawing is from the last step but one to the last, from 0 to 1. */
  blend = 1;

  /** The length of the move in hand: a step or a substep. */
  dt = 0;
  /** The share of gravity that the move in hand applies: 0 where it has been added already. */
  gravityShare = 1;
  /** What `touch` is to record. */
  readonly contact = { x: 0, y: 0, nx: 0, ny: 0, speed: 0, material: '', owner: 0 };
  /** Whether `contact` needs more than its normal. */
  reportsTouches = false;
  /** Whether anything will ask about the way that things went, and not just where they ended. */
  tracksPaths = false;
  /** Seconds of the step that come after the move in hand. */
  timeAfter = 0;

  constructor(obstacles: Obstacles, events: EventSink<BodyEvents>) {
    this.obstacles = obstacles;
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

  /** Notes a row's first impact of the step: where its centre was, and the seconds left of the move in hand. */
  bend(row: number, x: number, y: number, left: number): void {
    const { bodies } = this;
    if (bodies.bendTime[row] < 1) return;
    bodies.bendX[row] = x;
    bodies.bendY[row] = y;
    bodies.bendTime[row] = 1 - (left + this.timeAfter) / this.stepTime;
  }

  /** Makes the obstacles those that stop this row. */
  focus(row: number): void {
    this.obstacles.mover = this.bodies.whole[row];
    this.obstacles.dropping = (this.bodies.flags[row] & DROPPING) !== 0;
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
    if (bodies.flags[row] & (TOUCHING | TOUCHED)) {
      if (speed < RESTING_SPEED || nx * bodies.touchX[row] + ny * bodies.touchY[row] > SAME_SURFACE) return;
    }
    const thing = this.ownerOf(row);
    const other = owner > 0 ? this.ownerOf(owner - 1) : null;
    const normal = { x: nx + 0, y: ny + 0 };
    this.events.push('touch', { thing, other, x, y, normal, speed, material: other ? null : material });
  }
}
