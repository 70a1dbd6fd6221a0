import { checkBoolean, checkObject } from '../errors.ts';
import type { Hero } from '../game/index.ts';
import { length } from '../geometry/scalar.ts';
import type { Level } from '../level/level.ts';
import { problemsOf } from './problems/find.ts';
import type { Problem } from './problems/problem.ts';
import type { Solution } from './solution.ts';
import { checkSearchOptions, type SearchOptions, solve } from './solve.ts';
import { Subject } from './subject.ts';
import { placeOf } from './words.ts';

export interface HeroOption {
  /** Overrides the drawing's `start`. */
  hero?: Hero;
}

export interface SolveOptions extends HeroOption, SearchOptions {}

export interface CheckOptions extends SolveOptions {
  /** Whether it searches for a way to the goal too. Default false. */
  solve?: boolean;
}

export interface Report {
  hero: Hero;
  /** Whether there is nothing worse than a note and, if it searched, it won. */
  ok: boolean;
  /** The worst first. With a search, its unreached coins and its traps are among them. */
  problems: Problem[];
  solution: Solution | null;
}

const SEVERITIES = ['error', 'warning', 'note'];
const NEAR_MISSES = ['narrow-gap', 'high-ledge'];

/** What is wrong with a level, for its hero. */
export function findProblems(level: Level, options: HeroOption = {}): Problem[] {
  const { hero } = checkObject('The options', options, "{ hero: 'runner' }");
  return worstFirst(problemsOf(new Subject(level, hero)));
}

/** Searches the real simulation for a way from the start to a goal. */
export async function solveLevel(level: Level, options: SolveOptions = {}): Promise<Solution> {
  const settings = checkSearchOptions(checkObject('The options', options, '{ budget: 10 }'));
  return solve(new Subject(level, options.hero), settings);
}

/** All that `garabato check` reports. */
export async function checkLevel(level: Level, options: CheckOptions = {}): Promise<Report> {
  const settings = checkSearchOptions(checkObject('The options', options, '{ solve: true }'));
  const solves = checkBoolean('solve', options.solve ?? false);
  const subject = new Subject(level, options.hero);
  const found = problemsOf(subject);
  const solution = solves ? await solve(subject, settings) : null;
  const problems = worstFirst(solution ? inTheLightOf(solution, found) : found);
  const ok = problems.every(({ severity }) => severity === 'note') && (!solution || solution.verdict === 'won');
  return { hero: subject.physique.hero, ok, problems, solution };
}

function worstFirst(problems: Problem[]): Problem[] {
  return problems.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

function inTheLightOf({ verdict, hero, unreachedCoins, traps }: Solution, found: Problem[]): Problem[] {
  // A win shows that a near miss is not in the way, and then it may be a tease that is meant.
  const problems = found.map(
    (problem): Problem =>
      verdict === 'won' && NEAR_MISSES.includes(problem.code) ? { ...problem, severity: 'note' } : problem,
  );
  for (const { name, x, y } of unreachedCoins) {
    if (found.some(({ place }) => place && length(place.x - x, place.y - y) < 1)) continue;
    const message = `The search never reached ${JSON.stringify(name)} at ${placeOf({ x, y })}.`;
    const fix = 'Try for it yourself, and move it if you cannot get it either.';
    problems.push({ code: 'unreached-coin', severity: 'note', message, fix, place: { x, y }, names: [name] });
  }
  for (const { x, y } of traps) {
    const message = `The ${hero} can get into the place at ${placeOf({ x, y })}, and the search found no way out.`;
    const fix = 'Add a way out, or a hazard so that the player need not restart by hand.';
    problems.push({ code: 'trap', severity: 'note', message, fix, place: { x, y }, names: [] });
  }
  return problems;
}
