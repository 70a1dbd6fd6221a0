// The living things of a flat picture, which `colors` picks out: `{ '#3080ff': 'alive water' }`.
import { type Picture, type Pixels, wordsOf } from '../../terrain/pixels.ts';
import { eachBlot } from '../blots.ts';
import type { Marker } from '../level.ts';
import type { Name } from '../names.ts';
import { cutOut, figuresIn, paintedMarker } from './figures.ts';
import { clearPicture, cropped, type PictureBudget } from './pictures.ts';

/** Ink that one of these surrounds is an island. Any other thing takes such ink for its own, as a cat does its eyes. */
const ZONES = ['water', 'wind', 'ladder'];

/** What a pixel's colour is, to the things that are being found. */
export type Claim = 'own' | 'marker' | 'other' | 'unlisted';

interface ColoredReading {
  /** It loses the things' pixels, unless they are planets. */
  ground: Pixels;
  claimOf(pixel: number): Claim;
  budget: PictureBudget;
  /** The drawing's name, for errors. */
  file: string;
}

export function liftColored(name: Name, reading: ColoredReading): Marker[] {
  const { ground, claimOf, budget, file } = reading;
  const all = clearPicture({ left: 0, top: 0, right: ground.width, bottom: ground.height });
  const [words, source] = [wordsOf(all), wordsOf(ground)];
  for (let pixel = 0; pixel < words.length; pixel++) {
    if (ground.data[4 * pixel + 3] === 0 || claimOf(pixel) !== 'own') continue;
    words[pixel] = source[pixel];
    if (name.word !== 'planet') ground.data[4 * pixel + 3] = 0;
  }
  const own = cropped(all);
  return (own ? figuresIn(own, name.word, file) : []).map((figure) => {
    const picture = cutOut(figure, own as Picture, name, budget);
    if (name.word !== 'planet') fillHoles(picture, ZONES.includes(name.word), reading);
    return paintedMarker(name, { picture });
  });
}

/** A pin hides the body under it, and a coin the water behind it. Those are painted in again. */
function fillHoles(picture: Picture, isZone: boolean, { ground, claimOf }: ColoredReading): void {
  const { left, top, width, height, data } = picture;
  const [words, source] = [wordsOf(picture), wordsOf(ground)];
  const inLevel = (pixel: number): number => (top + Math.floor(pixel / width)) * ground.width + left + (pixel % width);
  const isOnRim = (pixel: number): boolean => pixel < width || pixel >= width * (height - 1) || (pixel + 1) % width < 2;
  const open = new Uint8Array(words.length).map((_, pixel) => +(data[4 * pixel + 3] === 0));
  eachBlot(open, picture, (hole) => {
    if (hole.some(isOnRim)) return;
    // A hole's first pixel has the thing on its left.
    const color = words[hole[0] - 1];
    const hidesIt = hole.some((pixel) => claimOf(inLevel(pixel)) === 'marker');
    for (const pixel of hole) {
      const at = inLevel(pixel);
      const claim = claimOf(at);
      const isInk = claim === 'unlisted' && ground.data[4 * at + 3] > 0;
      if (isInk && !isZone) {
        words[pixel] = source[at];
        ground.data[4 * at + 3] = 0;
      } else if (claim === 'marker' || (hidesIt && !isInk)) words[pixel] = color;
    }
  });
}
