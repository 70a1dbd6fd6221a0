import { createGame, exitsOf } from '../../game/index.ts';
import { roomName } from '../../game/rooms.ts';
import { figureOf, placeFigure } from '../../level/edit/figures.ts';
import { fullNameOf } from '../../level/edit/markup.ts';
import type { Level, Marker } from '../../level/index.ts';
import type { ExportedLevel } from '../exported/page.ts';
import type { Rooms } from '../shell/types.ts';
import type { Draft } from './draft.ts';
import { startOf } from './marker-notes.ts';
import { type OnProgress, openPage } from './opening.ts';
import { isStart, removing, standing } from './operations.ts';
import { boundsOfMarker } from './selection.ts';
import { labelOf, levelsOf, openPageOf, type Page, type Work } from './work.ts';

export type PlayableLevel = ExportedLevel & { room: string };

/** A work with a draft of each of its levels. */
export class OpenWork {
  readonly work: Work;
  readonly #drafts = new Map<Page, Draft>();

  /** `known` are drafts of its pages that need no loading. */
  static async load(work: Work, onProgress?: OnProgress, known: readonly Draft[] = []): Promise<OpenWork> {
    const open = new OpenWork(work);
    for (const page of levelsOf(work))
      open.#drafts.set(page, known.find((draft) => draft.page === page) ?? (await openPage(page, onProgress)));
    return open;
  }

  private constructor(work: Work) {
    this.work = work;
  }

  /** In playing order. */
  get drafts(): Draft[] {
    return levelsOf(this.work).map((page) => this.#drafts.get(page) as Draft);
  }

  /** Of the page that is open. */
  get draft(): Draft {
    return this.#drafts.get(openPageOf(this.work)) as Draft;
  }

  /** A sentence for each level with an exit to one that the work does not have. */
  get strayExits(): string[] {
    const names = levelsOf(this.work).map(({ room }) => room);
    return this.drafts
      .filter(({ level }) => exitsOf(level).some((name) => !names.includes(roomName(name))))
      .map(
        ({ page }) =>
          `An exit in ${labelOf(this.work, page)} leads to a level that is not there. Choose another in its Settings.`,
      );
  }

  /** Those that can be reached from a level, itself included. Undefined if it leads nowhere, or if an exit is astray. */
  roomsFrom(first: Draft): Rooms {
    if (exitsOf(first.level).length === 0 || this.strayExits.length > 0) return undefined;
    const reached = new Set([first]);
    for (const { level } of reached) {
      const names = exitsOf(level).map(roomName);
      for (const draft of this.drafts) if (names.includes(draft.page.room)) reached.add(draft);
    }
    return Object.fromEntries([...reached].map(({ page, level }): [string, Level] => [page.room, level]));
  }

  /** As `garabato export` has them: one that an earlier level leads to is a room of that one. Throws if one cannot be played. */
  playable(): PlayableLevel[] {
    const [stray] = this.strayExits;
    if (stray) throw new Error(stray);
    const levels: PlayableLevel[] = [];
    for (const draft of this.drafts) {
      const { page, level } = draft;
      if (levels.some(({ rooms = {} }) => Object.hasOwn(rooms, page.room))) continue;
      const rooms = this.roomsFrom(draft);
      createGame(level, { rooms });
      levels.push({ room: page.room, title: labelOf(this.work, page), level, rooms });
    }
    return levels;
  }

  /** Gives the first drawn hero to each of these levels that still has a stock one. */
  shareHero(drafts: readonly Draft[]): void {
    const hero = this.drafts.map(({ level }) => startOf(level.markers)).find(({ picture }) => picture) as
      | Marker
      | undefined;
    const figure = hero && figureOf(hero);
    if (!figure) return;
    for (const draft of drafts) {
      const { markers } = draft.level;
      const start = startOf(markers);
      if (start.picture) continue;
      const { by } = standing(boundsOfMarker(hero), boundsOfMarker(start));
      const placed = placeFigure(figure, { by: { x: Math.round(by.x), y: Math.round(by.y) } });
      draft.take([{ type: 'alive', name: fullNameOf(hero), figure: placed }, ...removing(markers, isStart)]);
    }
  }
}
