import type { Level, Pictures } from '../level/level.ts';
import { paperFor } from '../level/paper.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { Tiles } from './tiles.ts';

/** The most pixels in a sharper copy of a picture. Making one holds up a frame. */
const MAX_SHARP_PIXELS = 16e6;
const MAX_SHARP_SIDE = 16384;
/** A new scale must last this many frames before the level is drawn again for it, as a zoom may be under way. */
const SETTLING_FRAMES = 12;

/** A level's pictures, ready to draw, and as sharp as the screen where the drawing allows it. */
export class Scenery {
  readonly terrain: Terrain;
  readonly level: Level | null;
  /** A CSS colour for the page under the pictures. */
  readonly paper: string;
  /** The terrain's, when these pictures were made. */
  readonly revision: number;
  behind: Tiles[] = [];
  inFront: Tiles[] = [];
  #density = 1;
  #wanted = 0;
  #frames = 0;

  constructor(terrain: Terrain, level: Level | null) {
    this.terrain = terrain;
    this.level = level;
    this.revision = terrain.collider.revision;
    const ground = terrain.toPixels();
    this.paper = `rgb(${paperFor(ground).join(' ')})`;
    this.#show({ ground, ledges: null, background: level?.background ?? null, foreground: level?.foreground ?? null });
  }

  /** Call on each frame, with the screen px to a level px. */
  sharpenFor(scale: number): void {
    const { level, terrain } = this;
    if (!level?.redraw || level.terrain !== terrain || this.revision > 0) return;
    const { width, height } = level;
    const most = Math.min(Math.sqrt(MAX_SHARP_PIXELS / (width * height)), MAX_SHARP_SIDE / Math.max(width, height));
    const wanted = Math.max(1, Math.min(scale, most));
    // The first frame has been waiting for the level anyway, so the delay is least felt there.
    this.#frames = this.#wanted === 0 ? SETTLING_FRAMES : wanted === this.#wanted ? this.#frames + 1 : 0;
    this.#wanted = wanted;
    if (wanted === this.#density || this.#frames < SETTLING_FRAMES) return;
    this.#density = wanted;
    this.#show(level.redraw(wanted));
  }

  #show({ background, ledges, ground, foreground }: Pictures): void {
    this.behind = [background, ledges, ground].flatMap((pixels) => (pixels ? new Tiles(pixels, this.#density) : []));
    this.inFront = foreground ? [new Tiles(foreground, this.#density)] : [];
  }
}
