import type { Color, Pixels } from '../terrain/pixels.ts';

const LIGHT: Color = [250, 246, 236];
const DARK: Color = [34, 36, 48];
/** Ink brighter than this on average, of 255, would be lost on light paper. */
const PALE_INK = 215;
/** Every pixel this far apart is looked at. A prime, so that it does not keep to a few columns. */
const STRIDE = 13;

/** A colour to show a picture on, for where it has no background of its own. */
export function paperFor({ data }: Pixels): Color {
  let brightness = 0;
  let weight = 0;
  for (let at = 0; at < data.length; at += 4 * STRIDE) {
    brightness += ((data[at] + 2 * data[at + 1] + data[at + 2]) / 4) * data[at + 3];
    weight += data[at + 3];
  }
  return brightness > PALE_INK * weight ? DARK : LIGHT;
}

export const hexOf = (color: readonly number[]): string =>
  `#${color.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
