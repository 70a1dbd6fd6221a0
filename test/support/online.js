// Levels and waiting, for the tests of online play.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ROOT } from './command.js';

/** Polls, with room for a slow machine. */
export const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 10 });

/** Flat ground with two coins on the way to the goal. */
export const field = (start = 'start runner dig') => `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="500">
  <rect y="200" width="900" height="300" fill="#8a5a3b"/>
  <circle id="${start}" cx="200" cy="180" r="10"/>
  <circle id="coin" cx="300" cy="185" r="8"/><circle id="coin 2" cx="400" cy="185" r="8"/>
  <rect id="goal" x="700" y="100" width="20" height="100"/>
</svg>`;

/** The goal is in a cave under the start, and only the spade gets there. Rock stops a hero whose key is let go late. */
export const CELLAR = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="400">
  <path fill="#8a5a3b" fill-rule="evenodd" d="M0 160h800v200H0zM40 240v100h720V240z"/>
  <path id="rock" fill="#555" d="M0 360h800v40H0zM480 0h20v160h-20z"/>
  <circle id="start runner dig" cx="200" cy="140" r="10"/>
  <rect id="goal" x="600" y="260" width="20" height="80"/>
</svg>`;

/** Starts `garabato host` for the length of the test. */
export async function startHost(args, cwd = ROOT) {
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), 'host', '--port', '0', ...args], { cwd });
  onTestFinished(() => child.kill('SIGKILL'));
  const host = { child, output: '' };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => {
      host.output += text;
    });
  await eventually(() => child.exitCode !== null || host.output.includes('Ctrl-C')).toBe(true);
  expect(child.exitCode, host.output).toBe(null);
  const [link] = /http:\/\/\S+/.exec(host.output);
  return Object.assign(host, { link, url: link.split('?')[0] });
}

/** Plays a session on a timer for the length of the test, and keeps what it hears. */
export function drive(session) {
  const heard = { step: 0, events: [], desyncs: [], close: null };
  session.on('confirmed', ({ step, events }) => {
    heard.step = step;
    heard.events.push(...events);
  });
  session.on('desync', (event) => heard.desyncs.push(event));
  session.on('close', (event) => {
    heard.close = event;
  });
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    session.advance((now - last) / 1000);
    last = now;
  }, 16);
  onTestFinished(() => {
    clearInterval(timer);
    return session.leave();
  });
  return Object.assign(session, { heard });
}

/** Waits until a driven session has had so many more steps confirmed. */
export function stepsPass({ heard }, steps) {
  const wanted = heard.step + steps;
  return eventually(() => heard.step).toBeGreaterThan(wanted);
}
