// Takes down all of a game's state, and puts it back.
import { GarabatoError } from '../errors.ts';
import type { Actors } from './actors.ts';
import type { GameWorld } from './game-world.ts';
import { toJson } from './json.ts';
import { migrate } from './old-snapshots.ts';
import type { Outcome } from './outcome.ts';
import type { Players } from './players.ts';
import type { Room } from './room.ts';
import type { SavedGame } from './saved-game.ts';
import { readSnapshot } from './snapshot.ts';
import type { Stage } from './stage.ts';
import type { Game } from './types.ts';
import type { Words } from './words.ts';

/** What a game is made of. */
export interface Parts {
  world: GameWorld;
  words: Words;
  actors: Actors;
  players: Players;
  outcome: Outcome;
  stage: Stage;
}

/** The JSON of a SavedGame. */
export function saveGame(game: Game, { world, actors, players, outcome, stage }: Parts): string {
  const { name, markersHash, kit } = stage.room;
  const saved: SavedGame = {
    room: name === players.home.name ? '' : name,
    markersHash,
    tool: game.tool,
    hero: players.hero,
    status: outcome.status,
    coins: game.coins,
    keys: game.keys,
    checkpoint: players.checkpoint,
    seats: players.seats.map((seat) => seat.save(kit !== null)),
    actors: actors.save(),
    added: world.runner.living(),
    memory: [...stage.memory],
    state: game.state,
  };
  try {
    return toJson(saved, () => 'game');
  } catch (error) {
    // An actor is better named by its marker than by its place in the list.
    for (const actor of [...players.seats, ...actors.all]) toJson(actor.state, () => actor.stateName);
    throw error;
  }
}

/** A refusal has changed nothing. */
export function restoreGame(game: Game, parts: Parts, snapshot: Uint8Array): void {
  const { world, words, actors, players, outcome, stage } = parts;
  const { saved: read, ofWorld } = readSnapshot(snapshot);
  const room = 'room' in read && read.room ? stage.find(read.room) : players.home;
  checkFits(read, room);
  const saved = 'room' in read ? read : migrate(read, '', room.markers, game.state);
  for (const [word, source] of saved.actors) {
    words.behaviorOf(word);
    if (typeof source === 'number' && !room.markers[source])
      throw new GarabatoError('damaged', 'The snapshot is damaged: a marker is unknown.');
  }
  restoreWorld(parts, room, ofWorld);
  outcome.status = saved.status;
  Object.assign(game, { coins: saved.coins, keys: saved.keys });
  // In place, since a rule may have kept hold of it.
  for (const key of Object.keys(game.state)) delete game.state[key];
  Object.defineProperties(game.state, Object.getOwnPropertyDescriptors(saved.state));
  stage.memory = new Map(saved.memory);
  world.runner.added = new Map(saved.added);
  players.force(saved.hero);
  players.checkpoint = saved.checkpoint;
  players.load(saved.seats);
  actors.load(saved.actors);
}

function checkFits({ markersHash, tool }: Pick<SavedGame, 'markersHash' | 'tool'>, room: Room): void {
  if (markersHash !== room.markersHash) {
    const message = 'The snapshot is of a level with other markers. Restore it into a game on its own level.';
    throw new GarabatoError('wrong-level', message);
  }
  if (tool === (room.kit?.tool ?? null)) return;
  const message = `The snapshot is of a game with ${tool ? `a ${tool}` : 'no tool'}. Make this game with { tool: ${tool !== null} }.`;
  throw new GarabatoError('wrong-level', message);
}

/** A World restores only on its snapshot's own terrain, so another room's comes first, and goes again if it is refused. */
function restoreWorld({ world, stage }: Parts, room: Room, snapshot: Uint8Array): void {
  const here = stage.room;
  if (room === here) {
    world.restore(snapshot);
    return;
  }
  const before = world.snapshot({ terrain: false });
  stage.turnTo(room);
  try {
    world.restore(snapshot);
  } catch (error) {
    stage.turnTo(here);
    world.restore(before);
    throw error;
  }
  here.kit?.undoEdits();
}
