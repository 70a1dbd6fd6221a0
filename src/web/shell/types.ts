import type { GameOptions, Hero } from '../../game/index.ts';
import type { Bounds } from '../../index.ts';
import type { Level, Pictures } from '../../level/index.ts';

/** A user's rules, ready to play by. */
export interface UserRules {
  options: GameOptions;
  /** Of the bundled module. */
  address: string;
  /** Whether their code mentions the `action` control, so that a touch screen needs its button. */
  usesAction: boolean;
}

/** The drawings that exits join into one game, by name. Undefined for a level that has none. */
export type Rooms = Record<string, Level> | undefined;

/** One of the game's levels. */
export interface Entry {
  /** What its records are saved under. */
  id: string;
  /** Records that were saved under these count as its own. */
  formerIds?: readonly string[];
  title: string;
  /** A few words for the map, and a sentence for the pause menu. */
  idea?: string;
  hint?: string;
  /** Where hints are written in its picture. The camera keeps them in view, as it does `hint` markers. */
  words?: readonly Bounds[];
  /** Called each time that the player goes there. `signal` aborts if the player stops waiting. */
  load(signal: AbortSignal): Promise<Level>;
  /** Called after `load`, with its result. */
  loadRooms?(level: Level, signal: AbortSignal): Promise<Rooms>;
  /** The `words` and the `redraw` of one of its other rooms. */
  room?(name: string): Pick<Entry, 'words' | 'redraw'>;
  /** Called when it is likely to be next, so that it can be fetched meanwhile. */
  prepare?(): void;
  /** Sharper pictures, for a level that cannot redraw itself. */
  redraw?(density: number): Promise<Pictures>;
  /** A small picture of it for the map, or the address of one. */
  picture: string | (() => Promise<HTMLCanvasElement>);
}

export interface ShellOptions {
  /** The game's. */
  name: string;
  levels: readonly Entry[];
  /** A level to play on the title. Without one, the name is shown over the first level. */
  title?: Entry;
  /** The key of the progress in the browser's storage. Without one, nothing is stored. */
  saveKey?: string;
  /** Overrides the drawings'. */
  hero?: Hero;
  /** For every level of the list. */
  rules?: UserRules;
}

/** What is being played. 'free' is a level from outside the list, which keeps no records. */
export type Place = 'title' | 'level' | 'free';

export interface FreePlay {
  title: string;
  /** Whether the player stays where it is, as when the drawing has been saved again. */
  carryOn?: boolean;
  /** As for `createGame`. */
  tool?: boolean;
  /** Without them its exits lead nowhere. */
  rooms?: Rooms;
  rules?: UserRules;
}

/** A button that the page adds to the shell's. */
export interface Item {
  label: string;
  action(): void;
  /** A place stands for its pause menu. 'title' is also the title itself, and 'free' the menu after a free win. */
  places: (Place | 'won' | 'ending')[];
  /** In small print, under the other buttons. */
  small?: boolean;
  /** The key that does the same, to show beside it. */
  key?: string;
}

export interface ShellEvents {
  /** Another level is on the stage, or another version of the same one. */
  level: (level: Level, place: Place) => void;
  /** A rule has thrown, and the game has stopped. With no handler, the shell shows the error itself. */
  fault: (error: Error) => void;
  /** The frame has been drawn, and `context` is in level px. */
  draw: (context: CanvasRenderingContext2D, seconds: number) => void;
}
