import { GarabatoError } from '../errors.ts';
import { createGame, type Game, type Hero } from '../game/index.ts';
import type { Point } from '../geometry/point.ts';
import type { LoadOptions } from '../level/index.ts';
import { encodePng } from './encode-png.ts';
import { loadDrawing } from './load.ts';
import { picturePath } from './path-picture.ts';
import { EXIT, print, printWarnings } from './terminal.ts';
import { checkSpares, writeWhole } from './write-whole.ts';

export const CONTROLS = ['left', 'right', 'jump', 'down', 'grip'];

interface RunOptions extends LoadOptions {
  hero?: Hero;
  seconds: number;
  hold?: string[];
  picture?: string;
  json?: boolean;
}

/** The events that are reported, and what the player did in each. */
const DEEDS = {
  jump: 'jumped',
  land: 'landed',
  stomp: 'stomped an enemy',
  hurt: 'was hurt',
  crush: 'was crushed or buried',
  outOfBounds: 'left the picture',
} as const;
/** The lines of events that are printed. `--json` has them all. */
const MAX_LINES = 12;

interface Deed extends Point {
  time: number;
  type: keyof typeof DEEDS;
}

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;
const placeOf = ({ x, y }: Point): Point => ({ x: rounded(x), y: rounded(y) });
const words = ({ x, y }: Point): string => `(${Math.round(x)}, ${Math.round(y)})`;

export async function run(
  drawing: string,
  { hero, seconds, hold = [], picture, json, ...options }: RunOptions,
): Promise<void> {
  const level = await loadDrawing(drawing, options);
  if (picture !== undefined) checkPicturePath(picture, drawing);
  const game = createGame(level, { hero });
  const { world, player } = game;
  const { path, events } = simulate(game, seconds, hold);
  if (picture !== undefined) writeWhole(picture, encodePng(picturePath(level, path, player)));
  // Crushed at once, it was never free.
  if (events.some(({ type }) => type === 'crush') && path.length <= 2) process.exitCode = EXIT.levelProblem;

  const { width, height, warnings } = level;
  const { status, coins, totalCoins } = game;
  if (json) {
    const end = { ...placeOf(player), vx: rounded(player.vx), vy: rounded(player.vy), grounded: player.grounded };
    const time = { seconds: rounded(world.time), steps: path.length - 1 };
    console.log(
      JSON.stringify({
        drawing,
        width,
        height,
        status,
        coins,
        totalCoins,
        ...time,
        start: placeOf(path[0]),
        player: end,
        events,
        warnings,
        picture,
      }),
    );
    return;
  }
  print(`${drawing}: ${width} × ${height} px`);
  printWarnings(warnings);
  const line = (time: number, text: string): void => print(`${time.toFixed(2).padStart(7)} s  ${text}`);
  line(0, `the ${player.kind === 'triangle' ? `${player.collision} triangle` : 'runner'} started at ${words(path[0])}`);
  for (const deed of events.slice(0, MAX_LINES)) line(deed.time, `${DEEDS[deed.type]} at ${words(deed)}`);
  if (events.length > MAX_LINES) print(`           and ${events.length - MAX_LINES} more events, which --json lists`);
  const state = status !== 'playing' ? status : player.vx === 0 && player.vy === 0 ? 'at rest' : 'still moving';
  line(world.time, `${state} at ${words(player)}`);
  print(`Status: ${status}${totalCoins > 0 ? `, with ${coins} of ${totalCoins} coins` : ''}`);
  if (picture !== undefined) print(`Wrote ${picture}`);
}

function simulate(game: Game, seconds: number, hold: string[]): { path: Point[]; events: Deed[] } {
  const { world, player } = game;
  const held = (control: string): boolean => hold.includes(control);
  player.input = { move: +held('right') - +held('left'), jump: held('jump'), down: held('down'), grip: held('grip') };
  const events: Deed[] = [];
  for (const type of Object.keys(DEEDS) as Deed['type'][]) {
    world.on(
      type,
      (event) =>
        ('player' in event ? event.player : event.thing) === player &&
        events.push({ time: rounded(world.time), type, ...placeOf(player) }),
    );
  }
  const path = [{ x: player.x, y: player.y }];
  for (let steps = Math.round(seconds * world.stepRate); steps > 0 && game.status === 'playing'; steps--) {
    world.step();
    path.push({ x: player.x, y: player.y });
  }
  return { path, events };
}

function checkPicturePath(picture: string, drawing: string): void {
  checkSpares(drawing, picture);
  if (!/\.png$/i.test(picture))
    throw new GarabatoError('wrong-call', `--picture writes a PNG, so end ${picture} with .png.`);
}
