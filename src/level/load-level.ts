import { checkBoolean, checkChoice, checkObject, checkPositive, GarabatoError } from '../errors.ts';
import type { Color } from '../terrain/pixels.ts';
import { Terrain } from '../terrain/terrain.ts';
import { findStart } from './find-start.ts';
import { readDrawing } from './formats.ts';
import { findPaper, isOpaque, offPaper } from './ink.ts';
import type { Level, LoadOptions, Pictures, ReadOptions } from './level.ts';
import { nameOf, readSource, type Source } from './source.ts';

/** Reads an SVG or a PNG, in Node or a browser. */
export async function loadLevel(source: Source, given: LoadOptions = {}): Promise<Level> {
  checkObject('The options', given, '{ scale: 2 }');
  const options: ReadOptions = {
    scale: checkPositive('scale', given.scale ?? 1),
    solid: checkChoice('solid', given.solid ?? 'auto', ['auto', 'alpha', 'ink']),
    names: checkBoolean('names', given.names ?? true),
    name: String(given.name ?? nameOf(source)),
  };
  const { pictures, redraw, markers, warnings } = await readDrawing(await readSource(source, options.name), options);
  const start = markers.find(({ kind }) => kind === 'start');
  const inked = options.solid === 'ink' || (options.solid === 'auto' && isOpaque(pictures.ground));
  const paper = inked ? findPaper(pictures.ground, start) : null;
  const { background, ground, foreground } = offPaper(pictures, paper);
  const terrain = Terrain.fromPixels(ground);
  if (terrain.collider.grid.isEmpty) {
    const hints = warnings.map(({ message }) => ` ${message}`).join('');
    const reason = paper ? 'it is all one colour, which is taken for the paper' : 'nothing on the page is solid';
    throw new GarabatoError(
      'empty-drawing',
      `${options.name} is an empty drawing: ${reason}. Draw some ground.${hints}`,
    );
  }

  if (!start) {
    const { x, y } = findStart(terrain.collider);
    markers.push({ kind: 'start', name: 'start', x, y, width: 0, height: 0, points: [{ x, y }], properties: {} });
    warnings.push({
      code: 'no-start',
      message: `Nothing is named "start", so play starts at (${x}, ${y}). To choose, give a shape in an SVG that name.`,
    });
  }
  const { width, height } = terrain;
  return {
    width,
    height,
    terrain,
    markers,
    warnings,
    background,
    foreground,
    redraw: redraw && sharpener(redraw, paper),
  };
}

/** Apart from `loadLevel`, so that the level does not keep that call's pictures alive. */
function sharpener(redraw: (density: number) => Pictures, paper: Color | null): (density: number) => Pictures {
  return (density) => offPaper(redraw(checkPositive('density', density)), paper);
}
