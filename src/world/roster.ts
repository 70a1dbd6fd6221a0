import { unbury } from '../bodies/free-place.ts';
import { Handle, removedError } from '../bodies/handle.ts';
import { LinkHandle } from '../bodies/link.ts';
import { FIXED } from '../bodies/links.ts';
import { limitSpeed } from '../bodies/move-bodies.ts';
import type { Scene } from '../bodies/scene.ts';
import { GarabatoError, invalid } from '../errors.ts';

/** Who is in a World: takes things in, finds them by id, and takes them out with all that hangs on them. */
export class Roster {
  /** In the order added. A body's particles are not listed. */
  readonly things = new Set<Handle>();
  /** By row of the table of links. A classic polygon's own links have no handle. */
  readonly links = new Map<number, LinkHandle>();
  readonly byId = new Map<number, Handle>();
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  admit<Added extends Handle>(thing: Added): Added {
    this.things.add(thing);
    for (const handle of [thing, ...thing.parts]) this.byId.set(handle.id, handle);
    limitSpeed(this.scene.bodies, thing.row);
    unbury(this.scene, thing.row);
    return thing;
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
    if (!this.things.delete(thing)) {
      throw new GarabatoError('part-of-body', 'This particle is part of a body. Remove the body instead.');
    }
    const { bodies, links, owners } = this.scene;
    const rows = [thing.row, ...bodies.membersOf(thing.row)];
    const onThing = (row: number): boolean => row !== FIXED && bodies.whole[row] === thing.row;
    for (let link = 0; link < links.count && rows.some((row) => bodies.links[row] > 0); link++) {
      if (links.flags[link] && (onThing(links.rowA[link]) || onThing(links.rowB[link]))) this.cut(link);
    }
    for (const handle of [thing, ...thing.parts]) {
      handle.retire();
      this.byId.delete(handle.id);
    }
    const { slabs, pilots, obstacles } = this.scene;
    const platform = obstacles.platforms.findIndex(({ row }) => row === thing.row);
    if (platform >= 0) {
      obstacles.platforms.splice(platform, 1);
      bodies.touchOwner.forEach((owner, row) => {
        if (owner === thing.row + 1) bodies.touchOwner[row] = 0;
      });
    }
    slabs.delete(thing.row);
    pilots.delete(thing.row);
    for (const { holding } of slabs.values()) holding.delete(thing.row);
    for (const row of rows) {
      bodies.remove(row);
      owners[row] = bodies.hulls[row] = null;
    }
  }

  private cut(link: number): void {
    this.links.get(link)?.retire();
    this.links.delete(link);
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
