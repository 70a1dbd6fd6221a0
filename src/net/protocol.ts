// The messages between a host and its clients. Colyseus carries them, reliably and in order.
import { ByteReader, ByteWriter } from '../binary.ts';
import { type Command, readCommand, writeCommand } from './command.ts';
import type { Fingerprint } from './fingerprint.ts';
import { MAX_PLAYERS } from './limits.ts';
import type { Profile } from './profile.ts';
import type { Member } from './types.ts';

/** The package's version. Two releases may not simulate to the same bits, so they do not play together. */
export const RELEASE = '0.2.0';
/** What the room is called in a Colyseus server, unless it is given another name. */
export const ROOM_NAME = 'garabato';
/** In a link, the parameter that names the room. */
export const ROOM_PARAMETER = 'room';

/** From a client. Each is bytes, and only `input` has any. */
export const TO_HOST = { input: 0, level: 1, snapshot: 2 } as const;
/** From the host. `step` and `lag` are bytes, and the rest are objects. */
export const TO_CLIENT = { step: 0, lag: 1, roster: 2, level: 3, snapshot: 4, fault: 5 } as const;

/** Why a seat was refused. Colyseus also uses these as HTTP statuses. */
export const REFUSALS = {
  'invalid-argument': 400,
  'other-release': 409,
  'other-rules': 412,
  'host-full': 429,
} as const;
/** The WebSocket's close code for a client that broke a limit. */
export const DROPPED = 4100;

/** What a client says when it asks for a seat. */
export interface Hello extends Partial<Profile> {
  release: string;
  rules: Fingerprint;
}

/** All that a step takes from outside. */
export interface Frame {
  /** Everyone in the room, in order of arrival. Null if that has not changed. */
  roster: readonly Member[] | null;
  /** By seat. Null where the last one is held. */
  commands: readonly (Command | null)[];
}

export interface InputMessage {
  /** The step that the command is for, counted from 1. */
  step: number;
  /** How far that is after the last step that the client had heard of. */
  lead: number;
  command: Command;
}

export function writeInput({ step, lead, command }: InputMessage): Uint8Array {
  const writer = new ByteWriter().u32(step).u8(lead);
  writeCommand(writer, command);
  return writer.finish();
}

/** Throws a RangeError for any other bytes. */
export function readInput(bytes: Uint8Array): InputMessage {
  const reader = new ByteReader(bytes);
  const message = { step: reader.u32(), lead: reader.u8(), command: readCommand(reader) };
  if (reader.rest().length > 0) throw new RangeError('the input is too long');
  return message;
}

/** Which seats have a new command, those commands, and now and then the hash after the step. */
export function writeStep(commands: Frame['commands'], hash: string | null): Uint8Array {
  const writer = new ByteWriter().u8(commands.reduce((seats, command, seat) => seats | (command ? 1 << seat : 0), 0));
  for (const command of commands) if (command) writeCommand(writer, command);
  if (hash) writer.bytes(new TextEncoder().encode(hash));
  return writer.finish();
}

export function readStep(bytes: Uint8Array): { commands: Frame['commands']; hash: string | null } {
  const reader = new ByteReader(bytes);
  const seats = reader.u8();
  const commands = Array.from({ length: MAX_PLAYERS }, (_, seat) => (seats & (1 << seat) ? readCommand(reader) : null));
  const hash = reader.rest();
  return { commands, hash: hash.length > 0 ? String.fromCharCode(...hash) : null };
}
