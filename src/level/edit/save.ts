import { GarabatoError, invalid } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { folderReader } from '../folder.ts';
import type { Level, LoadOptions, ReadOptions, Warning } from '../level.ts';
import { loadLevel } from '../load-level.ts';
import { fileOf, nameOf, readSource, type Source } from '../source.ts';
import { textOf } from '../text.ts';
import { differenceOf, leftoversOf } from './difference.ts';
import { type Edit, editAll } from './edits.ts';
import { isErasure } from './marks.ts';

/** What `saveDrawing` gives. */
export interface SavedDrawing {
  /** The text of the file. */
  svg: string;
  /** Where the file falls short: 'flattened' or 'differs'. */
  warnings: Warning[];
}

type Attempt = { svg: string; problem: string | null };

/** More pixels than this are not films, but a drawing that loads differently. */
const MAX_FILMS = 5000;

/**
 * A drawing and its edits as one SVG, which loads with no options but `materials` as the edited level. It is loaded and
 * compared to make sure. An SVG keeps its own shapes and layers.
 */
export async function saveDrawing(
  source: Source,
  edits: readonly Edit[],
  options: LoadOptions = {},
): Promise<SavedDrawing> {
  if (!Array.isArray(edits)) throw invalid('edits', 'an array', edits);
  const level = await loadLevel(source, options);
  const { markers } = level;
  editAll(level, edits);

  const [{ drawOver }, { flatSvg }] = await Promise.all([import('./draw-over.ts'), import('./flat-svg.ts')]);
  const reading = readOptionsOf(source, level, options);
  const content = await readSource(source, reading.name);
  const original = await svgTextOf(content, reading.name);
  const attempt = async (text: string, scale: number, films: Point[] = []): Promise<Attempt> => {
    const svg = await drawOver(text, { loaded: markers, edits, level, films }, { ...reading, scale });
    const saved = await loadLevel(svg, { materials: options.materials, name: 'It' }).catch(asProblem);
    if (typeof saved === 'string') return { svg, problem: saved };
    // Where two erasures nearly meet, carving clears away the film between them, and a mask would leave a wall.
    const found = films.length === 0 && edits.some(isErasure) ? leftoversOf(level, saved) : [];
    if (found.length > 0 && found.length <= MAX_FILMS) return attempt(text, scale, found);
    const difference = differenceOf(level, saved);
    return { svg, problem: difference && `It differs in ${difference}.` };
  };
  const canKeepShapes = original !== null && options.colors === undefined && options.names !== false;
  const drawn = canKeepShapes ? await attempt(original, reading.scale) : null;
  if (drawn && !drawn.problem) return { svg: drawn.svg, warnings: [] };

  const flat = await attempt(flatSvg(await loadLevel(source, options), original, reading.name), 1);
  if (flat.problem) {
    const { svg, problem } = drawn ?? flat;
    return { svg, warnings: [{ code: 'differs', message: `The saved file will not load as this level. ${problem}` }] };
  }
  const message = `${reading.name} is saved as pictures, since its shapes would load differently. They are kept on the hidden layer "original".`;
  return { svg: flat.svg, warnings: original === null ? [] : [{ code: 'flattened', message }] };
}

function readOptionsOf(source: Source, { terrain }: Level, { scale, name, readLink }: LoadOptions): ReadOptions {
  const file = fileOf(source);
  return {
    scale: scale ?? 1,
    solid: 'auto',
    names: true,
    name: String(name ?? nameOf(source)),
    materials: terrain.collider.materials.map((material) => material.name),
    readLink: readLink ?? (file === null ? null : folderReader(file)),
    report: async () => {},
  };
}

/** Null if it is a drawing of another kind. */
async function svgTextOf(content: Uint8Array | string, name: string): Promise<string | null> {
  const text = typeof content === 'string' ? content : await textOf(content, name);
  return /^\s*<[?!a-z]/i.test(text) && /<(\w+:)?svg\b/.test(text) ? text : null;
}

function asProblem(error: unknown): string {
  if (error instanceof GarabatoError) return error.message;
  throw error;
}
