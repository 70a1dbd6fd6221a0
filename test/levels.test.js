import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playRoute, sloppy } from '../scripts/levels/player.js';
import { ROUTES } from '../scripts/levels/routes.js';
import { createGame, Playback } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { garabato, ROOT } from './support/command.js';
import { bundled, mashing, roomsOf } from './support/games.js';
import { run } from './support/invariants.js';
import { seeded } from './support/random.js';

const LEVELS = new URL('../levels/', import.meta.url);
const read = (name, encoding) => readFileSync(new URL(name, LEVELS), encoding);
const INDEX = JSON.parse(read('index.json', 'utf8'));

function statusAfter(level, seconds, input) {
  const game = createGame(level);
  game.player.input = input;
  run(game.world, seconds);
  return game.status;
}

test('the index lists eighteen levels, each with its drawing, its route and its replay', () => {
  const ids = INDEX.map(({ id }) => id);
  const sorted = (names) => [...names].sort();
  expect([new Set(ids).size, Object.keys(ROUTES)]).toEqual([18, ids]);
  expect(sorted(readdirSync(new URL('replays', LEVELS)))).toEqual(sorted(ids.map((id) => `${id}.replay`)));
  for (const { file, title } of INDEX) expect(read(file, 'utf8')).toContain(`<title>${title}</title>`);
});

describe.each(INDEX)('$id', ({ id, file }) => {
  test('is a small, layered drawing that needs no font, and loads with no warning', async () => {
    const text = read(file, 'utf8');
    const layers = [...text.matchAll(/groupmode="layer" inkscape:label="(\w+)"/g)].map(([, name]) => name);
    const cast = layers.includes('alive') ? [] : ['ground', 'coins', 'markers'];
    expect(layers).toEqual(expect.arrayContaining(['background', ...cast]));
    // Inkscape before 1.3 ignores an href that is not xlink's.
    expect([text.length < 130_000, /<(text|filter|image)\b| href=/.test(text)]).toEqual([true, false]);
    expect((await bundled(id)).warnings).toEqual([]);
  });

  test('is won by its replay, step for step as it was recorded', async () => {
    const playback = new Playback(await bundled(id), read(`replays/${id}.replay`), { rooms: await roomsOf(id) });
    playback.seek(playback.recorded.steps);
    expect([playback.game.status, playback.differsAt], 'If the change is meant: npm run replays').toEqual([
      'won',
      null,
    ]);
  });

  test('is won in three tries by a player whose every action is early or late', async () => {
    const [level, rooms, slip] = [await bundled(id), await roomsOf(id), sloppy(seeded(5))];
    expect([1, 2, 3].some(() => playRoute(createGame(level, { rooms }), ROUTES[id], slip) === 'won')).toBe(true);
  });

  test('has a start and checkpoints at which a player can sit and think', async () => {
    const level = await bundled(id);
    const up = level.markers.some(({ kind }) => kind === 'planet') ? 'gravity' : undefined;
    const places = level.markers.filter(({ kind }) => kind === 'start' || kind === 'checkpoint');
    const game = createGame(level, { tool: false });
    const heroes = places.map(({ x, y }) =>
      game.world.addCharacter({ x, y, up, role: 'player', collidesWith: ~2, category: 2 }),
    );
    const harmed = [];
    for (const type of ['hurt', 'stomp', 'crush', 'outOfBounds'])
      game.world.on(type, ({ player, thing }) => harmed.push([type, Math.round((player ?? thing).x)]));
    while (game.world.time < 15) game.world.step();
    expect([harmed, heroes.filter(({ grounded }) => !grounded)]).toEqual([[], []]);
  });
});

test('garabato run confirms a replay in which a bridge is drawn', () => {
  const { status, stdout } = garabato(['run', 'levels/canyon.svg', '--replay', 'levels/replays/canyon.replay'], ROOT);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/steps are as recorded\nStatus: won/)]);
});

test('the title’s word is ground, and nothing leads off its page', async () => {
  const level = await bundled('title');
  const game = createGame(level);
  run(game.world, 0.6);
  expect([level.warnings, game.player.grounded, game.player.y < 300]).toEqual([[], true, true]);
  for (const move of [-1, 1]) expect(statusAfter(level, 15, { move, grip: true })).not.toBe('lost');
});

test.each([0, 30, 60, 120, 240])(
  'the title is won by hopping right, after %d steps of rolling left',
  async (detour) => {
    const game = createGame(await bundled('title'));
    for (let step = 0; step < 1200 && game.status === 'playing'; step++) {
      game.player.input = step < detour ? { move: -1 } : { move: 1, jump: step % 50 < 25 };
      game.world.step();
    }
    expect(game.status).toBe('won');
  },
);

describe('the ceiling', async () => {
  const level = await bundled('ceiling');
  const SPIKE_TIPS = 464;

  /** Where a triangle may let go, but for the ends, from which it could land on a ledge. */
  function underCeiling(random) {
    const x = 480 + random() * 1040;
    let y = 0;
    while (level.terrain.hitTest(x, y)) y++;
    return { x, y: y + 24, angle: random() * 7 };
  }

  test('has no hazard', () => {
    expect([...new Set(level.terrain.segments().map(({ material }) => material))]).toEqual(['solid']);
  });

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
      world.addTriangle({ ...underCeiling(random), vx: (i % 3) * 120 - 120, collision }),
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
      const from = { ...underCeiling(random), vx: (fall % 3) * 120 - 120 };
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
