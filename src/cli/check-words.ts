// What `garabato check` prints, for people and for programs.
import type { Report, SearchProgress, Solution } from '../check/index.ts';
import type { Outputs } from './check-outputs.ts';
import { print } from './terminal.ts';

const STAGES = {
  goal: 'Searching for the goal',
  shortcut: 'Shortening the route',
  coins: 'Exploring',
  traps: 'Looking for traps',
};

export function describeSearch({ stage, seconds, isWon, nearest }: SearchProgress, budget: number): string {
  const state = isWon ? ', won' : nearest ? `, ${Math.round(nearest.distance)} px from the goal` : '';
  return `${STAGES[stage]}: ${Math.floor(seconds)} of ${budget} s${state}`;
}

export function printReport(drawing: string, { problems, solution }: Report, wanted: Outputs, written: Outputs): void {
  const counts = ['error', 'warning', 'note'].flatMap((severity) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    return length === 0 ? [] : `${length} ${severity}${length === 1 ? '' : 's'}`;
  });
  print(`${drawing}: ${counts.join(', ') || 'no problems'}`);
  problems.forEach(({ severity, message, fix, names }, i) => {
    const unsaid = names.map((name) => JSON.stringify(name)).filter((name) => !message.includes(name));
    print(
      `${String(i + 1).padStart(3)}. ${severity}: ${message}${unsaid.length > 0 ? ` It is in ${unsaid.join(' and ')}.` : ''}`,
    );
    if (fix) print(`     ${fix}`);
  });
  if (solution) print(solution.message);
  if (solution && solution.verdict !== 'not-found' && solution.ended !== 'finished') {
    const cause = solution.ended === 'budget' ? 'The budget ran out' : 'The search was stopped';
    print(`${cause} before it had looked everywhere for coins and traps.`);
  }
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
