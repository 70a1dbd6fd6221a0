// What would keep a friend from winning a work.
import type { Report } from '../../../check/index.ts';
import { heroOf } from '../../../game/hero.ts';
import { Examination } from '../../check/examination.ts';
import { startOf } from '../marker-notes.ts';
import type { OpenWork, PlayableLevel } from '../open-work.ts';

/** Each level is searched for up to this many seconds. */
const BUDGET = 6;

/** A sentence for each level that may not be winnable. It never settles once `signal` is aborted. */
export async function doubtsOf(open: OpenWork, signal: AbortSignal): Promise<string[]> {
  if (open.strayExits.length > 0) return open.strayExits;
  const doubts: string[] = [];
  for (const level of open.playable()) {
    const doubt = doubtIn(await examine(level, signal));
    if (doubt) doubts.push(`${level.title} ${doubt}`);
  }
  return doubts;
}

/** Null if the check itself fails. */
function examine({ level, rooms }: PlayableLevel, signal: AbortSignal): Promise<Report | null> {
  return new Promise((resolve) => {
    const examination = new Examination(level, heroOf(startOf(level.markers)), { rooms }, () => {
      if (!examination.solution && !examination.failure) return;
      examination.close();
      resolve(examination.failure ? null : examination.report);
    });
    signal.addEventListener('abort', () => examination.close());
    examination.search({ budget: BUDGET, explore: false });
  });
}

function doubtIn(report: Report | null): string | null {
  const verdict = report?.solution?.verdict;
  if (verdict === 'won') return null;
  if (verdict === 'no-goal') return 'has no goal, so it cannot be won. Place one from Markers.';
  if (verdict === 'sealed') return 'cannot be won: its goal is sealed off. Open a way with the Eraser.';
  return report
    ? 'may not be winnable: no way to its goal was found. Play it through, or press Show me.'
    : 'could not be checked.';
}
