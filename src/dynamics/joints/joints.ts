import type { IntList } from '../../geometry/int-list.ts';
import type { Bodies } from '../bodies.ts';
import type { Links } from '../links.ts';
import type { Space } from '../space.ts';
import { Hinge } from './hinge.ts';
import type { Joint, JointContext, JointKind } from './joint.ts';
import { Slider } from './slider.ts';
import { Weld } from './weld.ts';

/** Every kind of joint. */
const KINDS: readonly JointKind[] = [Hinge, Slider, Weld];

/** Whether a joint holds a link's two anchors. If none does, the direct solve for ropes takes it. */
export function isSolvedAsJoint(bodies: Bodies, links: Links, link: number): boolean {
  for (const Kind of KINDS) if (Kind.isOn(bodies, links, link)) return Kind.holdsAnchors(bodies, links, link);
  return false;
}

/** The joints of an island, in order of link. */
export class Joints {
  private count = 0;
  private readonly space: Space;
  private readonly context: JointContext;
  private readonly list: Joint[] = [];
  private readonly links: number[] = [];
  /** For each kind, the joints that have been made, and how many are in use. */
  private readonly pools = KINDS.map((Kind) => ({ Kind, joints: [] as Joint[], used: 0 }));

  constructor(space: Space) {
    this.space = space;
    this.context = { bodies: space.bodies, links: space.links, states: new Float64Array(0), dt: 0.5, stepTime: 0.5 };
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  prepare(active: IntList, states: Float64Array): void {
    const { context } = this;
    this.count = 0;
    if (active.count === 0) return;
    context.states = states;
    context.dt = this.space.dt;
    context.stepTime = this.space.stepTime;
    for (const pool of this.pools) pool.used = 0;
    for (let i = 0; i < active.count; i++) {
      const link = active.items[i];
      context.links.hasSnapped[link] = 0;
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

  warmStart(): void {
    for (let i = 0; i < this.count; i++) this.list[i].warmStart(this.context);
  }

  /** Returns whether another iteration is needed. */
  solve(): boolean {
    let isUnsettled = false;
    for (let i = 0; i < this.count; i++) if (this.list[i].solve(this.context)) isUnsettled = true;
    return isUnsettled;
  }

  store(): void {
    const { context } = this;
    for (let i = 0; i < this.count; i++) if (this.list[i].store(context)) context.links.hasSnapped[this.links[i]] = 1;
  }

  correct(): void {
    for (let i = 0; i < this.count; i++) this.list[i].correct(this.context);
  }
}
