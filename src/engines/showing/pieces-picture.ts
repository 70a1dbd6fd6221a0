import { PieceHandle } from '../../bodies/builders/piece.ts';
import { blankCanvas, putPixels } from '../../canvas/tiles.ts';
import type { World } from '../../world/world.ts';
import type { AddSheet, Picture, Sheet } from './picture.ts';

/** Clear px round a piece's picture, so that its edges are smoothed as it turns. */
const MARGIN = 1;

/** The pieces that have fallen from the terrain and the bodies that were made from pictures, each on a texture of its own. */
export class PiecesPicture implements Picture {
  readonly #addSheet: AddSheet;
  readonly #current: () => World | null;
  readonly #sheets = new Map<PieceHandle, Sheet>();

  constructor(addSheet: AddSheet, current: () => World | null) {
    this.#addSheet = addSheet;
    this.#current = current;
  }

  show(): void {
    for (const thing of this.#current()?.things ?? [])
      if (thing instanceof PieceHandle && !this.#sheets.has(thing)) this.#sheets.set(thing, this.#sheetOf(thing));
    for (const [piece, sheet] of this.#sheets) {
      if (piece.alive) place(sheet, piece);
      else {
        sheet.destroy();
        this.#sheets.delete(piece);
      }
    }
  }

  clear(): void {
    for (const sheet of this.#sheets.values()) sheet.destroy();
    this.#sheets.clear();
  }

  #sheetOf({ picture }: PieceHandle): Sheet {
    const canvas = blankCanvas({ width: picture.width + 2 * MARGIN, height: picture.height + 2 * MARGIN });
    putPixels(canvas, picture, MARGIN, MARGIN);
    return this.#addSheet(canvas, 0);
  }
}

function place(sheet: Sheet, { picture, renderX, renderY, renderAngle }: PieceHandle): void {
  const [left, top] = [picture.left - MARGIN, picture.top - MARGIN];
  const [cos, sin] = [Math.cos(renderAngle), Math.sin(renderAngle)];
  sheet.place(renderX + left * cos - top * sin, renderY + left * sin + top * cos, 1, renderAngle);
}
