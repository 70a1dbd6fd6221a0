import type { StepContext } from '../context.ts';
import type { Forest } from './forest.ts';
import type { RopeContacts } from './rope-contacts.ts';

/** What one solve of the forest works with. */
export class Pass {
  readonly context: StepContext;
  readonly forest: Forest;
  readonly contacts: RopeContacts;
  states: Float64Array = new Float64Array(0);
  /** Whether its speeds are px to move now, rather than px/s. */
  isCorrecting = false;
  /** A guess that is wrong by less than this speed stands. */
  tolerance = 0.5;
  /** The firmness of what is rigid, in the tree in hand. */
  rigid = 0.5;
  /** The mass of that tree. */
  mass = 0.5;
  /** Whether any tree has just dealt another thing an impact, and whether the tree in hand has. */
  isStruck = false;
  strikes = false;

  constructor(context: StepContext, forest: Forest, contacts: RopeContacts) {
    this.context = context;
    this.forest = forest;
    this.contacts = contacts;
  }
}
