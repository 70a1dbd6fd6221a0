import type { Game } from '../../game/index.ts';
import { type Command, held, IDLE, isSameCommand } from '../command.ts';
import { HASH_INTERVAL, LAG_INTERVAL, MAX_INPUT_LEAD, MAX_LEAD, MAX_PLAYERS, SNAPSHOT_INTERVAL } from '../limits.ts';
import { Match } from '../match.ts';
import { defaultProfile, type Profile } from '../profile.ts';
import { readInput, TO_CLIENT, writeStep } from '../protocol.ts';
import type { Member, Mode } from '../types.ts';
import { InputQueue } from './input-queue.ts';

/** The way to one client. */
interface Channel {
  send(type: number, message: unknown): void;
  sendBytes(type: number, bytes: Uint8Array): void;
}

/** A client, as the authority knows it. */
export class Participant {
  /** Null while it is away. */
  channel: Channel | null;
  readonly profile: Partial<Profile>;
  /** Null until it has loaded the level. */
  member: Member | null = null;
  inputs = new InputQueue();
  /** Whether it has a snapshot, and so is sent each step. */
  isLive = false;
  wantsSnapshot = false;
  lastSnapshot = -SNAPSHOT_INTERVAL;

  constructor(channel: Channel, profile: Partial<Profile>) {
    this.channel = channel;
    this.profile = profile;
  }
}

/** The host's side of a room: it decides each step's commands, plays them, and tells everyone. It knows no transport. */
export class Authority {
  readonly #newMatch: () => Match;
  /** Null while the room is empty. */
  #match: Match | null = null;
  #participants: Participant[] = [];
  #hasNewRoster = false;

  constructor(newGame: () => Game, mode: Mode) {
    this.#newMatch = () => new Match(newGame(), mode);
  }

  get match(): Match | null {
    return this.#match;
  }

  /** The first one also gives it a seat. */
  askForSnapshot(participant: Participant): void {
    participant.wantsSnapshot = true;
    if (!this.#participants.includes(participant)) this.#participants.push(participant);
    this.#setAway(participant, false);
  }

  /** Throws a RangeError, with the reason, for an input that no honest client sends. */
  takeInput(participant: Participant, bytes: Uint8Array): void {
    const message = readInput(bytes);
    if (!participant.isLive || !this.#match) throw new RangeError('an input came before the game');
    const next = this.#match.step + 1;
    if (message.step > next + MAX_INPUT_LEAD || message.lead > MAX_LEAD)
      throw new RangeError('an input is too far ahead');
    participant.inputs.add(message, next);
  }

  /** Its hero stands still until it asks for a snapshot again. */
  drop(participant: Participant): void {
    Object.assign(participant, { channel: null, isLive: false, wantsSnapshot: false, inputs: new InputQueue() });
    this.#setAway(participant, true);
  }

  remove(participant: Participant): void {
    this.#participants = this.#participants.filter((other) => other !== participant);
    this.#hasNewRoster ||= participant.member !== null;
    if (!this.#participants.some(({ member }) => member)) this.#match = null;
  }

  /** Throws what a rule throws. */
  step(): void {
    if (this.#participants.length === 0) return;
    this.#match ??= this.#newMatch();
    const match = this.#match;
    for (const participant of this.#participants) if (!participant.member) this.#seat(participant, match);
    const wanted: Command[] = Array(MAX_PLAYERS).fill(IDLE);
    for (const { member, inputs } of this.#participants) if (member) wanted[member.seat] = inputs.take(match.step + 1);
    const commands = wanted.map((command, seat) =>
      isSameCommand(command, held(match.commands[seat])) ? null : command,
    );
    const roster = this.#hasNewRoster ? this.#participants.flatMap(({ member }) => member ?? []) : null;
    this.#hasNewRoster = false;
    match.play({ roster, commands });
    const bytes = writeStep(commands, match.step % HASH_INTERVAL === 0 ? match.game.hash() : null);
    for (const participant of this.#participants) this.#tell(participant, match, roster, bytes);
  }

  /** A seat that is left in this step is not given again until the next, so that the old hero goes. */
  #seat(participant: Participant, match: Match): void {
    const taken = [...match.members, ...this.#participants.map(({ member }) => member)].map((member) => member?.seat);
    const seat = Array.from({ length: MAX_PLAYERS }, (_, index) => index).find((index) => !taken.includes(index));
    if (seat === undefined) return;
    participant.member = { ...defaultProfile(seat), ...participant.profile, seat, away: !participant.channel };
    this.#hasNewRoster = true;
  }

  #tell(participant: Participant, match: Match, roster: Member[] | null, step: Uint8Array): void {
    const { channel, member, isLive } = participant;
    if (!channel || !member) return;
    if (isLive && roster) channel.send(TO_CLIENT.roster, roster);
    if (isLive) channel.sendBytes(TO_CLIENT.step, step);
    const lag = match.step % LAG_INTERVAL === 0 ? participant.inputs.takeLag() : null;
    if (lag !== null) channel.sendBytes(TO_CLIENT.lag, Uint8Array.of(lag));
    if (!participant.wantsSnapshot || match.step < participant.lastSnapshot + SNAPSHOT_INTERVAL) return;
    channel.send(TO_CLIENT.snapshot, { seat: member.seat, match: match.save() });
    Object.assign(participant, { isLive: true, wantsSnapshot: false, lastSnapshot: match.step });
  }

  #setAway(participant: Participant, away: boolean): void {
    if (!participant.member || participant.member.away === away) return;
    participant.member = { ...participant.member, away };
    this.#hasNewRoster = true;
  }
}
