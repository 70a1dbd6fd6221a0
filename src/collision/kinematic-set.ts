import { BoxGrid } from '../geometry/box-grid.ts';
import { IntList } from '../geometry/int-list.ts';
import type { Bounds } from '../geometry/point.ts';
import type { KinematicShape } from './kinematic-shape.ts';

/** So few are quicker to look at one by one. */
const FEW = 8;

/** A World's platforms, its sensors or its zones, oldest first, and a grid of where they go in the step in hand. */
export class KinematicSet {
  readonly list: KinematicShape[] = [];
  private readonly grid = new BoxGrid();
  private readonly found = new IntList();
  private readonly box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
  private isFiled = false;

  /** The box round all of their paths. */
  get bounds(): Bounds {
    this.file();
    return this.box;
  }

  add(shape: KinematicShape): void {
    this.list.push(shape);
    this.isFiled = false;
  }

  /** Returns the index that it had, or -1. */
  remove(row: number): number {
    const index = this.list.findIndex((shape) => shape.row === row);
    if (index < 0) return index;
    this.list.splice(index, 1);
    this.isFiled = false;
    return index;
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
    this.file();
    grid.query(bounds, found);
    if (found.count > 1) found.items.subarray(0, found.count).sort();
    return found;
  }

  private file(): void {
    if (this.isFiled) return;
    const { list, grid, box } = this;
    grid.count = 0;
    box.left = box.top = Infinity;
    box.right = box.bottom = -Infinity;
    for (let i = 0; i < list.length; i++) {
      const { path } = list[i];
      if (list.length > FEW) grid.add(i, path);
      box.left = Math.min(box.left, path.left);
      box.top = Math.min(box.top, path.top);
      box.right = Math.max(box.right, path.right);
      box.bottom = Math.max(box.bottom, path.bottom);
    }
    grid.build();
    this.isFiled = true;
  }
}
