// Moves one island's solver bodies through a step, by the soft step of Erin Catto's "Solver2D" (2024).
import { clamp } from '../geometry/scalar.ts';
import { BETWEEN_THINGS, ContactSolver, WITH_GROUND } from './contacts/contact-solver.ts';
import { stiffenJam } from './contacts/jams.ts';
import { Restitution } from './contacts/restitution.ts';
import type { StepContext } from './context.ts';
import { Drives } from './drives.ts';
import { ECHO, IMPACT } from './impacts.ts';
import type { Island } from './islands.ts';
import { Joints } from './joints/joints.ts';
import { loops, reserve } from './kernel/kernel.ts';
import {
  BATCH_SIZE,
  BODY_SIZE,
  GROUND,
  IMPACT_SPEED,
  IS_BOUNCY,
  IS_CLOSING,
  IS_DEEP,
  RELAXATION,
  REPEATS,
  RESTING,
  SUBSTEP,
} from './kernel/layout.ts';
import { integers, numbers } from './kernel/memory.ts';
import { scaleMasses } from './mass-scaling.ts';
import type { RopeContacts } from './ropes/rope-contacts.ts';
import { RopeSolver } from './ropes/rope-solver.ts';
import { loadBodies, solverBodyOf } from './solver-bodies.ts';
import { RESTING_SPEED } from './space.ts';

/** An island may solve this many contacts in a substep while it passes on an impact, in at most this many iterations. */
const IMPACT_BUDGET = 4096;
const MAX_ITERATIONS = 128;
/** So many of those are taken before over-relaxation begins. */
const PLAIN_ITERATIONS = 3;
const JAM_ITERATIONS = 4;
const MOST_RELAXATION = 1.8;
/** A bounce is passed on further than another impact, since an error in it shows. See ECHO. */
const BOUNCE_ECHO = 0.01;
/** Joints and links are cheap and few, so each iteration of the contacts has up to this many of theirs. */
const JOINT_ITERATIONS = 3;
/** The passes of position correction. */
const CORRECTIONS = 2;

export class IslandSolver {
  private readonly context: StepContext;
  private readonly island: Island;
  private readonly pairs = new ContactSolver(BETWEEN_THINGS);
  private readonly ground = new ContactSolver(WITH_GROUND);
  private readonly restitution: Restitution;
  private readonly joints: Joints;
  private readonly ropes: RopeSolver;
  private readonly drives = new Drives();
  /** In the kernel's memory, by integer: the copy of the cache, and after it the list of the island's solver bodies. */
  private cache = 0;
  private firstBody = 0;
  private lastBody = 0;
  /** How many iterations a substep may take, and how many the one in hand has left. */
  private budget = 0;
  private iterations = 0;
  /** A contact whose impulse changed a speed by more than this is no first guess for the next substep. */
  private spentSpeed = 0.5;
  /** Whether only contacts acted in the latest substep, and all of their impulses are to be applied again. */
  private repeats = false;
  private isViolent = false;
  /** Whether anything has been closing fast enough to bounce. */
  private isLively = false;

  constructor(context: StepContext, island: Island, ropeContacts: RopeContacts) {
    this.context = context;
    this.island = island;
    this.restitution = new Restitution(context);
    this.joints = new Joints(context);
    this.ropes = new RopeSolver(context, ropeContacts);
  }

  /** Before the islands: copies the cache into the kernel. */
  begin(): void {
    const { bodies, contacts } = this.context;
    this.cache = 2 * solverBodyOf(bodies.count);
    this.firstBody = this.cache + contacts.end;
    reserve((this.firstBody >> 1) + 1);
    integers.set(contacts.integers.subarray(0, contacts.end), this.cache);
    numbers.fill(0, GROUND, GROUND + BODY_SIZE);
    numbers[RESTING] = RESTING_SPEED;
  }

  /** After them: copies it back. */
  end(): void {
    this.context.contacts.integers.set(integers.subarray(this.cache, this.firstBody));
  }

  /** `isViolent` says that something in the island may hit the terrain at speed. */
  solve(substeps: number, isViolent: boolean): void {
    this.context.dt = numbers[SUBSTEP] = this.context.stepTime / substeps;
    this.isViolent = isViolent;
    this.prepare();
    for (let i = 0; i < substeps; i++) this.substep();
    this.store();
    this.correctPositions();
  }

  private prepare(): void {
    const { context, island, pairs, ground, firstBody } = this;
    const { items, count } = island.rows;
    this.lastBody = firstBody + count;
    const listsEnd = this.lastBody + island.pairs.count + island.ground.count + 2 * island.contactCount;
    const start = BATCH_SIZE * Math.ceil(listsEnd / (2 * BATCH_SIZE));
    reserve(start);
    for (let i = 0, list = integers; i < count; i++) list[firstBody + i] = solverBodyOf(items[i]);
    loadBodies(context, island.rows, numbers);
    pairs.addRuns(island.pairs, this.cache, this.lastBody);
    ground.addRuns(island.ground, this.cache, pairs.listEnd);
    pairs.prepare(start);
    ground.prepare(pairs.end);
    this.drives.prepare(context, island);
    this.joints.prepare(island.links, numbers);
    this.ropes.prepare(island, numbers);
    this.budget = clamp(Math.floor(IMPACT_BUDGET / (island.contactCount + island.links.count + 1)), 1, MAX_ITERATIONS);
    this.spentSpeed = Infinity;
    this.isLively = this.repeats = false;
    if ((pairs.noticed | ground.noticed) & IS_CLOSING || context.bounceThreshold < RESTING_SPEED) this.enliven();
  }

  /** Only now is it worth looking for bounces. */
  private enliven(): void {
    const { restitution, pairs, ground } = this;
    this.isLively = true;
    restitution.clear();
    if (pairs.noticed & IS_BOUNCY) restitution.add(pairs);
    if (ground.noticed & IS_BOUNCY) restitution.add(ground);
  }

  private substep(): void {
    const { context, restitution, ropes, joints } = this;
    const hasLinks = this.island.links.count > 0;
    this.iterations = this.budget;
    // Bounces are reckoned before gravity is added, or each would gain a substep's worth of it.
    let isBouncing = this.isLively && restitution.beginWave(this.budget > 2);
    if (hasLinks) ropes.aim();
    numbers[REPEATS] = +this.repeats;
    this.pairs.isOwed = this.ground.isOwed = this.repeats;
    loops.integrateVelocities(this.firstBody, this.lastBody);
    numbers[IMPACT_SPEED] = this.spentSpeed;
    if (!this.repeats) loops.warmStart(this.pairs.start, this.ground.end);
    this.repeats = !isBouncing && !hasLinks && this.drives.isIdle;
    if (hasLinks) ropes.warmStart();
    if (hasLinks) joints.warmStart();
    this.drives.apply(context, numbers);
    for (; isBouncing; isBouncing = this.iterations > 2 && restitution.beginWave(true)) {
      this.iterate(true);
      restitution.endWave();
    }
    this.iterate(false);
    this.repeats &&= this.spentSpeed === Infinity;
    if (hasLinks) ropes.sweep();
    loops.integratePositions(this.firstBody, this.lastBody);
  }

  /** One iteration and, for impact propagation, as many more as it takes for an impact to die away. Those are rigid. */
  private iterate(isBouncing: boolean): void {
    const { pairs, ground } = this;
    const { dt } = this.context;
    const echo = (isBouncing ? BOUNCE_ECHO : ECHO) / dt;
    let hasImpact = true;
    let count = 0;
    numbers[IMPACT_SPEED] = isBouncing ? echo : IMPACT / dt;
    numbers[RELAXATION] = 1;
    // First as well as last, or a bullet would knock what lies behind the wall that stops it.
    if (this.isViolent) ground.solve(true);
    for (; hasImpact && (count === 0 || this.iterations > 0); count++) {
      // An impact that is slow to die away is on a light thing between heavy ones, where over-relaxation does wonders.
      if (count > PLAIN_ITERATIONS)
        numbers[RELAXATION] = this.iterations > 1 ? Math.min(MOST_RELAXATION, 2 - PLAIN_ITERATIONS / count) : 1;
      if (count > 0 && count % JAM_ITERATIONS === 0 && !isBouncing) stiffenJam(this.context, [pairs, ground]);
      this.iterations--;
      hasImpact = pairs.solve(isBouncing || count > 0);
      if (this.island.links.count > 0 && this.solveLinks(count === 0)) hasImpact = true;
      if (ground.solve(true)) hasImpact = true;
      numbers[IMPACT_SPEED] = echo;
    }
    this.spentSpeed = count > 1 ? IMPACT / dt : Infinity;
    if (!this.isLively && (count > 1 || hasImpact)) this.enliven();
  }

  /** Returns whether a rope has dealt an impact. */
  private solveLinks(isFirst: boolean): boolean {
    const { joints, ropes } = this;
    for (let i = 0; i < (isFirst ? JOINT_ITERATIONS : 1); i++) {
      const isUnsettled = joints.solve();
      if (isFirst && i === 0) ropes.solve();
      else ropes.solveAgain(!isFirst);
      if (!isUnsettled && ropes.isEmpty) break;
    }
    return ropes.hasImpact;
  }

  private store(): void {
    const { context, island } = this;
    numbers[IMPACT_SPEED] = this.spentSpeed;
    this.pairs.store();
    this.ground.store();
    scaleMasses(context, island, numbers);
    this.drives.store(context);
    if (island.links.count === 0) return;
    this.joints.store();
    this.ropes.store();
  }

  /** Moves things out of each other and brings links to their lengths, and gives them no speed by it. */
  private correctPositions(): void {
    const { pairs, ground } = this;
    if (pairs.noticed & IS_DEEP) loops.keepTurns(this.firstBody, this.lastBody);
    for (let i = 0; pairs.noticed & IS_DEEP && i < CORRECTIONS; i++) {
      pairs.correct();
      loops.limitTurns(this.firstBody, this.lastBody);
      ground.correct();
    }
    if (this.island.links.count > 0) {
      for (let i = 0; i < JOINT_ITERATIONS; i++) this.ropes.correctJoints(this.joints, this.island.rows);
      this.ropes.correct(this.island.rows);
    }
    ground.correct();
  }
}
