import type { Game } from '../game/index.ts';
import { type Command, held, isSameCommand } from './command.ts';
import { HASH_INTERVAL } from './limits.ts';
import { Match, type SavedMatch } from './match.ts';
import type { Frame } from './protocol.ts';
import { Smoothing } from './smoothing.ts';
import type { SessionEvents } from './types.ts';

/** What a predicted step was given, and the hash after it, if the host will send one. */
interface Guess {
  commands: readonly Command[];
  hash: string | null;
}

/**
 * A client's two matches. The confirmed one takes only the host's frames, and so never rolls back. The predicted one runs
 * ahead, and guesses that the others hold their keys. After a wrong guess it starts again from the confirmed one.
 */
export class Prediction {
  readonly confirmed: Match;
  readonly predicted: Match;
  readonly smoothing: Smoothing;
  seat = 0;
  replaying = false;
  /** By step, for the steps that the host has yet to confirm. */
  readonly #own = new Map<number, Command>();
  readonly #guesses = new Map<number, Guess>();
  #isWrong = true;

  constructor(newGame: () => Game) {
    this.confirmed = new Match(newGame());
    this.predicted = new Match(newGame());
    this.smoothing = new Smoothing(this.predicted.game);
  }

  /** Takes the host's snapshot. */
  load(saved: SavedMatch): void {
    this.confirmed.load(saved);
    for (const step of this.#own.keys()) if (step <= saved.step) this.#own.delete(step);
    this.#isWrong = true;
  }

  /** Takes the host's next frame. Returns its events, and the hash of either game here if it is not the host's. */
  confirm(frame: Frame, hostHash: string | null): SessionEvents['confirmed'] & { wrongHash: string | null } {
    const { confirmed } = this;
    const events = confirmed.play(frame);
    const { step, commands } = confirmed;
    const guess = this.#guesses.get(step);
    this.#guesses.delete(step);
    this.#own.delete(step);
    const isRight = !frame.roster && guess?.commands.every((command, seat) => isSameCommand(command, commands[seat]));
    this.#isWrong ||= !isRight;
    const hashes = hostHash ? [confirmed.game.hash(), this.#isWrong ? null : guess?.hash] : [];
    const wrongHash = hashes.find((hash) => hash && hash !== hostHash) ?? null;
    this.#isWrong ||= wrongHash !== null;
    return { step, events, wrongHash };
  }

  /** Rolls back, if a guess has proved wrong, and comes forward to the same step again. */
  correct(): void {
    if (!this.#isWrong) return;
    const { confirmed, predicted } = this;
    const { step } = predicted;
    const replay = (): void => {
      this.#guesses.clear();
      predicted.load(confirmed.save());
      while (predicted.step < step) this.#guess();
    };
    this.replaying = true;
    try {
      if (confirmed.step > step) replay();
      else this.smoothing.hide(replay);
      this.#isWrong = false;
    } finally {
      this.replaying = false;
    }
  }

  /** Takes one more step. */
  predict(own: Command): void {
    this.#own.set(this.predicted.step + 1, own);
    // If a rule throws, the step is half done.
    this.#isWrong = true;
    this.#guess();
    this.#isWrong = false;
  }

  #guess(): void {
    const { predicted, seat } = this;
    const commands: Command[] = [];
    commands[seat] = this.#own.get(predicted.step + 1) ?? held(predicted.commands[seat]);
    predicted.play({ roster: null, commands });
    const hash = predicted.step % HASH_INTERVAL === 0 ? predicted.game.hash() : null;
    this.#guesses.set(predicted.step, { commands: predicted.commands, hash });
  }
}
