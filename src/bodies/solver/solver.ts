import { grown } from '../../geometry/int-list.ts';
import { CHARACTER, DISC, DRIFTING, DRIVEN, IMMOVABLE, POLYGON, WHEEL } from '../bodies.ts';
import { FLYWHEEL } from '../move-polygon.ts';
import type { Scene } from '../scene.ts';
import { aimLinks, aimToMend } from './aim-links.ts';
import { widenStrand } from './collide-strand.ts';
import { commit } from './commit.ts';
import { Forest, IS_B, NODE_SIZE, PULL_X, PULL_Y, SNAPPED } from './forest.ts';
import { Gathering } from './gathering.ts';
import { weigh } from './heft.ts';
import { prepareContacts, rememberContacts, timeImpacts, warmStart } from './prepare-contacts.ts';
import {
  DX,
  DY,
  GAIN_SPIN,
  GAIN_X,
  GAIN_Y,
  INVERSE_INERTIA,
  INVERSE_MASS,
  LOAD,
  SPIN,
  STRUCK,
  slotOf,
  TURN,
  VX,
  VY,
  X,
  Y,
} from './slots.ts';
import { Pass, solveForest, solveHinges } from './solve-forest.ts';
import { forgetBlows, Round, rebound, separate, solveList } from './solve-list.ts';
import { warmForest } from './tame.ts';
import { noteContacts, noteStrands, sumPushes } from './touches.ts';

/** How often a step may be solved, when things stray from their forecasts. */
const MAX_ROUNDS = 4;
/** The passes that a substep may take while a blow is being passed on. It usually takes one. */
const MAX_PASSES = 32;
const HINGE_PASSES = 3;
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
  private readonly pass = new Pass();
  private readonly round = new Round();
  private readonly total = { mass: 0.5 };
  private slots = new Float64Array(0);
  private bounces = false;

  constructor(scene: Scene) {
    this.scene = scene;
    this.gathering = new Gathering(scene);
    Object.assign(this.pass, { scene, forest: this.forest, strands: this.gathering.strands });
  }

  move(): void {
    const { scene, gathering } = this;
    gathering.gather();
    if (gathering.rows.count === 0) return;
    scene.dt = scene.stepTime / scene.substeps;
    for (let round = 1; round <= MAX_ROUNDS; round++) {
      this.prepare();
      for (let substep = 0; substep < scene.substeps; substep++) this.substep();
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
    const { forecast } = scene.neighbours;
    const slots = grown(this.slots, slotOf(scene.bodies.count));
    this.slots = this.pass.slots = slots;
    this.total.mass = 0;
    for (let i = 0; i < rows.count; i++) this.load(rows.items[i]);
    this.round.dt = scene.dt;
    this.round.pass = 1;
    memory.round = (memory.round % 1e9) + 1;
    this.bounces = prepareContacts(scene, forecast, memory, pairs, slots, true);
    if (prepareContacts(scene, forecast, memory, ground, slots, false)) this.bounces = true;
    warmStart(pairs, slots);
    warmStart(ground, slots);
    if (this.bounces) timeImpacts(pairs, slots, scene);
    if (this.bounces) timeImpacts(ground, slots, scene);
    gathering.strands.prepare(scene, slots, 0);
    gathering.drives.prepare(scene, slots);
    gathering.guard.reset();
    this.forest.plant(scene, gathering.links, slots);
  }

  private load(row: number): void {
    const { slots } = this;
    const { bodies, dt } = this.scene;
    const { forecast } = this.scene.neighbours;
    const slot = slotOf(row);
    const flags = bodies.flags[row];
    const heft = 1 + bodies.heft[row];
    const light =
      flags & (DISC | POLYGON | CHARACTER) && !(flags & (IMMOVABLE | DRIFTING)) ? 1 / (heft * bodies.mass[row]) : 0;
    if (light > 0) this.total.mass += bodies.mass[row];
    const radius = bodies.radius[row];
    const turns = flags & POLYGON ? bodies.hull(row).inverseInertia : flags & WHEEL ? 2 / (radius * radius) : 0;
    slots[slot + X] = forecast.x[row];
    slots[slot + Y] = forecast.y[row];
    slots[slot + DX] = 0 - forecast.walkedX[row];
    slots[slot + DY] = 0 - forecast.walkedY[row];
    slots[slot + TURN] = slots[slot + GAIN_SPIN] = slots[slot + STRUCK] = slots[slot + LOAD] = 0;
    slots[slot + VX] = forecast.vx[row];
    slots[slot + VY] = forecast.vy[row];
    slots[slot + SPIN] = turns > 0 ? bodies.spin[row] : 0;
    slots[slot + GAIN_X] = ((forecast.gravityX[row] - bodies.drag[row] * forecast.vx[row]) * dt) / heft;
    slots[slot + GAIN_Y] = ((forecast.gravityY[row] - bodies.drag[row] * forecast.vy[row]) * dt) / heft;
    slots[slot + INVERSE_MASS] = light;
    slots[slot + INVERSE_INERTIA] = (light * turns) / (flags & DRIVEN ? FLYWHEEL : 1);
  }

  private substep(): void {
    const { scene, slots, forest, round } = this;
    const { rows, pairs, ground, strands, drives, guard, isViolent } = this.gathering;
    const { forecast } = scene.neighbours;
    aimLinks(scene, forecast, forest, slots);
    strands.aim(scene, slots);
    for (let i = 0; i < rows.count; i++) {
      const slot = slotOf(rows.items[i]);
      slots[slot + VX] += slots[slot + GAIN_X];
      slots[slot + VY] += slots[slot + GAIN_Y];
      slots[slot + SPIN] += slots[slot + GAIN_SPIN];
    }
    warmForest(scene, forest, strands, slots);
    drives.turnMotors(scene, slots);
    drives.inflate(scene, slots);
    // First as well as last, or a bullet would knock what lies behind the wall that stops it.
    round.isRepeat = false;
    if (isViolent) solveList(ground, slots, round, false);
    let isHit = true;
    for (let passes = 0; isHit && passes < MAX_PASSES; passes++) {
      round.pass++;
      round.isRepeat = passes > 0;
      isHit = solveList(pairs, slots, round, true);
      if (passes === 0) this.solveLinks();
      if (solveList(ground, slots, round, false)) isHit = true;
    }
    if (round.isRepeat && !isHit) forgetBlows(pairs, slots, round);
    if (round.isRepeat && !isHit) forgetBlows(ground, slots, round);
    guard.check(scene, slots, scene);
    // Those were tugged farther than they had looked, and from now on can feel what stopped them.
    const known = strands.count;
    for (let i = 0; i < guard.stopped.count; i++) widenStrand(scene, slots, guard.stopped.items[i], strands);
    strands.prepare(scene, slots, known);
    this.advance(scene);
  }

  /** A thing that turns is a leaf of every tree that it is in, so hinges have to be gone over again to agree. */
  private solveLinks(): void {
    const { scene, slots, pass } = this;
    for (let passes = 0; passes < HINGE_PASSES; passes++) {
      this.gathering.drives.limitHinges(scene, scene.neighbours.forecast, slots, false);
      if (passes === 0) solveForest(pass, false);
      else solveHinges(pass);
    }
  }

  private advance({ dt }: { dt: number }): void {
    const { slots } = this;
    const { rows } = this.gathering;
    for (let i = 0; i < rows.count; i++) {
      const slot = slotOf(rows.items[i]);
      slots[slot + DX] += slots[slot + VX] * dt;
      slots[slot + DY] += slots[slot + VY] * dt;
      slots[slot + TURN] += slots[slot + SPIN] * dt;
    }
  }

  /** Keeps the forces, as the next step's first guess. */
  private remember(): void {
    const { scene, forest } = this;
    const { bodies, links, memory, dt } = scene;
    const { rows, pairs, ground, strands } = this.gathering;
    for (let i = 0; i < rows.count; i++) memory.forget(bodies, rows.items[i]);
    rememberContacts(bodies, memory, pairs, this.slots, scene);
    rememberContacts(bodies, memory, ground, this.slots, scene);
    for (let i = 0; i < rows.count; i++) weigh(scene, this.slots, rows.items[i], this.total);
    strands.remember(scene, memory);
    this.gathering.drives.remember(scene);
    for (let node = 0; node < forest.count; node++) {
      if (forest.parents[node] < 0) continue;
      const link = forest.links[node];
      const time = forest.states[node] & IS_B ? dt : -dt;
      links.forceX[link] = forest.data[node * NODE_SIZE + PULL_X] / time;
      links.forceY[link] = forest.data[node * NODE_SIZE + PULL_Y] / time;
      if (forest.states[node] & SNAPPED) scene.snapped.push(link);
    }
  }

  /** Brings links to their lengths and things out of each other, by moving them and giving them no speed. */
  private mend(): void {
    const { scene, slots, forest } = this;
    const { pairs, ground, strands, drives, guard } = this.gathering;
    const { forecast } = scene.neighbours;
    for (let passes = 0; pairs.isDeep && passes < SEPARATING_PASSES; passes++) {
      separate(pairs, slots, scene, true);
      separate(ground, slots, scene, false);
    }
    drives.limitHinges(scene, forecast, slots, true);
    const isStretched = aimToMend(scene, forecast, forest, slots);
    if (strands.aimToMend(scene, slots) || isStretched) {
      this.swapVelocities(true);
      solveForest(this.pass, true);
      for (let passes = 1; passes < HINGE_PASSES; passes++) solveHinges(this.pass);
      guard.check(scene, slots, AT_ONCE);
      this.advance(AT_ONCE);
      this.swapVelocities(false);
    }
    separate(ground, slots, scene, false);
  }

  /** Puts the velocities aside, in the gains, and leaves everything still. Or takes them back. */
  private swapVelocities(isAside: boolean): void {
    const { slots } = this;
    const { rows } = this.gathering;
    for (let i = 0; i < rows.count; i++) {
      for (let at = slotOf(rows.items[i]), end = at + 3; at < end; at++) {
        if (isAside) slots[at + GAIN_X] = slots[at + VX];
        slots[at + VX] = isAside ? 0 : slots[at + GAIN_X];
      }
    }
  }

  private finish(): void {
    const { scene, slots } = this;
    const { rows, pairs, ground, strands } = this.gathering;
    for (let i = 0; i < rows.count; i++)
      slots[slotOf(rows.items[i]) + GAIN_X] = slots[slotOf(rows.items[i]) + GAIN_Y] = 0;
    for (let phase = 0; this.bounces && phase < 2; phase++) {
      for (let passes = 0, isChanged = true; isChanged && passes < BOUNCING_PASSES; passes++) {
        isChanged = rebound(pairs, slots, phase > 0);
        if (rebound(ground, slots, phase > 0)) isChanged = true;
      }
    }
    for (let i = 0; i < rows.count; i++) commit(scene, scene.neighbours.forecast, slots, rows.items[i]);
    noteContacts(scene, ground, slots);
    noteStrands(scene, strands, slots);
    if (scene.reportsTouches || scene.tracksPaths || scene.pilots.size > 0) noteContacts(scene, pairs, slots);
    for (let i = 0; i < rows.count; i++) sumPushes(scene, slots, rows.items[i]);
  }
}
