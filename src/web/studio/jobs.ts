// The page's side of worker.ts.
import type { Pictures, SavedDrawing } from '../../level/index.ts';
import type { Page, Work } from './work.ts';
import type { Job } from './worker.ts';

const startWorker = (): Worker => new Worker(new URL('studio-worker.js', import.meta.url), { type: 'module' });

let painter: Worker | undefined;

function give<Result>(worker: Worker, job: Job): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    worker.onmessage = ({ data }) => ('problem' in data ? reject(new Error(data.problem)) : resolve(data.result));
    worker.onerror = () =>
      reject(new Error('A part of the studio did not arrive. Check the connection, and try again.'));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

export const save = (page: Page): Promise<SavedDrawing> => give(startWorker(), { type: 'save', page });

/** The text of the game file. It never settles once `signal` is aborted. */
export function exportGame(work: Work, signal: AbortSignal): Promise<string> {
  const worker = startWorker();
  signal.addEventListener('abort', () => worker.terminate());
  return give(worker, { type: 'export', work });
}

/** Only the latest zoom matters, so this takes the place of one that is under way. */
export function redraw(page: Page, density: number): Promise<Pictures> {
  painter?.terminate();
  painter = startWorker();
  return give(painter, { type: 'redraw', page, density });
}
