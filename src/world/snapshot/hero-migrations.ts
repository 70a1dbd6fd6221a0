// Brings the heroes of an older snapshot up to the present format.
import type { Fields } from './fields.ts';

/** As much of a snapshot's state as these migrations change. */
export interface HeroContents {
  belongings: { pilots: Fields[] };
}

/** Format 1 stored a triangle's `isHelpless`, which each step works out afresh. */
export function addHeroMoves({ state }: { state: HeroContents }): void {
  for (const hero of state.belongings.pilots) delete hero.isHelpless;
}
