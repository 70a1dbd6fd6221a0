import type { Game, Playback } from '../game/index.ts';
import { RESTART_DELAY, type Show } from './shell/stage.ts';

/** A seek into what has not been played yet takes this many ms of each frame, so that the page stays alive. */
const SEEK_BUDGET = 12;

/** A replay being watched: playing, paused, or on its way to where the user has sent it. */
export class ReplayViewer implements Show {
  readonly playback: Playback;
  /** The file, for saving. */
  readonly bytes: Uint8Array;
  #paused = false;
  #sought: number | null = null;
  #sinceLoss = 0;

  constructor(playback: Playback, bytes: Uint8Array) {
    this.playback = playback;
    this.bytes = bytes;
  }

  get game(): Game {
    return this.playback.game;
  }

  /** Where it is, or is going. */
  get position(): number {
    return this.#sought ?? this.playback.position;
  }

  get playing(): boolean {
    return !this.#paused && this.position < this.playback.recorded.steps;
  }

  /** Pauses or plays on. At the end it plays from the beginning. */
  toggle(): void {
    const { playing } = this;
    if (this.position === this.playback.recorded.steps) this.goTo(0);
    this.#paused = playing;
  }

  restart(): void {
    this.goTo(0);
    this.#paused = false;
  }

  /** Pauses at a position, or at the end that is nearest to it. */
  goTo(position: number): void {
    this.#sought = Math.max(0, Math.min(position, this.playback.recorded.steps));
    this.#paused = true;
  }

  frame(seconds: number): number {
    const { playback } = this;
    const { position } = playback;
    if (this.#sought !== null) {
      this.#seek(this.#sought);
      return Math.abs(playback.position - position);
    }
    this.#sinceLoss = playback.game.status === 'lost' ? this.#sinceLoss + seconds : 0;
    if (this.playing && (playback.game.status !== 'lost' || this.#sinceLoss > RESTART_DELAY)) playback.advance(seconds);
    return 0;
  }

  #seek(position: number): void {
    const { playback } = this;
    const due = performance.now() + SEEK_BUDGET;
    playback.seek(Math.min(position, playback.furthest));
    while (playback.position < position) {
      playback.step();
      if (performance.now() > due) return;
    }
    this.#sought = null;
  }
}
