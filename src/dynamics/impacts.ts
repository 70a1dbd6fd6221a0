/** A change of speed that would carry a thing this far in a substep, in px, is an impact: it is met rigidly. */
export const IMPACT = 0.4;
/** It is passed on from contact to contact until it has dwindled to this. */
export const ECHO = 0.05;
