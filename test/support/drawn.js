/** Points round a circle, as a pen would leave them, for a number of turns. */
export function arc(x, y, radius, turns, count = 80) {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * turns * i) / (count - 1);
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** A red picture that is opaque at each pixel whose centre `isSolid`. */
export function pictureOf(left, top, width, height, isSolid) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    if (isSolid((at % width) + 0.5, Math.floor(at / width) + 0.5)) data.set([255, 0, 0, 255], 4 * at);
  }
  return { left, top, width, height, data };
}
