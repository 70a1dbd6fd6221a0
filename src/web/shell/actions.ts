import type { Sheet } from './menu.ts';
import type { Stage } from './stage.ts';
import type { Place } from './types.ts';

/** What the shell's menus, its keys and the browser's Back may read and do. `Shell` says what each means. */
export interface ShellActions {
  readonly root: HTMLElement;
  readonly stage: Stage | undefined;
  readonly place: Place;
  readonly title: string;
  readonly index: number;
  readonly menu: Sheet['kind'] | null;
  showTitle(): Promise<void>;
  showMap(): void;
  play(index?: number): Promise<void>;
  pause(): void;
  resume(): void;
  restart(): void;
  toggleMute(): void;
}
