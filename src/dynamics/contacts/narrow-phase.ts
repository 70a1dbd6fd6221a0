import { grown, IntList } from '../../geometry/int-list.ts';
import { ASLEEP, CHARACTER, COUPLED, DISC, DRAGGED, IMMOVABLE, MOTORISED, POLYGON, STRAYED, WHEEL } from '../bodies.ts';
import { Drives } from '../drives.ts';
import { Hinge } from '../joints/hinge.ts';
import { FIXED, ROPE_SEGMENT, SWEPT_LINK } from '../links.ts';
import { FINE, MOVED, ROUGH } from '../predictions.ts';
import { Guard } from '../ropes/ccd.ts';
import { collideStrand, groundStrand } from '../ropes/collide-segment.ts';
import { RopeContacts } from '../ropes/rope-contacts.ts';
import type { Scene } from '../scene.ts';
import { DX, DY, rowOf, slotOf } from '../solver-bodies.ts';
import { collide } from './collide.ts';
import { collideGround, groundGrains } from './collide-ground.ts';
import { ContactList } from './contact-list.ts';
import { collideGrains, TOUCHING_GRAIN } from './grains.ts';
import { Placed } from './placed-shapes.ts';

/** Overlaps that are left alone, in px: between two things, and into the skin that keeps a thing from the terrain. */
const PAIR_SLOP = 0.04;
const GROUND_SLOP = 0.01;
/** A thing may stray by twice its margin and by its radius, but never by more than this many px for that. */
const MOST_LEEWAY = 4;

/** The values of `isIn`. */
const PLAIN = 1;
const GATHERED = 4;

/** All that has to be solved together in this step. Everything else moves on its own. */
export class Gathering {
  /** Each is COUPLED. */
  readonly rows = new IntList();
  /** The links that the direct solve takes, and those that may have joints. */
  readonly links = new IntList();
  readonly jointed = new IntList();
  readonly pairs = new ContactList(PAIR_SLOP);
  readonly grains = new ContactList(PAIR_SLOP);
  readonly ground = new ContactList(GROUND_SLOP);
  readonly strands = new RopeContacts();
  readonly drives = new Drives();
  readonly guard = new Guard();
  /** Whether anything is about to hit the terrain at speed. */
  isViolent = false;
  private readonly scene: Scene;
  private readonly placed = new Placed();
  /** The neighbours that have contacts, two rows at a time. */
  private readonly met = new IntList();
  /** How many of `rows` have their contacts with the ground. */
  private grounded = 0;
  /** The turns that are being solved, as bits. */
  private turns = 0;
  /** By row: whether it is among `rows`. */
  private isIn = new Int32Array(0);
  /** Neighbours, two rows at a time, that are plain discs and that are not. */
  private readonly plain = new IntList();
  private readonly rest = new IntList();

  constructor(scene: Scene) {
    this.scene = scene;
  }

  gather(turn: number): void {
    const { scene, rest } = this;
    const { count } = scene.bodies;
    this.turns = turn;
    this.rows.count = this.pairs.count = this.grains.count = this.ground.count = this.met.count = this.grounded = 0;
    this.isViolent = false;
    this.strands.clear(scene);
    this.isIn = grown(this.isIn, count).fill(0, 0, count);
    rest.count = 0;
    const isAllPlain = this.markPlain() === scene.neighbours.solids.count;
    if (!isAllPlain) this.sortPairs();
    collideGrains(scene, isAllPlain ? scene.neighbours.pairs : this.plain, this.grains, rest, this.isIn);
    if (this.grains.count > 0) this.coupleGrains();
    if (rest.count > 0) this.placed.reset(count);
    this.meetEach(rest);
    this.gatherRest();
  }

  /** Whether the rough turn's things have been drawn into this one. */
  get hasAll(): boolean {
    return this.turns === (FINE | ROUGH);
  }

  /**
   * After a solve. A thing that was knocked far from its prediction may have passed through what was not looked for. This
   * adds the contacts along its true way, and returns whether there were any, in which case the step must be solved again.
   */
  catchStrays(slots: Float64Array): boolean {
    const { scene, rows } = this;
    const { bodies } = scene;
    const { dx, dy, margin } = scene.neighbours.predictions;
    const { radius } = bodies;
    let strays = 0;
    for (let i = 0; i < rows.count; i++) {
      const row = rows.items[i];
      const offX = slots[slotOf(row) + DX] - dx[row];
      const offY = slots[slotOf(row) + DY] - dy[row];
      const off = offX * offX + offY * offY;
      if (off <= 1 || Math.sqrt(off) <= 2 * margin[row] + Math.min(MOST_LEEWAY, Math.max(1, radius[row]))) continue;
      bodies.flags[row] |= STRAYED;
      if (bodies.behind[row] > 0) bodies.flags[scene.links.rowA[bodies.behind[row] - 1]] |= STRAYED;
      strays++;
    }
    return strays > 0 && this.gatherStrays(slots);
  }

  private gatherStrays(slots: Float64Array): boolean {
    const { scene, rows, met } = this;
    const { bodies, neighbours } = scene;
    const { predictions, pairs, solids } = neighbours;
    for (let i = 0; i < rows.count; i++) {
      const row = rows.items[i];
      predictions.dx[row] = slots[slotOf(row) + DX];
      predictions.dy[row] = slots[slotOf(row) + DY];
      predictions.rebound[row] = 0;
    }
    const known = new Set<number>();
    const keyOf = (a: number, b: number): number => Math.min(a, b) * bodies.count + Math.max(a, b);
    for (let i = 0; i < met.count; i += 2) {
      const [a, b] = [met.items[i], met.items[i + 1]];
      if ((bodies.flags[a] | bodies.flags[b]) & STRAYED) known.add(keyOf(a, b));
    }
    for (let i = 0; i < 2 * this.grains.count; i += 2) {
      const [a, b] = [rowOf(this.grains.ends[i]), rowOf(this.grains.ends[i + 1])];
      if ((bodies.flags[a] | bodies.flags[b]) & STRAYED) known.add(keyOf(a, b));
    }
    const before = this.pairs.count + this.ground.count + this.strands.count;
    const awake = solids.count;
    neighbours.file();
    this.placed.reset(bodies.count);
    const { turn } = predictions;
    for (let i = awake; i < solids.count; i++) bodies.flags[solids.items[i]] |= STRAYED;
    for (let i = 0; this.turns === FINE && i < pairs.count; i++) {
      if (bodies.flags[pairs.items[i]] & STRAYED && turn[pairs.items[i ^ 1]] === ROUGH) this.turns |= ROUGH;
      if (awake < solids.count) this.turns |= ROUGH;
    }
    for (let row = 0; this.hasAll && row < bodies.count; row++) {
      if (turn[row] === ROUGH) bodies.flags[row] |= STRAYED;
      turn[row] = FINE;
    }
    if (this.turns === ROUGH) for (let i = awake; i < solids.count; i++) turn[solids.items[i]] = ROUGH;
    for (let i = 0; i < pairs.count; i += 2) {
      const [a, b] = [pairs.items[i], pairs.items[i + 1]];
      if ((bodies.flags[a] | bodies.flags[b]) & STRAYED && !known.has(keyOf(a, b))) this.meet(a, b);
    }
    for (let i = 0; i < this.grounded; i++) {
      const row = rows.items[i];
      if ((bodies.flags[row] & (STRAYED | IMMOVABLE)) === STRAYED && !bodies.isRopeNode(row))
        collideGround(scene, predictions, row, this.ground, true);
    }
    for (let row = 0; row < bodies.count; row++) bodies.flags[row] &= ~STRAYED;
    if (before === this.pairs.count + this.ground.count + this.strands.count && awake === solids.count) return false;
    this.isViolent = true;
    this.gatherRest();
    return true;
  }

  /** Marks the plain discs whose turn it is, and returns how many there are. */
  private markPlain(): number {
    const { isIn, turns } = this;
    const { flags, bounce, ahead, behind } = this.scene.bodies;
    const { rebound, turn } = this.scene.neighbours.predictions;
    const { items, count } = this.scene.neighbours.solids;
    let marked = 0;
    for (let i = 0; i < count; i++) {
      const row = items[i];
      if ((flags[row] & (DISC | WHEEL)) !== DISC || (ahead[row] | behind[row]) !== 0 || !(turn[row] & turns)) continue;
      if (bounce[row] > 0 || rebound[row] > 0) continue;
      isIn[row] = PLAIN;
      marked++;
    }
    return marked;
  }

  private sortPairs(): void {
    const { isIn, plain, rest, turns } = this;
    const { turn } = this.scene.neighbours.predictions;
    const { items, count } = this.scene.neighbours.pairs;
    plain.count = 0;
    for (let i = 0; i < count; i += 2) {
      const both = turn[items[i]] | turn[items[i + 1]];
      if (!(both & turns) || both & MOVED) continue;
      const list = isIn[items[i]] & isIn[items[i + 1]] ? plain : rest;
      list.push(items[i]);
      list.push(items[i + 1]);
    }
  }

  /** In order of row, so that the columns are read straight through. */
  private coupleGrains(): void {
    const { isIn, rows } = this;
    const { flags, count } = this.scene.bodies;
    for (let row = 0; row < count; row++) {
      if (isIn[row] !== TOUCHING_GRAIN) continue;
      isIn[row] = GATHERED;
      flags[row] |= COUPLED;
      rows.push(row);
    }
    groundGrains(this.scene, rows, this.ground);
    this.grounded = rows.count;
  }

  private meetEach({ items, count }: IntList): void {
    for (let i = 0; i < count; i += 2) this.meet(items[i], items[i + 1]);
  }

  private meet(a: number, b: number): void {
    const { scene, pairs, strands } = this;
    const { bodies } = scene;
    const { predictions } = scene.neighbours;
    const before = pairs.count + strands.count;
    if (!bodies.isRopeNode(a) && !bodies.isRopeNode(b)) collide(bodies, predictions, this.placed, a, b, pairs);
    if (bodies.ahead[a] > 0) collideStrand(scene, predictions, bodies.ahead[a] - 1, b, strands);
    if (bodies.ahead[b] > 0) collideStrand(scene, predictions, bodies.ahead[b] - 1, a, strands);
    const isMet = pairs.count + strands.count > before;
    if (isMet) {
      this.met.push(a);
      this.met.push(b);
    }
    // On its own, a thing that the terrain turns would go on through whatever lay that way.
    if (isMet || predictions.rebound[a] > 0) this.couple(a);
    if (isMet || predictions.rebound[b] > 0) this.couple(b);
  }

  /** The links, the wheels, and the ground under whatever has been coupled since the last call. */
  private gatherRest(): void {
    const { scene, rows, drives } = this;
    const { bodies, links } = scene;
    const { predictions } = scene.neighbours;
    const { flags } = bodies;
    this.links.count = this.jointed.count = this.guard.links.count = 0;
    drives.clear();
    for (let link = 0; link < links.count; link++) {
      const a = links.rowA[link];
      const b = links.rowB[link];
      const other = b === FIXED ? IMMOVABLE & ~DRAGGED : flags[b];
      if (!(links.flags[link] & SWEPT_LINK) || (flags[a] | other) & ASLEEP || !this.isDue(a, b)) continue;
      if (flags[a] & IMMOVABLE && other & IMMOVABLE && !((flags[a] | other) & DRAGGED)) continue;
      if (!Hinge.isOn(bodies, links, link)) this.links.push(link);
      this.couple(a);
      if (b !== FIXED) this.couple(b);
      if (links.flags[link] & ROPE_SEGMENT) this.guard.links.push(link);
      else this.jointed.push(link);
    }
    for (const row of scene.wheels) {
      if (flags[row] & (ASLEEP | IMMOVABLE) || !this.isDue(row, FIXED)) continue;
      this.couple(row);
      if (flags[row] & MOTORISED) drives.motors.push(row);
    }
    if (rows.count > 0) for (const { row } of scene.obstacles.platforms) this.couple(row);
    for (const row of scene.groups) {
      if (bodies.area[row] > 0 && this.isIn[bodies.membersOf(row)[0]] === GATHERED) drives.blobs.push(row);
    }
    for (; this.grounded < rows.count; this.grounded++) {
      const row = rows.items[this.grounded];
      if (predictions.turn[row] === MOVED) continue;
      this.isViolent ||= predictions.rebound[row] > 0;
      if (bodies.ahead[row] > 0) groundStrand(scene, predictions, bodies.ahead[row] - 1, this.strands);
      else if (bodies.behind[row] === 0 && !(flags[row] & IMMOVABLE))
        collideGround(scene, predictions, row, this.ground, false);
    }
  }

  /** The second turn takes all that the first has not moved, such as what has woken since. */
  private isDue(a: number, b: number): boolean {
    const { turn } = this.scene.neighbours.predictions;
    const both = turn[a] | (b === FIXED ? 0 : turn[b]);
    return this.turns === FINE ? (both & FINE) !== 0 : !(both & MOVED);
  }

  private couple(row: number): void {
    const { bodies, neighbours } = this.scene;
    if (this.isIn[row] === GATHERED) return;
    this.isIn[row] = GATHERED;
    if (!(bodies.flags[row] & (DISC | POLYGON | CHARACTER)) || neighbours.predictions.turn[row] === MOVED)
      neighbours.predictions.make(this.scene, row);
    bodies.flags[row] |= COUPLED;
    this.rows.push(row);
  }
}
