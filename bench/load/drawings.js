// The drawings that are loaded. Each is the same country at any size: hills, caves and islands, as dense everywhere.
import { PNG } from 'pngjs';

const skyline = (x, height) =>
  0.55 * height + 140 * Math.sin(x / 310) + 45 * Math.sin(x / 83 + 1) + 6 * Math.sin(x / 17);

/** How far inside the ground a point is, in about px. */
function depthAt(x, y, height) {
  const hills = y - skyline(x, height);
  const blobs = 110 * (Math.sin(x / 131 + 2 * Math.sin(y / 190)) * Math.sin(y / 67) - 0.72);
  return hills > 0 ? Math.min(hills, -blobs) : Math.max(hills, blobs);
}

/** From 0 to 1, the same for the same place. */
function grain(x, y) {
  const mixed = Math.imul(Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 15)) & 255) / 255;
}

const earth = (depth) => (depth < 3 ? [43, 45, 66] : depth < 16 ? [110, 170, 80] : [140, 100, 70]);

const STYLES = {
  /** Flat colours on a clear sky. */
  flat: (_, __, depth, cover) => [...earth(depth), 255 * cover],
  /** The same with a brush's grain in every pixel, which hardly packs. */
  textured: (x, y, depth, cover) => [...earth(depth).map((value) => value + 24 * grain(x, y)), 255 * cover],
  /** Flat colours on opaque white, so that the paper has to be found and taken off. */
  paper: (_, __, depth, cover) => [...earth(depth).map((value) => 255 + (value - 255) * cover), 255],
};

/** Anti-aliased, and written with pngjs's defaults: RGBA, with the best filter for each row. */
export function png(style, width, height) {
  const image = new PNG({ width, height });
  const sky = style === 'paper' ? 255 : 0;
  image.data.fill(sky);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const depth = depthAt(x, y, height);
      if (depth > -0.5) image.data.set(STYLES[style](x, y, depth, Math.min(1, depth + 0.5)), 4 * (y * width + x));
    }
  }
  return PNG.sync.write(image);
}

function hills(width, height) {
  const top = Array.from({ length: width / 16 + 1 }, (_, i) => `${16 * i} ${skyline(16 * i, height).toFixed(1)}`);
  return `<path d="M0 ${height}L${top.join(' ')}V${height}z" fill="#8c6446"/>`;
}

const svg = (width, height, content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;

/** Hills under 500 discs, which are coins if `word` says so, and otherwise ground. */
export function discs(word) {
  const all = Array.from(
    { length: 500 },
    (_, i) => `<circle id="${word}-${i}" cx="${50 + 80 * (i % 50)}" cy="${100 + 80 * Math.floor(i / 50)}" r="9"/>`,
  );
  return svg(4096, 2048, hills(4096, 2048) + all.join(''));
}

/** 100 megapixels of sky over hills of rock. */
export const skyAndRock = () => svg(20000, 5000, `<g id="rock">${hills(20000, 5000)}</g>`);

/** Hills under `count` pebbles, each a path of `curves` curves, styled as Inkscape writes them. */
export function pebbles(count, curves) {
  const pebble = (_, i) => {
    const [x, y] = [20 + 1960 * grain(i, 1) + (i % 7), 20 + 960 * grain(2, i) + (i % 5)];
    const point = (step) => {
      const [angle, radius] = [(2 * Math.PI * step) / (3 * curves), 6 + 3 * grain(i, step)];
      return `${(x + radius * Math.cos(angle)).toFixed(3)},${(y + radius * Math.sin(angle)).toFixed(3)}`;
    };
    const points = Array.from({ length: 3 * curves }, (_, step) => point(step + 1));
    const style = `fill:#8c64${10 + (i % 80)};fill-opacity:1;stroke:#2b2d42;stroke-width:1.5;stroke-linejoin:round`;
    return `<path id="path${i}" style="${style}" d="M ${point(0)} C ${points.join(' ')} Z"/>`;
  };
  return svg(2048, 1024, hills(2048, 1024) + Array.from({ length: count }, pebble).join(''));
}

/** 500 groups with a name, in a layer with another, above some ground. */
export function creatures(layer, name, width, height) {
  const all = Array.from({ length: 500 }, (_, i) => {
    const [x, y] = [(((i % 25) + 0.5) * width) / 25, ((Math.floor(i / 25) + 0.5) * height) / 22];
    return `<g id="${name}-${i}" transform="translate(${x} ${y}) rotate(${i % 20})">
      <path d="M-12 8q-6 8 2 8h20q8 0 2-8" fill="#275"/>
      <ellipse rx="16" ry="12" fill="hsl(${i} 60% 50%)" stroke="#123" stroke-width="2"/>
      <circle cx="-6" cy="-5" r="3" fill="#fff"/><circle cx="6" cy="-5" r="3" fill="#fff"/>
      <path d="M-7 3q7 6 14 0" fill="none" stroke="#123"/></g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect y="${height - 40}" width="${width}" height="40"/><circle id="start" cx="20" cy="${height - 60}" r="4"/>
    <g id="${layer}">${all.join('')}</g></svg>`;
}
