// The part of an island's step that is solved directly: ropes, cloth, blobs' skins, and links that are not joints.
import { grown, IntList } from '../../geometry/int-list.ts';
import { DRAGGED, IMMOVABLE } from '../bodies.ts';
import type { StepContext } from '../context.ts';
import type { Island } from '../islands.ts';
import { isSolvedAsJoint, type Joints } from '../joints/joints.ts';
import { DX, SPIN, VX } from '../kernel/layout.ts';
import { ROPE_SEGMENT } from '../links.ts';
import { solverBodyOf } from '../solver-bodies.ts';
import { aimLinks, aimToCorrect } from './aim-links.ts';
import { RopeCcd } from './ccd.ts';
import { widenSegment } from './collide-segment.ts';
import { warmForest } from './energy-clamp.ts';
import { Forest } from './forest.ts';
import { Pass } from './pass.ts';
import type { RopeContacts } from './rope-contacts.ts';
import { solveForest, solveHinges, solveStruck } from './solve-forest.ts';

/** Position correction solves the links of things that turn this many more times. */
const LEVERED_CORRECTIONS = 2;
/** The clock of a solve whose speeds are px to move now. */
const AT_ONCE = { dt: 1 };

export class RopeSolver {
  private readonly context: StepContext;
  private readonly contacts: RopeContacts;
  private readonly forest = new Forest();
  private readonly ccd = new RopeCcd();
  private readonly pass: Pass;
  private readonly links = new IntList();
  /** Where position correction keeps the true velocities, and the places that it may go back to. */
  private kept = new Float64Array(0);

  constructor(context: StepContext, contacts: RopeContacts) {
    this.context = context;
    this.contacts = contacts;
    this.pass = new Pass(context, this.forest, contacts);
  }

  /** Whether the latest solve dealt another thing an impact. */
  get hasImpact(): boolean {
    return this.pass.isStruck;
  }

  /** Whether all of the island's links are joints. */
  get isEmpty(): boolean {
    return this.forest.count === 0;
  }

  prepare(island: Island, states: Float64Array): void {
    const { context, ccd } = this;
    const { bodies, links } = context;
    const { items, count } = island.links;
    if (count === 0) return;
    this.pass.states = states;
    this.links.count = ccd.links.count = 0;
    for (let i = 0; i < count; i++) {
      const link = items[i];
      if (links.flags[link] & ROPE_SEGMENT) {
        const a = bodies.flags[links.rowA[link]];
        const b = bodies.flags[links.rowB[link]];
        if (a & IMMOVABLE && b & IMMOVABLE && !((a | b) & DRAGGED)) continue;
        ccd.links.push(link);
      } else if (isSolvedAsJoint(bodies, links, link)) continue;
      this.links.push(link);
    }
    this.contacts.active = island.ropeContacts;
    this.contacts.prepare(context, states, 0);
    ccd.reset(context);
    this.forest.plant(context, this.links, states);
  }

  /** At the start of a substep, before gravity is added. */
  aim(): void {
    aimLinks(this.context, this.forest, this.pass.states);
    this.contacts.aim(this.context, this.pass.states);
  }

  warmStart(): void {
    warmForest(this.context, this.forest, this.contacts, this.pass.states);
  }

  solve(): void {
    solveForest(this.pass, false);
  }

  /** A thing that turns is a leaf of every tree that it is in, so its links are gone over again to agree. */
  solveAgain(withImpacts: boolean): void {
    solveHinges(this.pass);
    if (withImpacts) solveStruck(this.pass);
  }

  /** Before the positions are integrated: stops each segment that would cross the terrain. */
  sweep(): void {
    const { context, contacts, ccd } = this;
    const { states } = this.pass;
    ccd.check(context, states, context);
    // These segments left their predicted bounds, so find their contacts again.
    const known = contacts.active.count;
    const total = contacts.count;
    for (let i = 0; i < ccd.stopped.count; i++) widenSegment(context, states, ccd.stopped.items[i], contacts);
    for (let i = total; i < contacts.count; i++) contacts.active.push(i);
    contacts.prepare(context, states, known);
  }

  store(): void {
    this.contacts.store(this.context, this.ccd.links);
    this.forest.store(this.context);
  }

  /** Has the joints correct their positions, and takes back each move that would carry a segment across the terrain. */
  correctJoints(joints: Joints, { items, count }: IntList): void {
    if (this.ccd.links.count === 0 || joints.isEmpty) {
      joints.correct();
      return;
    }
    const { states } = this.pass;
    const kept = grown(this.kept, 6 * count);
    this.kept = kept;
    for (let i = 0; i < count; i++)
      for (let axis = 0; axis < 2; axis++) kept[6 * i + axis] = states[solverBodyOf(items[i]) + DX + axis];
    joints.correct();
    // The CCD reads a move from the velocity, and stops it by zeroing that.
    for (let i = 0; i < count; i++) {
      for (let axis = 0, body = solverBodyOf(items[i]); axis < 2; axis++) {
        kept[6 * i + 2 + axis] = states[body + DX + axis];
        kept[6 * i + 4 + axis] = states[body + VX + axis];
        states[body + VX + axis] = states[body + DX + axis] - kept[6 * i + axis];
        states[body + DX + axis] = kept[6 * i + axis];
      }
    }
    this.ccd.check(this.context, states, AT_ONCE);
    for (let i = 0; i < count; i++) {
      for (let axis = 0, body = solverBodyOf(items[i]); axis < 2; axis++) {
        if (states[body + VX + axis] !== 0) states[body + DX + axis] = kept[6 * i + 2 + axis];
        states[body + VX + axis] = kept[6 * i + 4 + axis];
      }
    }
  }

  /** Position correction, by the same solve with px in place of velocities. */
  correct({ items, count }: IntList): void {
    const { context, pass } = this;
    const { states } = pass;
    this.contacts.aimToCorrect(context, states);
    if (!aimToCorrect(context, this.forest, this.contacts, states)) return;
    const velocities = grown(this.kept, 3 * count);
    this.kept = velocities;
    for (let i = 0; i < count; i++) {
      for (let field = VX, body = solverBodyOf(items[i]); field <= SPIN; field++) {
        velocities[3 * i + field] = states[body + field];
        states[body + field] = 0;
      }
    }
    solveForest(pass, true);
    for (let i = 0; i < LEVERED_CORRECTIONS; i++) solveHinges(pass);
    this.ccd.check(context, states, AT_ONCE);
    for (let i = 0; i < count; i++) {
      for (let field = VX, body = solverBodyOf(items[i]); field <= SPIN; field++) {
        states[body + DX + field] += states[body + field];
        states[body + field] = velocities[3 * i + field];
      }
    }
  }
}
