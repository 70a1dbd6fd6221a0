// A drawing and all that has been done to it, as plain data that can be stored or sent to a worker.
import type { Point } from '../../index.ts';
import type { Edit, LoadOptions } from '../../level/index.ts';

/** What one undo takes back. */
export type Step = Edit[];

/** How the drawing is read. */
export type Reading = Pick<LoadOptions, 'scale' | 'solid' | 'paper' | 'area' | 'colors' | 'names'>;

export interface WorkFile {
  name: string;
  bytes: Uint8Array;
}

export interface Work {
  id: string;
  /** The drawing, and then the pictures that came with it, to which it may link. */
  files: WorkFile[];
  reading: Reading;
  /** The first `done` of them have been done, and the rest can be redone. */
  steps: Step[];
  done: number;
}

/** The widths that `editLevel` takes, in px. */
const WIDTHS = { least: 0.5, most: 4096 };

export const newId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), '');

export const newWork = (files: WorkFile[]): Work => ({ id: newId(), files, reading: {}, steps: [], done: 0 });

export const titleOf = ({ files }: Work): string => files[0].name;

export const editsOf = ({ steps, done }: Work): Edit[] => steps.slice(0, done).flat();

export function loadOptionsOf(work: Work): LoadOptions {
  const readLink = async (link: string): Promise<Uint8Array> => {
    const wanted = link.split(/[\\/]/).at(-1);
    const found = work.files.slice(1).find(({ name }) => [name, encodeURI(name)].includes(String(wanted)));
    if (!found) throw new Error('it did not come with the drawing. Drop the two files together');
    return found.bytes;
  };
  return { ...work.reading, name: titleOf(work), readLink };
}

/**
 * The same work, read in another way. That may give the drawing other markers, so steps that count on their order are
 * left out. Another area may move its origin, so that leaves out every step. It is then a new work, and the old one stays in storage.
 */
export function reread(work: Work, change: Reading): Work {
  const reading = { ...work.reading, ...change };
  const factor = (reading.scale ?? 1) / (work.reading.scale ?? 1);
  const keepsMarkers = Object.keys(change).every((key) => key === 'scale');
  const holds = (step: Step): boolean =>
    !('area' in change) && (keepsMarkers || step.every((edit) => !('marker' in edit)));
  const steps = work.steps.filter(holds).map((step) => step.map((edit) => scaled(edit, factor)));
  const done = work.steps.slice(0, work.done).filter(holds).length;
  return { ...work, id: steps.length < work.steps.length ? newId() : work.id, reading, steps, done };
}

function scaled(edit: Edit, factor: number): Edit {
  const place = ({ x, y }: Point): Point => ({ x: x * factor, y: y * factor });
  if (edit.type === 'remove') return edit;
  if (edit.type === 'move') return { ...edit, by: place(edit.by) };
  if (edit.type === 'add') return { ...edit, points: edit.points.map(place) };
  const points = edit.points.map((point) => ({
    ...place(point),
    width: Math.min(WIDTHS.most, Math.max(WIDTHS.least, point.width * factor)),
  }));
  return { ...edit, points };
}
