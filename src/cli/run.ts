import { existsSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GarabatoError } from '../errors.ts';
import { createGame, type Game, type GameOptions, type Hero, Playback } from '../game/index.ts';
import type { Point } from '../geometry/point.ts';
import type { LoadOptions } from '../level/index.ts';
import { encodePng } from '../level/png/encode.ts';
import { readBytes } from '../level/source.ts';
import { WHY_IT_DIFFERS } from '../web/protocol.ts';
import { loadDrawing } from './load.ts';
import { picturePath } from './path-picture.ts';
import { roomsBeside } from './rooms.ts';
import { gameOptionsOf, loadRules, located } from './rules.ts';
import { EXIT, print, printWarnings } from './terminal.ts';
import { checkSpares, writeWhole } from './write-whole.ts';

export const CONTROLS = ['left', 'right', 'jump', 'down', 'grip', 'up', 'dash', 'action'];

interface RunOptions extends LoadOptions {
  hero?: Hero;
  rules?: string;
  seconds: number;
  hold?: string[];
  replay?: string;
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
const WORDS = { ...DEEDS, restart: 'restarted', room: 'came into the room', collect: 'took', door: 'opened' };
/** The lines of events that are printed. `--json` has them all. */
const MAX_LINES = 12;

interface Deed extends Point {
  time: number;
  type: keyof typeof WORDS;
  /** Of the room, or of what was taken or opened. */
  name?: string;
}

interface Story {
  start: Point;
  /** The player's places in the last room, with a new path after each restart. */
  paths: Point[][];
  events: Deed[];
  steps: number;
}

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;
const placeOf = ({ x, y }: Point): Point => ({ x: rounded(x), y: rounded(y) });
const words = ({ x, y }: Point): string => `(${Math.round(x)}, ${Math.round(y)})`;

export async function run(drawing: string, { rules, ...options }: RunOptions): Promise<void> {
  const { options: own, script } = await loadRules(rules);
  await simulate(drawing, own, options).catch((error) => Promise.reject(located(error, script)));
}

async function simulate(
  drawing: string,
  rules: GameOptions,
  { hero, seconds, hold = [], replay, picture, json, ...options }: RunOptions,
): Promise<void> {
  const level = await loadDrawing(drawing, options);
  if (picture !== undefined) checkPicturePath(picture, drawing);
  const { rooms, files, warnings: notes } = await roomsBeside(drawing, level, options);
  if (picture !== undefined) for (const file of files) checkSpares(file, picture);
  const playback =
    replay === undefined ? null : new Playback(level, await readReplayFile(replay), { ...rules, rooms, name: replay });
  const game = playback?.game ?? createGame(level, gameOptionsOf(rules, hero, rooms));
  const { start, paths, events, steps } = playback ? follow(game, () => !playback.ended) : holding(game, seconds, hold);
  const { world, player, status, coins, totalCoins } = game;
  if (picture !== undefined) writeWhole(picture, encodePng(picturePath(rooms?.[game.room] ?? level, paths, player)));
  // Crushed at once, it was never free.
  const isBuried = events.some(({ type }) => type === 'crush') && steps <= 1;
  if (isBuried || playback?.differsAt) process.exitCode = EXIT.levelProblem;

  const { width, height } = level;
  const warnings = [...level.warnings, ...notes];
  // What only a game that is drawn in `alive`, or that has rules, has.
  const isOpen = Object.keys(rules).length > 0 || level.markers.some(({ picture }) => picture);
  const more = isOpen && { room: game.room, health: game.seats[0].health, keys: game.keys, state: game.state };
  if (json) {
    const end = { ...placeOf(player), vx: rounded(player.vx), vy: rounded(player.vy), grounded: player.grounded };
    console.log(
      JSON.stringify({
        drawing,
        width,
        height,
        status,
        coins,
        totalCoins,
        ...more,
        seconds: rounded(world.time),
        steps,
        start: placeOf(start),
        player: end,
        events,
        warnings,
        picture,
        replay: playback ? { file: replay, differsAt: playback.differsAt, recorded: playback.recorded } : undefined,
      }),
    );
    return;
  }
  print(`${drawing}: ${width} × ${height} px`);
  printWarnings(warnings);
  const line = (time: number, text: string): void => print(`${time.toFixed(2).padStart(7)} s  ${text}`);
  line(0, `the ${player.kind === 'triangle' ? `${player.collision} triangle` : 'runner'} started at ${words(start)}`);
  for (const deed of events.slice(0, MAX_LINES))
    line(deed.time, `${WORDS[deed.type]}${deed.name ? ` "${deed.name}"` : ''} at ${words(deed)}`);
  if (events.length > MAX_LINES) print(`           and ${events.length - MAX_LINES} more events, which --json lists`);
  const state = status !== 'playing' ? status : player.vx === 0 && player.vy === 0 ? 'at rest' : 'still moving';
  line(world.time, `${state} at ${words(player)}`);
  if (playback) print(`Replay: ${verdictOn(playback)}`);
  print(`Status: ${status}${totalCoins > 0 ? `, with ${coins} of ${totalCoins} coins` : ''}`);
  if (picture !== undefined) print(`Wrote ${picture}`);
}

function holding(game: Game, seconds: number, hold: string[]): Story {
  const { world } = game;
  const held = (control: string): boolean => hold.includes(control);
  const [jump, down, grip, up, dash, action] = ['jump', 'down', 'grip', 'up', 'dash', 'action'].map(held);
  const input = { move: +held('right') - +held('left'), jump, down, grip, up, dash, action };
  return follow(game, (steps) => {
    // Each room has new heroes.
    for (const player of game.players) if (player.alive) player.input = input;
    return steps < Math.round(seconds * world.stepRate) && game.status === 'playing';
  });
}

/** Steps a game for as long as `goesOn` says, and notes what its player does. */
function follow(game: Game, goesOn: (steps: number) => boolean): Story {
  const { world } = game;
  let { player } = game;
  const start = { x: player.x, y: player.y };
  const story: Story = { start, paths: [[start]], events: [], steps: 0 };
  const note = (type: Deed['type'], name?: string): unknown =>
    story.events.push({ time: rounded(world.time), type, ...placeOf(player), name });
  game.on('room', ({ to }) => {
    player = game.player;
    story.paths = [[{ x: player.x, y: player.y }]];
    note('room', to);
  });
  game.on(
    'collect',
    ({ actor, defaultPrevented }) => defaultPrevented || actor.word === 'coin' || note('collect', actor.marker.name),
  );
  game.on('door', ({ actor, open, defaultPrevented }) => open && !defaultPrevented && note('door', actor.marker.name));
  world.on('beforeStep', () => {
    if (player === game.player) return;
    player = game.player;
    story.paths.push([{ x: player.x, y: player.y }]);
    note('restart');
  });
  for (const type of Object.keys(DEEDS) as (keyof typeof DEEDS)[])
    world.on(type, (event) => ('player' in event ? event.player : event.thing) === player && note(type));
  for (; goesOn(story.steps); story.steps++) {
    world.step();
    story.paths[story.paths.length - 1].push({ x: player.x, y: player.y });
  }
  return story;
}

async function readReplayFile(path: string): Promise<Uint8Array> {
  if (existsSync(path) && statSync(path).isDirectory())
    throw new GarabatoError('unreadable', `${path} is a folder. Name a replay's file.`);
  return readBytes(pathToFileURL(path), path);
}

function verdictOn({ differsAt, recorded, game }: Playback): string {
  if (differsAt === null) return `all ${recorded.steps} steps are as recorded`;
  const when = `step ${differsAt} of ${recorded.steps} (${(differsAt / game.world.stepRate).toFixed(2)} s)`;
  return `differs from ${when}, and was recorded as ${recorded.status}. ${WHY_IT_DIFFERS}`;
}

function checkPicturePath(picture: string, drawing: string): void {
  checkSpares(drawing, picture);
  if (!/\.png$/i.test(picture))
    throw new GarabatoError('wrong-call', `--picture writes a PNG, so end ${picture} with .png.`);
}
