// A level as an SVG with a layer for each of its pictures and materials, for a drawing that has no vectors to keep.
import { LEDGE } from '../../geometry/segment.ts';
import { clearPixels, type Pixels, wordsOf } from '../../terrain/pixels.ts';
import type { Level } from '../level.ts';
import { descendantsOf, parseSvg, serialize } from '../svg/document.ts';
import { InkLayers } from './ink-layers.ts';
import { declareNamespaces, imageOf, Namer } from './markup.ts';
import { pageOf } from './raster.ts';

/** `original` is the text of an SVG that the level came from, to be kept on a hidden layer. */
export function flatSvg(level: Level, original: string | null, name: string): string {
  const { width, height, background, foreground, markers } = level;
  const root = original === null ? null : parseSvg(original, name);
  const namer = new Namer(root ? descendantsOf(root).map(({ attributes }) => attributes.id) : []);
  const layerOf = (word: string, picture: Pixels | null): string =>
    picture ? namer.layer(word, [imageOf(picture, pageOf(level))]) : '';
  const sceneryOf = (isFront: boolean): string[] => {
    const [word, whole] = isFront ? (['foreground', foreground] as const) : (['background', background] as const);
    const layers = level.scenery?.filter(({ front }) => front === isFront);
    return (
      layers?.map(({ picture, parallax }) => layerOf(`${word} parallax=${parallax}`, picture)) ?? [layerOf(word, whole)]
    );
  };
  if (root) declareNamespaces(root);
  const colors = level.terrain.toPixels();
  const layers = [
    root ? namer.layer('original', [serialize(root, (_, markup) => markup)], ' style="display:none"') : '',
    ...sceneryOf(false),
    layerOf('oneway', pictureOf(level, colors, LEDGE)),
    ...level.terrain.collider.materials.map(({ name }, i) =>
      i === LEDGE ? '' : layerOf(name, pictureOf(level, colors, i)),
    ),
    new InkLayers([], [], level.terrain.collider.materials, namer).markerLayers(markers),
    ...sceneryOf(true),
  ];
  return `<svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n${layers.join('')}</svg>`;
}

/** The part of the terrain that is of one material, or null if none is. */
function pictureOf({ terrain, width, height }: Level, colors: Pixels, index: number): Pixels | null {
  const { coverage, ledges, material } = terrain.collider;
  const from = wordsOf(colors);
  let picture: Pixels | null = null;
  let words = from;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (from[at] === 0) continue;
      const alpha = index === LEDGE ? ledges.get(x, y) : material.get(x, y) === index ? coverage.get(x, y) : 0;
      if (alpha === 0) continue;
      if (!picture) {
        picture = clearPixels(colors);
        words = wordsOf(picture);
      }
      words[at] = from[at];
      picture.data[4 * at + 3] = alpha;
    }
  }
  return picture;
}
