// Other ways to write a colour, as sRGB from 0 to 255. No profile is applied, so a colour is near and not exact.
import type { Color } from '../../terrain/pixels.ts';

/** From light, of 1, by sRGB's transfer function. */
export const fromLinear = (light: number): number =>
  255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);

/** Under the white of ICC profiles, D50, whose y is 1. */
export const fromXyz = (x: number, y: number, z: number): Color => [
  fromLinear(3.1339 * x - 1.6169 * y - 0.4906 * z),
  fromLinear(-0.9788 * x + 1.9161 * y + 0.0335 * z),
  fromLinear(0.0719 * x - 0.229 * y + 1.4052 * z),
];

/** Lightness is of 100, and `a` and `b` go from -128 to 127. */
export function fromLab(lightness: number, a: number, b: number): Color {
  const cubed = (value: number): number => (value > 6 / 29 ? value * value * value : (108 / 841) * (value - 4 / 29));
  const y = (lightness + 16) / 116;
  return fromXyz(0.9642 * cubed(y + a / 500), cubed(y), 0.8251 * cubed(y - b / 200));
}

/** Each ink is of 1. */
export const fromCmyk = (cyan: number, magenta: number, yellow: number, black: number): Color => [
  255 * (1 - cyan) * (1 - black),
  255 * (1 - magenta) * (1 - black),
  255 * (1 - yellow) * (1 - black),
];

/** Each is of 1, and grey has `blue` and `red` at a half. */
export const fromYCbCr = (luma: number, blue: number, red: number): Color => [
  255 * (luma + 1.402 * (red - 0.5)),
  255 * (luma - 0.3441 * (blue - 0.5) - 0.7141 * (red - 0.5)),
  255 * (luma + 1.772 * (blue - 0.5)),
];

/** Each is of 1, the hue too. */
export function fromHsb(hue: number, saturation: number, brightness: number): Color {
  const channel = (turn: number): number => {
    const sixths = (turn + 6 * hue) % 6;
    return 255 * brightness * (1 - saturation * Math.max(0, Math.min(sixths, 4 - sixths, 1)));
  };
  return [channel(5), channel(3), channel(1)];
}
