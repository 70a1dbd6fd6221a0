// The terrain's rasteriser and tracer, for a shape that is no part of any terrain.
import type { Point } from '../geometry/point.ts';
import { AX, AY, BX, BY } from '../geometry/segment.ts';
import type { Shape } from '../geometry/shape.ts';
import { brush } from './brush.ts';
import { Collider } from './collider.ts';
import { joinOutlines } from './outlines.ts';
import type { Size } from './pixels.ts';
import { CHUNK, CHUNK_BITS, type Plane } from './plane.ts';
import { Nearby } from './segment-grid.ts';

/** The outlines of what `fill` draws, in a mask whose corner is at `corner` and which has `scale` pixels for each px. */
export function traceAlone(size: Size, corner: Point, scale: number, fill: (coverage: Plane) => void): Point[][] {
  const whole = { left: 0, top: 0, right: size.width, bottom: size.height };
  const alone = new Collider(size.width, size.height);
  fill(alone.coverage);
  alone.trace(whole);
  const found = Object.assign(new Nearby(), whole);
  alone.grid.gather(found);
  const { data } = found;
  const segments = Array.from(found.offsets.subarray(0, found.count), (at) => ({
    from: { x: corner.x + data[at + AX] / scale, y: corner.y + data[at + AY] / scale },
    to: { x: corner.x + data[at + BX] / scale, y: corner.y + data[at + BY] / scale },
  }));
  return joinOutlines(segments).map(({ points }) => points);
}

/** Adds a shape to a mask. Coverage adds up, so that two shapes that meet inside a pixel leave no crack. */
export function addCoverage(coverage: Plane, shape: Shape): void {
  brush(shape, coverage, (left, top, dab) => {
    const before = coverage.chunkAt(left >> CHUNK_BITS, top >> CHUNK_BITS);
    for (let at = 0; at < dab.length; at++) dab[at] = Math.min(255, dab[at] + before[at]);
    coverage.loadChunk(left, top, CHUNK, dab);
  });
}
