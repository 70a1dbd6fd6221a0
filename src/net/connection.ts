import { Client, CloseCode, ErrorCode, type Room } from '@colyseus/sdk';
import { GarabatoError } from '../errors.ts';
import { AWAY_SECONDS } from './limits.ts';
import { DROPPED, type Hello, REFUSALS, TO_CLIENT } from './protocol.ts';
import type { CloseReason } from './types.ts';

/** In ms, before each try to get a lost connection back. */
const RETRY_DELAYS = [0, 250, 500, 1000, 1000, 1500, 1500, 2000];
/** In ms: how long a request for a seat may take, and how long `leave` waits for the host to answer. */
const REQUEST_TIMEOUT = 15_000;
const LEAVE_TIMEOUT = 1000;
/** The host sends every step, so a connection that has been silent for this many seconds is lost. */
const SILENT_SECONDS = 10;

export interface Listener {
  message(type: number, payload: unknown): void;
  /** The connection is lost, or is back. */
  drop(): void;
  resume(): void;
  close(reason: CloseReason, message: string): void;
}

export interface Destination {
  url: string;
  roomName: string;
  room: string | null;
  ticket: string | null;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A seat in a Colyseus room, which outlasts the sockets that it is held through. */
export class Connection {
  readonly roomId: string;
  ticket = '';
  readonly #client: Client;
  readonly #listener: Listener;
  #room: Room | null = null;
  #isClosed = false;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  static async open(
    { url, roomName, room, ticket }: Destination,
    hello: Hello,
    listener: Listener,
  ): Promise<Connection> {
    const fetchFn: typeof fetch = (address, init) =>
      fetch(address, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT) });
    const client = new Client(url, { fetchFn });
    try {
      const kept = ticket ? await client.reconnect(ticket).catch(() => null) : null;
      const seat = kept ?? (await (room ? client.joinById(room, hello) : client.create(roomName, hello)));
      return new Connection(client, seat, listener);
    } catch (cause) {
      throw explainRefusal(cause as Error, url);
    }
  }

  private constructor(client: Client, room: Room, listener: Listener) {
    this.#client = client;
    this.#listener = listener;
    this.roomId = room.roomId;
    this.#attach(room);
  }

  /** While the connection is lost, it is not sent. */
  send(type: number, bytes: Uint8Array = new Uint8Array(0)): void {
    if (this.#room?.connection.isOpen) this.#room.sendBytes(type, bytes);
  }

  async close(reason: CloseReason, message: string): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const left = this.#room && leave(this.#room);
    this.#detach();
    this.#listener.close(reason, message);
    await left;
  }

  #attach(room: Room): void {
    this.#room = room;
    this.ticket = room.reconnectionToken;
    // Colyseus's own retries cannot be called off, and cannot tell a room that has gone from a network that is down.
    room.reconnection.enabled = false;
    let silence = 0;
    room.onMessage('*', (type, payload) => {
      if (room !== this.#room) return;
      silence = 0;
      // Counted, and not timed, so that a pause of this program is not taken for the host's.
      if (type === TO_CLIENT.step)
        this.#watchdog ??= setInterval(() => ++silence > SILENT_SECONDS && hangUp(room), 1000);
      this.#listener.message(type as number, payload);
    });
    room.onLeave((code, text) => {
      if (room !== this.#room) return;
      this.#detach();
      if (code === DROPPED) void this.close('dropped', `The host has dropped this player: ${text}.`);
      else if (code === CloseCode.SERVER_SHUTDOWN) void this.close('host-stopped', 'The host has stopped.');
      else if (code === CloseCode.CONSENTED || code === CloseCode.WITH_ERROR)
        void this.close('dropped', 'The host has closed this connection. The seat may be in use in another window.');
      else void this.#reconnect();
    });
  }

  #detach(): void {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
    this.#room = null;
  }

  async #reconnect(): Promise<void> {
    this.#listener.drop();
    const deadline = performance.now() + AWAY_SECONDS * 1000;
    for (const delay of RETRY_DELAYS) {
      await sleep(delay);
      if (this.#isClosed) return;
      if (performance.now() > deadline) break;
      const answer = await this.#client.reconnect(this.ticket).then(
        (room) => ({ room, isGone: false }),
        ({ code }) => ({ room: null, isGone: code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID }),
      );
      if (answer.isGone) break;
      if (!answer.room) continue;
      if (this.#isClosed) return leave(answer.room);
      this.#attach(answer.room);
      return this.#listener.resume();
    }
    await this.close('connection-lost', 'The connection to the host is lost, and it does not come back.');
  }
}

/** With this code Colyseus reports the close at once, and does not wait for the host. */
const hangUp = (room: Room): void => room.connection.close(CloseCode.MAY_TRY_RECONNECT);

async function leave(room: Room): Promise<void> {
  const timer = setTimeout(() => hangUp(room), LEAVE_TIMEOUT);
  await room.leave();
  clearTimeout(timer);
}

function explainRefusal(cause: Error & { code?: unknown }, url: string): GarabatoError {
  const [own] = Object.entries(REFUSALS).find(([, code]) => code === cause.code) ?? [];
  const refuse = (code: string, message: string): GarabatoError => new GarabatoError(code, message, { cause });
  if (own) return refuse(own, cause.message);
  if (/is locked|already full/.test(cause.message))
    return refuse('room-full', 'The room is full. Wait for someone to leave, or open another.');
  if (cause.code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || /is not available/.test(cause.message))
    return refuse('no-room', 'There is no such room. It may have closed: ask for a new link.');
  return refuse(
    'no-host',
    `No game answers at ${url} (${cause.message}). Check the address, and that the host is running.`,
  );
}
