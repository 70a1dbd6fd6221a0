// The levels that the build puts beside the page.
import { exitsOf, loadRooms } from '../game/index.ts';
import { loadLevel, type Pictures } from '../level/index.ts';
import { fetchBytes } from './fetch-bytes.ts';
import type { Order } from './painter.ts';
import type { Entry } from './shell/types.ts';

/** The list of levels has this many ms to arrive. */
const LIST_TIME = 20_000;

let painter: Worker | undefined;

/** Only the latest order matters, so it takes the place of one that is under way. */
function paint(order: Order): Promise<Pictures> {
  painter?.terminate();
  const worker = new Worker(new URL('painter.js', import.meta.url), { type: 'module' });
  painter = worker;
  worker.postMessage(order);
  return new Promise<Pictures>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

type Listed = Pick<Entry, 'title' | 'idea' | 'hint' | 'words'> & {
  file: string;
  /** The other drawings that its exits lead to, by the room's name. */
  rooms?: Record<string, Pick<Entry, 'words'> & { file: string }>;
};

function entryOf({ file, rooms = {}, ...listed }: Listed): Entry {
  const beside = (extension: string, drawing = file): URL =>
    new URL(`levels/${drawing.replace('.svg', extension)}`, import.meta.url);
  const others = new Map(
    Object.entries(rooms).map(([name, { file, words }]) => {
      const redraw = (density: number): Promise<Pictures> => paint({ drawing: beside('.svg', file).href, density });
      return [name, { file, words, redraw }];
    }),
  );
  let early: { bytes: Promise<ArrayBuffer | null>; stop: AbortController } | null = null;
  return {
    id: file.replace('.svg', ''),
    ...listed,
    picture: beside('.jpg').href,
    prepare: () => {
      const stop = new AbortController();
      // If this fails, `load` asks again and says why.
      early ??= { bytes: fetchBytes(beside('.level').href, stop.signal).catch(() => null), stop };
    },
    load: async (signal) => {
      const fetched = early;
      early = null;
      // A request that hangs would hold up the next one for the same file.
      signal.addEventListener('abort', () => fetched?.stop.abort());
      const bytes = (await fetched?.bytes) ?? (await fetchBytes(beside('.level').href, signal));
      return loadLevel(bytes, { name: file.replace('.svg', '.level') });
    },
    loadRooms: async (level, signal) => {
      if (exitsOf(level).length === 0) return undefined;
      return loadRooms(level, file, async (name) => {
        const room = others.get(name.toLowerCase());
        return room && loadLevel(await fetchBytes(beside('.level', room.file).href, signal), { name: room.file });
      });
    },
    room: (name) => others.get(name) ?? {},
    redraw: (density) => paint({ drawing: beside('.svg').href, density }),
  };
}

export const TITLE = entryOf({ file: 'title.svg', title: 'Garabato' });

export async function fetchLevels(): Promise<Entry[]> {
  const bytes = await fetchBytes(new URL('levels/index.json', import.meta.url).href, AbortSignal.timeout(LIST_TIME));
  const list = await new Response(bytes).json().catch(() => null);
  const isListed = (item: Listed | null): boolean => typeof item?.file === 'string' && typeof item.title === 'string';
  if (Array.isArray(list) && list.length > 0 && list.every(isListed)) return list.map(entryOf);
  throw new Error(
    'index.json is not a list of levels, each with a file and a title. The network may have sent a page in its place.',
  );
}

/** A replay that wins the level. */
export async function fetchSolution({ id, title }: Entry): Promise<Uint8Array> {
  const bytes = await fetchBytes(new URL(`levels/replays/${id}.replay`, import.meta.url).href).catch(() => {
    throw new Error(`The solution of “${title}” did not arrive. Check the connection, and try again.`);
  });
  return new Uint8Array(bytes);
}
