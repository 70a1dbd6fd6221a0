import type { Hero } from '../game/index.ts';
import { hasRules } from '../game/own-ground.ts';
import { destinationOf, exitsIn, roomName } from '../game/rooms.ts';
import type { Level } from '../level/level.ts';
import { namesAt } from './problems/names.ts';
import {
  type Finding,
  isSamePlace,
  MOST_OF_A_KIND,
  type Problem,
  placeOf,
  SEVERITIES,
  tooMany,
} from './problems/problem.ts';
import type { Solution } from './solution.ts';
import type { ProblemOptions } from './subject.ts';

/** A level's problems, and what a search found. */
export interface Report {
  hero: Hero;
  /** Whether there is nothing worse than a note and, if it searched, it won. */
  ok: boolean;
  /** The worst first. With a search, its unreached coins and its traps are among them. */
  problems: Problem[];
  /** Null unless it was asked to `solve`. */
  solution: Solution | null;
}

const NEAR_MISSES = ['narrow-gap', 'high-ledge'];

const NO_GOAL: Finding = {
  code: 'no-goal',
  severity: 'error',
  message: 'Nothing is named "goal", so the level cannot be won.',
  fix: 'Give a shape that name.',
  place: null,
};

/** With their names, and the worst first. */
export function listProblems(level: Level, { rooms }: ProblemOptions, found: readonly Finding[]): Problem[] {
  const levels = new Map(Object.entries(rooms ?? {}).map(([name, room]) => [roomName(name), room]));
  return found
    .map(({ ground = [], ...problem }) => ({
      ...problem,
      names: problem.names ?? namesAt(levels.get(problem.room ?? '\n') ?? level, ground),
    }))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** An exit that names no room wins too, and so may any rule. */
function canEnd(level: Level, options: ProblemOptions): boolean {
  const hasGoal = ({ markers }: Level): boolean =>
    markers.some(({ kind }) => kind === 'goal') || exitsIn(markers).some((exit) => destinationOf(exit) === null);
  return hasRules(options) || [level, ...Object.values(options.rooms ?? {})].some(hasGoal);
}

export function reportOf(
  level: Level,
  options: ProblemOptions & { hero: Hero },
  found: readonly Finding[],
  solution: Solution | null,
): Report {
  // After a search, its verdict says that there is no goal.
  const missing = canEnd(level, options) ? [] : [NO_GOAL];
  const problems = listProblems(level, options, solution ? inTheLightOf(solution, found) : [...missing, ...found]);
  const ok = problems.every(({ severity }) => severity === 'note') && (!solution || solution.verdict === 'won');
  return { hero: options.hero, ok, problems, solution };
}

function inTheLightOf({ verdict, hero, unreachedCoins, traps }: Solution, found: readonly Finding[]): Finding[] {
  const known = verdict === 'won' ? found.map(afterWin) : found;
  const coins = unreachedCoins
    .filter((coin) => !found.some(({ place, room }) => room === coin.room && isSamePlace(place, coin)))
    .map(
      ({ name, x, y, room }): Finding => ({
        code: 'unreached-coin',
        severity: 'note',
        message: `The search never reached ${JSON.stringify(name)} at ${placeOf({ x, y })}.`,
        fix: 'Try for it yourself, and move it if you cannot get it either.',
        place: { x, y },
        ...(room && { room }),
        names: [name],
      }),
    );
  const pits = traps.map(
    ({ x, y, room }): Finding => ({
      code: 'trap',
      severity: 'note',
      message: `The ${hero} can get into the place at ${placeOf({ x, y })}, and the search found no way out.`,
      fix: 'Add a way out, or line it with a hazard so that the player need not restart by hand.',
      place: { x, y },
      ...(room && { room }),
    }),
  );
  return [...known, ...firstOf(coins), ...firstOf(pits)];
}

/** A win shows that nothing is fatal. A near miss is then not in the way, and may be a tease that is meant. */
function afterWin(finding: Finding): Finding {
  if (NEAR_MISSES.includes(finding.code)) return { ...finding, severity: 'note' };
  return finding.severity === 'error' ? { ...finding, severity: 'warning' } : finding;
}

const firstOf = (findings: Finding[]): Finding[] =>
  findings.length > MOST_OF_A_KIND ? [...findings.slice(0, MOST_OF_A_KIND), tooMany(findings[0].code)] : findings;
