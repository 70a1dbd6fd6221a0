import { World } from '../world/world.ts';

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
  #inStep = false;

  /** Whether a handler is running. */
  get inStep(): boolean {
    return this.#inStep;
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
