// One small drawing, written in each layered format. Layers are bottom first, and each is boxes of one colour.
import { deflateSync } from 'node:zlib';
import { writePsdBuffer } from 'ag-psd';
import { strToU8, zipSync } from 'fflate';
import { PNG } from 'pngjs';

export const [WIDTH, HEIGHT] = [64, 48];

export const LAYERS = [
  { name: 'Background', color: [200, 220, 255], boxes: [[0, 0, 64, 48]] },
  { name: 'Layer 1', color: [0, 90, 0], boxes: [[0, 40, 64, 8]] },
  { name: 'Ice', children: [{ name: 'Layer 2', color: [0, 0, 255], boxes: [[40, 38, 10, 6]] }] },
  { name: 'sketch', hidden: true, children: [{ name: 'Layer 3', color: [9, 9, 9], boxes: [[0, 0, 64, 9]] }] },
  { name: 'mist', opacity: 0.4, color: [9, 9, 9], boxes: [[50, 10, 9, 9]] },
  {
    name: 'coins',
    opacity: 0.4,
    color: [255, 200, 0],
    boxes: [
      [10, 10, 4, 4],
      [20, 12, 4, 6],
    ],
  },
  { name: 'start runner', color: [0, 255, 0], boxes: [[4, 20, 6, 6]] },
];

/** A layer's pixels, cropped to its boxes. */
function crop({ color, boxes }) {
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [width, height] = [0, 1].map(
    (axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])) - [left, top][axis],
  );
  const data = new Uint8ClampedArray(4 * width * height);
  for (const [x, y, across, down] of boxes) {
    for (let i = 0; i < across * down; i++)
      data.set([...color, 255], 4 * ((y - top + Math.floor(i / across)) * width + x - left + (i % across)));
  }
  return { left, top, width, height, data };
}

function openRaster(layers) {
  const files = {};
  const markup = (layer) => {
    const common = `name="${layer.name}" opacity="${layer.opacity ?? 1}" visibility="${layer.hidden ? 'hidden' : 'visible'}"`;
    if (layer.children) return `<stack ${common}>${layer.children.map(markup).reverse().join('')}</stack>`;
    const { left, top, width, height, data } = crop(layer);
    const src = `data/${Object.keys(files).length}.png`;
    files[src] = PNG.sync.write({ width, height, data: Buffer.from(data) });
    return `<layer ${common} src="${src}" x="${left}" y="${top}"/>`;
  };
  const stack = `<image w="${WIDTH}" h="${HEIGHT}">${markup({ name: '', children: layers })}</image>`;
  return zipSync({ 'stack.xml': strToU8(stack), ...files }, { level: 0, mtime: '2020-01-01' });
}

function krita(layers) {
  const files = {};
  const markup = (layer) => {
    const common = `name="${layer.name}" opacity="${Math.round(255 * (layer.opacity ?? 1))}" visible="${layer.hidden ? 0 : 1}"`;
    if (layer.children) return `<layer ${common} nodetype="grouplayer">${list(layer.children)}</layer>`;
    const { left, top, width, data } = crop(layer);
    const planes = Buffer.alloc(4 * 4096);
    data.forEach((value, at) => {
      planes[[2, 1, 0, 3][at & 3] * 4096 + 64 * Math.floor((at >> 2) / width) + ((at >> 2) % width)] = value;
    });
    const tile = Buffer.concat([
      Buffer.of(1),
      ...Array.from({ length: 512 }, (_, i) => Buffer.of(31, ...planes.subarray(32 * i, 32 * i + 32))),
    ]);
    const filename = `layer${Object.keys(files).length}`;
    files[`a/layers/${filename}`] = Buffer.concat([
      Buffer.from(`VERSION 2\nTILEWIDTH 64\nTILEHEIGHT 64\nPIXELSIZE 4\nDATA 1\n0,0,LZF,${tile.length}\n`),
      tile,
    ]);
    return `<layer ${common} nodetype="paintlayer" colorspacename="RGBA" filename="${filename}" x="${left}" y="${top}"/>`;
  };
  const list = (level) => `<layers>${level.map(markup).reverse().join('')}</layers>`;
  const document = `<DOC><IMAGE width="${WIDTH}" height="${HEIGHT}">${list(layers)}</IMAGE></DOC>`;
  return zipSync({ 'maindoc.xml': strToU8(document), ...files }, { mtime: '2020-01-01' });
}

function photoshop(layers) {
  const convert = (layer) => {
    const { name, hidden, opacity, children } = layer;
    if (children) return { name, hidden, children: children.map(convert) };
    const { left, top, ...imageData } = crop(layer);
    return { name, opacity, left, top, imageData };
  };
  return writePsdBuffer({ width: WIDTH, height: HEIGHT, children: layers.map(convert) });
}

function aseprite(layers) {
  const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const sized = (...parts) =>
    Buffer.concat([Buffer.from(Uint32Array.of(Buffer.concat(parts).length + 4).buffer), ...parts]);
  const flat = layers.flatMap((layer) => [[layer, 0], ...(layer.children ?? []).map((child) => [child, 1])]);
  const chunks = flat.flatMap(([layer, depth], index) => {
    const { name, hidden, children, opacity = 1 } = layer;
    const own = sized(
      words(0x2004, hidden ? 0 : 1, children ? 1 : 0, depth, 0, 0, 0, Math.round(255 * opacity), 0, name.length),
      Buffer.from(name),
    );
    if (children) return own;
    const { left, top, width, height, data } = crop(layer);
    return [
      own,
      sized(
        words(0x2005, index, left, top),
        Buffer.of(255),
        words(2),
        Buffer.alloc(7),
        words(width, height),
        deflateSync(data),
      ),
    ];
  });
  const frame = sized(words(0xf1fa, chunks.length, 100, 0, 0, 0), ...chunks);
  return sized(words(0xa5e0, 1, WIDTH, HEIGHT, 32, 1, 0), Buffer.alloc(110), frame);
}

export const WRITERS = { openRaster, krita, photoshop, aseprite };
