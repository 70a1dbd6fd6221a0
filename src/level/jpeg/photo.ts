// A photo of pen on paper has uneven light, grain and specks. This leaves it as ink on one flat colour.
import { clamp } from '../../geometry/scalar.ts';
import type { Pixels } from '../../terrain/pixels.ts';
import { eachBlot } from '../blots.ts';

/** The light is measured in this many cells along the longer side. */
const CELLS = 40;
/** In a cell, this share of the pixels is darker than its paper. The rest may be glare or grain. */
const PAPER_RANK = 0.75;
/** Neighbouring cells are the same paper if they differ by less than this share. A larger step is the edge of a fill. */
const GRADUAL = 0.1;
/** A picture that is mostly darker than this, of 255, is pale ink on dark paper. */
const DARK_PAPER = 70;
/** What is this much darker than its paper, of 255, is ink. Its soft edge is kept, and all else becomes paper. */
const INK = 48;
/** A blot is a speck if it would fit a square of this share of the longer side, or of LEAST_SPECK px. */
const SPECK = 0.004;
const LEAST_SPECK = 3;

export function isDarkPaper({ width, height, data }: Pixels): boolean {
  const greenAt = (_: unknown, i: number): number => data[4 * Math.floor((i * (width * height - 1)) / 1000) + 1];
  return Uint8Array.from({ length: 1001 }, greenAt).sort()[850] < DARK_PAPER;
}

export function cleanPhoto(picture: Pixels, speckShare = SPECK): void {
  const { width, height, data } = picture;
  const invert = (): void => {
    for (let at = 0; at < data.length; at++) if ((at & 3) < 3) data[at] = 255 - data[at];
  };
  const isDark = isDarkPaper(picture);
  if (isDark) invert();

  const cell = Math.max(8, Math.ceil(Math.max(width, height) / CELLS));
  const [columns, rows] = [Math.ceil(width / cell), Math.ceil(height / cell)];
  const light = measureLight(picture, cell, columns, rows);
  const darkness = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const down = clamp((y + 0.5) / cell - 0.5, 0, rows - 1);
    const [top, bottom, shareY] = [Math.floor(down) * columns, Math.ceil(down) * columns, down % 1];
    for (let x = 0; x < width; x++) {
      const across = clamp((x + 0.5) / cell - 0.5, 0, columns - 1);
      const left = Math.floor(across);
      const right = Math.ceil(across);
      for (let i = 0, at = 4 * (y * width + x); i < 3; i++, at++) {
        const above = light[top + left][i] + (light[top + right][i] - light[top + left][i]) * (across - left);
        const below = light[bottom + left][i] + (light[bottom + right][i] - light[bottom + left][i]) * (across - left);
        data[at] *= 255 / Math.max(1, above + (below - above) * shareY);
        darkness[y * width + x] = Math.max(darkness[y * width + x], 255 - data[at]);
      }
    }
  }

  // A soft edge is not ink, or it would join the ripples that JPEG puts beside a line to the line.
  const ink = darkness.map((value, pixel) => {
    if (value < INK) return 0;
    for (let row = pixel - width; row <= pixel + width; row += width) {
      if (darkness[row - 1] > 2 * value || darkness[row] > 2 * value || darkness[row + 1] > 2 * value) return 0;
    }
    return 1;
  });
  const kept = new Uint8Array(ink.length);
  const speck = Math.max(LEAST_SPECK, speckShare * Math.max(width, height));
  eachBlot(ink, picture, (pixels) => {
    if (pixels.length <= speck * speck) return;
    for (const pixel of pixels)
      kept[pixel] = kept[pixel - 1] = kept[pixel + 1] = kept[pixel - width] = kept[pixel + width] = 1;
  });
  for (let pixel = 0; pixel < kept.length; pixel++) if (!kept[pixel]) data.fill(255, 4 * pixel, 4 * pixel + 3);
  if (isDark) invert();
}

/** The paper's colour in each cell. It spreads from the brightest cell, and a cell that is all ink takes its neighbour's. */
function measureLight({ width, height, data }: Pixels, cell: number, columns: number, rows: number): number[][] {
  const stride = Math.ceil(cell / 12);
  const brightness = ([red, green, blue]: number[]): number => red + green + blue;
  const light = Array.from({ length: columns * rows }, (_, index) => {
    const [left, top] = [(index % columns) * cell, Math.floor(index / columns) * cell];
    const colors: number[][] = [];
    for (let y = top; y < Math.min(top + cell, height); y += stride) {
      for (let x = left; x < Math.min(left + cell, width); x += stride)
        colors.push([...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)]);
    }
    return [0, 1, 2].map(
      (i) => colors.map((color) => color[i]).sort((a, b) => a - b)[Math.floor(PAPER_RANK * colors.length)],
    );
  });
  const known = new Set([
    light.reduce((best, color, i) => (brightness(color) > brightness(light[best]) ? i : best), 0),
  ]);
  const spread = (take: (from: number, to: number) => boolean): void => {
    for (const from of known) {
      const beside = [
        from % columns > 0 ? from - 1 : -1,
        from % columns < columns - 1 ? from + 1 : -1,
        from - columns,
        from + columns,
      ];
      for (const to of beside) if (light[to] && !known.has(to) && take(from, to)) known.add(to);
    }
  };
  spread((from, to) => light[to].every((value, i) => Math.abs(value - light[from][i]) <= GRADUAL * light[from][i]));
  spread((from, to) => Boolean(light.splice(to, 1, light[from])));
  return light;
}
