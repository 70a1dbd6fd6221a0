// Who is in a snapshot, and how each gets a handle again: the one that it has, the one that it had, or a new one.
import { sameBytes } from '../../binary.ts';
import { JointedHandle } from '../../bodies/builders/jointed.ts';
import { Handle } from '../../bodies/handle.ts';
import { KinematicHandle } from '../../bodies/kinematic.ts';
import { LinkHandle } from '../../bodies/link.ts';
import type { Controller } from '../../dynamics/controller.ts';
import type { Scene } from '../../dynamics/scene.ts';
import type { Roster } from '../roster.ts';
import { build, furnish, readRecipe, recipeBytes } from './recipes.ts';
import { type Numbers, narrowed } from './values.ts';

export interface Cast {
  /** Of each thing, oldest first. */
  ids: Numbers;
  rows: Numbers;
  branches: Numbers;
  recipes: (Uint8Array | null)[];
  /** Of each link that has a handle, oldest first: LINK_SIZE numbers. */
  links: Numbers;
}

/** Its serial, its row, the ids of its ends or 0 for a fixed one, 1 if it is no part of a body, and its branch. */
const LINK_SIZE = 6;

const idOf = (end: unknown): number => (end instanceof Handle ? end.id : 0);

/** Each roster's latest cast. Between most snapshots nothing comes or goes, and then no handle need be looked at. */
const latest = new WeakMap<Roster, { revision: number; cast: Cast }>();

function knownCast(roster: Roster): Cast | undefined {
  const known = latest.get(roster);
  return known?.revision === roster.revision ? known.cast : undefined;
}

/** Branches are no part of a hash, which must not show whether there has been a rollback. */
export function saveCast(roster: Roster, isForHash: boolean): Cast {
  if (isForHash) return listCast(roster, true);
  const cast = knownCast(roster) ?? listCast(roster, false);
  latest.set(roster, { revision: roster.revision, cast });
  return cast;
}

function listCast({ things, links, added }: Roster, isForHash: boolean): Cast {
  const cast = {
    ids: new Float64Array(things.size),
    rows: new Int32Array(things.size),
    branches: new Int32Array(things.size),
    recipes: new Array<Uint8Array | null>(things.size),
    links: new Float64Array(LINK_SIZE * links.size),
  };
  let at = 0;
  for (const thing of things) {
    cast.ids[at] = thing.id;
    cast.rows[at] = thing.row;
    cast.branches[at] = isForHash ? 0 : thing.branch;
    cast.recipes[at++] = recipeBytes(thing) ?? null;
  }
  at = 0;
  for (const link of links.values()) {
    cast.links[at++] = link.serial;
    cast.links[at++] = link.row;
    cast.links[at++] = link.a.id;
    cast.links[at++] = idOf(link.b);
    cast.links[at++] = +added.has(link);
    cast.links[at++] = isForHash ? 0 : link.branch;
  }
  const { ids, rows, branches, links: ends } = cast;
  return { ...cast, ids: narrowed(ids), rows: narrowed(rows), branches: narrowed(branches), links: narrowed(ends) };
}

/** Makes the roster that of a snapshot. `loadTables` is called once those that leave have read their last values. */
export function loadCast(scene: Scene, roster: Roster, cast: Cast, loadTables: () => void): void {
  if (isSameCast(knownCast(roster), cast)) {
    loadTables();
    for (const link of roster.added) link.revive();
    return;
  }
  roster.revision++;
  const things = matchThings(roster, cast);
  const links = matchLinks(roster, cast);
  loadTables();
  const seated = roster.things.size < things.length ? seatThings(scene, roster, cast, things) : [];
  const built = seated.filter((thing, i) => thing !== things[i]).filter((thing) => thing instanceof JointedHandle);
  if (roster.links.size < links.length) seatLinks(scene, roster, cast, links);
  // A fixed end may have moved, and a body that has been built anew has handles for its cut links too.
  for (const link of roster.added) link.revive();
  for (const body of built) for (const link of body.links) if (roster.links.get(link.row) !== link) link.retireUnread();
}

function isSameCast(ours: Cast | undefined, theirs: Cast): boolean {
  if (!ours) return false;
  const columns = ['ids', 'rows', 'branches', 'links'] as const;
  if (!columns.every((name) => isSameArray(ours[name], theirs[name]))) return false;
  for (let i = 0; i < ours.recipes.length; i++) if (!isSameRecipe(ours.recipes[i], theirs.recipes[i])) return false;
  return true;
}

const bytesOf = ({ buffer, byteOffset, byteLength }: Numbers): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);
const isSameArray = (a: Numbers, b: Numbers): boolean =>
  a.constructor === b.constructor && sameBytes(bytesOf(a), bytesOf(b));

const isSameRecipe = (ours: Uint8Array | null | undefined, theirs: Uint8Array | null): boolean =>
  ours && theirs ? sameBytes(ours, theirs) : ours === theirs;

/**
 * The handle that each thing has or had. Failing its own it takes a twin from another branch, such as the hero of a World
 * that was set up by the same calls. The living that are left over are dismissed.
 */
function matchThings(roster: Roster, { ids, rows, branches, recipes }: Cast): (Handle | undefined)[] {
  const isAt = (thing: Handle | undefined, i: number): thing is Handle => {
    if (thing?.id !== ids[i] || thing.row !== rows[i]) return false;
    return isSameRecipe(recipeBytes(thing), recipes[i]);
  };
  const matches = new Array<Handle | undefined>(ids.length);
  const leaving: Handle[] = [];
  // Both are in order of id.
  const living = [...roster.things];
  let next = 0;
  for (let i = 0; i < ids.length; i++) {
    while (next < living.length && living[next].id < ids[i]) leaving.push(living[next++]);
    const twin = isAt(living[next], i) ? living[next] : undefined;
    const dead = twin?.branch === branches[i] ? undefined : roster.deadThings.find(ids[i], branches[i]);
    matches[i] = isAt(dead, i) ? dead : twin;
    if (twin && matches[i] === twin) living[next++].branch = branches[i];
  }
  for (const thing of leaving.concat(living.slice(next))) roster.dismiss(thing);
  return matches;
}

/** The same for the links. One whose end has been dismissed goes with it. */
function matchLinks(roster: Roster, { links }: Cast): (LinkHandle | undefined)[] {
  const isAt = (link: LinkHandle | undefined, at: number): link is LinkHandle =>
    link?.serial === links[at] &&
    link.row === links[at + 1] &&
    link.a.id === links[at + 2] &&
    idOf(link.b) === links[at + 3];
  const matches: (LinkHandle | undefined)[] = [];
  const leaving: LinkHandle[] = [];
  const living = [...roster.links.values()];
  let next = 0;
  for (let at = 0; at < links.length; at += LINK_SIZE) {
    while (next < living.length && living[next].serial < links[at]) leaving.push(living[next++]);
    const branch = links[at + LINK_SIZE - 1];
    const twin = isAt(living[next], at) && living[next].hasEnds ? living[next] : undefined;
    const dead = twin?.branch === branch ? undefined : roster.deadLinks.find(links[at], branch);
    matches.push(isAt(dead, at) ? dead : twin);
    if (twin && matches.at(-1) === twin) living[next++].branch = branch;
  }
  for (const link of leaving.concat(living.slice(next))) roster.dismissLink(link);
  return matches;
}

function seatThings(
  scene: Scene,
  roster: Roster,
  { ids, rows, branches, recipes }: Cast,
  matches: (Handle | undefined)[],
): Handle[] {
  const { nextId } = scene;
  const things = matches.map((match, i) => {
    if (match?.alive) return match;
    const recipe = readRecipe(recipes[i]);
    furnish(scene, rows[i], recipe);
    scene.nextId = ids[i];
    const thing = match ?? build(scene, rows[i], recipe);
    thing.branch = branches[i];
    for (const handle of [thing, ...thing.parts]) {
      handle.revive();
      roster.byId.set(handle.id, handle);
    }
    for (const row of [thing.row, ...scene.bodies.membersOf(thing.row)]) scene.owners[row] = thing;
    return thing;
  });
  scene.nextId = nextId;
  // A step goes through each of these in order, so they must be in the order of a World that was never rolled back.
  const { kinematics, controllers, wheels, groups } = scene;
  const { platforms } = scene.obstacles;
  for (const list of [roster.things, kinematics, controllers, wheels, groups]) list.clear();
  platforms.length = 0;
  for (const thing of things as (Handle & { controller?: Controller })[]) {
    const { row, kind, controller } = thing;
    roster.things.add(thing);
    if (controller) controllers.set(row, controller);
    if (kind === 'wheel') wheels.add(row);
    if (thing instanceof JointedHandle) groups.add(row);
    if (thing instanceof KinematicHandle) kinematics.set(row, thing.kinematic);
    if (thing instanceof KinematicHandle && kind === 'platform') platforms.push(thing.kinematic);
  }
  return things;
}

function seatLinks(scene: Scene, roster: Roster, { links }: Cast, matches: (LinkHandle | undefined)[]): void {
  roster.links.clear();
  roster.added.clear();
  const bodyLinks = new Map<number, LinkHandle>();
  for (const row of scene.groups) {
    for (const link of (scene.owners[row] as unknown as JointedHandle).links) bodyLinks.set(link.serial, link);
  }
  matches.forEach((match, i) => {
    const [serial, row, a, b, isAdded, branch] = links.subarray(LINK_SIZE * i, LINK_SIZE * (i + 1));
    const known = isAdded ? match : bodyLinks.get(serial);
    const link = known?.hasEnds
      ? known
      : new LinkHandle(roster.byId.get(a) as Handle, roster.byId.get(b) ?? { x: 0, y: 0 }, row, serial);
    link.branch = branch;
    link.revive();
    roster.links.set(row, link);
    if (isAdded) roster.added.add(link);
  });
}
