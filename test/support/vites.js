// Each Vite that the library supports, run by its own command in a project from `packedProject`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Each major version, and the name of its package here. */
export const VITES = [
  [6, 'vite6'],
  [7, 'vite7'],
  [8, 'vite'],
];

const COMMAND = 'node_modules/vite/bin/vite.js';
/** Vitest sets NODE_ENV, and a user does not. */
const optionsIn = (cwd) => ({ cwd, env: { ...process.env, NODE_ENV: undefined, NO_COLOR: '1' } });

export const viteBuild = (project) =>
  execFileSync(process.execPath, [COMMAND, 'build'], { ...optionsIn(project), stdio: 'pipe' });

/** Starts the `dev` or the `preview` server for the length of the test, and resolves to its address. */
export function viteServe(project, mode) {
  const server = spawn(process.execPath, [COMMAND, mode, '--host', '127.0.0.1', '--port', '0'], optionsIn(project));
  const closed = once(server, 'close');
  onTestFinished(() => server.kill() && closed);
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (text) => {
      output += text;
      const [, url] = /Local: +(http\S+)\s/.exec(output) ?? [];
      if (url) resolve(url);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    closed.then(() => reject(new Error(`Vite stopped: ${output}`)));
  });
}
