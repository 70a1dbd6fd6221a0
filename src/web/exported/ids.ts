// The ids that an exported level's records are saved under.
import { deflate, inflate } from 'pako';
import { ByteReader, ByteWriter, crc32 } from '../../binary.ts';
import type { Hero } from '../../game/index.ts';
import { NAME } from '../../level/baked/format.ts';

/** A baked level, where it comes in its game, and who plays it. A change to any of them makes another level. */
interface PlacedLevel {
  baked: Uint8Array;
  place: number;
  hero: Hero | undefined;
  /** The other rooms that it leads to, baked. */
  rooms?: Uint8Array[];
}

/** The bytes before a baked level's sections: its name and its version. */
const HEAD = NAME.length + 2;
/** The bytes before each section: its two lengths and its checksum. */
const SECTION_HEAD = 12;
/** An id is this many bytes of a hash. */
const ID_BYTES = 6;

async function hashOf({ place, hero }: PlacedLevel, parts: Uint8Array[]): Promise<string> {
  const whole = new Blob([`${place} ${hero}`, ...(parts as BlobPart[])]);
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', await whole.arrayBuffer()), 0, ID_BYTES);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The mask and the pictures, decompressed. */
function sectionsOf(baked: Uint8Array): Uint8Array[] {
  const file = new ByteReader(baked).skip(HEAD);
  const sections: Uint8Array[] = [];
  for (let at = HEAD; at < baked.length; ) {
    const length = file.skip(4).u32();
    sections.push(inflate(file.skip(4).bytes(length)));
    at += SECTION_HEAD + length;
  }
  return sections;
}

/** It hashes the content, since the compressed bytes differ between builds of Node. */
export const idOf = (level: PlacedLevel): Promise<string> =>
  hashOf(level, [level.baked, ...(level.rooms ?? [])].flatMap(sectionsOf));

/** The same level as Chromium's zlib compresses it, or as the original zlib does, whichever this machine has. */
export function recompressed(baked: Uint8Array, zlib: 'chromium' | 'original' = 'chromium'): Uint8Array {
  const file = new ByteWriter().bytes(baked.subarray(0, HEAD));
  for (const section of sectionsOf(baked)) {
    const packed = deflate(section, { legacyHash: zlib === 'original' });
    file.u32(section.length).u32(packed.length).u32(crc32(packed)).bytes(packed);
  }
  return file.finish();
}

/**
 * The ids that Garabato 0.1.0 may have given the level, by hashing its compressed bytes. Node's own builds compress with
 * Chromium's zlib, and most others with the original zlib.
 */
export function compressedIdsOf(level: PlacedLevel): Promise<string[]> {
  const files = [recompressed(level.baked), recompressed(level.baked, 'original'), level.baked];
  return Promise.all(files.map((baked) => hashOf(level, [baked])));
}
