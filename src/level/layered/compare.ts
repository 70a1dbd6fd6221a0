// Finds whatever was misread, known or not, by comparing the merged layers with the tool's own picture of them.
import { type Pixels, putOver, wordsOf } from '../../terrain/pixels.ts';
import type { Warning } from '../level.ts';
import type { LayeredFile } from './layer.ts';

/** Tools round, dither and mix soft edges in their own ways. A channel further off than this, of 255, differs. */
const TOLERANCE = { alpha: 48, color: 80 };
/** Fewer differing pixels than this are not worth a warning. */
const LEAST_PIXELS = 4;
const WHITE = Uint8ClampedArray.of(255, 255, 255, 255);

/** With `hasLosses`, some layer has a warning already that explains other colours, so only the shapes are compared. */
export async function compareWithComposite(
  { composite }: LayeredFile,
  ours: Pixels,
  paper: Pixels | null,
  hasLosses: boolean,
): Promise<Warning | null> {
  // The layers are the drawing. It loads without this check, if the composite is damaged or there is no room for it.
  const theirs = await composite?.read().catch(() => null);
  if (!composite || !theirs || theirs.width !== ours.width || theirs.height !== ours.height) return null;
  const byColor = composite.hasSameColors && !hasLosses;
  const matches = (data: Pixels['data'], from: number, at: number): boolean => {
    const [alpha, theirAlpha] = [data[from + 3], theirs.data[at + 3]];
    if (Math.abs(alpha - theirAlpha) > TOLERANCE.alpha) return false;
    const most = (TOLERANCE.color * 255) / Math.min(alpha, theirAlpha);
    for (let i = 0; byColor && i < 3; i++) if (Math.abs(data[from + i] - theirs.data[at + i]) > most) return false;
    return true;
  };
  const mixed = new Uint8ClampedArray(4);
  const matchesOn = (behind: Pixels['data'], from: number, at: number): boolean => {
    for (let i = 0; i < 4; i++) mixed[i] = behind[from + i];
    putOver(mixed, 0, ours.data, at, 1);
    return matches(mixed, 0, at);
  };

  let [count, left, top, right, bottom] = [0, ours.width, ours.height, 0, 0];
  const [ourWords, theirWords] = [wordsOf(ours), wordsOf(theirs)];
  for (let at = 0; at < ours.data.length; at += 4) {
    if (ourWords[at >> 2] === theirWords[at >> 2] || matches(ours.data, at, at)) continue;
    if ((paper && matchesOn(paper.data, at, at)) || (composite.mayBeOnWhite && matchesOn(WHITE, 0, at))) continue;
    const [x, y] = [(at / 4) % ours.width, Math.floor(at / 4 / ours.width)];
    count++;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  if (count < LEAST_PIXELS) return null;
  return {
    code: 'not-rendered',
    message: `The layers are not drawn as their tool drew them: ${count} pixels differ from the merged picture in the file, between (${left}, ${top}) and (${right}, ${bottom}) of the drawing. Merge or rasterize the layers there, or export a PNG.`,
  };
}
