import type { IntList } from '../../geometry/int-list.ts';
import { AngleLimit } from './angle-limit.ts';
import { Hinge } from './hinge.ts';
import type { Joint, JointContext, JointKind } from './joint.ts';

/** Every kind of joint, in the order in which one link's are solved. */
const KINDS: readonly JointKind[] = [AngleLimit, Hinge];

/** The joints of a step, in order of link. */
export class Joints {
  private count = 0;
  private readonly list: Joint[] = [];
  private readonly links: number[] = [];
  /** For each kind, the joints that have been made, and how many are in use. */
  private readonly pools = KINDS.map((Kind) => ({ Kind, joints: [] as Joint[], used: 0 }));

  prepare(context: JointContext, active: IntList): void {
    this.count = 0;
    for (const pool of this.pools) pool.used = 0;
    for (let i = 0; i < active.count; i++) {
      const link = active.items[i];
      for (const pool of this.pools) {
        if (!pool.Kind.isOn(context.bodies, context.links, link)) continue;
        if (pool.used === pool.joints.length) pool.joints.push(new pool.Kind());
        const joint = pool.joints[pool.used++];
        joint.prepare(context, link);
        this.links[this.count] = link;
        this.list[this.count++] = joint;
      }
    }
  }

  warmStart(context: JointContext): void {
    for (let i = 0; i < this.count; i++) this.list[i].warmStart(context);
  }

  solve(context: JointContext): void {
    for (let i = 0; i < this.count; i++) this.list[i].solve(context);
  }

  /** Adds the links that have snapped to a list. */
  store(context: JointContext, snapped: number[]): void {
    for (let i = 0; i < this.count; i++) if (this.list[i].store(context)) snapped.push(this.links[i]);
  }

  correct(context: JointContext): void {
    for (let i = 0; i < this.count; i++) this.list[i].correct(context);
  }
}
