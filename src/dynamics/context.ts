import type { ContactCache } from './contacts/contact-cache.ts';
import type { Predictions } from './predictions.ts';
import type { Space } from './space.ts';

/** What the narrow phase and the solver work on. */
export interface StepContext extends Space {
  readonly predictions: Predictions;
  readonly contacts: ContactCache;
}
