// Tells the space that a level is played in from the insides of its closed shapes.
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Collider } from '../terrain/collider.ts';
import { SOLID } from '../terrain/contour.ts';
import { CHUNK, type Plane } from '../terrain/plane.ts';
import { eachBlot } from './blots.ts';

/** In px. The way is open through a square of four clear cells, so a pen line that does not quite close still shuts. */
const CELL = 8;
/** A closed space is a cave to play in if it has this share of the area of the largest space. */
const CAVE_SHARE = 0.6;

/** Whether a point is in a space that holds one of the `aims`; or, if none does, in a large one or under the sky. */
export function openSpaceOf({ coverage }: Collider, aims: readonly Point[]): (point: Point) => boolean {
  // A node is where four cells meet.
  const size = { width: Math.ceil(coverage.width / CELL) + 1, height: Math.ceil(coverage.height / CELL) + 1 };
  const nodeAt = ({ x, y }: Point): number =>
    clamp(Math.round(y / CELL), 0, size.height - 1) * size.width + clamp(Math.round(x / CELL), 0, size.width - 1);
  const spaceAt = new Int32Array(size.width * size.height).fill(-1);
  const spaces: { area: number; hasSky: boolean }[] = [];
  eachBlot(clearNodes(coverage, size.width, size.height), size, (nodes) => {
    for (const node of nodes) spaceAt[node] = spaces.length;
    spaces.push({ area: nodes.length, hasSky: nodes.some((node) => node < size.width) });
  });
  const aimed = new Set(aims.map((aim) => spaceAt[nodeAt(aim)]).filter((space) => space >= 0));
  const largest = spaces.reduce((most, { area }) => Math.max(most, area), 0);
  return (point) => {
    const space = spaceAt[nodeAt(point)];
    if (aimed.size > 0 || space < 0) return aimed.has(space);
    return spaces[space].hasSky || spaces[space].area >= CAVE_SHARE * largest;
  };
}

/** 1 at each node whose four cells have nothing solid. */
function clearNodes(coverage: Plane, width: number, height: number): Uint8Array {
  const nodes = new Uint8Array(width * height).fill(1);
  const hasSolid = (left: number, top: number): boolean => {
    const [column, row] = [Math.floor(left / CHUNK), Math.floor(top / CHUNK)];
    const uniform = coverage.uniformValue(column, row);
    if (uniform >= 0) return uniform >= SOLID;
    const chunk = coverage.chunkAt(column, row);
    for (let y = top % CHUNK, end = y + CELL; y < end; y++) {
      for (let x = 0; x < CELL; x++) if (chunk[y * CHUNK + (left % CHUNK) + x] >= SOLID) return true;
    }
    return false;
  };
  for (let row = 0; row < height - 1; row++) {
    for (let column = 0, at = row * width; column < width - 1; column++, at++)
      if (hasSolid(column * CELL, row * CELL)) nodes.fill(0, at, at + 2).fill(0, at + width, at + width + 2);
  }
  return nodes;
}
