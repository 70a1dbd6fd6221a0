// Krita's colour spaces: six models, each in up to four depths, with alpha as the last channel.
import type { Color } from '../../../terrain/pixels.ts';
import { fromCmyk, fromLab, fromLinear, fromXyz, fromYCbCr } from '../color-models.ts';

export interface Space {
  /** The bytes in a pixel. */
  size: number;
  /** Writes as RGBA the pixel whose bytes start at `from`, and are `step` apart. */
  convert(bytes: Uint8Array, from: number, step: number, rgba: Uint8ClampedArray, to: number): void;
}

interface Depth {
  size: number;
  /** A whole number comes out as a share of the greatest. */
  read(bytes: Uint8Array, at: number, step: number): number;
}

const float = new DataView(new ArrayBuffer(4));
const U8: Depth = { size: 1, read: (bytes, at) => bytes[at] / 255 };
const U16: Depth = { size: 2, read: (bytes, at, step) => (bytes[at] + 256 * bytes[at + step]) / 65535 };
const F16: Depth = {
  size: 2,
  read(bytes, at, step) {
    const high = bytes[at + step];
    const [exponent, fraction] = [(high >> 2) & 31, 256 * (high & 3) + bytes[at]];
    return ((high & 128 ? -1 : 1) * (exponent ? (1024 + fraction) * (1 << (exponent - 1)) : fraction)) / (1 << 24);
  },
};
const F32: Depth = {
  size: 4,
  read(bytes, at, step) {
    for (let i = 0; i < 4; i++) float.setUint8(i, bytes[at + i * step]);
    return float.getFloat32(0, true);
  },
};

/** `tone` turns a red, green, blue or grey channel into sRGB. */
type ToColor = (values: Float64Array, tone: (value: number) => number) => Color;
type Model = [channels: number, toColor: ToColor];

const BGR: Model = [3, (values, tone) => [tone(values[2]), tone(values[1]), tone(values[0])]];
const RGB: Model = [3, (values, tone) => [tone(values[0]), tone(values[1]), tone(values[2])]];
const GREY: Model = [1, (values, tone) => Array(3).fill(tone(values[0])) as Color];
const YCBCR: Model = [3, ([luma, blue, red]) => fromYCbCr(luma, blue, red)];
const LAB: Model = [3, ([lightness, a, b]) => fromLab(100 * lightness, 255 * a - 128, 255 * b - 128)];
const FLOAT_LAB: Model = [3, ([lightness, a, b]) => fromLab(lightness, a, b)];
const cmyk = (full: number): Model => [4, ([c, m, y, k]) => fromCmyk(c / full, m / full, y / full, k / full)];
const xyz = (most: number): Model => [3, ([x, y, z]) => fromXyz(most * x, most * y, most * z)];

/** By each name that a version of Krita has given it, in capitals. */
const SPACES: [names: string[], Model, Depth][] = [
  [['RGBA'], BGR, U8],
  [['RGBA16'], BGR, U16],
  [['RGBAF16'], RGB, F16],
  [['RGBAF32'], RGB, F32],
  [['GRAYA', 'GRAYSCALE + ALPHA'], GREY, U8],
  [['GRAYAU16', 'GRAYA16'], GREY, U16],
  [['GRAYAF16'], GREY, F16],
  [['GRAYAF32', 'GRAYF32'], GREY, F32],
  [['CMYK'], cmyk(1), U8],
  [['CMYKAU16', 'CMYKA16'], cmyk(1), U16],
  [['CMYKAF32'], cmyk(100), F32],
  [['LABAU8'], LAB, U8],
  [['LABA'], LAB, U16],
  [['LABAF32'], FLOAT_LAB, F32],
  [['XYZA8'], xyz(2), U8],
  [['XYZA16'], xyz(2), U16],
  [['XYZAF16'], xyz(1), F16],
  [['XYZAF32'], xyz(1), F32],
  [['YCBCRA8', 'YCBCRAU8'], YCBCR, U8],
  [['YCBCRAU16'], YCBCR, U16],
  [['YCBCRAF32'], YCBCR, F32],
];

/** A space of one byte for each channel needs no arithmetic. `offsets` are those of red, green, blue and alpha. */
const ofBytes = (size: number, offsets: number[]): Space => ({
  size,
  convert(bytes, from, step, rgba, to) {
    for (let i = 0; i < 4; i++) rgba[to + i] = bytes[from + offsets[i] * step];
  },
});

/** A mask's one channel. */
export const SELECTION = ofBytes(1, [0, 0, 0, 0]);
/** The usual space: 8-bit RGB with sRGB's tones. */
export const PLAIN = ofBytes(4, [2, 1, 0, 3]);

/** `profile` is the name of its ICC profile. Without one it has Krita's default, which is linear above 8 bits. */
export function spaceOf(name: string, profile?: string): Space | undefined {
  const found = SPACES.find(([names]) => names.includes(name.toUpperCase()));
  if (!found) return undefined;
  const [, model, depth] = found;
  const isLinear = profile === undefined ? depth !== U8 : /g10|linear|scrgb/i.test(profile);
  if (model === BGR && depth === U8 && !isLinear) return PLAIN;
  const tone = isLinear ? fromLinear : (value: number): number => 255 * value;
  const [channels, toColor] = model;
  const values = new Float64Array(channels);
  return {
    size: (channels + 1) * depth.size,
    convert(bytes, from, step, rgba, to) {
      rgba[to + 3] = 255 * depth.read(bytes, from + channels * depth.size * step, step);
      if (rgba[to + 3] === 0) return;
      for (let i = 0; i < channels; i++) values[i] = depth.read(bytes, from + i * depth.size * step, step);
      rgba.set(toColor(values, tone), to);
    },
  };
}
