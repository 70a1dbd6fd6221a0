/** The controls, as held now. */
export interface Input {
  /** From -1 to 1. For a triangle, +1 rolls clockwise. For a character, +1 is its own right. */
  move: number;
  jump: boolean;
  /** Drops through one-way ledges. A character also crouches, climbs down and dives. */
  down: boolean;
  /** Holds a rope. A triangle holds on to the terrain too, walls and ceilings included. */
  grip: boolean;
  /** A character climbs a ladder, or swims up. Pressed together with `jump` at a ladder, it is not a jump. */
  up?: boolean;
  /** A character that has a `dash` dashes. */
  dash?: boolean;
  /** The game's own button. The World keeps it in snapshots and replays, and does nothing with it. */
  action?: boolean;
}
