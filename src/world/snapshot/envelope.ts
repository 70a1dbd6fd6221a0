// What is round a snapshot's contents: a name, a version, the length and a checksum.
import { digestOf } from '../../binary.ts';
import { GarabatoError, invalid } from '../../errors.ts';
import { migrate } from './migrations.ts';
import { aligned, decode, encode, wordsIn } from './values.ts';

const NAME = Array.from('garabato snapshot\n', (letter) => letter.charCodeAt(0));
const VERSION = 2;
/** Where each part starts, in bytes. */
const VERSION_AT = 18;
const LENGTH_AT = 20;
const CHECKSUM_AT = 24;
const CONTENTS_AT = 32;

export function seal(contents: object): Uint8Array {
  const bytes = encode(contents, CONTENTS_AT).slice();
  const view = new DataView(bytes.buffer);
  bytes.set(NAME);
  view.setUint16(VERSION_AT, VERSION, true);
  view.setUint32(LENGTH_AT, bytes.length, true);
  wordsIn(bytes).set(digestOf(wordsIn(bytes.subarray(CONTENTS_AT))), CHECKSUM_AT / 4);
  return bytes;
}

/** The contents, or a refusal with its cause. */
export function unseal(given: Uint8Array): unknown {
  if (!ArrayBuffer.isView(given) || given.BYTES_PER_ELEMENT !== 1)
    throw invalid('The snapshot', 'a Uint8Array that snapshot() returned', given);
  const bytes = aligned(given);
  const { length } = bytes;
  if (NAME.some((byte, i) => i < length && bytes[i] !== byte)) {
    throw new GarabatoError('unknown-format', 'This is not a snapshot. Give restore() the bytes from snapshot().');
  }
  const cutOff = (whole: string): GarabatoError =>
    new GarabatoError('cut-off', `The snapshot is cut off after ${length}${whole} bytes. Store or send all of it.`);
  if (length < CONTENTS_AT) throw cutOff('');
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  const version = view.getUint16(VERSION_AT, true);
  if (version > VERSION) {
    const message = `The snapshot is in format ${version}, and this Garabato reads up to ${VERSION}. Update it.`;
    throw new GarabatoError('newer-format', message);
  }
  const stated = view.getUint32(LENGTH_AT, true);
  const isIntact = digestOf(wordsIn(bytes.subarray(CONTENTS_AT))).every(
    (half, i) => half === view.getInt32(CHECKSUM_AT + 4 * i, true),
  );
  if (length < stated && !isIntact) throw cutOff(` of its ${stated}`);
  if (!isIntact || length !== stated || version === 0) throw damaged();
  try {
    return migrate(decode(bytes, CONTENTS_AT), version);
  } catch (cause) {
    throw damaged(cause);
  }
}

export function damaged(cause?: unknown): GarabatoError {
  const message = 'The snapshot is damaged: its bytes have changed since it was taken. Keep it as binary, not as text.';
  return new GarabatoError('damaged', message, { cause });
}
