import { checkPictureSize, type Pixels, type Size } from '../terrain/pixels.ts';

/** A size less than this above a whole number, in px, is that number with a rounding error from its units. */
const UNIT_ROUNDING = 0.01;

/** A page's size in whole level px. Refuses one that is past the limits. */
export function scaledSize(name: string, page: Size, scale: number): Size {
  const width = Math.max(1, Math.ceil(page.width * scale - UNIT_ROUNDING));
  const height = Math.max(1, Math.ceil(page.height * scale - UNIT_ROUNDING));
  checkPictureSize(scale === 1 ? name : `${name} at scale ${scale}`, width, height, 'Load it with', scale);
  return { width, height };
}

/** Each new pixel is the average of the area that it covers, so pixel art stays crisp and coverage stays true. */
export function resize(picture: Pixels, { width, height }: Size): Pixels {
  const source = picture.data;
  const data = new Uint8ClampedArray(width * height * 4);
  const spanX = picture.width / width;
  const spanY = picture.height / height;
  for (let y = 0, to = 0; y < height; y++) {
    const top = y * spanY;
    const bottom = Math.min(top + spanY, picture.height);
    for (let x = 0; x < width; x++, to += 4) {
      const left = x * spanX;
      const right = Math.min(left + spanX, picture.width);
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let row = Math.floor(top); row < bottom; row++) {
        const down = Math.min(row + 1, bottom) - Math.max(row, top);
        for (let column = Math.floor(left); column < right; column++) {
          const from = 4 * (row * picture.width + column);
          const weight = down * (Math.min(column + 1, right) - Math.max(column, left)) * source[from + 3];
          red += weight * source[from];
          green += weight * source[from + 1];
          blue += weight * source[from + 2];
          alpha += weight;
        }
      }
      if (alpha === 0) continue;
      data[to] = red / alpha;
      data[to + 1] = green / alpha;
      data[to + 2] = blue / alpha;
      data[to + 3] = alpha / (spanX * spanY);
    }
  }
  return { width, height, data };
}

/** For a byte a pixel that must not be averaged. Each new pixel takes the old one under its centre. */
export function resizeMap(map: Uint8Array, from: Size, { width, height }: Size): Uint8Array {
  const resized = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * from.height) / height) * from.width;
    for (let x = 0; x < width; x++) resized[y * width + x] = map[row + Math.floor(((x + 0.5) * from.width) / width)];
  }
  return resized;
}
