import type { XmlElement } from '@rgrove/parse-xml';
import { GarabatoError } from '../../errors.ts';
import type { Pixels } from '../../terrain/pixels.ts';
import { markerOf } from '../blots.ts';
import type { Drawing, Marker, Pictures, ReadOptions, Warning } from '../level.ts';
import { scaledSize } from '../resize.ts';
import { simplifyColors } from './colors.ts';
import { descendantsOf, namespacesOf, parseSvg, serialize, tagOf } from './document.ts';
import { type Layers, type Part, sortLayers } from './layers.ts';
import { mapMaterials } from './materials.ts';
import { pageSizeOf } from './page.ts';
import { Renderer } from './renderer.ts';
import { traceGroups } from './traces.ts';

const MARKER_ID = 'garabato-marker-';

export async function readSvg(text: string, { name, scale, names, materials }: ReadOptions): Promise<Drawing> {
  const root = parseSvg(text, name);
  const colorWarnings = simplifyColors(root);
  const namespaces = namespacesOf(root);
  const renderer = await Renderer.open(name, textIn(root) !== undefined);
  const page = pageSizeOf(root) ?? renderer.measure(`<svg ${namespaces}>${contentOf(root)}</svg>`);
  if (!(page.width > 0 && page.height > 0)) {
    throw new GarabatoError(
      'empty-drawing',
      `${name} has a page of ${page.width} × ${page.height} px. Give it a size.`,
    );
  }
  const { width, height } = scaledSize(name, page, scale);
  const layers = sortLayers(root, names, materials);
  const markerIds = new Map(layers.markers.map(({ element }, i) => [element, MARKER_ID + i]));

  // The drawing goes inside a page of whole pixels, because the renderer would stretch a fractional one to fit.
  Object.assign(root.attributes, {
    x: '0',
    y: '0',
    width: `${page.width}`,
    height: `${page.height}`,
    overflow: 'visible',
  });
  const only = (part: Part, density = 1): string => {
    const size = scaledSize(name, { width, height }, density);
    const markup = serialize(root, (element, own) => {
      // Inside <defs> it is not drawn, but `use` can still find it.
      if (layers.parts.get(element)?.has(part) === false) return `<defs>${own}</defs>`;
      return markerIds.has(element) ? `<g id="${markerIds.get(element)}">${own}</g>` : own;
    });
    return `<svg ${namespaces} width="${size.width}" height="${size.height}"><g transform="scale(${scale * density})">${markup}</g></svg>`;
  };
  const redraw = (density: number): Pictures => {
    const layer = (part: Part): Pixels | null =>
      layers.parts.get(root)?.has(part) ? renderer.render(only(part, density)) : null;
    return {
      background: layer('background'),
      ledges: layer('ledges'),
      ground: renderer.render(only('ground', density)),
      foreground: layer('foreground'),
    };
  };
  const pictures = redraw(1);
  const used = [...layers.materials];
  return {
    pictures,
    materials: used.some((material) => material > 0)
      ? mapMaterials(pictures.ground, used, (material) => renderer.render(only(material)))
      : null,
    redraw,
    markers: layers.markers.length > 0 ? placeMarkers(layers, renderer.simplify(only('marker'))) : [],
    warnings: [...colorWarnings, ...layers.warnings, ...findUnrendered(root, layers)],
  };
}

/** The root as a group, which has no page to clip it. */
function contentOf(root: XmlElement): string {
  return serialize(root, (element, own) =>
    element === root ? own.replace(/^<[^\s>]+/, '<g').replace(/[^/]+>$/, 'g>') : own,
  );
}

/** A marker on a hidden layer has no points, and is not there. */
function placeMarkers({ markers }: Layers, simplified: string): Marker[] {
  const traces = traceGroups(simplified, MARKER_ID);
  return markers.flatMap(({ name }, i) => {
    const points = traces.get(MARKER_ID + i) ?? [];
    return points.length === 0 ? [] : markerOf(name, points);
  });
}

function textIn(root: XmlElement, test = (_: XmlElement): boolean => true): XmlElement | undefined {
  return descendantsOf(root).find((element) => tagOf(element) === 'text' && element.text.trim() && test(element));
}

function findUnrendered(root: XmlElement, { parts }: Layers): Warning[] {
  const warnings: Warning[] = [];
  const elements = descendantsOf(root);
  const sample = ({ text }: XmlElement): string => JSON.stringify(text.trim().replace(/\s+/g, ' ').slice(0, 30));
  const solid = textIn(root, (element) => parts.get(element)?.has('ground') === true);
  if (solid) {
    const message = `Text such as ${sample(solid)} is solid in DejaVu Sans. Convert it to paths to keep your own font.`;
    warnings.push({ code: 'text', message });
  }
  const flowed = elements.find((element) => tagOf(element) === 'flowRoot' && element.text.trim());
  if (flowed) {
    warnings.push({
      code: 'not-rendered',
      message: `Flowed text such as ${sample(flowed)} is left out. Convert it to paths to keep it.`,
    });
  }
  for (const element of elements.filter((each) => tagOf(each) === 'image')) {
    const link = element.attributes.href ?? element.attributes['xlink:href'] ?? 'data:';
    if (link.trimStart().startsWith('data:')) continue;
    const message = `The linked image ${JSON.stringify(link.slice(0, 80))} is left out. Embed it to keep it.`;
    warnings.push({ code: 'linked-image', message });
  }
  return warnings;
}
