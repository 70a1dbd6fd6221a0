import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Marker } from '../../level/level.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { numberOf } from '../properties.ts';
import { shapeOf, withoutPicture } from '../silhouette.ts';
import type { Behavior } from '../types.ts';

/** In px/s. */
const SPEED = 70;
/** Of a stock lift, in px. */
const WIDTH = 96;
const THICKNESS = 12;
/** A drawn one with no track rises this many px. */
const RISE = 128;
/** It waits this long at each end of its line, in seconds, for the player to step on or off. */
const PAUSE = 0.6;
/** A line that ends this near to its start, in px, is a loop. */
const CLOSED = 2;

/** The way of its middle, with the distance along that to each point. */
type Route = { points: Point[]; distances: number[]; speed: number };

const routes = new WeakMap<Marker, Route>();

/** A platform that follows a line: round it if it is closed, and otherwise there and back. */
export const lift: Behavior<{ steps: number }> = {
  order: ORDER.platform,
  create({ world }, marker) {
    const [pivot] = routeOf(marker).points;
    const oneWay = Boolean(marker.properties.oneway);
    const state = { steps: 0 };
    if (marker.picture)
      return { thing: withoutPicture(world.addPlatform({ ...shapeOf(marker), pivot, oneWay })), state };
    const width = numberOf(marker, 'width', WIDTH, 4, 10_000);
    return { thing: world.addPlatform({ shape: { type: 'box', ...pivot, width, height: THICKNESS }, oneWay }), state };
  },
  step({ world }, { marker, thing, state }) {
    const place = placeAt(routeOf(marker), ++state.steps / world.stepRate);
    if (place) thing.moveTo(place.x, place.y);
  },
};

function routeOf(marker: Marker): Route {
  const known = routes.get(marker);
  if (known) return known;
  const speed = numberOf(marker, 'speed', SPEED, 0, 2000);
  const points = marker.picture ? trackOf(marker) : marker.points.map(({ x, y }) => ({ x, y: y + THICKNESS / 2 }));
  const distances = [0];
  points.slice(1).forEach(({ x, y }, i) => {
    distances.push(distances[i] + length(x - points[i].x, y - points[i].y));
  });
  routes.set(marker, { points, distances, speed });
  return { points, distances, speed };
}

/** A drawn lift sets out from where it is drawn, and from the nearer end of its track. */
function trackOf(marker: Marker): Point[] {
  const { x, y } = boxOf(marker);
  const { track, properties } = marker;
  const [dx, dy] = ['x', 'y'].map((key) => numberOf(marker, key, 0, -100_000, 100_000));
  if ('x' in properties || 'y' in properties)
    return [
      { x, y },
      { x: x + dx, y: y + dy },
    ];
  if (!track?.length)
    return [
      { x, y },
      { x, y: y - RISE },
    ];
  const distanceTo = (point: Point): number => length(point.x - x, point.y - y);
  const line = distanceTo(track[track.length - 1]) + CLOSED < distanceTo(track[0]) ? [...track].reverse() : track;
  return line.map((point) => ({ x: x + point.x - line[0].x, y: y + point.y - line[0].y }));
}

/** Where it should be `time` seconds after it set out. Null if its line has no length. */
function placeAt({ points, distances, speed }: Route, time: number): Point | null {
  const total = distances[distances.length - 1];
  if (total === 0) return null;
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
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
