// Firefox through WebDriver BiDi, and WebKit through WebDriver. Each gives `{ goto, evaluate, perform }` until the test ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { findFirefox, findWebKitDriver, findXvfb } from '../../scripts/engines.js';
import { scratch } from './command.js';

const PATIENTLY = { timeout: 90_000, interval: 100 };
const SIZE = { width: 1100, height: 700 };

/** With its children, which a browser has many of. */
function start(program, args, env = {}) {
  const home = scratch();
  const child = spawn(program, args, { detached: true, env: { ...process.env, HOME: home, ...env } });
  onTestFinished(() => process.kill(-child.pid, 'SIGKILL'));
  const run = { output: '' };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => {
      run.output += text;
    });
  return async (pattern) => {
    await expect.poll(() => run.output, PATIENTLY).toMatch(pattern);
    return pattern.exec(run.output)[0];
  };
}

/** The result comes back as JSON, which both protocols carry alike. */
const scriptOf = (code) => `Promise.resolve((${code})()).then((result) => JSON.stringify(result ?? null))`;

async function firefox() {
  const printed = start(findFirefox(), ['--headless', '--profile', scratch(), '--remote-debugging-port', '0']);
  const socket = new WebSocket(`${await printed(/ws:\/\/127\.0\.0\.1:\d+/)}/session`);
  socket.on('error', () => {});
  await once(socket, 'open');
  let id = 0;
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const { result, message } = JSON.parse((await once(socket, 'message'))[0]);
    if (!result || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: SIZE });
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (code) =>
      JSON.parse(
        (await send('script.evaluate', { expression: scriptOf(code), target: { context }, awaitPromise: true })).result
          .value,
      ),
    perform: (source) => send('input.performActions', { context, actions: [source] }),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webKit() {
  const display = await start(findXvfb(), ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'])(
    /^\d+/m,
  );
  const port = await freePort();
  // A machine with no GPU has nothing to composite with.
  start(findWebKitDriver(), [`--port=${port}`, '--host=127.0.0.1'], {
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  };
  await expect.poll(() => send('status'), PATIENTLY).toBeTruthy();
  const session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, SIZE);
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: async (code) =>
      JSON.parse(await send(`${session}/execute/sync`, { script: `return ${scriptOf(code)}`, args: [] })),
    perform: (source) => send(`${session}/actions`, { actions: [source] }),
  };
}

/** Each browser's name, Debian's packages for it, whether it is installed, and how to start it. */
export const BROWSERS = [
  ['Firefox', 'firefox-esr', Boolean(findFirefox()), firefox],
  ['WebKit', 'webkit2gtk-driver and xvfb', Boolean(findWebKitDriver() && findXvfb()), webKit],
];
