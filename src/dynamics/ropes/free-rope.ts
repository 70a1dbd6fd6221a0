// A rope that swings in the open with nothing on it is a plain chain, and one pass along it and one back solve it. These
// are the forest's equations, so a rope moves the same by either. Whatever else may happen to it is left to the forest.
import { grown } from '../../geometry/int-list.ts';
import { length } from '../../geometry/scalar.ts';
import { ASLEEP, CARRIED, COUPLED, DISC, DRAGGED, FROZEN, PINNED, ROPE, SEATED, SNAGGED } from '../bodies.ts';
import { ROPE_SEGMENT, SHORTEST_ROD, SWEPT_LINK } from '../links.ts';
import { MOVED, ROUGH } from '../predictions.ts';
import type { Scene } from '../scene.ts';
import { SEGMENT_SLOP, stiffnessOf, swingWanted, veerOf } from './aim-links.ts';
import { tugReach } from './collide-segment.ts';
import { RIGID } from './forest.ts';
import { IMMOVABLE_MASS, isUnforeseen } from './solve-forest.ts';

// A node, with the link from the one before it.
const X = 0;
const Y = 1;
const VX = 2;
const VY = 3;
/** What gravity and the air give it in a substep. */
const GAIN_X = 4;
const GAIN_Y = 5;
const MASS = 6;
/** How much farther it can go, in px, and meet no terrain. */
const ROOM = 7;
/** The link's lighter end's mass, and the mass with which its viscosity resists a swing. */
const LIGHTER = 8;
const THICKNESS = 9;
/** The link's impulse on this node. */
const PULL_X = 10;
const PULL_Y = 11;
/** As in the forest. */
const ALONG_X = 12;
const ALONG_Y = 13;
const DISTANCE = 14;
const WANTED = 15;
const WANTED_ACROSS = 16;
const FIRMNESS_ACROSS = 17;
/** The velocity of the node before is BASE, plus this node's times the 2 × 2 block FOLLOW. */
const BASE_X = 18;
const BASE_Y = 19;
const FOLLOW = 20;
const NODE_SIZE = 24;

/** The terrain is looked for round so many links at a time. */
const STRETCH = 8;

let nodes = new Float64Array(0);
/** The rigid firmness of the rope in hand. */
const chain = { rigid: 0.5 };

/** Moves each rope that is free, and marks it as MOVED. `scene.dt` is the length of a substep. */
export function swingFreeRopes(scene: Scene, substeps: number): void {
  const { bodies, groups } = scene;
  for (const rope of groups) {
    if ((bodies.flags[rope] & (ROPE | ASLEEP)) !== ROPE) continue;
    const rows = bodies.membersOf(rope);
    nodes = grown(nodes, rows.length * NODE_SIZE);
    let isFree = load(scene, rows) && isInTheOpen(scene, rows);
    for (let substep = 0; isFree && substep < substeps; substep++) {
      eliminate(scene, rows.length);
      isFree = substitute(scene, rows.length);
    }
    if (isFree && isAsForecast(scene, rows)) commit(scene, rows);
  }
}

/** False unless it is one piece of plain links, with nothing tied to it or near it. */
function load({ bodies, links, neighbours, dt }: Scene, rows: readonly number[]): boolean {
  const { flags, x, y, vx, vy, mass, drag, behind } = bodies;
  const { predictions } = neighbours;
  const data = nodes;
  let least = IMMOVABLE_MASS;
  for (let i = 0, at = 0; i < rows.length; i++, at += NODE_SIZE) {
    const row = rows[i];
    const state = flags[row];
    if ((state & (DISC | ASLEEP | CARRIED | COUPLED | DRAGGED | FROZEN)) !== DISC) return false;
    if (predictions.turn[row] !== ROUGH || x[row] !== predictions.x[row] || y[row] !== predictions.y[row]) return false;
    if (bodies.links[row] !== +(i > 0) + +(i < rows.length - 1) || bodies.heft[row] !== 0) return false;
    const own = state & PINNED ? IMMOVABLE_MASS : mass[row];
    if (own < least) least = own;
    data[at + X] = x[row];
    data[at + Y] = y[row];
    data[at + VX] = vx[row];
    data[at + VY] = vy[row];
    data[at + GAIN_X] = (predictions.gravityX[row] - drag[row] * vx[row]) * dt;
    data[at + GAIN_Y] = (predictions.gravityY[row] - drag[row] * vy[row]) * dt;
    data[at + MASS] = own;
    if (i === 0) continue;
    const link = behind[row] - 1;
    if (link < 0 || links.flags[link] !== (SWEPT_LINK | ROPE_SEGMENT) || links.length[link] < SHORTEST_ROD)
      return false;
    if (links.compliance[link] !== 0 || links.strength[link] < Infinity) return false;
    const lighter = Math.min(own, data[at - NODE_SIZE + MASS]);
    // Between two nails it bears nothing.
    data[at + LIGHTER] = lighter < IMMOVABLE_MASS ? lighter : 0;
    data[at + THICKNESS] = links.viscosity[link] * dt * data[at + LIGHTER];
    data[at + PULL_X] = links.forceX[link] * dt;
    data[at + PULL_Y] = links.forceY[link] * dt;
  }
  chain.rigid = RIGID * least;
  return least < IMMOVABLE_MASS;
}

/** Whether no terrain or platform is within its reach. The links from a nail in the terrain go through it anyway. */
function isInTheOpen(scene: Scene, rows: readonly number[]): boolean {
  const { bodies, obstacles } = scene;
  const { nearby, collider } = obstacles;
  const data = nodes;
  let first = 0;
  while (
    data[first * NODE_SIZE + MASS] === IMMOVABLE_MASS &&
    collider.hitTest(bodies.x[rows[first]], bodies.y[rows[first]])
  )
    data[first++ * NODE_SIZE + ROOM] = Infinity;
  data[first * NODE_SIZE + ROOM] = Infinity;
  // From the far end, which is the likeliest to be on the ground.
  for (let last = rows.length - 1; last >= first; last -= STRETCH) {
    const from = Math.max(first, last - STRETCH);
    let speed = 0;
    let radius = 0;
    nearby.left = nearby.top = Infinity;
    nearby.right = nearby.bottom = -Infinity;
    for (let i = from, at = from * NODE_SIZE; i <= last; i++, at += NODE_SIZE) {
      nearby.left = Math.min(nearby.left, data[at + X]);
      nearby.right = Math.max(nearby.right, data[at + X]);
      nearby.top = Math.min(nearby.top, data[at + Y]);
      nearby.bottom = Math.max(nearby.bottom, data[at + Y]);
      speed = Math.max(speed, Math.abs(data[at + VX]) + Math.abs(data[at + VY]));
      radius = Math.max(radius, bodies.radius[rows[i]]);
    }
    const room = tugReach(speed, scene.stepTime);
    for (let i = from; i <= last; i++) {
      const isShared = i === last && last < rows.length - 1;
      data[i * NODE_SIZE + ROOM] = isShared ? Math.min(room, data[i * NODE_SIZE + ROOM]) : room;
    }
    nearby.left -= room + radius;
    nearby.top -= room + radius;
    nearby.right += room + radius;
    nearby.bottom += room + radius;
    scene.focus(rows[from]);
    obstacles.gather();
    if (nearby.count > 0) return false;
  }
  return true;
}

/** Along the rope, folding each node into the next. Leaves the last one's new velocity in its VX and VY. */
function eliminate({ dt }: Scene, count: number): void {
  const data = nodes;
  // The mass and the momentum of all that is before the link in hand, as that link feels them.
  let xx = data[MASS];
  let xy = 0;
  let yy = xx;
  let px = xx * (data[VX] + data[GAIN_X]);
  let py = xx * (data[VY] + data[GAIN_Y]);
  for (let at = NODE_SIZE, end = count * NODE_SIZE; at < end; at += NODE_SIZE) {
    const before = at - NODE_SIZE;
    const runX = data[at + X] - data[before + X];
    const runY = data[at + Y] - data[before + Y];
    const distance = length(runX, runY);
    const nx = runX / distance;
    const ny = runY / distance;
    const swing = (data[at + VY] - data[before + VY]) * nx - (data[at + VX] - data[before + VX]) * ny;
    const lighter = data[at + LIGHTER];
    const stiffness = stiffnessOf(Math.abs(data[at + PULL_X] * nx + data[at + PULL_Y] * ny) * dt, distance, lighter);
    const firm = lighter > 0 ? chain.rigid : 0;
    const across = stiffness + data[at + THICKNESS];
    const wanted = -veerOf(swing, distance, dt);
    const wantedAcross = swingWanted(swing, stiffness, across, lighter);
    data[at + ALONG_X] = nx;
    data[at + ALONG_Y] = ny;
    data[at + DISTANCE] = distance;
    data[at + WANTED] = wanted;
    data[at + WANTED_ACROSS] = wantedAcross;
    data[at + FIRMNESS_ACROSS] = across;

    const jointXX = firm * nx * nx + across * ny * ny;
    const jointXY = (firm - across) * nx * ny;
    const jointYY = firm * ny * ny + across * nx * nx;
    const aimX = firm * wanted * nx - across * wantedAcross * ny;
    const aimY = firm * wanted * ny + across * wantedAcross * nx;
    const scale = 1 / ((xx + jointXX) * (yy + jointYY) - (xy + jointXY) * (xy + jointXY));
    const giveXX = (yy + jointYY) * scale;
    const giveXY = -(xy + jointXY) * scale;
    const giveYY = (xx + jointXX) * scale;
    const baseX = giveXX * (px - aimX) + giveXY * (py - aimY);
    const baseY = giveXY * (px - aimX) + giveYY * (py - aimY);
    const topLeft = giveXX * jointXX + giveXY * jointXY;
    const topRight = giveXX * jointXY + giveXY * jointYY;
    const bottomLeft = giveXY * jointXX + giveYY * jointXY;
    const bottomRight = giveXY * jointXY + giveYY * jointYY;
    data[at + BASE_X] = baseX;
    data[at + BASE_Y] = baseY;
    data[at + FOLLOW] = topLeft;
    data[at + FOLLOW + 1] = topRight;
    data[at + FOLLOW + 2] = bottomLeft;
    data[at + FOLLOW + 3] = bottomRight;

    const mass = data[at + MASS];
    xx = mass + jointXX - jointXX * topLeft - jointXY * bottomLeft;
    xy = jointXY - jointXX * topRight - jointXY * bottomRight;
    yy = mass + jointYY - jointXY * topRight - jointYY * bottomRight;
    px = mass * (data[at + VX] + data[at + GAIN_X]) + aimX + jointXX * baseX + jointXY * baseY;
    py = mass * (data[at + VY] + data[at + GAIN_Y]) + aimY + jointXY * baseX + jointYY * baseY;
  }
  const last = (count - 1) * NODE_SIZE;
  data[last + VX] = (yy * px - xy * py) / (xx * yy - xy * xy);
  data[last + VY] = (xx * py - xy * px) / (xx * yy - xy * xy);
}

/** Back along it, moving each node. False if one goes too far, or a link is pulled much harder than was allowed for. */
function substitute({ dt }: Scene, count: number): boolean {
  const data = nodes;
  let at = (count - 1) * NODE_SIZE;
  let vx = data[at + VX];
  let vy = data[at + VY];
  for (; ; at -= NODE_SIZE) {
    data[at + X] += vx * dt;
    data[at + Y] += vy * dt;
    data[at + VX] = vx;
    data[at + VY] = vy;
    data[at + ROOM] -= (Math.abs(vx) + Math.abs(vy)) * dt;
    // Written so that a speed that is not a number fails too.
    if (!(data[at + ROOM] > 0)) return false;
    if (at === 0) return true;
    const beforeX = data[at + BASE_X] + data[at + FOLLOW] * vx + data[at + FOLLOW + 1] * vy;
    const beforeY = data[at + BASE_Y] + data[at + FOLLOW + 2] * vx + data[at + FOLLOW + 3] * vy;
    const nx = data[at + ALONG_X];
    const ny = data[at + ALONG_Y];
    const lighter = data[at + LIGHTER];
    const pull = lighter > 0 ? chain.rigid * (data[at + WANTED] - (vx - beforeX) * nx - (vy - beforeY) * ny) : 0;
    const side = data[at + FIRMNESS_ACROSS] * (data[at + WANTED_ACROSS] - (vy - beforeY) * nx + (vx - beforeX) * ny);
    const allowed = Math.abs(data[at + PULL_X] * nx + data[at + PULL_Y] * ny);
    if (isUnforeseen(pull, allowed, (lighter * data[at + DISTANCE]) / dt)) return false;
    data[at + PULL_X] = pull * nx - side * ny;
    data[at + PULL_Y] = pull * ny + side * nx;
    vx = beforeX;
    vy = beforeY;
  }
}

/** Whether it needs no mending, and has kept to where others have looked for it. */
function isAsForecast({ bodies, links, neighbours }: Scene, rows: readonly number[]): boolean {
  const { predictions } = neighbours;
  const data = nodes;
  for (let i = 0, at = 0; i < rows.length; i++, at += NODE_SIZE) {
    const row = rows[i];
    const offX = data[at + X] - predictions.x[row] - predictions.dx[row];
    const offY = data[at + Y] - predictions.y[row] - predictions.dy[row];
    if (Math.abs(offX) + Math.abs(offY) > 2 * predictions.margin[row] + 1) return false;
    if (i === 0 || data[at + LIGHTER] === 0) continue;
    const rest = links.length[bodies.behind[row] - 1];
    const distance = length(data[at + X] - data[at - NODE_SIZE + X], data[at + Y] - data[at - NODE_SIZE + Y]);
    if (Math.abs(distance - rest) > SEGMENT_SLOP * rest) return false;
  }
  return true;
}

function commit({ bodies, links, memory, neighbours, dt }: Scene, rows: readonly number[]): void {
  const { flags, x, y, vx, vy, behind } = bodies;
  const data = nodes;
  for (let i = 0, at = 0; i < rows.length; i++, at += NODE_SIZE) {
    const row = rows[i];
    flags[row] = (flags[row] & ~(SEATED | SNAGGED)) | COUPLED;
    neighbours.predictions.turn[row] = MOVED;
    memory.forget(bodies, row);
    if (i > 0) {
      links.forceX[behind[row] - 1] = data[at + PULL_X] / dt;
      links.forceY[behind[row] - 1] = data[at + PULL_Y] / dt;
    }
    if (flags[row] & PINNED) continue;
    x[row] = data[at + X];
    y[row] = data[at + Y];
    vx[row] = data[at + VX];
    vy[row] = data[at + VY];
  }
}
