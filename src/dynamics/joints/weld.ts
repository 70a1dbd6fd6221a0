// A weld is a hinge that may not turn.
import { type Bodies, KINEMATIC, POLYGON, WHEEL } from '../bodies.ts';
import { FIXED, type Links, WELD } from '../links.ts';
import { Hinge } from './hinge.ts';
import type { JointContext } from './joint.ts';

export class Weld extends Hinge {
  static override isOn(_: Bodies, links: Links, link: number): boolean {
    return (links.flags[link] & WELD) !== 0;
  }

  static override holdsAnchors(): boolean {
    return true;
  }

  override prepare(context: JointContext, link: number): void {
    super.prepare(context, link);
    const { bodies, links, dt } = context;
    // A free particle or a character has no angle to keep, and would stop the other from turning.
    if (!hasAngle(bodies, links.rowA[link]) || !hasAngle(bodies, links.rowB[link])) return;
    this.axis.impulse = links.torque[link] * dt;
    this.axis.lock();
  }
}

export const hasAngle = ({ flags }: Bodies, row: number): boolean =>
  row === FIXED || (flags[row] & (POLYGON | WHEEL | KINEMATIC)) !== 0;
