// Terrains drawn from formulas, so that a test knows where every surface truly is.
import { Terrain } from '../../src/index.ts';

export const DEGREE = Math.PI / 180;

/** Anti-aliased, from a signed distance that is negative inside the solid. */
export function smooth(width, height, distance) {
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      data[y * width + x] = Math.round(255 * Math.min(1, Math.max(0, 0.5 - distance(x + 0.5, y + 0.5))));
    }
  }
  return Terrain.fromCoverage({ width, height, data });
}

/** Without anti-aliasing. */
export const hard = (width, height, hitTest) => Terrain.fromHitTest({ width, height, hitTest });

/** Solid below `top`. */
export const floor = (top = 300, width = 2000) => hard(width, top + 40, (_, y) => y > top);

/** The signed distance to ground through (x0, y0) that falls to the right at `degrees`. */
export const slope = (degrees, x0, y0) => (x, y) =>
  (x - x0) * Math.sin(degrees * DEGREE) - (y - y0) * Math.cos(degrees * DEGREE);

export function distanceToLine(x, y, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.min(1, Math.max(0, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - a.x - share * dx, y - a.y - share * dy);
}

export const PEN = { size: 320, centre: 160, radius: 150 };

/** A ring 1 px wide, with random strokes and specks in it. */
export function scribble(random) {
  const { size, centre, radius } = PEN;
  const anywhere = () => ({ x: random() * size, y: random() * size });
  const strokes = [];
  for (let count = 2 + random() * 6; count > 0; count--) {
    const width = random() < 0.5 ? 1 : 1 + random() * 12;
    const stride = random() < 0.25 ? 1 : 110;
    let from = anywhere();
    for (let bends = random() * 4; bends > 0; bends--) {
      const to = { x: from.x + (random() - 0.5) * stride, y: from.y + (random() - 0.5) * stride };
      strokes.push({ from, to, width });
      from = to;
    }
  }
  const distance = (x, y) => {
    let least = Math.abs(Math.hypot(x - centre, y - centre) - radius) - 0.5;
    for (const { from, to, width } of strokes) {
      if (Math.abs(x - from.x) < 70 && Math.abs(y - from.y) < 70) {
        least = Math.min(least, distanceToLine(x, y, from, to) - width / 2);
      }
    }
    return least;
  };
  return random() < 0.5 ? smooth(size, size, distance) : hard(size, size, (x, y) => distance(x, y) <= 0);
}

/** The corners of a box, clockwise from the top left. */
export const box = (x, y, width, height) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([dx, dy]) => ({ x: x + (dx * width) / 2, y: y + (dy * height) / 2 }));
