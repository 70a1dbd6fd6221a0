import type { CheckedRoom, Subject } from '../subject.ts';
import { findDeadlyArrivals } from './arrivals.ts';
import { findHairlines, LARGEST_DETAIL } from './hairlines.ts';
import { findHighLedges } from './high-ledges.ts';
import { findMachineProblems } from './machines.ts';
import { findMarkerProblems } from './markers.ts';
import { findNarrowGaps } from './narrow-gaps.ts';
import { smallPieces } from './pieces.ts';
import { type Finding, isSamePlace, MOST_OF_A_KIND, tooMany } from './problem.ts';
import { findSpecks } from './specks.ts';
import { MOST_TRIALS } from './trial.ts';
import { fromWarning } from './warnings.ts';

/** All that shows without a search of the whole game. */
export const problemsOf = (subject: Subject): Finding[] => inEachRoom(subject, problemsIn);

/** The markers that are buried, sealed in, deadly or useless. That takes no trials, so it is quick. */
export const markerProblemsOf = (subject: Subject): Finding[] => inEachRoom(subject, markerProblemsIn);

function inEachRoom({ rooms }: Subject, find: (room: CheckedRoom) => Finding[]): Finding[] {
  return rooms.flatMap((room) =>
    find(room).map((finding) => (room.index > 0 ? { ...finding, room: room.name } : finding)),
  );
}

function problemsIn(room: CheckedRoom): Finding[] {
  const { level, buried, start } = room;
  const isStartBuried = buried.includes(start);
  const warnings = level.warnings.filter(({ code }) => !(code === 'start-in-ground' && isStartBuried));
  const loaded = warnings.map(fromWarning);
  const offPage = loaded.filter(({ code }) => code === 'off-page');
  // A marker that is off the page is told of once, unless the level is lost by it.
  const isNews = ({ severity, place }: Finding): boolean =>
    severity === 'error' || !offPage.some((other) => isSamePlace(other.place, place));
  const plain = [...loaded, ...markerProblemsIn(room).filter(isNews)];
  // The rest are sought where the hero can go.
  if (isStartBuried) return plain;
  const details = smallPieces(level.terrain, LARGEST_DETAIL);
  // These come first, since what lies beyond one is checked too.
  const gaps = findNarrowGaps(room);
  const finders = [findHairlines(room, details), findSpecks(room, details), findHighLedges(room)];
  return [...plain, ...gaps, ...finders.flatMap(firstOf)];
}

function markerProblemsIn(room: CheckedRoom): Finding[] {
  const arrivals = room.buried.includes(room.start) ? [] : firstOf(findDeadlyArrivals(room));
  return [...findMarkerProblems(room), ...arrivals, ...findMachineProblems(room)];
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
