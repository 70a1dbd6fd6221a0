import { checkChoice, checkFunction, checkNumber, GarabatoError } from '../errors.ts';
import type { Game, Player } from '../game/index.ts';
import type { Point } from '../geometry/point.ts';
import type { Input } from '../types/input.ts';
import { Clock } from './clock.ts';
import { type Command, commandOf, held, IDLE, isSameCommand, merge, type Request } from './command.ts';
import { INPUT_INTERVAL, STEP_RATE } from './limits.ts';
import type { SavedMatch } from './match.ts';
import { Prediction } from './prediction.ts';
import { readStep, TO_CLIENT, TO_HOST, writeInput } from './protocol.ts';
import {
  type CloseReason,
  type Member,
  MODES,
  type Mode,
  type Round,
  type Session,
  type SessionEvents,
} from './types.ts';

type Type = keyof SessionEvents;

/** What a session uses of its connection. */
interface SessionConnection {
  readonly roomId: string;
  readonly ticket: string;
  send(type: number, bytes?: Uint8Array): void;
  close(reason: CloseReason, message: string): Promise<void>;
}

/** A Session. It is ready once it has been given its first snapshot. */
export class ClientSession implements Session {
  input: Input = { move: 0, jump: false, down: false, grip: false };
  pointer: Point | null = null;
  connected = false;
  readonly #connection: SessionConnection;
  readonly #prediction: Prediction;
  readonly #clock = new Clock();
  readonly #handlers = { confirmed: new Set(), desync: new Set(), close: new Set() } as {
    [Key in Type]: Set<{ handler: (event: SessionEvents[Key]) => void }>;
  };
  #request: Request | null = null;
  /** What has been pressed on frames that took no step. */
  #unused = IDLE;
  #sent = { step: 0, command: IDLE };
  #roster: readonly Member[] | null = null;
  #isMending = false;
  #isClosed = false;

  constructor(connection: SessionConnection, newGame: () => Game) {
    this.#connection = connection;
    this.#prediction = new Prediction(newGame);
  }

  get game(): Game {
    return this.#prediction.predicted.game;
  }

  get confirmedGame(): Game {
    return this.#prediction.confirmed.game;
  }

  get player(): Player {
    return this.game.seats.find(({ index }) => index === this.seat)?.thing ?? this.game.player;
  }

  get seat(): number {
    return this.#prediction.seat;
  }

  get room(): string {
    return this.#connection.roomId;
  }

  get ticket(): string {
    return this.#connection.ticket;
  }

  get members(): readonly Member[] {
    return this.#prediction.confirmed.members;
  }

  /** Its clock is the predicted one, so that a countdown ends when the keys begin to work. */
  get round(): Round {
    const { confirmed, predicted } = this.#prediction;
    const { round } = confirmed;
    const ahead = round.over ? 0 : Math.max(0, predicted.step - confirmed.step);
    return { ...round, seconds: round.seconds + ahead / STEP_RATE };
  }

  get mayStartRound(): boolean {
    return this.#prediction.confirmed.mayStartRound(this.seat);
  }

  get lead(): number {
    return this.#clock.lead;
  }

  get replaying(): boolean {
    return this.#prediction.replaying;
  }

  advance(seconds: number): void {
    checkNumber('seconds', seconds, 0, Number.MAX_VALUE);
    const now = commandOf(this.input, this.pointer, this.#request);
    if (this.#isClosed) return;
    const prediction = this.#prediction;
    const position = this.#clock.advance(seconds, prediction.confirmed.step);
    this.#request = null;
    this.#unused = merge(this.#unused, now);
    prediction.correct();
    for (let command = this.#unused; prediction.predicted.step + 1 <= position; command = held(now)) {
      this.#unused = IDLE;
      prediction.predict(this.#send(command, prediction.predicted.step + 1));
    }
    prediction.smoothing.ease(seconds, Math.max(0, position - prediction.predicted.step));
  }

  respawn(): void {
    this.#request = 'respawn';
  }

  startRound(mode: Mode = this.round.mode): void {
    checkChoice('mode', mode, MODES);
    if (!this.mayStartRound) {
      const message = 'Only the first in the room may start a round before this one is over. Check mayStartRound.';
      throw new GarabatoError('not-allowed', message);
    }
    this.#request = mode;
  }

  on<Key extends Type>(type: Key, handler: (event: SessionEvents[Key]) => void): () => void {
    checkChoice('The event type', type, Object.keys(this.#handlers));
    const entry = { handler: checkFunction('The handler', handler) };
    this.#handlers[type].add(entry);
    return () => void this.#handlers[type].delete(entry);
  }

  leave(): Promise<void> {
    return this.#connection.close('left', 'You have left the room.');
  }

  /** @internal */
  receive(type: number, payload: unknown): void {
    if (type === TO_CLIENT.step) this.#confirm(payload as Uint8Array);
    else if (type === TO_CLIENT.lag) this.#clock.noteLag((payload as Uint8Array)[0]);
    else if (type === TO_CLIENT.roster) this.#roster = payload as Member[];
    else if (type === TO_CLIENT.snapshot) this.#load(payload as { seat: number; match: SavedMatch });
  }

  /** @internal */
  end(reason: CloseReason, message: string): void {
    this.connected = false;
    this.#isClosed = true;
    this.#emit('close', { reason, message });
  }

  /** Returns the command as it was sent. */
  #send(wanted: Command, step: number): Command {
    const last = this.#sent;
    // A pointer that is dragged moves on every second step, which halves what the others are sent.
    const { pointer } = step % 2 === 1 && wanted.pointer && last.command.pointer ? last.command : wanted;
    const command = { ...wanted, pointer };
    if (!this.connected || (isSameCommand(command, held(last.command)) && step < last.step + INPUT_INTERVAL))
      return command;
    this.#sent = { step, command };
    this.#connection.send(TO_HOST.input, writeInput({ step, lead: step - this.#prediction.confirmed.step, command }));
    return command;
  }

  #load({ seat, match }: { seat: number; match: SavedMatch }): void {
    const isFirst = this.#prediction.confirmed.step === 0;
    this.#prediction.seat = seat;
    this.#prediction.load(match);
    if (isFirst) this.#prediction.correct();
    this.#roster = null;
    this.#isMending = false;
    this.connected = true;
  }

  #confirm(bytes: Uint8Array): void {
    const { commands, hash } = readStep(bytes);
    const roster = this.#roster;
    this.#roster = null;
    let result: ReturnType<Prediction['confirm']>;
    try {
      result = this.#prediction.confirm({ roster, commands }, hash);
    } catch (error) {
      return void this.#connection.close('rule-failed', (error as Error).message);
    }
    const { step, events, wrongHash } = result;
    const isNewDesync = hash && wrongHash && !this.#isMending;
    if (isNewDesync) {
      this.#isMending = true;
      this.#connection.send(TO_HOST.snapshot);
    }
    this.#emit('confirmed', { step, events });
    if (isNewDesync) this.#emit('desync', { step, hash: wrongHash, hostHash: hash });
  }

  #emit<Key extends Type>(type: Key, event: SessionEvents[Key]): void {
    for (const { handler } of [...this.#handlers[type]]) handler(event);
  }
}
