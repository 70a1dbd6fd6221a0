import type { BodyEvents, EventSink } from '../types/events.ts';
import type { Thing } from '../types/thing.ts';
import { ASLEEP, type Bodies } from './bodies.ts';
import { FIXED, pairKey } from './links.ts';
import type { Predictions } from './predictions.ts';

/** A row of each of two things, and the step in which they were last seen together. */
type Meeting = { a: number; b: number; step: number };

/** What is told of meetings. */
interface Witness {
  readonly steps: number;
  readonly events: EventSink<BodyEvents>;
  readonly contact: { x: number; y: number; nx: number; ny: number; speed: number; impulse: number };
  readonly owners: readonly (Thing | null)[];
  ownerOf(row: number): Thing;
}

/** Which things are touching each other, so that `touch` and `separate` fire once for each contact. Kept only while someone listens. */
export class Meetings {
  /** By the two things' ids. */
  private readonly known = new Map<number, Meeting>();
  private readonly bodies: Bodies;
  private readonly predictions: Predictions;
  private readonly scene: Witness;

  constructor(bodies: Bodies, predictions: Predictions, scene: Witness) {
    this.bodies = bodies;
    this.predictions = predictions;
    this.scene = scene;
  }

  /** Notes that two rows are still together, if they were. Returns whether they were. */
  renew(a: number, b: number): boolean {
    const meeting = this.known.get(this.keyOf(a, b));
    if (meeting) meeting.step = this.scene.steps;
    return meeting !== undefined;
  }

  /** Two rows have pushed each other as the scene's `contact` says, with its normal toward `a`. */
  report(a: number, b: number): void {
    if (this.renew(a, b)) return;
    const { scene } = this;
    const { x, y, nx, ny, speed, impulse } = scene.contact;
    const { vx, vy } = this.predictions;
    const sign = Math.abs(vx[b] * nx + vy[b] * ny) > Math.abs(vx[a] * nx + vy[a] * ny) ? -1 : 1;
    const rows = sign > 0 ? [a, b] : [b, a];
    const [thing, other] = rows.map((row) => scene.ownerOf(row));
    this.keep(rows[0], rows[1]);
    const normal = { x: sign * nx + 0, y: sign * ny + 0 };
    scene.events.push('touch', { thing, other, x, y, normal, speed, impulse, material: null });
  }

  /** Notes that two rows are together. `b` may be a platform's, or FIXED for the terrain. */
  keep(a: number, b: number): void {
    if (!this.renew(a, b)) this.known.set(this.keyOf(a, b), { a, b, step: this.scene.steps });
  }

  /** At the end of a step. It fires `separate`. */
  forgetParted(): void {
    if (this.known.size > 0) this.known.forEach(this.forgetIfParted, this);
  }

  private forgetIfParted({ a, b, step }: Meeting, key: number): void {
    const { bodies } = this;
    const { steps, owners, events } = this.scene;
    const [thing, other] = [owners[a], b === FIXED ? null : owners[b]];
    const isWhole = thing && (other || b === FIXED) && this.keyOf(a, b) === key;
    if (isWhole && (step === steps || (bodies.flags[a] | (other ? bodies.flags[b] : 0)) & ASLEEP)) return;
    this.known.delete(key);
    if (isWhole && events.wants('separate')) events.push('separate', { thing, other });
  }

  /** Four numbers to a meeting. */
  save(): Float64Array {
    const saved = new Float64Array(4 * this.known.size);
    let at = 0;
    this.known.forEach(({ a, b, step }, key) => {
      saved[at++] = key;
      saved[at++] = a;
      saved[at++] = b;
      saved[at++] = step;
    });
    return saved;
  }

  load(saved: ArrayLike<number>): void {
    this.known.clear();
    for (let at = 0; at < saved.length; at += 4)
      this.known.set(saved[at], { a: saved[at + 1], b: saved[at + 2], step: saved[at + 3] });
  }

  private keyOf(a: number, b: number): number {
    return pairKey(this.scene.ownerOf(a).id, b === FIXED ? 0 : this.scene.ownerOf(b).id);
  }
}
