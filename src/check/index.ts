export { type CheckOptions, checkLevel, findProblems, solveLevel } from './check.ts';
export { drawReport } from './picture.ts';
export type { Problem } from './problems/problem.ts';
export type { Report } from './report.ts';
export type { Place, SearchProgress, Solution, Waypoint } from './solution.ts';
export type { SolveOptions } from './solve.ts';
export type { ProblemOptions } from './subject.ts';
