// Where the hero's centre could be if it could fly. Every doubt is settled in its favour, so what this does not reach
// cannot be reached.
import type { Game } from '../game/index.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Point } from '../geometry/point.ts';
import { clamp, length } from '../geometry/scalar.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Level, Marker } from '../level/level.ts';
import type { Collider } from '../terrain/collider.ts';
import { SOLID } from '../terrain/contour.ts';
import { CHUNK } from '../terrain/plane.ts';
import type { Physique } from './physique.ts';
import type { Target } from './targets.ts';
import { eachPixelNear } from './touching.ts';

/** A cell's side, in px, is the first on a level of up to this many pixels, and the second on a larger one. */
const FINE_AREA = 16e6;
const CELLS = [2, 4];
/** The grid goes this many px past each edge of the page, or further for a large hero, which can get round the outside. */
const MARGIN = 32;
/** How far, in px, a hero may be pressed into the ground. */
const GIVE = 0.25;
/** The distance to a place with no way to the target is the straight one, plus this many px. */
const NO_WAY = 1e5;

/** Meant: out of reach only because of a fault that has been found. The proofs take no notice of it. */
const [OPEN, BLOCKED, REACHED, MEANT] = [0, 1, 2, 3];

/** How far a place is from where the search is going, in px. */
export type Guide = (x: number, y: number) => number;

interface Setting {
  level: Level;
  physique: Physique;
  tool: Game['tool'];
  targets: readonly Target[];
  /** 0 for the room that the game begins in. */
  index: number;
  newGame(): Game;
}

export class Reach {
  /** Whether the hero is shut in on every side. */
  readonly isEnclosed: boolean;
  /** Of where its centre can be, in px². */
  area = 0;
  private readonly physique: Physique;
  private readonly collider: Collider;
  private readonly canDig: boolean;
  private readonly cell: number;
  private readonly margin: number;
  private readonly columns: number;
  private readonly cells: Uint8Array;

  constructor(setting: Setting, from: Point) {
    const { level } = setting;
    this.physique = setting.physique;
    this.collider = level.terrain.collider;
    this.canDig = setting.tool === 'spade';
    this.cell = CELLS[+(level.width * level.height > FINE_AREA)];
    this.margin = MARGIN * Math.ceil((this.physique.radius + 3 * this.cell) / MARGIN);
    const [columns, rows] = [level.width, level.height].map(
      (side) => Math.ceil((side + 2 * this.margin) / this.cell) + 1,
    );
    this.columns = columns;
    this.cells = new Uint8Array(columns * rows);
    this.blockWalls();
    // A fence, so that no flood has to test for the edge.
    this.cells.fill(BLOCKED, 0, columns).fill(BLOCKED, -columns);
    for (let row = 1; row < rows; row++) this.cells.fill(BLOCKED, row * columns - 1, row * columns + 1);
    this.flood(from);
    this.followArrivals(setting);
    this.isEnclosed = this.cells[columns + 1] !== REACHED;
  }

  /** Whether the hero could be at a place, or is meant to. */
  reaches({ x, y }: Point): boolean {
    return this.cells[this.indexAt(x, y)] >= REACHED;
  }

  /** Whether the hero could touch a shape, or is meant to. */
  adjoins(shape: Shape): boolean {
    return this.physique.isClassic || this.cellsTouching(shape, 1, true).length > 0;
  }

  /** The hero is meant to get to this place, and so to all that is open to it. */
  intend(place: Point): void {
    this.flood(place, MEANT);
  }

  /** False only if no part of the hero can ever touch the shape. */
  canTouch(shape: Shape): boolean {
    return this.physique.isClassic || this.cellsTouching(shape, 1).length > 0;
  }

  /** The distance to the nearest of some targets, round the walls. A way off the page would only lure the hero to a loss. */
  guideTo(targets: readonly Target[]): Guide {
    const { cells, columns, cell } = this;
    const steps = new Int32Array(cells.length);
    const queue = new IntList();
    const visit = (index: number, count: number): void => {
      if (cells[index] !== REACHED || steps[index] > 0 || !this.isOnPage(index)) return;
      steps[index] = count;
      queue.push(index);
    };
    for (const { shape } of targets) for (const index of this.cellsTouching(shape, Infinity)) visit(index, 1);
    const sides = [-1, 1, -columns, columns];
    for (let next = 0; next < queue.count; next++) {
      const index = queue.items[next];
      for (const side of sides) visit(index + side, steps[index] + 1);
    }
    const straight: Guide = (x, y) =>
      targets.reduce((least, { marker }) => Math.min(least, distanceToBox(marker, x, y)), NO_WAY);
    if (queue.count === 0) return straight;
    return (x, y) => {
      const count = steps[this.indexAt(x, Math.max(0, y))];
      return count > 0 ? count * cell + Math.max(0, -y) : NO_WAY + straight(x, y);
    };
  }

  private isOnPage(index: number): boolean {
    const x = (index % this.columns) * this.cell - this.margin;
    const y = Math.floor(index / this.columns) * this.cell - this.margin;
    return x >= 0 && y >= 0 && x < this.collider.width && y < this.collider.height;
  }

  private indexAt(x: number, y: number): number {
    const { cell, columns, cells } = this;
    const column = clamp(Math.floor((x + this.margin) / cell), 1, columns - 2);
    return clamp(Math.floor((y + this.margin) / cell), 1, cells.length / columns - 2) * columns + column;
  }

  private readonly isWall = (x: number, y: number): boolean =>
    this.collider.coverage.get(x, y) >= SOLID && (!this.canDig || this.collider.isRock(x, y));

  /** Blocks each cell in which the hero, wherever its centre was, would cover the centre of a pixel on a wall's face. */
  private blockWalls(): void {
    const { collider, cell, columns, cells, isWall } = this;
    const slack = cell / 2 + GIVE;
    const reach = Math.ceil(this.physique.radius / cell);
    // The cells blocked about a pixel depend on where in its cell it is: for each row, the first and the last.
    const stamps = Array.from({ length: cell * cell }, (_, at) => {
      const [x, y] = [(at % cell) + 0.5 - cell / 2, Math.floor(at / cell) + 0.5 - cell / 2];
      return Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach).flatMap((row) => {
        const half = this.physique.halfWidthAt(Math.abs(row * cell - y) + slack) - slack;
        return half < 0
          ? []
          : [[row * columns + Math.ceil((x - half) / cell), row * columns + Math.floor((x + half) / cell)]];
      });
    });
    for (let top = 0; top < collider.height; top += CHUNK) {
      for (let left = 0; left < collider.width; left += CHUNK) {
        if (this.isFaceless(left / CHUNK, top / CHUNK)) continue;
        for (let at = 0; at < CHUNK * CHUNK; at++) {
          const [x, y] = [left + (at % CHUNK), top + Math.floor(at / CHUNK)];
          if (!isWall(x, y) || (isWall(x - 1, y) && isWall(x + 1, y) && isWall(x, y - 1) && isWall(x, y + 1))) continue;
          const index = this.indexAt(x, y);
          for (const span of stamps[(y % cell) * cell + (x % cell)])
            cells.fill(BLOCKED, index + span[0], index + span[1] + 1);
        }
      }
    }
  }

  private isFaceless(column: number, row: number): boolean {
    const { coverage } = this.collider;
    if (coverage.uniformValue(column, row) === 0) return true;
    const isFull = (across: number, down: number): boolean =>
      coverage.uniformValue(column + across, row + down) >= SOLID;
    return !this.canDig && isFull(0, 0) && isFull(-1, 0) && isFull(1, 0) && isFull(0, -1) && isFull(0, 1);
  }

  private flood({ x, y }: Point, state = REACHED): void {
    const { cells, columns } = this;
    const stack = new IntList();
    const visit = (index: number): void => {
      if (cells[index] !== OPEN) return;
      cells[index] = state;
      if (state === REACHED) this.area += this.cell * this.cell;
      stack.push(index);
    };
    visit(this.indexAt(x, y));
    // A classic triangle may begin astride a wall.
    if (this.physique.isClassic) for (const side of [-1, 1]) visit(this.indexAt(x, y + side * this.physique.radius));
    while (stack.count > 0) {
      const index = stack.items[--stack.count];
      visit(index - 1);
      visit(index + 1);
      visit(index - columns);
      visit(index + columns);
    }
  }

  /** A checkpoint that is touched through a slit restarts the hero on the other side. Another room may lead back to any exit. */
  private followArrivals(setting: Setting): void {
    const { level, targets, index } = setting;
    let game: Game | undefined;
    let exits = targets.filter(({ word }) => word === 'exit');
    const waiting = new Set(targets.filter(({ word }) => word === 'checkpoint'));
    for (let before = -1; before !== this.area; ) {
      before = this.area;
      if (index > 0 || exits.some(({ shape }) => this.canTouch(shape))) {
        for (const { shape } of exits) this.floodBeside(shape);
        exits = [];
      }
      for (const target of waiting) {
        if (!this.canTouch(target.shape)) continue;
        waiting.delete(target);
        // One whose centre is in the ground restarts it where it last stood.
        if (level.terrain.hitTest(target.marker.x, target.marker.y)) continue;
        game ??= setting.newGame();
        game.setCheckpoint(target.marker);
        game.respawn(0);
        this.flood(game.player);
      }
    }
  }

  private floodBeside(shape: Shape): void {
    this.eachPixelBeside(shape, (x, y) => {
      if (this.cells[this.indexAt(x, y)] === OPEN) this.flood({ x, y });
      return true;
    });
  }

  /** Up to `most` of the cells from which the hero could reach a shape, without reaching through a wall. */
  private cellsTouching(shape: Shape, most: number, orMeant = false): number[] {
    const found = new Set<number>();
    this.eachPixelBeside(shape, (x, y) => {
      const index = this.indexAt(x, y);
      if (this.cells[index] === REACHED || (orMeant && this.cells[index] === MEANT)) found.add(index);
      return found.size < most;
    });
    return [...found];
  }

  private eachPixelBeside(shape: Shape, visit: (x: number, y: number) => boolean): void {
    const { collider, margin } = this;
    const page = { left: -margin, top: -margin, right: collider.width + margin, bottom: collider.height + margin };
    eachPixelNear(shape, this.physique.radius, page, this.isWall, visit);
  }
}

export function distanceToBox({ x, y, width, height }: Marker, fromX: number, fromY: number): number {
  return length(Math.max(0, Math.abs(fromX - x) - width / 2), Math.max(0, Math.abs(fromY - y) - height / 2));
}
