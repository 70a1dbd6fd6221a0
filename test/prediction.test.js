// Prediction, rollback and rounds, over a simulated network.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { PACKAGES } from '../src/net/colyseus-packages.ts';
import { commandOf } from '../src/net/command.ts';
import { RELEASE, readInput, writeInput } from '../src/net/protocol.ts';
import { field } from './support/online.js';
import { simulatedRoom } from './support/simulated-room.js';

const level = await loadLevel(field());
const typesOf = ({ events }, ...types) => events.filter(({ type }) => types.includes(type));
const heroOf = ({ session }, other) => session.game.seats.find(({ index }) => index === other.session.seat).thing;

test('four players who run and dig through lag and jitter stay in step with the host', async () => {
  const room = await simulatedRoom(level);
  const clients = [1, 3, 5].map((delay) => room.join(`${delay}`, { delay, jitter: 3 }));
  const press = () => {
    for (const { session } of clients) {
      if (room.random() < 0.9) continue;
      session.input = { move: 2 * room.random() - 1, jump: room.random() < 0.3, down: room.random() < 0.3 };
      session.pointer = room.random() < 0.3 ? { x: session.player.x + 30, y: session.player.y + 20 } : null;
    }
  };
  room.run(120, press);
  clients.push(room.join('late', { delay: 4, jitter: 3 }));
  let compared = 0;
  for (const { session } of clients) {
    session.on('confirmed', ({ step }) => {
      if (step % 10 === 0) expect([++compared, session.confirmedGame.hash()]).toEqual([compared, room.hashes[step]]);
    });
  }
  room.run(200, press);
  expect(compared).toBeGreaterThan(70);
  expect(room.authority.match.game.level.terrain.saveEdits().tiles.length).toBeGreaterThan(0);
  expect(level.terrain.saveEdits().tiles.length).toBe(0);
  for (const { steps, desyncs } of clients) {
    expect(desyncs).toEqual([]);
    expect(steps).toEqual(steps.map((_, i) => steps[0] + i));
  }
});

test("one's own hero answers in the same frame, and the host later agrees to the bit", async () => {
  const room = await simulatedRoom(level);
  const { session } = room.join('Ana', { delay: 6 });
  room.run(150);
  const { x } = session.player;
  session.input.move = -1;
  const predicted = new Map();
  session.game.world.on(
    'afterStep',
    () => predicted.has(session.game.world.steps) || predicted.set(session.game.world.steps, session.player.x),
  );
  room.run(2);
  expect(session.player.x).toBeLessThan(x);
  expect(session.confirmedGame.player.x).toBe(x);
  room.run(30);
  const { world, player } = room.authority.match.game;
  expect(player.x).toBeLessThan(x - 20);
  expect(predicted.get(world.steps)).toBe(player.x);
});

test('the lead grows with the lag, and shrinks again', async () => {
  const room = await simulatedRoom(level);
  const client = room.join('Ana', { delay: 1 });
  const leads = [1, 12, 3].map((delay) => {
    client.delay = delay;
    room.run(240);
    return [client.session.lead, client.session.game.world.steps - client.session.confirmedGame.world.steps];
  });
  [2, 24, 6].forEach((roundTrip, i) => {
    for (const lead of leads[i]) expect(lead - roundTrip).toBeOneOf([0, 1, 2, 3]);
  });
  // Keys that are held cost a message now and then, and not one for each step.
  expect(client.sent).toBeLessThan(720 / 5);
});

test('a tap between two steps, or one that comes late, still counts', async () => {
  const room = await simulatedRoom(level);
  const client = room.join('Ana');
  room.run(90);
  let jumps = 0;
  room.authority.match.game.world.on('jump', () => jumps++);
  client.delay = 15;
  for (const jump of [true, false]) {
    client.session.input.jump = jump;
    client.session.advance(0);
  }
  room.run(60);
  expect(jumps).toBe(1);
});

test('a wrong guess of another player is corrected with no jump in the picture', async () => {
  const room = await simulatedRoom(level);
  const [ana, ben] = ['Ana', 'Ben'].map((name) => room.join(name, { delay: 8 }));
  room.run(150);
  ben.session.input.move = 1;
  const [real, shown] = [[], []];
  room.run(70, (i) => {
    if (i === 30) ben.session.input.move = 0;
    real.push(heroOf(ana, ben).x);
    shown.push(heroOf(ana, ben).renderX);
  });
  const longestStride = (path) => Math.max(...path.slice(1).map((x, i) => Math.abs(x - path[i])));
  expect(longestStride(real)).toBeGreaterThan(30);
  expect(longestStride(shown)).toBeLessThan(longestStride(real) / 3);
  room.run(60);
  expect(heroOf(ana, ben).renderX).toBeCloseTo(ben.session.player.x, 1);
});

test('each event is confirmed once, however often its step is taken', async () => {
  const room = await simulatedRoom(level);
  const [ana, ben] = ['Ana', 'Ben'].map((name) => room.join(name, { delay: 5 }));
  const heard = { game: 0, confirmedGame: 0 };
  for (const name in heard) ana.session[name].on('collect', () => heard[name]++);
  ana.session.input.move = 1;
  room.run(220, (i) => {
    ben.session.input.jump = i % 4 < 2;
  });
  expect(heard.game).toBeGreaterThan(4);
  expect(heard.confirmedGame).toBe(2);
  for (const client of [ana, ben]) {
    expect(typesOf(client, 'collect', 'finish', 'end').map(({ type, seat }) => `${type} ${seat}`)).toEqual([
      'collect 0',
      'collect 0',
      'finish 0',
      'end 0',
    ]);
    expect(client.session.round).toMatchObject({ over: true, mode: 'together', finishes: [{ name: 'Ana' }] });
  }
});

test.each(['game', 'confirmedGame'])('a change to the %s is reported once, and mended', async (which) => {
  const room = await simulatedRoom(level);
  const [ana, ben] = ['Ana', 'Ben'].map((name) => room.join(name, { delay: 3 }));
  room.run(90);
  const game = ana.session[which];
  game.level.terrain.carve({ type: 'circle', x: 600, y: 300, radius: 20 });
  game.coins = 99;
  room.run(150);
  expect([ana.desyncs.length, ben.desyncs.length]).toEqual([1, 0]);
  expect(ana.desyncs[0].hostHash).toBe(room.hashes[ana.desyncs[0].step]);
  expect([game.coins, game.level.terrain.hitTest(600, 300)]).toEqual([0, true]);
  expect(ana.steps).toEqual(ana.steps.map((_, i) => ana.steps[0] + i));
});

test('a race counts down, times each player, and ends when all are at the goal', async () => {
  const room = await simulatedRoom(level);
  const [ana, ben] = ['Ana', 'Ben'].map((name) => room.join(name, { delay: 2 }));
  ana.session.input.move = 1;
  room.run(45);
  expect(ben.session.confirmedGame.coins).toBe(1);
  expect(() => ben.session.startRound('race')).toThrow('Only the first in the room');
  ana.session.startRound('race');
  room.run(170);
  expect(ben.session.round).toMatchObject({ number: 2, mode: 'race', over: false });
  expect([ben.session.confirmedGame.coins, ana.session.player.x]).toEqual([0, 200]);
  room.run(70);
  ben.session.input.move = 1;
  room.run(140);
  expect(ben.session.round).toMatchObject({ over: false, finishes: [{ name: 'Ana' }] });
  room.run(70);
  const { over, finishes } = ana.session.round;
  expect([over, ...finishes.map(({ name }) => name)]).toEqual([true, 'Ana', 'Ben']);
  // 500 px at the run speed, and a little for getting up to it.
  expect(finishes[0].seconds).toBeCloseTo(500 / ana.session.player.runSpeed, 0);
  expect(finishes[1].seconds - finishes[0].seconds).toBeCloseTo(1, 0);
  ben.session.startRound('together');
  room.run(20);
  expect(ana.session.round).toMatchObject({ number: 3, mode: 'together', over: false, finishes: [] });
  expect([...ana.desyncs, ...ben.desyncs]).toEqual([]);
});

test('one who falls comes back alone, and when the last falls the game restarts', async () => {
  const room = await simulatedRoom(level);
  const [ana, ben] = ['Ana', 'Ben'].map((name) => room.join(name));
  const fall = ({ session }) => {
    session.input.move = -1;
    for (let i = 0; i < 300 && session.player.x > 0; i++) room.run(1);
    session.input.move = 0;
    room.run(180);
    expect([session.player.alive, session.player.x, session.game.status]).toEqual([true, 200, 'playing']);
  };
  fall(ana);
  expect(typesOf(ben, 'out', 'restart').map(({ type }) => type)).toEqual(['out']);
  room.leave(ana);
  fall(ben);
  expect(typesOf(ben, 'leave', 'restart').map(({ type }) => type)).toEqual(['leave', 'restart']);
  ben.session.input.move = 1;
  room.run(20);
  ben.session.input.move = 0;
  ben.session.respawn();
  room.run(20);
  expect([ben.session.confirmedGame.player.x, ben.session.members.length, ben.desyncs.length]).toEqual([200, 1, 0]);
});

test('a rule that carves, and uses the first player in its setup, leaves other games on the level alone', async () => {
  const plain = await loadLevel(field('start runner'));
  const setup = (game) => {
    game.player.runSpeed = 100;
    game.on(
      'step',
      () => game.player.input.action && game.world.terrain.carve({ type: 'circle', x: 600, y: 300, radius: 9 }),
    );
  };
  const room = await simulatedRoom(plain, { setup });
  const ana = room.join('Ana', { delay: 3 });
  ana.session.input.action = true;
  room.run(45);
  expect([ana.session.player.runSpeed, ana.session.confirmedGame.world.terrain.hitTest(600, 300), ana.desyncs]).toEqual(
    [100, false, []],
  );
  room.leave(ana);
  expect(room.join('Ben').session.game.world.terrain.hitTest(600, 300)).toBe(true);
  expect(createGame(plain).world.terrain.hitTest(600, 300)).toBe(true);
});

test('an input is read back as it was written, and any other bytes are refused', () => {
  const command = commandOf({ move: -0.5, dash: true }, { x: -3.2, y: 9000 }, 'race');
  const message = { step: 70_000, lead: 9, command };
  expect(readInput(writeInput(message))).toEqual(message);
  const isReadOrRefused = (bytes) => {
    try {
      return Buffer.compare(writeInput(readInput(bytes)), bytes) === 0;
    } catch (error) {
      return error instanceof RangeError;
    }
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 14 }), isReadOrRefused), { seed: 1, numRuns: 3000 });
  expect(() => commandOf({ move: Number.NaN }, null, null)).toThrow('input.move must be');
});

test("the release and the packages that the code names are package.json's", () => {
  const read = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url)));
  const [{ version, peerDependencies }, { devDependencies }] = ['../package.json', 'packages/package.json'].map(read);
  const colyseus = Object.keys(peerDependencies).filter((name) => name.startsWith('@colyseus/'));
  expect(RELEASE).toBe(version);
  expect(Object.values(PACKAGES).sort()).toEqual(colyseus.map((name) => `${name}@${devDependencies[name]}`).sort());
});
