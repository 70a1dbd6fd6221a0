import { type Digest, digestOf } from '../../binary.ts';
import { Handle } from '../../bodies/handle.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { checkBoolean, checkObject, GarabatoError } from '../../errors.ts';
import type { Referee } from '../../stomp/referee.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { EditWatch } from '../edit-watch.ts';
import type { Events } from '../events.ts';
import type { Registry } from '../registry.ts';
import { loadEntities, saveEntities } from './entities.ts';
import { damaged, seal, unseal } from './envelope.ts';
import { hasControllers, loadExtraState, saveExtraState } from './extra-state.ts';
import { hasTable, loadTable, saveTable } from './fields.ts';
import { loadPictures, savePictures } from './pictures.ts';
import { BODIES, LINKS } from './schema.ts';
import { encode, wordsIn } from './values.ts';

export interface SnapshotOptions {
  /** With false it leaves out the terrain's edits and materials, and restoring it leaves the terrain alone. */
  terrain?: boolean;
}

interface Host {
  readonly stepRate: number;
  readonly terrain: Terrain | null;
}

type Contents = ReturnType<Snapshots['contents']>;

const isSame = (a: Digest, b: Digest): boolean => a[0] === b[0] && a[1] === b[1];

/** Takes and restores a World's snapshots. */
export class Snapshots {
  private readonly host: Host;
  private readonly scene: Scene;
  private readonly registry: Registry;
  private readonly referee: Referee;
  private readonly watch: EditWatch;
  private readonly events: Events;

  constructor(host: Host, scene: Scene, registry: Registry, referee: Referee, watch: EditWatch, events: Events) {
    this.host = host;
    this.scene = scene;
    this.registry = registry;
    this.referee = referee;
    this.watch = watch;
    this.events = events;
  }

  hash(): string {
    const halves = digestOf(wordsIn(encode(this.state(true), 0, true)));
    return halves.map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  take(options: SnapshotOptions): Uint8Array {
    const { terrain = true } = checkObject('The options', options, '{ terrain: false }');
    const bytes = seal(this.contents(checkBoolean('terrain', terrain)));
    this.mindGraves();
    return bytes;
  }

  restore(snapshot: Uint8Array): void {
    const { scene, registry } = this;
    const { collider } = scene.obstacles;
    const { state, edits, pictures, meetings, events } = this.check(unseal(snapshot) as Contents);
    if (edits) this.host.terrain?.loadEdits(edits);
    loadEntities(scene, registry, state.cast, () => this.loadTables(state));
    loadExtraState(scene, registry, state.belongings);
    loadPictures(registry, pictures);
    this.referee.load(state.referee);
    this.watch.load(state.watch);
    scene.meetings.load(meetings);
    this.events.waiting = events.map(({ type, ids, rest }) => {
      const things = Object.entries(ids).map(([name, id]) => [name, registry.byId.get(id)]);
      return { type, event: { ...Object.fromEntries(things), ...rest } };
    });
    this.mindGraves();
    scene.branch++;
    // The ground was left as it is, and things may find themselves inside it or above nothing.
    if (!isSame(state.mask, collider.history.digest)) this.watch.watch(collider);
  }

  /** All that decides how things will move, and so all that is hashed. Its arrays are views, good until anything changes. */
  private state(isForHash: boolean) {
    const { scene } = this;
    const { steps, nextId, nextSerial, substeps, sleeps, bounceThreshold, gravity } = scene;
    const { history, materials } = scene.obstacles.collider;
    return {
      stepRate: this.host.stepRate,
      settings: { steps, nextId, nextSerial, substeps, sleeps, bounceThreshold },
      gravity,
      mask: history.digest,
      materials: materials.map((it) => [it.name, it.friction, it.bounce, it.surfaceSpeed, it.carvable, it.hurts]),
      bodies: saveTable(scene.bodies, BODIES, isForHash),
      links: saveTable(scene.links, LINKS, isForHash),
      contacts: scene.contacts.save(),
      ties: Float64Array.from([...scene.links.ties].flat()),
      cast: saveEntities(this.registry, isForHash),
      belongings: saveExtraState(scene),
      referee: this.referee.save(),
      watch: this.watch.save(),
    };
  }

  /** The state, with what it takes to draw it and to go on telling of it. */
  private contents(withTerrain: boolean) {
    const { scene } = this;
    const { history, width, height } = scene.obstacles.collider;
    const events = this.events.waiting.map(({ type, event }) => {
      const ids: Record<string, number> = {};
      const rest: Record<string, unknown> = {};
      for (const [name, value] of Object.entries(event)) {
        if (value instanceof Handle) ids[name] = value.id;
        else rest[name] = value;
      }
      return { type, ids, rest };
    });
    return {
      level: { width, height, digest: history.levelDigest },
      state: this.state(false),
      edits: withTerrain ? this.host.terrain?.saveEdits() : null,
      pictures: savePictures(scene),
      meetings: scene.meetings.save(),
      events,
    };
  }

  /** Refuses a snapshot that does not fit this World. */
  private check(contents: Contents): Contents {
    if (!contents?.state || !contents.level) throw damaged();
    const { level, state, edits } = contents;
    const hasTables = hasTable(state.bodies, BODIES) && hasTable(state.links, LINKS) && state.contacts;
    if (!hasTables || !hasControllers(state.belongings)) throw damaged();
    const { collider } = this.scene.obstacles;
    const { history } = collider;
    if (state.stepRate !== this.host.stepRate) {
      const message = `The snapshot has a stepRate of ${state.stepRate}, and this World has ${this.host.stepRate}. Make the World with the same.`;
      throw new GarabatoError('wrong-step-rate', message);
    }
    // A game that keeps its own terrain may have saved it, edits and all, as a new level.
    if (!isSame(level.digest, history.levelDigest) && (edits || !isSame(state.mask, history.digest))) {
      const [theirs, ours] = [level, collider].map(({ width, height }) => (width ? `${width} × ${height} px` : 'none'));
      const message = `The snapshot is of another level: its terrain (${theirs}) is not this World's (${ours}). Load the same drawing, with the same options.`;
      throw new GarabatoError('wrong-level', message);
    }
    const missing = edits ? undefined : state.materials[collider.materials.length];
    if (missing) {
      const message = `The snapshot was taken without its terrain, which had the material '${missing[0]}'. Define that first.`;
      throw new GarabatoError('wrong-level', message);
    }
    return contents;
  }

  private loadTables({ settings, gravity, ties, ...tables }: Contents['state']): void {
    const { scene } = this;
    const { bodies, links } = scene;
    const { steps, nextId, nextSerial, substeps, sleeps, bounceThreshold } = settings;
    Object.assign(scene, { steps, nextId, nextSerial, substeps, sleeps, bounceThreshold });
    Object.assign(scene.gravity, gravity);
    loadTable(bodies, BODIES, tables.bodies);
    loadTable(links, LINKS, tables.links);
    bodies.reorder();
    links.reorder();
    scene.contacts.load(tables.contacts);
    // In order, so that these stay packed arrays.
    for (const list of [bodies.hulls, bodies.restingContacts, bodies.members, scene.owners])
      while (list.length < bodies.count) list.push(null);
    links.ties.clear();
    for (let at = 0; at < ties.length; at += 2) links.ties.set(ties[at], ties[at + 1]);
    bodies.revision++;
    bodies.sleepRevision++;
    bodies.newSleepers = true;
  }

  /** There is now a snapshot of all that has been added so far. */
  private mindGraves(): void {
    const { deadThings, deadLinks } = this.registry;
    deadThings.horizon = Math.max(deadThings.horizon, this.scene.nextId);
    deadLinks.horizon = Math.max(deadLinks.horizon, this.scene.nextSerial);
  }
}
