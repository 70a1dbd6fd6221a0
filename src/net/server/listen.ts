// One host: an HTTP server with Colyseus's transport on it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { CloseCode, matchMaker, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { GarabatoError } from '../../errors.ts';
import { ROOM_NAME, ROOM_PARAMETER } from '../protocol.ts';
import { type Addresses, isOwnName, isWelcomeOrigin, isWildcard, urlOf } from './addresses.ts';
import { releaseMatchmaker, useMatchmaker } from './matchmaker.ts';
import { type HostContext, roomClassOf } from './room.ts';
import type { RoomConfig } from './room-config.ts';
import { askForSeat } from './seat-route.ts';
import type { Host } from './types.ts';

/** A client that has answered no ping for 20 seconds is away. The transport buffers no message over `maxPayload` bytes. */
const TRANSPORT = { noServer: true, pingInterval: 5000, pingMaxRetries: 3, maxPayload: 4096 };
/** Of a socket: a process, a room, and the seat that was reserved. */
const SOCKET_PATH = /^(\/[\w-]+){2,}\?sessionId=[\w-]+(&reconnectionToken=[\w-]+)?$/;
/** In ms: how long a closing host waits for its clients to hang up. */
const PARTING = 1000;

export async function listen(
  config: RoomConfig,
  addresses: Addresses,
  onRequest: RequestListener | undefined,
): Promise<Host> {
  const { host, port, redis, publicUrl } = addresses;
  const roomName = `${ROOM_NAME}-${randomUUID()}`;
  const server = createServer((request, response) => {
    const { headers, method, url = '' } = request;
    const answer = (status: number, text: string): void =>
      void response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text);
    if (!isOwnName(headers, addresses))
      return answer(403, 'This host does not go by that name. Give it a public address.');
    if (!url.startsWith('/matchmake/'))
      return onRequest ? onRequest(request, response) : answer(404, 'Give this address to joinGame.');
    if (!isWelcomeOrigin(headers, addresses)) return answer(403, "That site is not among the host's origins.");
    response.setHeader('access-control-allow-origin', headers.origin ?? '*');
    response.setHeader('access-control-allow-credentials', 'true');
    response.setHeader('access-control-allow-headers', 'content-type');
    return method === 'OPTIONS' ? answer(204, '') : void askForSeat(request, response, roomName);
  });
  const sockets = new Set<Duplex>();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  server.on('upgrade', ({ url = '' }, socket) => SOCKET_PATH.test(url) || socket.destroy());

  await useMatchmaker(redis);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    await releaseMatchmaker(Promise.resolve());
    const message = `Port ${port} of ${host} cannot be used (${(cause as Error).message}). Choose another.`;
    throw new GarabatoError('no-port', message, { cause });
  }
  const transport = new WebSocketTransport(TRANSPORT);
  transport.attachToServer(server, { filter: ({ url = '' }) => SOCKET_PATH.test(url) });
  const url = publicUrl ?? urlOf(isWildcard(host) ? '127.0.0.1' : host, (server.address() as AddressInfo).port);
  const context: HostContext = {
    rooms: new Set(),
    keepOpen: randomUUID(),
    // With one process, a client opens its socket wherever it asked for the seat.
    publicAddress: redis ? url.host + url.pathname.slice(0, -1) : undefined,
  };
  matchMaker.defineRoomType(roomName, roomClassOf(config, context));

  const close = async (): Promise<void> => {
    const stopped = new Promise((resolve) => server.close(resolve));
    await releaseMatchmaker(Promise.all([...context.rooms].map((room) => room.disconnect(CloseCode.SERVER_SHUTDOWN))));
    transport.shutdown();
    const timer = setTimeout(() => {
      for (const socket of sockets) socket.destroy();
    }, PARTING);
    await stopped;
    clearTimeout(timer);
    // This lets go of the level. The name stays, since Colyseus looks it up when the last room has gone.
    matchMaker.defineRoomType(roomName, Room);
  };
  let closed: Promise<void> | undefined;
  return {
    url: url.href,
    async openRoom() {
      if (closed) throw new GarabatoError('host-stopped', 'This host has been closed. Start another.');
      const { roomId } = await matchMaker.createRoom(roomName, { keepOpen: context.keepOpen }).catch((cause) => {
        throw new GarabatoError('host-full', cause.message, { cause });
      });
      return `${url.href}?${ROOM_PARAMETER}=${roomId}`;
    },
    close: () => (closed ??= close()),
  };
}
