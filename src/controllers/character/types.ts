import type { Point } from '../../geometry/point.ts';
import type { Input } from '../../types/input.ts';
import type { Body, Fighter, FighterThing, Filter, Thing } from '../../types/thing.ts';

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
  /** How fast it gets up to speed, in px/s². Default: 11 times `runSpeed`. */
  acceleration?: number;
  /** How fast it stops, in px/s². Default: 11 times `runSpeed`. */
  braking?: number;
  /** The share of those two that it has in the air. Default 0.65. */
  airControl?: number;
  /** Gravity is this many times stronger as it comes down from a jump. Default 1.7. */
  fallGravity?: number;
  /** How many more times it can jump before it lands. Default 0. */
  airJumps?: number;
  /** The fastest that it slides down a wall that it is steered at, in px/s. Default null, for off. */
  wallSlide?: number | null;
  /** Whether it can jump off walls. Default false. */
  wallJump?: boolean;
  /** `input.dash` takes it `distance` px across in `time` seconds, by default 0.15. Default null, for off. */
  dash?: { distance: number; time?: number } | null;
  /** Its height while `input.down` is held, in px. Default null, for off. */
  crouchHeight?: number | null;
  /** On a ladder, in px/s. With 0 it ignores ladders. Default 120. */
  climbSpeed?: number;
  /** In a fluid, in px/s. With 0 it does not swim. Default 140. */
  swimSpeed?: number;
  /**
   * A direction, which it then falls away from. With 'gravity' it stands against the gravity where it is. With 'ground' it
   * runs along the surface, gains speed downhill, and takes a loop if it is fast enough. Default `{ x: 0, y: -1 }`.
   */
  up?: Point | 'gravity' | 'ground';
}

/** What a character is doing, for choosing an animation. */
export type CharacterState = 'idle' | 'run' | 'jump' | 'fall' | 'wall' | 'dash' | 'crouch' | 'climb' | 'swim';

type Settings = Required<Omit<CharacterOptions, keyof FighterThing>>;

/** A platformer character. A larger `width` or `height` takes effect as soon as there is room. */
export interface Character extends FighterThing, Settings {
  readonly kind: 'character';
  /** Change its fields or assign a new one. A jump that is pressed and released between two steps still counts. */
  input: Input;
  /** Whether it is standing on ground that it can jump from. */
  readonly grounded: boolean;
  /** Out of the ground. Its own up while it is in the air. */
  readonly groundNormal: Point;
  /** The side on which it has met a wall and is still against it: -1 left, 1 right, or 0. */
  readonly wall: -1 | 0 | 1;
  /** The rope that it is holding. */
  readonly rope: Body | null;
  /** The way that it was last steered. */
  readonly facing: -1 | 1;
  /** What it stands on. Null on the terrain and in the air. */
  readonly ground: Thing | null;
  /** The name of the terrain's material that it stands on. Null on a thing and in the air. */
  readonly groundMaterial: string | null;
  readonly state: CharacterState;
  /** How far it is turned clockwise from upright, in radians from -π to π. */
  readonly angle: number;
  readonly renderAngle: number;
  /** Jumps now, wherever it is, by `height` px or its `jumpHeight`. The jump is lower unless `input.jump` is held. */
  jump(height?: number): void;
}
