import { startsWith } from '../binary.ts';
import { GarabatoError } from '../errors.ts';
import { checkRoom } from './memory.ts';
import { explainFailure } from './reading.ts';
import { checkFileSize } from './source.ts';

const GZIP = [0x1f, 0x8b];

/** The text of a file that may be gzipped, in any encoding that XML allows. */
export async function textOf(bytes: Uint8Array, name: string): Promise<string> {
  const plain = await unzipped(bytes, name);
  checkRoom(name, 3 * plain.length, 'Export it as a PNG.');
  return decodeText(plain, name);
}

async function unzipped(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  if (!startsWith(bytes, GZIP)) return bytes;
  const { inflate, inflating } = await import('./inflate.ts');
  try {
    // Measured first, since the size that it claims may be false, and one that is too large must cost no memory.
    let length = 0;
    for await (const piece of inflating([bytes], 'gzip')) {
      length += piece.length;
      checkFileSize(name, length);
    }
    return await inflate(bytes, 'gzip', length);
  } catch (cause) {
    throw explainFailure(cause, name, 'compressed', 'Save it again.');
  }
}

/** By XML's rules: a byte order mark, else the declared encoding, else UTF-8. */
function decodeText(bytes: Uint8Array, name: string): string {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w.:-]+)/i.exec(head)?.[1];
  const littleEndian = startsWith(bytes, [0xff, 0xfe]) || startsWith(bytes, [0x3c, 0]);
  const bigEndian = startsWith(bytes, [0xfe, 0xff]) || startsWith(bytes, [0, 0x3c]);
  const encoding = littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : (declared ?? 'utf-8');
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch (cause) {
    throw new GarabatoError('unknown-format', `${name} is in an unknown encoding, ${encoding}. Save it as UTF-8.`, {
      cause,
    });
  }
}
