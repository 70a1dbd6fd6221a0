// What the loader makes of each element of an SVG, and where on the level each group's coordinates lie.
import { XmlElement } from '@rgrove/parse-xml';
import type { Color, Size } from '../../terrain/pixels.ts';
import { paperOf } from '../ink.ts';
import type { Marker, ReadOptions } from '../level.ts';
import { liftBackdrop } from '../svg/backdrop.ts';
import { isDataUrl } from '../svg/data-url.ts';
import { descendantsOf, linkOf, parseSimplified, parseSvg, tagOf } from '../svg/document.ts';
import { isGroup, type Part } from '../svg/layers.ts';
import { inverse, type Matrix } from '../svg/matrix.ts';
import { openSvg } from '../svg/read.ts';
import { traceGroups } from '../svg/traces.ts';

export interface Survey {
  /** As it was written, but for linked images, which are embedded. */
  root: XmlElement;
  page: Size;
  paper: Color | null;
  parts: Map<XmlElement, Set<Part>>;
  /** The names of the ground's, in the order in which each was last drawn. */
  materials: string[];
  /** The element of each of the level's markers, but for a start that the loader made up. */
  markers: XmlElement[];
  /** From level px to the coordinates inside each group that is shown. */
  spaces: Map<XmlElement, Matrix>;
}

const PROBE_ID = 'garabato-probe-';
/** The length of a probe's arms, in its group's units. */
const ARM = 1024;

export async function survey(text: string, markers: readonly Marker[], options: ReadOptions): Promise<Survey> {
  // The loader rewrites its own tree for the renderer, so the one to be saved is parsed apart.
  const root = parseSvg(text, options.name);
  const { root: loaded, written, plates, renderer, markersBy } = await openSvg(text, options);
  const elements = descendantsOf(root);
  const twins = new Map(written.map((element, i) => [element, elements[i]]));
  const twinOf = (element: XmlElement): XmlElement => twins.get(element) as XmlElement;
  for (const [element, twin] of twins) keepImage(element, twin);

  const ground = renderer.render(plates.of('ground'));
  const paper = liftBackdrop(loaded, plates, renderer, ground) ? null : paperOf(ground, 'auto', markers);
  const trace = (svg: string, prefix: string) =>
    traceGroups(parseSimplified(renderer.simplify(svg), options.name), prefix, options.name);
  const shown = markersBy(renderer);

  // Only the renderer knows what units, view boxes and style sheets come to, so each group gets a corner to measure.
  const { parts } = plates.layers;
  const groups = [...parts.keys()].filter(isGroup);
  groups.forEach((group, i) => {
    const corner = new XmlElement('path', {
      d: `M${ARM} 0L0 0L0 ${ARM}`,
      style: 'visibility:visible;fill:#000;marker:none',
    });
    group.children.push(new XmlElement('g', { id: PROBE_ID + i }, [corner]));
  });
  // Without the shapes, since a clone would bring its original's corner with it.
  const probes = trace(plates.showing(isGroup), PROBE_ID);
  const spaces = new Map<XmlElement, Matrix>();
  groups.forEach((group, i) => {
    const [across, origin, down] = probes.get(PROBE_ID + i) ?? [];
    if (!down) return;
    const [a, b, c, d] = [across.x - origin.x, across.y - origin.y, down.x - origin.x, down.y - origin.y];
    const space = inverse([a / ARM, b / ARM, c / ARM, d / ARM, origin.x, origin.y]);
    if (space.every(Number.isFinite)) spaces.set(twinOf(group), space);
  });
  return {
    root,
    page: { width: Number(loaded.attributes.width), height: Number(loaded.attributes.height) },
    paper,
    materials: [...plates.layers.materials].map((index) => options.materials[index]),
    parts: new Map([...parts].map(([element, own]) => [twinOf(element), own])),
    markers: shown.map(({ element }) => twinOf(element)),
    spaces,
  };
}

/** The saved file may be put in another folder. */
function keepImage(loaded: XmlElement, twin: XmlElement): void {
  const link = linkOf(loaded);
  if (tagOf(twin) !== 'image' || !link || !isDataUrl(link) || isDataUrl(linkOf(twin) ?? '')) return;
  delete twin.attributes.href;
  twin.attributes['xlink:href'] = link;
}
