import { moved, widened } from '../geometry/bounds.ts';
import type { Bounds, Point } from '../geometry/point.ts';
import type { Level, Pictures } from '../level/level.ts';
import { paperFor } from '../level/paper.ts';
import type { Pixels } from '../terrain/pixels.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { slideOf } from './parallax.ts';
import { BLEED, SharpGround } from './sharp-ground.ts';
import { redrawLayers, type SharpPictures } from './sharp-scenery.ts';
import { Tiles } from './tiles.ts';

/** The most pixels in a sharper copy of a picture. Making one holds up a frame. */
const MAX_SHARP_PIXELS = 16e6;
const MAX_SHARP_SIDE = 16384;
/** A new scale must last this many frames before the level is drawn again for it, as a zoom may be under way. */
const SETTLING_FRAMES = 12;

/** Draws a level's pictures with so many px to a level px. */
export type Redraw = (density: number) => Pictures | Promise<Pictures>;

/** The sharper copy of a drawing. It outlasts a Scenery, since each game with a tool has a terrain of its own. */
interface Sharpening {
  /** The density that was last asked for. */
  asked: number;
  /** Null for the level's own pictures. */
  ready: { pictures: SharpPictures; density: number } | null;
}

/** A level's pictures, ready to draw, and as sharp as the screen where the drawing allows it. */
export class Scenery {
  readonly terrain: Terrain;
  readonly level: Level | null;
  readonly redraw: Redraw | null;
  /** A CSS colour for the page under the pictures. */
  readonly paper: string;
  ground: Tiles;
  /** Null while the ground is drawn at its own size. */
  sharp: SharpGround | null = null;
  /** How many of the terrain's edits the ground has been told of. */
  #seen: number;
  readonly #sharpening: Sharpening;
  readonly #tiles: WeakMap<Pixels, Tiles>;
  /** Back to front. */
  #layers: { tiles: Tiles; parallax: number; front: boolean }[] = [];
  #shown: Sharpening['ready'] = null;
  #wanted = 0;
  #frames = 0;

  constructor(terrain: Terrain, level: Level | null, redraw: Redraw | null, before: Scenery | null) {
    this.redraw = redraw;
    this.#sharpening = before && before.redraw === redraw ? before.#sharpening : { asked: 1, ready: null };
    this.terrain = terrain;
    this.level = level;
    // A game with a tool restarts on a fresh copy of its terrain, and must not wait for all the rest to be made again.
    const twin = level?.background && level.background === before?.level?.background ? before : null;
    this.paper = twin?.paper ?? `rgb(${paperFor(terrain.toPixels()).join(' ')})`;
    this.#tiles = twin ? twin.#tiles : new WeakMap();
    this.#seen = terrain.collider.revision;
    this.ground = this.#cutGround();
    this.#showScenery(level, 1);
  }

  /** Call on each frame, with the screen px to a level px. */
  update(scale: number): void {
    this.#sharpenFor(scale);
    this.#showSharpest();
    const { edits, revision } = this.terrain.collider;
    const news = edits.since(this.#seen);
    this.#seen = revision;
    if (!news || news.some(({ bounds }) => !bounds)) this.ground = this.#cutGround();
    else for (const { patches } of news) for (const patch of patches) this.ground.spoil(widened(patch, BLEED));
  }

  /** Draws the layers in front, or those behind. The rest is as for `Tiles.draw`, and `travel` is from `travelOf`. */
  drawLayers(context: CanvasRenderingContext2D, inFront: boolean, scale: number, seen: Bounds, travel: Point): void {
    for (const { tiles, parallax, front } of this.#layers) {
      if (front !== inFront) continue;
      const { x, y } = slideOf(travel, parallax);
      context.save();
      if (x !== 0 || y !== 0) {
        context.beginPath();
        context.rect(0, 0, Math.round(this.terrain.width * scale), Math.round(this.terrain.height * scale));
        context.clip();
        context.translate(Math.round(x * scale), Math.round(y * scale));
      }
      tiles.draw(context, scale, widened(moved(seen, -x, -y), 1));
      context.restore();
    }
  }

  #sharpenFor(scale: number): void {
    const { redraw, level } = this;
    if (!redraw) return;
    const { width, height } = this.terrain;
    const most = Math.min(Math.sqrt(MAX_SHARP_PIXELS / (width * height)), MAX_SHARP_SIDE / Math.max(width, height));
    const wanted = Math.max(1, Math.min(scale, most));
    // The first frame has been waiting for the level anyway, so the delay is least felt there.
    this.#frames = this.#wanted === 0 ? SETTLING_FRAMES : wanted === this.#wanted ? this.#frames + 1 : 0;
    this.#wanted = wanted;
    const sharpening = this.#sharpening;
    if (wanted === sharpening.asked || this.#frames < SETTLING_FRAMES) return;
    sharpening.asked = wanted;
    const take = (pictures: SharpPictures | null): void => {
      if (sharpening.asked !== wanted) return;
      const layers = pictures && level?.scenery && (pictures.layers ?? redrawLayers(level, wanted));
      sharpening.ready = pictures && { pictures: layers ? { ...pictures, layers } : pictures, density: wanted };
    };
    const drawn = wanted === 1 ? null : redraw(wanted);
    // If they never come, the level is only softer.
    if (drawn instanceof Promise) drawn.then(take, () => {});
    else take(drawn);
  }

  #showSharpest(): void {
    const { ready } = this.#sharpening;
    if (ready === this.#shown) return;
    this.#shown = ready;
    this.sharp = ready && new SharpGround(this.terrain, ready.pictures, ready.density);
    this.ground = this.#cutGround();
    this.#showScenery(ready?.pictures ?? this.level, ready?.density ?? 1);
  }

  #cutGround(): Tiles {
    const { terrain, sharp } = this;
    if (sharp) return new Tiles(sharp.size, sharp.density, (box) => sharp.cut(box));
    return new Tiles(terrain, 1, (box) => terrain.toPixels(box));
  }

  #showScenery(pictures: Omit<SharpPictures, 'ground' | 'ledges'> | null, density: number): void {
    const layers = this.level?.scenery?.map(({ picture, parallax, front }, i) => ({
      parallax,
      front,
      ...(pictures?.layers?.[i] ?? { picture, density: 1 }),
    })) ?? [
      { picture: pictures?.background, density, parallax: 1, front: false },
      { picture: pictures?.foreground, density, parallax: 1, front: true },
    ];
    this.#layers = layers.flatMap(({ picture, density, ...layer }) => {
      if (!picture) return [];
      const tiles = this.#tiles.get(picture) ?? Tiles.of(picture, density);
      this.#tiles.set(picture, tiles);
      return { tiles, ...layer };
    });
  }
}
