// The game in an exported page: the shell, round the baked levels that the page holds.
import type { Hero } from '../../game/index.ts';
// Not loadLevel, which would bring every format's reader.
import { readBaked } from '../../level/baked/read.ts';
import type { Level } from '../../level/level.ts';
import { openRules } from '../rules.ts';
import { Shell } from '../shell/shell.ts';
import type { Entry, Rooms, UserRules } from '../shell/types.ts';
import { plateOf } from './plate.ts';
import { bytesIn, LEVEL_CLASS, ROOM_CLASS, RULES_ID, WAITING_ID } from './protocol.ts';

/** The map's pictures are made one after another, so that only one level is unpacked at a time. */
let lastPlate: Promise<unknown> = Promise.resolve();

const unpack = (element: HTMLElement, name: string): Promise<Level> =>
  readBaked(bytesIn(element), { name, report: async () => {} });

const levels = Array.from(document.querySelectorAll<HTMLElement>(`script.${LEVEL_CLASS}`), (element): Entry => {
  const { id = '', formerIds = '', title = '', room } = element.dataset;
  const load = (): Promise<Level> => unpack(element, title);
  const loadRooms = async (level: Level): Promise<Rooms> => {
    if (room === undefined) return undefined;
    const rooms = new Map([[room, level]]);
    for (const other of document.querySelectorAll<HTMLElement>(`script.${ROOM_CLASS}[data-of="${id}"]`)) {
      const { room: name = '' } = other.dataset;
      rooms.set(name, await unpack(other, name));
    }
    return Object.fromEntries(rooms);
  };
  let plate: Promise<HTMLCanvasElement> | undefined;
  const picture = (): Promise<HTMLCanvasElement> => {
    plate ??= lastPlate.then(load).then(plateOf);
    lastPlate = Promise.allSettled([lastPlate, plate]);
    return plate;
  };
  return { id, formerIds: formerIds.split(' '), title, load, loadRooms, picture };
});
const { name = '', hero } = document.body.dataset;

function begin(rules?: UserRules): Shell {
  // Every game from disk, and every game on itch.io, may share one storage.
  const shell = new Shell({ name, levels, rules, saveKey: `garabato export ${name}`, hero: hero as Hero | undefined });
  document.getElementById(WAITING_ID)?.remove();
  // For the console: `garabato.game.player.teleport(100, 100)`.
  Object.defineProperty(window, 'garabato', { get: () => shell.stage });
  return shell;
}

const script = document.getElementById(RULES_ID);
if (!script) void begin().showTitle();
else {
  openRules(URL.createObjectURL(new Blob([bytesIn(script)], { type: 'text/javascript' }))).then(
    (rules) => begin(rules).showTitle(),
    (error) => begin().showFailure(error),
  );
}
