import type { Point } from '../../geometry/point.ts';
import type { Input } from '../../types/input.ts';
import type { Body, Fighter, FighterThing, Filter } from '../../types/thing.ts';

/** The defaults in px and px/s are for a character whose longer side is 32 px, and scale with that side. */
export interface CharacterOptions extends Filter, Fighter {
  /** Default 16 by 32. */
  width?: number;
  height?: number;
  vx?: number;
  vy?: number;
  /** It pushes things of up to about four times this. Default 1. */
  mass?: number;
  /** Across, in px/s, on any slope. Default 220. */
  runSpeed?: number;
  /** How high a held jump rises, in px. Default 80. */
  jumpHeight?: number;
  /** Default 1. */
  gravityScale?: number;
  /** In px/s. Default 640. */
  maxFallSpeed?: number;
  /** The steepest ground that it stands on, in radians. Default 50°. */
  maxSlope?: number;
  /** The tallest step that it walks up or down, in px. Default 6. */
  stepHeight?: number;
  /** How long after leaving the ground it may still jump, in seconds. Default 0.1. */
  coyoteTime?: number;
  /** How long before landing a press of jump counts, in seconds. Default 0.12. */
  jumpBuffer?: number;
  /** With 'drift' it has no gravity or steering, and keeps the velocity that it is given. Default 'walk'. */
  motion?: 'walk' | 'drift';
}

type Settings = Required<Omit<CharacterOptions, keyof FighterThing>>;

/** A platformer character. A larger `width` or `height` takes effect as soon as there is room. */
export interface Character extends FighterThing, Settings {
  readonly kind: 'character';
  /** Change its fields or assign a new one. A jump that is pressed and released between two steps still counts. */
  input: Input;
  /** Whether it is standing on ground that it can jump from. */
  readonly grounded: boolean;
  /** Out of the ground. Straight up while it is in the air. */
  readonly groundNormal: Point;
  /** The side on which it has met a wall and is still against it: -1 left, 1 right, or 0. */
  readonly wall: -1 | 0 | 1;
  /** The rope that it is holding. */
  readonly rope: Body | null;
  /** The way that it was last steered. */
  readonly facing: -1 | 1;
}
