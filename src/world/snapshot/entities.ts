// Who is in a snapshot, and how each gets a handle again: the one that it has, the one that it had, or a new one.
import { sameBytes } from '../../binary.ts';
import { JointedHandle } from '../../bodies/builders/jointed.ts';
import { Handle } from '../../bodies/handle.ts';
import { KinematicHandle } from '../../bodies/kinematic.ts';
import { LinkHandle } from '../../bodies/link.ts';
import type { Controller } from '../../dynamics/controller.ts';
import type { Scene } from '../../dynamics/scene.ts';
import type { Registry } from '../registry.ts';
import { build, furnish, readRecipe, recipeBytes } from './recipes.ts';
import { type Numbers, narrowed } from './values.ts';

export interface Entities {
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

/** Each registry's latest entities. Between most snapshots nothing comes or goes, and then no handle need be looked at. */
const latest = new WeakMap<Registry, { revision: number; entities: Entities }>();

function knownEntities(registry: Registry): Entities | undefined {
  const known = latest.get(registry);
  return known?.revision === registry.revision ? known.entities : undefined;
}

/** Branches are no part of a hash, which must not show whether there has been a rollback. */
export function saveEntities(registry: Registry, isForHash: boolean): Entities {
  if (isForHash) return listEntities(registry, true);
  const entities = knownEntities(registry) ?? listEntities(registry, false);
  latest.set(registry, { revision: registry.revision, entities });
  return entities;
}

function listEntities({ things, links, added }: Registry, isForHash: boolean): Entities {
  const entities = {
    ids: new Float64Array(things.size),
    rows: new Int32Array(things.size),
    branches: new Int32Array(things.size),
    recipes: new Array<Uint8Array | null>(things.size),
    links: new Float64Array(LINK_SIZE * links.size),
  };
  let at = 0;
  for (const thing of things) {
    entities.ids[at] = thing.id;
    entities.rows[at] = thing.row;
    entities.branches[at] = isForHash ? 0 : thing.branch;
    entities.recipes[at++] = recipeBytes(thing) ?? null;
  }
  at = 0;
  for (const link of links.values()) {
    entities.links[at++] = link.serial;
    entities.links[at++] = link.row;
    entities.links[at++] = link.a.id;
    entities.links[at++] = idOf(link.b);
    entities.links[at++] = +added.has(link);
    entities.links[at++] = isForHash ? 0 : link.branch;
  }
  const { ids, rows, branches, links: ends } = entities;
  return { ...entities, ids: narrowed(ids), rows: narrowed(rows), branches: narrowed(branches), links: narrowed(ends) };
}

/** Makes the registry that of a snapshot. `loadTables` is called once those that leave have read their last values. */
export function loadEntities(scene: Scene, registry: Registry, entities: Entities, loadTables: () => void): void {
  if (areSameEntities(knownEntities(registry), entities)) {
    loadTables();
    for (const link of registry.added) link.revive();
    return;
  }
  registry.revision++;
  const things = matchThings(registry, entities);
  const links = matchLinks(registry, entities);
  loadTables();
  const seated = registry.things.size < things.length ? seatThings(scene, registry, entities, things) : [];
  const built = seated.filter((thing, i) => thing !== things[i]).filter((thing) => thing instanceof JointedHandle);
  if (registry.links.size < links.length) seatLinks(scene, registry, entities, links);
  // A fixed end may have moved, and a body that has been built anew has handles for its cut links too.
  for (const link of registry.added) link.revive();
  for (const body of built)
    for (const link of body.links) if (registry.links.get(link.row) !== link) link.retireUnread();
}

function areSameEntities(ours: Entities | undefined, theirs: Entities): boolean {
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
function matchThings(registry: Registry, { ids, rows, branches, recipes }: Entities): (Handle | undefined)[] {
  const isAt = (thing: Handle | undefined, i: number): thing is Handle => {
    if (thing?.id !== ids[i] || thing.row !== rows[i]) return false;
    return isSameRecipe(recipeBytes(thing), recipes[i]);
  };
  const matches = new Array<Handle | undefined>(ids.length);
  const leaving: Handle[] = [];
  // Both are in order of id.
  const living = [...registry.things];
  let next = 0;
  for (let i = 0; i < ids.length; i++) {
    while (next < living.length && living[next].id < ids[i]) leaving.push(living[next++]);
    const twin = isAt(living[next], i) ? living[next] : undefined;
    const dead = twin?.branch === branches[i] ? undefined : registry.deadThings.find(ids[i], branches[i]);
    matches[i] = isAt(dead, i) ? dead : twin;
    if (twin && matches[i] === twin) living[next++].branch = branches[i];
  }
  for (const thing of leaving.concat(living.slice(next))) registry.dismiss(thing);
  return matches;
}

/** The same for the links. One whose end has been dismissed goes with it. */
function matchLinks(registry: Registry, { links }: Entities): (LinkHandle | undefined)[] {
  const isAt = (link: LinkHandle | undefined, at: number): link is LinkHandle =>
    link?.serial === links[at] &&
    link.row === links[at + 1] &&
    link.a.id === links[at + 2] &&
    idOf(link.b) === links[at + 3];
  const matches: (LinkHandle | undefined)[] = [];
  const leaving: LinkHandle[] = [];
  const living = [...registry.links.values()];
  let next = 0;
  for (let at = 0; at < links.length; at += LINK_SIZE) {
    while (next < living.length && living[next].serial < links[at]) leaving.push(living[next++]);
    const branch = links[at + LINK_SIZE - 1];
    const twin = isAt(living[next], at) && living[next].hasEnds ? living[next] : undefined;
    const dead = twin?.branch === branch ? undefined : registry.deadLinks.find(links[at], branch);
    matches.push(isAt(dead, at) ? dead : twin);
    if (twin && matches.at(-1) === twin) living[next++].branch = branch;
  }
  for (const link of leaving.concat(living.slice(next))) registry.dismissLink(link);
  return matches;
}

function seatThings(
  scene: Scene,
  registry: Registry,
  { ids, rows, branches, recipes }: Entities,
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
      registry.byId.set(handle.id, handle);
    }
    for (const row of [thing.row, ...scene.bodies.membersOf(thing.row)]) scene.owners[row] = thing;
    return thing;
  });
  scene.nextId = nextId;
  // A step goes through each of these in order, so they must be in the order of a World that was never rolled back.
  const { kinematics, controllers, groups, obstacles, sensors, zones } = scene;
  for (const list of [registry.things, kinematics, controllers, groups, obstacles.platforms, sensors, zones])
    list.clear();
  for (const thing of things as (Handle & { controller?: Controller })[]) {
    const { row, controller } = thing;
    registry.things.add(thing);
    if (controller) controllers.set(row, controller);
    if (thing instanceof JointedHandle) groups.add(row);
    if (thing instanceof KinematicHandle) thing.enlist();
  }
  return things;
}

function seatLinks(scene: Scene, registry: Registry, { links }: Entities, matches: (LinkHandle | undefined)[]): void {
  registry.links.clear();
  registry.added.clear();
  const bodyLinks = new Map<number, LinkHandle>();
  for (const row of scene.groups) {
    for (const link of (scene.owners[row] as unknown as JointedHandle).links) bodyLinks.set(link.serial, link);
  }
  matches.forEach((match, i) => {
    const [serial, row, a, b, isAdded, branch] = links.subarray(LINK_SIZE * i, LINK_SIZE * (i + 1));
    const known = isAdded ? match : bodyLinks.get(serial);
    const link = known?.hasEnds
      ? known
      : new LinkHandle(registry.byId.get(a) as Handle, registry.byId.get(b) ?? { x: 0, y: 0 }, row, serial);
    link.branch = branch;
    link.revive();
    registry.links.set(row, link);
    if (isAdded) registry.added.add(link);
  });
}
