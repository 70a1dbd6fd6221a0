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

/** A whole page, as its tool would have merged it. `colorAt(x, y)` gives RGBA. */
const pageOf = (colorAt) => ({
  width: WIDTH,
  height: HEIGHT,
  data: Uint8ClampedArray.from(
    { length: 4 * WIDTH * HEIGHT },
    (_, at) => colorAt((at >> 2) % WIDTH, Math.floor((at >> 2) / WIDTH))[at & 3],
  ),
});
const pngOf = ({ width, height, data }) => PNG.sync.write({ width, height, data: Buffer.from(data) });

const zipped = (mimetype, files, merged) =>
  zipSync(
    { mimetype: strToU8(mimetype), ...files, ...(merged && { 'mergedimage.png': pngOf(pageOf(merged)) }) },
    { level: 0, mtime: '2020-01-01' },
  );

// A layer may be `clipped` to what is below it, have a `mask` of boxes that show, and have `more` in its format's own terms.
function openRaster(layers, { merged, width = WIDTH, height = HEIGHT } = {}) {
  const files = {};
  const markup = (layer) => {
    const more = layer.clipped ? 'composite-op="svg:src-atop"' : (layer.more ?? '');
    const common = `name="${layer.name}" opacity="${layer.opacity ?? 1}" visibility="${layer.hidden ? 'hidden' : 'visible'}" ${more}`;
    if (layer.children) return `<stack ${common}>${layer.children.map(markup).reverse().join('')}</stack>`;
    const { left, top, ...picture } = crop(layer);
    const src = `data/${Object.keys(files).length}.png`;
    files[src] = pngOf(picture);
    return `<layer ${common} src="${src}" x="${left}" y="${top}"/>`;
  };
  const stack = `<image w="${width}" h="${height}">${markup({ name: '', children: layers })}</image>`;
  return zipped('image/openraster', { 'stack.xml': strToU8(stack), ...files }, merged);
}

/** One packed tile, in which each pixel of the boxes has the given bytes. */
function kritaTile({ boxes }, pixel, left, top) {
  const planes = Buffer.alloc(pixel.length * 4096);
  for (const [x, y, across, down] of boxes) {
    for (let row = y - top; row < y - top + down; row++) {
      const start = 64 * row + x - left;
      for (const [i, byte] of pixel.entries()) planes.fill(byte, 4096 * i + start, 4096 * i + start + across);
    }
  }
  // In LZF, 32 bytes as they are, or one byte and 31 copies of it.
  const runs = Array.from({ length: planes.length / 32 }, (_, i) => {
    const run = planes.subarray(32 * i, 32 * i + 32);
    return run.every((byte) => byte === run[0]) ? Buffer.of(0, run[0], 0xe0, 22, 0) : Buffer.of(31, ...run);
  });
  const tile = Buffer.concat([Buffer.of(1), ...runs]);
  const header = `VERSION 2\nTILEWIDTH 64\nTILEHEIGHT 64\nPIXELSIZE ${pixel.length}\nDATA 1\n0,0,LZF,${tile.length}\n`;
  return Buffer.concat([Buffer.from(header), tile]);
}

/** In a `space` other than RGBA, each layer has its `pixel`: the bytes of its colour. `canvas` is such bytes too. */
function krita(layers, { merged, space = 'RGBA', profile, canvas } = {}) {
  const files = {};
  let count = 0;
  const markup = (layer) => {
    const filename = `layer${++count}`;
    const more = layer.clipped ? 'channelflags="1110"' : (layer.more ?? '');
    const common = `name="${layer.name}" filename="${filename}" opacity="${Math.round(255 * (layer.opacity ?? 1))}" visible="${layer.hidden ? 0 : 1}" ${more}`;
    let masks = '';
    if (layer.mask) {
      files[`a/layers/mask${count}.pixelselection`] = kritaTile({ boxes: layer.mask }, [255], 0, 0);
      files[`a/layers/mask${count}.pixelselection.defaultpixel`] = new Uint8Array(1);
      masks = `<masks><mask name="mask" nodetype="${layer.maskType ?? 'transparencymask'}" filename="mask${count}" visible="1" x="0" y="0"/></masks>`;
    }
    if (layer.children)
      return `<layer ${common} nodetype="grouplayer" x="0" y="0">${list(layer.children)}${masks}</layer>`;
    const { left, top } = crop(layer);
    const { pixel = [...layer.color.toReversed(), 255] } = layer;
    files[`a/layers/${filename}`] = kritaTile(layer, pixel, left, top);
    files[`a/layers/${filename}.defaultpixel`] = new Uint8Array(pixel.length);
    return `<layer ${common} nodetype="paintlayer" colorspacename="${space}" x="${left}" y="${top}">${masks}</layer>`;
  };
  const list = (level) => `<layers>${level.map(markup).reverse().join('')}</layers>`;
  const image = `name="a" x-res="72" y-res="72" mime="application/x-kra" width="${WIDTH}" height="${HEIGHT}" colorspacename="${space}" ${profile ? `profile="${profile}"` : ''}`;
  const behind = canvas ? `<ProjectionBackgroundColor ColorData="${Buffer.from(canvas).toString('base64')}"/>` : '';
  const document = `<!DOCTYPE DOC><DOC syntaxVersion="2"><IMAGE ${image}>${list(layers)}${behind}</IMAGE></DOC>`;
  return zipped('application/x-krita', { 'maindoc.xml': strToU8(document), ...files }, merged);
}

/** A layer with no boxes stores no pixels. */
function photoshop(layers, { merged, ...more } = {}) {
  const pixelsOf = (layer) => {
    const { left, top, ...imageData } = crop(layer);
    return { left, top, imageData };
  };
  const convert = ({ name, hidden, opacity, clipped, children, mask, ...layer }) => ({
    ...{ name, hidden, opacity, clipping: clipped },
    ...(children && { children: children.map(convert) }),
    ...(layer.boxes && pixelsOf(layer)),
    ...(mask && { mask: { ...pixelsOf({ color: [255, 255, 255], boxes: mask }), defaultColor: 0 } }),
    ...layer.more,
  });
  const imageData = merged && pageOf(merged);
  return writePsdBuffer({ width: WIDTH, height: HEIGHT, children: layers.map(convert), imageData, ...more });
}

/** A layer may have a `zIndex`, and `trailing` bytes after its pixels. Only with `mergesGroups` does a group's opacity count. */
function aseprite(layers, { mergesGroups = layers.some(({ children, opacity }) => children && opacity) } = {}) {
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
        words(2, layer.zIndex ?? 0),
        Buffer.alloc(5),
        words(width, height),
        deflateSync(data),
        Buffer.from(layer.trailing ?? ''),
      ),
    ];
  });
  const frame = sized(words(0xf1fa, chunks.length, 100, 0, 0, 0), ...chunks);
  return sized(words(0xa5e0, 1, WIDTH, HEIGHT, 32, mergesGroups ? 3 : 1, 0), Buffer.alloc(110), frame);
}

export const WRITERS = { openRaster, krita, photoshop, aseprite };
