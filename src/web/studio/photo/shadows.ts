// The shadow of a hand or a phone has an edge too sharp for `cleanPhoto`, which would take it for a fill.
import { clamp } from '../../../geometry/scalar.ts';
import type { Pixels } from '../../../terrain/pixels.ts';
import { findRegions, palestRegion, spread } from './regions.ts';

/** Shaded paper has at least this share of the sheet's mean light. What is darker is ink. */
const DEEPEST = 0.35;
/** A shadow dims no channel more than this many times as much as another. A colour does. */
const TINT = 1.3;
/** A shadow's edge is this many cells from even paper, at most. */
const EDGE_CELLS = 3;
/** Of 255. */
const NOISE = 6;

/** Makes the paper white wherever it is even, and lightens the ink with it. */
export function liftShadows(sheet: Pixels): void {
  const light = lightOf(sheet);
  if (!light) return;
  const { width, height, data } = sheet;
  const { width: columns, height: rows } = light;
  const line = new Float32Array(4 * columns + 4);
  for (let y = 0; y < height; y++) {
    const down = clamp(((y + 0.5) * rows) / height - 0.5, 0, rows - 1);
    const [above, below] = [Math.floor(down), Math.ceil(down)].map((row) => light.data.subarray(4 * row * columns));
    for (let i = 0; i < 4 * columns; i++) line[i] = above[i] + (below[i] - above[i]) * (down % 1);
    for (let x = 0; x < width; x++) {
      const across = clamp(((x + 0.5) * columns) / width - 0.5, 0, columns - 1);
      const share = across - (across | 0);
      for (let i = 0, from = 4 * (across | 0); i < 3; i++, from++)
        data[4 * (y * width + x) + i] *= 255 / Math.max(1, line[from] + (line[from + 4] - line[from]) * share);
    }
  }
}

/** The paper's colour in each cell. A shadow comes in over the sheet's border, and a grey fill mostly does not. */
function lightOf(sheet: Pixels): Pixels | null {
  const { small, regions } = findRegions(sheet);
  const { width, height, data } = small;
  const paper = palestRegion(regions, small);
  if (!paper) return null;
  const isShade = (cell: number): boolean => {
    const shares = paper.color.map((mean, i) => data[4 * cell + i] / mean);
    return Math.min(...shares) > Math.max(DEEPEST, Math.max(...shares) / TINT);
  };
  const even = regions
    .filter((region) => region === paper || region.border > 0)
    .flatMap(({ cells }) => [...cells.filter(isShade)]);
  // The edge between light and shade is paper too. It is no darker than the paper beside it, as a fill's edge is.
  const bare = new Uint8ClampedArray(data.length).fill(255);
  for (const cell of even) bare[4 * cell + 1] = data[4 * cell + 1];
  const darkest = spread({ width, height, data: bare }, EDGE_CELLS, Math.min).data;
  const known = new Set(even);
  for (let cell = 0; cell < width * height; cell++)
    if (!known.has(cell) && data[4 * cell + 1] >= darkest[4 * cell + 1] - NOISE && isShade(cell)) known.add(cell);
  // Ink takes the light of the nearest paper.
  for (const from of known) {
    const column = from % width;
    for (const to of [column > 0 ? from - 1 : -1, column < width - 1 ? from + 1 : -1, from - width, from + width]) {
      if (to < 0 || to >= width * height || known.has(to)) continue;
      data.copyWithin(4 * to, 4 * from, 4 * from + 3);
      known.add(to);
    }
  }
  return small;
}
