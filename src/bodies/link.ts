import { CLASSIC, CLUSTER, GROUP, MAX_SPEED, MAX_SPIN } from '../dynamics/bodies.ts';
import { type Anchor, FIXED, HINGE, type Links, MOTOR, SLACK, SLIDER, TIES, TURNS, WELD } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import type { ColumnOf } from '../dynamics/table.ts';
import { checkBoolean, checkNumber, checkObject, GarabatoError } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import { rotationOf } from '../geometry/trig.ts';
import type { Hinge, Link, LinkOptions, Slider } from '../types/link.ts';
import { Handle, removedError } from './handle.ts';

export class LinkHandle implements Hinge, Slider {
  readonly kind = 'link';
  readonly a: Handle;
  b: Handle | Readonly<Point>;
  readonly row: number;
  /** Counts the links in the order that they were made. A snapshot knows it by this. */
  readonly serial: number;
  branch: number;
  #last: Record<string, number> | null = null;
  #ends: Point[] = [];

  constructor(a: Handle, b: Handle | Point, row: number, serial = a.scene.nextSerial++) {
    this.serial = serial;
    this.branch = a.scene.branch;
    this.a = a;
    this.b = b instanceof Handle ? b : Object.freeze(b);
    this.row = row;
  }

  get scene(): Scene {
    return this.a.scene;
  }
  get alive(): boolean {
    return this.#last === null;
  }
  /** Whether the things that it joins are alive. */
  get hasEnds(): boolean {
    return this.a.alive && (!(this.b instanceof Handle) || this.b.alive);
  }
  get from(): Point {
    return this.end(0, 1);
  }
  get to(): Point {
    return this.end(1, 1);
  }
  get renderFrom(): Point {
    return this.end(0, this.scene.blend);
  }
  get renderTo(): Point {
    return this.end(1, this.scene.blend);
  }
  get force(): number {
    return length(this.read('forceX'), this.read('forceY'));
  }
  get length(): number {
    return this.read('length');
  }
  set length(value: number) {
    this.living().length[this.row] = checkNumber('length', value, 0);
  }
  get compliance(): number {
    return this.read('compliance');
  }
  set compliance(value: number) {
    this.living().compliance[this.row] = checkNumber('compliance', value, 0);
  }
  get damping(): number {
    return this.read('damping');
  }
  set damping(value: number) {
    this.living().damping[this.row] = checkNumber('damping', value, 0);
  }
  get strength(): number {
    return this.read('strength');
  }
  set strength(value: number) {
    this.living().strength[this.row] = checkStrength(value, [this.a, this.b].some(isClassic));
  }
  get slack(): boolean {
    return (this.read('flags') & SLACK) !== 0;
  }
  set slack(value: boolean) {
    this.living().flags[this.row] = (this.read('flags') & ~SLACK) | (checkBoolean('slack', value) ? SLACK : 0);
  }

  get joint(): Link['joint'] {
    const flags = this.read('flags');
    return flags & HINGE ? 'hinge' : flags & SLIDER ? 'slider' : flags & WELD ? 'weld' : null;
  }
  get angle(): number {
    return this.#last ? this.#last.angle : this.turnOf('rowA') - this.turnOf('rowB') - this.read('restAngle');
  }
  get axis(): Point {
    const { cos, sin } = rotationOf(this.#last ? this.#last.turnOfB : this.turnOf('rowB'));
    return {
      x: cos * this.read('axisX') - sin * this.read('axisY') + 0,
      y: sin * this.read('axisX') + cos * this.read('axisY') + 0,
    };
  }
  get position(): number {
    const { from, to, axis } = this;
    return (from.x - to.x) * axis.x + (from.y - to.y) * axis.y;
  }
  get motorSpeed(): number | undefined {
    return this.read('flags') & MOTOR ? this.read('motorSpeed') : undefined;
  }
  set motorSpeed(value: number | undefined) {
    const flags = this.read('flags');
    const speed = checkMotorSpeed(value, (flags & (SLIDER | TURNS)) === SLIDER ? MAX_SPEED : MAX_SPIN);
    // Games write this on every frame, and that must not keep a parked car awake.
    if (speed === this.motorSpeed && this.alive) return;
    if (!(flags & (HINGE | SLIDER)) || [this.a, this.b].some(isClassic))
      throw invalidLink('Only a hinge or a slider between swept things has a motor.');
    const links = this.living();
    links.motorSpeed[this.row] = speed ?? 0;
    links.flags[this.row] = (flags & ~MOTOR) | (speed === undefined ? 0 : MOTOR);
  }
  get motorTorque(): number {
    return this.read('motorLimit');
  }
  set motorTorque(value: number) {
    this.limitMotor(checkMotorLimit('motorTorque', value));
  }
  get motorForce(): number {
    return this.read('motorLimit');
  }
  set motorForce(value: number) {
    this.limitMotor(checkMotorLimit('motorForce', value));
  }

  moveTo(x: number, y: number): void {
    const point = { x: checkNumber('x', x), y: checkNumber('y', y) };
    if (this.b instanceof Handle)
      throw invalidLink('This link has no fixed end to move. Move one of its things instead.');
    const links = this.living();
    links.bx[this.row] = x;
    links.by[this.row] = y;
    this.b = Object.freeze(point);
  }

  /** Keeps its last values, for reading. The caller frees the row. */
  retire(): void {
    this.#ends = [this.from, this.to];
    this.#last = { ...this.scene.links.copyOf(this.row), angle: this.angle, turnOfB: this.turnOf('rowB') };
  }

  /** For one that was cut before its body came out of a snapshot: its row is no longer its own. */
  retireUnread(): void {
    this.#ends = [this.a, this.b].map(({ x, y }) => ({ x, y }));
    this.#last = { angle: 0, turnOfB: 0 };
  }

  /** A snapshot has given it its row back. */
  revive(): void {
    this.#last = null;
    if (!(this.b instanceof Handle)) this.b = Object.freeze(this.to);
  }

  /** Where an end is, at a share of the latest step. */
  private end(side: 0 | 1, share: number): Point {
    if (!this.alive) return { ...this.#ends[side] };
    const row = this.read(side ? 'rowB' : 'rowA');
    const [x, y] = [this.read(side ? 'bx' : 'ax'), this.read(side ? 'by' : 'ay')];
    if (row === FIXED) return { x, y };
    const { bodies } = this.scene;
    const at = (previous: Float64Array, now: Float64Array): number =>
      now[row] + (previous[row] - now[row]) * (1 - share);
    const { cos, sin } = rotationOf(at(bodies.previousAngle, bodies.angle));
    return {
      x: at(bodies.previousX, bodies.x) + cos * x - sin * y,
      y: at(bodies.previousY, bodies.y) + sin * x + cos * y,
    };
  }

  private turnOf(end: 'rowA' | 'rowB'): number {
    return this.read(end) === FIXED ? 0 : this.scene.bodies.angle[this.read(end)];
  }

  private limitMotor(limit: number): void {
    if (limit !== this.read('motorLimit') || !this.alive) this.living().motorLimit[this.row] = limit;
  }

  private read(column: ColumnOf<Links>): number {
    return this.#last ? (this.#last[column] ?? 0) : this.scene.links[column][this.row];
  }

  private living(): Links {
    if (!this.alive) throw removedError(this.kind);
    this.scene.links.wake(this.scene.bodies, this.row);
    return this.scene.links;
  }
}

const invalidLink = (message: string): GarabatoError => new GarabatoError('invalid-link', message);
const isClassic = (end: Handle | Point): boolean =>
  end instanceof Handle && (end.scene.bodies.flags[end.row] & CLASSIC) !== 0;

export function checkStrength(value: unknown, classic: boolean): number {
  if (value === Infinity) return value;
  if (classic)
    throw invalidLink("A link to a classic particle cannot break. Give it `collision: 'swept'`, or no `strength`.");
  return checkNumber('strength', value, 1e-9, 1e15);
}

/** The ends are known to be alive and of this scene. */
export function addLink(scene: Scene, a: Handle, b: Handle | Point, options: LinkOptions): LinkHandle {
  checkObject('The options', options, '{ length: 40 }');
  const from = options.from === undefined ? a : checkPoint('from', options.from);
  const to = options.to === undefined || !(b instanceof Handle) ? b : checkPoint('to', options.to);
  const ends = [anchorOn(a, from), b instanceof Handle ? anchorOn(b, to) : { row: FIXED, ...b }] as const;
  const [start, end] = [a, b].map((thing, i) => {
    const turns = thing instanceof Handle && thing.takesLinksAnywhere;
    return turns ? [from, to][i] : thing;
  });
  const restLength = checkNumber('length', options.length ?? length(end.x - start.x, end.y - start.y), 0);
  const settings = {
    compliance: checkNumber('compliance', options.compliance ?? 0, 0),
    damping: checkNumber('damping', options.damping ?? 0, 0),
    slack: checkBoolean('slack', options.slack ?? false),
    strength: checkStrength(options.strength ?? Infinity, [a, b].some(isClassic)),
  };
  const ties = checkBoolean('collide', options.collide ?? false) ? 0 : TIES;
  if (a.row === ends[1].row)
    throw invalidLink('Both ends of the link are on the same thing. Link it to another, or to a point.');
  if (ends.some(({ row }) => row !== FIXED && scene.bodies.flags[row] & (CLUSTER | GROUP))) {
    throw invalidLink(
      'A rope, a blob, a cloth, a ragdoll or a classic polygon has nothing at its centre. Link to one of its `particles`.',
    );
  }
  return Object.assign(new LinkHandle(a, b, scene.links.join(scene.bodies, ...ends, restLength, ties)), settings);
}

export const checkMotorSpeed = (value: unknown, most: number): number | undefined =>
  value === undefined || value === null ? undefined : checkNumber('motorSpeed', value, -most, most);
export const checkMotorLimit = (field: string, value: unknown): number => checkNumber(field, value, 0, 1e18);

function anchorOn(thing: Handle, place: Point): Anchor {
  const { x, y, cos, sin } = thing.scene.bodies;
  const { row } = thing;
  if (place === thing || !thing.takesLinksAnywhere) return thing.anchor;
  const [dx, dy] = [place.x - x[row], place.y - y[row]];
  return { row, x: cos[row] * dx + sin[row] * dy, y: cos[row] * dy - sin[row] * dx };
}
