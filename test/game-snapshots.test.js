import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { bundled, FAIRGROUND, mashing } from './support/games.js';
import { playOrchard } from './support/orchard-player.js';

const outcome = (game) => [game.hash(), game.status, game.coins, game.player.x, game.player.y];

/** Plays straight through, and returns each step's move and what came of it. */
function playThrough(game, steps, decide) {
  return Array.from({ length: steps }, (_, step) => {
    const move = decide(game, step);
    take(game, move);
    return { move, outcome: outcome(game) };
  });
}

function take(game, { restart, ...input }) {
  if (restart) game.restart();
  game.player.input = input;
  game.world.step();
}

test.each([
  ['the loop', 'loop', {}, 50, mashing(1)],
  ['the ceiling', 'ceiling', {}, 50, mashing(2)],
  ['the starter', 'starter', {}, 50, mashing(3)],
  ['the orchard', 'orchard', {}, 280, playOrchard],
  ['a runner among every marker', null, { hero: 'runner' }, 120, mashing(4, { restarts: 0.01 })],
  ['a triangle among every marker', null, {}, 120, mashing(5, { restarts: 0.01 })],
])(
  '%s: a rollback on every step, in place or into a new game, changes nothing',
  async (_, name, options, steps, decide) => {
    const level = await (name ? bundled(name) : loadLevel(FAIRGROUND));
    const straight = playThrough(createGame(level, options), steps, decide);
    const guess = mashing(9, { restarts: 0.05 });
    let game = createGame(level, options);
    straight.forEach(({ move, outcome: wanted }, step) => {
      const snapshot = game.snapshot();
      if (step % 23 === 22) game = createGame(level);
      for (let ahead = 0; ahead < 2; ahead++) take(game, guess(game));
      game.restore(snapshot);
      take(game, move);
      expect(outcome(game), `step ${step}`).toEqual(wanted);
    });
  },
);

test('going back brings back coins, enemies and the old checkpoint, and they work again', async () => {
  const game = createGame(await bundled('orchard'));
  const census = () => game.world.things.map(({ kind, data }) => [kind, data?.marker?.kind, data?.reached]);
  const win = () => {
    while (game.status === 'playing' && game.world.time < 30) take(game, playOrchard(game));
    return [game.status, game.coins, census()];
  };
  const [atFirst, { x }, snapshot] = [census(), game.player, game.snapshot()];
  const won = win();
  expect([won[0], won[1] > 0, won[2].length < atFirst.length - won[1]]).toEqual(['won', true, true]);
  game.restore(snapshot);
  expect([game.status, game.coins, census()]).toEqual(['playing', 0, atFirst]);
  expect(win()).toEqual(won);
  game.restart();
  expect([game.player.x > x + 500, game.atCheckpoint]).toEqual([true, true]);
  game.restore(snapshot);
  game.restart();
  expect([game.player.x, game.atCheckpoint]).toEqual([x, false]);
});

test('the hash tells apart games whose Worlds are the same', async () => {
  const level = await loadLevel(FAIRGROUND);
  const game = createGame(level);
  const mirrored = level.markers.map((marker) =>
    marker.kind === 'enemy' ? { ...marker, properties: { ...marker.properties, right: true } } : marker,
  );
  const other = createGame({ ...level, markers: mirrored });
  expect(other.world.hash()).toBe(game.world.hash());
  expect(other.hash()).not.toBe(game.hash());
});

test('a snapshot that is cut off, damaged, newer, or of another level is refused, and the game is unchanged', async () => {
  const game = createGame(await loadLevel(FAIRGROUND));
  const good = game.snapshot();
  playThrough(game, 90, mashing(6));
  const before = outcome(game);
  const changed = (at) => good.map((byte, i) => (i === at ? byte ^ 2 : byte));
  const VERSION_AT = 'garabato game snapshot\n'.length;
  for (const [bytes, message] of [
    [good.subarray(0, 10), /cut off/],
    [good.subarray(0, 60), /cut off/],
    [good.subarray(0, -1), /cut off/],
    [changed(60), /damaged/],
    [changed(good.length - 20), /damaged/],
    [good.with(VERSION_AT, 4), /format 4.*Update/],
    [game.world.snapshot(), /not a Garabato game snapshot/],
    [createGame(await bundled('loop')).snapshot(), /other markers/],
    [[1, 2], /must be a Uint8Array/],
  ]) {
    expect(() => game.restore(bytes)).toThrow(message);
    expect(outcome(game)).toEqual(before);
  }
});

test('a game’s own state of version 1 still restores', async () => {
  const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
  const marker = (kind, x) => ({
    kind,
    name: kind,
    x,
    y: 10,
    width: 4,
    height: 4,
    points: [{ x, y: 10 }],
    properties: {},
  });
  const markers = [marker('start', 10), marker('coin', 10), marker('goal', 10), marker('enemy', 60)];
  const game = createGame({ ...(await loadLevel(fixture('baked-v2.level'))), markers });
  // The World's part has a fixture of its own.
  game.restore(Uint8Array.of(...fixture('game-v1.state'), ...game.world.snapshot()));
  expect([game.status, game.coins, game.world.things[1].data.reached]).toEqual(['won', 1, true]);
  game.restart();
  expect(game.player.kind).toBe('character');
});

test('a handler cannot take or restore a snapshot, and its restart waits for the end of the step', async () => {
  const game = createGame(await loadLevel(FAIRGROUND));
  const [snapshot, first] = [game.snapshot(), game.player];
  game.world.on('beforeStep', () => {
    expect(() => game.snapshot()).toThrow(/between two steps/);
    expect(() => game.restore(snapshot)).toThrow(/between two steps/);
    game.restart();
    expect(game.player).toBe(first);
  });
  game.world.step();
  expect([first.alive, game.player.alive]).toEqual([false, true]);
});
