import type { XmlElement } from '@rgrove/parse-xml';
import { checkPositive, GarabatoError } from '../../errors.ts';
import type { Pixels, Size } from '../../terrain/pixels.ts';
import { checkPictureCount, withRedraw } from '../alive/pictures.ts';
import { paperOf } from '../ink.ts';
import type { Drawing, Marker, Pictures, ReadOptions, SceneryLayer, Warning } from '../level.ts';
import type { Role } from '../names.ts';
import { liftBackdrop } from './backdrop.ts';
import { extentOf, warnOfGroundBeyond } from './beyond.ts';
import { countCopies } from './copies.ts';
import { STYLED } from './css/properties.ts';
import { fromDataUrl } from './data-url.ts';
import { descendantsOf, namespacesOf, parseSimplified, parseSvg, serialize, tagOf } from './document.ts';
import { checkEffort, mayBeSlow, type OpenImage } from './effort.ts';
import { embedImages, rasterOf } from './images.ts';
import { type Part, sortLayers } from './layers.ts';
import { placeMarkers } from './markers.ts';
import { MaterialMap } from './materials.ts';
import { namer } from './name-at.ts';
import { pageSizeOf } from './page.ts';
import { Plates } from './plates.ts';
import { loadRenderer, type Renderer, type StartRenderer } from './renderer.ts';
import { rewrite } from './rewrite/rewrite.ts';
import { findUnrendered, warnOfLinkedStyles, warnOfText } from './unrendered.ts';

const BESIDE_GROUND: Role[] = ['background', 'ledges', 'foreground'];

/** A drawing that is parsed, sorted and found safe to render. */
interface OpenedSvg {
  root: XmlElement;
  /** The elements that the file has, parents first, without those that rewriting has added. */
  written: XmlElement[];
  plates: Plates;
  start: StartRenderer;
  renderer: Renderer;
  warnings: Warning[];
  /** Gives a renderer for the plates at the size that they have, unless they would take too long to draw. */
  startChecked: () => Renderer;
  /** The markers in drawing order, each with its element. */
  markersBy: (renderer: Renderer) => { marker: Marker; element: XmlElement }[];
}

export async function openSvg(text: string, options: ReadOptions): Promise<OpenedSvg> {
  const { name } = options;
  const root = parseSvg(text, name);
  const written = descendantsOf(root);
  const layers = sortLayers(root, options.names, options.materials);
  checkPictureCount(name, layers.markers.filter(({ alive }) => alive).length);
  const start = await loadRenderer(
    name,
    written.some((element) => tagOf(element) === 'text' && element.text.trim()),
  );
  const warnings = warnOfLinkedStyles(root, text);
  rewrite(root, { name, start, warnings, layers });
  for (const warning of [...layers.warnings, ...warnOfText(layers), ...findUnrendered(root)]) warnings.push(warning);
  const copies = countCopies(root, name, await embedImages(root, options, start, warnings));
  const plates = new Plates(root, pageOf(root, name, start), layers, options);
  const startChecked = (): Renderer => {
    const renderer = start(plates.size);
    if (mayBeSlow(root, copies, plates.size)) {
      const whole = parseSimplified(renderer.simplify(plates.showing(() => true)), name);
      checkEffort([whole], plates.size, name, imageOpener(renderer, name));
    }
    return renderer;
  };
  const markersBy: OpenedSvg['markersBy'] = (renderer) => {
    // Hidden frames, and what is off the page, are drawn only here.
    const check = (drawings: XmlElement[]): void => {
      if (mayBeSlow(root, copies, plates.size)) checkEffort(drawings, plates.size, name, imageOpener(renderer, name));
    };
    return placeMarkers({ name, plates, renderer, start, checkEffort: check });
  };
  return { root, written, plates, start, renderer: startChecked(), warnings, startChecked, markersBy };
}

export async function readSvg(text: string, options: ReadOptions): Promise<Drawing> {
  const { name, report } = options;
  const opened = await openSvg(text, options);
  const { root, plates, start, warnings } = opened;
  let { renderer } = opened;
  const { layers } = plates;
  const used = [...layers.materials];
  let drawn = 0;
  const draw = async (part: Role | number) => {
    await report('drawing', ++drawn / (2 + BESIDE_GROUND.length + used.length));
    return renderer.renderAndMeasure(plates.of(part));
  };
  const markersNow = (): Marker[] => opened.markersBy(renderer).map(({ marker }) => marker);
  // First, so that too many pictures are refused at once.
  layers.scenery.list(name, plates.size);
  let markers = markersNow();
  let ground = await draw('ground');
  const backdrop = options.solid === 'auto' ? liftBackdrop(root, plates, renderer, ground.picture) : null;
  if (backdrop) {
    warnings.push(backdrop);
    ground = renderer.renderAndMeasure(plates.of('ground'));
  }
  const paperNow = () => options.paper ?? paperOf(ground.picture, backdrop ? 'alpha' : options.solid, markers);
  let paper = paperNow();
  const whole = options.area === 'drawing' && extentOf(plates, ['ground', 'ledges', 'marker'], renderer, name);
  if (whole) {
    plates.extendTo(whole);
    // Paper that covers only the page would be a solid block on the larger level.
    if (paper) plates.sheets.set('ground', `rgb(${paper})`);
    renderer = opened.startChecked();
    ground = renderer.renderAndMeasure(plates.of('ground'));
    markers = markersNow();
    paper ??= paperNow();
  }
  const tint = root.attributes[`${STYLED}background-color`];
  if (tint && !paper && !/^none$|,0\)$/.test(tint))
    plates.sheets.set('background', tint).set(layers.scenery.addBackdrop(), tint);

  const pictures: Pictures = { background: null, ledges: null, ground: ground.picture, foreground: null };
  const solid = [ground];
  for (const role of BESIDE_GROUND.filter((role) => plates.has(role))) {
    const rendering = await draw(role);
    pictures[role] = rendering.picture;
    if (role === 'ledges') solid.push(rendering);
  }
  const scenery = layers.scenery
    .list(name, plates.size)
    .map(({ part, ...layer }) =>
      withRedraw<SceneryLayer>(
        { picture: renderer.render(plates.of(part)), ...layer },
        sceneryRedrawer(plates, start, part),
      ),
    );
  if (options.area !== 'drawing') warnings.push(...warnOfGroundBeyond(plates, renderer, solid, paper, name));
  const materials = used.some((material) => material > 0) ? new MaterialMap(ground.picture, paper) : null;
  for (const material of used) materials?.claim(material, (used.length === 1 ? ground : await draw(material)).picture);
  return {
    pictures,
    materials: materials?.map ?? null,
    paper,
    scenery,
    redraw: redrawer(plates, start),
    nameAt: namer(root, plates, start),
    markers,
    warnings,
  };
}

function pageOf(root: XmlElement, name: string, start: StartRenderer): Size {
  // The root as a group has no page to clip it.
  const asGroup = (element: XmlElement, own: string): string =>
    element === root ? `${own.slice(0, own.lastIndexOf('</')).replace(/^<[^\s>]+/, '<g')}</g>` : own;
  const page =
    pageSizeOf(root) ??
    start({ width: 0, height: 0 }).measure(`<svg ${namespacesOf(root)}>${serialize(root, asGroup)}</svg>`);
  if (!Number.isFinite(page.width * page.height)) {
    throw new GarabatoError(
      'too-large',
      `${name} has a page of no finite size. Give it a size of up to 32768 px a side.`,
    );
  }
  if (page.width > 0 && page.height > 0) return page;
  throw new GarabatoError('empty-drawing', `${name} has a page of ${page.width} × ${page.height} px. Give it a size.`);
}

function imageOpener(renderer: Renderer, name: string): OpenImage {
  const known = new Map<string, ReturnType<OpenImage>>();
  const open: OpenImage = (link) => {
    const bytes = fromDataUrl(link);
    const raster = rasterOf(bytes, name);
    return raster
      ? raster.width * raster.height
      : parseSimplified(renderer.simplify(new TextDecoder().decode(bytes)), name);
  };
  return (link) => {
    if (!known.has(link)) known.set(link, open(link));
    return known.get(link) as ReturnType<OpenImage>;
  };
}

/** Apart from `readSvg`, so that the level keeps neither that call's renderer nor its pictures alive. */
function redrawer(plates: Plates, start: StartRenderer): (density: number) => Pictures {
  return (density) => {
    const renderer = start(plates.sizeAt(density));
    const draw = (role: Role) => renderer.render(plates.of(role, density));
    const [background, ledges, foreground] = BESIDE_GROUND.map((role) => (plates.has(role) ? draw(role) : null));
    return { background, ledges, ground: draw('ground'), foreground };
  };
}

function sceneryRedrawer(plates: Plates, start: StartRenderer, part: Part): (density: number) => Pixels {
  return (density) => start(plates.sizeAt(checkPositive('density', density))).render(plates.of(part, density));
}
