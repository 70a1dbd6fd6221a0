import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { crc32 } from '../src/binary.ts';
import { createGame, Playback, readReplay } from '../src/game/index.ts';
import { bakeLevel, loadLevel } from '../src/level/index.ts';
import { garabato, meadow, ROOT, scratch } from './support/command.js';
import { bundled, FAIRGROUND, mashing } from './support/games.js';
import { playOrchard } from './support/orchard-player.js';

const level = await loadLevel(FAIRGROUND);
const VERSION_AT = 'garabato replay\n'.length;
const BODY_AT = VERSION_AT + 10;

const sight = ({ world, status, coins }) => [status, coins, world.things.map(({ x, y, vx, vy }) => [x, y, vx, vy])];

/** Returns what was to be seen at each position. */
function playOn(game, steps, decide = () => ({})) {
  const sights = [sight(game)];
  for (let step = 0; step < steps; step++) {
    const { restart, ...input } = decide(game, step);
    if (restart) game.restart();
    Object.assign(game.player.input, input);
    game.world.step();
    sights.push(sight(game));
  }
  return sights;
}

function played(on, bytes) {
  const playback = new Playback(on, bytes);
  playback.seek(playback.recorded.steps);
  return playback;
}

/** With a right checksum, as a faulty writer would leave it. */
function rewritten(bytes, change) {
  const copy = bytes.slice();
  change(copy.subarray(BODY_AT));
  new DataView(copy.buffer).setUint32(BODY_AT - 4, crc32(copy.subarray(BODY_AT)), true);
  return copy;
}

const baked = await loadLevel(await bakeLevel(level));

test.each(['triangle', 'runner'])(
  'a %s’s replay shows every step as it was, in any order of seeking, on the baked level too',
  (hero) => {
    const game = createGame(level, { hero, record: true, from: { x: 90, y: 100, vx: 150, vy: -20, angle: 1 } });
    const sights = playOn(game, 240, mashing(1, { restarts: 0.02 }));
    const playback = new Playback(baked, game.replay());
    const { steps } = playback.recorded;
    for (const position of [0, 1, 130, 129, 60, 59, steps, 0, 181, 121, 120, steps - 1]) {
      playback.seek(position);
      expect([playback.position, sight(playback.game)]).toEqual([position, sights[position]]);
    }
    expect([steps > 200, playback.differsAt]).toEqual([true, null]);
    expect(() => playback.seek(steps + 1)).toThrow(`from 0 to ${steps}`);
  },
);

test('the orchard’s replay ends at the win, is small, and wins again', async () => {
  const orchard = await bundled('orchard');
  const game = createGame(orchard, { record: true });
  const steps = playOn(game, 1100, playOrchard).findIndex(([status]) => status === 'won');
  const bytes = game.replay();
  const { width, height } = orchard;
  expect(readReplay(bytes)).toEqual({ width, height, hero: 'runner', steps, status: 'won', coins: game.coins });
  expect(bytes.length).toBeLessThan(1.5 * steps);
  const playback = new Playback(orchard, bytes);
  for (let frame = 0; frame < steps; frame++) playback.advance(0.07);
  playback.step();
  expect([playback.position, playback.game.status, playback.differsAt]).toEqual([steps, 'won', null]);
});

describe('what is recorded is what the step saw', () => {
  const tap = ({ input }) => {
    input.jump = true;
    input.jump = false;
  };
  const WAYS = {
    'a tap between two steps': (game) => {
      playOn(game, 30);
      tap(game.player);
    },
    'a held jump let go and pressed again between two steps': (game) => {
      playOn(game, 150, () => ({ jump: true }));
      game.player.input.jump = false;
      game.player.input.jump = true;
    },
    'a handler added after the recording began': (game) => {
      playOn(game, 30);
      const off = game.world.on('beforeStep', () => off() ?? tap(game.player));
    },
    'an assigned object that is changed later': (game) => {
      const input = { move: 0, jump: false };
      game.player.input = input;
      playOn(game, 30);
      Object.assign(input, { move: -7, jump: true });
    },
    'a handler of landing': (game) => game.world.on('land', () => tap(game.player)),
    'restarts from a handler, and two in a row': (game) => {
      game.restart();
      game.restart();
      game.world.on('land', () => tap(game.player));
      game.world.on('jump', () => game.restart());
    },
  };
  test.each(Object.keys(WAYS))('%s', (way) => {
    const game = createGame(level, { hero: 'runner', record: true });
    WAYS[way](game);
    let jumps = 0;
    game.world.on('jump', () => jumps++);
    for (let step = 0; step < 50; step++) game.world.step();
    const playback = played(level, game.replay());
    expect([jumps > 0, playback.differsAt, sight(playback.game)]).toEqual([true, null, sight(game)]);
  });
});

test('a recording follows its game to any of its snapshots, and is refused after a stranger’s', () => {
  const game = createGame(level, { record: true });
  playOn(game, 40, mashing(2));
  const fork = game.snapshot();
  playOn(game, 30, () => ({ move: 1 }));
  game.restart();
  const right = game.snapshot();
  game.restore(fork);
  playOn(game, 90, () => ({ move: -1 }));
  game.restore(right);
  playOn(game, 10);
  const playback = played(level, game.replay());
  expect([playback.position, playback.differsAt, playback.game.hash()]).toEqual([80, null, game.hash()]);
  game.restore(fork.slice());
  expect(() => game.replay()).toThrow(/inputs that led there are unknown/);
  expect(() => createGame(level).replay()).toThrow(/record: true/);
});

test('a replay that comes out differently plays to its end, and names the first step that differs', () => {
  const game = createGame(level, { record: true });
  playOn(game, 100);
  game.player.vy = -200;
  playOn(game, 100);
  const playback = new Playback(level, game.replay());
  playback.seek(100);
  expect(playback.differsAt).toBe(null);
  playback.seek(200);
  playback.seek(150);
  // A step's hash is a byte, so once in 256 the difference shows a step late.
  expect([101, 102]).toContain(playback.differsAt);
});

test.each([
  ['size', FAIRGROUND.replace('640"', '641"'), /640 × 320 px, and this is 641 × 320/],
  ['pixel', FAIRGROUND.replace('</svg>', '<rect x="400" y="99" width="1" height="1"/></svg>'), /ground is not/],
  ['material', FAIRGROUND.replace('<path d=', '<path id="ice" d='), /ground is not/],
  ['marker', FAIRGROUND.replace('range=40', 'range=41'), /markers are not/],
])('a replay for a drawing with another %s says so', async (_, drawing, message) => {
  const bytes = createGame(level, { record: true }).replay();
  const other = await loadLevel(drawing);
  expect(played(level, bytes).position).toBe(0);
  expect(() => new Playback(other, bytes, { name: 'a.replay' })).toThrow(/^a.replay is for another drawing/);
  expect(() => new Playback(other, bytes)).toThrow(message);
});

test('a replay that is cut off anywhere, or damaged in any byte, is refused with its cause', () => {
  const game = createGame(level, { record: true });
  playOn(game, 40, mashing(3));
  const good = game.replay();
  const codeOf = (bytes) => {
    try {
      return readReplay(bytes) && 'opened';
    } catch (error) {
      return error.code;
    }
  };
  for (let at = 0; at < good.length; at++) {
    expect(codeOf(good.subarray(0, at))).toBe('cut-off');
    const wanted =
      at < VERSION_AT
        ? /unknown-format/
        : at < VERSION_AT + 2
          ? /newer-format/
          : at < BODY_AT
            ? /cut-off|damaged/
            : /damaged/;
    expect(codeOf(good.map((byte, i) => (i === at ? byte ^ 128 : byte)))).toMatch(wanted);
    if (at >= BODY_AT)
      expect(codeOf(rewritten(good, (body) => body.fill(255, at - BODY_AT, at - BODY_AT + 1)))).toMatch(
        /damaged|opened/,
      );
  }
  expect(codeOf(Uint8Array.of(...good, 0))).toBe('damaged');
});

test('a replay of version 1 still opens, and gives its inputs and its restart', async () => {
  const fixture = (name) => readFileSync(join(ROOT, 'test/fixtures', name));
  const playback = new Playback(await loadLevel(fixture('baked-v2.level')), fixture('replay-v1.replay'));
  const { game, recorded } = playback;
  const seen = [];
  game.world.on('afterStep', () => seen.push({ ...game.player.input, player: game.player }));
  playback.seek(recorded.steps);
  expect([recorded.hero, recorded.steps, seen.length]).toEqual(['runner', 400, 400]);
  expect([seen[0], seen[20], seen[40], seen[399]]).toMatchObject([
    { move: 1, jump: false, down: false, grip: true },
    { move: -0.25, jump: true, down: false, grip: false },
    { move: -1, jump: false, down: true, grip: false },
    { move: 0, jump: false, down: false, grip: false },
  ]);
  expect(seen.findIndex(({ player }) => player !== seen[0].player)).toBe(60);
});

test('a replay of version 3 keeps up, action, and a dash that was tapped between two steps', async () => {
  const fixture = (name) => join(ROOT, 'test/fixtures', name);
  const level = await loadLevel(readFileSync(fixture('baked-v2.level')));
  const watch = ({ world, player }) => {
    const seen = [];
    player.dash = { distance: 12, time: 0.05 };
    world.on('afterStep', () =>
      seen.push([player.input.up, player.input.action, player.state === 'dash'].map(Boolean)),
    );
    return seen;
  };
  const game = createGame(level, { hero: 'runner', record: true });
  const played = watch(game);
  for (const input of [{}, { up: true }, { action: true }, { tap: true }]) {
    if (input.tap) game.player.input = { dash: true };
    game.player.input = input;
    game.world.step();
  }
  expect(played.map((flags) => flags.map(Number).join(''))).toEqual(['000', '100', '010', '001']);
  for (const bytes of [game.replay(), readFileSync(fixture('replay-v3.replay'))]) {
    const playback = new Playback(level, bytes);
    const seen = watch(playback.game);
    playback.seek(4);
    expect(seen).toEqual(played);
  }
});

describe('garabato run --replay', async () => {
  const game = createGame(await loadLevel(meadow()), { hero: 'runner', record: true });
  playOn(game, 600, (_, step) => ({ move: 1, restart: step === 50 }));
  const good = game.replay();
  const { steps } = readReplay(good);
  const run = (bytes, args = [], drawing = meadow()) => {
    const folder = scratch();
    writeFileSync(join(folder, 'a.svg'), drawing);
    writeFileSync(join(folder, 'a.replay'), bytes);
    return garabato(['run', 'a.svg', '--replay', 'a.replay', ...args], folder);
  };

  test('prints the status', () => {
    const { status, stdout } = run(good, ['--picture', 'a.png']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/0.83 s {2}restarted at \(100, 200\)/)]);
    expect(stdout).toContain(`Replay: all ${steps} steps are as recorded\nStatus: won\n`);
  });

  test('exits with 1 when a step differs, and plays on', () => {
    const HASHES_AT = 31;
    const bytes = rewritten(good, (body) => body[HASHES_AT + 76]++);
    expect(run(bytes)).toMatchObject({ status: 1, stdout: expect.stringContaining('differs from step 77 of') });
    const { status, stdout } = run(bytes, ['--json']);
    const replay = { file: 'a.replay', differsAt: 77, recorded: { status: 'won', steps } };
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { status: 'won', steps, replay }]);
  });

  test.each([
    ['wrong-level', /a.replay is for another drawing/, good, [], meadow(301)],
    ['cut-off', /a.replay is cut off/, good.subarray(0, 99), [], meadow()],
    ['wrong-call', /cannot be used with.*--hold/, good, ['--hold', 'left'], meadow()],
  ])('exits with 2 for %s', (code, message, bytes, args, drawing) => {
    const { status, stdout, stderr } = run(bytes, [...args, '--json'], drawing);
    expect([status, JSON.parse(stdout).error.code, stderr]).toEqual([2, code, expect.stringMatching(message)]);
  });
});
