import { GarabatoError } from '../../errors.ts';
import type { Level } from '../../level/level.ts';
import type { StepHooks } from '../game-world.ts';
import { hashMarkers, hashMask } from '../level-hash.ts';
import type { Status } from '../status.ts';
import type { Game } from '../types.ts';
import { inputOf, isSameInput, NO_INPUT, type StepInput } from './controls.ts';
import { encodeReplay, type Replay } from './format.ts';
import { byteOf, outwardHash } from './outward-hash.ts';

/** A step and its outcome. Each points to the one before, so games that branch from a snapshot share their past. */
interface Moment {
  /** Null for the game as it was made, which is no step. */
  readonly before: Moment | null;
  readonly restarts: number;
  readonly input: StepInput;
  readonly status: Status;
  readonly coins: number;
  readonly hash: number;
}

/** Where a recording has got to: its last step, and the restarts since. */
interface Head {
  readonly last: Moment;
  readonly restarts: number;
}

/** Takes down a game's inputs and restarts, and follows it back to its own snapshots. */
export class Recorder implements StepHooks {
  private readonly game: Game;
  private readonly setting: Pick<Replay, 'width' | 'height' | 'maskHash' | 'markersHash' | 'hero' | 'from' | 'hasTool'>;
  private readonly heads = new WeakMap<Uint8Array, Head>();
  /** Null while the game is in a state that it reached by an unknown way. */
  private head: Head | null;
  private input = NO_INPUT;

  constructor(game: Game, { terrain, markers }: Level, options: Pick<Replay, 'hero' | 'from' | 'hasTool'>) {
    const { width, height } = terrain;
    this.game = game;
    this.setting = { width, height, maskHash: hashMask(terrain), markersHash: hashMarkers(markers), ...options };
    this.head = { last: this.momentAfter(null, 0), restarts: 0 };
  }

  ready(): void {
    const input = inputOf(this.game);
    if (!isSameInput(input, this.input)) this.input = input;
  }

  closing(): void {
    if (this.head) this.head = { last: this.momentAfter(this.head.last, this.head.restarts), restarts: 0 };
  }

  noteRestart(): void {
    if (this.head) this.head = { last: this.head.last, restarts: this.head.restarts + 1 };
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
    while (last.status !== 'playing' && last.restarts === 0 && last.before?.status === last.status) last = last.before;
    const moments: Moment[] = [];
    for (let moment = last; moment.before; moment = moment.before) moments.push(moment);
    moments.reverse();
    return encodeReplay({
      ...this.setting,
      steps: moments.length,
      status: last.status,
      coins: last.coins,
      lastHash: last.hash,
      hashes: Uint8Array.from(moments, ({ hash }) => byteOf(hash)),
      inputs: moments.map(({ input }) => input),
      restarts: new Map(moments.flatMap(({ restarts }, index) => (restarts > 0 ? [[index, restarts] as const] : []))),
    });
  }

  private momentAfter(before: Moment | null, restarts: number): Moment {
    const { game, input } = this;
    return { before, restarts, input, status: game.status, coins: game.coins, hash: outwardHash(game) };
  }
}
