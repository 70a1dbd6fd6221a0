// What the page and the server of `garabato play` say to each other.
import type { Hero } from '../game/index.ts';
import type { LoadOptions, Progress } from '../level/index.ts';

export const EVENTS_PATH = 'events';

export const DRAWING_PATH = 'drawing/0';

/** With this in its query, the drawing's path gives an image that it links to. */
export const LINK_PARAMETER = 'link';

/** With this in its query, it gives a room that an exit leads to, or an image that the room links to. */
export const ROOM_PARAMETER = 'room';

/** The bundle of `--rules`. */
export const RULES_PATH = 'rules.js';

/** The page posts a `Fault` here for the terminal, and gets back its message with the file and the line. */
export const FAULT_PATH = 'fault';

/** A rule that has thrown. */
export interface Fault {
  message: string;
  stack: string;
}

export const stackOf = ({ cause, stack }: Error): string => `${(cause as Error | undefined)?.stack}\n${stack}`;

export const describeProgress = ({ stage, done }: Progress): string => `Loading ${Math.round(100 * done)}% (${stage})`;

export const WHY_IT_DIFFERS =
  'Another release or other materials made it, or more than its inputs moved the game. Record it again.';

/** Sent as a server event when the page connects, and again after every save. */
export interface News {
  title: string;
  /** Changes when the file does, or an image that it links to, a room or the rules. */
  version: string;
  options: LoadOptions;
  hero?: Hero;
  /** `problem` says why their files no longer bundle, if they do not. */
  rules?: { name: string; version: number; problem: string };
}
