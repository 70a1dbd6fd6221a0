import type { Bounds } from '../geometry/point.ts';

/** One change to a terrain. */
export interface Edit {
  /** Round the pixels that changed. Null for a change of materials, which may matter anywhere. */
  bounds: Bounds | null;
  /** The same more closely: a box in each chunk. */
  patches: Bounds[];
  /** The chunks of the segment grid that were traced again. */
  chunks: number[];
  /** If it added ground: the segments that each of `chunks` had before. */
  before: Float64Array[] | null;
}

/** The log keeps no more edits than this, which is far more than a game makes between two steps… */
const MAX_EDITS = 4096;
/** …and about this many bytes of them, though always the latest. */
const MAX_BYTES = 16e6;
/** About what a patch or a chunk costs to note, in bytes. */
const NOTE_BYTES = 100;

/** The latest edits. Worlds and views read it when they are ready, so a terrain need not know who they are. */
export class EditLog {
  /** How many there have ever been. */
  count = 0;
  private readonly edits: Edit[] = [];
  private bytes = 0;

  add(edit: Edit): void {
    const { edits } = this;
    this.count++;
    this.bytes += bytesOf(edit);
    edits.push(edit);
    while (edits.length > MAX_EDITS || (this.bytes > MAX_BYTES && edits.length > 1)) {
      this.bytes -= bytesOf(edits.shift() as Edit);
    }
  }

  /** Those after the first `count`, oldest first. Null if some are forgotten, and so anything may have changed. */
  since(count: number): Edit[] | null {
    const first = this.edits.length - (this.count - count);
    return first < 0 ? null : this.edits.slice(first);
  }
}

function bytesOf({ patches, chunks, before }: Edit): number {
  return (before ?? []).reduce(
    (sum, { byteLength }) => sum + byteLength,
    NOTE_BYTES * (patches.length + chunks.length),
  );
}
