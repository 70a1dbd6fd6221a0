// The Colyseus room. It lets through only what an honest client sends, and hands that to the authority.
import { type Client, CloseCode, generateId, Protocol, Room, ServerError } from '@colyseus/core';
import { isSameRules } from '../fingerprint.ts';
import {
  AWAY_SECONDS,
  LOADING_SECONDS,
  MAX_MESSAGE_BYTES,
  MESSAGE_BURST,
  MESSAGES_PER_STEP,
  STEP_RATE,
} from '../limits.ts';
import { checkProfile, type Profile } from '../profile.ts';
import { DROPPED, type Hello, REFUSALS, RELEASE, TO_CLIENT, TO_HOST } from '../protocol.ts';
import { Authority, Participant } from './authority.ts';
import type { RoomConfig } from './room-config.ts';
import type { Notice } from './types.ts';

/** In characters of 6 bits: too many to guess. */
const ROOM_ID_LENGTH = 16;
/** Colyseus's own messages that a client may send. Each is one byte. */
const SIGNALS: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
const TYPES: number[] = Object.values(TO_HOST);

/** What the room keeps for each client. */
interface Peer {
  participant: Participant;
  /** How many more messages it may send now. */
  allowance: number;
  hasLevel: boolean;
  isDropped: boolean;
}

/** What the rooms of one host share, beside their config. */
export interface HostContext {
  /** The rooms that are open. */
  rooms: Set<Room>;
  /** As Colyseus takes it, with no scheme. */
  publicAddress?: string;
  /** Among the options of a new room, this secret keeps it open while it is empty. */
  keepOpen?: string;
}

export function roomClassOf(config: RoomConfig, context: HostContext): new () => Room {
  return class extends GameRoom {
    constructor() {
      super(config, context);
    }
  };
}

class GameRoom extends Room {
  readonly #config: RoomConfig;
  readonly #context: HostContext;
  readonly #authority: Authority;
  /** By session. */
  readonly #peers = new Map<string, Peer>();

  constructor(config: RoomConfig, context: HostContext) {
    super();
    this.#config = config;
    this.#context = context;
    this.#authority = new Authority(config.newGame, config.mode);
  }

  override async onCreate(options: Partial<Hello> & { keepOpen?: string }): Promise<void> {
    const { rooms, publicAddress, keepOpen } = this.#context;
    const { maxRooms, maxPlayers } = this.#config;
    this.autoDispose = !keepOpen || options?.keepOpen !== keepOpen;
    if (this.autoDispose) this.#checkHello(options);
    if (rooms.size >= maxRooms) {
      const message = `The host has its ${maxRooms} rooms open already. Join one by its link, or try again later.`;
      throw new ServerError(REFUSALS['host-full'], message);
    }
    rooms.add(this);
    this.roomId = generateId(ROOM_ID_LENGTH);
    this.maxClients = maxPlayers;
    for (const type of TYPES) this.onMessageBytes(type, (client, bytes: Uint8Array) => this.#hear(client, type, bytes));
    this.setFixedTimestep(() => this.#step(), STEP_RATE);
    // There is no Schema state to patch.
    this.patchRate = null;
    await this.setMatchmaking({ private: true, ...(publicAddress && { publicAddress }) });
  }

  override onJoin(client: Client, options: Partial<Hello>): void {
    const participant = new Participant(client, this.#checkHello(options));
    const peer = { participant, allowance: MESSAGE_BURST, hasLevel: false, isDropped: false };
    this.#peers.set(client.sessionId, peer);
    this.#guard(client, peer);
    this.clock.setTimeout(() => {
      const current = this.clients.get(client.sessionId);
      if (current && !participant.member) this.#drop(current, 'it took too long to load the level');
    }, LOADING_SECONDS * 1000);
  }

  override onDrop(client: Client): void {
    const peer = this.#peers.get(client.sessionId);
    if (!peer?.participant.member || peer.isDropped) return;
    this.#authority.drop(peer.participant);
    // If it does not come back, Colyseus calls onLeave.
    this.allowReconnection(client, AWAY_SECONDS).catch(() => {});
  }

  override onReconnect(client: Client): void {
    const peer = this.#peers.get(client.sessionId);
    if (!peer || peer.isDropped) throw new ServerError(DROPPED, 'The game has stopped.');
    // Colyseus next reads the global `WebSocket.OPEN`, which Node 20 does not have.
    globalThis.WebSocket ??= client.ref.constructor as typeof WebSocket;
    peer.participant.channel = client;
    peer.hasLevel = false;
    this.#guard(client, peer);
  }

  override onLeave(client: Client): void {
    const { participant } = this.#peers.get(client.sessionId) ?? {};
    if (!participant) return;
    this.#peers.delete(client.sessionId);
    this.#authority.remove(participant);
    if (participant.member) this.#notify('leave', `${participant.member.name} has left.`);
  }

  override onDispose(): void {
    this.#context.rooms.delete(this);
  }

  #checkHello(hello: Partial<Hello> | null): Partial<Profile> {
    if (hello?.release !== RELEASE) {
      const theirs = typeof hello?.release === 'string' ? hello.release.slice(0, 20) : 'another';
      const message = `The host runs Garabato ${RELEASE}, and this client runs ${theirs}. Reload the page, or install the same release.`;
      throw new ServerError(REFUSALS['other-release'], message);
    }
    if (!isSameRules(this.#config.rules, hello.rules)) {
      const fix =
        'Give both the same behaviors and setup. If a bundler rewrites their code, give both the same rulesId too.';
      throw new ServerError(REFUSALS['other-rules'], `The host plays by other rules. ${fix}`);
    }
    try {
      return checkProfile(hello);
    } catch (error) {
      throw new ServerError(REFUSALS['invalid-argument'], (error as Error).message);
    }
  }

  /** Sees each message before Colyseus does, which decodes none from a client that has been dropped. */
  #guard(client: Client, peer: Peer): void {
    client.ref.on('error', () => this.#drop(client, 'a message is too large, or is malformed'));
    const count = (): void => {
      if (--peer.allowance < 0) this.#drop(client, 'it sends too many messages');
    };
    client.ref.on('ping', count).on('pong', count);
    client.ref.on('message', (bytes: Uint8Array) => {
      const isOurs = bytes[0] === Protocol.ROOM_DATA_BYTES && TYPES.includes(bytes[1]);
      if (bytes.length > MAX_MESSAGE_BYTES) this.#drop(client, 'a message is too large');
      else if (!isOurs && !(bytes.length === 1 && SIGNALS.includes(bytes[0])))
        this.#drop(client, 'a message is malformed');
      else count();
    });
  }

  #hear(client: Client, type: number, bytes: Uint8Array): void {
    const peer = this.#peers.get(client.sessionId) as Peer;
    const { participant } = peer;
    if (type === TO_HOST.input) {
      try {
        this.#authority.takeInput(participant, bytes);
      } catch (error) {
        this.#drop(client, (error as Error).message);
      }
    } else if (bytes.length > 0 || (type === TO_HOST.level && peer.hasLevel)) {
      this.#drop(client, 'a message is malformed');
    } else if (type === TO_HOST.level) {
      peer.hasLevel = true;
      client.send(TO_CLIENT.level, this.#config.welcome);
    } else if (!participant.wantsSnapshot) {
      const name = (participant.member ?? participant.profile).name ?? 'A player';
      if (participant.isLive) this.#notify('desync', `${name}'s game differs from the host's, and is being mended.`);
      else if (!participant.member) this.#notify('join', `${name} has joined.`);
      this.#authority.askForSnapshot(participant);
    }
  }

  #drop(client: Client, reason: string): void {
    const peer = this.#peers.get(client.sessionId);
    if (!peer || peer.isDropped || peer.participant.channel !== client) return;
    peer.isDropped = true;
    this.#notify('drop', `${peer.participant.member?.name ?? 'A client'} is dropped: ${reason}.`);
    this.kickClient(client.sessionId, DROPPED, reason);
  }

  #step(): void {
    for (const peer of this.#peers.values())
      peer.allowance = Math.min(MESSAGE_BURST, peer.allowance + MESSAGES_PER_STEP);
    try {
      this.#authority.step();
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      this.#notify('rule-failed', message, error);
      this.broadcast(TO_CLIENT.fault, `The game has stopped. ${message}`);
      // With nobody left, a room that is kept open begins again.
      for (const peer of this.#peers.values()) {
        peer.isDropped = true;
        this.#authority.remove(peer.participant);
      }
      for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, CloseCode.CONSENTED);
    }
  }

  #notify(type: Notice['type'], message: string, error?: unknown): void {
    this.#config.notify({ type, room: this.roomId, message, ...(error !== undefined && { error }) });
  }
}
