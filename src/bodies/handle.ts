import {
  AFFECTED,
  ASLEEP,
  type Bodies,
  CLUSTER,
  DRAGGED,
  GROUP,
  KNOCKED,
  PLATFORM,
  POLYGON,
  STANDING,
  TOUCHED,
  TOUCHING,
  WHEEL,
} from '../dynamics/bodies.ts';
import { followGroup, followMembers } from '../dynamics/follow-group.ts';
import type { Anchor } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import { unbury } from '../dynamics/sweeps/free-place.ts';
import { limitSpeed } from '../dynamics/sweeps/move-bodies.ts';
import type { ColumnOf } from '../dynamics/table.ts';
import { checkNumber, GarabatoError } from '../errors.ts';
import type { Thing } from '../types/thing.ts';
import { COLUMN_OPTIONS, type ColumnOption } from './options.ts';

export function removedError(what: string): GarabatoError {
  return new GarabatoError('removed', `This ${what} was removed from its World. Check its \`alive\` before using it.`);
}

const FILTERS: readonly ColumnOption[] = ['category', 'collidesWith', 'group', 'role'];

/** What every thing has: a thin view on a row of `Bodies`. */
export abstract class Handle implements Thing {
  abstract readonly kind: Thing['kind'];
  readonly id: number;
  data: unknown;
  // Private in earnest, so that logging a thing or turning it into JSON does not take the whole world along.
  readonly #scene: Scene;
  readonly #row: number;
  #branch: number;
  /** The row's values when it was removed. */
  #last: Record<string, number> | null = null;

  constructor(scene: Scene, row: number) {
    this.#scene = scene;
    this.#row = row;
    this.id = scene.nextId++;
    this.#branch = scene.branch;
  }

  get scene(): Scene {
    return this.#scene;
  }
  get row(): number {
    return this.#row;
  }
  /** The scene's `branch` when it was made. */
  get branch(): number {
    return this.#branch;
  }
  set branch(value: number) {
    this.#branch = value;
  }
  get alive(): boolean {
    return this.#last === null;
  }
  get x(): number {
    return this.read('x');
  }
  get y(): number {
    return this.read('y');
  }
  get renderX(): number {
    return this.blended('previousX', 'x') + (this.#scene.renderOffsets?.get(this.id)?.x ?? 0);
  }
  get renderY(): number {
    return this.blended('previousY', 'y') + (this.#scene.renderOffsets?.get(this.id)?.y ?? 0);
  }
  get vx(): number {
    return this.read('vx');
  }
  set vx(value: number) {
    this.knock(COLUMN_OPTIONS.vx.check('vx', value), this.vy, this.read('spin'));
  }
  get vy(): number {
    return this.read('vy');
  }
  set vy(value: number) {
    this.knock(this.vx, COLUMN_OPTIONS.vy.check('vy', value), this.read('spin'));
  }
  get sleeping(): boolean {
    return (this.read('flags') & ASLEEP) !== 0;
  }
  get category(): number {
    return this.read('category');
  }
  set category(value: number) {
    this.write('category', value);
  }
  get collidesWith(): number {
    return this.read('collidesWith');
  }
  set collidesWith(value: number) {
    this.write('collidesWith', value);
  }
  get group(): number {
    return this.read('group');
  }
  set group(value: number) {
    this.write('group', value);
  }

  /** Where a link to it ends. */
  get anchor(): Anchor {
    return { row: this.row, x: 0, y: 0 };
  }

  /** Whether a link may end anywhere on it, and not only at its `anchor`. */
  get takesLinksAnywhere(): boolean {
    return (this.read('flags') & POLYGON) !== 0;
  }

  /** The handles that come and go with it. */
  get parts(): readonly Handle[] {
    return [];
  }

  moveTo(x: number, y: number): void {
    const dx = checkNumber('x', x) - this.x;
    const dy = checkNumber('y', y) - this.y;
    const bodies = this.living();
    for (const row of [this.row, ...bodies.membersOf(this.row)]) {
      bodies.targetX[row] = bodies.x[row] + dx;
      bodies.targetY[row] = bodies.y[row] + dy;
    }
    bodies.mark(this.row, DRAGGED, true);
  }

  teleport(x: number, y: number, angle?: number): void {
    checkNumber('x', x);
    checkNumber('y', y);
    if (angle !== undefined) checkNumber('angle', angle);
    const bodies = this.living();
    const { row } = this;
    this.scene.disturb(row);
    if (angle !== undefined) this.turnTo(angle);
    bodies.jumpTo(row, x + (bodies.x[row] - this.x), y + (bodies.y[row] - this.y));
    bodies.stop(row);
    bodies.mark(row, DRAGGED | TOUCHING | TOUCHED | STANDING, false);
    unbury(this.scene, row, Infinity);
    this.scene.disturb(row);
    this.changed();
    this.scene.controllers.get(bodies.whole[row])?.reset();
  }

  /** Keeps its last values, for reading. A vertex shares those of its `whole`. The caller frees the row. */
  retire(whole: Handle): void {
    this.#last = (whole.row === this.row && whole.#last) || this.scene.bodies.copyOf(this.row);
  }

  /** A snapshot has given it its row back. */
  revive(): void {
    this.#last = null;
  }

  /** For `teleport`. What has no angle keeps as it is. */
  protected turnTo(angle: number): void {
    const { bodies } = this.scene;
    const { row } = this;
    if (!(bodies.flags[row] & (POLYGON | WHEEL | CLUSTER | GROUP | PLATFORM))) return;
    bodies.turnAbout(row, bodies.x[row], bodies.y[row], angle - bodies.angle[row]);
    bodies.setAngle(row, angle);
  }

  protected read(column: ColumnOf<Bodies>): number {
    return this.#last ? this.#last[column] : this.#scene.bodies[column][this.#row];
  }

  protected blended(previous: ColumnOf<Bodies>, current: ColumnOf<Bodies>): number {
    const now = this.read(current);
    return this.alive ? now + (this.read(previous) - now) * (1 - this.#scene.blend) : now;
  }

  /** The table, for changing. Any change wakes it. */
  protected living(): Bodies {
    if (!this.alive) throw removedError(this.kind);
    this.#scene.bodies.wake(this.#row);
    return this.#scene.bodies;
  }

  protected knock(vx: number, vy: number, spin: number): void {
    const bodies = this.living();
    bodies.setMotion(this.row, vx, vy, spin);
    limitSpeed(bodies, this.row);
    this.changed();
  }

  /** Tells the row's steering, and the body that it may be part of, that the game has moved it. */
  private changed(): void {
    const { bodies } = this.scene;
    const whole = bodies.whole[this.row];
    bodies.flags[whole] |= KNOCKED;
    bodies.restingContacts[whole]?.forget();
    if (whole !== this.row) (bodies.flags[whole] & CLUSTER ? followMembers : followGroup)(bodies, whole);
  }

  protected write(column: ColumnOption, given: unknown): void {
    const value = COLUMN_OPTIONS[column].check(column, given);
    const bodies = this.living();
    const { row } = this;
    const whole = bodies.whole[row];
    // What sleeps on a thing that does not sleep may now fall through it.
    if (FILTERS.includes(column) && bodies[column][row] !== value) this.scene.disturb(row);
    if (column === 'mass' && whole !== row) bodies.mass[whole] += value - bodies.mass[row];
    for (const member of bodies.membersOf(row)) {
      bodies[column][member] = column === 'mass' ? (value * bodies.mass[member]) / bodies.mass[row] : value;
    }
    bodies[column][row] = value;
    if (column === 'damping' || column === 'angularDamping') bodies.mark(row, AFFECTED, true);
    if (column === 'role' && value !== 0) for (const each of [row, ...bodies.membersOf(row)]) bodies.side[each] = value;
  }
}
