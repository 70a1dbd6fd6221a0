// Colyseus has one matchmaker in a process. The first host starts it, and the last one stops it.
import { setTimeout } from 'node:timers/promises';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { GarabatoError } from '../../errors.ts';
import { explainImport } from '../colyseus-packages.ts';

/** In ms. While Redis is down, a shutdown would wait for ever. */
const SHUTDOWN_TIMEOUT = 10_000;

let hosts = 0;
let sharedRedis: string | undefined;
let queue: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

export const useMatchmaker = (redis: URL | null): Promise<void> =>
  inTurn(async () => {
    if (hosts > 0 && redis?.href !== sharedRedis) {
      const message = 'Another host in this process has another `redis`. Give them the same, or a process each.';
      throw new GarabatoError('invalid-argument', message);
    }
    if (hosts === 0) await start(redis);
    sharedRedis = redis?.href;
    hosts++;
  });

/** `closing` is the host's own rooms. */
export const releaseMatchmaker = (closing: Promise<unknown>): Promise<void> =>
  inTurn(async () => {
    const isLast = --hosts === 0;
    const { presence, driver } = matchMaker;
    const stopped = closing.then(async () => {
      if (!isLast) return;
      await matchMaker.gracefullyShutdown();
      presence.shutdown();
      await driver.shutdown();
    });
    await Promise.race([stopped, setTimeout(SHUTDOWN_TIMEOUT, null, { ref: false })]);
  });

async function start(redis: URL | null): Promise<void> {
  const [presence, driver] = redis
    ? await (await import('./redis.ts').catch((error) => explainImport(error, true))).connectRedis(redis)
    : [new LocalPresence(), new LocalDriver()];
  // A room opens in the process that was asked, which is sure to be alive and to have the level.
  await matchMaker.setup(presence, driver, undefined, async () => matchMaker.processId);
  await matchMaker.accept();
}
