// A game's snapshot: its own state, and then its World's snapshot. docs/formats.md describes it.
import { type ByteReader, crc32 } from '../binary.ts';
import { type Format, seal, unseal } from './envelope.ts';
import { isPlain } from './json.ts';
import { type OldGame, readOldGame } from './old-snapshots.ts';
import type { SavedGame } from './saved-game.ts';

const FORMAT: Format = { name: 'game snapshot', version: 3, fix: 'Give it all the bytes from game.snapshot().' };
const LISTS = ['keys', 'seats', 'actors', 'added', 'memory'] as const;

const bytesOf = (json: string): Uint8Array => new TextEncoder().encode(json);

/** `json` is a SavedGame. */
export function writeSnapshot(json: string, ofWorld: Uint8Array): Uint8Array {
  const own = seal(FORMAT, bytesOf(json)).finish();
  const bytes = new Uint8Array(own.length + ofWorld.length);
  bytes.set(own);
  bytes.set(ofWorld, own.length);
  return bytes;
}

export const hashState = (json: string): string => crc32(bytesOf(json)).toString(16).padStart(8, '0');

export function readSnapshot(bytes: Uint8Array): { saved: SavedGame | OldGame; ofWorld: Uint8Array } {
  return unseal(FORMAT, bytes, 'The snapshot', (body, ofWorld, version) => ({
    saved: version < 3 ? readOldGame(body, version) : readGame(body),
    ofWorld,
  }));
}

function readGame(body: ByteReader): SavedGame {
  let saved: SavedGame;
  try {
    saved = JSON.parse(new TextDecoder().decode(body.rest()));
  } catch (cause) {
    throw new RangeError('its state is not JSON', { cause });
  }
  if (isPlain(saved?.state) && LISTS.every((name) => Array.isArray(saved[name]))) return saved;
  throw new RangeError('its state is incomplete');
}
