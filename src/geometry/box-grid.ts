// Finds which boxes overlap. Boxes of a like size share a level, whose cells are as large as its largest box, so a huge
// one costs the small ones nothing. Cells are hashed, so neither does the distance between them.
import { grown, type IntList } from './int-list.ts';
import type { Bounds } from './point.ts';

/** Each level takes boxes this many times larger than the one before. */
const GROWTH = 3;
/** The first level takes boxes up to this many times the usual size. */
const FIRST_LEVEL = 1.25;
/** About how many boxes are looked at to find the usual size. */
const SAMPLES = 100;
/** Rows of cells that are too long for the table start this share of it apart, which never comes back round. */
const SCATTER = 0.2360679775;

class Level {
  count = 0;
  cell = 0;
  /** One over `cell`. */
  scale = 0;
  left = 0;
  right = 0;
  /** Its buckets are `mask + 1` from `first`. A row of cells is a run of buckets, and the next starts `stride` on. */
  first = 0;
  mask = 0;
  stride = 0;
}

export class BoxGrid {
  count = 0;
  /** As added: four numbers to a box. */
  boxes = new Float64Array(64);
  ids = new Int32Array(16);
  private buckets = new Int32Array(16);
  /** In order of bucket. */
  private sorted = new Float64Array(64);
  private sortedIds = new Int32Array(16);
  private sortedRows = new Int32Array(16);
  private sortedBuckets = new Int32Array(16);
  private starts = new Int32Array(16);
  private readonly levels: Level[] = [];
  private readonly sought: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

  /** Makes room for so many more. */
  reserve(more: number): void {
    this.ids = grown(this.ids, this.count + more);
    this.boxes = grown(this.boxes, 4 * this.ids.length);
  }

  add(id: number, { left, top, right, bottom }: Bounds): void {
    const at = 4 * this.count;
    if (this.count === this.ids.length) this.reserve(1);
    this.boxes[at] = left;
    this.boxes[at + 1] = top;
    this.boxes[at + 2] = right;
    this.boxes[at + 3] = bottom;
    this.ids[this.count++] = id;
  }

  /** Files the boxes that have been added, each by its top left corner, with a counting sort. */
  build(): void {
    const { count, boxes, levels } = this;
    const buckets = grown(this.buckets, 2 * count);
    this.buckets = buckets;
    const total = this.chooseLevels();
    const starts = grown(this.starts, total + 2).fill(0, 0, total + 2);
    this.starts = starts;
    for (let i = 0; i < count; i++) {
      const { scale, first, mask, stride } = levels[buckets[2 * i]];
      const row = Math.floor(boxes[4 * i + 1] * scale) | 0;
      buckets[2 * i] = first + ((Math.imul(row, stride) + (Math.floor(boxes[4 * i] * scale) | 0)) & mask);
      buckets[2 * i + 1] = row;
      starts[buckets[2 * i] + 2]++;
    }
    for (let bucket = 2; bucket < total + 2; bucket++) starts[bucket] += starts[bucket - 1];
    const sorted = grown(this.sorted, 4 * count);
    this.sorted = sorted;
    this.sortedIds = grown(this.sortedIds, count);
    this.sortedRows = grown(this.sortedRows, count);
    this.sortedBuckets = grown(this.sortedBuckets, count);
    const { ids, sortedIds, sortedRows, sortedBuckets } = this;
    for (let i = 0; i < count; i++) {
      const to = starts[buckets[2 * i] + 1]++;
      sorted[4 * to] = boxes[4 * i];
      sorted[4 * to + 1] = boxes[4 * i + 1];
      sorted[4 * to + 2] = boxes[4 * i + 2];
      sorted[4 * to + 3] = boxes[4 * i + 3];
      sortedIds[to] = ids[i];
      sortedBuckets[to] = buckets[2 * i];
      sortedRows[to] = buckets[2 * i + 1];
    }
  }

  /** Appends the id of each box that overlaps `bounds`. */
  query(bounds: Bounds, found: IntList): void {
    const { sought } = this;
    sought.left = bounds.left;
    sought.top = bounds.top;
    sought.right = bounds.right;
    sought.bottom = bounds.bottom;
    for (let i = 0; i < this.levels.length; i++) this.search(this.levels[i], -1, found);
  }

  /** Appends both ids of each pair of boxes that overlap, once. */
  pairs(found: IntList): void {
    const { levels } = this;
    for (let depth = 0; depth < levels.length; depth++) {
      const fine = levels[depth];
      if (fine.count > 0) this.pairWithin(fine, found);
      for (let coarser = depth + 1; fine.count > 0 && coarser < levels.length; coarser++) {
        const coarse = levels[coarser];
        const span = coarse.cell / fine.cell + 2;
        // Whichever way looks in fewer cells. A small box looks in about five large ones.
        if (coarse.count * span * span < 5 * fine.count) this.pairAcross(coarse, fine, found);
        else this.pairAcross(fine, coarse, found);
      }
    }
  }

  private pairAcross(from: Level, to: Level, found: IntList): void {
    for (let n = 0; n < from.count && to.count > 0; n++) {
      const i = this.starts[from.first] + n;
      this.seek(i);
      this.search(to, this.sortedIds[i], found);
    }
  }

  /** Each box looks in half of the cells round it: those in the other half will look at it. */
  private pairWithin(level: Level, found: IntList): void {
    const { starts, sorted, sortedIds, sortedRows, sortedBuckets } = this;
    const { first, mask, stride } = level;
    for (let i = starts[first], end = i + level.count; i < end; i++) {
      const id = sortedIds[i];
      const row = sortedRows[i];
      const bucket = sortedBuckets[i] - first;
      const below = (bucket + stride - 1) & mask;
      if (bucket === mask || below + 2 > mask) {
        this.seek(i);
        this.scan(i + 1, starts[first + bucket + 1], row, id, found);
        this.scanCells(level, bucket + 1, 1, row, id, found);
        this.scanCells(level, below, 3, (row + 1) | 0, id, found);
        continue;
      }
      const left = sorted[4 * i];
      const top = sorted[4 * i + 1];
      const right = sorted[4 * i + 2];
      const bottom = sorted[4 * i + 3];
      // The two runs are taken as one, since the end of a loop is a branch that the processor cannot guess.
      const beside = starts[first + bucket + 2] - i - 1;
      const leap = starts[first + below] - i - 1 - beside;
      const total = beside + starts[first + below + 3] - starts[first + below];
      if (found.count + 2 * total > found.items.length) found.items = grown(found.items, found.count + 2 * total);
      const { items } = found;
      let { count } = found;
      for (let n = 0; n < total; n++) {
        const down = +(n >= beside);
        const j = i + 1 + n + (leap & -down);
        const at = j << 2;
        // Counted rather than branched on, for the same reason.
        items[count] = id;
        items[count + 1] = sortedIds[j];
        const across = +(sorted[at] <= right) & +(sorted[at | 2] >= left) & +(sortedRows[j] === ((row + down) | 0));
        count += (across & +(sorted[at | 1] <= bottom) & +(sorted[at | 3] >= top)) << 1;
      }
      found.count = count;
    }
  }

  /** Makes a box the one that is sought. */
  private seek(i: number): void {
    const { sorted, sought } = this;
    sought.left = sorted[4 * i];
    sought.top = sorted[4 * i + 1];
    sought.right = sorted[4 * i + 2];
    sought.bottom = sorted[4 * i + 3];
  }

  /** Leaves each box's level in `buckets`, and returns how many buckets the levels need. */
  private chooseLevels(): number {
    const { count, boxes, buckets, levels } = this;
    // The mean, less and less swayed by the giants.
    let usual = Infinity;
    const stride = 4 * (Math.floor(count / SAMPLES) | 1);
    for (let round = 0; round < 3; round++) {
      let sum = 0;
      let counted = 0;
      for (let at = 0; at < 4 * count; at += stride) {
        const size = Math.max(boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]);
        if (size > 2 * usual) continue;
        sum += size;
        counted++;
      }
      usual = Math.max(1, sum / Math.max(1, counted));
    }
    for (let i = 0; i < levels.length; i++) levels[i].count = 0;
    for (let i = 0, at = 0; i < count; i++, at += 4) {
      const size = Math.max(1, boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]);
      let depth = 0;
      for (let most = FIRST_LEVEL * usual; size > most; most *= GROWTH) depth++;
      while (levels.length <= depth) levels.push(new Level());
      const level = levels[depth];
      const isFirst = level.count++ === 0;
      if (isFirst || size > level.cell) level.cell = size;
      if (isFirst || boxes[at] < level.left) level.left = boxes[at];
      if (isFirst || boxes[at] > level.right) level.right = boxes[at];
      buckets[2 * i] = depth;
    }
    let total = 0;
    for (let i = 0; i < levels.length; i++) {
      const level = levels[i];
      if (level.count === 0) continue;
      const size = Math.max(16, 4 << (31 - Math.clz32(level.count)));
      // Rounding must never put two boxes that overlap two cells apart.
      level.cell *= 1.001;
      level.scale = 1 / level.cell;
      level.first = total;
      level.mask = size - 1;
      level.stride = Math.floor(Math.min((level.right - level.left) / level.cell + 3, SCATTER * size)) | 1;
      total += size;
    }
    return total;
  }

  /** Looks for `sought` in one level. With an `id`, each find is appended as a pair. */
  private search(level: Level, id: number, found: IntList): void {
    if (level.count === 0) return;
    const { sought } = this;
    const { scale } = level;
    const left = Math.floor(sought.left * scale) - 1;
    const top = Math.floor(sought.top * scale) - 1;
    const columns = Math.floor(sought.right * scale) - left + 1;
    const rows = Math.floor(sought.bottom * scale) - top + 1;
    if (rows * columns > level.count) {
      const from = this.starts[level.first];
      for (let i = from; i < from + level.count; i++) this.scan(i, i + 1, this.sortedRows[i], id, found);
      return;
    }
    for (let i = 0; i < rows; i++) {
      const row = (top + i) | 0;
      this.scanCells(level, Math.imul(row, level.stride) + (left | 0), columns | 0, row, id, found);
    }
  }

  private scanCells(level: Level, cell: number, cells: number, row: number, id: number, found: IntList): void {
    const { starts } = this;
    const { first, mask } = level;
    const from = cell & mask;
    this.scan(starts[first + from], starts[first + Math.min(from + cells, mask + 1)], row, id, found);
    if (from + cells > mask + 1) this.scan(starts[first], starts[first + from + cells - mask - 1], row, id, found);
  }

  private scan(from: number, to: number, row: number, id: number, found: IntList): void {
    const { sorted, sortedRows } = this;
    const { left, top, right, bottom } = this.sought;
    for (let i = from; i < to; i++) {
      const at = 4 * i;
      const across = +(sorted[at] <= right) & +(sorted[at + 2] >= left);
      if (!(across & +(sorted[at + 1] <= bottom) & +(sorted[at + 3] >= top)) || sortedRows[i] !== row) continue;
      if (id >= 0) found.push(id);
      found.push(this.sortedIds[i]);
    }
  }
}
