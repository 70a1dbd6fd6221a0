// What a game's snapshot and a replay have in common: a name, a version, and a body with its length and checksum.
import { ByteReader, ByteWriter, crc32, startsWith } from '../binary.ts';
import { GarabatoError, invalid } from '../errors.ts';

export interface Format {
  /** The first line of the file, after "garabato ". */
  name: string;
  version: number;
  /** What a message tells the user to do about one that cannot be read. */
  fix: string;
}

/** The version, the length and the checksum. */
const HEADER_BYTES = 2 + 4 + 4;

export const codesOf = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));

export function seal({ name, version }: Format, body: Uint8Array): ByteWriter {
  const file = new ByteWriter().bytes(Uint8Array.from(codesOf(`garabato ${name}\n`)));
  return file.u16(version).u32(body.length).u32(crc32(body)).bytes(body);
}

/** `read` is given the body, what follows it and the version, and throws a RangeError for what makes no sense. */
export function unseal<Value>(
  { name, version, fix }: Format,
  bytes: Uint8Array,
  called: string,
  read: (body: ByteReader, after: Uint8Array, version: number) => Value,
): Value {
  if (!(bytes instanceof Uint8Array)) throw invalid(called, 'a Uint8Array', bytes);
  const refusal = (code: string, problem: string, cause?: unknown): GarabatoError =>
    new GarabatoError(code, `${called} ${problem}. ${fix}`, { cause });
  const title = codesOf(`garabato ${name}\n`);
  if (!startsWith(bytes, title.slice(0, bytes.length))) throw refusal('unknown-format', `is not a Garabato ${name}`);
  if (bytes.length < title.length + HEADER_BYTES) throw refusal('cut-off', `is cut off after ${bytes.length} bytes`);
  const file = new ByteReader(bytes).skip(title.length);
  const [found, length, checksum] = [file.u16(), file.u32(), file.u32()];
  if (found > version) {
    const message = `${called} is in format ${found}, and this Garabato reads up to ${version}. Update Garabato.`;
    throw new GarabatoError('newer-format', message);
  }
  const rest = file.rest();
  if (rest.length < length) throw refusal('cut-off', `is cut off: its last ${length - rest.length} bytes are missing`);
  const body = rest.subarray(0, length);
  if (found === 0 || crc32(body) !== checksum) throw refusal('damaged', 'is damaged: its checksum is wrong');
  try {
    return read(new ByteReader(body), rest.subarray(length), found);
  } catch (cause) {
    throw cause instanceof RangeError ? refusal('damaged', `is damaged: ${cause.message}`, cause) : cause;
  }
}

export function readChoice<Choice>(reader: ByteReader, what: string, choices: readonly Choice[]): Choice {
  const index = reader.u8();
  if (index >= choices.length) throw new RangeError(`its ${what} is unknown`);
  return choices[index];
}

export const readFlag = (reader: ByteReader, what: string): boolean => readChoice(reader, what, [false, true]);

const number = new DataView(new ArrayBuffer(8));
const numberBytes = new Uint8Array(number.buffer);

export function writeNumbers(writer: ByteWriter, ...values: number[]): void {
  for (const value of values) {
    number.setFloat64(0, value, true);
    writer.bytes(numberBytes);
  }
}

export function readNumber(reader: ByteReader, largest = 1e9): number {
  numberBytes.set(reader.bytes(8));
  const value = number.getFloat64(0, true);
  if (!(Math.abs(value) <= largest)) throw new RangeError('a number is out of range');
  return value;
}
