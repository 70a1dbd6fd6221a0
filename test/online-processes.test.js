// `garabato host` as a program: what it serves, and several of it on one Redis.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { joinGame } from '../dist/net.js';
import { findRedis } from '../scripts/engines.js';
import { garabato, scratch } from './support/command.js';
import { drive, eventually, field, startHost, stepsPass } from './support/online.js';

function drawing() {
  const path = join(scratch(), 'field.svg');
  writeFileSync(path, field());
  return path;
}

/** A port on loopback, and the server that holds it until it is closed. */
async function holdPort(onConnection) {
  const server = createServer(onConnection);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, port: server.address().port };
}

async function startRedis(skip) {
  const program = findRedis();
  if (!program) {
    const message = 'Skipping a test of online play: there is no redis-server. Debian has a package of that name.';
    expect(process.env.ALL_ENGINES, message).toBeUndefined();
    console.warn(message);
    skip(message);
  }
  const { server, port } = await holdPort();
  await once(server.close(), 'close');
  const redis = spawn(program, ['--bind', '127.0.0.1', '--port', port, '--save', ''], { cwd: scratch() });
  onTestFinished(() => redis.kill('SIGKILL'));
  let output = '';
  redis.stdout.on('data', (text) => {
    output += text;
  });
  await eventually(() => output).toContain('Ready to accept');
  return `redis://127.0.0.1:${port}`;
}

test('two processes share their rooms, and when one is killed its players are told and the rest play on', {
  timeout: 400_000,
}, async ({ skip }) => {
  const args = [drawing(), '--redis', await startRedis(skip)];
  const [kept, killed] = [await startHost(args), await startHost(args)];
  // Each room has a player who came through its own process, and one who came through the other.
  const fill = async ({ link }, other) => {
    const first = drive(await joinGame(link));
    return [first, drive(await joinGame(other.url, { room: first.room }))];
  };
  const [survivors, victims] = [await fill(kept, killed), await fill(killed, kept)];
  for (const [first, second] of [survivors, victims]) {
    second.input.down = true;
    await eventually(() => first.confirmedGame.level.terrain.hitTest(200, 203)).toBe(false);
    second.input.down = false;
  }

  killed.child.kill('SIGKILL');
  for (const { heard } of victims) await eventually(() => heard.close?.reason).toBe('connection-lost');
  await expect(joinGame(kept.url, { room: victims[0].room })).rejects.toMatchObject({ code: 'no-room' });
  const late = drive(await joinGame(kept.link));
  for (const session of [...survivors, late]) await stepsPass(session, 30);
  expect(survivors.map(({ heard, members }) => [heard.close, heard.desyncs, members.length])).toEqual([
    [null, [], 3],
    [null, [], 3],
  ]);
  kept.child.kill('SIGTERM');
  await eventually(() => [kept.child.exitCode, late.heard.close?.reason]).toEqual([0, 'host-stopped']);
});

test('a Redis that does not answer is refused in one line', async () => {
  const { server, port } = await holdPort();
  await once(server.close(), 'close');
  const { status, stderr } = garabato([
    'host',
    drawing(),
    '--port',
    '0',
    '--redis',
    `redis://:secret@127.0.0.1:${port}`,
  ]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^garabato: Redis at 127\.0\.0\.1:\d+ cannot be used.*\n$/),
  ]);
  expect(stderr).not.toContain('secret');
});

test('it listens on loopback, and serves the game and no other file', async () => {
  const { url, link, output } = await startHost([drawing()]);
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?room=[\w-]{16}$/);
  expect(output).toContain('add --host 0.0.0.0');
  const statusOf = async (path, init) => (await fetch(url + path, init)).status;
  expect([await statusOf(''), await statusOf('online.js'), await statusOf('', { method: 'POST' })]).toEqual([
    200, 200, 405,
  ]);
  for (const path of ['field.svg', 'rules.js', 'service-worker.js', '..%2fcli.js'])
    expect(await statusOf(path), path).toBe(404);
});
