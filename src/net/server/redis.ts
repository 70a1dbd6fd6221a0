import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { GarabatoError } from '../../errors.ts';

class Presence extends RedisPresence {
  /** Colyseus would try for ever, and a wrong address is better told at once. */
  async connect(): Promise<void> {
    const { pub, sub } = this;
    // Its own handlers would print the same error first.
    const quieted = [pub, sub].map((client) => ({ client, handlers: client.listeners('error') }));
    for (const { client } of quieted) client.removeAllListeners('error').on('error', () => {});
    try {
      await once(pub, 'ready');
    } catch (error) {
      for (const { client } of quieted) client.disconnect();
      throw error;
    }
    for (const { client, handlers } of quieted)
      for (const handler of handlers) client.on('error', handler as () => void);
  }
}

/** Colyseus's presence and driver, on the Redis at `url`. */
export async function connectRedis(url: URL): Promise<[RedisPresence, RedisDriver]> {
  const options = {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || 6379),
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    db: Number(url.pathname.slice(1)) || 0,
    tls: url.protocol === 'rediss:' ? {} : undefined,
    // While Redis is down, commands wait. If they failed, nothing in Colyseus would catch that, and the process would end.
    maxRetriesPerRequest: null,
  };
  const presence = new Presence(options);
  await presence.connect().catch((cause) => {
    const message = `Redis at ${url.host} cannot be used (${cause.message || cause.code}). Start it, or correct the address.`;
    throw new GarabatoError('no-redis', message, { cause });
  });
  return [presence, new RedisDriver(options)];
}
