// Checks one version of a level, off the page's thread.
import type { SearchProgress, Solution, SolveOptions } from '../../check/index.ts';
import { problemsOf } from '../../check/problems/find.ts';
import type { Finding } from '../../check/problems/problem.ts';
import { checkSearchOptions, solve } from '../../check/solve.ts';
import { Subject } from '../../check/subject.ts';
import { fetchRules } from '../rules.ts';
import { type GameMessage, unpackGame } from './message.ts';

export type Effort = Pick<SolveOptions, 'budget' | 'explore'>;
/** The game comes first. */
export type Order = { game: GameMessage } | ({ seed: number } & Effort) | 'stop';
export type Answer = { found: Finding[] } | { progress: SearchProgress } | { solution: Solution };

/** Progress carries the route, so it is posted no more often than this, in seconds, but for each new stage. */
const PROGRESS_INTERVAL = 0.5;

const answer = (message: Answer): void => postMessage(message);
let subject: Promise<Subject>;
let stopper = new AbortController();

async function study(message: GameMessage): Promise<Subject> {
  const rules = message.rules === undefined ? {} : await fetchRules(message.rules);
  const [level, rooms] = unpackGame(message);
  return new Subject(level, { ...rules, rooms, hero: message.hero });
}

async function search(options: SolveOptions): Promise<void> {
  stopper = new AbortController();
  const { signal } = stopper;
  let last: SearchProgress | undefined;
  const onProgress = (progress: SearchProgress): void => {
    if (progress.stage === last?.stage && progress.seconds < last.seconds + PROGRESS_INTERVAL) return;
    last = progress;
    answer({ progress });
  };
  answer({ solution: await solve(await subject, checkSearchOptions({ ...options, signal, onProgress })) });
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if (order === 'stop') stopper.abort();
  else if ('seed' in order) search(order).catch(reportError);
  else {
    subject = study(order.game);
    subject.then((each) => answer({ found: problemsOf(each) })).catch(reportError);
  }
});
