// What the page and the server of `garabato play` say to each other.
import type { Hero } from '../game/index.ts';
import type { LoadOptions, Progress } from '../level/index.ts';

export const EVENTS_PATH = 'events';

export const DRAWING_PATH = 'drawing/0';

/** With this in its query, the drawing's path gives an image that it links to. */
export const LINK_PARAMETER = 'link';

export const describeProgress = ({ stage, done }: Progress): string => `Loading ${Math.round(100 * done)}% (${stage})`;

export const WHY_IT_DIFFERS =
  'Another release or other materials made it, or more than its inputs moved the game. Record it again.';

/** Sent as a server event when the page connects, and again after every save. */
export interface News {
  title: string;
  /** Changes when the file does, or an image that it links to. */
  version: string;
  options: LoadOptions;
  hero?: Hero;
}
