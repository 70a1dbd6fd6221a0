import type { KinematicShape } from '../collision/kinematic-shape.ts';
import type { Obstacles } from '../collision/obstacles.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Point } from '../geometry/point.ts';
import type { Link } from '../types/link.ts';
import type { Sensor, Thing } from '../types/thing.ts';
import { Bodies, CLASSIC, DROPPING, PLATFORM, TOUCHED, TOUCHING } from './bodies.ts';
import { Memory } from './contacts/memory.ts';
import type { Controller } from './controller.ts';
import { Links } from './links.ts';
import { Meetings } from './meetings.ts';
import { Neighbours } from './neighbours.ts';
import { ThingGrid } from './thing-grid.ts';

export interface BodyEvents<Party = Thing> {
  /**
   * A thing has met the terrain, or `other`. Of two things, `thing` is the faster. `speed` is how fast they closed, along
   * `normal`, which points toward `thing`.
   */
  touch: {
    thing: Party;
    other: Party | null;
    x: number;
    y: number;
    normal: Point;
    speed: number;
    material: string | null;
  };
  /** A link has snapped, and is no longer alive. `x, y` was its middle. */
  break: { link: Link; x: number; y: number };
  /** A hero has jumped. */
  jump: { thing: Party };
  /** A hero has come down on ground. */
  land: { thing: Party };
  /** A thing is buried or squeezed, and has nowhere to go. */
  crush: { thing: Party };
  /** A thing has left the terrain's picture, by a side that gravity will not bring it back through. */
  outOfBounds: { thing: Party };
  /** A player has landed on an enemy, and has been bounced. Nobody is removed. */
  stomp: { player: Party; enemy: Party };
  /** A player has lost to an `enemy`, or has touched a `material` that hurts. */
  hurt: { player: Party; enemy: Party | null; material: string | null };
  /** A thing has begun to overlap a sensor. */
  enter: { sensor: Sensor; thing: Party };
  /** It overlaps the sensor no longer. */
  leave: { sensor: Sensor; thing: Party };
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
  readonly kinematics = new Map<number, KinematicShape>();
  /** What steers each triangle and character, by row. */
  readonly controllers = new Map<number, Controller>();
  /** The rows of the wheels, and of the GROUPs. */
  readonly wheels = new Set<number>();
  readonly groups = new Set<number>();
  readonly neighbours = new Neighbours(this);
  readonly grid = new ThingGrid(this.bodies);
  readonly memory = new Memory();
  readonly meetings = new Meetings(this);
  /** The links that have snapped in the step in hand. */
  readonly snapped: number[] = [];
  /** The rows of those that have anything to do in the step in hand. */
  readonly steered = new IntList();
  readonly gravity: Point = { x: 0, y: 1000 };
  /** The length of a step, in seconds. */
  stepTime = 1 / 60;
  substeps = 8;
  sleeps = true;
  steps = 0;
  nextId = 1;
  nextSerial = 1;
  /** How many restores there have been. Ids are given again after one, and this tells their owners apart. */
  branch = 0;
  /** How far drawing is from the last step but one to the last, from 0 to 1. */
  blend = 1;

  /** The length of the move in hand: a step or a substep. */
  dt = 0;
  /** What `touch` is to record. */
  readonly contact = { x: 0, y: 0, nx: 0, ny: 0, speed: 0, material: '', owner: 0 };
  /** Whether `contact` needs more than its normal. */
  reportsTouches = false;
  /** Whether anything will ask about the way that things went, and not just where they ended. */
  tracksPaths = false;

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

  /** Notes a row's first impact of the step: where its centre was, and the seconds left of the step. */
  bend(row: number, x: number, y: number, left: number): void {
    const { bodies } = this;
    if (bodies.bendTime[row] < 1) return;
    bodies.bendX[row] = x;
    bodies.bendY[row] = y;
    bodies.bendTime[row] = 1 - left / this.stepTime;
  }

  /** Makes the obstacles those that stop this row. */
  focus(row: number): void {
    this.obstacles.mover = this.bodies.flags[row] & CLASSIC ? this.bodies.whole[row] : row;
    this.obstacles.dropping = (this.bodies.flags[row] & DROPPING) !== 0;
  }

  /** Whether two rows are in each other's way. */
  blocks(a: number, b: number): boolean {
    const { bodies } = this;
    const { whole, side, ties } = bodies;
    // A role is 1 or 2, so only a player and an enemy make 3.
    if (whole[a] === whole[b] || (side[a] | side[b]) === 3 || !bodies.meet(a, b)) return false;
    return ties[whole[a]] === 0 || ties[whole[b]] === 0 || !this.links.areTied(whole[a], whole[b]);
  }

  /** Wakes whatever may be resting on a row that is about to go or to change. */
  disturb(row: number): void {
    const { x, y, radius } = this.bodies;
    const reach = radius[row] + 1;
    this.neighbours.wakeWithin({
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
    if (owner > 0 && !(bodies.flags[owner - 1] & PLATFORM)) {
      this.meetings.report(row, owner - 1);
      return;
    }
    if (bodies.flags[row] & (TOUCHING | TOUCHED)) {
      if (speed < RESTING_SPEED || nx * bodies.touchX[row] + ny * bodies.touchY[row] > SAME_SURFACE) return;
    }
    const thing = this.ownerOf(row);
    const other = owner > 0 ? this.ownerOf(owner - 1) : null;
    const normal = { x: nx + 0, y: ny + 0 };
    this.events.push('touch', { thing, other, x, y, normal, speed, material: other ? null : material });
  }
}
