import type { BodyEvents, EventSink } from '../types/events.ts';
import type { Thing } from '../types/thing.ts';
import { ASLEEP, type Bodies } from './bodies.ts';
import { pairKey } from './links.ts';
import type { Predictions } from './predictions.ts';

/** A row of each of two things, and the step in which they were last seen together. */
type Meeting = { a: number; b: number; step: number };

/** What is told of meetings. */
interface Witness {
  readonly steps: number;
  readonly events: EventSink<BodyEvents>;
  readonly contact: { x: number; y: number; nx: number; ny: number; speed: number };
  ownerOf(row: number): Thing;
}

/** Which things are touching each other, so that `touch` fires once for each contact. Kept only while someone listens. */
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
    const { x, y, nx, ny, speed } = scene.contact;
    const { vx, vy } = this.predictions;
    this.known.set(this.keyOf(a, b), { a, b, step: scene.steps });
    const sign = Math.abs(vx[b] * nx + vy[b] * ny) > Math.abs(vx[a] * nx + vy[a] * ny) ? -1 : 1;
    const [thing, other] = (sign > 0 ? [a, b] : [b, a]).map((row) => scene.ownerOf(row));
    const normal = { x: sign * nx + 0, y: sign * ny + 0 };
    scene.events.push('touch', { thing, other, x, y, normal, speed, material: null });
  }

  /** At the end of a step. */
  forgetParted(): void {
    if (this.known.size > 0) this.known.forEach(this.forgetIfParted, this);
  }

  private forgetIfParted({ a, b, step }: Meeting, key: number): void {
    const { bodies } = this;
    if (step < this.scene.steps && !((bodies.flags[a] | bodies.flags[b]) & ASLEEP)) this.known.delete(key);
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
    return pairKey(this.scene.ownerOf(a).id, this.scene.ownerOf(b).id);
  }
}
