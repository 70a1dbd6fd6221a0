import { edgesOf, encloses } from '../geometry/figure.ts';
import type { Bounds, Point } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { distanceToSegment, SEGMENT_SIZE, writeSegment } from '../geometry/segment.ts';
import { boundsOfShape, loopsOf, type Shape } from '../geometry/shape.ts';
import type { Size } from './pixels.ts';

/** Calls `visit` with the coverage, from 1 to 255, of each pixel of the picture that a shape touches. */
export function brush(shape: Shape, picture: Size, visit: (x: number, y: number, coverage: number) => void): void {
  const scan = ({ left, top, right, bottom }: Bounds, coverageAt: (x: number, y: number) => number): void => {
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(picture.height, bottom); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(picture.width, right); x++) {
        const coverage = Math.round(255 * clamp(coverageAt(x + 0.5, y + 0.5), 0, 1));
        if (coverage > 0) visit(x, y, coverage);
      }
    }
  };
  const bounds = boundsOfShape(shape);
  if (shape.type === 'box') {
    const share = (centre: number, from: number, to: number): number =>
      Math.min(centre + 0.5, to) - Math.max(centre - 0.5, from);
    scan(bounds, (x, y) => share(x, bounds.left, bounds.right) * share(y, bounds.top, bounds.bottom));
  } else if (shape.type === 'polygon') {
    const edges = edgesOf(loopsOf(shape));
    scan(bounds, (x, y) => 0.5 + (encloses(edges, edges.length, x, y) ? 1 : -1) * distanceToEdges(edges, x, y));
  } else {
    const [points, radius]: [Point[], number] =
      shape.type === 'circle' ? [[shape], shape.radius] : [shape.points, shape.width / 2];
    const line = new Float64Array(SEGMENT_SIZE);
    // Piece by piece, so a pixel under several is visited once for each.
    points.forEach((from, i) => {
      const to = points[i + 1] ?? from;
      const isDot = from.x === to.x && from.y === to.y;
      if (!isDot) writeSegment(line, 0, from.x, from.y, to.x, to.y);
      scan(boundsOfShape({ type: 'stroke', points: [from, to], width: 2 * radius }), (x, y) => {
        const distance = isDot ? length(x - from.x, y - from.y) : distanceToSegment(line, 0, x, y);
        return Math.min(0.5 + radius - distance, 2 * radius);
      });
    });
  }
}

function distanceToEdges(edges: Float64Array, x: number, y: number): number {
  let least = Infinity;
  for (let at = 0; at < edges.length; at += SEGMENT_SIZE) least = Math.min(least, distanceToSegment(edges, at, x, y));
  return least;
}
