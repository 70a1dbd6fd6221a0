// From a photo of a sheet to its ink alone, at the size that it is played at.
import { countSolid, offPaper } from '../../../level/ink.ts';
import { cleanPhoto, isDarkPaper } from '../../../level/jpeg/photo.ts';
import { turn } from '../../../level/orientation.ts';
import type { Color, Pixels } from '../../../terrain/pixels.ts';
import type { Corners } from './corners.ts';
import { removeRulings } from './rulings.ts';
import { liftShadows } from './shadows.ts';
import { squareSheet } from './square.ts';

export interface Framing {
  /** In the photo before it is turned. */
  corners: Corners;
  /** Quarter turns clockwise, from 0 to 3. */
  quarters: number;
  /** The level's longer side, in px. */
  side: number;
}

export type ScanStep = 'squaring' | 'shadows' | 'cleaning';

/** The EXIF orientation for each number of quarter turns. */
const ORIENTATIONS = [1, 6, 3, 8];
/** As a share of the longer side. Small, so that a figure keeps its eyes. */
const SPECK = 0.002;
/** With fewer px of ink than this, a sheet is blank. */
const LEAST_INK = 100;

/** The paper becomes transparent. Throws if nothing is drawn on it. */
export function scanSheet(
  photo: Pixels,
  { corners, quarters, side }: Framing,
  report?: (stage: ScanStep) => void,
): Pixels {
  report?.('squaring');
  const sheet = turn(squareSheet(photo, corners, side), ORIENTATIONS[quarters]);
  const isDark = isDarkPaper(sheet);
  report?.('shadows');
  if (!isDark) {
    liftShadows(sheet);
    removeRulings(sheet);
  }
  report?.('cleaning');
  cleanPhoto(sheet, SPECK);
  const paper: Color = isDark ? [0, 0, 0] : [255, 255, 255];
  const { ground } = offPaper({ background: null, ledges: null, ground: sheet, foreground: null }, paper);
  if (countSolid(ground.data) >= LEAST_INK) return ground;
  throw new Error('No drawing was found between the corners. Move them, or go over the lines with a darker pen.');
}
