import { Contacts } from '../../collision/polygon-contacts.ts';
import type { Point } from '../../geometry/point.ts';

/** Contacts whose forces a polygon remembers. Resting takes two or three. */
export const REMEMBERED_CONTACTS = 4;

/** What one polygon keeps from step to step, besides its row. */
export class RestingContacts {
  /** The key, normal force and friction force of the last step's contacts: the solver's first guess. */
  readonly forces = new Float64Array(3 * REMEMBERED_CONTACTS);
  /** What it touched in its last stride. */
  readonly contacts = new Contacts();
  /** The velocity of each point as the game has written it, and the step after which it did. */
  written: { steps: number; velocities: Point[] } | null = null;

  /** For when the game has moved the polygon, and what was known about its motion no longer holds. */
  forget(): void {
    this.forces.fill(0);
    this.written = null;
  }
}
