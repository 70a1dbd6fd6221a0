// hostGame and joinGame over real sockets, on loopback.
// @module-tag slow
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { Server } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../bench/online/proxy.js';
import { loadLevel } from '../src/level/index.ts';
import { IDLE } from '../src/net/command.ts';
import { fingerprintOf } from '../src/net/fingerprint.ts';
import { joinGame } from '../src/net/index.ts';
import { DROPPED, RELEASE, TO_CLIENT, TO_HOST, writeInput } from '../src/net/protocol.ts';
import { gameRoom, hostGame } from '../src/net/server/index.ts';
import { drive, eventually, field, stepsPass } from './support/online.js';

const level = await loadLevel(field());
const HELLO = { release: RELEASE, rules: fingerprintOf({}) };
const namesIn = ({ members }) => members.map(({ name, away }) => (away ? `(${name})` : name));
const join = async (url, options) => drive(await joinGame(url, options));
const refusal = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => `${error.code}: ${error.message}`,
  );

async function host(options) {
  const notices = [];
  const running = await hostGame(level, { onNotice: (notice) => notices.push(notice), ...options });
  onTestFinished(() => running.close());
  return { ...running, notices };
}

test('players join, dig, come late and leave, and all see the same game', async () => {
  const { url, notices } = await host();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const ana = await join(url, { name: ' Ana\n', color: '#123456' });
  expect([ana.player.x, ana.game.level.width]).toEqual([200, 900]);
  ana.input.down = true;
  await eventually(() => ana.confirmedGame.player.y).toBeGreaterThan(205);
  ana.input.down = false;
  const late = await join(url, { room: ana.room });
  expect(late.game.level.terrain.hitTest(200, 205)).toBe(false);
  expect(late.members).toEqual([
    { seat: 0, name: 'Ana', color: '#123456', away: false },
    { seat: 1, name: 'Player 2', color: '#4cb5e6', away: false },
  ]);
  await stepsPass(late, 45);
  await ana.leave();
  await eventually(() => late.game.players.length).toBe(1);
  expect([ana.heard.close.reason, late.player === late.game.player]).toEqual(['left', true]);
  expect([...ana.heard.desyncs, ...late.heard.desyncs]).toEqual([]);
  expect(notices.map(({ type }) => type)).toEqual(['join', 'join', 'leave']);
});

test('a connection that breaks comes back to the same seat, and a ticket takes a seat over', async () => {
  const link = await (await host()).openRoom();
  const proxy = await startProxy(link, { delay: 20, jitter: 10 });
  onTestFinished(proxy.close);
  const ana = await join(link, { name: 'Ana' });
  const ben = await join(proxy.url, { name: 'Ben' });
  const rosters = new Set();
  ana.on('confirmed', () => rosters.add(namesIn(ana).join()));
  ben.input.move = 1;
  await eventually(() => ben.confirmedGame.coins).toBeGreaterThan(0);
  ben.input.move = 0;
  const { ticket } = ben;
  proxy.cut();
  await eventually(() => ben.ticket !== ticket && ben.connected).toBe(true);
  await stepsPass(ben, 45);
  expect([ben.seat, ben.heard.desyncs, rosters.has('Ana,(Ben)'), namesIn(ben)]).toEqual([1, [], true, ['Ana', 'Ben']]);
  expect(ben.player.x).toBeGreaterThan(270);

  const again = await join(link, { ticket: ben.ticket });
  expect([again.seat, namesIn(again)]).toEqual([1, ['Ana', 'Ben']]);
  expect((await join(link, { ticket, name: 'Stale' })).seat).toBe(2);
});

test('a desync is told to the player and to the host', async () => {
  const { url, notices } = await host();
  const ana = await join(url, { name: 'Ana' });
  ana.confirmedGame.coins = 7;
  await eventually(() => [ana.heard.desyncs.length, ana.confirmedGame.coins]).toEqual([1, 0]);
  expect(notices.at(-1)).toMatchObject({ type: 'desync', room: ana.room });
});

test('a room is joined only by its link, and rooms and players have limits', async () => {
  const { url, openRoom } = await host({ maxPlayers: 1, maxRooms: 3 });
  const link = await openRoom();
  const [ana, ben] = [await join(url), await join(url)];
  expect(ana.room).toMatch(/^[\w-]{16}$/);
  expect(ana.room).not.toBe(ben.room);
  for (const method of ['join', 'joinOrCreate'])
    await expect(new Client(url)[method]('garabato', HELLO)).rejects.toThrow('only by its link');
  expect(await refusal(joinGame(url, { room: 'nowhere' }))).toMatch(/^no-room/);
  expect(await refusal(joinGame(url, { room: ana.room }))).toMatch(/^room-full/);
  expect(await refusal(joinGame(url))).toMatch(/^host-full: The host has its 3 rooms/);
  // An empty room closes, unless it was opened to stay.
  await ben.leave();
  await eventually(() =>
    joinGame(url).then(
      (session) => drive(session).connected,
      () => false,
    ),
  ).toBe(true);
  await (await join(link)).leave();
  await eventually(() =>
    joinGame(link).then(
      (session) => drive(session).connected,
      () => false,
    ),
  ).toBe(true);
});

test('a client of another release, or with other rules, is told so', async () => {
  const rulesWith = (lives) => ({ setup: (game) => Object.assign(game.state, { lives }) });
  const { url } = await host({ ...rulesWith(3), rulesId: 'v1' });
  await expect(new Client(url).create('garabato', { ...HELLO, release: '0.0.1' })).rejects.toThrow(
    `runs Garabato ${RELEASE}, and this client runs 0.0.1`,
  );
  expect(await refusal(joinGame(url))).toMatch(/^other-rules: The host plays by other rules/);
  expect(await refusal(joinGame(url, { ...rulesWith(3), rulesId: 'v2' }))).toMatch(/^other-rules/);
  expect(await refusal(joinGame(url, rulesWith(9)))).toMatch(/^other-rules: These rules set the game up differently/);
  const { room, game } = await join(url, rulesWith(3));
  expect(game.state).toEqual({ lives: 3 });
  expect(await refusal(joinGame(url, { room }))).toMatch(/^other-rules/);
  // As a minifier would leave them.
  await join(url, { room, rulesId: 'v1', setup: (g) => Object.assign(g.state, { lives: 3 }) });
});

test('a rule that throws stops its own room, and says why', async () => {
  const setup = (game) =>
    game.on('collect', () => {
      if (!clients.has(game)) throw new Error('No coins today');
    });
  const clients = new Set();
  const { url, notices } = await host({ setup });
  const [ana, ben] = [await join(url, { setup }), await join(url, { setup })];
  clients.add(ana.game).add(ana.confirmedGame);
  ana.input.move = 1;
  await eventually(() => ana.heard.close).toEqual({
    reason: 'rule-failed',
    message: expect.stringContaining('No coins today'),
  });
  expect(notices.filter(({ type }) => type === 'rule-failed')).toHaveLength(1);
  await stepsPass(ben, 5);
});

test('a client that breaks a limit is dropped, and the others play on', async () => {
  const { url } = await host();
  const ana = await join(url, { name: 'Ana' });
  const input = (step) => writeInput({ step, lead: 1, command: IDLE });
  const offences = [
    ['ends too soon', (room) => room.sendBytes(TO_HOST.input, input(1).subarray(0, 3))],
    ['no such command', (room) => room.sendBytes(TO_HOST.input, input(1).with(6, 200))],
    ['too far ahead', (room) => room.sendBytes(TO_HOST.input, input(2 ** 31))],
    ['too many', (room) => Array.from({ length: 3000 }, () => room.sendBytes(TO_HOST.input, input(1)))],
    ['too large', (room) => room.sendBytes(TO_HOST.snapshot, ana.game.snapshot().subarray(0, 2000))],
    ['malformed', (room) => room.sendBytes(TO_HOST.snapshot, Uint8Array.of(1))],
    ['malformed', (room) => room.send('constructor', { x: 1 })],
    ['malformed', (room) => room.connection.send(new Uint8Array(0))],
    ['malformed', (room) => [1, 2].map(() => room.sendBytes(TO_HOST.level, new Uint8Array(0)))],
    // The transport itself refuses this one, and gives no reason.
    [null, (room) => room.sendBytes(TO_HOST.input, new Uint8Array(100_000))],
  ];
  for (const [reason, offend] of offences) {
    const room = await new Client(url).joinById(ana.room, HELLO);
    room.reconnection.enabled = false;
    const seated = new Promise((resolve) => room.onMessage('*', (type) => type === TO_CLIENT.snapshot && resolve()));
    const closed = new Promise((resolve) => room.onLeave((...why) => resolve(why)));
    room.sendBytes(TO_HOST.snapshot, new Uint8Array(0));
    await seated;
    offend(room);
    expect(await closed).toEqual(reason ? [DROPPED, expect.stringContaining(reason)] : [1009, '']);
    await eventually(() => namesIn(ana)).toEqual(['Ana']);
  }
  await stepsPass(ana, 30);
  expect(ana.heard.events.filter(({ type }) => type === 'leave')).toHaveLength(offences.length);
  expect([ana.heard.desyncs, ana.heard.close]).toEqual([[], null]);
});

test('a request for a seat is refused if it is malformed, too large, or from a stranger site', async () => {
  const { url } = await host({ origins: ['https://friend.example'] });
  const ask = async (body, headers = {}) => {
    const asking = request(`${url}matchmake/create/garabato`, { method: 'POST', headers, agent: false });
    const [response] = await once(asking.end(typeof body === 'string' ? body : JSON.stringify(body)), 'response');
    return response.resume().statusCode;
  };
  expect([await ask('{'), await ask('null'), await ask({}), await ask({ ...HELLO, name: 'x'.repeat(3000) })]).toEqual([
    400, 400, 409, 413,
  ]);
  for (const profile of [{ name: 'x'.repeat(21) }, { name: {} }, { color: 'url(x)' }])
    expect(await ask({ ...HELLO, ...profile })).toBe(400);
  for (const headers of [{ origin: 'https://stranger.example' }, { host: 'stranger.example' }, { host: '[' }])
    expect(await ask(HELLO, headers)).toBe(403);
  for (const origin of ['https://friend.example', 'http://localhost:5173']) expect(await ask({}, { origin })).toBe(409);
});

test('a host that closes tells its players, and leaves another in the process running', async () => {
  const hosts = [await host(), await host({ hero: 'triangle' })];
  const [ana, ben] = [await join(hosts[0].url), await join(hosts[1].url)];
  expect([ana.player.kind, ben.player.kind]).toEqual(['character', 'triangle']);
  await hosts[0].close();
  await eventually(() => ana.heard.close?.reason).toBe('host-stopped');
  await stepsPass(ben, 5);
  expect(await refusal(joinGame(hosts[0].url))).toMatch(/^no-host/);
});

describe('a wrong call is refused with its cause', () => {
  test.each([
    [{ maxPlayers: 9 }, 'maxPlayers must be a whole number from 1 to 8'],
    [{ mode: 'tag' }, "mode must be one of 'together', 'race'"],
    [{ redis: 'http://127.0.0.1' }, 'redis must be an address'],
    [{ redis: '127.0.0.1', host: '0.0.0.0' }, 'Give a public address'],
    [{ hero: 'cat' }, 'hero must be one of'],
  ])('hostGame with %o', (options, words) => expect(hostGame(level, options)).rejects.toThrow(words));

  test.each([
    ['nowhere', {}, 'url must be an address'],
    ['http://127.0.0.1:1', { room: '../x' }, 'room must be made of'],
    ['http://127.0.0.1:1', { color: 'red' }, 'color must be a colour'],
  ])('joinGame at %s with %o', (url, options, words) => expect(joinGame(url, options)).rejects.toThrow(words));

  test('a port that is taken', async () => {
    const { url } = await host();
    expect(await refusal(hostGame(level, { port: Number(new URL(url).port) }))).toMatch(/^no-port/);
  });
});

test("the room goes into a developer's own Colyseus server", async () => {
  const http = createServer();
  const server = new Server({
    transport: new WebSocketTransport({ server: http }),
    greet: false,
    gracefullyShutdown: false,
  });
  server.define('cave', await gameRoom(level, { mode: 'race' }));
  await server.listen(0, '127.0.0.1');
  onTestFinished(() => server.gracefullyShutdown(false));
  const url = `ws://127.0.0.1:${http.address().port}`;
  const ana = await join(url, { roomName: 'cave' });
  const ben = await join(url, { room: ana.room });
  await stepsPass(ben, 45);
  expect([ben.round.mode, ana.members.length, ben.heard.desyncs]).toEqual(['race', 2, []]);
  await expect(new Client(url).join('cave', HELLO)).rejects.toThrow('no rooms found');
});
