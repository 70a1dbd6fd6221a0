import type { Controls } from './controls.ts';
import type { Predictions } from './predictions.ts';

/** What turns a triangle's or a character's controls into motion. A step calls these in order. */
export interface Controller {
  readonly row: number;
  readonly controls: Controls;
  /** Its grip on a rope, which forgets a thing that is removed. */
  readonly hold: { forget(row: number): void };
  readonly jumpHeight: number;
  /** Its own up, and the strength of the gravity that acts on it, in px/s². */
  readonly upX: number;
  readonly upY: number;
  readonly weight: number;
  /** Whether it has anything to do in this step. */
  readonly isSteered: boolean;
  /** The row of the character that it is standing on, which must walk first, or -1. */
  readonly mount?: number;
  /** Whether it is walking against another thing. */
  readonly isPushing?: boolean;
  /** Adds to its margin how far its steering may take it in this step, beyond where it is heading now. */
  widen(predictions: Predictions): void;
  /** Before the bodies move. It brings its prediction up to date. */
  steer(): void;
  /** For one that is not a polygon: adds its contacts with the ground, and takes on the motion in its solver body. */
  findWalls?(): void;
  takeBack?(states: Float64Array, body: number): void;
  /** In the solver, a thing has borne it without an impact, along the normal in the scene's `contact` times `sign`. */
  restOn?(other: number, sign: number): void;
  /** After they have. */
  settle?(): void;
  /** The referee is bouncing it, and will then set its velocity. Returns whether jump is held or was just pressed. */
  takeOff(): boolean;
  /** Last, once it is certain where the step has left it. */
  report(): void;
  /** Moves it for a platform, if it has a way of its own to move. */
  shove?(dx: number, dy: number): void;
  /** It has been teleported. */
  reset(): void;
}

/** By default it may jump this long after leaving the ground, and a press counts this long before landing, in seconds. */
export const COYOTE_TIME = 0.1;
export const JUMP_BUFFER = 0.12;
/** A drop through a ledge goes on for this long after `down` is released, in seconds, so that a tap gets clear. */
export const DROP_TIME = 0.1;

/** How hard a hero that hangs from a rope or a link swings itself, as a share of its weight. */
export const PUMP = 0.45;

/** The share of its speed that a hero has on a material. More friction than plain ground's holds it back. */
export const paceOn = (friction: number): number => (friction > 1 ? 1 / Math.sqrt(friction) : 1);

/** The leeway that makes jumping fair: a press a little early or a little late still counts. */
export class JumpWindow {
  coyoteTime = COYOTE_TIME;
  jumpBuffer = JUMP_BUFFER;
  sinceGround = Infinity;
  sincePress = Infinity;

  /** At the start of each step. */
  tick(pressed: boolean, grounded: boolean, { stepTime }: { stepTime: number }): void {
    this.sincePress = pressed ? 0 : this.sincePress + stepTime;
    this.sinceGround = grounded ? 0 : this.sinceGround + stepTime;
  }

  /** Whether a press is waiting. */
  get isWanted(): boolean {
    return this.sincePress <= this.jumpBuffer + 1e-9;
  }

  /** Whether it is on the ground, or was a moment ago. */
  get isOpen(): boolean {
    return this.sinceGround <= this.coyoteTime + 1e-9;
  }

  /** It has a footing that is not the ground. */
  open(): void {
    this.sinceGround = 0;
  }

  /** It has left the ground in a way that leaves no jump. */
  close(): void {
    this.sinceGround = Infinity;
  }

  /** The jump has been used. */
  spend(): void {
    this.sinceGround = this.sincePress = Infinity;
  }
}
