import { CONTACT_RANGE, type Hull, Pose } from '../../collision/hull.ts';
import { TERRAIN_ONLY } from '../../collision/obstacles.ts';
import { type Contacts, measure, POLYGON_SKIN } from '../../collision/polygon-contacts.ts';
import { isPathClear, polygonSweep } from '../../collision/sweep-polygon.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { updateRotation } from '../../geometry/trig.ts';
import { DRAGGED, DRIVEN, DRIVEN_BOUNCE_SPEED, FLYWHEEL, MAX_SPIN, SETTLED } from '../bodies.ts';
import { acceleration, applyForces } from '../forces.ts';
import type { Scene } from '../scene.ts';
import { RESTING_SPEED } from '../space.ts';
import { Motion, solveContacts } from './solve-contacts.ts';

/** The most that one stride turns, in radians, so that a vertex's path is nearly straight. */
export const MAX_TURN = 0.3;
/** The longest stride, in px, so that a sweep looks at few chunks. */
const MAX_STRIDE = 128;
/** Strides that may meet the terrain in one move. Time left over after that is dropped, and the velocity is kept. */
const MAX_HITS = 24;
/** How often a blocked stride is shortened before it is given up. */
const MAX_SHORTENINGS = 6;
/** A supported polygon that gains less than this, in px/s², stands still. Gravity gives as much on a slope of 0.1°. */
const STILL = 2;

// What to try after each stride that got nowhere. A polygon jams only if it cannot even slide.
const ANY_CORNER = 1;
const WITHOUT_TURNING = 2;
const GIVE_UP = 3;

let from = new Pose();
let to = new Pose();
const motion = new Motion();
const correction = new Motion();
/** The stride in hand: its seconds as planned and as cut to MAX_TURN, its gravity, and the share that was taken. */
const stride = new (class {
  /** Of the whole move. */
  left = 0;
  planned = 0;
  time = 0;
  gravityX = 0;
  gravityY = 0;
  taken = 0;
  /** Whether a conveyor or a bumper may give it energy. */
  isPowered = false;
})();

/**
 * Moves a swept polygon for `scene.dt`, in strides. Each stride solves the contacts that the polygon has, then goes as
 * far as the sweep allows, which is to its next contact. A pose is kept only after the sweep has passed it.
 */
export function movePolygon(scene: Scene, row: number): void {
  const { bodies } = scene;
  const flags = bodies.flags[row];
  const hull = bodies.hull(row);
  const { contacts } = bodies.restingOf(row);
  applyForces(scene, row);
  stride.gravityX = acceleration.x;
  stride.gravityY = acceleration.y;
  from.x = bodies.x[row];
  from.y = bodies.y[row];
  from.angle = bodies.angle[row];
  from.cos = bodies.cos[row];
  from.sin = bodies.sin[row];
  motion.vx = bodies.vx[row];
  motion.vy = bodies.vy[row];
  motion.spin = clamp(bodies.spin[row], -MAX_SPIN, MAX_SPIN);
  motion.inverseInertia = flags & DRAGGED ? 0 : hull.inverseInertia / (flags & DRIVEN ? FLYWHEEL : 1);

  scene.focus(row);
  scene.obstacles.nearPlatform = false;
  let time = scene.dt;
  for (let hits = 0, stalls = 0; ; ) {
    const speed = Math.abs(motion.vx) + Math.abs(motion.vy);
    const longest = speed * time > MAX_STRIDE ? longestStride(scene, hull) / speed : time;
    const planned = longest < time ? longest : time;
    stride.time = stride.planned = planned;
    stride.left = time;
    if (stalls === WITHOUT_TURNING) motion.spin = motion.inverseInertia = 0;
    const supported = accelerate(scene, row, stalls >= ANY_CORNER);
    const rimSpeed = Math.abs(motion.vx) + Math.abs(motion.vy) + Math.abs(motion.spin) * hull.radius;
    if ((supported && rimSpeed < STILL * time) || stalls === GIVE_UP) {
      motion.vx = motion.vy = motion.spin = 0;
      if (stalls === 0 && !scene.obstacles.nearPlatform) bodies.flags[row] |= SETTLED;
      break;
    }
    if (bodies.flags[row] & SETTLED) from.place(hull);
    bodies.flags[row] &= ~SETTLED;
    if (Math.abs(motion.spin) * planned > MAX_TURN) stride.time = MAX_TURN / Math.abs(motion.spin);
    aim(hull, supported);
    if (stalls === 0 && contacts.count > 0) keepSkin(hull, contacts);
    advance(scene, hull);

    const spent = stride.time * stride.taken;
    time -= spent;
    if (supported || stride.taken < 1) hits++;
    if (time <= 0 || hits === MAX_HITS) break;
    stalls = stride.taken > 0 ? 0 : stalls + 1;
    // The next stride adds its own gravity.
    motion.vx -= stride.gravityX * (planned - spent);
    motion.vy -= stride.gravityY * (planned - spent);
  }
  bodies.x[row] = from.x;
  bodies.y[row] = from.y;
  bodies.angle[row] = from.angle;
  bodies.cos[row] = from.cos;
  bodies.sin[row] = from.sin;
  bodies.vx[row] = motion.vx;
  bodies.vy[row] = motion.vy;
  bodies.spin[row] = clamp(motion.spin, -MAX_SPIN, MAX_SPIN);
}

/** In px. Outside the picture there is nothing to hit, however far `moveTo` sends it. */
function longestStride({ obstacles }: Scene, hull: Hull): number {
  return Math.max(MAX_STRIDE, obstacles.clearance(from.x, from.y) - hull.radius);
}

/** Adds the stride's gravity to `motion`, and takes away what the terrain stops. True if the terrain pushed. */
function accelerate(scene: Scene, row: number, everyCorner: boolean): boolean {
  const { contacts } = scene.bodies.restingOf(row);
  if (!(scene.bodies.flags[row] & SETTLED)) findContacts(scene, row, everyCorner);
  const bounces = prepareContacts(scene, row);
  const fallX = stride.gravityX * stride.time;
  const fallY = stride.gravityY * stride.time;
  motion.vx += fallX;
  motion.vy += fallY;
  if (contacts.count === 0) return false;

  // Bounce with friction, or a solve cut short, can make energy. Ground that stands still cannot.
  // A bounce happens at the start of the stride, so its energy is reckoned before the stride's gravity.
  const laterX = bounces ? fallX : 0;
  const laterY = bounces ? fallY : 0;
  const inertia = motion.inverseInertia > 0 ? 1 / motion.inverseInertia : 0;
  let vx = motion.vx - laterX;
  let vy = motion.vy - laterY;
  const before = vx * vx + vy * vy + inertia * motion.spin * motion.spin;
  solveContacts(contacts, motion);
  vx = motion.vx - laterX;
  vy = motion.vy - laterY;
  const after = vx * vx + vy * vy + inertia * motion.spin * motion.spin;
  if (after > before && !stride.isPowered) {
    const scale = Math.sqrt(before / after);
    motion.vx = vx * scale + laterX;
    motion.vy = vy * scale + laterY;
    motion.spin *= scale;
  }
  return recordContacts(scene, row);
}

/** Finds again the contacts that a SETTLED polygon has kept. No platform was near when it found them. */
export function refindContacts(scene: Scene, row: number): void {
  const { bodies } = scene;
  Object.assign(from, { x: bodies.x[row], y: bodies.y[row], cos: bodies.cos[row], sin: bodies.sin[row] });
  scene.focus(row);
  scene.obstacles.mover = TERRAIN_ONLY;
  findContacts(scene, row, false);
}

function findContacts({ bodies, obstacles }: Scene, row: number, everyCorner: boolean): void {
  const { nearby } = obstacles;
  const hull = bodies.hull(row);
  from.place(hull);
  nearby.left = from.left - CONTACT_RANGE;
  nearby.top = from.top - CONTACT_RANGE;
  nearby.right = from.right + CONTACT_RANGE;
  nearby.bottom = from.bottom + CONTACT_RANGE;
  obstacles.gather();
  from.passLedges(nearby);
  bodies.restingOf(row).contacts.find(hull, from, nearby, everyCorner);
}

/** True if any contact bounces. */
function prepareContacts({ bodies, obstacles, bounceThreshold }: Scene, row: number): boolean {
  let bounces = false;
  stride.isPowered = false;
  const { forces, contacts } = bodies.restingOf(row);
  const flags = bodies.flags[row];
  for (let i = 0; i < contacts.count; i++) {
    const contact = contacts.list[i];
    const { nx, ny, gap } = contact;
    const material = obstacles.collider.materials[contact.material];
    const closing = -(motion.vx * nx + motion.vy * ny + motion.spin * (contact.armX * ny - contact.armY * nx));
    const isSoft =
      flags & DRIVEN ? -(motion.vx * nx + motion.vy * ny) < DRIVEN_BOUNCE_SPEED : closing < bounceThreshold;
    const bounce = flags & DRAGGED || isSoft ? 0 : Math.max(bodies.bounce[row], material.bounce);
    contact.closing = closing;
    contact.surfaceSpeed = material.surfaceSpeed;
    stride.isPowered ||= material.surfaceSpeed !== 0 || bounce > 1;
    contact.friction = flags & (DRAGGED | DRIVEN) ? 0 : bodies.friction[row] * material.friction;
    contact.parting = gap > POLYGON_SKIN ? (POLYGON_SKIN - gap) / stride.time : 0;
    if (bounce > 0) {
      bounces = true;
      contact.parting = Math.max(0, bounce * closing + (stride.gravityX * nx + stride.gravityY * ny) * stride.time);
    }
    contact.normalImpulse = contact.tangentImpulse = 0;
    // Old forces on a contact that is opening could hold a wedged polygon by friction alone.
    if (Math.abs(closing) > RESTING_SPEED) continue;
    for (let at = 0; at < forces.length; at += 3) {
      if (forces[at] !== contact.key) continue;
      contact.normalImpulse = forces[at + 1] * stride.time;
      contact.tangentImpulse = forces[at + 2] * stride.time;
    }
  }
  return bounces;
}

/** Remembers the resting forces and reports the touch. True if there was one. */
function recordContacts(scene: Scene, row: number): boolean {
  const { forces, contacts } = scene.bodies.restingOf(row);
  let at = 0;
  let pushX = 0;
  let pushY = 0;
  let hardest = contacts.list[0];
  for (let i = 0; i < contacts.count; i++) {
    const contact = contacts.list[i];
    pushX += contact.nx * contact.normalImpulse;
    pushY += contact.ny * contact.normalImpulse;
    if (contact.normalImpulse > hardest.normalImpulse) hardest = contact;
    if (contact.normalImpulse === 0 || contact.closing > RESTING_SPEED || at === forces.length) continue;
    forces[at++] = contact.key;
    forces[at++] = contact.normalImpulse / stride.time;
    forces[at++] = contact.tangentImpulse / stride.time;
  }
  while (at < forces.length) forces[at++] = 0;
  if (hardest.normalImpulse === 0) return false;

  const { contact, obstacles } = scene;
  const push = length(pushX, pushY);
  contact.nx = push > 0 ? pushX / push : hardest.nx;
  contact.ny = push > 0 ? pushY / push : hardest.ny;
  if (scene.reportsTouches) {
    contact.x = hardest.x;
    contact.y = hardest.y;
    contact.speed = Math.max(0, hardest.closing);
    contact.impulse = scene.bodies.mass[row] * push;
    contact.material = obstacles.collider.materials[hardest.material].name;
  }
  contact.owner = hardest.owner;
  scene.bodies.touchMaterial[row] = hardest.material;
  scene.touch(row);
  if (scene.tracksPaths && hardest.closing >= RESTING_SPEED) scene.bend(row, from.x, from.y, stride.left);
  return true;
}

/** Sets `to` to where the stride would end. In free flight that is on the exact parabola. */
function aim(hull: Hull, supported: boolean): void {
  const lag = supported ? 0 : stride.planned - 0.5 * stride.time;
  to.x = from.x + (motion.vx - stride.gravityX * lag) * stride.time;
  to.y = from.y + (motion.vy - stride.gravityY * lag) * stride.time;
  to.angle = from.angle + motion.spin * stride.time;
  updateRotation(to);
  to.place(hull);
}

/** Turning bends each contact's path. This moves `to` back out to the skin, and adds no velocity. */
function keepSkin(hull: Hull, contacts: Contacts): void {
  let least = POLYGON_SKIN;
  for (let i = 0; i < contacts.count; i++) {
    const contact = contacts.list[i];
    measure(contact, hull, to);
    // In hundredths of a pixel, so that the solver's idea of settled is fine enough.
    contact.parting = 100 * (POLYGON_SKIN - contact.gap);
    contact.friction = contact.normalImpulse = contact.tangentImpulse = 0;
    if (contact.gap < least) least = contact.gap;
  }
  if (least > 0.8 * POLYGON_SKIN) return;
  correction.vx = correction.vy = correction.spin = 0;
  correction.inverseInertia = motion.inverseInertia;
  solveContacts(contacts, correction);
  to.x += correction.vx / 100;
  to.y += correction.vy / 100;
  to.angle += clamp(correction.spin / 100, -MAX_TURN, MAX_TURN);
  updateRotation(to);
  to.place(hull);
}

/** Takes `from` as far toward `to` as the terrain allows, and sets `stride.taken`. */
function advance({ obstacles }: Scene, hull: Hull): void {
  stride.taken = 1;
  for (let shortenings = 0; !isPathClear(hull, from, to, obstacles); shortenings++) {
    const share = polygonSweep.time;
    stride.taken *= share;
    if (stride.taken < 1e-9 || shortenings === MAX_SHORTENINGS) {
      stride.taken = 0;
      return;
    }
    to.x = from.x + (to.x - from.x) * share;
    to.y = from.y + (to.y - from.y) * share;
    to.angle = from.angle + (to.angle - from.angle) * share;
    updateRotation(to);
    to.place(hull);
  }
  const reached = to;
  to = from;
  from = reached;
}
