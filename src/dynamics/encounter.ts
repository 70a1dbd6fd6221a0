import { ColliderShape, Meeting } from '../geometry/collider-shape.ts';
import { AX, AY, BX, BY, SEGMENT_SIZE, writeSegment } from '../geometry/segment.ts';
import { type Bodies, CHARACTER, OVERREACH, POLYGON, SENSOR } from './bodies.ts';
import type { Scene } from './scene.ts';
import { shapeOf, turnShape } from './shape-of.ts';

/** Two things that stay farther apart than this, in px, are not looked at. */
const NEAR = 1;

/** A row's way through the latest step: straight to its first impact, if it had one, and straight on from there. */
export class Track extends ColliderShape {
  row = 0;
  /** On the leg that was last asked about, in px for the whole step. */
  paceX = 0;
  paceY = 0;

  /**
   * A polygon is swept at its last angle, which early in the step would put a corner through a wall. This shrinks it by
   * what keeps a triangle, or anything rounder, within itself at every angle of the step.
   */
  allowForTurning({ flags, angle, previousAngle }: Bodies): void {
    const { row, edges } = this;
    if (!(flags[row] & POLYGON)) return;
    const share = 1 / (1 + 2 * Math.abs(angle[row] - previousAngle[row]));
    for (let at = 0; at < this.end; at += SEGMENT_SIZE)
      writeSegment(
        edges,
        at,
        share * edges[at + AX],
        share * edges[at + AY],
        share * edges[at + BX],
        share * edges[at + BY],
      );
  }

  /** Puts the outline where the row was at a share of the step, setting off on the leg that starts then. */
  seek(bodies: Bodies, { time, cos, sin }: { time: number; cos: number; sin: number }): void {
    const { row } = this;
    const bend = bodies.bendTime[row];
    const bendX = bend < 1 ? bodies.bendX[row] : bodies.x[row];
    const bendY = bend < 1 ? bodies.bendY[row] : bodies.y[row];
    const early = time < bend || bend === 1;
    const paceX = early ? (bendX - bodies.previousX[row]) / bend : (bodies.x[row] - bendX) / (1 - bend);
    const paceY = early ? (bendY - bodies.previousY[row]) / bend : (bodies.y[row] - bendY) / (1 - bend);
    const x = bendX + paceX * (time - bend);
    const y = bendY + paceY * (time - bend);
    this.paceX = paceX * cos + paceY * sin;
    this.paceY = paceY * cos - paceX * sin;
    this.x = x * cos + y * sin;
    this.y = y * cos - x * sin;
  }
}

/** Whether and when two rows met during the latest step, however fast they went. */
export class Encounter extends Meeting {
  readonly first = new Track();
  readonly second = new Track();
  /** The tracks and the contact are as one sees them who is turned by the angle with this cosine and sine. */
  cos = 1;
  sin = 0;

  /** False if they cannot have met. Otherwise it takes their shapes, for the calls below. */
  consider(scene: Scene, first: number, second: number): boolean {
    const { bodies } = scene;
    if (areApart(bodies, bodies.previousX, bodies.bendX, bodies.x, bodies.width, first, second)) return false;
    if (areApart(bodies, bodies.previousY, bodies.bendY, bodies.y, bodies.height, first, second)) return false;
    this.first.row = first;
    this.second.row = second;
    // A character's corners are rounded only for getting about. To others it is its whole box.
    turnShape(shapeOf(scene, first, this.first, 0), this.cos, -this.sin);
    turnShape(shapeOf(scene, second, this.second, 0), this.cos, -this.sin);
    return true;
  }

  /** Whether they end the step within `margin` px of each other. */
  endTogether(bodies: Bodies, margin: number): boolean {
    const { first, second } = this;
    this.time = 1;
    this.seek(bodies);
    const { radius } = first;
    first.radius += margin;
    const together = first.overlaps(second);
    first.radius = radius;
    return together;
  }

  /** For two that end the step apart, and can only have met on the way. */
  allowForTurning(bodies: Bodies): void {
    this.first.allowForTurning(bodies);
    this.second.allowForTurning(bodies);
  }

  /** Finds their first contact, leaves both tracks there, and sets `time` to that share of the step. */
  findContact(bodies: Bodies): boolean {
    const { first, second } = this;
    for (let start = 0; start < 1; ) {
      const firstBend = bodies.bendTime[first.row];
      const secondBend = bodies.bendTime[second.row];
      const end = Math.min(firstBend > start ? firstBend : 1, secondBend > start ? secondBend : 1);
      this.time = start;
      this.seek(bodies);
      this.dx = (first.paceX - second.paceX) * (end - start);
      this.dy = (first.paceY - second.paceY) * (end - start);
      const overlapping = first.overlaps(second);
      if (overlapping) this.time = this.nx = this.ny = 0;
      if (overlapping || this.find(first, second)) {
        this.time = start + this.time * (end - start);
        this.seek(bodies);
        return true;
      }
      start = end;
    }
    return false;
  }

  private seek(bodies: Bodies): void {
    this.first.seek(bodies, this);
    this.second.seek(bodies, this);
  }
}

/** Whether two rows' ways keep them apart along one axis. `size` is an upright character's on it. */
function areApart(
  { bendTime, flags, radius, sin }: Bodies,
  from: Float64Array,
  via: Float64Array,
  to: Float64Array,
  size: Float64Array,
  a: number,
  b: number,
): boolean {
  const reach =
    (flags[a] & CHARACTER && sin[a] === 0 ? size[a] / 2 : OVERREACH * radius[a]) +
    (flags[b] & CHARACTER && sin[b] === 0 ? size[b] / 2 : flags[b] & SENSOR ? radius[b] : OVERREACH * radius[b]) +
    NEAR;
  const viaA = bendTime[a] < 1 ? via[a] : to[a];
  const viaB = bendTime[b] < 1 ? via[b] : to[b];
  return (
    Math.min(from[a], viaA, to[a]) - Math.max(from[b], viaB, to[b]) > reach ||
    Math.min(from[b], viaB, to[b]) - Math.max(from[a], viaA, to[a]) > reach
  );
}
