import type { Point } from '../../geometry/point.ts';
import type { Level } from '../../level/level.ts';
import type { SavedEdits } from '../../terrain/history.ts';
import type { World } from '../../world/world.ts';
import { ownLevel } from '../own-ground.ts';
import { usePen } from './pen.ts';
import { isPiece, useSpade } from './spade.ts';
import type { Holder, Tool, ToolState } from './tool.ts';

/** A tool, and the copy of the level that it works on. */
export class Kit {
  readonly tool: Tool;
  readonly level: Level;
  readonly totalInk: number;
  private readonly unedited: SavedEdits;

  constructor(tool: Tool, level: Level, totalInk: number) {
    this.tool = tool;
    this.level = ownLevel(level);
    this.totalInk = totalInk;
    const { materials, tiles } = this.level.terrain.saveEdits();
    this.unedited = { materials: [...materials], tiles };
  }

  /** Once a step, when the inputs are final. */
  use(state: ToolState, world: World, hero: Holder, pointer: Point | null): void {
    if (this.tool === 'pen') usePen(state, world, hero, pointer);
    else useSpade(state, world, hero, pointer);
  }

  /** Puts the ground back as it was drawn, fallen pieces included. */
  undo(world: World): void {
    for (const thing of world.things) if (isPiece(thing)) world.remove(thing);
    this.undoEdits();
  }

  undoEdits(): void {
    this.level.terrain.loadEdits(this.unedited);
  }
}
