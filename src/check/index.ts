export { type CheckOptions, checkLevel, findProblems, type Report, type SolveOptions, solveLevel } from './check.ts';
export { drawReport } from './picture.ts';
export type { Problem } from './problems/problem.ts';
export type { SearchProgress, Solution } from './solution.ts';
