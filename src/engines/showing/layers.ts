import type { DrawLists } from '../../canvas/alive/cast.ts';
import { Cels } from '../../canvas/alive/cels.ts';
import type { Level } from '../../level/level.ts';
import type { AnyThing } from '../../world/any-thing.ts';
import { DebugPicture } from './debug-picture.ts';
import { type Figures, FiguresPicture } from './figures-picture.ts';
import { type Subject, together } from './picture.ts';
import { SceneryPicture } from './scenery-picture.ts';
import type { Showing } from './showing.ts';
import { ThingsPicture } from './things-picture.ts';
import { TiledPicture } from './tiled-picture.ts';

/** A level's pictures, back to front. Move, hide, fade or filter each as any other of the engine's containers. */
export interface Layers<Layer> {
  readonly background: Layer;
  /** Zones, sensors that were made from pictures, and drawn water with the drawn things that are in it. */
  readonly zones: Layer;
  /** The terrain, as it is edited. */
  readonly ground: Layer;
  /** What has fallen from the terrain, by `world.addPiece`, the bodies and platforms that were made from pictures, and a game's drawn things. */
  readonly pieces: Layer;
  readonly foreground: Layer;
  readonly debug: Layer;
}

/** Each looks for its picture at every render, so it follows a new terrain or a drawing that has been saved again. */
export function makeLayers<Layer>(
  makeLayer: (subject: Subject) => Layer,
  showing: () => Pick<Showing<never, never>, 'level' | 'world' | 'scene'> | null,
  isDebugging: () => boolean,
): Layers<Layer> {
  const cels = new Cels();
  const level = (): Level | null => showing()?.level ?? null;
  const undressed = (): readonly AnyThing[] => {
    const shown = showing();
    const dressed = shown?.scene.dressed;
    return (dressed?.size ? shown?.world.things.filter((thing) => !dressed.has(thing)) : shown?.world.things) ?? [];
  };
  const things = (areSensors: boolean, ...lists: Exclude<keyof DrawLists, 'dressed' | 'submerged'>[]): Layer =>
    makeLayer((add) => {
      const current = (): Figures => ({
        level: level(),
        figures: lists.flatMap((list) => showing()?.scene[list] ?? []),
      });
      return together(new ThingsPicture(add, undressed, areSensors), new FiguresPicture(add, cels, current));
    });
  return {
    background: makeLayer((add) => new SceneryPicture(add, level, false)),
    zones: things(true, 'zones', 'swimmers', 'veils'),
    ground: makeLayer((add) => new TiledPicture(add, () => showing()?.world.terrain ?? null)),
    pieces: things(false, 'props', 'heroes'),
    foreground: makeLayer((add) => new SceneryPicture(add, level, true)),
    debug: makeLayer((add) => new DebugPicture(add, () => (isDebugging() && showing()?.world) || null)),
  };
}
