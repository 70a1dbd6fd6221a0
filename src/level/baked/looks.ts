// The pictures of living markers. The header says where each lies, and a section has their pixels in the same order.
import { type ByteReader, ByteWriter, crc32, sameBytes } from '../../binary.ts';
import { checkPositive } from '../../errors.ts';
import { checkPictureSize, checkRaster, type Picture, type Pixels, type Size } from '../../terrain/pixels.ts';
import { isAlive, mapLooks, PictureBudget, picturesOf, sizeAt, withRedraw } from '../alive/pictures.ts';
import type { Looks, Marker } from '../level.ts';
import { resize } from '../resize.ts';
import type { Header, StoredMarker } from './format.ts';
import { readPicture } from './pictures.ts';
import { writeRuns } from './runs.ts';

/** The densities at which a sharp copy may be stored: the first that fits. */
const DENSITIES = [4, 3, 2];
/** For the sharp copies of one picture, and of all. A large one is seldom looked at closely. */
const SHARP_PIXELS = { each: 1e6, all: 16e6 };

/** A list of pictures, in which those with the same pixels are one. */
class Album {
  readonly writer = new ByteWriter();
  readonly sizes: Size[] = [];
  private readonly known = new Map<string, { index: number; bytes: Uint8Array }>();

  /** Returns its index. */
  add(picture: Pixels): number {
    const { width, height, data } = picture;
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
    const key = `${width} ${crc32(bytes)}`;
    const same = this.known.get(key);
    if (same && sameBytes(same.bytes, bytes)) return same.index;
    writeRuns(this.writer, picture);
    this.known.set(key, { index: this.sizes.length, bytes });
    return this.sizes.push({ width, height }) - 1;
  }
}

/** The header's part, and the sections of the pictures and of their sharp copies. */
export function writeLooks(
  markers: Marker[],
): Pick<Header, 'markers' | 'looks' | 'sharpLooks'> & { sections: ByteWriter[] } {
  const [plain, sharp] = [new Album(), new Album()];
  const densities = densitiesOf(markers);
  const stored = markers.map((marker, i): StoredMarker => {
    const { picture: _, poses, redraw, ...rest } = marker;
    if (!isAlive(marker)) return rest;
    const pictures = picturesOf(marker);
    for (const picture of pictures) checkRaster(`level.markers[${i}].picture`, picture, 4);
    const density = densities.get(marker);
    const copies = density && redraw ? picturesOf(redraw(density)) : [];
    const indices = Object.entries(poses ?? {}).map(([pose, frames]) => [
      pose,
      frames.map((own) => pictures.indexOf(own)),
    ]);
    const places = pictures.map((own, at) => ({
      left: own.left,
      top: own.top,
      look: plain.add(own),
      sharp: copies.length === pictures.length ? sharp.add(copies[at]) : undefined,
    }));
    return { ...rest, pictures: places, poses: poses && Object.fromEntries(indices) };
  });
  if (plain.sizes.length === 0) return { markers: stored, sections: [] };
  return { markers: stored, looks: plain.sizes, sharpLooks: sharp.sizes, sections: [plain.writer, sharp.writer] };
}

/** Small things first, since they gain most. */
function densitiesOf(markers: Marker[]): Map<Marker, number> {
  const areas = markers
    .filter(isAlive)
    .filter(({ redraw }) => redraw)
    .map((marker) => ({ marker, each: picturesOf(marker).map(({ width, height }) => width * height) }))
    .map(({ marker, each }) => ({ marker, most: Math.max(...each), sum: each.reduce((a, b) => a + b) }))
    .sort((a, b) => a.sum - b.sum);
  const densities = new Map<Marker, number>();
  let room = SHARP_PIXELS.all;
  for (const { marker, most, sum } of areas) {
    const side = Math.max(...picturesOf(marker).flatMap(({ width, height }) => [width, height]));
    const density = DENSITIES.find(
      (each) => most * each ** 2 <= SHARP_PIXELS.each && sum * each ** 2 <= room && side * each <= 32768,
    );
    if (!density) continue;
    densities.set(marker, density);
    room -= sum * density ** 2;
  }
  return densities;
}

export function readAlbum(reader: ByteReader, sizes: Size[], name: string): Pixels[] {
  const budget = new PictureBudget(name);
  for (const size of sizes) {
    if (![size.width, size.height].every((side) => Number.isInteger(side) && side > 0))
      throw new RangeError('a picture has no size');
    budget.spend('A picture', size);
  }
  return sizes.map((size) => readPicture(reader, size));
}

/** `sharpLooks` is called only when a marker is first drawn again. */
export function withLooks(stored: StoredMarker, looks: Pixels[], sharpLooks: () => Pixels[]): Marker {
  const { pictures: places, poses: indices, ...marker } = stored;
  if (!places) return marker;
  const pictures = places.map(({ left, top, look }): Picture => ({ ...pick(looks, look), left, top }));
  const poses = Object.entries(indices ?? {}).map(([pose, frames]) => [pose, frames.map((at) => pick(pictures, at))]);
  const own: Looks = { picture: pick(pictures, 0), ...(indices && { poses: Object.fromEntries(poses) }) };
  if (places[0].sharp === undefined) return { ...marker, ...own };
  return withRedraw<Marker>({ ...marker, ...own }, (density) =>
    mapLooks(own, (picture) => {
      const size = sizeAt(picture, checkPositive('density', density));
      checkPictureSize(`A picture at density ${density}`, size.width, size.height);
      const copy = pick(sharpLooks(), places[pictures.indexOf(picture)].sharp as number);
      const isRight = copy.width === size.width && copy.height === size.height;
      return { ...(isRight ? copy : resize(copy, size)), left: picture.left, top: picture.top };
    }),
  );
}

function pick<Item>(items: Item[], index: number): Item {
  if (!(index in items)) throw new RangeError('a picture is missing');
  return items[index];
}
