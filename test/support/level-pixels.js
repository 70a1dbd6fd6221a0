/** The pixels of a level's terrain that are solid. */
export function countSolid({ terrain }) {
  return terrain.toPixels().data.filter((value, at) => at % 4 === 3 && value >= 128).length;
}

/** The terrain's red, green and blue at a pixel. */
export function colorAt({ terrain, width }, x, y) {
  return [...terrain.toPixels().data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
}
