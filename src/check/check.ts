import { checkBoolean, checkObject } from '../errors.ts';
import type { Level, Warning } from '../level/level.ts';
import { markerProblemsOf, problemsOf } from './problems/find.ts';
import type { Problem } from './problems/problem.ts';
import { listProblems, type Report, reportOf } from './report.ts';
import type { Solution } from './solution.ts';
import { checkSearchOptions, type SolveOptions, solve } from './solve.ts';
import { type ProblemOptions, Subject } from './subject.ts';
import { describeProblem } from './words.ts';

export interface CheckOptions extends SolveOptions {
  /** Whether it searches for a way to the goal too. Default false. */
  solve?: boolean;
}

/** What is wrong with what a level has in it, for its hero. The worst comes first. Only `checkLevel` asks for a goal. */
export function findProblems(level: Level, options: ProblemOptions = {}): Problem[] {
  const subject = new Subject(level, checkObject('The options', options, "{ hero: 'runner' }"));
  return listProblems(level, options, problemsOf(subject));
}

/** Searches the real simulation for a way from the start to a goal. */
export async function solveLevel(level: Level, options: SolveOptions = {}): Promise<Solution> {
  const settings = checkSearchOptions(checkObject('The options', options, '{ budget: 10 }'));
  return solve(new Subject(level, options), settings);
}

/** All that `garabato check` reports. */
export async function checkLevel(level: Level, options: CheckOptions = {}): Promise<Report> {
  const settings = checkSearchOptions(checkObject('The options', options, '{ solve: true }'));
  const solves = checkBoolean('solve', options.solve ?? false);
  const subject = new Subject(level, options);
  const found = problemsOf(subject);
  return reportOf(
    level,
    { ...options, hero: subject.first.physique.hero },
    found,
    solves ? await solve(subject, settings) : null,
  );
}

/** What can be told at once, for a game that is about to be given to others. */
export function warningsOf(level: Level, options: ProblemOptions): Warning[] {
  const subject = new Subject(level, options);
  const { problems } = reportOf(
    level,
    { ...options, hero: subject.first.physique.hero },
    markerProblemsOf(subject),
    null,
  );
  return problems.map((problem) => ({ code: problem.code, message: `${describeProblem(problem)} ${problem.fix}` }));
}
