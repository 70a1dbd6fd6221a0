import type { Subject } from '../subject.ts';
import { findHairlines, LARGEST_DETAIL } from './hairlines.ts';
import { findHighLedges } from './high-ledges.ts';
import { findMarkerProblems } from './markers.ts';
import { findNarrowGaps } from './narrow-gaps.ts';
import { smallPieces } from './pieces.ts';
import { MOST_OF_A_KIND, type Problem } from './problem.ts';
import { findSpecks } from './specks.ts';
import { fromWarning } from './warnings.ts';

/** No more than this many ledges, or gaps, are tried in the simulation. */
const MOST_TRIALS = 100;

/** All that shows without a search of the whole level. */
export function problemsOf(subject: Subject): Problem[] {
  const { level, buried, start } = subject;
  const isStartBuried = buried.includes(start);
  const warnings = level.warnings.filter(({ code }) => !(code === 'start-in-ground' && isStartBuried));
  const plain = [...warnings.map(fromWarning), ...findMarkerProblems(subject)];
  // The rest are sought where the hero can go.
  if (isStartBuried) return plain;
  const details = smallPieces(level.terrain, LARGEST_DETAIL);
  const finders = [
    findHairlines(subject, details),
    findSpecks(subject, details),
    findNarrowGaps(subject),
    findHighLedges(subject),
  ];
  return [...plain, ...finders.flatMap(firstOf)];
}

function firstOf(candidates: Iterable<Problem | null>): Problem[] {
  const problems: Problem[] = [];
  let trials = 0;
  for (const problem of candidates) {
    if (problems.length === MOST_OF_A_KIND && problem) return [...problems, tooMany(problem.code)];
    if (problem) problems.push(problem);
    if (++trials === MOST_TRIALS) break;
  }
  return problems;
}

function tooMany(code: string): Problem {
  const message = `Only the first ${MOST_OF_A_KIND} problems of the kind ${code} are listed.`;
  return { code: 'more', severity: 'note', message, fix: 'Mend those, and check again.', place: null, names: [] };
}
