// A contact lasts for as long as both of its things are calm, and hands its forces on to the contact that replaces it.
import { NO_FEATURE, type PointSink, point } from '../../collision/contact-point.ts';
import type { Bodies } from '../bodies.ts';
import {
  CLOSING,
  CONTACT_SIZE,
  FEATURE,
  FRICTION_COEFFICIENT,
  GAP,
  IMPULSE,
  LEVER_A,
  LEVER_B,
  MATERIAL,
  NO_MATERIAL,
  NORMAL_FORCE,
  NORMAL_X,
  NORMAL_Y,
  OTHER,
  OTHER_SERIAL,
  OWNER,
  REACH_A,
  REACH_B,
  RESTITUTION,
  SAVED_SIZE,
  SURFACE_SPEED,
  TANGENT_FORCE,
} from '../kernel/contact-layout.ts';
import { FIXED } from '../links.ts';
import type { Predictions } from '../predictions.ts';
import type { Space } from '../space.ts';
import { Surfaces } from './surfaces.ts';

/** A new point takes over an old one that is within this many px, or this many times that with the same features. */
const SAME_POINT = 1.5;
const SAME_FEATURES = 4;
/** A normal that has turned by a radian counts as having moved this many px. */
const TURN_DISTANCE = 6;
/** It is closed up when it has grown by this factor. */
const MOST_GROWTH = 1.25;

/** Each row has two runs of contacts in here. A run is replaced by writing a new one at the end. */
export class ContactCache implements PointSink {
  /** Two views of the same numbers. */
  floats = new Float32Array(0);
  integers = new Int32Array(0);
  /** Where the next contact goes. */
  end = 0;
  /** What `addPoint` is to record. With `isFlipped`, the point's A is `other`. */
  other = 0;
  material = 0;
  isFlipped = false;
  /** The old contacts that `recall` looks through. */
  oldStart = 0;
  oldEnd = 0;
  private owner = 0;
  private start = 0;
  /** Where it ended when it was last closed up. */
  private compactEnd = 0;
  private readonly bodies: Bodies;
  readonly surfaces: Surfaces;

  constructor(space: Space, predictions: Predictions) {
    this.bodies = space.bodies;
    this.surfaces = new Surfaces(space, predictions);
  }

  /** In the new run. */
  get count(): number {
    return (this.end - this.start) / CONTACT_SIZE;
  }

  /** Starts a row's new run of pairs. */
  beginPairs(row: number): void {
    this.begin(row, this.bodies.pairStart[row], this.bodies.pairCount[row]);
    this.material = NO_MATERIAL;
  }

  endPairs(): void {
    this.bodies.pairStart[this.owner] = this.start;
    this.bodies.pairCount[this.owner] = this.count;
  }

  beginGround(row: number): void {
    this.begin(row, this.bodies.groundStart[row], this.bodies.groundCount[row]);
    this.isFlipped = false;
  }

  endGround(): void {
    this.bodies.groundStart[this.owner] = this.start;
    this.bodies.groundCount[this.owner] = this.count;
  }

  addPoint(): void {
    const at = this.append();
    const { floats, integers, other, isFlipped, surfaces } = this;
    const { nx, ny } = point;
    const leverA = point.armAX * ny - point.armAY * nx;
    const leverB = point.armBX * ny - point.armBY * nx;
    const reachA = point.armAX * nx + point.armAY * ny;
    const reachB = point.armBX * nx + point.armBY * ny;
    integers[at + OTHER] = other;
    integers[at + OTHER_SERIAL] = this.serialOf(other);
    integers[at + MATERIAL] = this.material;
    integers[at + FEATURE] = point.feature;
    integers[at + OWNER] = this.owner;
    floats[at + NORMAL_X] = surfaces.nx = isFlipped ? -nx : nx;
    floats[at + NORMAL_Y] = surfaces.ny = isFlipped ? -ny : ny;
    surfaces.mix(this.owner, other, this.material);
    floats[at + FRICTION_COEFFICIENT] = surfaces.friction;
    floats[at + SURFACE_SPEED] = surfaces.tangentSpeed;
    floats[at + RESTITUTION] = surfaces.restitution;
    floats[at + GAP] = point.gap;
    floats[at + LEVER_A] = isFlipped ? -leverB : leverA;
    floats[at + LEVER_B] = isFlipped ? -leverA : leverB;
    floats[at + REACH_A] = isFlipped ? -reachB : reachA;
    floats[at + REACH_B] = isFlipped ? -reachA : reachB;
    floats[at + NORMAL_FORCE] = floats[at + TANGENT_FORCE] = floats[at + IMPULSE] = floats[at + CLOSING] = 0;
    this.recall(at);
  }

  /** Copies an old contact into the new run. */
  keep(from: number): void {
    const at = this.append();
    const { integers } = this;
    for (let i = 0; i < CONTACT_SIZE; i++) integers[at + i] = integers[from + i];
  }

  /** Whether the new run has a contact with `point`'s normal. */
  hasPlane(): boolean {
    const { floats } = this;
    for (let at = this.start; at < this.end; at += CONTACT_SIZE) {
      if (floats[at + NORMAL_X] === Math.fround(point.nx) && floats[at + NORMAL_Y] === Math.fround(point.ny))
        return true;
    }
    return false;
  }

  /** Whether a contact's B has been removed. */
  isOrphan(at: number): boolean {
    return this.integers[at + OTHER_SERIAL] !== this.serialOf(this.integers[at + OTHER]);
  }

  /** Closes up the runs that are still in use. Any offset that was taken before it is then wrong. */
  compact(): void {
    if (this.end <= MOST_GROWTH * this.compactEnd) return;
    const { integers, end } = this;
    const { pairStart, pairCount, groundStart, groundCount } = this.bodies;
    // All from `from` to `at` is in use, and has yet to be moved down to `to`.
    let from = 0;
    let to = 0;
    for (let at = 0; at < end; ) {
      const row = integers[at + OWNER];
      const isPairs = pairStart[row] === at && pairCount[row] > 0;
      if (isPairs || (groundStart[row] === at && groundCount[row] > 0)) {
        (isPairs ? pairStart : groundStart)[row] = to + at - from;
        at += CONTACT_SIZE * (isPairs ? pairCount : groundCount)[row];
        continue;
      }
      if (at > from) integers.copyWithin(to, from, at);
      to += at - from;
      at += CONTACT_SIZE;
      from = at;
    }
    integers.copyWithin(to, from, end);
    this.compactEnd = this.end = to + end - from;
  }

  /** Every run in order of row, as the bits of its numbers. */
  save(): Int32Array {
    const { integers } = this;
    const { pairStart, pairCount, groundStart, groundCount, count } = this.bodies;
    const saved = new Int32Array((SAVED_SIZE * this.end) / CONTACT_SIZE);
    let to = 0;
    for (let run = 0; run < 2 * count; run++) {
      const start = (run & 1 ? groundStart : pairStart)[run >> 1];
      const end = start + CONTACT_SIZE * (run & 1 ? groundCount : pairCount)[run >> 1];
      for (let at = start; at < end; at += CONTACT_SIZE)
        for (let i = 0; i < SAVED_SIZE; i++) saved[to++] = integers[at + i];
    }
    return saved.subarray(0, to);
  }

  /** After the bodies, which have the length of each run. */
  load(saved: ArrayLike<number>): void {
    const { pairStart, pairCount, groundStart, groundCount, count } = this.bodies;
    this.end = this.compactEnd = 0;
    for (let run = 0, from = 0; run < 2 * count; run++) {
      (run & 1 ? groundStart : pairStart)[run >> 1] = this.end;
      for (let left = (run & 1 ? groundCount : pairCount)[run >> 1]; left > 0; left--) {
        const at = this.append();
        const { integers } = this;
        for (let i = 0; i < SAVED_SIZE; i++) integers[at + i] = saved[from++];
        integers[at + IMPULSE] = integers[at + CLOSING] = 0;
        integers[at + OWNER] = run >> 1;
      }
    }
  }

  private serialOf(row: number): number {
    return row === FIXED ? 0 : this.bodies.serial[row] | 0;
  }

  private begin(row: number, oldStart: number, oldCount: number): void {
    this.owner = row;
    this.start = this.end;
    this.oldStart = oldStart;
    this.oldEnd = oldStart + CONTACT_SIZE * oldCount;
  }

  private append(): number {
    if (this.end === this.integers.length) {
      const integers = new Int32Array(CONTACT_SIZE * Math.ceil(16 + (1.25 * this.end) / CONTACT_SIZE));
      integers.set(this.integers);
      this.integers = integers;
      this.floats = new Float32Array(integers.buffer);
    }
    this.end += CONTACT_SIZE;
    return this.end - CONTACT_SIZE;
  }

  /** Warm starting: moves the forces of the nearest old contact to a new one. */
  private recall(at: number): void {
    const { floats, integers } = this;
    let nearest = -1;
    let least = SAME_POINT;
    for (let old = this.oldStart; old < this.oldEnd; old += CONTACT_SIZE) {
      if (integers[old + OTHER_SERIAL] !== integers[at + OTHER_SERIAL] || floats[old + NORMAL_FORCE] === 0) continue;
      const turn =
        Math.abs(floats[old + NORMAL_X] - floats[at + NORMAL_X]) +
        Math.abs(floats[old + NORMAL_Y] - floats[at + NORMAL_Y]);
      const isSame = integers[old + FEATURE] === point.feature && point.feature !== NO_FEATURE;
      const distance =
        (Math.abs(floats[old + LEVER_A] - floats[at + LEVER_A]) + TURN_DISTANCE * turn) / (isSame ? SAME_FEATURES : 1);
      if (distance >= least) continue;
      least = distance;
      nearest = old;
    }
    if (nearest < 0) return;
    floats[at + NORMAL_FORCE] = floats[nearest + NORMAL_FORCE];
    floats[at + TANGENT_FORCE] = floats[nearest + TANGENT_FORCE];
    floats[nearest + NORMAL_FORCE] = 0;
  }
}
