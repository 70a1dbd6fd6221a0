import type { Report, SearchProgress, Solution, Waypoint } from '../../check/index.ts';
import type { Finding } from '../../check/problems/problem.ts';
import { reportOf } from '../../check/report.ts';
import type { ProblemOptions } from '../../check/subject.ts';
import type { Hero } from '../../game/index.ts';
import type { Level } from '../../level/index.ts';
import type { Rules } from '../shell/stage.ts';
import { packGame } from './message.ts';
import type { Answer, Effort, Order } from './worker.ts';

/** What a worker has found so far in one version of a level. */
export class Examination {
  readonly hero: Hero;
  /** Null until the problems are found. */
  report: Report | null = null;
  /** Null unless it is searching. */
  progress: SearchProgress | null = null;
  /** The way to show: a short win as soon as there is one, or in the end the way to the nearest approach. */
  route: Waypoint[] | null = null;
  /** Of that way, if it wins. */
  replay: Uint8Array | null = null;
  /** Why the worker failed. */
  failure = '';
  readonly #level: Level;
  readonly #options: ProblemOptions & { hero: Hero };
  readonly #worker = new Worker(new URL('checker.js', import.meta.url), { type: 'module' });
  #found: Finding[] = [];
  #searches = 0;

  constructor(
    level: Level,
    hero: Hero,
    { options, rooms, address }: Pick<Rules, 'options' | 'rooms' | 'address'>,
    onChange: () => void,
  ) {
    this.#options = { ...options, rooms, hero };
    this.#level = level;
    this.hero = hero;
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.#hear(data);
      onChange();
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.failure = `The check failed. ${event.message ?? 'Its script did not load, so see that the server is running.'}`;
      this.progress = null;
      onChange();
    };
    this.#order({ game: packGame(level, rooms, hero, address) });
  }

  get solution(): Solution | null {
    return this.report?.solution ?? null;
  }

  /** Whether a search has ended with nothing to show, or with less than another might find. */
  get deservesRetry(): boolean {
    const { solution, route } = this;
    return solution !== null && (solution.verdict === 'not-found' || route === null);
  }

  /** Whether it is searching, and has nothing to show yet. */
  get isSeeking(): boolean {
    return this.progress !== null && this.route === null;
  }

  /** The first search is the command's, and each later one has the next seed. */
  search(effort: Effort = {}): void {
    if (this.progress) return;
    this.route = this.replay = null;
    this.report &&= reportOf(this.#level, this.#options, this.#found, null);
    this.progress = { stage: 'goal', seconds: 0, steps: 0, route: null, replay: null, nearest: null };
    this.#order({ seed: ++this.#searches, ...effort });
  }

  /** The search then gives what it has. */
  stop(): void {
    this.#order('stop');
  }

  close(): void {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }

  #order(order: Order): void {
    this.#worker.postMessage(order);
  }

  #hear(answer: Answer): void {
    if ('progress' in answer) {
      const { stage, route, replay } = answer.progress;
      this.progress = answer.progress;
      if (stage !== 'goal' && stage !== 'shortcut' && !this.route) [this.route, this.replay] = [route, replay];
      return;
    }
    const solution = 'solution' in answer ? answer.solution : null;
    if ('found' in answer) this.#found = answer.found;
    if (solution) this.progress = null;
    if (solution && solution.route.length > 1) [this.route, this.replay] = [solution.route, solution.replay];
    this.report = reportOf(this.#level, this.#options, this.#found, solution);
  }
}
