import type { Game, GameEvent } from '../game/index.ts';
import { type Command, held, IDLE, inputOf } from './command.ts';
import { MAX_PLAYERS, STEP_RATE } from './limits.ts';
import type { Frame } from './protocol.ts';
import type { Finish, Member, Mode, RoomEvent, Round, SessionEvents } from './types.ts';

/** In steps: the count before a race, how long the rest have once it has a winner, and the pause when all are out. */
const COUNTDOWN = 3 * STEP_RATE;
const LAST_CALL = 30 * STEP_RATE;
const RESTART_DELAY = 0.6 * STEP_RATE;

/** What a match knows that its game does not. Its lists are replaced, and never changed. */
interface MatchState {
  /** How many have been taken, in all rounds. */
  step: number;
  members: readonly Member[];
  /** By seat, those of the last step. */
  commands: readonly Command[];
  round: number;
  mode: Mode;
  /** Of this round. Below 0 in the countdown. */
  roundSteps: number;
  lostSteps: number;
  finishes: readonly Finish[];
}

export type SavedMatch = MatchState & { game: Uint8Array };

const newRound = (round: number, mode: Mode) => ({
  round,
  mode,
  roundSteps: mode === 'race' ? -COUNTDOWN : 0,
  lostSteps: 0,
  finishes: [],
});

/** A game with its members and rounds. Only frames change it, so the host and each client take it through the same states. */
export class Match {
  readonly game: Game;
  readonly #beginning: Uint8Array;
  readonly #sharesCheckpoints: boolean;
  #state: MatchState;
  #events: RoomEvent[] = [];

  /** `game` is new. Its one hero goes to the first who comes, so a rule's `setup` may use `game.player`. */
  constructor(game: Game, mode: Mode = 'together') {
    this.game = game;
    this.#beginning = game.snapshot();
    this.#sharesCheckpoints = game.sharedCheckpoints;
    this.#state = { step: 0, members: [], commands: Array(MAX_PLAYERS).fill(IDLE), ...newRound(1, mode) };
    game.on('end', (event) => this.#judge(event));
  }

  get step(): number {
    return this.#state.step;
  }

  get members(): readonly Member[] {
    return this.#state.members;
  }

  get commands(): readonly Command[] {
    return this.#state.commands;
  }

  get round(): Round {
    const { round, mode, roundSteps, finishes } = this.#state;
    return { number: round, mode, seconds: roundSteps / STEP_RATE, finishes, over: this.game.status === 'won' };
  }

  mayStartRound(seat: number): boolean {
    return this.game.status === 'won' || this.members.find(({ away }) => !away)?.seat === seat;
  }

  /** Takes a step, and returns what happened in it. */
  play({ roster, commands }: Frame): SessionEvents['confirmed']['events'] {
    const { game } = this;
    const state = this.#state;
    this.#events = [];
    state.commands = state.commands.map((last, seat) => commands[seat] ?? held(last));
    if (roster) this.#admit(roster);
    for (const member of state.members) this.#obey(member);
    game.sharedCheckpoints = this.#sharesCheckpoints && state.mode === 'together';
    state.lostSteps = game.status === 'lost' ? state.lostSteps + 1 : 0;
    if (state.lostSteps > RESTART_DELAY) game.restart();
    if (this.#isRaceOver()) game.win();
    for (const seat of game.seats) {
      const command = state.roundSteps < 0 || game.status === 'lost' ? IDLE : state.commands[seat.index];
      seat.pointer = command.pointer;
      if (seat.thing.alive) seat.thing.input = inputOf(command);
    }
    state.step++;
    if (game.status !== 'won') state.roundSteps++;
    game.world.step();
    return [...this.#events, ...game.events];
  }

  save(): SavedMatch {
    return { ...this.#state, game: this.game.snapshot() };
  }

  load({ game, ...state }: SavedMatch): void {
    this.game.restore(game);
    this.#state = state;
  }

  #admit(roster: readonly Member[]): void {
    const state = this.#state;
    const isIn = (members: readonly Member[], seat: number | null) => members.some((member) => member.seat === seat);
    for (const member of state.members) if (!isIn(roster, member.seat)) this.#note('leave', member);
    for (const member of roster) if (!isIn(state.members, member.seat)) this.#note('join', member);
    state.finishes = state.finishes.map((finish) => (isIn(roster, finish.seat) ? finish : { ...finish, seat: null }));
    state.members = roster;
    this.#seatMembers();
  }

  #seatMembers(): void {
    const { game, members } = this;
    for (const { seat } of members) if (!game.seats.some(({ index }) => index === seat)) game.join(seat);
    for (const { index } of game.seats) if (!members.some(({ seat }) => seat === index)) game.leave(index);
  }

  #obey(member: Member): void {
    const { game } = this;
    const { request } = this.commands[member.seat];
    if (request === 'respawn') {
      if (game.status === 'playing') game.respawn(member.seat);
    } else if (request && this.mayStartRound(member.seat)) {
      game.restore(this.#beginning);
      Object.assign(this.#state, newRound(this.#state.round + 1, request));
      this.#seatMembers();
      this.#note('round', member);
    }
  }

  /** In a race, a win is only that player's finish. */
  #judge(event: GameEvent<'end'>): void {
    const state = this.#state;
    const index = event.player && this.game.seatOf(event.player)?.index;
    const member = state.members.find(({ seat }) => seat === index);
    if (event.status !== 'won' || event.defaultPrevented || !member) return;
    if (state.mode === 'race') event.preventDefault();
    if (this.#hasFinished(member)) return;
    const { seat, name, color } = member;
    state.finishes = [...state.finishes, { seat, name, color, seconds: state.roundSteps / STEP_RATE }];
    this.#note('finish', member);
  }

  #isRaceOver(): boolean {
    const { mode, finishes, members, roundSteps } = this.#state;
    if (mode !== 'race' || finishes.length === 0 || this.game.status !== 'playing') return false;
    const isLate = roundSteps >= finishes[0].seconds * STEP_RATE + LAST_CALL;
    return isLate || members.every((member) => this.#hasFinished(member));
  }

  #hasFinished(member: Member): boolean {
    return this.#state.finishes.some(({ seat }) => seat === member.seat);
  }

  #note(type: RoomEvent['type'], { seat, name }: Member): void {
    this.#events.push({ type, seat, name });
  }
}
