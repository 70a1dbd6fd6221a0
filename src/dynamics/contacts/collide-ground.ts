// A thing's contacts with the terrain and the platforms: those that it has now, and those that it is heading for.

import { Pose } from '../../collision/hull.ts';
import { CONTACT_RANGE, Contacts, POLYGON_SKIN } from '../../collision/polygon-contacts.ts';
import { isPathClear, polygonSweep } from '../../collision/sweep-polygon.ts';
import type { IntList } from '../../geometry/int-list.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { AX, AY, LEDGE, LEDGE_NORMAL, LENGTH, MATERIAL, OWNER, Probe, UX, UY } from '../../geometry/segment.ts';
import { LEDGE_DEPTH, LIFT, Sweep } from '../../geometry/sweep.ts';
import { CARRIED, DISC, IMMOVABLE, POLYGON, SNAGGED } from '../bodies.ts';
import type { Predictions } from '../predictions.ts';
import type { Scene } from '../scene.ts';
import { DISC_SKIN } from '../sweeps/move-disc.ts';
import { MAX_TURN } from '../sweeps/move-polygon.ts';
import { type ContactList, draft } from './contact-list.ts';

/** Ground this near, in px, is a contact whichever way a thing is heading, since another may knock it that way. */
const NEAR = 1.5;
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
})();

/** With `again`, it has the contacts where it is already, and has turned out to be heading somewhere else. */
export function collideGround(
  scene: Scene,
  predictions: Predictions,
  row: number,
  list: ContactList,
  again: boolean,
): void {
  const { bodies, stepTime } = scene;
  const flags = bodies.flags[row];
  // The prediction stops at the first wall, and this has to get past that.
  const whole = !again && predictions.rebound[row] > 0;
  way.dx = whole ? predictions.vx[row] * stepTime : predictions.dx[row] + predictions.x[row] - bodies.x[row];
  way.dy = whole ? predictions.vy[row] * stepTime : predictions.dy[row] + predictions.y[row] - bodies.y[row];
  if (!again && !whole && !(flags & CARRIED) && predictions.margin[row] > NEAR) {
    way.dx *= 1.05;
    way.dy *= 1.05;
  }
  way.goneX = way.goneY = 0;
  scene.focus(row);
  if (flags & DISC) collideDisc(scene, predictions, row, list, again);
  else if (flags & POLYGON) collidePolygon(scene, predictions, row, list, again);
  else if (!again) scene.controllers.get(row)?.findWalls?.(predictions, list);
}

/** The same for many plain discs, most of which lie on each other and far from any ground. */
export function groundGrains(scene: Scene, { items, count }: IntList, list: ContactList): void {
  const { bodies, obstacles } = scene;
  const { predictions } = scene.neighbours;
  const { x, y, radius, flags } = bodies;
  const { dx, dy, clear } = predictions;
  const { grid } = obstacles.collider;
  const hasPlatforms = obstacles.platforms.length > 0;
  for (let i = 0; i < count; i++) {
    const row = items[i];
    if (flags[row] & IMMOVABLE) continue;
    const reach = NEAR + 1.05 * (Math.abs(dx[row]) + Math.abs(dy[row]));
    if (!hasPlatforms && grid.isBareRound(x[row], y[row], radius[row] + DISC_SKIN + reach)) clear[row] = reach;
    else collideGround(scene, predictions, row, list, false);
  }
}

/** Adds `draft`, whose gap is from where the thing and any platform are now. Both may have been moved in this step. */
export function addGround(
  { bodies }: Scene,
  predictions: Predictions,
  row: number,
  owner: number,
  material: number,
  list: ContactList,
): void {
  const platform = owner - 1;
  const movedX = bodies.x[row] - predictions.x[row] - (owner > 0 ? bodies.x[platform] - bodies.previousX[platform] : 0);
  const movedY = bodies.y[row] - predictions.y[row] - (owner > 0 ? bodies.y[platform] - bodies.previousY[platform] : 0);
  draft.gap -= movedX * draft.nx + movedY * draft.ny;
  draft.armBX = draft.armBY = 0;
  list.add(row, platform, material);
}

function collideDisc(scene: Scene, predictions: Predictions, row: number, list: ContactList, again: boolean): void {
  const { bodies, obstacles } = scene;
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
    predictions.clear[row] = reach;
    return;
  }
  for (let i = 0; i < nearby.count && !again; i++) {
    const { data } = nearby;
    const at = nearby.offsets[i];
    if (!probe.touches(data, at) || probe.distance > radius + NEAR) continue;
    draft.nx = probe.nx;
    draft.ny = probe.ny;
    draft.gap = probe.distance - radius;
    if (data[at + MATERIAL] === LEDGE && (draft.ny >= LEDGE_NORMAL || draft.gap < -LEDGE_DEPTH)) continue;
    // A plane has no ends. Where it would be reached past the end of its surface, the sweep below knows better.
    const closing = -(way.dx * draft.nx + way.dy * draft.ny);
    if (draft.gap > 2 * DISC_SKIN && closing > draft.gap) {
      const time = draft.gap / closing;
      const x = probe.x + way.dx * time - data[at + AX];
      const along = x * data[at + UX] + (probe.y + way.dy * time - data[at + AY]) * data[at + UY];
      if (probe.onCorner || along < 0 || along > data[at + LENGTH]) continue;
    }
    addDisc(scene, predictions, row, at, list);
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
    draft.nx = nx;
    draft.ny = ny;
    draft.gap = (bodies.x[row] - ray.x) * nx + (bodies.y[row] - ray.y) * ny;
    if (draft.gap > -DISC_SKIN && !list.hasPlane(row)) addDisc(scene, predictions, row, at, list);
    const along = (ray.dy * nx - ray.dx * ny) * (1 - time);
    ray.dx = -ny * along + nx * LIFT;
    ray.dy = nx * along + ny * LIFT;
  }
}

function addDisc(scene: Scene, predictions: Predictions, row: number, at: number, list: ContactList): void {
  const { data } = scene.obstacles.nearby;
  draft.armAX = -draft.nx * scene.bodies.radius[row];
  draft.armAY = -draft.ny * scene.bodies.radius[row];
  addGround(scene, predictions, row, data[at + OWNER] | 0, data[at + MATERIAL] | 0, list);
}

function collidePolygon(scene: Scene, predictions: Predictions, row: number, list: ContactList, again: boolean): void {
  const { bodies, obstacles } = scene;
  const turn = clamp(bodies.spin[row] * scene.stepTime, -MAX_TURN, MAX_TURN);
  const travel = length(way.dx, way.dy);
  const radius = bodies.radius[row];
  const sweep = travel + Math.abs(turn) * radius;
  const isAlone = obstacles.platforms.length === 0;
  if (!again && isAlone && obstacles.collider.grid.isBareRound(bodies.x[row], bodies.y[row], radius + NEAR + sweep)) {
    predictions.clear[row] = NEAR + sweep - POLYGON_SKIN;
    return;
  }
  const hull = bodies.hull(row);
  from.x = bodies.x[row];
  from.y = bodies.y[row];
  from.angle = bodies.angle[row];
  from.cos = bodies.cos[row];
  from.sin = bodies.sin[row];
  from.place(hull);
  touching.range = NEAR + Math.min(SWING, sweep - travel);
  if (!again) addTouching(scene, predictions, row, list);
  if (!again && obstacles.nearby.count === 0) predictions.clear[row] = NEAR - POLYGON_SKIN;
  if (sweep < NEAR / 2) return;

  // Without turning, so that what it rests or rolls on does not hide what it is about to run into.
  const stretches = Math.min(64, Math.ceil(travel / STRETCH));
  to.cos = from.cos;
  to.sin = from.sin;
  for (let i = 1; i <= stretches; i++) {
    to.x = from.x + way.dx / stretches;
    to.y = from.y + way.dy / stretches;
    to.place(hull);
    const isClear = isPathClear(hull, from, to, obstacles);
    from.x += (to.x - from.x) * polygonSweep.time;
    from.y += (to.y - from.y) * polygonSweep.time;
    from.place(hull);
    if (isClear) continue;
    way.goneX = from.x - bodies.x[row];
    way.goneY = from.y - bodies.y[row];
    // What hits first swings the rest of it round.
    const gone = length(way.goneX, way.goneY);
    const range = Math.min(2 * hull.radius, travel - gone);
    touching.range = Math.max(NEAR, range);
    if (again || gone > NEAR - CONTACT_RANGE || range > 2 * NEAR) addTouching(scene, predictions, row, list);
    return;
  }
}

/** The contacts of the polygon at `from`, wound back to where it is. */
function addTouching(scene: Scene, predictions: Predictions, row: number, list: ContactList): void {
  const { range } = touching;
  const { bodies, obstacles } = scene;
  const { nearby } = obstacles;
  nearby.left = from.left - range;
  nearby.top = from.top - range;
  nearby.right = from.right + range;
  nearby.bottom = from.bottom + range;
  obstacles.gather();
  if (nearby.count === 0) return;
  from.passLedges(nearby);
  touching.find(bodies.hull(row), from, nearby, (bodies.flags[row] & SNAGGED) !== 0);
  for (let i = 0; i < touching.count; i++) {
    const { nx, ny, gap, armX, armY, owner, material } = touching.list[i];
    draft.nx = nx;
    draft.ny = ny;
    draft.gap = gap - POLYGON_SKIN - way.goneX * nx - way.goneY * ny;
    draft.armAX = armX;
    draft.armAY = armY;
    if (draft.gap > -POLYGON_SKIN) addGround(scene, predictions, row, owner, material, list);
  }
}
