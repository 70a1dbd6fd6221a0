import { grown } from '../geometry/int-list.ts';
import { CHARACTER, DISC, POLYGON } from './bodies.ts';
import { commitEach } from './commit.ts';
import { CONTACT_SIZE, RETURNED } from './contacts/contact-list.ts';
import { prepareContacts, rememberContacts, timeImpacts, warmStart } from './contacts/contact-solver.ts';
import { prepareGrains, rememberGrains, separateGrains, solveGrains } from './contacts/grains.ts';
import { Gathering } from './contacts/narrow-phase.ts';
import { forgetBlows, Round, rebound, separate, solveList } from './contacts/solve-list.ts';
import { noteTouches } from './contacts/touches.ts';
import type { JointContext } from './joints/joint.ts';
import { Joints } from './joints/joints.ts';
import { load } from './load-bodies.ts';
import { weigh } from './mass-scaling.ts';
import { FINE, MOVED, ROUGH } from './predictions.ts';
import { aimLinks, aimToMend } from './ropes/aim-links.ts';
import { widenStrand } from './ropes/collide-segment.ts';
import { warmForest } from './ropes/energy-clamp.ts';
import { Forest } from './ropes/forest.ts';
import { swingFreeRopes } from './ropes/free-rope.ts';
import { Pass, solveForest, solveHinges, solveStruck } from './ropes/solve-forest.ts';
import type { Scene } from './scene.ts';
import { accelerate, advance, putAside, slotOf, takeBack } from './solver-bodies.ts';
import { chooseTurns } from './turns.ts';

/** How often a step may be solved, when things stray from their predictions. */
const MAX_ROUNDS = 4;
/** The passes that a substep may take while a blow is being passed on. It usually takes one, and only a bullet gets all. */
const MAX_PASSES = 64;
const HINGE_PASSES = 3;
/** The share of the substeps that the rough turn takes, with heaps of discs in it and without. */
const GRAIN_SHARE = 3 / 8;
const ROPE_SHARE = 1 / 4;
/** The passes that move things out of each other, and that pass a bounce on. */
const SEPARATING_PASSES = 2;
const BOUNCING_PASSES = 12;
/** The clock of a solve whose speeds are px to move now. */
const AT_ONCE = { dt: 1 };

/** Moves the things that touch each other or are linked, and wheels. */
export class Solver {
  private readonly scene: Scene;
  private readonly gathering: Gathering;
  private readonly forest = new Forest();
  private readonly joints = new Joints();
  private readonly context: JointContext;
  private readonly pass = new Pass();
  private readonly round: Round;
  private readonly total = { mass: 0.5 };
  private slots = new Float64Array(0);
  private bounces = false;
  private isOnlyTurn = false;

  constructor(scene: Scene) {
    this.scene = scene;
    this.gathering = new Gathering(scene);
    this.context = { bodies: scene.bodies, links: scene.links, slots: this.slots, dt: 0.5, stepTime: 0.5 };
    this.round = new Round(this.gathering.grains);
    Object.assign(this.pass, { scene, forest: this.forest, strands: this.gathering.strands });
  }

  move(): void {
    const { scene, gathering } = this;
    const turns = chooseTurns(scene);
    this.isOnlyTurn = turns !== (FINE | ROUGH);
    if (turns & FINE) this.solve(FINE);
    if (!(turns & ROUGH) || (turns & FINE && gathering.hasAll)) return;
    const { turn } = scene.neighbours.predictions;
    for (let i = 0; turns & FINE && i < gathering.rows.count; i++) {
      const row = gathering.rows.items[i];
      if (scene.bodies.flags[row] & (DISC | POLYGON | CHARACTER)) turn[row] = MOVED;
    }
    const substeps = Math.ceil(scene.substeps * ROPE_SHARE);
    scene.dt = scene.stepTime / substeps;
    swingFreeRopes(scene, substeps);
    this.solve(ROUGH);
  }

  private solve(turn: number): void {
    const { scene, gathering } = this;
    gathering.gather(turn);
    if (gathering.rows.count === 0) return;
    const share = turn === FINE ? 1 : gathering.grains.count > 0 ? GRAIN_SHARE : ROPE_SHARE;
    const substeps = Math.ceil(scene.substeps * share);
    scene.dt = scene.stepTime / substeps;
    for (let round = 1; round <= MAX_ROUNDS; round++) {
      this.prepare();
      for (let substep = 0; substep < substeps; substep++) this.substep();
      if (round === MAX_ROUNDS || !gathering.catchStrays(this.slots)) break;
    }
    this.remember();
    this.mend();
    this.finish();
  }

  private prepare(): void {
    const { scene, gathering } = this;
    const { rows, pairs, ground } = gathering;
    const { memory } = scene;
    const { predictions } = scene.neighbours;
    const slots = grown(this.slots, slotOf(scene.bodies.count));
    this.slots = this.pass.slots = this.context.slots = slots;
    this.context.dt = scene.dt;
    this.context.stepTime = scene.stepTime;
    load(scene, rows, slots, this.total);
    this.round.dt = scene.dt;
    this.round.pass = 1;
    this.round.blows.reset(slotOf(scene.bodies.count));
    memory.round = (memory.round % 1e9) + 1;
    this.bounces = prepareContacts(scene, predictions, memory, pairs, slots, true);
    if (prepareContacts(scene, predictions, memory, ground, slots, false)) this.bounces = true;
    prepareGrains(scene, gathering.grains, slots);
    warmStart(pairs, slots);
    warmStart(ground, slots);
    if (this.bounces) timeImpacts(pairs, slots, scene);
    if (this.bounces) timeImpacts(ground, slots, scene);
    gathering.strands.prepare(scene, slots, 0);
    gathering.drives.prepare(scene, slots);
    gathering.guard.reset(scene);
    this.joints.prepare(this.context, gathering.jointed);
    this.forest.plant(scene, gathering.links, slots);
  }

  private substep(): void {
    const { scene, slots, forest, round } = this;
    const { rows, pairs, grains, ground, strands, drives, guard, isViolent } = this.gathering;
    aimLinks(scene, forest, slots);
    strands.aim(scene, slots);
    accelerate(slots, rows);
    warmForest(scene, forest, strands, slots);
    this.joints.warmStart(this.context);
    drives.turnMotors(scene, slots);
    drives.inflate(scene, slots);
    // First as well as last, or a bullet would knock what lies behind the wall that stops it.
    round.isRepeat = false;
    if (isViolent) solveList(ground, slots, round, false);
    const mostPasses = isViolent ? MAX_PASSES : MAX_PASSES / (pairs.count > 0 ? 2 : 4);
    let isHit = true;
    for (let passes = 0; isHit && passes < mostPasses; passes++) {
      round.pass++;
      round.isRepeat = passes > 0;
      isHit = solveList(pairs, slots, round, true);
      if (solveGrains(grains, slots, round)) isHit = true;
      if (passes === 0) this.solveLinks();
      else this.passOnBlows();
      if (this.pass.isStruck) isHit = true;
      if (solveList(ground, slots, round, false)) isHit = true;
    }
    if (round.isRepeat && !isHit) for (const list of [pairs, grains, ground]) forgetBlows(list, slots, round);
    guard.check(scene, slots, scene);
    // Those were tugged farther than they had looked, and from now on can feel what stopped them.
    const known = strands.count;
    for (let i = 0; i < guard.stopped.count; i++) widenStrand(scene, slots, guard.stopped.items[i], strands);
    strands.prepare(scene, slots, known);
    advance(slots, rows, scene);
  }

  private passOnBlows(): void {
    this.joints.solve(this.context);
    solveHinges(this.pass);
    solveStruck(this.pass);
  }

  /** A thing that turns is a leaf of every tree that it is in, so its links and joints are gone over again to agree. */
  private solveLinks(): void {
    const { pass } = this;
    for (let passes = 0; passes < HINGE_PASSES; passes++) {
      this.joints.solve(this.context);
      if (passes === 0) solveForest(pass, false);
      else solveHinges(pass);
    }
  }

  /** Keeps the forces, as the next step's first guess. */
  private remember(): void {
    const { scene, slots } = this;
    const { bodies, memory } = scene;
    const { rows, pairs, grains, ground, strands, drives } = this.gathering;
    this.forget();
    rememberGrains(scene, grains, slots);
    rememberContacts(bodies, memory, pairs, slots, scene);
    rememberContacts(bodies, memory, ground, slots, scene);
    weigh(scene, slots, rows, this.total);
    strands.remember(scene, memory);
    drives.remember(scene);
    this.joints.store(this.context, scene.snapped);
    this.forest.remember(scene);
  }

  private forget(): void {
    const { bodies, memory, neighbours } = this.scene;
    const { items, count } = this.gathering.rows;
    const { turn } = neighbours.predictions;
    if (this.isOnlyTurn && bodies.sleepers === 0) memory.forgetAll(bodies);
    else for (let i = 0; i < count; i++) if (turn[items[i]] !== MOVED) memory.forget(bodies, items[i]);
  }

  /** Brings links to their lengths and things out of each other, by moving them and giving them no speed. */
  private mend(): void {
    const { scene, slots, forest } = this;
    const { rows, pairs, grains, ground, strands, guard } = this.gathering;
    for (let passes = 0; pairs.deep.count + grains.deep.count > 0 && passes < SEPARATING_PASSES; passes++) {
      separateGrains(grains, slots, scene);
      separate(pairs, slots, scene, true);
      separate(ground, slots, scene, false);
    }
    for (let passes = 0; passes < HINGE_PASSES; passes++) this.joints.correct(this.context);
    strands.aimToMend(scene, slots);
    if (aimToMend(scene, forest, strands, slots)) {
      putAside(slots, rows);
      solveForest(this.pass, true);
      for (let passes = 1; passes < HINGE_PASSES; passes++) solveHinges(this.pass);
      guard.check(scene, slots, AT_ONCE);
      advance(slots, rows, AT_ONCE);
      takeBack(slots, rows);
    }
    separate(ground, slots, scene, false);
  }

  private finish(): void {
    const { scene, slots } = this;
    const { rows, pairs, grains, ground } = this.gathering;
    for (let i = 0; this.bounces && i < grains.count; i++) grains.data[i * CONTACT_SIZE + RETURNED] = 0;
    for (let phase = 0; this.bounces && phase < 2; phase++) {
      for (let passes = 0, isChanged = true; isChanged && passes < BOUNCING_PASSES; passes++) {
        isChanged = rebound(pairs, slots, phase > 0);
        if (rebound(grains, slots, phase > 0)) isChanged = true;
        if (rebound(ground, slots, phase > 0)) isChanged = true;
      }
    }
    commitEach(scene, slots, rows);
    noteTouches(scene, this.gathering, slots);
  }
}
