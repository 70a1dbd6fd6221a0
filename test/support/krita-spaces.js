// Orange, or its grey, in each of Krita's colour spaces: the space's name, a pixel's bytes, and the sRGB that they mean.
const bytesOf =
  (Kind) =>
  (...values) => [...new Uint8Array(Kind.from(values).buffer)];
const [u8, u16, f32] = [Uint8Array, Uint16Array, Float32Array].map(bytesOf);
/** For numbers that are 0, or well above it. */
const f16 = (...values) =>
  u16(...Array.from(new Uint32Array(Float32Array.from(values).buffer), (bits) => bits && (bits >> 13) - (112 << 10)));

const [ORANGE, GREY] = [
  [255, 128, 0],
  [128, 128, 128],
];
/** The light in sRGB's 128. */
const HALF = 0.2159;
const [X, Y, Z] = [0.5192, 0.3772, 0.0349];

export const SPACES = [
  ['RGBA16', u16(0, 65535 * HALF, 65535, 65535), ORANGE],
  ['RGBA16', u16(0, 128 * 257, 65535, 65535), ORANGE, 'sRGB-elle-V2-srgbtrc.icc'],
  ['RGBA', u8(0, 255 * HALF, 255, 255), ORANGE, 'sRGB-elle-V2-g10.icc'],
  ['RGBAF16', f16(1, HALF, 0, 1), ORANGE],
  ['RGBAF32', f32(1, HALF, 0, 1), ORANGE],
  ['GRAYA', u8(128, 255), GREY],
  ['GRAYAU16', u16(65535 * HALF, 65535), GREY],
  ['GRAYAF16', f16(HALF, 1), GREY],
  ['GRAYAF32', f32(HALF, 1), GREY],
  ['CMYK', u8(0, 127, 255, 0, 255), ORANGE],
  ['CMYKAU16', u16(0, 32639, 65535, 0, 65535), ORANGE],
  ['CMYKAF32', f32(0, 49.8, 100, 0, 1), ORANGE],
  ['LABAU8', u8(173, 173, 203, 255), ORANGE],
  ['LABA', u16(44446, 257 * 173.5, 257 * 202.8, 65535), ORANGE],
  ['LABAF32', f32(67.82, 45.5, 74.8, 1), ORANGE],
  ['XYZA8', u8(27, 28, 23, 255), GREY],
  ['XYZA16', u16(32768 * X, 32768 * Y, 32768 * Z, 65535), ORANGE],
  ['XYZAF16', f16(X, Y, Z, 1), ORANGE],
  ['XYZAF32', f32(X, Y, Z, 1), ORANGE],
  ['YCBCRA8', u8(151, 42, 201, 255), ORANGE],
  ['YCBCRAU16', u16(151.4 * 257, 42.1 * 257, 201.4 * 257, 65535), ORANGE],
  ['YCBCRAF32', f32(0.5937, 0.165, 0.79, 1), ORANGE],
];
