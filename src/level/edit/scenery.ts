// Marks that are scenery: over the drawing's own, and behind the ground.
import { clearPixels, type Pixels, type Size } from '../../terrain/pixels.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { withRedraw } from '../alive/pictures.ts';
import type { Level, Pictures, SceneryLayer } from '../level.ts';
import type { Mark } from './marks.ts';
import { drawMarks, pageOf, rasterize } from './raster.ts';

interface Drawn {
  /** What the level had before. */
  first: Pick<Level, 'background' | 'scenery' | 'redraw'>;
  marks: Mark[];
  background: Pixels;
  /** The marks alone, for a level whose layers scroll at their own rates. */
  layer: Pixels | null;
}

const drawnOn = new WeakMap<Terrain, Drawn>();

export function paintScenery(level: Level, mark: Mark): void {
  const drawn = drawnOn.get(level.terrain) ?? begin(level);
  const { first, marks, background, layer } = drawn;
  marks.push(mark);
  for (const picture of [background, layer]) if (picture) drawMarks({ ...picture, left: 0, top: 0 }, [mark]);
  // In new objects, since a View keeps what it has made of each picture.
  level.background = { ...background };
  if (!first.scenery || !layer) return;
  const own = withRedraw<SceneryLayer>({ picture: { ...layer }, parallax: 1, front: false }, (density) =>
    rasterize(marks, pageOf(layer), density),
  );
  level.scenery = [...first.scenery.filter(({ front }) => !front), own, ...first.scenery.filter(({ front }) => front)];
}

/** Takes away all that `paintScenery` has added. */
export function clearScenery(level: Level): void {
  Object.assign(level, drawnOn.get(level.terrain)?.first);
  drawnOn.delete(level.terrain);
}

/** The same pictures with marks on a copy of the background. */
export function withScenery(pictures: Pictures, marks: readonly Mark[], density: number): Pictures {
  if (marks.length === 0) return pictures;
  const background = copyOf(pictures.background, pictures.ground);
  drawMarks({ ...background, left: 0, top: 0 }, marks, density);
  return { ...pictures, background };
}

function begin(level: Level): Drawn {
  const { background, scenery, redraw } = level;
  const drawn: Drawn = {
    first: { background, redraw, ...(scenery && { scenery }) },
    marks: [],
    background: copyOf(background, level),
    layer: scenery ? clearPixels(level) : null,
  };
  if (redraw) level.redraw = (density) => withScenery(redraw(density), drawn.marks, density);
  drawnOn.set(level.terrain, drawn);
  return drawn;
}

const copyOf = (picture: Pixels | null, size: Size): Pixels =>
  picture ? { ...picture, data: picture.data.slice() } : clearPixels(size);
