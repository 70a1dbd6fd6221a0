import type { Link } from '../types/link.ts';
import type { Thing } from '../types/thing.ts';
import type { WorldEvents } from '../world/events.ts';
import { World } from '../world/world.ts';
import { RuleRunner } from './rule-runner.ts';
import type { Game } from './types.ts';

/** Moments of a step that no handler can be sure of, since another may be added after it. */
export interface StepHooks {
  /** Before any handler. */
  opening?(): void;
  /** After every `beforeStep` handler: the inputs are now what the step will see. */
  ready?(): void;
  /** After every handler, once the step is over. */
  closing?(): void;
}

/** A World that lets the game have the first and the last word in a step. */
export class GameWorld extends World {
  /** Called in this order. */
  readonly hooks: StepHooks[] = [];
  readonly runner = new RuleRunner(this);
  /** Goes up whenever something is removed, or an actor takes a thing. */
  changes = 0;
  readonly #game: Game;
  #inStep = false;

  constructor(game: Game) {
    super();
    this.#game = game;
  }

  get game(): Game {
    return this.#game;
  }

  /** Whether a handler is running. */
  get inStep(): boolean {
    return this.#inStep;
  }

  override on<Type extends keyof WorldEvents>(type: Type, handler: (event: WorldEvents[Type]) => void): () => void {
    const isRule = this.runner.isRunning && typeof handler === 'function';
    return super.on(type, isRule ? this.runner.adopt(type, handler) : handler);
  }

  override remove(thing: Thing | Link): void {
    super.remove(thing);
    this.changes++;
  }

  override step(): void {
    // The World refuses a step within a step, and the hooks must not hear of it.
    if (this.#inStep) super.step();
    for (const hook of this.hooks) hook.opening?.();
    const off = this.on('beforeStep', this.#ready);
    this.#inStep = true;
    try {
      super.step();
    } finally {
      this.#inStep = false;
      off();
    }
    for (const hook of this.hooks) hook.closing?.();
  }

  readonly #ready = (): void => {
    for (const hook of this.hooks) hook.ready?.();
  };
}

/** The game that a World belongs to, if it is `game.world`. */
export const gameOf = (world: World): Game | null => (world instanceof GameWorld ? world.game : null);
