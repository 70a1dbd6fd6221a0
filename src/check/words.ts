// How a report is put into words, the same on a terminal and on the page.
import { type Problem, SEVERITIES } from './problems/problem.ts';
import type { Report } from './report.ts';
import type { SearchProgress, Solution } from './solution.ts';

const FAILURES = { sealed: 'sealed off', 'not-found': 'no way found', 'no-goal': 'no goal' };

const STAGES = {
  goal: 'Searching for the goal',
  shortcut: 'Shortening the route',
  explore: 'Exploring',
  traps: 'Looking for traps',
};

/** Such as "1 error, 2 notes". A search that did not win comes first. */
export function headlineOf({ problems, solution }: Report): string {
  const failure = solution && solution.verdict !== 'won' ? [FAILURES[solution.verdict]] : [];
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    return length === 0 ? [] : `${length} ${severity}${length === 1 ? '' : 's'}`;
  });
  return [...failure, ...counts].join(', ') || 'no problems';
}

export function describeProblem({ message: own, names, room }: Problem): string {
  const message = room === undefined ? own : `In the room ${JSON.stringify(room)}: ${own}`;
  const unsaid = names.map((name) => JSON.stringify(name)).filter((name) => !message.includes(name));
  return unsaid.length > 0 ? `${message} It is in ${unsaid.join(' and ')}.` : message;
}

export function describeSearch({ stage, seconds, route, nearest }: SearchProgress, budget: number): string {
  const state = route ? ', won' : nearest ? `, ${Math.round(nearest.distance)} px from the goal` : '';
  return `${STAGES[stage]}: ${Math.floor(seconds)} of ${budget} s${state}`;
}

/** The verdict, and what was left undone. */
export function describeSolution({ message, verdict, ended }: Solution): string[] {
  if (verdict === 'not-found' || ended === 'finished') return [message];
  const cause = ended === 'budget' ? 'The budget ran out' : 'The search was stopped';
  return [message, `${cause} before it had looked everywhere for coins and traps.`];
}
