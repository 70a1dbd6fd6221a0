// What a search remembers. Each of the two points to the other.
import type { Point } from '../../geometry/point.ts';

/** Some keys pressed after an earlier moment. */
export interface Moment {
  readonly before: Moment | null;
  /** Of the whole try that it was part of. Its own are the last `steps - before.steps` of those before `end`. */
  readonly keys: readonly number[];
  readonly end: number;
  /** Since the search's first moment. */
  readonly steps: number;
  /** Where the hero last stood. */
  readonly foothold: Foothold | null;
  snapshot: Uint8Array | null;
}

/** A place where the hero has been able to stay. */
export interface Foothold extends Point {
  /** Its room's index. */
  readonly room: number;
  /** Where the hero next stood, in any try. */
  readonly next: Set<Foothold>;
  /** Whether it has gone from here to the goal without standing again. */
  wins: boolean;
  /** How many tries have begun here. */
  tries: number;
  moment: Moment | null;
  /** Whether the hero lasts here with no key pressed, once that has been tried. */
  isSafe?: boolean;
}
