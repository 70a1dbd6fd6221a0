import type { Color } from './pixels.ts';

/** What the ground is made of. */
export interface Material {
  name: string;
  /** Multiplies the friction of whatever touches it. */
  friction: number;
  /** The greater of this and a thing's own bounce applies. */
  bounce: number;
  /** For terrain that has no picture of its own. */
  color: Color;
}

/** A segment's MATERIAL is an index into this list, and LEDGE is the second. */
export const MATERIALS: readonly Material[] = [
  { name: 'solid', friction: 1, bounce: 0, color: [43, 45, 66] },
  { name: 'oneway', friction: 1, bounce: 0, color: [190, 150, 100] },
];
