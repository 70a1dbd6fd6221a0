import { checkBoolean, checkNumber, checkObject, GarabatoError } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import { CLUSTER } from './bodies.ts';
import { Handle, removedError } from './handle.ts';
import { FIXED, type Links, SLACK } from './links.ts';
import type { Scene } from './scene.ts';
import type { ColumnOf } from './table.ts';
import type { Link, LinkOptions } from './thing.ts';

export class LinkHandle implements Link {
  readonly kind = 'link';
  readonly a: Handle;
  readonly b: Handle | Readonly<Point>;
  readonly row: number;
  #last: Record<string, number> | null = null;

  constructor(a: Handle, b: Handle | Point, row: number) {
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
  get slack(): boolean {
    return (this.read('flags') & SLACK) !== 0;
  }
  set slack(value: boolean) {
    this.living().flags[this.row] = (this.read('flags') & ~SLACK) | (checkBoolean('slack', value) ? SLACK : 0);
  }

  /** Keeps its last values, for reading. The caller frees the row. */
  retire(): void {
    this.#last = this.scene.links.copyOf(this.row);
  }

  private read(column: ColumnOf<Links>): number {
    return this.#last ? this.#last[column] : this.scene.links[column][this.row];
  }

  private living(): Links {
    if (!this.alive) throw removedError(this.kind);
    return this.scene.links;
  }
}

/** The ends are known to be alive and of this scene. */
export function addLink(scene: Scene, a: Handle, b: Handle | Point, options: LinkOptions): LinkHandle {
  checkObject('The options', options, '{ length: 40 }');
  const restLength = checkNumber('length', options.length ?? length(b.x - a.x, b.y - a.y), 0);
  const compliance = checkNumber('compliance', options.compliance ?? 0, 0);
  const slack = checkBoolean('slack', options.slack ?? false);
  const other = b instanceof Handle ? b.anchor : { row: FIXED, ...b };
  if (a.row === other.row) {
    throw new GarabatoError(
      'invalid-link',
      'Both ends of the link are on the same thing. Link it to another, or to a point.',
    );
  }
  if ([a.row, other.row].some((row) => row !== FIXED && scene.bodies.flags[row] & CLUSTER)) {
    throw new GarabatoError(
      'invalid-link',
      'A classic polygon has nothing at its centre. Link to one of its `particles`.',
    );
  }
  const link = new LinkHandle(a, b, scene.links.join(scene.bodies, a.anchor, other, restLength));
  return Object.assign(link, { compliance, slack });
}
