import type { Subject } from '../subject.ts';
import { findDeadlyArrivals } from './arrivals.ts';
import { findHairlines, LARGEST_DETAIL } from './hairlines.ts';
import { findHighLedges } from './high-ledges.ts';
import { findMarkerProblems } from './markers.ts';
import { findNarrowGaps } from './narrow-gaps.ts';
import { smallPieces } from './pieces.ts';
import { type Finding, isSamePlace, MOST_OF_A_KIND, tooMany } from './problem.ts';
import { findSpecks } from './specks.ts';
import { MOST_TRIALS } from './trial.ts';
import { fromWarning } from './warnings.ts';

/** All that shows without a search of the whole level. */
export function problemsOf(subject: Subject): Finding[] {
  const { level, buried, start } = subject;
  const isStartBuried = buried.includes(start);
  const warnings = level.warnings.filter(({ code }) => !(code === 'start-in-ground' && isStartBuried));
  const loaded = warnings.map(fromWarning);
  const offPage = loaded.filter(({ code }) => code === 'off-page');
  // A marker that is off the page is told of once, unless the level is lost by it.
  const isNews = ({ severity, place }: Finding): boolean =>
    severity === 'error' || !offPage.some((other) => isSamePlace(other.place, place));
  const plain = [...loaded, ...markerProblemsOf(subject).filter(isNews)];
  // The rest are sought where the hero can go.
  if (isStartBuried) return plain;
  const details = smallPieces(level.terrain, LARGEST_DETAIL);
  // These come first, since what lies beyond one is checked too.
  const gaps = findNarrowGaps(subject);
  const finders = [findHairlines(subject, details), findSpecks(subject, details), findHighLedges(subject)];
  return [...plain, ...gaps, ...finders.flatMap(firstOf)];
}

/** The markers that are buried, sealed in or deadly. That takes no trials, so it is quick. */
export function markerProblemsOf(subject: Subject): Finding[] {
  const arrivals = subject.buried.includes(subject.start) ? [] : firstOf(findDeadlyArrivals(subject));
  return [...findMarkerProblems(subject), ...arrivals];
}

function firstOf(candidates: Iterable<Finding | null>): Finding[] {
  const problems: Finding[] = [];
  let trials = 0;
  for (const problem of candidates) {
    if (problems.length === MOST_OF_A_KIND && problem) return [...problems, tooMany(problem.code)];
    if (problem) problems.push(problem);
    if (++trials === MOST_TRIALS) break;
  }
  return problems;
}
