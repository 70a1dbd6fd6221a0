import { ByteWriter, crc32 } from '../../binary.ts';
import { checkObject, invalid } from '../../errors.ts';
import { type Pixels, type Size, wordsOf } from '../../terrain/pixels.ts';
import type { Plane } from '../../terrain/plane.ts';
import { Terrain } from '../../terrain/terrain.ts';
import type { Level } from '../level.ts';
import { checkFileSize } from '../source.ts';
import { eachTile, type Header, NAME, PLAIN_VERSION, TILE_KIND, VERSION } from './format.ts';
import { writeLooks } from './looks.ts';
import { writeRuns } from './runs.ts';

/** A level as one compact file, which `loadLevel` opens with no decoder and which simulates identically. */
export async function bakeLevel(level: Level): Promise<Uint8Array> {
  const { terrain, markers, warnings, background, foreground, scenery } = checkObject(
    'level',
    level,
    'the result of `await loadLevel(…)`',
  );
  if (!(terrain instanceof Terrain)) throw invalid('level.terrain', 'a Terrain', terrain);
  const { width, height, collider } = terrain;
  const materials = collider.materials.map(({ name, friction, bounce, surfaceSpeed, carvable, hurts, color }) => {
    const hex = color.map((channel) => channel.toString(16).padStart(2, '0')).join('');
    return { name, friction, bounce, surfaceSpeed, carvable, hurts, color: `#${hex}` };
  });
  const { sections, markers: stored, ...looks } = writeLooks(markers);
  const layers = scenery?.map(({ parallax, front }) => ({ parallax, front }));
  const header = new TextEncoder().encode(
    JSON.stringify({ width, height, materials, markers: stored, warnings, ...looks, scenery: layers } satisfies Header),
  );

  const body = new ByteWriter().u32(header.length).bytes(header);
  for (const plane of [collider.coverage, collider.ledges, collider.material])
    writeRaster(body, terrain, bytesOf(plane));
  const pictures = new ByteWriter();
  for (const picture of [colorsOf(terrain), background, foreground]) {
    pictures.u8(picture ? 1 : 0);
    if (picture) writeRuns(pictures, picture);
  }
  for (const { picture } of scenery ?? []) writeRuns(pictures, picture);
  // An exported game's records go by a hash of these bytes, so a level that needs nothing new keeps them.
  const version = sections.length > 0 || scenery ? VERSION : PLAIN_VERSION;
  const file = new ByteWriter().bytes(Uint8Array.from(NAME)).u16(version);
  for (const section of [body, pictures, ...sections]) await writeSection(file, section.finish());
  return file.finish();
}

async function writeSection(file: ByteWriter, unpacked: Uint8Array): Promise<void> {
  // It could not be opened again.
  checkFileSize('The baked level', unpacked.length);
  const stream = new Blob([unpacked as BlobPart]).stream().pipeThrough(new CompressionStream('deflate'));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  file.u32(unpacked.length).u32(packed.length).u32(crc32(packed)).bytes(packed);
}

function bytesOf(plane: Plane): Uint8Array {
  const { width, height } = plane;
  const bytes = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) bytes[y * width + x] = plane.get(x, y);
  return bytes;
}

/** The ground's picture without its alpha, which the coverage has already. A clear pixel repeats the one before. */
function colorsOf(terrain: Terrain): Pixels {
  const picture = terrain.toPixels();
  const { data } = picture;
  const words = wordsOf(picture);
  for (let pixel = 0; pixel < words.length; pixel++) {
    if (data[4 * pixel + 3] === 0 && pixel > 0) words[pixel] = words[pixel - 1];
    data[4 * pixel + 3] = 0;
  }
  return picture;
}

function writeRaster(writer: ByteWriter, size: Size, raster: Uint8Array): void {
  const run = (first: number, count: number): Uint8Array => raster.subarray(first, first + count);
  eachTile(size, (left, top, across, down) => {
    const first = top * size.width + left;
    let differences = 0;
    for (let y = 0; y < down; y++)
      for (let x = 0; x < across; x++) differences |= raster[first + y * size.width + x] ^ raster[first];
    if (differences === 0) writer.u8(TILE_KIND.uniform).bytes(run(first, 1));
    else {
      writer.u8(TILE_KIND.mixed);
      for (let y = 0; y < down; y++) writer.bytes(run(first + y * size.width, across));
    }
  });
}
