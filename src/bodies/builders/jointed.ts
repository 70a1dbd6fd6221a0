import { GROUP } from '../../dynamics/bodies.ts';
import { followGroup } from '../../dynamics/follow-group.ts';
import { centreOf } from '../../dynamics/links.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { invalid } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import type { Body, Collision, Particle, Physical } from '../../types/thing.ts';
import type { Handle } from '../handle.ts';
import { LinkHandle } from '../link.ts';
import { type Columns, checkColumns } from '../options.ts';
import { addRow, ParticleHandle } from '../particle.ts';
import { BodyHandle } from '../physical-handle.ts';

/** A GROUP: what ropes, blobs, cloth and ragdolls have in common. A builder fills it, and then calls `finish`. */
export class JointedHandle<Kind extends Body['kind'] = Body['kind']> extends BodyHandle {
  readonly kind: Kind;
  readonly particles: (Handle & Particle)[] = [];
  readonly links: LinkHandle[] = [];
  readonly #members: Handle[] = [];

  constructor(scene: Scene, row: number, kind: Kind) {
    super(scene, row);
    this.kind = kind;
    scene.owners[this.row] = this;
    scene.groups.add(this.row);
  }

  override get collision(): Collision {
    return this.particles[0].collision;
  }
  override get parts(): readonly Handle[] {
    return this.#members.flatMap((member) => [member, ...member.parts]);
  }

  /** Makes a thing that has just been given a row one of its members. */
  adopt(member: Handle): void {
    this.scene.bodies.whole[member.row] = this.row;
    this.scene.owners[member.row] = this;
    this.#members.push(member);
  }

  /** Adds a particle at each place, all of one mass. */
  addNodes(
    places: readonly Point[],
    whole: Columns,
    radius: number,
    usualDamping: number,
    flagsOf: (index: number) => number,
  ): void {
    const { scene } = this;
    const columns = { ...whole, mass: whole.mass / places.length };
    places.forEach((place, i) => {
      const node = new ParticleHandle(scene, addRow(scene, flagsOf(i), place, columns));
      scene.bodies.radius[node.row] = radius;
      scene.bodies.damping[node.row] = scene.bodies.damping[this.row] = whole.damping || usualDamping;
      this.adopt(node);
      this.particles.push(node);
    });
  }

  /** Links two of its particles, and returns the link's row. */
  join(from: number, to: number, restLength: number, flags: number, viscosity: number, strength = Infinity): number {
    const { bodies, links } = this.scene;
    const [a, b] = [this.particles[from], this.particles[to]];
    const link = links.join(bodies, centreOf(a.row), centreOf(b.row), restLength, flags);
    links.viscosity[link] = viscosity;
    links.strength[link] = strength;
    this.links.push(new LinkHandle(a, b, link));
    return link;
  }

  finish(): this {
    const { bodies } = this.scene;
    const { row } = this;
    bodies.members[row] = this.#members.map((member) => member.row);
    followGroup(bodies, row);
    bodies.jumpTo(row, bodies.x[row], bodies.y[row]);
    Object.freeze(this.particles);
    Object.freeze(this.links);
    return this;
  }
}

/** One with no members yet. */
export function addJointed<Kind extends Body['kind']>(
  scene: Scene,
  kind: Kind,
  columns: Columns,
  flags = 0,
): JointedHandle<Kind> {
  return new JointedHandle(scene, addRow(scene, GROUP | flags, { x: 0, y: 0 }, columns), kind);
}

/** For the bodies that have no classic form. */
export function checkSweptColumns(what: string, options: Physical): Columns {
  if ((options.collision ?? 'swept') !== 'swept') throw invalid(`A ${what}'s collision`, "'swept'", options.collision);
  return checkColumns(options);
}
