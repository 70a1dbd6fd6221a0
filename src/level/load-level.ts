import { startsWith } from '../binary.ts';
import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkObject,
  checkPositive,
  GarabatoError,
  invalid,
} from '../errors.ts';
import { checkColor, checkMaterial, MATERIALS, type MaterialOptions } from '../terrain/materials.ts';
import { blankPixels, type Color } from '../terrain/pixels.ts';
import { Terrain } from '../terrain/terrain.ts';
import { startsAlive } from './alive/words.ts';
import { NAME as BAKED } from './baked/format.ts';
import { applyColors, checkColors, type Palette } from './colors.ts';
import { findStart } from './find-start.ts';
import { folderReader } from './folder.ts';
import { readDrawing } from './formats.ts';
import { offPaper, paperOf, warnOfDoubtfulPaper, warnOfUnevenPaper } from './ink.ts';
import type { Level, LoadOptions, Marker, Pictures, ReadOptions } from './level.ts';
import { isOutOfMemory, outOfMemory } from './memory.ts';
import { warnOfLifeless } from './misnamed.ts';
import { isKnown, parseName } from './names.ts';
import { Interruption, reporter, traceAll } from './progress.ts';
import { fileOf, nameOf, readSource, type Source } from './source.ts';
import { findSurprises } from './surprises.ts';

/** Reads an SVG, a PNG, a JPEG, a WebP, a GIF, a BMP, a baked level, or an OpenRaster, Krita, Photoshop or Aseprite file, in Node or a browser. */
export async function loadLevel(source: Source, options: LoadOptions = {}): Promise<Level> {
  checkObject('The options', options, '{ scale: 2 }');
  const palette = options.colors === undefined ? null : checkColors(options.colors);
  const own = ownMaterials(options.materials ?? {}, palette?.meanings ?? []);
  const file = fileOf(source);
  const ownFolder = file === null ? null : folderReader(file);
  const reading: ReadOptions = {
    scale: checkPositive('scale', options.scale ?? 1),
    solid: checkChoice('solid', options.solid ?? 'auto', ['auto', 'alpha', 'ink']),
    paper: options.paper === undefined ? undefined : checkColor('paper', options.paper),
    area: checkChoice('area', options.area ?? 'page', ['page', 'drawing'] as const),
    names: checkBoolean('names', options.names ?? true),
    name: String(options.name ?? nameOf(source)),
    materials: [...new Set([...BUILT_IN, ...own.keys()])],
    readLink: options.readLink === undefined ? ownFolder : checkFunction('readLink', options.readLink),
    report: reporter(options.onProgress === undefined ? undefined : checkFunction('onProgress', options.onProgress)),
  };
  if (reading.paper && reading.solid === 'alpha')
    throw invalid('solid', "'auto' or 'ink' when paper is given", 'alpha');
  try {
    await reading.report('reading', 0);
    const content = await readSource(source, reading.name);
    await reading.report('drawing', 0);
    const isBaked = typeof content !== 'string' && startsWith(content, BAKED);
    const level = await (isBaked ? openBaked(content, reading, palette) : openDrawing(content, reading, palette));
    for (const meaning of palette?.meanings ?? []) {
      const { word } = parseName(meaning, reading.materials);
      if (own.has(word.toLowerCase()) && !(word in (options.materials ?? {}))) warnOfLifeless(meaning, level.warnings);
    }
    for (const [name, material] of own) level.terrain.defineMaterial(name, material);
    await reading.report('tracing', 1);
    return level;
  } catch (cause) {
    if (cause instanceof Interruption) throw cause.cause;
    throw cause instanceof GarabatoError || !isOutOfMemory(cause) ? cause : outOfMemory(reading.name, cause);
  }
}

async function openBaked(content: Uint8Array, options: ReadOptions, palette: Palette | null): Promise<Level> {
  const changes = {
    scale: options.scale !== 1,
    solid: options.solid !== 'auto',
    paper: options.paper,
    area: options.area !== 'page',
    names: !options.names,
    colors: palette,
  };
  const [asked] = Object.entries(changes).find(([, isAsked]) => isAsked) ?? [];
  if (asked)
    throw new GarabatoError('baked', `${options.name} is baked, so ${asked} cannot change it. Give that when baking.`);
  return (await import('./baked/read.ts')).readBaked(content, options);
}

async function openDrawing(
  content: Uint8Array | string,
  options: ReadOptions,
  palette: Palette | null,
): Promise<Level> {
  const drawing = await readDrawing(content, options);
  const { pictures, markers, warnings } = drawing;
  const { paper = options.paper ?? paperOf(pictures.ground, options.solid, markers) } = drawing;
  const doubt =
    paper &&
    (warnOfUnevenPaper(pictures.ground, paper) ??
      (options.paper ? null : warnOfDoubtfulPaper(pictures.ground, paper, markers)));
  if (doubt) warnings.push(doubt);
  drawing.pictures = offPaper(pictures, paper);
  if (palette) applyColors(drawing, palette, options);
  const redraw = palette ? null : drawing.redraw;
  const { background, ledges, ground, foreground } = drawing.pictures;
  const terrain = Terrain.untracedLayers(ground, ledges, drawing.materials);
  await traceAll(terrain, options.report);
  if (terrain.collider.grid.isEmpty && !standsOnThings(markers)) {
    const hints = warnings.map(({ message }) => ` ${message}`).join('');
    throw new GarabatoError(
      'empty-drawing',
      `${options.name} is an empty drawing: ${whyEmpty(pictures, paper, markers)}${hints}`,
    );
  }

  for (const warning of findSurprises(markers, terrain.collider)) warnings.push(warning);
  if (!markers.some(({ kind }) => kind === 'start')) {
    const { x, y } = findStart(terrain.collider, markers);
    markers.push({ kind: 'start', name: 'start', x, y, width: 0, height: 0, points: [{ x, y }], properties: {} });
    warnings.push({
      code: 'no-start',
      message: `Nothing is named "start", so play starts at (${x}, ${y}). To choose, give a shape or a layer that name, or use the colors option.`,
    });
  }
  const { width, height } = terrain;
  const { scenery = [] } = drawing;
  if (paper && scenery.length > 0) scenery.unshift({ picture: blankPixels(terrain, paper), parallax: 0, front: false });
  return {
    width,
    height,
    terrain,
    markers,
    warnings,
    background,
    foreground,
    ...(scenery.length > 0 && { scenery }),
    redraw: redraw && sharpener(redraw, paper),
    nameAt: drawing.nameAt,
  };
}

const BUILT_IN = MATERIALS.map(({ name }) => name);

/** Those that are given, and a plain one for each colour's meaning that is no known word. */
function ownMaterials(given: Record<string, MaterialOptions>, meanings: string[]): Map<string, MaterialOptions> {
  const own = new Map(Object.entries(checkObject('materials', given, '{ lava: { hurts: true } }')));
  for (const meaning of meanings) {
    const known = [...BUILT_IN, ...own.keys()];
    const { word } = parseName(meaning, known);
    if (!isKnown(word, known) && !startsAlive(meaning)) own.set(word.toLowerCase(), {});
  }
  for (const [name, options] of own) checkMaterial(name, options);
  return own;
}

/** A game may have no ground at all, if it has a start and something alive to stand on. */
const standsOnThings = (markers: Marker[]): boolean =>
  markers.some(({ kind }) => kind === 'start') &&
  markers.some(({ kind, picture }) => picture && ['platform', 'lift', 'spring', 'water', 'ladder'].includes(kind));

function whyEmpty({ ground }: Pictures, paper: Color | null, [marker]: Marker[]): string {
  if (paper) return 'it is all one colour, which is taken for the paper. Draw some ground.';
  if (ground.data.some((value, at) => at % 4 === 3 && value > 0)) {
    return 'nothing on the page is solid, which takes half opacity and a width of 1 px. Make the ground stronger.';
  }
  const naming = marker
    ? ` What is named ${JSON.stringify(marker.name)} is a marker; if that is the ground, rename it.`
    : '';
  return `nothing on the page is solid. Draw some ground.${naming}`;
}

/** Apart from `loadLevel`, so that the level does not keep that call's pictures alive. */
function sharpener(redraw: (density: number) => Pictures, paper: Color | null): (density: number) => Pictures {
  return (density) => offPaper(redraw(checkPositive('density', density)), paper);
}
