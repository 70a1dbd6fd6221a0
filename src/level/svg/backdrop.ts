// Paper is one flat colour, and is taken off by that colour. A gradient, a pattern or a picture that fills the page
// behind everything else is the sky all the same, and in an SVG it can be taken off by being the shape that it is.
import type { XmlElement } from '@rgrove/parse-xml';
import { type Pixels, wordsOf } from '../../terrain/pixels.ts';
import { isOpaque } from '../ink.ts';
import type { Warning } from '../level.ts';
import { descendantsOf, isHidden, lineOf, tagOf } from './document.ts';
import { isGroup, type Layers, nameOf, type Part } from './layers.ts';
import type { Plates } from './plates.ts';
import type { Renderer } from './renderer.ts';

/** So many of the lowest shapes are looked at: a sheet, a gradient and a texture may lie on one another. */
const MOST_SHEETS = 4;
/** A wash over the whole page may be faint, but it leaves no more than this share of it bare. */
const BARE_SHARE = 0.02;

/** Moves any such shapes from the ground to the background, and says so. `ground` is the picture with them in it. */
export function liftBackdrop(root: XmlElement, plates: Plates, renderer: Renderer, ground: Pixels): Warning | null {
  const { layers } = plates;
  const isVaried = (element: XmlElement): boolean => /Gradient$|^(pattern|image|filter)$/.test(tagOf(element));
  if (!descendantsOf(root).some(isVaried) || !isOpaque(ground)) return null;
  const shapes = [...layers.parts]
    .filter(([element, parts]) => parts.has('ground') && !isGroup(element) && !isHidden(element))
    .map(([element]) => element);

  const sheets: XmlElement[] = [];
  let isFlat = true;
  // One shape is always left, since a lone picture is the drawing itself.
  for (const shape of shapes.slice(0, Math.min(MOST_SHEETS, shapes.length - 1))) {
    if (layers.named.has(shape)) break;
    const line = lineOf(shape);
    const picture = renderer.render(plates.showing((element) => line.includes(element)));
    if (!fillsPage(picture)) break;
    sheets.push(shape);
    isFlat &&= isOneColor(picture);
  }
  if (isFlat) return null;
  const part = layers.scenery.addBackdrop();
  for (const sheet of sheets) moveToBackground(sheet, part, layers);
  const name = nameOf(sheets[sheets.length - 1]);
  const title = name ? JSON.stringify(name) : `The lowest <${tagOf(sheets[sheets.length - 1])}>`;
  return {
    code: 'backdrop',
    message: `${title} fills the page behind everything, so it is scenery. Name it "background" to say so, or "solid" if it is the ground.`,
  };
}

function fillsPage({ width, height, data }: Pixels): boolean {
  let bare = 0;
  for (let at = 3; at < data.length; at += 4) bare += +(data[at] === 0);
  return bare <= BARE_SHARE * width * height;
}

/** Apart from its rim, which may be soft or have a border. */
function isOneColor(picture: Pixels): boolean {
  const { width, height } = picture;
  const words = wordsOf(picture);
  const [left, top] = [Math.ceil(width * BARE_SHARE), Math.ceil(height * BARE_SHARE)];
  for (let y = top; y < height - top; y++) {
    for (let x = left; x < width - left; x++) if (words[y * width + x] !== words[top * width + left]) return false;
  }
  return true;
}

function moveToBackground(sheet: XmlElement, layer: Part, { parts }: Layers): void {
  for (const element of lineOf(sheet)) parts.get(element)?.add('background').add(layer);
  parts.set(sheet, new Set(['background', layer]));
}
