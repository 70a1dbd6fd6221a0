import { describe, expect, test } from 'vitest';
import { createGame } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { mashing } from './support/games.js';
import { run } from './support/invariants.js';
import { playOrchard } from './support/orchard-player.js';
import { seeded } from './support/random.js';

const load = (name) => loadLevel(new URL(`../levels/${name}.svg`, import.meta.url));

function statusAfter(level, seconds, input) {
  const game = createGame(level);
  game.player.input = input;
  run(game.world, seconds);
  return game.status;
}

test('the loop is won by rolling right with grip, and not without it', async () => {
  const level = await load('loop');
  expect(level.warnings).toEqual([]);
  expect(statusAfter(level, 20, { move: 1, grip: true })).toBe('won');
  expect(statusAfter(level, 20, { move: 1 })).toBe('playing');
});

test('the orchard is won by stomping, riding the lift and jumping the spiky one', async () => {
  const level = await load('orchard');
  const game = createGame(level);
  const stomped = [];
  game.world.on('stomp', ({ enemy }) => stomped.push(enemy.motion));
  run(game.world, 30, () => {
    game.player.input = playOrchard(game);
  });
  expect([level.warnings, game.status, stomped.includes('drift')], `at ${game.player.x}`).toEqual([[], 'won', true]);
});

describe('the ceiling', async () => {
  const level = await load('ceiling');
  const SPIKE_TIPS = 520;

  test('is classic, and is won by climbing over the spikes', () => {
    expect([level.warnings, createGame(level).player.collision]).toEqual([[], 'classic']);
    expect(statusAfter(level, 20, { move: -1, grip: true })).toBe('won');
    expect(statusAfter(level, 30, { move: 1, grip: true })).toBe('playing');
  });

  /** Drops triangles from all along the ceiling, and counts those that any of many ways of playing gets out. */
  function freed(collision, count) {
    const { world } = createGame(level);
    const random = seeded(7);
    const triangles = Array.from({ length: count }, (_, i) =>
      world.addTriangle({ x: 480 + random() * 440, y: 200, angle: random() * 7, vx: (i % 3) * 120 - 120, collision }),
    );
    for (let step = 0; step < 90; step++) world.step();
    expect(triangles.filter(({ y }) => y < SPIKE_TIPS - 20)).toEqual([]);
    const out = new Set();
    for (let step = 0; step < 1200; step++) {
      triangles.forEach((triangle, i) => {
        if (step % [3, 10, 30, 120, 600][i % 5] === 0)
          triangle.input = { move: Math.round(2 * random() - 1), grip: random() < 0.5 };
        triangle.input.jump = step % (8 + (i % 4) * 10) > 1;
        if (triangle.y < SPIKE_TIPS - 40) out.add(triangle);
      });
      world.step();
    }
    return out.size;
  }

  test('has spikes from which no input frees a classic triangle', () => {
    expect(freed('classic', Number(process.env.SOAK ?? 60))).toBe(0);
  });

  test('says that a triangle is stuck soon after any fall, whatever it tries, and never on the way over', () => {
    const random = seeded(11);
    for (let fall = 0; fall < Number(process.env.SOAK ?? 16); fall++) {
      const from = { x: 480 + random() * 440, y: 200, angle: random() * 7, vx: (fall % 3) * 120 - 120 };
      const game = createGame(level, { from });
      const decide = fall % 2 ? mashing(fall, { restarts: 0 }) : () => ({});
      for (let step = 0; step < 360 && !game.stuck; step++) {
        Object.assign(game.player.input, step > 60 && decide(game, step));
        game.world.step();
      }
      const [stuck, snapshot] = [game.stuck, game.snapshot()];
      game.restart();
      expect([stuck, game.status, game.stuck], JSON.stringify(from)).toEqual([true, 'playing', false]);
      game.restore(snapshot);
      expect(game.stuck).toBe(true);
    }
    const game = createGame(level);
    game.player.input = { move: -1, grip: true };
    while (game.status === 'playing' && !game.stuck && game.world.time < 30) game.world.step();
    expect(game.status).toBe('won');
  });

  test('traps by shape alone: a swept triangle gets out of the same spikes', () => {
    expect(freed('swept', 20)).toBe(20);
  });
});

test('a game is lost by leaving the picture, but not by jumping above it', async () => {
  const level = await loadLevel(
    '<svg width="300" height="60"><rect y="40" width="300" height="20"/><circle id="start" cx="150" cy="20" r="9"/></svg>',
  );
  const game = createGame(level);
  run(game.world, 0.5);
  game.player.input.jump = true;
  run(game.world, 0.4);
  expect([game.player.y < -50, game.status]).toEqual([true, 'playing']);
  game.player.input.move = 1;
  run(game.world, 2);
  expect(game.status).toBe('lost');
});
