// Node in a process that is short of memory or of addresses. Linux only.
import { execFileSync } from 'node:child_process';

/** The command and arguments that run Node under a `ulimit`. */
export const nodeUnder = (limit, args) => [
  'sh',
  ['-c', `ulimit ${limit} && exec "$@"`, 'sh', process.execPath, ...args],
];

/** A limit that leaves so many MB to a program. What Node itself reserves counts too: 50 MB on Node 20, and 560 on 24. */
export function memoryLimit(megabytes) {
  const status = execFileSync(process.execPath, ['-p', 'fs.readFileSync("/proc/self/status", "utf8")']);
  return `-d ${Number(/VmData:\s*(\d+) kB/.exec(status)[1]) + 1024 * megabytes}`;
}
