import type { Triangle } from '../bodies/thing.ts';
import { checkObject, GarabatoError } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import type { Level, Marker } from '../level/level.ts';
import { World } from '../world/world.ts';

export type Status = 'playing' | 'won' | 'lost';

export interface GameOptions {
  /** Where the player begins, in place of `start`. Give the player of another game to carry on from there. */
  from?: Point & { vx?: number; vy?: number; angle?: number };
}

/** The bundled game's rules, on any level. Step its `world`, and set its `player`'s input. */
export interface Game {
  readonly world: World;
  readonly player: Triangle;
  /** Won on touching a `goal`. Lost on leaving the picture, or on being buried. */
  readonly status: Status;
}

export function createGame(level: Level, options: GameOptions = {}): Game {
  checkObject('level', level, 'the result of `await loadLevel(…)`');
  const { from } = checkObject('The options', options, '{ from: { x: 100, y: 50 } }');
  const start = level.markers?.find(({ kind }) => kind === 'start');
  if (!start)
    throw new GarabatoError('no-start', 'The level has no start marker. Pass the result of `await loadLevel(…)`.');

  const world = new World({ terrain: level.terrain });
  const player = world.addTriangle({
    ...checkPoint('from', from ?? start),
    vx: from?.vx,
    vy: from?.vy,
    angle: from?.angle,
    collision: start.properties.classic ? 'classic' : 'swept',
  });
  const game = { world, player, status: 'playing' as Status };
  const goals = level.markers.filter(({ kind }) => kind === 'goal');
  const end = (status: Status): void => {
    if (game.status === 'playing') game.status = status;
  };
  world.on('afterStep', () => goals.some((goal) => touches(player, goal)) && end('won'));
  for (const type of ['outOfBounds', 'crush'] as const) world.on(type, ({ thing }) => thing === player && end('lost'));
  return game;
}

function touches({ x, y, size }: Triangle, goal: Marker): boolean {
  return Math.abs(x - goal.x) < (goal.width + size) / 2 && Math.abs(y - goal.y) < (goal.height + size) / 2;
}
