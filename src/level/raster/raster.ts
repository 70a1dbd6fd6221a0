// What each format's decoder gives, and what can be wrong with it.
import { GarabatoError } from '../../errors.ts';
import type { Pixels } from '../../terrain/pixels.ts';
import type { Warning } from '../level.ts';

export interface Raster {
  /** The first frame, the right way up. */
  picture: Pixels;
  frames: number;
  /** Whether it is opaque and was packed with loss, as a photo is. */
  mayBePhoto?: boolean;
}

export const warnOfFrames = ({ frames }: Raster, name: string): Warning[] =>
  frames > 1 ? [{ code: 'animated', message: `${name} is animated, and only its first frame is read.` }] : [];

export function cutOff(name: string, title: string, { length }: Uint8Array): GarabatoError {
  return new GarabatoError(
    'cut-off',
    `${name} is cut off: the ${title} stops after ${length} bytes. Save or copy it again.`,
  );
}
