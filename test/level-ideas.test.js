// A level cannot be won by ignoring what it teaches.
// @module-tag slow
import { describe, expect, test } from 'vitest';
import { playRoute } from '../scripts/levels/player.js';
import { ROUTES } from '../scripts/levels/routes.js';
import { createGame } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { bundled } from './support/games.js';

const without = (level, kind) => ({ ...level, markers: level.markers.filter((marker) => marker.kind !== kind) });
const withStart = (level, properties) => ({
  ...level,
  markers: level.markers.map((marker) => (marker.kind === 'start' ? { ...marker, properties } : marker)),
});

/** How many steps of a run-up come before the edge. */
const RUN_UP = 36;

/**
 * Runs at the edge of a gap, and jumps on each step in turn up to the last of the coyote time. Returns how many of those
 * get a hold on the far side, even at the foot of its wall. `style` changes the controls in the air.
 */
function crossings(level, [edge, top, far, runUp = 140], style = () => ({})) {
  const game = createGame(level, { from: { x: edge - runUp, y: top - 20 } });
  const take = (input) => {
    game.player.input = { move: 1, jump: false, down: false, grip: false, ...input };
    game.world.step();
  };
  let count = 0;
  for (let takeOff = 0; takeOff < RUN_UP + 16 && game.status === 'playing'; takeOff++) {
    const snapshot = game.snapshot({ terrain: false });
    const isOver = () => game.player.grounded && game.player.x > far - 30;
    for (let step = 0; step < 150 && game.status === 'playing' && !isOver(); step++)
      take({ jump: true, grip: game.player.x > edge + 60, ...style(step) });
    if (isOver()) count++;
    game.restore(snapshot);
    take({});
  }
  return count;
}

const harmless = (level) => without(level, 'enemy');

test.each([
  ['harbour', 'ropes', (level) => without(level, 'rope'), [1060, 520, 1446], [2150, 530, 2756]],
  ['canyon', 'ink', (level) => withStart(level, {}), [1560, 520, 1900], [2160, 450, 2680]],
  ['orchard', 'enemy on the barrel', harmless, [2640, 478, 2890], [2836, 562, 2890, 80]],
  ['marsh', 'fliers', harmless, [880, 480, 1150], [1420, 490, 1816], [2040, 500, 2750]],
  ['rooftops', 'lift', (level) => without(level, 'lift'), [1280, 452, 1700], [1930, 452, 2090]],
  ['woods', 'flier', harmless, [1660, 580, 2012]],
])('in the %s, no jump crosses a gap without the %s', async (id, _, deprive, ...gaps) => {
  const level = deprive(await bundled(id));
  expect(gaps.map((gap) => crossings(level, gap))).toEqual(gaps.map(() => 0));
});

test.each([
  ['meadow', [2650, 560, 2730]],
  ['orchard', [1560, 490, 1654]],
])('those jumps do cross a gap in the %s that is meant to be jumped', async (id, gap) => {
  expect(crossings(await bundled(id), gap)).toBeGreaterThan(15);
});

test('the meadow is not won without jumping, nor the loop’s shell without grip', async () => {
  function* rolling(p) {
    yield* p.finish();
  }
  function* hopping(p) {
    for (;;) yield* p.leap();
  }
  expect(playRoute(createGame(await bundled('meadow')), rolling)).not.toBe('won');
  const loop = await bundled('loop');
  for (const route of [rolling, hopping])
    expect(playRoute(createGame(loop, { from: { x: 1440, y: 620 } }), route)).toBe('playing');
});

test('the glacier’s route fails if its whales do not bounce', async () => {
  const level = await loadLevel(new URL('../levels/glacier.svg', import.meta.url));
  level.terrain.defineMaterial('bouncy', { bounce: 0 });
  expect(playRoute(createGame(level), ROUTES.glacier)).not.toBe('won');
});

test('on the rooftops, the first wall takes the planks and the second the crate', async () => {
  const level = await bundled('rooftops');
  const { terrain } = level;
  const topAt = (x, y = 0) => (terrain.hitTest(x, y) ? y : topAt(x, y + 1));
  const { jumpHeight } = createGame(level).player;
  const [street, bakery, chimney] = [580, 1060, 1100].map((x) => topAt(x));
  const crate = level.markers.find(({ kind }) => kind === 'crate');
  const climbs = [street - bakery, bakery - chimney, bakery - crate.height - chimney];
  expect(climbs.map((climb) => climb < jumpHeight)).toEqual([false, false, true]);
});

test('the canyon’s last gap is wider than its pen is long, and its bridges can be ruled with keys alone', async () => {
  const level = await bundled('canyon');
  function* ruling(p, isJumping) {
    for (const [edge, far] of [
      [380, 720],
      [940, 1330],
    ]) {
      yield* p.go(edge);
      yield* p.go(far, { down: true });
    }
    yield* p.go(1540);
    yield* p.go(1770, { down: true });
    yield* p.leap();
    yield* p.go(2140);
    yield* p.go(2550, { down: true });
    if (isJumping) yield* p.leap();
    yield* p.finish({ down: !isJumping });
  }
  const statuses = [true, false].map((isJumping) => playRoute(createGame(level), (p) => ruling(p, isJumping)));
  expect(statuses).toEqual(['won', 'lost']);
});

describe('the burrow', () => {
  /** Whether the goal can be reached from the start through the pixels that pass a test. */
  function isJoined({ width, height, markers }, isOpen) {
    const [start, goal] = ['start', 'goal'].map((kind) => markers.find((marker) => marker.kind === kind));
    const indexOf = ({ x, y }) => Math.floor(y) * width + Math.floor(x);
    const seen = new Uint8Array(width * height);
    for (const stack = [indexOf(start)]; stack.length > 0; ) {
      const at = stack.pop();
      if (seen[at] !== 0 || !isOpen(at % width, Math.floor(at / width))) continue;
      seen[at] = 1;
      stack.push(at - 1, at + 1, at - width, at + width);
    }
    return seen[indexOf(goal)] === 1;
  }

  test('has its goal sealed in earth, but not in rock', async () => {
    const level = await bundled('burrow');
    const { terrain } = level;
    expect(isJoined(level, (x, y) => !terrain.hitTest(x, y))).toBe(false);
    expect(isJoined(level, (x, y) => terrain.materialAt(x, y) !== 'rock')).toBe(true);
  });

  test('can be dug with keys alone', async () => {
    function* digging(p) {
      const down = { down: true };
      for (const [x, depth] of [
        [990, 600],
        [350, 930],
        [620, 1040],
      ]) {
        yield* p.go(x, down);
        yield* p.until(() => p.hero.y > depth, down);
        yield* p.hold(0.3);
      }
      yield* p.finish(down);
    }
    expect(playRoute(createGame(await bundled('burrow')), digging)).toBe('won');
  });
});

describe('the belfry', async () => {
  const level = await bundled('belfry');
  const fair = withStart(level, { runner: true });
  const GAPS = [
    [1000, 540, 1232],
    [1560, 540, 1796],
    [2100, 540, 2430],
  ];

  test('is won by clips from below each bat’s middle, which lose under the fair rule', () => {
    const game = createGame(level);
    const feet = [];
    game.world.on('stomp', ({ player, enemy }) => feet.push(player.y + player.height / 2 - enemy.y));
    expect([game.world.stompRule, playRoute(game, ROUTES.belfry)]).toEqual(['velocity', 'won']);
    expect(feet.map((below) => below > 0)).toEqual([true, true, true, true, true]);
    expect(playRoute(createGame(fair), ROUTES.belfry)).toBe('lost');
  });

  test.each(GAPS)(
    'has a gap at %d that a fifth of a second of take-offs cross, and none without the trick',
    (...gap) => {
      expect(crossings(level, gap)).toBeGreaterThanOrEqual(12);
      expect(crossings(harmless(level), gap)).toBe(0);
      const styles = [
        () => ({}),
        (step) => ({ jump: step < 10 }),
        (step) => ({ move: step > 12 && step < 22 ? 0 : 1 }),
      ];
      expect(styles.map((style) => crossings(fair, gap, style))).toEqual([0, 0, 0]);
    },
  );

  test('has every bat’s middle higher than a jump lifts the feet, so none can be landed on', () => {
    const { world, player } = createGame(level);
    const FLOOR = 540;
    for (const { y } of world.things.filter(({ role }) => role === 'enemy'))
      expect(FLOOR - y).toBeGreaterThan(player.jumpHeight + 4);
  });
});
