import type { BroadPhase } from '../collision/broad-phase.ts';
import { BoxGrid } from '../geometry/box-grid.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';
import { ASLEEP, CHARACTER, COUPLED, DISC, IMMOVABLE, POLYGON, SLEEP_TIME, WHEEL } from './bodies.ts';
import { findCrowded } from './crowds.ts';
import { FIXED, SWEPT_LINK } from './links.ts';
import { MOVING, NEWLY_CALM, type Predictions } from './predictions.ts';
import type { Space } from './space.ts';

const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
const found = new IntList();
const crowded = new IntList();

/** The things that the solver may have to move in this step. It files them in the broad phase, and wakes what they may meet. */
export class AwakeSet {
  /** Oldest first: the rows that can meet others, are linked, are wheels, or ride on a platform that turns. */
  readonly rows = new IntList();
  /** Those of them that can meet others. */
  readonly solids = new IntList();
  /** The rows that the latest `file` woke. */
  readonly woken = new IntList();
  private readonly space: Space;
  private readonly predictions: Predictions;
  private readonly broadPhase: BroadPhase;
  /** Sleepers have a grid of their own, which lasts until one wakes or joins them. */
  private readonly sleepers = new BoxGrid();
  private sleepRevision = -1;
  private orderRevision = -1;

  constructor(space: Space, predictions: Predictions, broadPhase: BroadPhase) {
    this.space = space;
    this.predictions = predictions;
    this.broadPhase = broadPhase;
  }

  /** Lists the rows, and predicts the motion of each. A hero makes its own prediction, even if it is not among them. */
  predict(hasHeroes: boolean): void {
    const { space, predictions, broadPhase } = this;
    const { bodies } = space;
    if (this.orderRevision !== bodies.orderRevision) {
      this.orderRevision = bodies.orderRevision;
      broadPhase.invalidate();
      predictions.calm.fill(MOVING);
    }
    this.wakeLinked();
    this.list();
    if (this.rows.count === 0 && !hasHeroes) return;
    predictions.reserve(bodies.count);
    broadPhase.reserve(bodies.count);
    predictions.makeEach(space, this.rows);
  }

  /** A row that meets no thing has been given its first link since `predict`, so the solver must now move it. */
  admit(row: number): void {
    this.list();
    this.predictions.make(this.space, row);
  }

  /** Finds the pairs of solids. `changed` holds those whose predictions are new, and all else keeps its box. */
  file(changed: IntList = this.solids): void {
    const { space, predictions, solids, woken } = this;
    woken.count = 0;
    if (solids.count > 0) this.fileSleepers();
    this.enclose(changed);
    if (this.sleepers.count > 0) this.wakeRoundEach(changed);
    if (woken.count > 0) this.list();
    findCrowded(space, predictions, solids, crowded);
    this.broadPhase.update(solids, space.bodies.whole, crowded);
  }

  /** The rows, awake or asleep, that may be within `bounds` during the step, oldest first. The list is reused. */
  within(bounds: Bounds): IntList {
    const { bodies } = this.space;
    found.count = 0;
    this.sleepers.query(bounds, found);
    // One that has just woken is in both.
    const { items, count } = found;
    found.count = 0;
    for (let i = 0; i < count; i++) if (bodies.flags[items[i]] & ASLEEP) items[found.count++] = items[i];
    this.broadPhase.query(bounds, found);
    bodies.sortByAge(found);
    return found;
  }

  /** Between steps: wakes whatever sleeps within `bounds`, because what it lay on may have gone. */
  wakeWithin(bounds: Bounds): void {
    const { bodies } = this.space;
    if (bodies.sleepers === 0) return;
    // Rows may have woken, or been freed or taken, since it was filed.
    if (bodies.newSleepers) this.fileSleepers();
    found.count = 0;
    this.sleepers.query(bounds, found);
    for (let i = 0; i < found.count; i++) if (bodies.flags[found.items[i]] & ASLEEP) bodies.wake(found.items[i]);
  }

  private list(): void {
    const { rows, solids } = this;
    const { bodies } = this.space;
    const { flags, links } = bodies;
    const { items, count } = bodies.ordered;
    rows.count = solids.count = 0;
    for (let i = 0; i < count; i++) {
      const row = items[i];
      if (!(flags[row] & (DISC | POLYGON | CHARACTER)) || flags[row] & ASLEEP) continue;
      const isSolid = bodies.isSolid(row);
      if (isSolid) solids.push(row);
      if (isSolid || links[row] > 0 || flags[row] & (WHEEL | COUPLED)) rows.push(row);
    }
  }

  private enclose({ items, count }: IntList): void {
    const { calm } = this.predictions;
    for (let i = 0; i < count; i++) if (calm[items[i]] <= NEWLY_CALM) this.encloseOne(items[i]);
  }

  private encloseOne(row: number): void {
    const { boxes } = this.broadPhase;
    this.predictions.enclose(this.space, row, box);
    boxes[4 * row] = box.left;
    boxes[4 * row + 1] = box.top;
    boxes[4 * row + 2] = box.right;
    boxes[4 * row + 3] = box.bottom;
  }

  /** Whether a row wakes what it is near. A nail or a character does only if it has lately moved or changed. */
  private stirs(row: number): boolean {
    const { flags, quiet } = this.space.bodies;
    return !(flags[row] & (IMMOVABLE | CHARACTER | ASLEEP)) || quiet[row] < SLEEP_TIME;
  }

  private wakeLinked(): void {
    const { bodies, links } = this.space;
    const { items, count } = links.ordered;
    for (let i = 0; bodies.sleepers > 0 && i < count; i++) {
      const a = links.rowA[items[i]];
      const b = links.rowB[items[i]];
      if (b === FIXED || !(links.flags[items[i]] & SWEPT_LINK) || !((bodies.flags[a] ^ bodies.flags[b]) & ASLEEP))
        continue;
      if (this.stirs(a)) bodies.wake(b);
      else if (this.stirs(b)) bodies.wake(a);
    }
  }

  private wakeRoundEach({ items, count }: IntList): void {
    const { woken } = this;
    const { bodies } = this.space;
    for (let i = 0; i < count; i++) if (this.stirs(items[i])) this.wakeRound(items[i]);
    // The list grows as they wake more.
    for (let i = 0; i < woken.count; i++) {
      const row = woken.items[i];
      if (!bodies.isSolid(row)) continue;
      if (bodies.behind[row] > 0) this.encloseOne(this.space.links.rowA[bodies.behind[row] - 1]);
      this.encloseOne(row);
      this.wakeRound(row);
    }
  }

  private wakeRound(row: number): void {
    const { space, predictions } = this;
    const { bodies } = space;
    const { boxes } = this.broadPhase;
    box.left = boxes[4 * row];
    box.top = boxes[4 * row + 1];
    box.right = boxes[4 * row + 2];
    box.bottom = boxes[4 * row + 3];
    found.count = 0;
    this.sleepers.query(box, found);
    for (let i = 0; i < found.count; i++) {
      const first = found.items[i];
      if (!(bodies.flags[first] & ASLEEP) || !space.blocks(row, first)) continue;
      bodies.wake(first);
      let each = first;
      do {
        predictions.make(space, each);
        this.woken.push(each);
        each = bodies.island[each];
      } while (each !== first);
    }
  }

  private fileSleepers(): void {
    const { space, predictions, sleepers } = this;
    const { bodies, links } = space;
    if (this.sleepRevision === bodies.sleepRevision) return;
    this.sleepRevision = bodies.sleepRevision;
    bodies.newSleepers = false;
    predictions.reserve(bodies.count);
    sleepers.count = 0;
    for (let row = 0; bodies.sleepers > 0 && row < bodies.count; row++) {
      if (!(bodies.flags[row] & ASLEEP)) continue;
      predictions.make(space, row);
      box.left = box.top = Infinity;
      box.right = box.bottom = -Infinity;
      predictions.include(bodies, row, box);
      // A nail never sleeps, so a rope's node answers for the segments on both sides of it.
      if (bodies.ahead[row] > 0) this.includeNode(links.rowB[bodies.ahead[row] - 1]);
      if (bodies.behind[row] > 0) this.includeNode(links.rowA[bodies.behind[row] - 1]);
      sleepers.add(row, box);
    }
    sleepers.build();
  }

  private includeNode(row: number): void {
    const { previousX: x, previousY: y, radius } = this.space.bodies;
    box.left = Math.min(box.left, x[row] - radius[row]);
    box.top = Math.min(box.top, y[row] - radius[row]);
    box.right = Math.max(box.right, x[row] + radius[row]);
    box.bottom = Math.max(box.bottom, y[row] + radius[row]);
  }
}
