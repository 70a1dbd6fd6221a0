// What `garabato check` prints, for people and for programs.
import type { Report, Solution } from '../../check/index.ts';
import { describeProblem, describeSolution, headlineOf } from '../../check/words.ts';
import type { Outputs } from '../outputs.ts';
import { print } from '../terminal.ts';

export function printReport(drawing: string, report: Report, wanted: Outputs, written: Outputs): void {
  const { problems, solution } = report;
  print(`${drawing}: ${headlineOf(report)}`);
  problems.forEach((problem, i) => {
    print(`${String(i + 1).padStart(3)}. ${problem.severity}: ${describeProblem(problem)}`);
    if (problem.fix) print(`     ${problem.fix}`);
  });
  if (solution) for (const line of describeSolution(solution)) print(line);
  for (const path of [written.picture, written.replay]) if (path) print(`Wrote ${path}`);
  if (wanted.replay && solution && !solution.replay) print(`There is no win, so ${wanted.replay} was not written.`);
}

/** The route and the area reached are for the picture, and would swamp the rest. */
export function summaryOf({ replay, route, reached, ...rest }: Solution): object {
  return { ...rest, routeSteps: replay ? route.length - 1 : null };
}

/** With every number to two places. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, each) => (typeof each === 'number' ? Math.round(each * 100) / 100 : each));
