// The fill tool: the area round a place that is of one colour, as an outline.
import { overlapOf, widened } from '../../geometry/bounds.ts';
import type { Point } from '../../index.ts';
import { sizeOf } from '../../level/alive/pictures.ts';
import { pageOf, rasterize } from '../../level/edit/raster.ts';
import { SOLID } from '../../terrain/contour.ts';
import { overlay } from '../../terrain/pixels.ts';
import type { Draft } from './draft.ts';
import { startOf } from './marker-notes.ts';
import { dilate, flood, loopsRound } from './masks.ts';

/** Colours are the same if no channel differs by more than this, of 255. */
const LIKE = 40;
/** A gap of twice this many px in an outline does not let the fill out. */
const GAP = 6;
/** It looks this far each way, in px. */
const RANGE = 2000;

/** Ground may not fill the air that the hero is in. Scenery may. */
export function areaAt(draft: Draft, place: Point, isScenery: boolean): Point[][] {
  const { terrain, markers } = draft.level;
  const [x, y] = [Math.floor(place.x), Math.floor(place.y)];
  const box = overlapOf(widened({ left: x, top: y, right: x, bottom: y }, RANGE), pageOf(terrain));
  if (!box || x < 0 || y < 0 || x >= terrain.width || y >= terrain.height)
    throw new Error('That is off the page. Fill a shape on the paper.');
  const size = sizeOf(box);
  const ground = terrain.toPixels(box);
  const { data } = isScenery ? overlay(rasterize(draft.scenery, box), ground) : ground;
  const pixelAt = (at: Point): number => (Math.floor(at.y) - box.top) * size.width + Math.floor(at.x) - box.left;
  const seed = pixelAt(place);
  const [red, green, blue, alpha] = data.subarray(4 * seed);
  const isAir = alpha < SOLID;
  const open = new Uint8Array(size.width * size.height).map((_, pixel) => {
    const at = 4 * pixel;
    if (isAir || data[at + 3] < SOLID) return +(isAir && data[at + 3] < SOLID);
    return +(Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue)) <= LIKE);
  });
  const start = startOf(markers);
  const hasLeaked = (area: Uint8Array): boolean =>
    isAir && (area[pixelAt(start)] === 1 || area.subarray(0, size.width).includes(1));

  let area = flood(open, size, seed);
  if (hasLeaked(area)) {
    const walls = dilate(
      open.map((isOpen) => 1 - isOpen),
      size,
      GAP,
    );
    const core = flood(
      walls.map((isWall) => 1 - isWall),
      size,
      seed,
    );
    if (core[seed] === 1 && !hasLeaked(core))
      area = flood(
        dilate(core, size, 2 * GAP).map((isNear, pixel) => isNear & open[pixel]),
        size,
        seed,
      );
    else if (!isScenery)
      throw new Error('That shape is open, so the fill would run out. Close its outline with the pen.');
  }
  // A px more, to reach over the outline's soft edge.
  return loopsRound(isAir ? dilate(area, size, 1) : area, size, { x: box.left, y: box.top });
}
