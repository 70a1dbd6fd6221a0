// Newton's law of restitution, in waves. The contacts that are about to hit are solved together with those that bear a
// load, while the other bouncy ones wait their turn. So an impact runs along a row of balls, as in a Newton's cradle.
import { IntList } from '../../geometry/int-list.ts';
import { DRIVEN, DRIVEN_BOUNCE_SPEED } from '../bodies.ts';
import { CLOSING, RESTITUTION } from '../kernel/contact-layout.ts';
import {
  BIAS,
  DX,
  DY,
  NORMAL_IMPULSE,
  NORMAL_LEVER_A,
  NORMAL_LEVER_B,
  NORMAL_MASS,
  NX,
  NY,
  SEPARATION,
  SPIN,
  TANGENT_IMPULSE,
  TOTAL_IMPULSE,
  TURN,
  VX,
  VY,
} from '../kernel/layout.ts';
import * as memory from '../kernel/memory.ts';
import { FIXED } from '../links.ts';
import { rowOf } from '../solver-bodies.ts';
import type { Space } from '../space.ts';
import type { ContactSolver } from './contact-solver.ts';

/** A contact bears a load if that would accelerate its two things by more than this, in px/s². */
const LOADED = 50;
/** A bias at which a contact lets its two things do as they like. */
const WAITING = -1e30;

export class Restitution {
  private readonly space: Space;
  /** Each bouncy contact's place in the kernel's list. */
  private readonly bouncy = new IntList();
  /** The addresses of those in the present wave. */
  private readonly hits = new IntList();
  private isAnyWaiting = false;

  constructor(space: Space) {
    this.space = space;
  }

  clear(): void {
    this.bouncy.count = 0;
  }

  /** Takes on the bouncy contacts of a list. */
  add({ list, listEnd }: ContactSolver): void {
    const { floats, integers } = memory;
    for (let i = list; i < listEnd; i += 2) if (floats[integers[i] + RESTITUTION] > 0) this.bouncy.push(i);
  }

  /** Has each contact that will hit within the substep part at its bounce. False if there are none. */
  beginWave(canWait: boolean): boolean {
    const { floats, integers, numbers } = memory;
    const { hits } = this;
    const { dt, bounceThreshold } = this.space;
    const { items, count } = this.bouncy;
    for (let i = 0; i < count; i++) {
      const at = integers[items[i] + 1];
      const a = integers[2 * at];
      const b = integers[2 * at + 1];
      const nx = numbers[at + NX];
      const ny = numbers[at + NY];
      const leverA = numbers[at + NORMAL_LEVER_A];
      const leverB = numbers[at + NORMAL_LEVER_B];
      const straight = (numbers[b + VX] - numbers[a + VX]) * nx + (numbers[b + VY] - numbers[a + VY]) * ny;
      const closing = straight + numbers[b + SPIN] * leverB - numbers[a + SPIN] * leverA;
      if (closing <= bounceThreshold || (straight <= DRIVEN_BOUNCE_SPEED && (this.isDriven(a) || this.isDriven(b))))
        continue;
      const moved = (numbers[a + DX] - numbers[b + DX]) * nx + (numbers[a + DY] - numbers[b + DY]) * ny;
      const gap = numbers[at + SEPARATION] + moved + numbers[a + TURN] * leverA - numbers[b + TURN] * leverB;
      if (gap > closing * dt) continue;
      const contact = integers[items[i]];
      numbers[at + BIAS] = floats[contact + RESTITUTION] * closing + Math.max(0, gap) / dt;
      floats[contact + CLOSING] = Math.max(floats[contact + CLOSING], closing);
      hits.push(at);
    }
    this.isAnyWaiting = canWait && hits.count > 0;
    for (let i = 0; this.isAnyWaiting && i < count; i++) {
      const at = integers[items[i] + 1];
      if (numbers[at + BIAS] === 0 && numbers[at + NORMAL_IMPULSE] < LOADED * dt * numbers[at + NORMAL_MASS])
        numbers[at + BIAS] = WAITING;
    }
    return hits.count > 0;
  }

  /** The wave's impulses are final: no later iteration may take them back. */
  endWave(): void {
    const { integers, numbers } = memory;
    const { hits, bouncy } = this;
    for (let i = 0; i < hits.count; i++) {
      const at = hits.items[i];
      numbers[at + TOTAL_IMPULSE] += numbers[at + NORMAL_IMPULSE];
      numbers[at + NORMAL_IMPULSE] = numbers[at + TANGENT_IMPULSE] = numbers[at + BIAS] = 0;
    }
    for (let i = 0; this.isAnyWaiting && i < bouncy.count; i++) numbers[integers[bouncy.items[i] + 1] + BIAS] = 0;
    hits.count = 0;
  }

  private isDriven(body: number): boolean {
    return rowOf(body) !== FIXED && (this.space.bodies.flags[rowOf(body)] & DRIVEN) !== 0;
  }
}
