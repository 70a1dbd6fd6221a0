import type { Point } from '../../geometry/point.ts';

export interface Problem {
  /** Stable, for programs: `hairline-gap`, or the code of a loader's warning. */
  code: string;
  /** An error spoils the level, and a warning is very likely a slip. A note may well be meant, and fails nothing. */
  severity: 'error' | 'warning' | 'note';
  /** What is wrong, and where. */
  message: string;
  fix: string;
  /** Null for what concerns the whole drawing. */
  place: Point | null;
  /** The names of the objects and layers there, where they are known. */
  names: string[];
}

/** No more than this many of one code are listed. */
export const MOST_OF_A_KIND = 10;
