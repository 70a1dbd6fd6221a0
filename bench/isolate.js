import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** Runs a script of this folder in a new process, and returns the JSON on the last line that it prints. */
export function isolate(script, args, nodeFlags = []) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const output = execFileSync(process.execPath, [...nodeFlags, path, ...args], { encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1));
}
