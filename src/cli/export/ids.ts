// The ids that an exported level's records are saved under.
import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { ByteReader, ByteWriter, crc32 } from '../../binary.ts';
import type { Hero } from '../../game/index.ts';
import { NAME } from '../../level/baked/format.ts';
import { MAX_FILE_BYTES } from '../../level/source.ts';

/** A baked level, where it comes in its game, and who plays it. A change to any of them makes another level. */
export interface PlacedLevel {
  baked: Uint8Array;
  place: number;
  hero: Hero | undefined;
}

/** The bytes before a baked level's sections: its name and its version. */
const HEAD = NAME.length + 2;

function hashOf({ place, hero }: PlacedLevel, parts: Uint8Array[]): string {
  const hash = createHash('sha256').update(`${place} ${hero}`);
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 12);
}

/** The mask and the pictures, decompressed. */
function sectionsOf(baked: Uint8Array): Uint8Array[] {
  const file = new ByteReader(baked).skip(HEAD);
  return [0, 1].map(() => {
    const length = file.skip(4).u32();
    return inflateSync(file.skip(4).bytes(length), { maxOutputLength: MAX_FILE_BYTES });
  });
}

/** It hashes the content, since the compressed bytes differ between builds of Node. */
export const idOf = (level: PlacedLevel): string => hashOf(level, sectionsOf(level.baked));

/**
 * The ids that Garabato 0.1.0 may have given the level, by hashing its compressed bytes. Node's own builds compress with
 * Chromium's zlib, and most others with the original zlib. pako gives the bytes of either.
 */
export async function compressedIdsOf(level: PlacedLevel): Promise<string[]> {
  const { deflate } = await import('pako');
  const sections = sectionsOf(level.baked);
  const others = [false, true].map((legacyHash) => {
    const file = new ByteWriter().bytes(level.baked.subarray(0, HEAD));
    for (const section of sections) {
      const packed = deflate(section, { legacyHash });
      file.u32(section.length).u32(packed.length).u32(crc32(packed)).bytes(packed);
    }
    return file.finish();
  });
  return [...others, level.baked].map((baked) => hashOf(level, [baked]));
}
