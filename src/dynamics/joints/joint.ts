import type { Bodies } from '../bodies.ts';
import type { Links } from '../links.ts';

/** What a joint works on. */
export interface JointContext {
  bodies: Bodies;
  links: Links;
  /** The solver bodies: see kernel/layout.ts. */
  states: Float64Array;
  /** The length of a substep and of the step, in seconds. */
  dt: number;
  stepTime: number;
}

/**
 * A constraint between two bodies, solved by sequential impulses. It lasts for one step, and what must outlast that is in
 * its link's row. The solver calls these in order.
 */
export interface Joint {
  /** Takes a link's settings, and its impulses from the last step. */
  prepare(context: JointContext, link: number): void;
  /** At the start of each substep: measures itself, and applies the last substep's impulses again. */
  warmStart(context: JointContext): void;
  /** One iteration. Returns whether it changed a speed by more than SETTLED_SPEED or SETTLED_SPIN, and so needs another. */
  solve(context: JointContext): boolean;
  /** After the substeps: writes its impulses back to its link. Returns whether it has snapped. */
  store(context: JointContext): boolean;
  /** Position correction, which changes no velocity. */
  correct(context: JointContext): void;
}

export interface JointKind {
  new (): Joint;
  /** Whether it says where the link's two anchors may be, and not only how its bodies may turn. */
  holdsAnchors(bodies: Bodies, links: Links, link: number): boolean;
  /** Whether a link has a joint of this kind. */
  isOn(bodies: Bodies, links: Links, link: number): boolean;
}
