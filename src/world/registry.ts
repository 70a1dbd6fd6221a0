import { JointedHandle } from '../bodies/builders/jointed.ts';
import { Handle, removedError } from '../bodies/handle.ts';
import { LinkHandle } from '../bodies/link.ts';
import { FIXED } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import { unbury } from '../dynamics/sweeps/free-place.ts';
import { limitSpeed } from '../dynamics/sweeps/move-bodies.ts';
import { GarabatoError, invalid } from '../errors.ts';
import { mean } from '../geometry/point.ts';
import { Graveyard } from './graveyard.ts';

/** Who is in a World: takes things in, finds them by id, and takes them out with all that hangs on them. */
export class Registry {
  /** In the order added. A body's particles are not listed. */
  readonly things = new Set<Handle>();
  /** By row of the table of links. Those that brace, pin or hold have no handle. */
  readonly links = new Map<number, LinkHandle>();
  /** Those of them that are no part of a body, in the order added. */
  readonly added = new Set<LinkHandle>();
  readonly byId = new Map<number, Handle>();
  readonly deadThings = new Graveyard<Handle>();
  readonly deadLinks = new Graveyard<LinkHandle>();
  /** Goes up whenever a thing or a link comes or goes. */
  revision = 0;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  admit<Added extends Handle>(thing: Added): Added {
    this.revision++;
    this.things.add(thing);
    for (const handle of [thing, ...thing.parts]) this.byId.set(handle.id, handle);
    if (thing instanceof JointedHandle) for (const link of thing.links) this.links.set(link.row, link);
    limitSpeed(this.scene.bodies, thing.row);
    unbury(this.scene, thing.row);
    if (this.scene.kinematics.has(thing.row)) this.scene.disturb(thing.row);
    return thing;
  }

  admitLink(link: LinkHandle): LinkHandle {
    this.revision++;
    this.links.set(link.row, link);
    this.added.add(link);
    return link;
  }

  /** After a step: takes out the links that have snapped in it. */
  breakSnapped(): void {
    const { links, events } = this.scene;
    const { items, count } = links.ordered;
    for (let i = count - 1; i >= 0; i--) {
      const row = items[i];
      if (!links.hasSnapped[row]) continue;
      const link = this.links.get(row) as LinkHandle;
      this.cut(row);
      events.push('break', { link, ...mean([link.from, link.to]) });
    }
  }

  /** Refuses anything but a living thing of this World. */
  check(field: string, thing: unknown): Handle {
    if (!(thing instanceof Handle)) throw invalid(field, 'a thing that this World returned', thing);
    return this.checkHere(thing);
  }

  remove(given: unknown): void {
    if (given instanceof LinkHandle) {
      this.cut(this.checkHere(given).row);
      return;
    }
    const thing = this.check('The thing to remove', given);
    if (!this.things.has(thing)) {
      throw new GarabatoError('part-of-body', 'This is part of a body. Remove the body instead.');
    }
    const { bodies, links } = this.scene;
    const rows = [thing.row, ...bodies.membersOf(thing.row)];
    const onThing = (row: number): boolean => row !== FIXED && bodies.whole[row] === thing.row;
    if (bodies.ties[thing.row] > 0) for (const { hold } of this.scene.controllers.values()) hold.forget(thing.row);
    bodies.wake(thing.row);
    this.scene.disturb(thing.row);
    let ends = rows.reduce((sum, row) => sum + bodies.links[row], 0);
    for (let link = links.count - 1; ends > 0; link--) {
      const own = links.flags[link] ? +onThing(links.rowA[link]) + +onThing(links.rowB[link]) : 0;
      if (own > 0) this.cut(link);
      ends -= own;
    }
    if (thing.kind === 'platform') {
      bodies.touchOwner.forEach((owner, row) => {
        if (owner === thing.row + 1) bodies.touchOwner[row] = 0;
      });
    }
    this.dismiss(thing);
    for (const row of rows) {
      for (const { holding } of this.scene.kinematics.values()) holding.delete(row);
      bodies.remove(row);
    }
  }

  /** Takes a thing's handles off every list. The caller sees to its rows and its links. */
  dismiss(thing: Handle): void {
    const { bodies, owners, kinematics, controllers, groups, obstacles, sensors, zones } = this.scene;
    const handles = [thing, ...thing.parts];
    for (const handle of handles) {
      handle.retire(thing);
      this.byId.delete(handle.id);
    }
    this.revision++;
    this.things.delete(thing);
    this.deadThings.bury(thing.id, thing, handles.length);
    if (kinematics.has(thing.row)) for (const set of [obstacles.platforms, sensors, zones]) set.remove(thing.row);
    for (const list of [kinematics, controllers, groups]) list.delete(thing.row);
    for (const row of [thing.row, ...bodies.membersOf(thing.row)])
      owners[row] = bodies.hulls[row] = bodies.restingContacts[row] = bodies.members[row] = null;
  }

  dismissLink(link: LinkHandle): void {
    link.retire();
    this.revision++;
    this.links.delete(link.row);
    // A body keeps its own.
    if (this.added.delete(link)) this.deadLinks.bury(link.serial, link);
  }

  private cut(link: number): void {
    const handle = this.links.get(link);
    if (handle) this.dismissLink(handle);
    this.scene.links.cut(this.scene.bodies, link);
  }

  private checkHere<Given extends Handle | LinkHandle>(handle: Given): Given {
    if (handle.scene !== this.scene) {
      throw new GarabatoError('wrong-world', `This ${handle.kind} belongs to another World. Use the one that made it.`);
    }
    if (!handle.alive) throw removedError(handle.kind);
    return handle;
  }
}
