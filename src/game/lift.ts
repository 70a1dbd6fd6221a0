import type { Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import type { Marker } from '../level/level.ts';
import type { Platform } from '../types/thing.ts';
import type { World } from '../world/world.ts';
import { numberOf } from './properties.ts';

/** In px/s. */
const SPEED = 70;
/** In px. */
const WIDTH = 96;
const THICKNESS = 12;
/** It waits this long at each end of its line, in seconds, for the player to step on or off. */
const PAUSE = 0.6;
/** A line that ends this near to its start, in px, is a loop. */
const CLOSED = 2;

export function addLift(world: World, marker: Marker): Platform {
  const width = numberOf(marker, 'width', WIDTH, 4, 10_000);
  const [{ x, y }] = marker.points;
  const shape = { type: 'box', x, y: y + THICKNESS / 2, width, height: THICKNESS } as const;
  return world.addPlatform({ shape, oneWay: Boolean(marker.properties.oneway) });
}

/** A platform whose top follows the marker's line: round it if it is closed, and otherwise there and back. */
export class Lift {
  readonly body: Platform;
  readonly marker: Marker;
  private readonly points: Point[];
  /** Along the line to each point. */
  private readonly distances = [0];
  private readonly speed: number;

  constructor(marker: Marker, body: Platform) {
    this.marker = marker;
    this.body = body;
    this.speed = numberOf(marker, 'speed', SPEED, 0, 2000);
    this.points = marker.points.map(({ x, y }) => ({ x, y: y + THICKNESS / 2 }));
    this.points.slice(1).forEach(({ x, y }, i) => {
      this.distances.push(this.distances[i] + length(x - this.points[i].x, y - this.points[i].y));
    });
  }

  /** Sends it to where it should be `time` seconds after it set out. */
  think(time: number): void {
    const { points, distances, speed } = this;
    const total = distances[distances.length - 1];
    if (total === 0 || !this.body.alive) return;
    const last = points[points.length - 1];
    const isLoop = length(last.x - points[0].x, last.y - points[0].y) < CLOSED;
    const wait = PAUSE * speed;
    const leg = total + wait;
    const gone = (time * speed) % (isLoop ? total : 2 * leg);
    const along = isLoop ? gone : gone < leg ? Math.max(0, gone - wait) : total - Math.max(0, gone - leg - wait);
    const next = Math.max(
      1,
      distances.findIndex((distance) => distance >= Math.min(along, total)),
    );
    const share = (along - distances[next - 1]) / (distances[next] - distances[next - 1] || 1);
    const [from, to] = [points[next - 1], points[next]];
    this.body.moveTo(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
  }
}
