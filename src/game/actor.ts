import { invalid } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';
import type { Thing } from '../types/thing.ts';
import type { GameWorld } from './game-world.ts';
import { toJson } from './json.ts';
import { boxOf } from './markers.ts';
import { nameOf } from './properties.ts';
import type { Actor, Behavior, Made, Player, SpawnOptions } from './types.ts';

/** Where an actor's marker comes from: its index in the room's, or what `spawn` was given. */
export type Source = number | Required<SpawnOptions>;

/** An actor, and the calls to its behaviour. */
export class LiveActor implements Actor {
  marker: Marker;
  readonly word: string;
  state: Record<string, unknown> = {};
  origin: Point = { x: 0, y: 0 };
  // Private in earnest, so that logging an actor does not take the whole world along.
  readonly #world: GameWorld;
  readonly #behavior: Behavior;
  readonly #source: Source;
  #thing!: Thing;

  constructor(world: GameWorld, word: string, behavior: Behavior, marker: Marker, source: Source) {
    this.marker = marker;
    this.word = word;
    this.#world = world;
    this.#behavior = behavior;
    this.#source = source;
    // Its own property, so that an actor can be spread.
    Object.defineProperty(this, 'thing', { enumerable: true, get: () => this.#thing, set: this.#take });
  }

  declare thing: Thing;

  get behavior(): Behavior {
    return this.#behavior;
  }

  get source(): Source {
    return this.#source;
  }

  get stateName(): string {
    return `In ${nameOf(this.marker)} of the behaviour "${this.word}", state`;
  }

  /** `marker` is its own, or a copy that is somewhere else. */
  create(marker = this.marker): void {
    const { game, runner } = this.#world;
    const make = (): void => {
      const made: Made = this.#behavior.create(game, marker);
      if (!made?.thing) throw invalid('What it returns', 'an object such as { thing, state }', made);
      const { thing, state = {} } = made;
      this.thing = thing;
      this.state = state;
      const [drawn, placed] = [boxOf(this.marker), boxOf(marker)];
      const { x, y } = checkPoint('origin', made.origin ?? (thing.kind === 'character' ? placed : thing));
      this.origin = { x: x + (drawn.x - placed.x), y: y + (drawn.y - placed.y) };
    };
    runner.run(this, 'create', make, this.#behavior.persistent);
    runner.added.delete(this.thing.id);
    toJson(this.state, () => this.stateName);
    this.call('attach');
  }

  call(hook: 'step' | 'attach' | 'touch' | 'stomp' | 'hit', player?: Player): void {
    if (!this.#behavior[hook]) return;
    const { game, runner } = this.#world;
    runner.run(this, hook, () => this.#behavior[hook]?.(game, this, player as Player));
  }

  readonly #take = (thing: Thing): void => {
    const world = this.#world;
    if (thing?.alive !== false && (!thing || (world.get(thing.id) as Thing) !== thing))
      throw invalid('thing', 'one that game.world has added', thing);
    this.#thing = thing;
    world.changes++;
  };
}
