import { BoxGrid } from '../geometry/box-grid.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';
import type { KinematicShape } from './kinematic-shape.ts';

/** So few are quicker to look at one by one. */
const FEW = 8;

/** A World's platforms, oldest first, and a grid of where they go in the step in hand. */
export class PlatformSet {
  readonly list: KinematicShape[] = [];
  private readonly grid = new BoxGrid();
  private readonly found = new IntList();
  private isFiled = false;

  add(platform: KinematicShape): void {
    this.list.push(platform);
    this.isFiled = false;
  }

  remove(row: number): void {
    const index = this.list.findIndex((platform) => platform.row === row);
    if (index < 0) return;
    this.list.splice(index, 1);
    this.isFiled = false;
  }

  clear(): void {
    this.list.length = 0;
    this.isFiled = false;
  }

  /** For when the `path` of any has changed. */
  invalidate(): void {
    this.isFiled = false;
  }

  /** The indices in `list` of those whose paths overlap a box, in order. The list is reused. */
  near(bounds: Bounds): IntList {
    const { list, grid, found } = this;
    found.count = 0;
    if (list.length <= FEW) {
      for (let i = 0; i < list.length; i++) {
        const { left, top, right, bottom } = list[i].path;
        if (left <= bounds.right && right >= bounds.left && top <= bounds.bottom && bottom >= bounds.top) found.push(i);
      }
      return found;
    }
    if (!this.isFiled) {
      grid.count = 0;
      for (let i = 0; i < list.length; i++) grid.add(i, list[i].path);
      grid.build();
      this.isFiled = true;
    }
    grid.query(bounds, found);
    if (found.count > 1) found.items.subarray(0, found.count).sort();
    return found;
  }
}
