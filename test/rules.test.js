// A user's behaviours, events and state; several players; and rooms.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { behaviors, boxOf, createGame, loadRooms, onOwnGround, Playback } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { cat, drawn, hold, house, MILL, svgOf, thing } from './support/alive-games.js';
import { seeded } from './support/random.js';

const RIGHT = { move: 1 };
const sensor = (game, marker) => ({ thing: game.world.addSensor({ shape: boxOf(marker) }), state: { touches: 0 } });
const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
const YARD = [
  cat(60),
  thing('coin', [150, 280, 16, 16]),
  thing('checkpoint', [200, 260, 10, 40]),
  thing('enemy speed=0', [300, 276, 30, 24]),
  house(700),
];

describe('a behaviour', () => {
  test.each([
    ['a sensor', sensor],
    [
      'a body',
      (game, marker) => ({
        thing: game.world.addBody({ shapes: [boxOf(marker)], pinned: true }),
        state: { touches: 0 },
      }),
    ],
  ])('that is %s is touched once for each meeting', async (_, create) => {
    const bell = { create, touch: (_, { state }) => state.touches++ };
    const game = createGame(await drawn([cat(60), thing('bell', [150, 200, 200, 100])]), { behaviors: { bell } });
    hold(game, RIGHT, 0.5);
    hold(game, { move: -1 }, 0.5);
    hold(game, RIGHT, 0.8);
    expect(game.actorsOf('bell')[0].state.touches).toBe(2);
  });

  test('takes the place of the built-in word of its name', async () => {
    const game = createGame(await drawn(YARD), {
      behaviors: { enemy: { create: sensor }, coin: { ...behaviors.coin, touch() {} } },
    });
    hold(game, RIGHT, 4);
    expect([game.status, game.coins]).toEqual(['won', 0]);
  });

  test.each(['create', 'step', 'touch'])('that throws in %s is reported with its marker', async (hook) => {
    const bat = { create: sensor, [hook]: () => undefined.wings };
    const level = await drawn([cat(60), thing('bat big', [150, 270, 30, 30])]);
    expect(() => hold(createGame(level, { behaviors: { bat } }), RIGHT, 1)).toThrow(
      refusal('rule-failed', new RegExp(`"bat" failed in ${hook}, for "bat big" at \\(165, 285\\): .*wings`)),
    );
  });

  test('may spawn and remove actors, which a snapshot brings back and a restart clears', async () => {
    const seed = { create: (game, marker) => ({ thing: game.world.addParticle(boxOf(marker)) }) };
    const setup = (game) =>
      game.on('step', () => game.world.steps % 20 === 5 && game.spawn('seed', { x: 400, y: 100 }));
    const game = createGame(await drawn([cat(60)]), { behaviors: { seed }, setup });
    hold(game, {}, 1);
    const snapshot = game.snapshot();
    game.remove(game.actors[0]);
    const counts = [game.actors.length];
    game.restore(snapshot);
    counts.push(game.actors.length);
    game.restart();
    expect([...counts, game.actors.length, game.world.things.length]).toEqual([2, 3, 0, 1]);
  });
});

test.each([
  ['collect', (game) => game.coins, 1, 0],
  ['checkpoint', (game) => game.atCheckpoint, true, false],
  ['hurt', (game) => game.status === 'lost', true, false],
  ['end', (game) => game.status === 'lost', true, false],
])('the event %s can be refused, until its handler is taken off', async (type, read, usual, refused) => {
  const level = await drawn(YARD);
  const results = [true, false].map((isOff) => {
    const game = createGame(level);
    const off = game.on(type, (event) => event.preventDefault());
    if (isOff) off();
    hold(game, RIGHT, 1.5);
    return read(game);
  });
  expect(results).toEqual([usual, refused]);
});

test('a refused stomp leaves the enemy', async () => {
  const game = createGame(await drawn(YARD));
  game.on('stomp', (event) => event.preventDefault());
  game.player.teleport(315, 200);
  expect([hold(game, {}, 1, () => game.player.vy < 0), game.actorsOf('enemy').length, game.status]).toEqual([
    true,
    1,
    'playing',
  ]);
});

describe('state', () => {
  test('is in the hash, and comes back from a snapshot in any game', async () => {
    const level = await drawn([cat(60), thing('bell', [150, 200, 20, 100])]);
    const [game, other] = [0, 1].map(() => createGame(level, { behaviors: { bell: { create: sensor } } }));
    const hashes = [game.hash()];
    game.state.bag = { gems: [1, -0, 'x'] };
    hashes.push(game.hash());
    game.actors[0].state.touches = 5;
    hashes.push(game.hash());
    other.restore(game.snapshot());
    expect([new Set(hashes).size, other.hash(), other.state, other.actors[0].state]).toEqual([
      3,
      hashes[2],
      game.state,
      { touches: 5 },
    ]);
  });

  test.each([
    [() => new Map(), 'a Map'],
    [() => NaN, 'NaN'],
    [() => () => {}, 'a function'],
    [(game) => game.player, 'a character'],
    [(game) => game.state, 'an object that contains itself'],
  ])('that is not plain JSON is refused with its path', async (make, what) => {
    const game = createGame(await drawn([cat(60)]));
    game.state.bag = [0, { held: make(game) }];
    expect(() => game.snapshot()).toThrow(refusal('not-json', `^game\\.state\\.bag\\[1\\]\\.held is ${what}`));
  });
});

test('with every kind of word, a rule and two players, any snapshot plays on the same, and so does the replay', async () => {
  const level = await loadLevel(svgOf(MILL, 1400));
  const setup = (game) => game.on('hurt', () => (game.state.hits = (game.state.hits ?? 0) + 1));
  const random = seeded(3);
  const keys = Array.from({ length: 60 }, () =>
    [0, 1].map(() => ({ move: random() < 0.8 ? 1 : -1, jump: random() < 0.5 })),
  );
  const step = (game) => {
    const held = keys[Math.floor(game.world.steps / 12)];
    for (const { index, thing } of game.seats) if (thing.alive) thing.input = held[index];
    game.world.step();
  };
  const [game, other] = [true, false].map((record) => createGame(level, { players: 2, setup, record }));
  while (game.world.steps < 700 && game.status === 'playing') {
    if (game.world.steps % 50 === 0) other.restore(game.snapshot());
    for (const each of [game, other]) step(each);
    expect(other.hash()).toBe(game.hash());
  }
  const playback = new Playback(level, game.replay(), { setup });
  playback.seek(playback.recorded.steps);
  expect([playback.differsAt, playback.game.state, game.keys]).toEqual([null, game.state, ['red']]);
});

test('a rule that carves leaves the level as it was, and its replay can be sought back and forth', async () => {
  const level = await drawn([cat(60)]);
  const setup = (game) =>
    game.on(
      'step',
      () => game.world.steps === 90 && game.world.terrain.carve({ type: 'circle', x: 76, y: 300, radius: 50 }),
    );
  const game = createGame(...onOwnGround(level, { setup, record: true }));
  hold(game, {}, 3);
  const playback = new Playback(level, game.replay(), { setup });
  const depths = [180, 80, 180].map((position) => {
    playback.seek(position);
    return playback.game.player.y > 310;
  });
  expect([depths, playback.differsAt, level.terrain.hitTest(76, 310)]).toEqual([[true, false, true], null, true]);
});

describe('players', () => {
  test('each takes the next start, one who loses comes back, and any one wins for all', async () => {
    const game = createGame(await drawn([cat(60), cat(500), ...YARD.slice(3)]), { players: 2 });
    expect(game.players.map(({ x }) => x)).toEqual([76, 516]);
    hold(game, RIGHT, 2, () => game.seats[0].out);
    expect([game.seats[0].out, game.status]).toEqual([true, 'playing']);
    for (let step = 0; step < 125; step++) game.world.step();
    expect([game.seats[0].out, game.player.x]).toEqual([false, 76]);
    game.players[1].input.move = 1;
    expect(hold(game, {}, 2, () => game.status === 'won')).toBe(true);
  });

  test('may join and leave, and keep their seats', async () => {
    const game = createGame(await drawn([cat(60)]), { players: 0 });
    for (const index of [undefined, 5, undefined]) game.join(index);
    game.leave(0);
    expect(game.seats.map(({ index }) => index)).toEqual([1, 5]);
    expect(() => game.join(5)).toThrow(refusal('seat-taken', 'Seat 5 is taken'));
  });
});

describe('rooms', async () => {
  const hall = await drawn([
    cat(400, 'health=3'),
    thing('exit to=Cave', [600, 240, 40, 60]),
    thing('door red', [200, 0, 20, 300]),
    house(40),
    thing('coin', [500, 280, 16, 16]),
  ]);
  const cave = await drawn([
    cat(400),
    thing('exit to=hall', [100, 240, 40, 60]),
    thing('key red', [300, 280, 16, 16]),
    thing('heart', [250, 280, 16, 16]),
  ]);
  const rooms = await loadRooms(hall, 'hall.svg', (name) => ({ Cave: cave })[name]);

  test('carry health, keys and coins, and remember what was taken', () => {
    const game = createGame(hall, { rooms, record: true });
    hold(game, RIGHT, 3, () => game.room === 'cave');
    expect([game.level, game.player.x]).toEqual([cave, 120]);
    const inCave = game.snapshot();
    hold(game, RIGHT, 3, () => game.keys.length > 0);
    hold(game, { move: -1 }, 6);
    expect([game.room, game.status, game.seats[0].health, game.coins, game.actorsOf('coin')]).toEqual([
      'hall',
      'won',
      4,
      1,
      [],
    ]);
    const playback = new Playback(hall, game.replay(), { rooms });
    playback.seek(playback.recorded.steps);
    expect([playback.differsAt, playback.game.status]).toEqual([null, 'won']);
    game.restore(inCave);
    expect([game.room, game.keys, game.actorsOf('key').length]).toEqual(['cave', [], 1]);
  });

  test('are not entered if the exit is refused', () => {
    const game = createGame(hall, { rooms, setup: (game) => game.on('exit', (event) => event.preventDefault()) });
    hold(game, RIGHT, 1.5);
    expect(game.room).toBe('hall');
  });

  test('that are missing are named before the game starts', async () => {
    const missing = refusal('missing-room', /"Cave" is missing, and "exit to=Cave" at/);
    expect(() => createGame(hall, { rooms: { hall } })).toThrow(missing);
    await expect(loadRooms(hall, 'hall', () => null)).rejects.toThrow(missing);
  });

  test('open from a snapshot of version 3 and a replay of version 4', () => {
    const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
    const game = createGame(hall, { rooms });
    game.restore(fixture('game-v3.state'));
    expect([game.room, game.coins, game.state, game.seats.map(({ health }) => health)]).toEqual([
      'cave',
      1,
      { score: [7] },
      [3, 3],
    ]);
    const playback = new Playback(hall, fixture('replay-v4.replay'), { rooms });
    playback.seek(playback.recorded.steps);
    expect([playback.game.room, playback.game.players.length]).toEqual(['cave', 2]);
  });
});
