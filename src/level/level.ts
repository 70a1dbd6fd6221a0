import type { Point } from '../geometry/point.ts';
import type { MaterialOptions } from '../terrain/materials.ts';
import type { Color, Picture, Pixels } from '../terrain/pixels.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { ReadLink } from './folder.ts';
import type { Progress, Report } from './progress.ts';

/** How a drawing is read. */
export interface LoadOptions {
  /** Level px for each px of the drawing. Default 1. */
  scale?: number;
  /** 'alpha': what is opaque is solid. 'ink': what differs from the paper is. Default 'auto': ink if all is opaque. */
  solid?: 'auto' | 'alpha' | 'ink';
  /** The colour that is open space, such as '#ffffff'. All that differs from it is solid. Default: chosen from the picture. */
  paper?: string;
  /** 'drawing' makes an SVG's level large enough for the ground and markers that are beyond its page. Default 'page'. */
  area?: 'page' | 'drawing';
  /** False: names mean nothing, and everything drawn is terrain. */
  names?: boolean;
  /** What colours mean, as names do: `{ '#ff0000': 'hazard' }`. 'paint' is red for hazard, green for start, yellow for goal and blue for ice. */
  colors?: Record<string, string> | 'paint';
  /** Materials of your own, so that layers can be named after them: `{ lava: { hurts: true } }`. */
  materials?: Record<string, MaterialOptions>;
  /** What errors call the drawing. Default: its file name. */
  name?: string;
  /** Gives the bytes of an image that an SVG links to. Default: from the drawing's own folder, if it is loaded from a path. */
  readLink?: ReadLink;
  /** Hears how far the load has got. The load waits for a promise that it returns, and stops if it throws. */
  onProgress?: (progress: Progress) => unknown;
}

/** A drawing that has been loaded: what collides, what is named, and how it looks. */
export interface Level {
  width: number;
  height: number;
  /** The solid part, for a World. */
  terrain: Terrain;
  /** In drawing order. There is always a `start`. */
  markers: Marker[];
  /** What would surprise its author. None stops it being played. */
  warnings: Warning[];
  /** The paper, and the scenery behind the terrain. */
  background: Pixels | null;
  /** The scenery in front of everything. */
  foreground: Pixels | null;
  /** The same scenery as separate layers, back to front. Only if some layer's name has `parallax=`. */
  scenery?: SceneryLayer[];
  /** Draws the pictures again with `density` pixels to each level px, for a sharp screen. Only for an SVG without `colors`. */
  redraw?: ((density: number) => Pictures) | null;
  /** @internal The names of the layer and the shape that make the ground at a point. Only for an SVG. */
  nameAt?: (x: number, y: number) => string | null;
}

/** A level's looks, back to front. */
export interface Pictures {
  background: Pixels | null;
  /** What is named `oneway`. */
  ledges: Pixels | null;
  ground: Pixels;
  foreground: Pixels | null;
}

/** A named object that is neither solid nor in the level's picture. `x` and `y` are the centre of its box. */
export interface Marker {
  /** A word that Garabato knows, such as 'start', or the first word as typed. */
  kind: string;
  /** Whole, as typed. */
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Along the drawn line. */
  points: Point[];
  /** The further words of its name: `speed=40 spiky` is `{ speed: 40, spiky: true }`. */
  properties: Record<string, string | number | boolean>;
  /** How it looks, if it is in `alive`. Its corner is in the level. With poses, this is the first frame of `idle`. */
  picture?: Picture;
  /** The frames of each pose that is drawn in its group, such as `run`. Their corners are in the level. */
  poses?: Record<string, Picture[]>;
  /** The line that a `lift` in `alive` follows, if one is drawn in its group. It is not in the picture. */
  track?: Point[];
  /** Draws its pictures again from the same corners, with `density` pixels to each level px. It is not enumerable. Only for an SVG, baked or not. */
  redraw?: (density: number) => Looks;
}

/** A living marker's pictures. */
export interface Looks {
  picture: Picture;
  poses?: Record<string, Picture[]>;
}

/** Scenery that scrolls as one. */
export interface SceneryLayer {
  /** As large as the level. */
  picture: Pixels;
  /** How far it moves for each px that the ground does: 0 for a sky that stays still, and over 1 for what is near. */
  parallax: number;
  /** Whether it is in front of the ground and the things. */
  front: boolean;
  /** Draws it again with `density` pixels to each level px. It is not enumerable. Only for an SVG that is not baked. */
  redraw?: (density: number) => Pixels;
}

/** Something that would surprise the drawing's author. */
export interface Warning {
  code: string;
  message: string;
}

/** What every reader makes of a file. Its pictures are of one size, at the level's scale, with any paper still on. */
export interface Drawing {
  pictures: Pictures;
  /** The index of each pixel's material. Null if it is all `solid`. */
  materials: Uint8Array | null;
  /** The colour to take off the ground's picture, or null for none, if the reader has had to choose already. */
  paper?: Color | null;
  /** Without the paper. */
  scenery?: SceneryLayer[];
  redraw: Level['redraw'];
  nameAt?: (x: number, y: number) => string | null;
  markers: Marker[];
  warnings: Warning[];
}

export interface ReadOptions extends Required<Pick<LoadOptions, 'scale' | 'solid' | 'names' | 'name'>> {
  area?: LoadOptions['area'];
  paper?: Color;
  /** The names of the terrain's materials, by index. */
  materials: readonly string[];
  readLink: ReadLink | null;
  report: Report;
}
