// A host in a process of its own, so that its time and memory are measured apart from its clients'.
import { fork } from 'node:child_process';
import { once } from 'node:events';

/** `usage()` gives its CPU time so far in ms, and the notices that it has had. With true it also collects, and gives its bytes. */
export async function startHost(drawing) {
  const child = fork(new URL('host-process.js', import.meta.url), [drawing], { execArgv: ['--expose-gc'] });
  const [url] = await once(child, 'message');
  return {
    url,
    async usage(withMemory = false) {
      child.send(withMemory);
      return (await once(child, 'message'))[0];
    },
    stop: () => child.kill(),
  };
}
