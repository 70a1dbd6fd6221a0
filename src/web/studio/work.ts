// A game and all that has been done to it, as plain data that can be stored or sent to a worker.
import { roomName } from '../../game/rooms.ts';
import { overlapOf } from '../../geometry/bounds.ts';
import type { Point } from '../../index.ts';
import { placeFigure } from '../../level/edit/figures.ts';
import {
  boxOf,
  type Ink,
  isErasure,
  isMark,
  isSceneryMark,
  type Placing,
  placeInk,
  placePoint,
} from '../../level/edit/marks.ts';
import type { Edit, LoadOptions, StrokePoint } from '../../level/index.ts';
import type { Pixels } from '../../terrain/pixels.ts';

/** 'take' removes inks, by their places among those that the changes before have left. 'rub' erases scenery. */
export type Change = Edit | { type: 'take'; inks: number[] } | { type: 'rub'; points: StrokePoint[] };

/** What one undo takes back. */
export type Step = Change[];

/** How a drawing is read. */
export type Reading = Pick<LoadOptions, 'scale' | 'solid' | 'paper' | 'area' | 'colors' | 'names'>;

export interface WorkFile {
  name: string;
  bytes: Uint8Array;
}

/** One level of a work. */
export interface Page {
  /** What an exit calls it. It stays the same when the levels are put in another order. */
  room: string;
  /** The drawing, and then the pictures that came with it, to which it may link. */
  files: WorkFile[];
  reading: Reading;
  /** The first `done` of them have been done, and the rest can be redone. */
  steps: Step[];
  done: number;
  thumbnail?: Pixels;
  /** When it was deleted, in ms since 1970. */
  deleted?: number;
}

export interface Work {
  id: string;
  title: string;
  /** In playing order. */
  pages: Page[];
  /** The room of the page that is open. */
  open: string;
  /** Whether it is worth keeping even with nothing drawn on it, as it is once it has been named. */
  isKept?: boolean;
}

export const FIRST_ROOM = 'level-1';
/** The name of a file that the studio has made, without its ending. */
export const UNNAMED = 'page';
export const MOST_LEVELS = 30;
/** In characters. */
export const LONGEST_TITLE = 80;

export const newId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), '');

/** Its room is named after its file, so that drawings whose exits name each other are joined. The studio's own are numbered. */
export function newPage(files: WorkFile[], others: readonly Page[]): Page {
  const isTaken = (name: string): boolean => others.some(({ room }) => room === name);
  let room = roomName(files[0].name);
  for (let n = others.length + 1; room === UNNAMED || room === '' || isTaken(room); n++) room = `level-${n}`;
  return { room, files, reading: {}, steps: [], done: 0 };
}

export const newWork = (title: string, pages: Page[]): Work => ({ id: newId(), title, pages, open: pages[0].room });

/** Those that are not deleted. */
export const levelsOf = ({ pages }: Work): Page[] => pages.filter(({ deleted }) => deleted === undefined);

export const openPageOf = (work: Work): Page =>
  levelsOf(work).find(({ room }) => room === work.open) ?? levelsOf(work)[0];

/** Changes a level's place with the one before it, or after it. */
export function moveLevel(work: Work, page: Page, way: -1 | 1): void {
  const levels = levelsOf(work);
  const other = levels[levels.indexOf(page) + way] ?? page;
  work.pages = work.pages.map((each) => (each === page ? other : each === other ? page : each));
}

export const labelOf = (work: Work, page: Page): string => `Level ${levelsOf(work).indexOf(page) + 1}`;

export const fileNameOf = ({ files }: Page): string => files[0].name;

/** Its title, without the ending that one from a file has. */
export const gameNameOf = ({ title }: Work): string =>
  title.replace(/(?<=.)\.(svgz?|png|jpe?g|webp|gif|bmp|ora|kra|ps[db]|ase(prite)?|level)$/i, '');

export const isInk = (change: Change): change is Ink => isMark(change) || isErasure(change);

export const isMarkerEdit = (change: Change): change is Exclude<Edit, Ink> =>
  !isInk(change) && change.type !== 'take' && change.type !== 'rub';

/** The marks and erasures that some changes leave, from back to front. */
export function inksAfter(before: readonly Ink[], changes: readonly Change[]): Ink[] {
  let inks = [...before];
  for (const change of changes) {
    if (isInk(change)) inks.push(change);
    else if (change.type === 'take') {
      const taken = new Set(change.inks);
      inks = inks.filter((_, index) => !taken.has(index));
    } else if (change.type === 'rub') {
      const hole = { type: 'erase', points: change.points } as const;
      const box = boxOf(hole);
      inks = inks.map((ink) =>
        isSceneryMark(ink) && overlapOf(boxOf(ink), box) ? { ...ink, holes: [...(ink.holes ?? []), hole] } : ink,
      );
    }
  }
  return inks;
}

export const changesOf = ({ steps, done }: Page): Change[] => steps.slice(0, done).flat();

/** What makes the level from the drawing. Marks that were taken away are not in it. */
export function editsOf(page: Page): Edit[] {
  const changes = changesOf(page);
  return [...inksAfter([], changes), ...changes.filter(isMarkerEdit)];
}

export function loadOptionsOf(page: Page): LoadOptions {
  const readLink = async (link: string): Promise<Uint8Array> => {
    const wanted = link.split(/[\\/]/).at(-1);
    const found = page.files.slice(1).find(({ name }) => [name, encodeURI(name)].includes(String(wanted)));
    if (!found) throw new Error('it did not come with the drawing. Drop the two files together');
    return found.bytes;
  };
  return { ...page.reading, name: fileNameOf(page), readLink };
}

/**
 * The same page, read in another way. That may give the drawing other markers, so edits that count on their order are
 * left out. Another area may move its origin, so that leaves out every step.
 */
export function reread(page: Page, change: Reading): { page: Page; isWhole: boolean } {
  const reading = { ...page.reading, ...change };
  const placing = { scale: (reading.scale ?? 1) / (page.reading.scale ?? 1), by: { x: 0, y: 0 } };
  const keepsMarkers = Object.keys(change).every((key) => key === 'scale');
  const keptOf = (step: Step): Step => {
    if ('area' in change) return [];
    if (keepsMarkers || step.every((each) => !('marker' in each))) return step;
    return step.filter((each) => !isMarkerEdit(each) || each.type === 'alive');
  };
  const kept = page.steps.map(keptOf);
  const steps = kept.filter(({ length }) => length > 0).map((step) => step.map((each) => placeChange(each, placing)));
  const done = kept.slice(0, page.done).filter(({ length }) => length > 0).length;
  return { page: { ...page, reading, steps, done }, isWhole: kept.every((step, i) => step === page.steps[i]) };
}

/** A move is only scaled. */
export function placeChange<Given extends Change>(given: Given, placing: Placing): Given {
  const change: Change = given;
  const place = (point: Point): Point => placePoint(point, placing);
  if (isInk(change)) return placeInk(change, placing) as Given;
  if (change.type === 'rub') return { ...given, points: placeInk({ ...change, type: 'erase' }, placing).points };
  if (change.type === 'add') return { ...given, points: change.points.map(place) };
  if (change.type === 'alive') return { ...given, figure: placeFigure(change.figure, placing) };
  return change.type === 'move' ? { ...given, by: placePoint(change.by, { ...placing, by: { x: 0, y: 0 } }) } : given;
}
