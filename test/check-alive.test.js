// `check` on drawings that are alive, with rooms, and under a user's rules.
// @module-tag slow
import { describe, expect, test } from 'vitest';
import { checkLevel, findProblems, solveLevel } from '../src/check/index.ts';
import { boxOf, Playback } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { cat, drawn, floor, ground, house, thing } from './support/alive-games.js';

const door = (x, word = 'red') => thing(`door ${word}`, [x, 10, 20, 290]);
const key = (x, word = 'red', y = 280) => thing(`key ${word}`, [x, y, 16, 16]);
/** A floor, a roof and two walls. */
const HALL = [ground([0, 300, 800, 100], [0, 0, 800, 10], [0, 10, 10, 290], [790, 10, 10, 290])];
const WALLED = [...HALL, ground([500, 10, 20, 290])];
const CLIFF = [...HALL, ground([600, 100, 190, 200])];
const ON_CLIFF = thing('goal', [740, 60, 30, 40]);
const PIT = [ground([0, 300, 250, 100], [530, 300, 270, 100])];

/** The verdict, once its replay has been seen to win. */
async function verdictOn(level, options = {}) {
  const { verdict, replay } = await solveLevel(level, { budget: 100, explore: false, ...options });
  if (!replay) return verdict;
  const playback = new Playback(level, replay, options);
  playback.seek(playback.recorded.steps);
  return playback.game.status;
}

test.each([
  ['a key that is the other way', [cat(400), key(30), door(600), house(700)], HALL],
  [
    'two keys, each behind the other’s side',
    [cat(400), key(520, 'blue'), door(200, 'blue'), key(40), door(600), house(700)],
    HALL,
  ],
  [
    'a crate on a switch',
    [cat(400), thing('crate', [200, 270, 30, 30]), thing('switch red', [10, 294, 50, 6]), door(650), house(700)],
    HALL,
  ],
  ['a switch that stays down', [cat(400), thing('switch red stay', [20, 294, 40, 6]), door(650), house(700)], HALL],
  ['a ladder', [cat(60), thing('ladder', [570, 90, 30, 210]), ON_CLIFF], CLIFF],
  [
    'a ladder, by a triangle',
    [cat(60, 'triangle'), thing('ladder', [300, 60, 50, 240]), thing('goal', [310, 30, 30, 30])],
    [floor(800)],
  ],
  ['a spring', [cat(60), thing('spring height=220', [520, 288, 40, 12]), ON_CLIFF], CLIFF],
  ['an updraught', [cat(60), thing('wind', [540, 60, 60, 240]), ON_CLIFF], CLIFF],
  ['two air jumps', [cat(60, 'airjumps=2'), ON_CLIFF], CLIFF],
  ['wall jumps', [cat(60, 'walljump'), ON_CLIFF], [...CLIFF, ground([480, 10, 20, 230])]],
  ['a dash', [cat(60, 'dash=160'), house(700)], PIT],
  [
    'a dive under a wall',
    [cat(60), thing('water', [250, 304, 280, 86]), house(700)],
    [...PIT, ground([250, 390, 280, 10], [380, 0, 20, 345], [0, 0, 800, 10])],
  ],
  ['an exit that names no room', [cat(60), thing('exit', [700, 240, 40, 60])], HALL],
])('the search wins by %s', async (_, things, terrain) => {
  expect(await verdictOn(await drawn(things, terrain))).toBe('won');
});

test('a door with no key is not called sealed, and a wall is', async () => {
  expect(await verdictOn(await drawn([cat(60), door(500), house(700)], HALL), { budget: 1 })).toBe('not-found');
  expect(await verdictOn(await drawn([cat(60), key(200), door(300), house(700)], WALLED))).toBe('sealed');
});

test('a hero that turns is not called sealed by a gap that it fits on its side', async () => {
  const tall = thing('start up=gravity', [60, 240, 14, 60]);
  const level = await drawn([tall, house(700)], [...HALL, ground([500, 10, 20, 265])]);
  expect(findProblems(level).map(({ code }) => code)).toEqual([]);
});

describe('under rules', () => {
  const lever = (touch) => ({
    create: (game, marker) => ({ thing: game.world.addSensor({ shape: boxOf(marker) }) }),
    touch,
  });
  const blast = (game) => game.world.terrain.carve({ type: 'circle', x: 510, y: 250, radius: 55 });
  const LEVERS = [thing('lever a', [30, 260, 20, 40]), thing('lever b', [440, 200, 20, 20])];

  test.each([
    ['a teleport', { behaviors: { lever: lever((_, __, player) => player.teleport(600, 280)) } }],
    ['a hole that is carved', { behaviors: { lever: lever(blast) } }],
    [
      'the action key',
      { setup: (game) => game.on('step', () => game.player.input.action && game.player.x > 450 && blast(game)) },
    ],
    [
      'levers in an order, beside a clock',
      {
        behaviors: {
          lever: lever((game, { marker }) => {
            if (marker.properties['bab'[game.state.done]]) game.state.done++;
            if (game.state.done === 3) blast(game);
          }),
        },
        setup(game) {
          game.state = { done: 0, clock: 0 };
          game.on('step', () => game.state.clock++);
        },
      },
    ],
  ])('a wall is passed by %s, and the level is left as it was', async (_, rules) => {
    const level = await drawn([cat(200), ...LEVERS, house(700)], WALLED);
    expect(findProblems(level, rules)).toEqual([]);
    expect([await verdictOn(level, rules), level.terrain.hitTest(510, 250)]).toEqual(['won', true]);
  });

  test('a game with no goal is won by its last coin', async () => {
    const level = await drawn([cat(400), ...[30, 250, 550, 760].map((x) => thing('coin', [x, 210, 16, 16]))], HALL);
    const setup = (game) => game.on('step', () => game.coins === game.totalCoins && game.win());
    expect(await checkLevel(level, { setup, solve: true, budget: 100, explore: false })).toMatchObject({
      ok: true,
      problems: [],
    });
  });
});

describe('with rooms', () => {
  const exit = (to, x) => thing(`exit to=${to}`, [x, 240, 40, 60]);

  test('a key is fetched from one, and the route says where it goes', async () => {
    const hall = await drawn([cat(300), exit('cave', 20), door(600), house(700)], HALL);
    const cave = await drawn([cat(300), exit('hall', 20), key(760)], HALL);
    const { ok, solution } = await checkLevel(hall, { rooms: { hall, cave }, solve: true, budget: 100 });
    const visited = solution.route.map(({ room }) => room).filter((room, i, all) => i === 0 || room !== all[i - 1]);
    expect([ok, visited]).toEqual([true, [undefined, 'cave', undefined]]);
  });

  test('a wall that another room leads round is no seal', async () => {
    const hall = await drawn([cat(300), exit('cave west', 20), exit('cave east', 560), house(700)], WALLED);
    const cave = await drawn([cat(300), exit('hall west', 20), exit('hall east', 700)], HALL);
    const rooms = { hall, cave };
    expect([findProblems(hall, { rooms }), await verdictOn(hall, { rooms })]).toEqual([[], 'won']);
  });

  test('a goal that is walled off in a later one is, and the problem names the room', async () => {
    const hall = await drawn([cat(300), exit('cave', 20)], HALL);
    const cave = await drawn([cat(300), house(700)], WALLED);
    const { problems, solution } = await checkLevel(hall, { rooms: { hall, cave }, solve: true, explore: false });
    expect([solution.verdict, problems]).toMatchObject([
      'sealed',
      [{ code: 'sealed-marker', severity: 'error', room: 'cave' }],
    ]);
  });
});

test.each([
  ['a door with no key', [door(500), key(200, 'blue')], ['warning no-key door red', 'note no-door key blue']],
  ['a pin on nothing', [thing('pin', [300, 100, 8, 8])], ['warning loose-pin pin']],
  ['a body in the ground', [thing('body', [300, 280, 40, 40])], ['warning buried-marker body']],
  ['a body that only rests on it', [thing('body', [300, 262, 40, 40])], []],
  ['sails in front of a tower', [thing('sails', [300, 270, 120, 10]), thing('pin motor', [356, 271, 8, 8])], []],
])('%s is reported as it should be', async (_, things, expected) => {
  const problems = findProblems(await drawn([cat(60), ...things, house(700)], HALL));
  expect(problems.map(({ severity, code, names }) => `${severity} ${code} ${names}`)).toEqual(expected);
});

test('what `garabato new` writes has no problem, and is won', async () => {
  const report = await checkLevel(await loadLevel('levels/new.svg'), { solve: true, budget: 100, explore: false });
  expect(report).toMatchObject({ ok: true, problems: [] });
});
