/** The controls, as held now. */
export interface Input {
  /** From -1 to 1. For a triangle, +1 rolls clockwise. */
  move: number;
  jump: boolean;
  /** Drops through one-way ledges. */
  down: boolean;
  /** Holds a rope. A triangle holds on to the terrain too, walls and ceilings included. */
  grip: boolean;
}
