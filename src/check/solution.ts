import type { Hero } from '../game/index.ts';
import type { Bounds, Point } from '../geometry/point.ts';

/** A point in one of a game's rooms. */
export interface Place extends Point {
  /** Absent for the first room. */
  room?: string;
}

/** Where the hero's centre is, and its angle. */
export interface Waypoint extends Place {
  angle: number;
}

/** What a search found, whether or not it won. */
export interface Solution {
  /** 'won' comes with a replay, 'sealed' is proved by the geometry, and 'not-found' proves nothing. */
  verdict: 'won' | 'sealed' | 'not-found' | 'no-goal';
  /** The verdict in words. */
  message: string;
  hero: Hero;
  seed: number;
  /** Whether the search did all that it meant to, or why not. */
  ended: 'finished' | 'budget' | 'interrupted';
  /** How many steps it simulated, over all its tries. The win's own are `route.length - 1`. */
  steps: number;
  /** The file of a replay that wins, which has been played from the start to make sure. */
  replay: Uint8Array | null;
  /** The hero at the start and after each step: of the win, or else of the way to `nearest`. */
  route: Waypoint[];
  /** Without a win, where it came nearest to a goal by the way round the walls, and the straight distance in px. */
  nearest: (Place & { distance: number }) | null;
  /** Where the hero's centre has been in any try: the centres of squares with this side, in px. */
  reached: { side: number; cells: Place[] };
  /** The coins that it touched in no try. Empty, as the next is, with `explore: false`, a pen or a spade. */
  unreachedCoins: (Place & { name: string })[];
  /** The places that it got into, could stay in, and found no way out of. */
  traps: (Place & { bounds: Bounds })[];
}

/** How a search is going. */
export interface SearchProgress {
  /** What it is looking for now: a win, a shorter one, the rest of the level and its coins, or ways out of traps. */
  stage: 'goal' | 'shortcut' | 'explore' | 'traps';
  seconds: number;
  steps: number;
  /** Of the quickest win so far. */
  route: Waypoint[] | null;
  replay: Uint8Array | null;
  /** As the solution's. */
  nearest: Solution['nearest'];
}
