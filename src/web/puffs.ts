import { COLORS, type Context, tracePath } from '../canvas/pen.ts';
import type { Game } from '../game/index.ts';
import type { Point } from '../geometry/point.ts';

/** In seconds. */
const LIFE = 0.35;
const RAYS = 8;

/** Little bursts that show where a stomp, a hit or a pickup happened. */
export class Puffs {
  #puffs: (Point & { size: number; color: string; age: number })[] = [];

  watch(game: Game): void {
    const { world } = game;
    const add = ({ x, y }: Point, size: number, color: string): void =>
      void this.#puffs.push({ x, y, size, color, age: 0 });
    world.on('stomp', ({ enemy }) => add(enemy, 30, COLORS.enemy));
    world.on('hurt', ({ player }) => add(player, 42, COLORS.flag));
    world.on('crush', ({ thing }) => add(thing, 42, COLORS.flag));
    world.on('enter', ({ sensor }) => add(sensor, 20, COLORS.grip));
  }

  clear(): void {
    this.#puffs = [];
  }

  /** `context` is in level px. */
  draw(context: Context, seconds: number): void {
    for (const puff of this.#puffs) {
      const share = puff.age / LIFE;
      Object.assign(context, { strokeStyle: puff.color, lineWidth: 4 * (1 - share) + 0.1, lineCap: 'round' });
      for (let ray = 0; ray < RAYS; ray++) {
        const angle = (2 * Math.PI * (ray + 0.5)) / RAYS;
        const at = (reach: number): Point => ({
          x: puff.x + Math.cos(angle) * reach * puff.size,
          y: puff.y + Math.sin(angle) * reach * puff.size,
        });
        tracePath(context, [at(0.3 + 0.7 * share), at(0.6 + 0.4 * Math.sqrt(share))]);
        context.stroke();
      }
      puff.age += seconds;
    }
    this.#puffs = this.#puffs.filter(({ age }) => age < LIFE);
  }
}
