import { type Command, held, IDLE, merge } from '../command.ts';
import { INPUT_TIMEOUT } from '../limits.ts';
import type { InputMessage } from '../protocol.ts';

/** The longest lag that a report can hold, in steps. */
const MOST_LAG = 255;

/** One client's commands on the host, waiting for their steps. */
export class InputQueue {
  readonly #waiting: InputMessage[] = [];
  #held = IDLE;
  #silentSteps = 0;
  #worstLag: number | null = null;

  /** `next` is the step that the host will take next. */
  add(message: InputMessage, next: number): void {
    this.#waiting.push(message);
    this.#silentSteps = 0;
    const lastHeard = message.step - message.lead;
    this.#worstLag = Math.min(MOST_LAG, Math.max(this.#worstLag ?? 0, next - lastHeard));
  }

  /** The command for a step. One that came late is used now, and with none the last is held. */
  take(step: number): Command {
    if (++this.#silentSteps > INPUT_TIMEOUT) this.#held = IDLE;
    let command: Command | null = null;
    while (this.#waiting.length > 0 && this.#waiting[0].step <= step) {
      const due = (this.#waiting.shift() as InputMessage).command;
      command = command ? merge(command, due) : due;
      this.#held = held(due);
    }
    return command ?? this.#held;
  }

  /** The longest round trip since the last call, in steps. Null if no input has come. */
  takeLag(): number | null {
    const lag = this.#worstLag;
    this.#worstLag = null;
    return lag;
  }
}
