// The links of a step, sorted into trees. A tree is solved directly, so a light rope holds a heavy weight.
import { grown, IntList } from '../../geometry/int-list.ts';
import { PLATFORM, POLYGON, WHEEL } from '../bodies.ts';
import type { StepContext } from '../context.ts';
import { INVERSE_MASS } from '../kernel/layout.ts';
import { FIXED, type Links, WEFT } from '../links.ts';
import { solverBodyOf } from '../solver-bodies.ts';

// A node is one end of a link, or the place where several meet. It also holds the link to its parent.
/** On its thing before any turning, or in the world for a fixed point. */
export const ANCHOR_X = 0;
export const ANCHOR_Y = 1;
export const ARM_X = 2;
export const ARM_Y = 3;
export const PLACE_X = 4;
export const PLACE_Y = 5;
/** The direction from the parent. */
export const ALONG_X = 6;
export const ALONG_Y = 7;
export const DISTANCE = 8;
/** The link resists any difference from these speeds, along it and across it, as if it had these masses. */
export const WANTED = 9;
export const WANTED_ACROSS = 10;
export const FIRMNESS = 11;
export const FIRMNESS_ACROSS = 12;
/** The speed across it when the substep began, and the tension that FIRMNESS_ACROSS allows for. */
export const SWING = 13;
export const ALLOWED = 14;
/** The link's impulse on this node in the latest substep, and the sum of their sizes so far. */
export const PULL_X = 15;
export const PULL_Y = 16;
export const SPENT = 17;
/** The node's velocity before the solve. */
export const BEFORE_X = 18;
export const BEFORE_Y = 19;
/** The system: a symmetric 2 × 2 block of its own, one that joins it to its parent, and the right-hand side. */
export const OWN = 20;
export const JOINT = 23;
/** The right-hand side becomes the change of velocity. */
export const CHANGE_X = 26;
export const CHANGE_Y = 27;
/** The lighter end's mass. */
export const LIGHTER = 28;
/** Its thing's velocity when the substep began. */
export const START_X = 29;
export const START_Y = 30;
export const NODE_SIZE = 31;

// What a node's link is doing.
export const TAUT = 1;
export const SNAPPED = 2;
/** The node is its link's B, and its parent the A. */
export const IS_B = 4;
/** The node is off the centre of a thing that turns. */
export const LEVERED = 8;

/** A rigid link acts as this many times its tree's lightest mass. Any more would be lost to rounding. */
const RIGID = 2e6;

export class Forest {
  count = 0;
  data = new Float64Array(16 * NODE_SIZE);
  solverBodies = new Int32Array(16);
  /** Parents come before their children. A root has -1, and no link. */
  parents = new Int32Array(16);
  links = new Int32Array(16);
  flags = new Int32Array(16);
  /** Where each tree starts, and then `count`. */
  readonly starts = new IntList();
  /** The roots of the trees that are a single link between things that turn. */
  readonly hinges = new IntList();
  /** Each tree's rigid firmness, and its mass. */
  rigid = new Float64Array(16);
  masses = new Float64Array(16);
  /** By tree: 1 if it has dealt an impact in the latest solve, or has anything to correct. */
  strained = new Int32Array(16);
  /** By link: its node, or -1. */
  private nodeOf = new Int32Array(16);
  /** Each row's links, as chains of 2 × link + end. */
  private firstEnd = new Int32Array(16);
  private nextEnd = new Int32Array(16);
  /** By row: the last tree that it joined. */
  private treeOf = new Int32Array(16);

  /** Breadth first from each link that is left. One that would close a loop becomes a small tree of its own. */
  plant(context: StepContext, active: IntList, states: Float64Array): void {
    const { links, bodies } = context;
    this.count = this.starts.count = this.hinges.count = 0;
    if (active.count > 0) {
      this.reserve(2 * active.count);
      this.nodeOf = grown(this.nodeOf, links.count);
      this.firstEnd = grown(this.firstEnd, bodies.count);
      this.nextEnd = grown(this.nextEnd, 2 * links.count);
      this.treeOf = grown(this.treeOf, bodies.count);
      this.listEnds(links, active);
      this.growEach(context, active, states);
    }
    this.starts.push(this.count);
  }

  /** Keeps each link's force, as the next step's first guess, and notes those that have snapped. */
  store({ links, dt }: StepContext): void {
    const { data, parents, flags, count } = this;
    const { forceX, forceY } = links;
    for (let node = 0; node < count; node++) {
      if (parents[node] < 0) continue;
      const link = this.links[node];
      const rate = (flags[node] & IS_B ? 1 : -1) / dt;
      forceX[link] = data[node * NODE_SIZE + PULL_X] * rate;
      forceY[link] = data[node * NODE_SIZE + PULL_Y] * rate;
      if (flags[node] & SNAPPED) links.hasSnapped[link] = 1;
    }
  }

  private listEnds({ rowA, rowB }: Links, { items, count }: IntList): void {
    const { firstEnd, nextEnd, nodeOf, treeOf } = this;
    for (let i = 0; i < count; i++) {
      const link = items[i];
      nodeOf[link] = firstEnd[rowA[link]] = treeOf[rowA[link]] = -1;
      if (rowB[link] !== FIXED) firstEnd[rowB[link]] = treeOf[rowB[link]] = -1;
    }
    for (let i = 2 * count - 1; i >= 0; i--) {
      const end = 2 * items[i >> 1] + (i & 1);
      const row = i & 1 ? rowB[end >> 1] : rowA[end >> 1];
      if (row === FIXED) continue;
      nextEnd[end] = firstEnd[row];
      firstEnd[row] = end;
    }
  }

  private growEach(context: StepContext, { items, count }: IntList, states: Float64Array): void {
    for (let i = 0; i < count; i++) if (this.nodeOf[items[i]] < 0) this.grow(context, items[i], states);
  }

  private grow(context: StepContext, seed: number, states: Float64Array): void {
    const { links, bodies } = context;
    const root = this.count;
    const tree = this.starts.count;
    this.starts.push(root);
    this.addNode(context, 2 * seed, -1, states);
    this.addNode(context, 2 * seed + 1, root, states);
    let least = Infinity;
    this.masses[tree] = 0;
    for (let node = root; node < this.count; node++) {
      const body = this.solverBodies[node];
      if (states[body + INVERSE_MASS] === 0) continue;
      least = Math.min(least, 1 / states[body + INVERSE_MASS]);
      this.masses[tree] += 1 / states[body + INVERSE_MASS];
      if (this.flags[node] & LEVERED) continue;
      const own = this.links[node];
      const row = this.flags[node] & IS_B ? links.rowB[own] : links.rowA[own];
      for (let end = this.firstEnd[row]; end >= 0; end = this.nextEnd[end]) {
        const link = end >> 1;
        const beyond = end & 1 ? links.rowA[link] : links.rowB[link];
        const isOffCentre =
          end & 1 ? links.bx[link] !== 0 || links.by[link] !== 0 : links.ax[link] !== 0 || links.ay[link] !== 0;
        if (
          this.nodeOf[link] >= 0 ||
          isOffCentre ||
          links.flags[link] & WEFT ||
          (beyond !== FIXED && this.treeOf[beyond] === tree)
        )
          continue;
        this.addNode(context, end ^ 1, node, states);
      }
      // Whatever is left here closes a loop.
      if (!(bodies.flags[row] & POLYGON)) this.firstEnd[row] = -1;
    }
    if (this.count === root + 2 && (this.flags[root] | this.flags[root + 1]) & LEVERED) this.hinges.push(root);
    this.rigid[tree] = RIGID * (least < Infinity ? least : 1);
  }

  private addNode({ links, bodies, dt }: StepContext, end: number, parent: number, states: Float64Array): void {
    const { data } = this;
    const link = end >> 1;
    const node = this.count++;
    const at = node * NODE_SIZE;
    const isB = end & 1;
    const row = isB ? links.rowB[link] : links.rowA[link];
    const x = isB ? links.bx[link] : links.ax[link];
    const y = isB ? links.by[link] : links.ay[link];
    const inverseMass = states[solverBodyOf(row) + INVERSE_MASS];
    this.solverBodies[node] = solverBodyOf(row);
    this.parents[node] = parent;
    this.links[node] = link;
    this.flags[node] =
      (isB ? IS_B : 0) |
      (row !== FIXED && bodies.flags[row] & (POLYGON | WHEEL | PLATFORM) && (x !== 0 || y !== 0) ? LEVERED : 0);
    data[at + ANCHOR_X] = data[at + ARM_X] = x;
    data[at + ANCHOR_Y] = data[at + ARM_Y] = y;
    if (inverseMass > 0) this.treeOf[row] = this.starts.count - 1;
    if (parent < 0) return;
    this.nodeOf[link] = node;
    data[at + PULL_X] = links.forceX[link] * (isB ? dt : -dt);
    data[at + PULL_Y] = links.forceY[link] * (isB ? dt : -dt);
    data[at + SPENT] = 0;
    data[at + LIGHTER] = 1 / (Math.max(inverseMass, states[this.solverBodies[parent] + INVERSE_MASS]) || 1);
  }

  private reserve(nodes: number): void {
    this.data = grown(this.data, nodes * NODE_SIZE);
    this.solverBodies = grown(this.solverBodies, nodes);
    this.parents = grown(this.parents, nodes);
    this.links = grown(this.links, nodes);
    this.flags = grown(this.flags, nodes);
    this.rigid = grown(this.rigid, nodes);
    this.masses = grown(this.masses, nodes);
    this.strained = grown(this.strained, nodes);
  }
}
