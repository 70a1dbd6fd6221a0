import { checkObject } from '../errors.ts';
import { checkPoint } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';
import type { Thing } from '../types/thing.ts';
import { LiveActor, type Source } from './actor.ts';
import type { GameWorld } from './game-world.ts';
import { toJson } from './json.ts';
import { moveMarker } from './markers.ts';
import type { SavedActor } from './saved-game.ts';
import type { SpawnOptions } from './types.ts';
import type { Words } from './words.ts';

/** The size of a spawned marker, in px, when none is drawn. */
const SPAWNED_SIZE = 24;

/** A marker that has a behaviour. */
export interface Plan {
  index: number;
  word: string;
  order: number;
  persistent: boolean;
}

/** The living actors, and ways to find them. */
interface Index {
  changes: number;
  all: readonly LiveActor[];
  byThing: Map<Thing, LiveActor>;
  byWord: Map<string, LiveActor[]>;
  /** Those with a `step`: the stock ones, and the rest. */
  stock: LiveActor[];
  stepping: LiveActor[];
}

const NONE: readonly LiveActor[] = Object.freeze([]);

/** The registry of a game's actors, apart from its players. */
export class Actors {
  /** In the order that they are created. */
  plans: readonly Plan[] = [];
  private markers: readonly Marker[] = [];
  /** Oldest first. Some may have lost their things. */
  private list: LiveActor[] = [];
  private known: Index | null = null;
  /** The actors that each thing has had, so that a restore gives back the same objects. */
  private readonly past = new WeakMap<Thing, LiveActor[]>();
  private readonly world: GameWorld;
  private readonly words: Words;
  private readonly onAdd: (actor: LiveActor) => void;

  constructor(world: GameWorld, words: Words, onAdd: (actor: LiveActor) => void) {
    this.world = world;
    this.words = words;
    this.onAdd = onAdd;
  }

  get all(): readonly LiveActor[] {
    return this.index.all;
  }

  /** Of two that share a thing, the older. */
  of(thing: Thing): LiveActor | null {
    return this.index.byThing.get(thing) ?? null;
  }

  /** The same, or the one that a removed thing had. */
  everOf(thing: Thing): LiveActor | null {
    return this.of(thing) ?? this.past.get(thing)?.[0] ?? null;
  }

  withWord(word: string): readonly LiveActor[] {
    return this.index.byWord.get(word) ?? NONE;
  }

  /** Takes up a room's markers, and creates nothing yet. */
  plan(markers: readonly Marker[]): void {
    this.markers = markers;
    const plans = markers.flatMap((marker, index) => {
      const word = marker.kind === 'start' ? null : this.words.wordOf(marker, markers);
      if (word === null) return [];
      const { order = 0, persistent = false } = this.words.behaviorOf(word);
      return { index, word, order, persistent };
    });
    this.plans = plans.sort((a, b) => a.order - b.order);
  }

  create(word: string, source: Source): LiveActor {
    const actor = this.blank(word, source);
    actor.create();
    return this.admit(actor);
  }

  spawn(word: string, options: SpawnOptions): LiveActor {
    const { x, y } = checkPoint('The options', checkObject('The options', options, '{ x: 100, y: 50 }'));
    const given = checkObject('properties', options.properties ?? {}, '{ speed: 80 }');
    return this.create(word, { x, y, properties: JSON.parse(toJson(given, () => 'properties')) });
  }

  /** Removes the things of those that a restart makes afresh, or of all. */
  clear(keepsPersistent: boolean): void {
    for (const actor of this.all) {
      const stays = keepsPersistent && isPersistent(actor);
      if (!stays && actor.thing.alive) this.world.remove(actor.thing);
    }
  }

  step(which: 'stock' | 'stepping'): void {
    for (const actor of this.index[which]) if (actor.thing.alive) actor.call('step');
  }

  save(): SavedActor[] {
    return this.all.map(({ word, source, thing, origin, state }) => [
      word,
      source,
      thing.id,
      origin.x,
      origin.y,
      state,
    ]);
  }

  /** After the World has been restored. */
  load(saved: readonly SavedActor[]): void {
    const fresh: LiveActor[] = [];
    const before = this.known?.all ?? NONE;
    this.list = [];
    for (const [word, source, id, x, y, state] of saved) {
      const thing = this.world.get(id) as Thing | undefined;
      if (!thing) continue;
      const isIt = (actor: LiveActor): boolean => actor.word === word && this.isFrom(actor, source);
      const old = before[this.list.length];
      const actor =
        (old?.thing === thing && isIt(old) ? old : this.past.get(thing)?.find(isIt)) ?? this.blank(word, source);
      if (actor.thing !== thing) fresh.push(Object.assign(actor, { thing }));
      actor.state = state;
      actor.origin = { x, y };
      this.list.push(actor);
    }
    if (fresh.length > 0 || before.length !== this.list.length || before.some((actor, i) => actor !== this.list[i]))
      this.known = null;
    for (const actor of fresh) this.onAdd(actor);
    for (const actor of fresh) actor.call('attach');
  }

  private isFrom(actor: LiveActor, source: Source): boolean {
    if (typeof source === 'number') return actor.marker === this.markers[source];
    return JSON.stringify(actor.source) === JSON.stringify(source);
  }

  private blank(word: string, source: Source): LiveActor {
    const behavior = this.words.behaviorOf(word);
    return new LiveActor(this.world, word, behavior, this.markerFrom(word, source), source);
  }

  private markerFrom(word: string, source: Source): Marker {
    if (typeof source === 'number') return this.markers[source];
    const { x, y, properties } = source;
    const plan = this.plans.find((each) => each.word === word);
    const size = { width: SPAWNED_SIZE, height: SPAWNED_SIZE };
    if (!plan) return { kind: word, name: word, x, y, ...size, points: [{ x, y }], properties };
    const model = this.markers[plan.index];
    return { ...moveMarker(model, source), properties: { ...model.properties, ...properties } };
  }

  private admit(actor: LiveActor): LiveActor {
    this.list.push(actor);
    this.known = null;
    this.onAdd(actor);
    return actor;
  }

  /** Made again only after a change, so a steady step pays nothing for it. */
  private get index(): Index {
    const { changes } = this.world;
    if (this.known?.changes === changes) return this.known;
    const all = Object.freeze(this.list.filter(({ thing }) => thing.alive));
    const index: Index = { changes, all, byThing: new Map(), byWord: new Map(), stock: [], stepping: [] };
    for (const actor of all) {
      const { thing, word, marker, behavior } = actor;
      if (!index.byThing.has(thing)) index.byThing.set(thing, actor);
      (index.byWord.get(word) ?? index.byWord.set(word, []).get(word))?.push(actor);
      if (behavior.step) index[this.words.isStock(word, marker) ? 'stock' : 'stepping'].push(actor);
      const past = this.past.get(thing);
      if (!past?.includes(actor)) this.past.set(thing, [...(past ?? []), actor]);
    }
    this.known = index;
    return index;
  }

  /** Between steps: forgets those that have lost their things. In a step, one may yet be given another. */
  sweep(): void {
    if (this.list.length > this.all.length) this.list = [...this.all];
  }
}

export const isPersistent = ({ behavior, source }: LiveActor): boolean =>
  typeof source === 'number' && Boolean(behavior.persistent);
