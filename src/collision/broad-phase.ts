// Which boxes may overlap. Each is filed with some slack, as in Box2D, and finds new pairs only on leaving its fat box.
// That depends on things far away, so the pairs are only candidates: a caller tests `overlap` before it acts on one.
import { BoxGrid } from '../geometry/box-grid.ts';
import { Buckets } from '../geometry/buckets.ts';
import { grown, IntList } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';

/** The slack round a box, in px, and at most as a share of its size. */
const SLACK = 0.75;
const SLACK_SHARE = 1 / 12;
/** When this share of the boxes have been made again, or the pairs have grown by it, all are filed afresh. */
const MOST_RECENT = 1 / 6;

const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
const found = new IntList();
const escaped = new IntList();

export class BroadPhase {
  /** By id: left, top, right and bottom. */
  boxes = new Float64Array(0);
  /** The ids that are filed. */
  readonly ids = new IntList();
  /** For each place in `ids`, the later places that it may overlap, in order. */
  pairs = new Buckets();
  /** The grid of all the fat boxes, and one of those that have been made again since. */
  private readonly grid = new BoxGrid();
  private readonly recent = new BoxGrid();
  private readonly recentPlaces = new IntList();
  /** By place. */
  private fatBoxes = new Float64Array(0);
  private isRecent = new Int32Array(0);
  private readonly newPairs = new Buckets();
  private sparePairs = new Buckets();
  private mostPairs = 0;
  private isValid = false;

  /** Makes room for the ids below this. */
  reserve(ids: number): void {
    this.boxes = grown(this.boxes, 4 * ids);
  }

  /** For when an id may have come to mean something else. */
  invalidate(): void {
    this.isValid = false;
  }

  /** Two ids with one `family` make no pair. Nor do two that are both among the `crowded`, which are places in `ids`. */
  update(ids: IntList, family: Int32Array, crowded: IntList): void {
    if (!this.isValid || crowded.count > 0 || !this.findEscaped(ids)) this.rebuild(ids, family, crowded);
    else if (escaped.count > 0) this.refile(family);
  }

  overlap(a: number, b: number): boolean {
    const { boxes } = this;
    const across = +(boxes[4 * a] <= boxes[4 * b + 2]) & +(boxes[4 * a + 2] >= boxes[4 * b]);
    return (across & +(boxes[4 * a + 1] <= boxes[4 * b + 3]) & +(boxes[4 * a + 3] >= boxes[4 * b + 1])) !== 0;
  }

  /** Appends each id whose box overlaps `bounds`, in no order. */
  query(bounds: Bounds, ids: IntList): void {
    const { boxes } = this;
    this.search(bounds);
    for (let i = 0; i < found.count; i++) {
      const at = 4 * this.ids.items[found.items[i]];
      if (boxes[at] > bounds.right || boxes[at + 2] < bounds.left) continue;
      if (boxes[at + 1] <= bounds.bottom && boxes[at + 3] >= bounds.top) ids.push(at >> 2);
    }
  }

  /** Fills `found` with the places whose fat boxes overlap `bounds`. */
  private search(bounds: Bounds): void {
    found.count = 0;
    this.grid.query(bounds, found);
    if (this.recentPlaces.count === 0) return;
    const { items, count } = found;
    found.count = 0;
    for (let i = 0; i < count; i++) if (!this.isRecent[items[i]]) items[found.count++] = items[i];
    this.recent.query(bounds, found);
  }

  /** Lists the places that have left their fat boxes. False if it is better to start again. */
  private findEscaped({ items, count }: IntList): boolean {
    const { boxes, fatBoxes, ids } = this;
    const most = MOST_RECENT * count - this.recentPlaces.count;
    escaped.count = 0;
    if (count !== ids.count) return false;
    for (let i = 0; i < count; i++) {
      const at = 4 * items[i];
      if (items[i] !== ids.items[i]) return false;
      const isInside = boxes[at] >= fatBoxes[4 * i] && boxes[at + 1] >= fatBoxes[4 * i + 1];
      if (isInside && boxes[at + 2] <= fatBoxes[4 * i + 2] && boxes[at + 3] <= fatBoxes[4 * i + 3]) continue;
      if (escaped.count >= most) return false;
      escaped.push(i);
    }
    return true;
  }

  private rebuild({ items, count }: IntList, family: Int32Array, crowded: IntList): void {
    const { grid, ids, pairs } = this;
    this.isValid = crowded.count === 0;
    this.fatBoxes = grown(this.fatBoxes, 4 * count);
    this.isRecent = grown(this.isRecent, count).fill(0, 0, count);
    ids.count = grid.count = this.recentPlaces.count = 0;
    for (let i = 0, next = 0; i < count; i++) {
      ids.push(items[i]);
      this.fatten(i);
      if (next < crowded.count && crowded.items[next] === i) next++;
      else grid.add(i, this.fatBoxOf(i));
    }
    grid.build();
    grid.pairs(pairs.added);
    this.addPairsOf(crowded, pairs);
    this.order(pairs, family);
    this.mostPairs = (1 + MOST_RECENT) * pairs.starts[count] + count;
  }

  /** Gives those that have escaped new fat boxes, and adds their new pairs. Their old ones do no harm. */
  private refile(family: Int32Array): void {
    const { recent, recentPlaces, isRecent, newPairs, pairs, sparePairs } = this;
    for (let i = 0; i < escaped.count; i++) {
      this.fatten(escaped.items[i]);
      if (isRecent[escaped.items[i]]++ === 0) recentPlaces.push(escaped.items[i]);
    }
    recent.count = 0;
    for (let i = 0; i < recentPlaces.count; i++)
      recent.add(recentPlaces.items[i], this.fatBoxOf(recentPlaces.items[i]));
    recent.build();
    this.addPairsOf(escaped, newPairs);
    this.order(newPairs, family);
    sparePairs.merge(pairs, newPairs, this.ids.count);
    this.pairs = sparePairs;
    this.sparePairs = pairs;
    // One fast thing would gather pairs without end.
    this.isValid = sparePairs.starts[this.ids.count] < this.mostPairs;
  }

  private addPairsOf({ items, count }: IntList, pairs: Buckets): void {
    for (let i = 0; i < count; i++) {
      this.search(this.fatBoxOf(items[i]));
      for (let j = 0; j < found.count; j++) pairs.add(items[i], found.items[j]);
    }
  }

  private fatten(place: number): void {
    const { boxes, fatBoxes } = this;
    const at = 4 * this.ids.items[place];
    const slack = Math.min(SLACK, SLACK_SHARE * (boxes[at + 2] - boxes[at]));
    fatBoxes[4 * place] = boxes[at] - slack;
    fatBoxes[4 * place + 1] = boxes[at + 1] - slack;
    fatBoxes[4 * place + 2] = boxes[at + 2] + slack;
    fatBoxes[4 * place + 3] = boxes[at + 3] + slack;
  }

  private fatBoxOf(place: number): Bounds {
    const { fatBoxes } = this;
    box.left = fatBoxes[4 * place];
    box.top = fatBoxes[4 * place + 1];
    box.right = fatBoxes[4 * place + 2];
    box.bottom = fatBoxes[4 * place + 3];
    return box;
  }

  /** The grid finds pairs in an order that depends on every box in it. This one depends on nothing but the two. */
  private order(pairs: Buckets, family: Int32Array): void {
    const { items: ids, count: places } = this.ids;
    const { items: added, count } = pairs.added;
    let kept = 0;
    for (let i = 0; i < count; i += 2) {
      const a = added[i];
      const b = added[i + 1];
      const swap = (a ^ b) & ((b - a) >> 31);
      added[kept] = a ^ swap;
      added[kept + 1] = b ^ swap;
      if (family[ids[a]] !== family[ids[b]]) kept += 2;
    }
    pairs.added.count = kept;
    pairs.sort(places);
    pairs.sortItems(places);
  }
}
