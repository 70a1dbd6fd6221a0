// Warnings for what a drawing's author would not expect.
import type { Point } from '../geometry/point.ts';
import type { Collider } from '../terrain/collider.ts';
import { SOLID } from '../terrain/contour.ts';
import { CHUNK, type Plane } from '../terrain/plane.ts';
import type { Marker, Warning } from './level.ts';
import { knownWords, type Name } from './names.ts';

/** A line is worth a warning if this many of its pixels in one chunk are at least this dark, of 255, and not solid. */
const FAINT_LENGTH = 24;
const FAINT = 20;
/** Shorter words are one letter from too many real ones: `list`, `rose`, `cart`, `goat`. */
const LEAST_TYPO_LENGTH = 6;

const placeOf = ({ x, y }: Point): string => `(${Math.round(x)}, ${Math.round(y)})`;
const describe = (marker: Marker): string => `${JSON.stringify(marker.name)} at ${placeOf(marker)}`;

export function findSurprises(markers: readonly Marker[], collider: Collider): Warning[] {
  const warnings: Warning[] = [];
  const starts = markers.filter(({ kind }) => kind === 'start');
  if (starts.length > 1) {
    const names = starts.slice(0, 4).map(describe).join(', ');
    const message = `${starts.length} things are named start: ${names}. Play starts at the first. Rename the others.`;
    warnings.push({ code: 'several-starts', message });
  }
  if (starts.length > 0 && collider.hitTest(starts[0].x, starts[0].y)) {
    warnings.push({
      code: 'start-in-ground',
      message: `${describe(starts[0])} is inside the ground. Move it into the open.`,
    });
  }
  for (const marker of markers) {
    const isOff = (centre: number, size: number, page: number): boolean =>
      Math.abs(centre - page / 2) > (page + size) / 2;
    if (!isOff(marker.x, marker.width, collider.width) && !isOff(marker.y, marker.height, collider.height)) continue;
    warnings.push({
      code: 'off-page',
      message: `${describe(marker)} is off the page. Move it on, or make the page larger.`,
    });
  }
  const faint = findFaintLine(collider.coverage);
  if (faint) {
    const message = `The line at ${placeOf(faint)} is too thin or faint to be a wall. Make it 1 px wide and opaque, or raise the scale.`;
    warnings.push({ code: 'thin-line', message });
  }
  return warnings;
}

function findFaintLine(coverage: Plane): Point | null {
  const isBare = (x: number, y: number, dx: number, dy: number): boolean =>
    coverage.get(x - 2 * dx, y - 2 * dy) + coverage.get(x + 2 * dx, y + 2 * dy) === 0 &&
    Math.max(coverage.get(x - dx, y - dy), coverage.get(x + dx, y + dy)) <= coverage.get(x, y);
  for (let top = 0; top < coverage.height; top += CHUNK) {
    for (let left = 0; left < coverage.width; left += CHUNK) {
      if (coverage.uniformValue(left / CHUNK, top / CHUNK) >= 0) continue;
      const chunk = coverage.chunkAt(left / CHUNK, top / CHUNK);
      for (let i = 0, count = 0; i < CHUNK * CHUNK; i++) {
        if (chunk[i] < FAINT || chunk[i] >= SOLID) continue;
        const x = left + (i % CHUNK);
        const y = top + Math.floor(i / CHUNK);
        if (!(isBare(x, y, 1, 0) || isBare(x, y, 0, 1))) continue;
        if (++count === FAINT_LENGTH) return { x, y };
      }
    }
  }
  return null;
}

/** Adds a warning, once, if a name's first word is one slip of the fingers from a word that means something. */
export function warnOfTypo({ word, text }: Name, materials: readonly string[], warnings: Warning[]): void {
  const typed = word.toLowerCase();
  const words = knownWords(materials);
  if (words.includes(typed)) return;
  const isLikely = (known: string): boolean =>
    isSwap(typed, known) ||
    typed.replace(/(.)\1/, '$1') === known ||
    (known.length >= LEAST_TYPO_LENGTH && isOneEdit(typed, known));
  const meant = words.find(isLikely);
  const message = `The name ${JSON.stringify(text)} means nothing. If you meant "${meant}", rename it.`;
  if (meant && !warnings.some((warning) => warning.message === message)) warnings.push({ code: 'typo', message });
}

function isSwap(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, i) => letter !== b[i]);
  return (
    a.length === b.length &&
    at >= 0 &&
    a[at] === b[at + 1] &&
    a[at + 1] === b[at] &&
    a.slice(at + 2) === b.slice(at + 2)
  );
}

function isOneEdit(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const at = [...long].findIndex((letter, i) => letter !== short[i]);
  return long.slice(at + 1) === short.slice(short.length === long.length ? at + 1 : at);
}
