// The renderer knows SVG 1.1 and a little CSS, and drawing tools write what browsers know. This rewrites a drawing, in
// place, into what the renderer draws as Chromium draws the original.
import type { XmlElement } from '@rgrove/parse-xml';
import type { Warning } from '../../level.ts';
import { countCopies } from '../copies.ts';
import { applyStyles } from '../css/cascade.ts';
import { computeValues } from '../css/values.ts';
import { descendantsOf, lineOf, tagOf } from '../document.ts';
import type { Layers } from '../layers.ts';
import { pageSizeOf } from '../page.ts';
import type { Renderer, StartRenderer } from '../renderer.ts';
import { Arrowheads } from './arrowheads.ts';
import { paintClones, separateClones } from './clones.ts';
import { Definitions } from './definitions.ts';
import { rewriteBlurs, rewriteReferences } from './effects.ts';
import { Ruler } from './ruler.ts';
import { rewriteStroke } from './strokes.ts';
import { foldTransforms } from './transforms.ts';

/** What a browser gives a picture that has no size. */
const USUAL_PAGE = { width: 300, height: 150 };
const STROKED = /^(path|line|polyline|polygon|rect|circle|ellipse|text)$/;

interface Rewriting {
  name: string;
  start: StartRenderer;
  warnings: Warning[];
  /** None for an SVG that is only an image. */
  layers?: Layers;
}

export function rewrite(root: XmlElement, { name, start, warnings, layers }: Rewriting): void {
  const page = pageSizeOf(root) ?? USUAL_PAGE;
  applyStyles(root, page, name);
  const definitions = new Definitions(root, name);
  separateClones(root, definitions, layers?.originals);
  computeValues(root, page, warnings);
  paintClones(root);
  // Measuring makes every clone, so there must not be too many.
  countCopies(root, name);

  let renderer: Renderer | undefined;
  const ruler = new Ruler(() => (renderer ??= start({ width: 0, height: 0 })), definitions, page);
  foldTransforms(root, definitions, ruler, page);
  const elements = descendantsOf(root);
  // A marker outside `alive` is only measured, so its strokes do not matter.
  const markers = new Set(layers?.markers.filter(({ alive }) => !alive).map(({ element }) => element));
  const isPainted = (element: XmlElement): boolean =>
    !lineOf(element).some((outer) => markers.has(outer) || tagOf(outer) === 'clipPath');
  const arrowheads = new Arrowheads(definitions, page);
  for (const element of elements) {
    // Browsers ignore this. draw.io hides a line of text behind it, for viewers that cannot show its HTML labels.
    if (tagOf(element) !== 'foreignObject') delete element.attributes.requiredFeatures;
    rewriteReferences(element, definitions);
    rewriteBlurs(element, definitions, ruler, page);
    if (!STROKED.test(tagOf(element)) || !isPainted(element)) continue;
    arrowheads.fit(element);
    rewriteStroke(element, definitions, ruler, page);
  }
}
