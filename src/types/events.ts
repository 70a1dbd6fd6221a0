import type { Point } from '../geometry/point.ts';
import type { Link } from './link.ts';
import type { Sensor, Thing } from './thing.ts';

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
    /** What it took to stop them closing, and to bounce them: a mass times px/s. */
    impulse: number;
    material: string | null;
  };
  /** A touch has ended. `other` is null for the terrain. */
  separate: { thing: Party; other: Party | null };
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
