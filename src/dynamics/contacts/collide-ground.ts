// A thing's contacts with the terrain and the platforms: those that it has now, and those that it is heading for.

import { point } from '../../collision/contact-point.ts';
import { CONTACT_RANGE, Pose } from '../../collision/hull.ts';
import { Contacts, POLYGON_SKIN } from '../../collision/polygon-contacts.ts';
import { isPathClear, polygonSweep } from '../../collision/sweep-polygon.ts';
import { length } from '../../geometry/scalar.ts';
import { AX, AY, LEDGE, LEDGE_NORMAL, LENGTH, MATERIAL, OWNER, Probe, UX, UY } from '../../geometry/segment.ts';
import { LEDGE_DEPTH, LIFT, Sweep } from '../../geometry/sweep.ts';
import { ANCHORED, CARRIED, DISC, SNAGGED } from '../bodies.ts';
import type { StepContext } from '../context.ts';
import { DISC_SKIN } from '../sweeps/move-disc.ts';
import { MAX_TURN } from '../sweeps/move-polygon.ts';

/** Ground this near, in px, is a contact whichever way a thing is heading, since another may knock it that way. */
const NEAR = 1.5;
/** Less than the distance within which an edit of the terrain wakes a thing, in px. */
const KNOWN = 3;
/** A polygon that turns looks up to this much farther. */
const SWING = 8;
/** The surfaces that a disc is followed along. A polygon is followed to the first. */
const MAX_HITS = 4;
/** A polygon's way is looked along in stretches of this many px. */
const STRETCH = 128;

const probe = new Probe();
const ray = new Sweep();
const from = new Pose();
const to = new Pose();
const touching = new Contacts();
/** The move that is left for the thing in hand to make, and how far it is taken to have gone. */
const way = new (class {
  dx = 0.5;
  dy = 0.5;
  goneX = 0.5;
  goneY = 0.5;
  /** How far it can go in any direction and meet no ground. */
  clearance = 0.5;
  reach = 0.5;
})();

/**
 * Adds to a disc's or a polygon's new run, and sets its `clearance`. With `again`, it has the contacts where it is already,
 * and has turned out to be heading somewhere else.
 */
export function collideGround(context: StepContext, row: number, again: boolean): void {
  const { bodies, predictions, obstacles, stepTime } = context;
  const flags = bodies.flags[row];
  // The prediction stops at the first wall, and this has to get past that.
  const whole = !again && predictions.rebound[row] > 0;
  const offX = predictions.x[row] - bodies.x[row];
  const offY = predictions.y[row] - bodies.y[row];
  way.dx = whole ? predictions.vx[row] * stepTime : predictions.dx[row] + offX;
  way.dy = whole ? predictions.vy[row] * stepTime : predictions.dy[row] + offY;
  if (!again && !whole && !(flags & CARRIED) && predictions.margin[row] > NEAR) {
    way.dx *= 1.05;
    way.dy *= 1.05;
  }
  way.goneX = way.goneY = way.clearance = 0;
  const sweep = Math.abs(way.dx) + Math.abs(way.dy);
  const reach = bodies.radius[row] + NEAR + sweep;
  way.reach = reach;
  if (obstacles.collider.grid.isBareRound(bodies.x[row], bodies.y[row], reach) && !isByPlatform(context, row)) {
    way.clearance = NEAR + sweep - POLYGON_SKIN;
  } else {
    context.focus(row);
    if (flags & DISC) collideDisc(context, row, again);
    else collidePolygon(context, row, again);
    // A platform may move or go, and nothing would tell a calm thing.
    if (obstacles.nearPlatform) bodies.flags[row] &= ~ANCHORED;
  }
  if (again) return;
  const off = Math.abs(offX) + Math.abs(offY) + Math.abs(predictions.turned[row]) * bodies.radius[row];
  bodies.clearance[row] = way.clearance > off ? way.clearance - off : 0;
  // An edit of the terrain tells only the things that are close to it.
  if (way.clearance > KNOWN) bodies.flags[row] &= ~ANCHORED;
}

function isByPlatform({ bodies, obstacles }: StepContext, row: number): boolean {
  const { platforms, nearby } = obstacles;
  return platforms.list.length > 0 && platforms.near(nearby.around(bodies.x[row], bodies.y[row], way.reach)).count > 0;
}

/** Adds `point`, whose gap is from where the thing and any platform are now. Both may have been moved in this step. */
export function addGround(
  { bodies, predictions, contacts }: StepContext,
  row: number,
  owner: number,
  material: number,
): void {
  const platform = owner - 1;
  const movedX = bodies.x[row] - predictions.x[row] - (owner > 0 ? bodies.x[platform] - bodies.previousX[platform] : 0);
  const movedY = bodies.y[row] - predictions.y[row] - (owner > 0 ? bodies.y[platform] - bodies.previousY[platform] : 0);
  const lever = point.armAX * point.ny - point.armAY * point.nx;
  point.gap -= movedX * point.nx + movedY * point.ny + predictions.turned[row] * lever;
  point.armBX = owner > 0 ? bodies.x[row] + point.armAX - bodies.x[platform] : 0;
  point.armBY = owner > 0 ? bodies.y[row] + point.armAY - bodies.y[platform] : 0;
  if (owner > 0)
    point.gap +=
      (bodies.angle[platform] - bodies.previousAngle[platform]) * (point.armBX * point.ny - point.armBY * point.nx);
  contacts.other = platform;
  contacts.material = material;
  contacts.addPoint();
}

function collideDisc(context: StepContext, row: number, again: boolean): void {
  const { bodies, obstacles } = context;
  const { nearby } = obstacles;
  const radius = bodies.radius[row] + DISC_SKIN;
  const travel = length(way.dx, way.dy);
  const reach = NEAR + (travel < STRETCH ? travel : 0);
  probe.x = ray.x = bodies.x[row];
  probe.y = ray.y = bodies.y[row];
  nearby.left = probe.x - radius - reach;
  nearby.top = probe.y - radius - reach;
  nearby.right = probe.x + radius + reach;
  nearby.bottom = probe.y + radius + reach;
  obstacles.gather();
  if (nearby.count === 0 && travel < STRETCH) {
    way.clearance = reach;
    return;
  }
  way.clearance = NEAR;
  for (let i = 0; i < nearby.count && !again; i++) {
    const { data } = nearby;
    const at = nearby.offsets[i];
    if (!probe.reaches(data, at) || probe.distance > radius + NEAR) continue;
    way.clearance = Math.min(way.clearance, probe.distance - radius + DISC_SKIN / 2);
    if (probe.onCorner && !probe.faces(data, at, 0)) continue;
    point.nx = probe.nx;
    point.ny = probe.ny;
    point.gap = probe.distance - radius;
    if (data[at + MATERIAL] === LEDGE && (point.ny >= LEDGE_NORMAL || point.gap < -LEDGE_DEPTH)) continue;
    // A plane has no ends. Where it would be reached past the end of its surface, the sweep below knows better.
    const closing = -(way.dx * point.nx + way.dy * point.ny);
    if (point.gap > 2 * DISC_SKIN && closing > point.gap) {
      const time = point.gap / closing;
      const x = probe.x + way.dx * time - data[at + AX];
      const along = x * data[at + UX] + (probe.y + way.dy * time - data[at + AY]) * data[at + UY];
      if (probe.onCorner || along < 0 || along > data[at + LENGTH]) continue;
    }
    addDisc(context, row, at);
  }
  ray.dx = way.dx;
  ray.dy = way.dy;
  ray.radius = radius;
  for (let hits = 0; hits < MAX_HITS; hits++) {
    ray.time = 1;
    const at = travel < STRETCH ? nearby.cast(ray) : obstacles.cast(ray);
    if (at < 0) return;
    const { nx, ny, time } = ray;
    ray.x += ray.dx * time;
    ray.y += ray.dy * time;
    point.nx = nx;
    point.ny = ny;
    point.gap = (bodies.x[row] - ray.x) * nx + (bodies.y[row] - ray.y) * ny;
    if (point.gap > -DISC_SKIN && !context.contacts.hasPlane()) addDisc(context, row, at);
    const along = (ray.dy * nx - ray.dx * ny) * (1 - time);
    ray.dx = -ny * along + nx * LIFT;
    ray.dy = nx * along + ny * LIFT;
  }
}

function addDisc(context: StepContext, row: number, at: number): void {
  const { data } = context.obstacles.nearby;
  point.armAX = -point.nx * context.bodies.radius[row];
  point.armAY = -point.ny * context.bodies.radius[row];
  point.feature = 0;
  addGround(context, row, data[at + OWNER] | 0, data[at + MATERIAL] | 0);
}

function collidePolygon(context: StepContext, row: number, again: boolean): void {
  const { bodies, obstacles, predictions } = context;
  const hull = bodies.hull(row);
  const travel = length(way.dx, way.dy);
  // A stray's margin is as far as its rim has turned.
  const swing = again
    ? predictions.margin[row]
    : Math.min(MAX_TURN, Math.abs(bodies.spin[row]) * context.stepTime) * hull.radius;
  from.x = bodies.x[row];
  from.y = bodies.y[row];
  to.cos = from.cos = bodies.cos[row];
  to.sin = from.sin = bodies.sin[row];
  from.place(hull);
  touching.range = NEAR + Math.min(SWING, swing);
  if (!again) addTouching(context, row);
  if (!again) way.clearance = touching.clearance - 0.75 * POLYGON_SKIN;
  if (travel + swing < NEAR / 2) return;

  // Without turning, so that what it rests or rolls on does not hide what it is about to run into.
  const stretches = Math.min(64, Math.ceil(travel / STRETCH));
  let isClear = true;
  for (let i = 0; isClear && i < stretches; i++) {
    to.x = from.x + way.dx / stretches;
    to.y = from.y + way.dy / stretches;
    to.place(hull);
    isClear = isPathClear(hull, from, to, obstacles);
    from.x += (to.x - from.x) * polygonSweep.time;
    from.y += (to.y - from.y) * polygonSweep.time;
    from.place(hull);
  }
  if (isClear && swing <= (again ? NEAR / 2 : SWING / 2)) return;
  way.goneX = from.x - bodies.x[row];
  way.goneY = from.y - bodies.y[row];
  // What hits first swings the rest of it round.
  const gone = length(way.goneX, way.goneY);
  const range = Math.min(2 * hull.radius, travel - gone + swing);
  touching.range = Math.max(NEAR, range);
  if (again || gone > NEAR - CONTACT_RANGE || range > 2 * NEAR) addTouching(context, row);
}

/** The contacts of the polygon at `from`, wound back to where it is. */
function addTouching(context: StepContext, row: number): void {
  const { range } = touching;
  const { bodies, obstacles } = context;
  const { nearby } = obstacles;
  nearby.left = from.left - range;
  nearby.top = from.top - range;
  nearby.right = from.right + range;
  nearby.bottom = from.bottom + range;
  obstacles.gather();
  const { count } = nearby;
  from.passLedges(nearby);
  touching.find(bodies.hull(row), from, nearby, (bodies.flags[row] & SNAGGED) !== 0);
  if (nearby.count < count) touching.clearance = 0;
  for (let i = 0; i < touching.count; i++) {
    const { nx, ny, gap, armX, armY, owner, material, edge, isVertex } = touching.list[i];
    point.feature = 2 * edge + +isVertex;
    point.nx = nx;
    point.ny = ny;
    point.gap = gap - POLYGON_SKIN - way.goneX * nx - way.goneY * ny;
    point.armAX = armX;
    point.armAY = armY;
    if (point.gap > -POLYGON_SKIN) addGround(context, row, owner, material);
  }
}
