import { checkBoolean, checkObject } from '../errors.ts';
import type { Level } from '../level/level.ts';
import { problemsOf } from './problems/find.ts';
import type { Problem } from './problems/problem.ts';
import { listProblems, type Report, reportOf } from './report.ts';
import type { Solution } from './solution.ts';
import { checkSearchOptions, type ProblemOptions, type SolveOptions, solve } from './solve.ts';
import { Subject } from './subject.ts';

export interface CheckOptions extends SolveOptions {
  /** Whether it searches for a way to the goal too. Default false. */
  solve?: boolean;
}

/** What is wrong with what a level has in it, for its hero. The worst comes first. Only `checkLevel` asks for a goal. */
export function findProblems(level: Level, options: ProblemOptions = {}): Problem[] {
  const subject = new Subject(level, checkObject('The options', options, "{ hero: 'runner' }").hero);
  return listProblems(level, problemsOf(subject));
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
  return reportOf(level, subject.physique.hero, found, solves ? await solve(subject, settings) : null);
}
