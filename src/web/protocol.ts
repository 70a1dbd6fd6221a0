// What the page and the server of `garabato play` say to each other.
import type { Hero } from '../game/hero.ts';
import type { LoadOptions } from '../level/level.ts';

export const EVENTS_PATH = 'events';

export const drawingPath = (index: number): string => `drawing/${index}`;

/** Sent as a server event when the page connects, and again after every save. */
export interface Playlist {
  drawings: {
    title: string;
    hint?: string;
    /** Changes when the file does. */
    version: string;
  }[];
  options: LoadOptions;
  hero?: Hero;
}
