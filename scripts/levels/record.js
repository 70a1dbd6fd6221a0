// npm run replays: plays each level's route, and writes its replay to levels/replays/.
// With --margins it writes nothing, and counts how often each route wins with every action early or late.
// The ids of some levels may follow, for only those.
import { writeFileSync } from 'node:fs';
import { createGame, loadRooms } from '../../dist/game.js';
import { loadLevel } from '../../dist/level.js';
import { seeded } from '../../test/support/random.js';
import { playRoute, sloppy } from './player.js';
import { ROUTES } from './routes.js';

const LEVELS = new URL('../../levels/', import.meta.url);
const TRIES = 40;

function record(id, level, rooms) {
  const game = createGame(level, { rooms, record: true });
  if (playRoute(game, ROUTES[id]) === 'won') {
    writeFileSync(new URL(`replays/${id}.replay`, LEVELS), game.replay());
    return `won in ${game.world.time.toFixed(1)} s, with ${game.coins} of ${game.totalCoins} coins`;
  }
  process.exitCode = 1;
  const place = `(${Math.round(game.player.x)}, ${Math.round(game.player.y)})`;
  return `not won: its route ends at ${place}. Mend it in scripts/levels/`;
}

function margins(id, level, rooms) {
  const slip = sloppy(seeded(1));
  const wins = Array.from({ length: TRIES }).filter(
    () => playRoute(createGame(level, { rooms }), ROUTES[id], slip) === 'won',
  );
  return `won ${wins.length} of ${TRIES}`;
}

const task = process.argv.includes('--margins') ? margins : record;
const load = (name) => loadLevel(new URL(`${name}.svg`, LEVELS));
const named = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
for (const id of named.length > 0 ? named : Object.keys(ROUTES)) {
  const level = await load(id);
  console.log(id.padEnd(10), task(id, level, await loadRooms(level, id, load)));
}
