import { GarabatoError } from '../../errors.ts';
import type { Level } from '../../level/level.ts';
import type { StepHooks } from '../game-world.ts';
import { hashMarkers, hashMask, hashRooms } from '../level-hash.ts';
import type { Status } from '../status.ts';
import type { Game } from '../types.ts';
import { inputOf, isSameInput, NO_INPUT, type StepInput } from './controls.ts';
import { type Command, encodeReplay, type Replay } from './format.ts';
import { byteOf, outwardHash } from './outward-hash.ts';

/** A step and its outcome. Each points to the one before, so games that branch from a snapshot share their past. */
interface Moment {
  /** Null for the game as it was made, which is no step. */
  readonly before: Moment | null;
  readonly commands: readonly Command[];
  /** By the index of the seat. */
  readonly inputs: readonly StepInput[];
  readonly status: Status;
  readonly coins: number;
  readonly hash: number;
}

/** Where a recording has got to: its last step, and the commands since. */
interface Head {
  readonly last: Moment;
  readonly commands: readonly Command[];
}

type Options = Pick<Replay, 'hero' | 'from' | 'hasTool' | 'players'>;

const NONE: readonly Command[] = [];

/** Takes down a game's inputs and commands, and follows it back to its own snapshots. */
export class Recorder implements StepHooks {
  private readonly game: Game;
  private readonly setting: Options & Pick<Replay, 'width' | 'height' | 'maskHash' | 'markersHash' | 'roomsHash'>;
  private readonly heads = new WeakMap<Uint8Array, Head>();
  /** Null while the game is in a state that it reached by an unknown way. */
  private head: Head | null;
  private inputs: readonly StepInput[] = [];

  constructor(game: Game, rooms: Map<string, Level>, options: Options) {
    const [{ terrain, markers }] = rooms.values();
    const { width, height } = terrain;
    this.game = game;
    const hashes = { maskHash: hashMask(terrain), markersHash: hashMarkers(markers), roomsHash: hashRooms(rooms) };
    this.setting = { width, height, ...hashes, ...options };
    this.head = { last: this.momentAfter(null, NONE), commands: NONE };
  }

  ready(): void {
    const { seats, tool } = this.game;
    const inputs = new Array<StepInput>((seats.at(-1)?.index ?? -1) + 1).fill(NO_INPUT);
    for (const seat of seats) inputs[seat.index] = inputOf(seat, tool !== null);
    const isSame =
      inputs.length === this.inputs.length && inputs.every((input, i) => isSameInput(input, this.inputs[i]));
    if (!isSame) this.inputs = inputs;
  }

  closing(): void {
    if (this.head) this.head = { last: this.momentAfter(this.head.last, this.head.commands), commands: NONE };
  }

  note(command: Command): void {
    if (this.head) this.head = { last: this.head.last, commands: [...this.head.commands, command] };
  }

  noteSnapshot(snapshot: Uint8Array): void {
    if (this.head) this.heads.set(snapshot, this.head);
  }

  noteRestore(snapshot: Uint8Array): void {
    this.head = this.heads.get(snapshot) ?? null;
  }

  write(): Uint8Array {
    if (!this.head) {
      throw new GarabatoError(
        'not-recorded',
        'The game was restored from a copy of a snapshot, or from another game’s, so the inputs that led there are unknown. Restore the very array that its snapshot() returned.',
      );
    }
    let { last } = this.head;
    // The world goes on after a win or a loss, and the replay does not.
    while (last.status !== 'playing' && last.commands.length === 0 && last.before?.status === last.status)
      last = last.before;
    const moments: Moment[] = [];
    for (let moment = last; moment.before; moment = moment.before) moments.push(moment);
    moments.reverse();
    const seats = moments.reduce((most, { inputs }) => Math.max(most, inputs.length), 0);
    return encodeReplay({
      ...this.setting,
      steps: moments.length,
      status: last.status,
      coins: last.coins,
      lastHash: last.hash,
      hashes: Uint8Array.from(moments, ({ hash }) => byteOf(hash)),
      inputs: Array.from({ length: seats }, (_, seat) => moments.map(({ inputs }) => inputs[seat] ?? NO_INPUT)),
      commands: new Map(
        moments.flatMap(({ commands }, step) => (commands.length > 0 ? [[step, commands] as const] : [])),
      ),
    });
  }

  private momentAfter(before: Moment | null, commands: readonly Command[]): Moment {
    const { game, inputs } = this;
    return { before, commands, inputs, status: game.status, coins: game.coins, hash: outwardHash(game) };
  }
}
