// How much of a shape lies in a region, and where the middle of that part is. Under each edge hangs a trapezoid, which
// counts for or against its shape by the way that the edge runs. So the overlap of any two outlines, with holes or not, is
// the signed sum of the overlaps of their trapezoids.
import { Buckets } from '../geometry/buckets.ts';
import { clamp } from '../geometry/scalar.ts';
import { AX, AY, BX, BY, SEGMENT_SIZE } from '../geometry/segment.ts';

/** A region's edges are filed in at most this many columns, each at least this many px wide. */
const MOST_COLUMNS = 256;
const LEAST_WIDTH = 32;

/** The shape to measure. Its edges are about its centre, which is at (x, y) in the region's frame. */
export const sample = new (class {
  x = 0.5;
  y = 0.5;
  /** Four numbers to an edge, clockwise: the x and y of its start and of its end. */
  edges = new Float64Array(64);
  end = 0;
  /** Its box, about its centre. */
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;
  /** What `measure` found: the area inside, and its first moments about the centre. */
  area = 0.5;
  momentX = 0.5;
  momentY = 0.5;
})();

/** The region's edge in hand, from left to right and about the sample's centre. */
const roof = { left: 0.5, right: 0.5, y: 0.5, slope: 0.5, sign: 0.5 };

/** Where a sample is: wholly outside, across an edge, or wholly inside. */
const OUTSIDE = 0;
export const ACROSS = 1;
export const INSIDE = 2;

export class Region {
  private readonly edges: Float64Array;
  private readonly columns = new Buckets();
  private readonly halfWidth: number;
  private readonly count: number;
  private readonly scale: number;

  /** The loops of `edges` must not overlap. */
  constructor(edges: Float64Array, halfWidth: number) {
    this.edges = edges;
    this.halfWidth = halfWidth;
    this.count =
      clamp(Math.floor((2 * halfWidth) / LEAST_WIDTH), 1, Math.min(MOST_COLUMNS, edges.length / SEGMENT_SIZE / 4 + 1)) |
      0;
    this.scale = this.count / (2 * halfWidth);
    for (let at = 0; at < edges.length; at += SEGMENT_SIZE) {
      const last = this.columnOf(Math.max(edges[at + AX], edges[at + BX]));
      for (let column = this.columnOf(Math.min(edges[at + AX], edges[at + BX])); column <= last; column++)
        this.columns.add(column, at);
    }
    this.columns.sort(this.count);
  }

  /** By the sample's box alone. With `atCentre` it is taken for a point, which is never across. */
  locate(atCentre: boolean): number {
    const { edges } = this;
    const { starts, items } = this.columns;
    const { x, y } = sample;
    const middle = this.columnOf(x);
    const last = atCentre ? middle : this.columnOf(x + sample.right);
    let winding = 0;
    for (let column = atCentre ? middle : this.columnOf(x + sample.left); column <= last; column++) {
      for (let i = starts[column]; i < starts[column + 1]; i++) {
        const at = items[i];
        const ax = edges[at + AX] - x;
        const ay = edges[at + AY] - y;
        const bx = edges[at + BX] - x;
        const by = edges[at + BY] - y;
        const isBeside = (ax < sample.left && bx < sample.left) || (ax > sample.right && bx > sample.right);
        if (
          !atCentre &&
          !isBeside &&
          (ay >= sample.top || by >= sample.top) &&
          (ay <= sample.bottom || by <= sample.bottom)
        )
          return ACROSS;
        if (column === middle && ax > 0 !== bx > 0 && ay + ((by - ay) * ax) / (ax - bx) < 0)
          winding += bx > ax ? 1 : -1;
      }
    }
    return winding === 0 ? OUTSIDE : INSIDE;
  }

  /** Sets the sample's `area` and moments. */
  measure(): void {
    const { edges } = this;
    const { starts, items } = this.columns;
    const { x, y } = sample;
    const first = this.columnOf(x + sample.left);
    const last = this.columnOf(x + sample.right);
    sample.area = sample.momentX = sample.momentY = 0;
    for (let column = first; column <= last; column++) {
      for (let i = starts[column]; i < starts[column + 1]; i++) {
        const at = items[i];
        const ax = edges[at + AX];
        const bx = edges[at + BX];
        // What is wholly below the sample adds as much as it takes away. An edge counts in the first column that has it.
        if (ax === bx || Math.min(edges[at + AY], edges[at + BY]) - y >= sample.bottom) continue;
        if (column > first && this.columnOf(Math.min(ax, bx)) < column) continue;
        roof.left = Math.min(ax, bx) - x;
        roof.right = Math.max(ax, bx) - x;
        roof.slope = (edges[at + BY] - edges[at + AY]) / (bx - ax);
        roof.y = edges[at + AY] - y + roof.slope * (x - ax);
        roof.sign = bx > ax ? 1 : -1;
        addUnderRoof();
      }
    }
  }

  private columnOf(x: number): number {
    return clamp(Math.floor((x + this.halfWidth) * this.scale), 0, this.count - 1) | 0;
  }
}

/** Adds the part of the sample that is below `roof`. */
function addUnderRoof(): void {
  const { edges, end } = sample;
  for (let at = 0; at < end; at += 4) {
    const ax = edges[at];
    const bx = edges[at + 2];
    const left = Math.max(roof.left, ax < bx ? ax : bx);
    const right = Math.min(roof.right, ax < bx ? bx : ax);
    if (right - left < 1e-9) continue;
    const slope = (edges[at + 3] - edges[at + 1]) / (bx - ax);
    const ownLeft = edges[at + 1] + slope * (left - ax);
    const ownRight = edges[at + 1] + slope * (right - ax);
    const roofLeft = roof.y + roof.slope * left;
    const roofRight = roof.y + roof.slope * right;
    // The lower of the two lines is straight on each side of where they cross.
    const apartLeft = ownLeft - roofLeft;
    const apartRight = ownRight - roofRight;
    const x1 = apartLeft * apartRight < 0 ? left + ((right - left) * apartLeft) / (apartLeft - apartRight) : right;
    const y0 = apartLeft > 0 ? ownLeft : roofLeft;
    const y2 = apartRight > 0 ? ownRight : roofRight;
    const y1 = x1 < right ? ownLeft + slope * (x1 - left) : y2;
    const sign = bx > ax ? -roof.sign : roof.sign;
    const near = sign * (x1 - left);
    const far = sign * (right - x1);
    sample.area += (near * (y0 + y1) + far * (y1 + y2)) / 2;
    sample.momentX +=
      (near * (left * (2 * y0 + y1) + x1 * (y0 + 2 * y1)) + far * (x1 * (2 * y1 + y2) + right * (y1 + 2 * y2))) / 6;
    sample.momentY += (near * (y0 * y0 + y0 * y1 + y1 * y1) + far * (y1 * y1 + y1 * y2 + y2 * y2)) / 6;
  }
}
