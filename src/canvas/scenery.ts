import type { Bounds } from '../geometry/point.ts';
import type { Level, Pictures } from '../level/level.ts';
import { paperFor } from '../level/paper.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { BLEED, SharpGround } from './sharp-ground.ts';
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
  background: Tiles | null = null;
  ground: Tiles;
  foreground: Tiles | null = null;
  /** Null while the ground is drawn at its own size. */
  sharp: SharpGround | null = null;
  /** How many of the terrain's edits the ground has been told of. */
  #seen: number;
  #wanted = 0;
  #frames = 0;

  constructor(terrain: Terrain, level: Level | null) {
    this.terrain = terrain;
    this.level = level;
    this.paper = `rgb(${paperFor(terrain.toPixels()).join(' ')})`;
    this.#seen = terrain.collider.revision;
    this.ground = this.#cutGround();
    this.#showScenery(level, 1);
  }

  /** Call on each frame, with the screen px to a level px. */
  update(scale: number): void {
    this.#sharpenFor(scale);
    const { edits, revision } = this.terrain.collider;
    const news = edits.since(this.#seen);
    this.#seen = revision;
    if (!news || news.some(({ bounds }) => !bounds)) this.ground = this.#cutGround();
    else for (const { patches } of news) for (const patch of patches) this.ground.spoil(grown(patch, BLEED));
  }

  #sharpenFor(scale: number): void {
    const { level, terrain } = this;
    if (!level?.redraw || level.terrain !== terrain) return;
    const { width, height } = level;
    const most = Math.min(Math.sqrt(MAX_SHARP_PIXELS / (width * height)), MAX_SHARP_SIDE / Math.max(width, height));
    const wanted = Math.max(1, Math.min(scale, most));
    // The first frame has been waiting for the level anyway, so the delay is least felt there.
    this.#frames = this.#wanted === 0 ? SETTLING_FRAMES : wanted === this.#wanted ? this.#frames + 1 : 0;
    this.#wanted = wanted;
    if (wanted === (this.sharp?.density ?? 1) || this.#frames < SETTLING_FRAMES) return;
    const pictures = wanted === 1 ? null : level.redraw(wanted);
    this.sharp = pictures && new SharpGround(terrain, pictures, wanted);
    this.ground = this.#cutGround();
    this.#showScenery(pictures ?? level, wanted);
  }

  #cutGround(): Tiles {
    const { terrain, sharp } = this;
    if (sharp) return new Tiles(sharp.size, sharp.density, (box) => sharp.cut(box));
    return new Tiles(terrain, 1, (box) => terrain.toPixels(box));
  }

  #showScenery(pictures: Pick<Pictures, 'background' | 'foreground'> | null, density: number): void {
    this.background = pictures?.background ? Tiles.of(pictures.background, density) : null;
    this.foreground = pictures?.foreground ? Tiles.of(pictures.foreground, density) : null;
  }
}

function grown({ left, top, right, bottom }: Bounds, margin: number): Bounds {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}
