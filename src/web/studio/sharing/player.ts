// Plays a work as a whole game, from a link or from the browser's storage.
import { plateOf } from '../../exported/plate.ts';
import { Shell } from '../../shell/shell.ts';
import type { Entry } from '../../shell/types.ts';
import { type Address, goTo } from '../address.ts';
import { OpenWork } from '../open-work.ts';
import { WorkStorage } from '../storage.ts';
import { gameNameOf, type Work } from '../work.ts';
import { workFromLink } from './link.ts';

/** If the work is refused this throws, and the page is as it was. It stores nothing. */
export async function playWork({ kind, value }: Address): Promise<void> {
  const open = await OpenWork.load(await (kind === 'game' ? workFromLink(value) : storedWork(value)));
  const levels = open.playable().map(
    ({ room, title, level, rooms }): Entry => ({
      id: room,
      title,
      load: async () => level,
      loadRooms: async () => rooms,
      picture: () => plateOf(level),
    }),
  );
  const shell = new Shell({ name: gameNameOf(open.work), levels });
  const [label, back] = kind === 'game' ? (['Remix', 'remix'] as const) : (['Back to the studio', 'studio'] as const);
  const action = (): void => goTo({ kind: back, value });
  shell.addItem({ label, action, places: ['title', 'level', 'ending'] });
  shell.addItem({ label, action, places: ['won'], small: true });
  // For the console: `garabato.game.player.teleport(100, 100)`.
  Object.defineProperty(window, 'garabato', { get: () => shell.stage });
  await shell.play(0);
}

async function storedWork(id: string): Promise<Work> {
  const storage = new WorkStorage();
  const record = (await storage.list()).find((each) => each.id === id);
  if (!record)
    throw new Error('That game is not kept in this browser. To play it elsewhere, share it as a link or a file.');
  return storage.take(record);
}
