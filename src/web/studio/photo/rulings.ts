// The printed lines of ruled and squared paper, which would otherwise be floors and walls.
import type { Pixels } from '../../../terrain/pixels.ts';

/** The sheet is looked at in this many strips each way. Each is this many px across, so that a line may slope a little. */
const STRIPS = { count: 15, width: 8 };
/** How much darker than the paper a printed line is, of 255. */
const DARKNESS = { least: 16, most: 130 };
/** A printed line has paper this many px to each side. */
const THIN = 4;
/** A ruled strip has this many lines in step, to within a share of their spacing. */
const RULED = { lines: 10, tolerance: 0.12 };
/** What is up to this many times as dark as the lines, and this much more of 255, goes with them. */
const MARGIN = { times: 1.4, more: 14 };

/** The paper must be white. Does nothing unless most of it has pale, thin lines that are evenly spaced. */
export function removeRulings(sheet: Pixels): void {
  const { width, height, data } = sheet;
  const lines = [...linesIn(data, [width, 4], [height, 4 * width]), ...linesIn(data, [height, 4 * width], [width, 4])];
  if (lines.length === 0) return;
  const darknessIn = (i: number): number =>
    rank(
      lines.map((at) => 255 - data[at + i]),
      0.8,
    );
  const [red, green, blue] = [0, 1, 2].map((i) => 255 - MARGIN.times * darknessIn(i) - MARGIN.more);
  for (let at = 0; at < data.length; at += 4)
    if (data[at] > red && data[at + 1] > green && data[at + 2] > blue) data[at] = data[at + 1] = data[at + 2] = 255;
}

const rank = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

type Axis = [length: number, step: number];

/** The index of a pixel on each printed line in each strip, or none if the sheet is not ruled that way. */
function linesIn(data: Uint8ClampedArray, [breadth, along]: Axis, [length, across]: Axis): number[] {
  const darknessAt = (at: number): number => 255 - Math.min(data[at], data[at + 1], data[at + 2]);
  const strips = Array.from({ length: STRIPS.count }, (_, strip) => {
    const start = Math.floor(((strip + 0.5) * (breadth - STRIPS.width)) / STRIPS.count) * along;
    const profile = Array.from({ length }, (_, row) => {
      let sum = 0;
      for (let i = 0; i < STRIPS.width; i++) sum += darknessAt(start + row * across + i * along);
      return sum / STRIPS.width;
    });
    const isLine = (darkness: number, row: number): boolean =>
      darkness > Math.max(DARKNESS.least, profile[row - 1], 2 * profile[row - THIN], 2 * profile[row + THIN]) &&
      darkness >= profile[row + 1] &&
      darkness < DARKNESS.most;
    const rows = profile.flatMap((darkness, row) => (isLine(darkness, row) ? row : []));
    const gaps = rows.slice(1).map((row, i) => row - rows[i]);
    const spacing = rank(gaps, 0.5);
    const inStep = rows.filter((_, i) => Math.abs(gaps[i] - spacing) <= Math.max(1, RULED.tolerance * spacing));
    return inStep.map((row) => start + row * across + (STRIPS.width / 2) * along);
  }).filter(({ length }) => length >= RULED.lines);
  return strips.length > STRIPS.count / 2 ? strips.flat() : [];
}
