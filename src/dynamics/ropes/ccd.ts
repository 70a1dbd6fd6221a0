// The promise that a rope segment never crosses the terrain. Its contacts nearly always see to that, and this makes sure.
import { grown, IntList } from '../../geometry/int-list.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { AX, AY, BX, BY, completeSegment, crossesSegment, Probe, SEGMENT_SIZE } from '../../geometry/segment.ts';
import { Sweep } from '../../geometry/sweep.ts';
import type { Nearby } from '../../terrain/segment-grid.ts';
import { type Bodies, PINNED, ROPE_CORE } from '../bodies.ts';
import type { StepContext } from '../context.ts';
import { DX, DY, VX, VY, X, Y } from '../kernel/layout.ts';
import { solverBodyOf } from '../solver-bodies.ts';

/** How far round a link it looks, in px, and how many more moves like this one it looks ahead. */
const LOOK = 2;
const LOOK_AHEAD = 8;
/** A corner of the terrain may come no nearer than this to a link's line, in px. */
const LINK_CORE = 0.1;

const line = new Float64Array(SEGMENT_SIZE);
const start = new Probe();
const end = new Probe();
const corner = new Probe();
const first = new Sweep();
const second = new Sweep();

export class RopeCcd {
  readonly links = new IntList();
  /** The links that the latest check stopped, and that none before it in this step had. */
  readonly stopped = new IntList();
  private wasStopped = new Int32Array(16);
  /** How much farther each link's ends can go, in px, before it has to look again. */
  private room = new Float64Array(16);

  reset({ bodies, links }: StepContext): void {
    const { items, count } = this.links;
    this.room = grown(this.room, count);
    this.wasStopped = grown(this.wasStopped, count).fill(0, 0, count);
    for (let i = 0; i < count; i++) this.room[i] = bodies.clearance[links.rowA[items[i]]] - ROPE_CORE;
  }

  /** Stops both ends of each link that would cross the terrain if they went at their velocities for `clock.dt`. */
  check(context: StepContext, states: Float64Array, clock: { dt: number }): void {
    const { links } = context;
    const { room } = this;
    const { dt } = clock;
    this.stopped.count = 0;
    // Stopping a node changes the way of the link on its other side.
    for (let isStopped = true; isStopped; ) {
      isStopped = false;
      for (let i = 0; i < this.links.count; i++) {
        const link = this.links.items[i];
        const a = solverBodyOf(links.rowA[link]);
        const b = solverBodyOf(links.rowB[link]);
        const speedA = Math.abs(states[a + VX]) + Math.abs(states[a + VY]);
        const move = Math.max(speedA, Math.abs(states[b + VX]) + Math.abs(states[b + VY])) * dt;
        room[i] -= move;
        if (room[i] > 0 || move === 0) continue;
        aim(first, states, a, clock);
        aim(second, states, b, clock);
        if (this.isClear(context, i)) continue;
        states[a + VX] = states[a + VY] = states[b + VX] = states[b + VY] = 0;
        isStopped = true;
        if (this.wasStopped[i]++ === 0) this.stopped.push(link);
      }
    }
  }

  /** Whether a link can go where `first` and `second` take its ends. It renews the link's room. */
  private isClear({ bodies, links, obstacles }: StepContext, i: number): boolean {
    const { nearby } = obstacles;
    const a = links.rowA[this.links.items[i]];
    const b = links.rowB[this.links.items[i]];
    const move = Math.sqrt(
      Math.max(first.dx * first.dx + first.dy * first.dy, second.dx * second.dx + second.dy * second.dy),
    );
    const look = LOOK + move + Math.min(LOOK_AHEAD * move, 32);
    nearby.left = Math.min(first.x, second.x) - look;
    nearby.top = Math.min(first.y, second.y) - look;
    nearby.right = Math.max(first.x, second.x) + look;
    nearby.bottom = Math.max(first.y, second.y) + look;
    obstacles.collider.grid.gather(nearby);
    nearby.dropLedges(Infinity);
    this.room[i] = look;
    const isAcross = liesAcross(nearby);
    if (isAcross) this.room[i] = 0;
    else if (nearby.count > 0) this.measureRoom(nearby, i);
    this.room[i] = this.room[i] - ROPE_CORE - move;
    return this.room[i] > 0 || canPass(nearby, bodies, a, b, isAcross);
  }

  /** Cuts a link's room down to its distance from the terrain. */
  private measureRoom({ data, offsets, count }: Nearby, i: number): void {
    start.x = first.x;
    start.y = first.y;
    end.x = second.x;
    end.y = second.y;
    drawLine();
    for (let j = 0; j < count; j++) {
      const at = offsets[j];
      corner.x = data[at + AX];
      corner.y = data[at + AY];
      corner.measure(line, 0);
      start.measure(data, at);
      end.measure(data, at);
      this.room[i] = Math.min(this.room[i], start.distance, end.distance, corner.distance);
    }
  }
}

function drawLine(): void {
  line[AX] = start.x;
  line[AY] = start.y;
  line[BX] = start.x === end.x && start.y === end.y ? end.x + 1e-6 : end.x;
  line[BY] = end.y;
  completeSegment(line, 0);
}

function liesAcross({ data, offsets, count }: Nearby): boolean {
  for (let i = 0; i < count; i++)
    if (crossesSegment(data, offsets[i], first.x, first.y, second.x, second.y)) return true;
  return false;
}

/** For a link that has no room to spare. */
function canPass(nearby: Nearby, bodies: Bodies, a: number, b: number, isAcross: boolean): boolean {
  const { data, offsets, count } = nearby;
  const { x, y } = second;
  first.radius = second.radius = Math.min(ROPE_CORE, 0.75 * bodies.radius[a]);
  if (!(bodies.flags[a] & PINNED) && nearby.cast(first) >= 0) return false;
  if (!(bodies.flags[b] & PINNED) && nearby.cast(second) >= 0) return false;
  // One that lies across a surface already, as it does from a nail, is free to move along it.
  for (let j = 0; j < count && !isAcross; j++) {
    const at = offsets[j];
    if (crossesSegment(data, at, first.x + first.dx, first.y + first.dy, x + second.dx, y + second.dy)) return false;
    if (sweepsCorner(data, at)) return false;
  }
  return true;
}

function aim(sweep: Sweep, states: Float64Array, body: number, { dt }: { dt: number }): void {
  sweep.x = states[body + X] + states[body + DX];
  sweep.y = states[body + Y] + states[body + DY];
  sweep.dx = states[body + VX] * dt;
  sweep.dy = states[body + VY] * dt;
  sweep.time = 1;
}

/** Whether the link passes over the corner at the start of a segment, or closes to within LINK_CORE of it. */
function sweepsCorner(data: Float64Array, at: number): boolean {
  const x = data[at + AX] - first.x;
  const y = data[at + AY] - first.y;
  const runX = second.x - first.x;
  const runY = second.y - first.y;
  const turnX = second.dx - first.dx;
  const turnY = second.dy - first.dy;
  const before = runX * y - runY * x;
  const after = (runX + turnX) * (y - first.dy) - (runY + turnY) * (x - first.dx);
  const isCrossed = before > 0 !== after > 0;
  if (!isCrossed && Math.abs(after) >= Math.min(Math.abs(before), LINK_CORE * length(runX + turnX, runY + turnY)))
    return false;
  const time = isCrossed ? clamp(before / (before - after), 0, 1) : 1;
  const lineX = runX + turnX * time;
  const lineY = runY + turnY * time;
  const along = (x - first.dx * time) * lineX + (y - first.dy * time) * lineY;
  return along >= 0 && along <= lineX * lineX + lineY * lineY;
}
