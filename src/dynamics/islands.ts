// An island is a group of things that touch or are linked. Each is solved by itself, so nothing outside it affects it.
import { Buckets } from '../geometry/buckets.ts';
import { grown, IntList } from '../geometry/int-list.ts';
import { UnionFind } from '../geometry/union-find.ts';
import { ASLEEP, COUPLED, KINEMATIC, PLATFORM, WHEEL } from './bodies.ts';
import type { StepContext } from './context.ts';
import { CONTACT_SIZE, OTHER, OWNER } from './kernel/contact-layout.ts';
import { FIXED, SWEPT_LINK } from './links.ts';
import type { RopeContacts } from './ropes/rope-contacts.ts';

/** One island's lists. Each is in order of age. */
export class Island {
  /** Its own rows, and after them those of the kinematic things that it touches. */
  readonly rows = new IntList();
  ownRows = 0;
  readonly links = new IntList();
  /** Its runs of contacts, between things and with the ground: where each starts in the cache, and how many it has. */
  readonly pairs = new IntList();
  readonly ground = new IntList();
  readonly ropeContacts = new IntList();
  /** How many contacts those runs have. */
  contactCount = 0;

  addRun(runs: IntList, start: number, count: number): void {
    runs.push(start);
    runs.push(count);
    this.contactCount += count;
  }
}

export class Islands {
  count = 0;
  /** By row: its island, or -1. */
  islandOf = new Int32Array(0);
  private readonly context: StepContext;
  private readonly ropeContacts: RopeContacts;
  private readonly sets = new UnionFind();
  private readonly rows = new Buckets();
  private readonly links = new Buckets();
  private readonly ropes = new Buckets();
  /** The contacts between a kinematic thing and another. */
  private readonly borrowed = new Buckets();
  /** By row: 1 while it is among the kinematic things of the island in hand. */
  private isListed = new Int32Array(0);

  constructor(context: StepContext, ropeContacts: RopeContacts) {
    this.context = context;
    this.ropeContacts = ropeContacts;
  }

  /** Marks as COUPLED all that is in an island or touches one, and numbers the islands. */
  find(awake: IntList): void {
    const { bodies } = this.context;
    const { flags } = bodies;
    const { items, count } = awake;
    const { sets, rows } = this;
    const islandOf = grown(this.islandOf, bodies.count).fill(-1, 0, bodies.count);
    this.islandOf = islandOf;
    this.isListed = grown(this.isListed, bodies.count);
    sets.reset(bodies.count);
    this.joinContacts(awake);
    this.joinLinks();
    this.count = 0;
    for (let i = 0; i < count; i++) {
      const row = items[i];
      if (flags[row] & WHEEL) flags[row] |= COUPLED;
      if (!(flags[row] & COUPLED) || this.isKinematic(row)) continue;
      const root = sets.rootOf(row);
      if (islandOf[root] < 0) islandOf[root] = this.count++;
      islandOf[row] = islandOf[root];
      rows.add(islandOf[row], row);
    }
  }

  /** Once the contacts with the ground are known too. */
  sort(): void {
    const { contacts, links } = this.context;
    const { ropeContacts, islandOf } = this;
    const { integers } = contacts;
    this.rekey(this.borrowed, (at) => Math.max(islandOf[integers[at + OWNER]], islandOf[integers[at + OTHER]]));
    this.rekey(this.links, (link) => this.islandOfLink(link));
    for (let i = 0; i < ropeContacts.count; i++) this.ropes.add(islandOf[links.rowA[ropeContacts.links[i]]], i);
    for (const buckets of [this.rows, this.links, this.ropes, this.borrowed]) buckets.sort(this.count);
  }

  private islandOfLink(link: number): number {
    const { rowA, rowB } = this.context.links;
    return Math.max(this.islandOf[rowA[link]], rowB[link] === FIXED ? -1 : this.islandOf[rowB[link]]);
  }

  /** Whether every row of an island has a mark. */
  isAll(index: number, marks: Int32Array): boolean {
    const { starts, items } = this.rows;
    for (let i = starts[index]; i < starts[index + 1]; i++) if (marks[items[i]] === 0) return false;
    return true;
  }

  /** Fills the lists of one island. */
  select(index: number, island: Island): void {
    const { bodies, contacts, links } = this.context;
    const { pairStart, pairCount, groundStart, groundCount } = bodies;
    const { integers } = contacts;
    const { islandOf, borrowed } = this;
    const { rows, pairs, ground } = island;
    this.rows.copy(index, rows);
    this.links.copy(index, island.links);
    this.ropes.copy(index, island.ropeContacts);
    island.ownRows = rows.count;
    island.contactCount = pairs.count = ground.count = 0;
    for (let i = borrowed.starts[index]; i < borrowed.starts[index + 1]; i++) {
      const at = borrowed.items[i];
      this.addKinematic(integers[at + OWNER], rows);
      this.addKinematic(integers[at + OTHER], rows);
      if (islandOf[integers[at + OWNER]] < 0) island.addRun(pairs, at, 1);
    }
    for (let i = 0; i < island.ownRows; i++) {
      const row = rows.items[i];
      if (pairCount[row] > 0) island.addRun(pairs, pairStart[row], pairCount[row]);
      // A rope keeps only forces in its nodes' runs.
      if (groundCount[row] === 0 || bodies.isRopeNode(row)) continue;
      island.addRun(ground, groundStart[row], groundCount[row]);
      for (let n = 0; n < groundCount[row]; n++)
        this.addKinematic(integers[groundStart[row] + n * CONTACT_SIZE + OTHER], rows);
    }
    for (let i = 0; i < island.links.count; i++) {
      this.addKinematic(links.rowA[island.links.items[i]], rows);
      this.addKinematic(links.rowB[island.links.items[i]], rows);
    }
    for (let i = 0; i < island.ropeContacts.count; i++)
      this.addKinematic(this.ropeContacts.others[island.ropeContacts.items[i]], rows);
    for (let i = island.ownRows; i < rows.count; i++) this.isListed[rows.items[i]] = 0;
  }

  /** Nothing pushes it, so it carries nothing from one island to another. A rope's nail belongs to its rope. */
  private isKinematic(row: number): boolean {
    const { bodies } = this.context;
    return row === FIXED || ((bodies.flags[row] & KINEMATIC) !== 0 && !bodies.isRopeNode(row));
  }

  private addKinematic(row: number, rows: IntList): void {
    if (row === FIXED || this.islandOf[row] >= 0 || this.isListed[row]) return;
    this.isListed[row] = 1;
    rows.push(row);
  }

  /** False if neither can be moved. */
  private join(a: number, b: number): boolean {
    const { flags } = this.context.bodies;
    const isFreeA = !this.isKinematic(a);
    const isFreeB = !this.isKinematic(b);
    if (!isFreeA && !isFreeB) return false;
    flags[a] |= COUPLED;
    if (b !== FIXED && !(flags[b] & PLATFORM)) flags[b] |= COUPLED;
    if (isFreeA && isFreeB) this.sets.join(a, b);
    return true;
  }

  private joinContacts({ items, count }: IntList): void {
    const { bodies, contacts, links } = this.context;
    const { flags, pairStart, pairCount } = bodies;
    const { integers } = contacts;
    const { ropeContacts, sets } = this;
    for (let i = 0; i < count; i++) {
      const row = items[i];
      if (pairCount[row] === 0) continue;
      const isFree = !(flags[row] & KINEMATIC);
      let root = row;
      flags[row] |= COUPLED;
      for (let at = pairStart[row], end = at + CONTACT_SIZE * pairCount[row]; at < end; at += CONTACT_SIZE) {
        const other = integers[at + OTHER];
        flags[other] |= COUPLED;
        const isOtherFree = !(flags[other] & KINEMATIC);
        if (isFree && isOtherFree) root = sets.join(root, other);
        else this.borrowed.add(0, at);
      }
    }
    for (let i = 0; i < ropeContacts.count; i++) this.join(links.rowA[ropeContacts.links[i]], ropeContacts.others[i]);
  }

  private joinLinks(): void {
    const { bodies, links } = this.context;
    const { items, count } = links.ordered;
    for (let i = 0; i < count; i++) {
      const link = items[i];
      const a = links.rowA[link];
      const b = links.rowB[link];
      if (!(links.flags[link] & SWEPT_LINK) || (bodies.flags[a] | (b === FIXED ? 0 : bodies.flags[b])) & ASLEEP)
        continue;
      if (this.join(a, b)) this.links.add(0, link);
    }
  }

  /** Gives the items that were added before the islands had numbers their keys. */
  private rekey({ added }: Buckets, keyOf: (item: number) => number): void {
    for (let i = 0; i < added.count; i += 2) added.items[i] = keyOf(added.items[i + 1]);
  }
}
