// Turns a shape into coverage, a chunk at a time. The work follows the shape's own pixels, and not its box.
import type { Bounds, Point } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { boundsOfShape, type Shape } from '../geometry/shape.ts';
import type { Size } from './pixels.ts';
import { CHUNK, CHUNK_BITS, WITHIN } from './plane.ts';

/** Gets the first pixel of a chunk, and the shape's coverage of it row by row. The bytes are lent for the call. */
export type Dab = (left: number, top: number, coverage: Uint8Array) => void;

type Line = [from: Point, to: Point];

/** Calls `dab` once for each chunk of the picture that a shape may touch. */
export function brush(shape: Shape, picture: Size, dab: Dab): void {
  const bounds = boundsOfShape(shape);
  const radius = shape.type === 'circle' ? shape.radius : shape.type === 'stroke' ? shape.width / 2 : 0;
  const bands = linesByBand(linesOf(shape), radius + 1, picture.height);
  const band = new Band(picture.width);
  const end = Math.min(picture.height, bounds.bottom + 1);
  for (let y = Math.max(0, Math.floor(bounds.top - 1)); y < end; y++) {
    const lines = bands.get(y >> CHUNK_BITS) ?? [];
    if (shape.type === 'box') drawBox(band, y, bounds);
    else if (shape.type === 'polygon') drawPolygon(band, y, lines);
    else for (const line of lines) shadeNear(band, y, line, radius);
    if ((y & WITHIN) === WITHIN || y + 1 >= end) band.flush(y & ~WITHIN, dab);
  }
}

/** Coverage that is ready, with a byte for each pixel of a box that is within the picture. */
export type Stencil = Size & { left: number; top: number; data: Uint8Array };

/** As `brush`. */
export function stencil({ left, top, width, height, data }: Stencil, dab: Dab): void {
  const band = new Band(left + width);
  for (let y = top; y < top + height; y++) {
    band.shade(y, left, left + width, (x) => data[(y - top) * width + Math.floor(x) - left]);
    if ((y & WITHIN) === WITHIN || y + 1 === top + height) band.flush(y & ~WITHIN, dab);
  }
}

function linesOf(shape: Shape): Line[] {
  if (shape.type === 'box') return [];
  if (shape.type === 'circle') return [[shape, shape]];
  const { points } = shape;
  const lines = points.map((from, i): Line => [from, points[(i + 1) % points.length]]);
  return shape.type === 'stroke' && points.length > 1 ? lines.slice(0, -1) : lines;
}

/** For each row of chunks, the lines that come within `reach` of it. */
function linesByBand(lines: Line[], reach: number, height: number): Map<number, Line[]> {
  const bands = new Map<number, Line[]>();
  for (const line of lines) {
    const first = Math.max(0, Math.min(line[0].y, line[1].y) - reach);
    const last = Math.min(height, Math.max(line[0].y, line[1].y) + reach);
    for (let row = Math.floor(first / CHUNK); row * CHUNK <= last; row++) {
      if (!bands.get(row)?.push(line)) bands.set(row, [line]);
    }
  }
  return bands;
}

/** Blank chunks, kept from one band to the next. */
const spare: Uint8Array[] = [];

/** The coverage of one row of chunks. */
class Band {
  readonly width: number;
  private readonly chunks = new Map<number, Uint8Array>();

  constructor(width: number) {
    this.width = width;
  }

  /** The chunk that has a column of pixels in it. */
  chunkAt(x: number): Uint8Array {
    const column = x >> CHUNK_BITS;
    let chunk = this.chunks.get(column);
    if (!chunk) {
      chunk = spare.pop() ?? new Uint8Array(CHUNK * CHUNK);
      this.chunks.set(column, chunk);
    }
    return chunk;
  }

  /** Gives each pixel of a row, from `from` up to `to`, what `shade` makes of its centre. */
  shade(y: number, from: number, to: number, shade: (x: number) => number): void {
    const end = Math.min(this.width, Math.ceil(to));
    for (let x = Math.max(0, Math.floor(from)); x < end; ) {
      const chunk = this.chunkAt(x);
      for (const stop = Math.min(end, (x | WITHIN) + 1); x < stop; x++)
        chunk[((y & WITHIN) << CHUNK_BITS) | (x & WITHIN)] = shade(x + 0.5);
    }
  }

  flush(top: number, dab: Dab): void {
    for (const [column, chunk] of this.chunks) {
      dab(column * CHUNK, top, chunk);
      spare.push(chunk.fill(0));
    }
    this.chunks.clear();
  }
}

const toByte = (share: number): number => Math.round(255 * clamp(share, 0, 1));

function drawBox(band: Band, y: number, { left, top, right, bottom }: Bounds): void {
  const down = Math.min(y + 1, bottom) - Math.max(y, top);
  if (down > 0) band.shade(y, left, right, (x) => toByte(down * (Math.min(x + 0.5, right) - Math.max(x - 0.5, left))));
}

/** Fills the pixels whose centres are inside, and then softens those by an edge, each toward half coverage. */
function drawPolygon(band: Band, y: number, edges: Line[]): void {
  const centre = y + 0.5;
  const crossings: number[] = [];
  for (const [a, b] of edges) {
    if (a.y > centre !== b.y > centre) crossings.push(a.x + ((centre - a.y) * (b.x - a.x)) / (b.y - a.y));
  }
  crossings.sort((a, b) => a - b);
  for (let i = 0; i < crossings.length; i += 2) {
    band.shade(y, Math.round(crossings[i]), Math.round(crossings[i + 1]), () => 255);
  }
  for (const edge of edges) shadeNear(band, y, edge, 0);
}

/**
 * Shades the pixels of a row by their distance from a line: the middle of a capsule, or with a radius of 0 the edge of a
 * polygon. A scribble spends most of its time here, so this is long-hand.
 */
function shadeNear(band: Band, y: number, line: Line, radius: number): void {
  const from = line[0];
  const dx = line[1].x - from.x;
  const dy = line[1].y - from.y;
  const down = y + 0.5 - from.y;
  const reach = radius + 0.5;
  if (down < Math.min(0, dy) - reach || down > Math.max(0, dy) + reach) return;
  const first = from.x + (dy === 0 ? 0 : dx * clamp((down - reach) / dy, 0, 1));
  const last = from.x + (dy === 0 ? dx : dx * clamp((down + reach) / dy, 0, 1));
  const square = dx * dx + dy * dy;
  const row = (y & WITHIN) << CHUNK_BITS;
  const end = clamp(Math.ceil(Math.max(first, last) + reach), 0, band.width) | 0;
  for (let x = clamp(Math.floor(Math.min(first, last) - reach), 0, end) | 0; x < end; ) {
    const chunk = band.chunkAt(x);
    for (const stop = Math.min(end, (x | WITHIN) + 1); x < stop; x++) {
      const at = row | (x & WITHIN);
      const before = chunk[at];
      if (before === 255 && radius > 0) continue;
      const across = x + 0.5 - from.x;
      const share = square === 0 ? 0 : clamp((across * dx + down * dy) / square, 0, 1);
      const distance = length(across - share * dx, down - share * dy);
      if (distance >= reach) continue;
      if (radius > 0) chunk[at] = Math.max(before, toByte(Math.min(reach - distance, 2 * radius)));
      else if (before > 127) chunk[at] = Math.min(before, toByte(0.5 + distance));
      else chunk[at] = Math.max(before, toByte(0.5 - distance));
    }
  }
}
