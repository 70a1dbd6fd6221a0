// From files to a level of a size that can be played.
import { GarabatoError } from '../../index.ts';
import { type Level, type LoadOptions, loadLevel, type Warning } from '../../level/index.ts';
import { bytesOf } from '../files.ts';
import { rewordWarning } from './cures.ts';
import { Draft } from './draft.ts';
import { fileNameOf, loadOptionsOf, newPage, type Page, reread } from './work.ts';

export type OnProgress = LoadOptions['onProgress'];

export const SCALES = [0.125, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32];
/** The longer side of a drawing that is taken as it is, in px, and the side that a smaller or a larger one is brought to. */
const SIDES = { least: 400, most: 4000, enlarged: 1000, reduced: 1600 };
/** For a picture that is past the loader's limits. */
const RESCUE_SCALE = 0.25;

export async function openPage(page: Page, onProgress?: OnProgress): Promise<Draft> {
  return new Draft(page, await loadLevel(page.files[0].bytes, { ...loadOptionsOf(page), onProgress }));
}

/** An SVG among several files is the drawing, and the rest are pictures that it links to. `others` are the work's pages. */
export async function openFiles(given: File[], others: readonly Page[], onProgress: OnProgress): Promise<Draft> {
  const drawing = given.find(({ name }) => /\.svgz?$/i.test(name));
  const files = drawing ? [drawing, ...given.filter((file) => file !== drawing)] : given.slice(0, 1);
  const page = newPage(
    await Promise.all(files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file) }))),
    others,
  );
  const at = (scale: number): Promise<Draft> => openPage(reread(page, { scale }).page, onProgress);
  const draft = await at(1).catch((error) => {
    if (!(error instanceof GarabatoError && error.code === 'too-large')) throw error;
    return at(RESCUE_SCALE).catch(() => Promise.reject(error));
  });
  const scale = draft.page.reading.scale === 1 ? fittingScale(draft.level) : 1;
  // A baked level has one size, and thin lines may not outlast shrinking.
  return scale === 1 ? draft : at(scale).catch(() => draft);
}

/** A drawing with a start was made as a level, at the size that it has. Any other may be an icon, or a photo. */
function fittingScale({ width, height, warnings }: Level): number {
  const side = Math.max(width, height);
  if (!warnings.some(({ code }) => code === 'no-start') || (side >= SIDES.least && side <= SIDES.most)) return 1;
  const wanted = (side < SIDES.least ? SIDES.enlarged : SIDES.reduced) / side;
  const missOf = (scale: number): number => Math.abs(Math.log(scale / wanted));
  return SCALES.reduce((best, scale) => (missOf(scale) < missOf(best) ? scale : best));
}

/** The colours to offer as the paper: white, black, the one that is chosen, and those that a warning is in doubt between. */
export function papersOf({ page, level }: Draft): string[] {
  const doubted = level.warnings.find(({ code }) => code === 'paper')?.message.match(/#[\da-f]{6}/g) ?? [];
  return [...new Set(['#ffffff', '#000000', page.reading.paper ?? [], doubted].flat())];
}

/** The level's warnings, with the studio's own cures. */
export function warningsOf({ page, level }: Draft): Warning[] {
  const { scale = 1 } = page.reading;
  const warnings = level.warnings.map(rewordWarning);
  const resized = `${fileNameOf(page)} is played at ${scale} times its size. Change that under Games.`;
  return scale === 1 ? warnings : [{ code: 'resized', message: resized }, ...warnings];
}
