import { Figure, Meeting } from '../geometry/figure.ts';
import { type Bodies, OVERREACH } from './bodies.ts';
import type { Scene } from './scene.ts';
import { shapeOf } from './shape-of.ts';

/** A row's way through the latest step: straight to its first impact, if it had one, and straight on from there. */
export class Track extends Figure {
  row = 0;
  /** On the leg that was last asked about, in px for the whole step. */
  paceX = 0;
  paceY = 0;

  /** Puts the figure where the row was at a share of the step, setting off on the leg that starts then. */
  seek(bodies: Bodies, time: number): void {
    const { row } = this;
    const bend = bodies.bendTime[row];
    const bendX = bend < 1 ? bodies.bendX[row] : bodies.x[row];
    const bendY = bend < 1 ? bodies.bendY[row] : bodies.y[row];
    const early = time < bend || bend === 1;
    this.paceX = early ? (bendX - bodies.previousX[row]) / bend : (bodies.x[row] - bendX) / (1 - bend);
    this.paceY = early ? (bendY - bodies.previousY[row]) / bend : (bodies.y[row] - bendY) / (1 - bend);
    this.x = bendX + this.paceX * (time - bend);
    this.y = bendY + this.paceY * (time - bend);
  }
}

/** Whether and when two rows met during the latest step, however fast they went. */
export class Encounter extends Meeting {
  readonly first = new Track();
  readonly second = new Track();

  /** False if they cannot have met. Otherwise it takes their shapes, for the calls below. */
  consider(scene: Scene, first: number, second: number): boolean {
    const { bodies } = scene;
    const reach = OVERREACH * (bodies.radius[first] + bodies.radius[second]) + 1;
    if (areApart(bodies.previousX, bodies.bendX, bodies.x, bodies.bendTime, first, second, reach)) return false;
    if (areApart(bodies.previousY, bodies.bendY, bodies.y, bodies.bendTime, first, second, reach)) return false;
    this.first.row = first;
    this.second.row = second;
    // A character's corners are rounded only for getting about. To others it is its whole box.
    shapeOf(scene, first, this.first, 0);
    shapeOf(scene, second, this.second, 0);
    return true;
  }

  /** Whether they end the step within `margin` px of each other. */
  endTogether(bodies: Bodies, margin: number): boolean {
    const { first, second } = this;
    first.seek(bodies, 1);
    second.seek(bodies, 1);
    const { radius } = first;
    first.radius += margin;
    const together = first.overlaps(second);
    first.radius = radius;
    return together;
  }

  /** Finds their first contact, leaves both tracks there, and sets `time` to that share of the step. */
  findContact(bodies: Bodies): boolean {
    const { first, second } = this;
    for (let start = 0; start < 1; ) {
      const nextBend = ({ row }: Track): number => (bodies.bendTime[row] > start ? bodies.bendTime[row] : 1);
      const end = Math.min(nextBend(first), nextBend(second));
      first.seek(bodies, start);
      second.seek(bodies, start);
      this.dx = (first.paceX - second.paceX) * (end - start);
      this.dy = (first.paceY - second.paceY) * (end - start);
      const overlapping = first.overlaps(second);
      if (overlapping) this.time = this.nx = this.ny = 0;
      if (overlapping || this.find(first, second)) {
        this.time = start + this.time * (end - start);
        first.seek(bodies, this.time);
        second.seek(bodies, this.time);
        return true;
      }
      start = end;
    }
    return false;
  }
}

/** Whether two rows' ways stay more than `reach` apart along one axis. */
function areApart(
  from: Float64Array,
  via: Float64Array,
  to: Float64Array,
  bendTime: Float64Array,
  a: number,
  b: number,
  reach: number,
): boolean {
  const viaA = bendTime[a] < 1 ? via[a] : to[a];
  const viaB = bendTime[b] < 1 ? via[b] : to[b];
  return (
    Math.min(from[a], viaA, to[a]) - Math.max(from[b], viaB, to[b]) > reach ||
    Math.min(from[b], viaB, to[b]) - Math.max(from[a], viaA, to[a]) > reach
  );
}
