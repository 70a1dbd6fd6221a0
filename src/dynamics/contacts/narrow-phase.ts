import type { BroadPhase } from '../../collision/broad-phase.ts';
import { pass } from '../../collision/manifold.ts';
import { grown, IntList } from '../../geometry/int-list.ts';
import type { AwakeSet } from '../awake-set.ts';
import { ANCHORED, ASLEEP, CHARACTER, COUPLED, IMMOVABLE, KINEMATIC } from '../bodies.ts';
import type { StepContext } from '../context.ts';
import type { Controller } from '../controller.ts';
import { CONTACT_SIZE, OTHER } from '../kernel/contact-layout.ts';
import { numbers } from '../kernel/memory.ts';
import { MOVING } from '../predictions.ts';
import { collideSegment, groundSegment } from '../ropes/collide-segment.ts';
import type { RopeContacts } from '../ropes/rope-contacts.ts';
import { breaksAny } from '../strays.ts';
import { collideGround } from './collide-ground.ts';
import { collidePair } from './collide-pair.ts';
import { PlacedShapes } from './placed-shapes.ts';

/** What has happened to a row since its contacts were found: it is going somewhere unforeseen, or is somewhere else. */
const STRAYED = 1;
const MOVED = 2;

/** Brings the contact cache up to date. Two things that are both calm keep the contacts that they have. */
export class NarrowPhase {
  /** The rows that must be solved again, because they have woken or a stray has broken a new contact of theirs. */
  readonly disturbed = new IntList();
  private readonly context: StepContext;
  private readonly awake: AwakeSet;
  private readonly broadPhase: BroadPhase;
  private readonly ropeContacts: RopeContacts;
  private readonly placed = new PlacedShapes();
  /** By row. */
  private changes = new Int32Array(0);
  /** By row, once the islands have been solved: its island, or -1. */
  private islandOf: Int32Array | null = null;

  constructor(context: StepContext, awake: AwakeSet, broadPhase: BroadPhase, ropeContacts: RopeContacts) {
    this.context = context;
    this.awake = awake;
    this.broadPhase = broadPhase;
    this.ropeContacts = ropeContacts;
  }

  /** Finds the step's contacts between things. */
  collide(): void {
    const { bodies, contacts, predictions } = this.context;
    const { items, count } = this.awake.rows;
    const { calm } = predictions;
    const changes = grown(this.changes, bodies.count).fill(MOVED, 0, bodies.count);
    this.changes = changes;
    this.islandOf = null;
    this.ropeContacts.clear(this.context);
    for (let i = 0; i < count; i++) {
      if (calm[items[i]] === MOVING) this.anchor(items[i]);
      else changes[items[i]] = 0;
    }
    this.collidePairs();
    contacts.compact();
  }

  /** Adds the contacts along the true ways of some strays, and those of whatever they have woken. */
  collideStrays(strays: IntList, islandOf: Int32Array): void {
    const { changes } = this;
    const { woken } = this.awake;
    this.islandOf = islandOf;
    this.disturbed.count = 0;
    changes.fill(0, 0, this.context.bodies.count);
    for (let i = 0; i < strays.count; i++) changes[strays.items[i]] = STRAYED;
    for (let i = 0; i < woken.count; i++) {
      changes[woken.items[i]] = MOVED;
      this.anchor(woken.items[i]);
      this.disturbed.push(woken.items[i]);
    }
    this.collidePairs();
    for (let i = 0; i < strays.count; i++) this.extendGround(strays.items[i], islandOf);
  }

  /** Only what the solver moves needs its contacts with the ground, so this comes after the islands are known. */
  collideGround({ items, count }: IntList, controllers: Map<number, Controller>): void {
    const { context } = this;
    const { bodies, contacts } = context;
    const { flags, clearance, ahead, behind, groundCount } = bodies;
    for (let i = 0; i < count; i++) {
      const row = items[i];
      if (clearance[row] >= 0) continue;
      if (!(flags[row] & COUPLED)) {
        groundCount[row] = 0;
        continue;
      }
      clearance[row] = 0;
      if (ahead[row] > 0) groundSegment(context, ahead[row] - 1, this.ropeContacts);
      if ((ahead[row] | behind[row]) !== 0 || flags[row] & IMMOVABLE) continue;
      contacts.beginGround(row);
      if (flags[row] & CHARACTER) controllers.get(row)?.findWalls?.();
      else collideGround(context, row, false);
      contacts.endGround();
    }
  }

  /** Adds to a stray's contacts with the ground those that lie along its true way. */
  private extendGround(row: number, islandOf: Int32Array): void {
    const { context } = this;
    const { bodies, contacts } = context;
    if (bodies.isRopeNode(row) || bodies.flags[row] & (IMMOVABLE | CHARACTER)) return;
    contacts.beginGround(row);
    for (; contacts.oldStart < contacts.oldEnd; contacts.oldStart += CONTACT_SIZE) contacts.keep(contacts.oldStart);
    const known = contacts.end;
    collideGround(context, row, true);
    contacts.endGround();
    if (breaksAny(contacts, known, islandOf, numbers)) this.disturbed.push(row);
  }

  /** A character is moved before its contacts are found, and a rope's contacts are not planes. So neither is ever calm. */
  private anchor(row: number): void {
    const { bodies, predictions } = this.context;
    bodies.clearance[row] = -1;
    if (!bodies.isSolid(row)) bodies.pairCount[row] = 0;
    if (bodies.flags[row] & CHARACTER || bodies.isRopeNode(row)) return;
    bodies.flags[row] |= ANCHORED;
    bodies.anchorX[row] = predictions.x[row];
    bodies.anchorY[row] = predictions.y[row];
    bodies.anchorAngle[row] = bodies.previousAngle[row];
  }

  private collidePairs(): void {
    const { changes } = this;
    const { bodies, contacts } = this.context;
    const { pairStart, pairCount } = bodies;
    const { items: rows, count } = this.broadPhase.ids;
    const { starts, items: partners } = this.broadPhase.pairs;
    this.placed.reset(bodies.count);
    for (let i = 0; i < count; i++) {
      const row = rows[i];
      const first = starts[i];
      const last = starts[i + 1];
      if (first === last && pairCount[row] === 0) continue;
      let change = changes[row];
      for (let j = first; change === 0 && j < last; j++) change = changes[rows[partners[j]]];
      const { integers } = contacts;
      const end = pairStart[row] + CONTACT_SIZE * pairCount[row];
      for (let at = pairStart[row]; change === 0 && at < end; at += CONTACT_SIZE)
        change = changes[integers[at + OTHER]];
      if (change !== 0) this.renewPairs(row, first, last);
    }
  }

  /** Merges a row's old run with its partners in the broad phase. Both are in order of age. */
  private renewPairs(row: number, first: number, last: number): void {
    const { context, changes, broadPhase } = this;
    const { bodies, contacts } = context;
    const { serial, flags } = bodies;
    const partners = broadPhase.pairs.items;
    contacts.beginPairs(row);
    const { oldEnd } = contacts;
    let old = contacts.oldStart;
    for (let j = first; j <= last; j++) {
      const other = j < last ? broadPhase.ids.items[partners[j]] : row;
      const change = changes[row] | changes[other];
      if (j < last && (change === 0 || !broadPhase.overlap(row, other))) continue;
      contacts.oldStart = old;
      let isKnown = false;
      for (; old < oldEnd; old += CONTACT_SIZE) {
        if (contacts.isOrphan(old)) continue;
        const partner = contacts.integers[old + OTHER];
        if (j < last && partner !== other && serial[partner] > serial[other]) break;
        if ((changes[row] | changes[partner]) & MOVED) continue;
        contacts.keep(old);
        isKnown = partner === other;
      }
      contacts.oldEnd = old;
      if (j === last || isKnown || (flags[row] & KINEMATIC && flags[other] & KINEMATIC)) continue;
      if (context.blocks(row, other)) this.meet(row, other);
    }
    contacts.endPairs();
  }

  private meet(a: number, b: number): void {
    const { context, ropeContacts, islandOf } = this;
    const { bodies, contacts, predictions } = context;
    const known = contacts.end;
    const knownOfRopes = ropeContacts.count;
    if (bodies.isRopeNode(a) || bodies.isRopeNode(b)) {
      this.meetSegment(a, b);
      this.meetSegment(b, a);
    } else {
      pass.dx = predictions.dx[a] - predictions.dx[b];
      pass.dy = predictions.dy[a] - predictions.dy[b];
      pass.margin = predictions.margin[a] + predictions.margin[b];
      contacts.other = b;
      collidePair(bodies, predictions, this.placed, a, b, contacts);
    }
    // On its own, a thing that the terrain turns would go on through whatever lay that way.
    if (predictions.rebound[a] > 0) this.couple(a);
    if (predictions.rebound[b] > 0) this.couple(b);
    if (!islandOf || (ropeContacts.count === knownOfRopes && !breaksAny(contacts, known, islandOf, numbers))) return;
    this.disturbed.push(a);
    this.disturbed.push(b);
  }

  private couple(row: number): void {
    const { flags } = this.context.bodies;
    if (this.islandOf && !(flags[row] & COUPLED)) this.disturbed.push(row);
    flags[row] |= COUPLED;
  }

  private meetSegment(node: number, other: number): void {
    const { bodies, links } = this.context;
    const link = bodies.ahead[node] - 1;
    if (link < 0 || bodies.flags[links.rowB[link]] & ASLEEP) return;
    if (!this.islandOf || !this.ropeContacts.has(link, other))
      collideSegment(this.context, link, other, this.ropeContacts);
  }
}
