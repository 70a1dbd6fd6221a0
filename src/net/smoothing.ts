import type { Handle } from '../bodies/handle.ts';
import type { Scene } from '../dynamics/scene.ts';
import type { Game } from '../game/index.ts';
import type { Point } from '../geometry/point.ts';

/** The seconds in which a picture closes two thirds of the way to its corrected place. */
const EASING = 0.08;
/** In px. A thing that was put right by more than the first has been teleported. Less than the second does not show. */
const LARGEST = 160;
const SMALLEST = 0.05;

/** Hides the jumps of a rollback: each thing's `renderX` and `renderY` stay where they were, and then catch up. */
export class Smoothing {
  readonly #game: Game;
  readonly #scene: Scene;
  /** By id. */
  readonly #offsets = new Map<number, Point>();

  constructor(game: Game) {
    this.#game = game;
    this.#scene = (game.player as unknown as Handle).scene;
    this.#scene.renderOffsets = this.#offsets;
  }

  /** `correct` must leave the game at the step that it is at now. */
  hide(correct: () => void): void {
    const { world, level } = this.#game;
    const offsets = this.#offsets;
    const shown = new Map(
      world.things.map(({ id, x, y }) => {
        const offset = offsets.get(id);
        return [id, { x: x + (offset?.x ?? 0), y: y + (offset?.y ?? 0) }];
      }),
    );
    correct();
    offsets.clear();
    if (this.#game.level !== level) return;
    for (const { id, x, y } of world.things) {
      const before = shown.get(id);
      const distance = before ? Math.hypot(before.x - x, before.y - y) : 0;
      if (before && distance > SMALLEST && distance < LARGEST) offsets.set(id, { x: before.x - x, y: before.y - y });
    }
  }

  /** `blend` is how far drawing is from the last step but one to the last. */
  ease(seconds: number, blend: number): void {
    const kept = Math.exp(-seconds / EASING);
    this.#scene.blend = blend;
    for (const [id, offset] of this.#offsets) {
      offset.x *= kept;
      offset.y *= kept;
      if (Math.hypot(offset.x, offset.y) < SMALLEST) this.#offsets.delete(id);
    }
  }
}
