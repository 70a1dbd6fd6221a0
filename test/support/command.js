// The built command, run as a user runs it.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const CLI = join(ROOT, 'dist/cli.js');

/** A folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'garabato-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const garabato = (args, cwd = ROOT) => spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });

/** Starts `garabato play` for the length of the test, and resolves to its address. */
export function play(args, { cli = CLI, env = { BROWSER: 'none' }, onOutput } = {}) {
  const server = spawn(process.execPath, [cli, 'play', '--port', '0', ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => server.kill());
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (text) => {
      output += text;
      onOutput?.(String(text));
      const [url] = /http:\/\/\S+/.exec(output) ?? [];
      if (url) resolve(url);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('close', () => reject(new Error(`garabato play stopped: ${output}`)));
  });
}

/** Flat ground at `top`, a start on the left and a goal on the right. */
export const meadow = (top = 300, more = '') => `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="400">
  <rect y="${top}" width="800" height="${400 - top}" fill="#008000"/>
  <circle id="start" cx="100" cy="200" r="10"/>
  <rect id="goal" x="700" y="200" width="20" height="200"/>${more}
</svg>`;
