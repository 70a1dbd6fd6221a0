// A work as the fragment of an address. It holds drawings and edits, and nothing in it is ever run. docs/studio.md describes it.
import type { Point } from '../../../index.ts';
import { framesOf } from '../../../level/edit/figures.ts';
import { boxOf, type Ink } from '../../../level/edit/marks.ts';
import type { Edit } from '../../../level/index.ts';
import { fromDataUrl, toDataUrl } from '../../../level/svg/data-url.ts';
import { editsOf, isInk, LONGEST_TITLE, levelsOf, MOST_LEVELS, newWork, type Page, type Work } from '../work.ts';

const VERSION = 1;
/** In characters of the fragment: every browser opens an address of this length. */
const LONGEST_LINK = 60_000;
/** What a link may unpack to: bytes, edits, and the px of all its marks' boxes. */
const MOST = { bytes: 4e6, edits: 10_000, area: 2e9 };
/** Places are kept to this many parts of a px, which is how the pen leaves them. */
const PER_PX = 20;
const READINGS = ['scale', 'solid', 'paper', 'area', 'colors', 'names'];

interface LinkedPage extends Pick<Page, 'room' | 'reading'> {
  /** Text is kept as text, which compresses better. */
  files: { name: string; text?: string; bytes?: Uint8Array }[];
  edits: Edit[];
}

const refusal = (cause: string): Error => new Error(`This link ${cause}`);
const damaged = (): Error => refusal('is damaged or was cut short. Ask for it again, or for the game file.');
const oversized = (): Error => refusal('holds more than a link may. Ask for the game file.');

const toBase64 = (bytes: Uint8Array): string => toDataUrl('', bytes).split(',')[1];
const fromBase64 = (text: string): Uint8Array => fromDataUrl(`data:;base64,${text}`);

/** The differences of the differences, which along a smooth line are small and so compress well. */
function packLine(points: (Point & { width?: number })[]): number[][] {
  const keys = points[0].width === undefined ? (['x', 'y'] as const) : (['x', 'y', 'width'] as const);
  const differences = (values: number[]): number[] => values.map((value, i) => value - (values[i - 1] ?? 0));
  return keys.map((key) => differences(differences(points.map((point) => Math.round((point[key] ?? 0) * PER_PX)))));
}

function unpackLine(columns: number[][]): Point[] {
  const [xs, ys, widths] = columns.map((column) => {
    let [change, value] = [0, 0];
    return column.map((each) => {
      change += each;
      value += change;
      return value / PER_PX;
    });
  });
  return xs.map((x, i) => ({ x, y: ys[i], ...(widths && { width: widths[i] }) }));
}

function pack(_: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return { $bytes: toBase64(value) };
  if (value instanceof Uint8ClampedArray) return { $pixels: toBase64(new Uint8Array(value)) };
  return Array.isArray(value) && typeof value[0]?.x === 'number' ? { $line: packLine(value) } : value;
}

function unpack(_: string, value: { $bytes?: string; $pixels?: string; $line?: number[][] } | null): unknown {
  if (value?.$bytes) return fromBase64(value.$bytes);
  if (value?.$pixels) return new Uint8ClampedArray(fromBase64(value.$pixels));
  return value?.$line ? unpackLine(value.$line) : value;
}

/** Without its `#`. Throws if the work is too large for a link. */
export async function fragmentOf(work: Work): Promise<string> {
  const tooLong = (size: string): Error =>
    new Error(`This game is too large for a link: ${size}. Share the game file instead.`);
  const levels = levelsOf(work);
  if (levels.flatMap(({ files }) => files).reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST.bytes)
    throw tooLong(`its pictures are over ${MOST.bytes / 1e6} MB`);
  const pages = levels.map(
    (page): LinkedPage => ({
      room: page.room,
      reading: page.reading,
      files: page.files.map(({ name, bytes }) =>
        isAscii(bytes) ? { name, text: new TextDecoder().decode(bytes) } : { name, bytes },
      ),
      edits: editsOf(page),
    }),
  );
  const json = new Blob([JSON.stringify({ title: work.title, pages }, pack)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const text = toBase64(new Uint8Array(packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (text.length > LONGEST_LINK)
    throw tooLong(`it needs ${text.length} characters, and a link has room for ${LONGEST_LINK}`);
  if (json.size > MOST.bytes || isTooMuch(pages)) throw tooLong('too much is drawn in it');
  return `game=${VERSION}.${text}`;
}

const isAscii = (bytes: Uint8Array): boolean => bytes.every((byte) => byte < 128);

/** `text` is what follows the `=`. The work has a new id. Its edits are checked as they are made. */
export async function workFromLink(text: string): Promise<Work> {
  const [, version, body] = /^(\d+)\.(.*)$/s.exec(text) ?? [];
  if (Number(version) > VERSION)
    throw refusal('was made by a newer Garabato. Reload this page while you are online, and open it again.');
  if (Number(version) !== VERSION) throw damaged();
  if (body.length > LONGEST_LINK) throw oversized();
  const json = await inflate(body).catch(() => Promise.reject(damaged()));
  if (json === null) throw oversized();
  let work: Work | null;
  try {
    work = workOf(JSON.parse(json, unpack));
  } catch {
    throw damaged();
  }
  if (!work) throw oversized();
  return work;
}

/** Null if it unpacks to too much. The stream has a checksum, so a changed character fails. */
async function inflate(body: string): Promise<string | null> {
  const bytes = fromBase64(body.replaceAll('-', '+').replaceAll('_', '/'));
  const reader = new Blob([bytes as BlobPart]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST.bytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

/** Null if it has too much. Throws for anything but what `fragmentOf` writes. */
function workOf({ title, pages }: { title: string; pages: LinkedPage[] }): Work | null {
  if (pages.length > MOST_LEVELS || isTooMuch(pages)) return null;
  const pageOf = ({ room, reading, files, edits }: LinkedPage): Page => ({
    room: room.toLowerCase(),
    reading: Object.fromEntries(Object.entries(reading).filter(([key]) => READINGS.includes(key))),
    files: files.map(({ name, text, bytes }) => ({
      name: name.trim(),
      bytes: bytes instanceof Uint8Array ? bytes : new TextEncoder().encode(text?.trimStart()),
    })),
    steps: edits.map((edit) => [edit]),
    done: edits.length,
  });
  const work = newWork(title.trim().slice(0, LONGEST_TITLE) || 'A game', pages.map(pageOf));
  const isSound =
    new Set(work.pages.map(({ room }) => room)).size === pages.length &&
    work.pages.every(({ files }) => files.length > 0);
  if (!isSound) throw damaged();
  return { ...work, isKept: true };
}

/** A few bytes can ask for a stroke as large as the page, and thousands of those would hold it up for minutes. */
function isTooMuch(pages: LinkedPage[]): boolean {
  const edits = pages.flatMap((page) => page.edits);
  const inks = edits.flatMap((edit): Ink[] =>
    edit.type === 'alive' ? framesOf(edit.figure).flat() : isInk(edit) ? [edit] : [],
  );
  const areaOf = (ink: Ink): number => {
    const { left, top, right, bottom } = boxOf(ink);
    const dabs = 'points' in ink ? ink.points.reduce((sum, { width }) => sum + width * width, 0) : 0;
    return Math.max(dabs, (right - left) * (bottom - top));
  };
  return edits.length > MOST.edits || inks.reduce((sum, ink) => sum + areaOf(ink), 0) > MOST.area;
}
