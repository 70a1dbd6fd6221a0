/** A character's own axes: x is its right, and y its down. Upright, they are the World's, to the last bit. */
export class Frame {
  /** Of the angle through which it has turned clockwise. */
  cos = 1;
  sin = 0;

  /** The parts of a vector in the World that lie along its right, and along its down. */
  across(x: number, y: number): number {
    return x * this.cos + y * this.sin;
  }
  down(x: number, y: number): number {
    return y * this.cos - x * this.sin;
  }

  /** And back. */
  worldX(across: number, down: number): number {
    return across * this.cos - down * this.sin;
  }
  worldY(across: number, down: number): number {
    return down * this.cos + across * this.sin;
  }
}
