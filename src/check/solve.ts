import { checkBoolean, checkFunction, checkInteger, checkNumber, invalid } from '../errors.ts';
import { DEFAULT_BUDGET, LONGEST_BUDGET } from './budget.ts';
import { placeOf } from './problems/problem.ts';
import { Search } from './search/search.ts';
import type { SearchProgress, Solution } from './solution.ts';
import type { ProblemOptions, Subject } from './subject.ts';

export interface SolveOptions extends ProblemOptions {
  /** The same seed gives the same result on any machine, unless the budget runs out. Default 1. */
  seed?: number;
  /** The most that the search takes, in seconds. Default 30. */
  budget?: number;
  /** With false it stops once it has a short win, and leaves coins and traps unexplored. Default true. */
  explore?: boolean;
  /** Aborting it ends the search, which gives what it has. */
  signal?: AbortSignal;
  /** Hears how it is going, about twenty times a second and at each new stage. */
  onProgress?: (progress: SearchProgress) => void;
}

export const LARGEST_SEED = 0xffff_ffff;
/** It lets other things happen this often, in ms. */
const SLICE = 50;
const STEP_RATE = 60;

type SearchSettings = Required<Omit<SolveOptions, keyof ProblemOptions | 'signal'>> & Pick<SolveOptions, 'signal'>;

export function checkSearchOptions({ seed, budget, explore, signal, onProgress }: SolveOptions): SearchSettings {
  if (signal !== undefined && typeof signal?.aborted !== 'boolean') throw invalid('signal', 'an AbortSignal', signal);
  return {
    seed: checkInteger('seed', seed ?? 1, 0, LARGEST_SEED),
    budget: checkNumber('budget', budget ?? DEFAULT_BUDGET, 0, LONGEST_BUDGET),
    explore: checkBoolean('explore', explore ?? true),
    signal,
    onProgress: checkFunction('onProgress', onProgress ?? (() => {})),
  };
}

export async function solve(subject: Subject, settings: SearchSettings): Promise<Solution> {
  const began = performance.now();
  const { seed, budget, signal, onProgress } = settings;
  const { first } = subject;
  const explore = settings.explore && !first.buried.includes(first.start);
  const search = new Search(subject, seed);
  const hopeless = !subject.hasGoal && !subject.hasRules ? 'no-goal' : subject.isSealed ? 'sealed' : null;
  const tries = stagesOf(search, !hopeless, explore);
  const stop = (): Solution['ended'] | null => {
    if (signal?.aborted) return 'interrupted';
    if (performance.now() - began >= 1000 * budget) return 'budget';
    return tries.next().done ? 'finished' : null;
  };
  let ended = stop();
  for (let { stage } = search, rested = began; !ended; ended = stop()) {
    if (performance.now() - rested < SLICE && stage === search.stage) continue;
    const { steps, nearest, won } = search;
    stage = search.stage;
    const { route = null, replay = null } = won ?? {};
    onProgress({ stage, seconds: (performance.now() - began) / 1000, steps, route, replay, nearest });
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
  // What is out of reach without the pen or the spade is no news.
  const isSilent = !explore || first.tool !== null;
  const findings = { ...search.findings(), ...(isSilent && { unreachedCoins: [], traps: [] }) };
  const verdict: Solution['verdict'] = findings.replay ? 'won' : (hopeless ?? 'not-found');
  const solution = { verdict, hero: first.physique.hero, seed, ended, ...findings };
  return { ...solution, message: describe(solution, subject, budget) };
}

function* stagesOf(search: Search, hasHope: boolean, explores: boolean): Generator<void> {
  if (hasHope) {
    yield* search.findGoal();
    yield* search.findShortcuts();
  }
  if (!explores) return;
  yield* search.findTheRest();
  yield* search.findWaysOut();
}

function describe(
  { verdict, hero, route, nearest, ended }: Omit<Solution, 'message'>,
  { first: { tool } }: Subject,
  budget: number,
): string {
  if (verdict === 'no-goal') return 'No goal: name a shape "goal", and the search will look for a way to it.';
  if (verdict === 'won')
    return `Won: the ${hero} reaches the goal in ${((route.length - 1) / STEP_RATE).toFixed(1)} s.`;
  if (verdict === 'sealed') return `Sealed off: no opening that the ${hero} fits through leads to the goal.`;
  const when = ended === 'interrupted' ? 'before the search was stopped' : `within the budget of ${budget} s`;
  const caveat = tool ? `The search does not use the ${tool}.` : 'There may still be a way.';
  if (!nearest) return `Not found ${when}. It came to no room with a goal, and no rule won the game. ${caveat}`;
  const where = nearest.room === undefined ? '' : ` in the room ${JSON.stringify(nearest.room)}`;
  return `Not found ${when}. The nearest approach was ${placeOf(nearest)}${where}, ${Math.round(nearest.distance)} px from the goal. ${caveat}`;
}
