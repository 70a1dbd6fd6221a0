import { DebugPicture } from './debug-picture.ts';
import type { Subject } from './picture.ts';
import type { Showing } from './showing.ts';
import { ThingsPicture } from './things-picture.ts';
import { TiledPicture } from './tiled-picture.ts';

/** A level's pictures, back to front. Move, hide, fade or filter each as any other of the engine's containers. */
export interface Layers<Layer> {
  readonly background: Layer;
  /** Zones, and sensors that were made from pictures. */
  readonly zones: Layer;
  /** The terrain, as it is edited. */
  readonly ground: Layer;
  /** What has fallen from the terrain, by `world.addPiece`, and the bodies and platforms that were made from pictures. */
  readonly pieces: Layer;
  readonly foreground: Layer;
  readonly debug: Layer;
}

/** Each looks for its picture at every render, so it follows a new terrain or a drawing that has been saved again. */
export function makeLayers<Layer>(
  makeLayer: (subject: Subject) => Layer,
  showing: () => Pick<Showing<never, never>, 'level' | 'world'> | null,
  isDebugging: () => boolean,
): Layers<Layer> {
  return {
    background: makeLayer((add) => new TiledPicture(add, () => showing()?.level?.background ?? null)),
    zones: makeLayer((add) => new ThingsPicture(add, () => showing()?.world ?? null, true)),
    ground: makeLayer((add) => new TiledPicture(add, () => showing()?.world.terrain ?? null)),
    pieces: makeLayer((add) => new ThingsPicture(add, () => showing()?.world ?? null, false)),
    foreground: makeLayer((add) => new TiledPicture(add, () => showing()?.level?.foreground ?? null)),
    debug: makeLayer((add) => new DebugPicture(add, () => (isDebugging() && showing()?.world) || null)),
  };
}
