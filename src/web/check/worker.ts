// Checks one version of a level, off the page's thread.
import type { SearchProgress, Solution } from '../../check/index.ts';
import { problemsOf } from '../../check/problems/find.ts';
import type { Finding } from '../../check/problems/problem.ts';
import { checkSearchOptions, solve } from '../../check/solve.ts';
import { Subject } from '../../check/subject.ts';
import type { Hero } from '../../game/index.ts';
import { type LevelMessage, unpack } from './message.ts';

/** The level comes first. */
export type Order = { level: LevelMessage; hero: Hero } | { seed: number } | 'stop';
export type Answer = { found: Finding[] } | { progress: SearchProgress } | { solution: Solution };

/** Progress carries the route, so it is posted no more often than this, in seconds, but for each new stage. */
const PROGRESS_INTERVAL = 0.5;

const answer = (message: Answer): void => postMessage(message);
let subject: Subject;
let stopper = new AbortController();

async function search(seed: number): Promise<void> {
  stopper = new AbortController();
  let last: SearchProgress | undefined;
  const onProgress = (progress: SearchProgress): void => {
    if (progress.stage === last?.stage && progress.seconds < last.seconds + PROGRESS_INTERVAL) return;
    last = progress;
    answer({ progress });
  };
  answer({ solution: await solve(subject, checkSearchOptions({ seed, signal: stopper.signal, onProgress })) });
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if (order === 'stop') stopper.abort();
  else if ('seed' in order) search(order.seed).catch(reportError);
  else {
    subject = new Subject(unpack(order.level), order.hero);
    answer({ found: problemsOf(subject) });
  }
});
