// The game in an exported page: the shell, round the baked levels that the page holds.
import type { Hero } from '../../game/index.ts';
// Not loadLevel, which would bring every format's reader.
import { readBaked } from '../../level/baked/read.ts';
import { Shell } from '../shell/shell.ts';
import type { Entry } from '../shell/types.ts';
import { plateOf } from './plate.ts';
import { bytesIn, LEVEL_CLASS, WAITING_ID } from './protocol.ts';

/** The map's pictures are made one after another, so that only one level is unpacked at a time. */
let lastPlate: Promise<unknown> = Promise.resolve();

const levels = Array.from(document.querySelectorAll<HTMLElement>(`script.${LEVEL_CLASS}`), (element): Entry => {
  const { id = '', formerIds = '', title = '' } = element.dataset;
  const load = () => readBaked(bytesIn(element), { name: title, report: async () => {} });
  let plate: Promise<HTMLCanvasElement> | undefined;
  const picture = (): Promise<HTMLCanvasElement> => {
    plate ??= lastPlate.then(load).then(plateOf);
    lastPlate = Promise.allSettled([lastPlate, plate]);
    return plate;
  };
  return { id, formerIds: formerIds.split(' '), title, load, picture };
});
const { name = '', hero } = document.body.dataset;
// Every game from disk, and every game on itch.io, may share one storage.
const shell = new Shell({ name, levels, saveKey: `garabato export ${name}`, hero: hero as Hero | undefined });
document.getElementById(WAITING_ID)?.remove();
void shell.showTitle();

// For the console: `garabato.game.player.teleport(100, 100)`.
Object.defineProperty(window, 'garabato', { get: () => shell.stage });
