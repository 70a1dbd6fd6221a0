// What tells one level from another. Stored replays hold these hashes, so what goes into them must not change.
import { ByteWriter, crc32 } from '../binary.ts';
import type { Level, Marker } from '../level/level.ts';
import { CHUNK } from '../terrain/plane.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { codesOf } from './envelope.ts';

/** Markers count to 1/16 px: an SVG's rotations come out differently in the last bits on another JavaScript engine. */
const PER_PX = 16;

/** Of the pixels alone. What a material does is left out, as a later release may tune it. */
export function hashMask({ width, height, collider }: Terrain): number {
  const writer = new ByteWriter();
  // Most of a level is the same few chunks.
  const hashes = new Map<Uint8Array, number>();
  for (const plane of [collider.coverage, collider.ledges, collider.material]) {
    for (let row = 0; row * CHUNK < height; row++) {
      for (let column = 0; column * CHUNK < width; column++) {
        const chunk = plane.chunkAt(column, row);
        const hash = hashes.get(chunk) ?? crc32(chunk);
        hashes.set(chunk, hash);
        writer.u32(hash);
      }
    }
  }
  return crc32(writer.finish());
}

export function hashMarkers(markers: readonly Marker[]): number {
  const described = markers.map(({ kind, x, y, width, height, points, properties, picture }) => {
    // Only the ends of the line: how many points a curve gets is the loader's choice.
    const ends = [...points.slice(0, 1), ...points.slice(-1)].flatMap((point) => [point.x, point.y]);
    const place = [x, y, width, height, ...ends].map((value) => Math.round(value * PER_PX));
    const drawn = picture ? [picture.left, picture.top, picture.width, picture.height] : [];
    return [kind, place, Object.entries(properties).sort(([a], [b]) => (a < b ? -1 : 1)), ...drawn];
  });
  return hashJson(described);
}

/** Of all but the first, in any order, or 0 if there are no others. */
export function hashRooms(rooms: Map<string, Level>): number {
  const others = [...rooms].slice(1).sort(([a], [b]) => (a < b ? -1 : 1));
  if (others.length === 0) return 0;
  return hashJson(others.map(([name, { terrain, markers }]) => [name, hashMask(terrain), hashMarkers(markers)]));
}

const hashJson = (value: unknown): number =>
  crc32(Uint8Array.from(codesOf(JSON.stringify(value)).flatMap((code) => [code & 255, code >> 8])));
