// A start or a checkpoint where the hero loses before the player has had time to play.
import type { Game } from '../../game/index.ts';
import type { Marker } from '../../level/level.ts';
import { JUMP, stepWith, toward } from '../search/keys.ts';
import type { CheckedRoom } from '../subject.ts';
import { aboutMarker, type Problem } from './problem.ts';

/** In seconds: a hero has arrived once it has stood for the first, or has stayed alive in the air for the second. */
const REACTION = 0.4;
const LONGEST_FALL = 4;
/** All that a player might hold down on arriving. */
const ESCAPES = [-1, 0, 1].flatMap((way) => [toward(way), toward(way) | JUMP]).filter((keys) => keys !== 0);
/** No more than this many checkpoints are tried. */
const MOST_CHECKPOINTS = 30;
const FIX = 'Move it to safe ground.';

export function findDeadlyArrivals(room: CheckedRoom): Problem[] {
  const { start, targets, reach, physique, tool } = room;
  const game = room.newGame();
  const beginning = game.snapshot({ terrain: room.subject.hasRules });
  const loss = lossOnArrival(game, 0);
  if (loss) {
    const escapesBy = (keys: number): boolean => {
      game.restore(beginning);
      return lossOnArrival(game, keys) === null;
    };
    // A pen can draw a floor in time.
    const isFatal = tool !== 'pen' && !ESCAPES.some(escapesBy);
    const state = `is not safe: the ${physique.hero} ${loss}${isFatal ? '' : ', unless the player acts at once'}`;
    return [aboutMarker(start, 'deadly-marker', isFatal, state, FIX)];
  }
  return targets
    .filter(({ marker, shape }) => marker.kind === 'checkpoint' && reach.canTouch(shape))
    .slice(0, MOST_CHECKPOINTS)
    .flatMap(({ marker }) => {
      const loss = lossOnArrival(restartedAt(room, marker), 0);
      const state = `is not safe: after a restart there, the ${physique.hero} ${loss}`;
      return loss ? aboutMarker(marker, 'deadly-marker', false, state, FIX) : [];
    });
}

/** By touching it, since the game itself chooses another place for a checkpoint that is over a pit. */
function restartedAt(room: CheckedRoom, checkpoint: Marker): Game {
  const game = room.newGame({ x: checkpoint.x, y: checkpoint.y });
  game.world.step();
  game.restart();
  return game;
}

/** How the hero loses while some keys are held, or null if it arrives. */
function lossOnArrival(game: Game, keys: number): string | null {
  const { world, player } = game;
  let loss = 'is crushed on arrival';
  const ends = [
    world.on('hurt', ({ enemy }) => {
      loss = `is hurt by ${enemy ? 'an enemy' : 'a hazard'} on arrival`;
    }),
    world.on('outOfBounds', ({ thing }) => {
      if (thing === player) loss = 'falls off the page';
    }),
  ];
  for (let step = 0, stood = 0; step < LONGEST_FALL * world.stepRate && stood < REACTION * world.stepRate; step++) {
    stepWith(game, keys);
    if (game.status !== 'playing' || game.player !== player) break;
    if (player.grounded) stood++;
  }
  for (const end of ends) end();
  return game.status === 'lost' ? loss : null;
}
