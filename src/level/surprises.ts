// Warnings for what a drawing's author would not expect.
import type { Point } from '../geometry/point.ts';
import type { Collider } from '../terrain/collider.ts';
import { findFaintLine, findFaintShape } from './faint.ts';
import type { Marker, Warning } from './level.ts';
import { warnOfProperties } from './misnamed.ts';

const placeOf = ({ x, y }: Point): string => `(${Math.round(x)}, ${Math.round(y)})`;
const describe = (marker: Marker): string => `${JSON.stringify(marker.name)} at ${placeOf(marker)}`;

export function findSurprises(markers: readonly Marker[], collider: Collider): Warning[] {
  const warnings: Warning[] = [];
  const starts = markers.filter(({ kind }) => kind === 'start');
  // In `alive`, a second start is for a second player.
  if (starts.length > 1 && !starts.every(({ picture }) => picture)) {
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
    warnOfProperties(marker, warnings);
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
  const shape = findFaintShape(collider.coverage) ?? findFaintShape(collider.ledges);
  if (shape) {
    const message = `The shape at ${placeOf(shape)} is too faint to be solid. Make it over half opaque and unlike the paper, or name it "decor" if it is scenery.`;
    warnings.push({ code: 'faint-shape', message });
  }
  return warnings;
}
