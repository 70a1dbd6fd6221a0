// A work as it is stored, and the way from each earlier version to this one.
import { deflateSync, inflateSync } from 'fflate';
import { fromDataUrl, toDataUrl } from '../../level/svg/data-url.ts';
import { FIRST_ROOM, newId, type Page, type Step, type Work, type WorkFile } from './work.ts';

const FORMAT = { name: 'garabato work', version: 2 };

/** Each step is JSON, which is made once. To copy thousands of strokes as objects at each change would hold up the pen. */
type StoredPage = Omit<Page, 'files' | 'steps'> & { steps: string[] };

export interface StoredWork extends Omit<Work, 'pages'> {
  name: string;
  version: number;
  pages: StoredPage[];
  /** In ms since 1970. */
  changed: number;
  deleted?: number;
  /** New each time that it is written. */
  revision: string;
}

/** By each page's room. Version 1 has the list of its one page. */
type StoredFiles = Record<string, WorkFile[]> | WorkFile[];

const texts = new WeakMap<Step, string>();

function textOf(step: Step): string {
  const packing = (_: string, value: unknown): unknown =>
    value instanceof Uint8ClampedArray
      ? toDataUrl('application/octet-stream', deflateSync(new Uint8Array(value)))
      : value;
  if (!texts.has(step)) texts.set(step, JSON.stringify(step, step.every(isPlain) ? undefined : packing));
  return texts.get(step) as string;
}

const isPlain = ({ type }: Step[number]): boolean => type !== 'paste' && type !== 'alive';

function stepOf(text: string): Step {
  const unpacking = (key: string, value: string): unknown =>
    key === 'data' ? new Uint8ClampedArray(inflateSync(fromDataUrl(value))) : value;
  const step = JSON.parse(text, text.includes('"data"') ? unpacking : undefined);
  texts.set(step, text);
  return step;
}

export function recordOf({ pages, ...work }: Work): StoredWork {
  const stored = pages.map(({ files: _, steps, ...page }) => ({ ...page, steps: steps.map(textOf) }));
  return { ...FORMAT, ...work, pages: stored, changed: Date.now(), revision: newId() };
}

export const filesOf = ({ pages }: Work): StoredFiles =>
  Object.fromEntries(pages.map(({ room, files }) => [room, files]));

export function workOf({ id, title, open, pages, isKept }: StoredWork, stored: StoredFiles | undefined): Work {
  const pageOf = (page: StoredPage): Page => {
    const files = Array.isArray(stored) ? page.room === FIRST_ROOM && stored : stored?.[page.room];
    if (!(files && files[0]?.bytes instanceof Uint8Array))
      throw new Error(`The browser has lost the drawing of ${title}.`);
    return { ...page, files, steps: page.steps.map(stepOf) };
  };
  return { id, title, open, isKept, pages: pages.map(pageOf) };
}

/** What was found in the storage, as this version has it. Null if it is damaged, or from a newer version. */
export function upgrade(found: unknown): StoredWork | null {
  const record = (isFirstVersion(found) ? fromFirstVersion(found) : found) as StoredWork | null;
  const isReadable =
    record?.name === FORMAT.name &&
    record.version === FORMAT.version &&
    [record.id, record.title].every((text) => typeof text === 'string') &&
    Array.isArray(record.pages) &&
    record.pages.every(isPage) &&
    record.pages.some(({ deleted }) => deleted === undefined);
  return isReadable ? record : null;
}

const isPage = (page: StoredPage | null): boolean =>
  typeof page?.room === 'string' &&
  page.reading instanceof Object &&
  Array.isArray(page.steps) &&
  page.steps.every((step) => typeof step === 'string') &&
  page.done === page.steps.slice(0, page.done).length;

/** It has one level, whose fields are the record's own. */
type FirstVersion = Omit<StoredWork, 'pages' | 'open'> & Pick<Page, 'reading' | 'steps' | 'done'>;

function isFirstVersion(found: unknown): found is FirstVersion {
  const { version, steps } = (found ?? {}) as FirstVersion;
  const isStep = (step: Step): boolean => Array.isArray(step) && step.every((edit) => edit instanceof Object);
  return version === 1 && Array.isArray(steps) && steps.every(isStep);
}

function fromFirstVersion({ reading, steps, done, ...record }: FirstVersion): StoredWork {
  const page = { room: FIRST_ROOM, reading, steps: steps.map(textOf), done };
  return { ...record, version: FORMAT.version, open: FIRST_ROOM, pages: [page] };
}
