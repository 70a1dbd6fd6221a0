// What one player does in one step: the only thing that a client tells the host.
import type { ByteReader, ByteWriter } from '../binary.ts';
import { checkBoolean, checkNumber, checkObject } from '../errors.ts';
import { checkPointer, POINTER_MARGIN } from '../game/tools/tool.ts';
import type { Point } from '../geometry/point.ts';
import type { Input } from '../types/input.ts';

const BUTTONS = ['jump', 'down', 'grip', 'up', 'dash', 'action'] as const;
const ALL_BUTTONS = (1 << BUTTONS.length) - 1;
/** The bits above the buttons say which parts follow. */
const HAS_POINTER = 1 << 6;
const HAS_REQUEST = 1 << 7;
/** A stick has this many positions each way. With more, its tremble would make others guess wrong in every step. */
const MOVE_STEPS = 16;

const REQUESTS = ['respawn', 'together', 'race'] as const;
/** To go back to the checkpoint, or to begin a new round of that mode. */
export type Request = (typeof REQUESTS)[number];

export interface Command {
  /** From -MOVE_STEPS to MOVE_STEPS. */
  readonly move: number;
  /** A bit for each of BUTTONS. */
  readonly buttons: number;
  /** In whole px. */
  readonly pointer: Point | null;
  /** It lasts for one step, while the rest is held until it changes. */
  readonly request: Request | null;
}

export const IDLE: Command = { move: 0, buttons: 0, pointer: null, request: null };

export function commandOf(input: Input, pointer: Point | null, request: Request | null): Command {
  checkObject('input', input, '{ move: 1, jump: false }');
  const move = Math.max(-1, Math.min(1, checkNumber('input.move', input.move ?? 0)));
  const bits = BUTTONS.map((name, bit) => Number(checkBoolean(`input.${name}`, input[name] ?? false)) << bit);
  return {
    move: Math.round(move * MOVE_STEPS) + 0,
    buttons: bits.reduce((all, bit) => all | bit),
    pointer: checkPointer(pointer),
    request,
  };
}

export function inputOf({ move, buttons }: Command): Input {
  const input: Input = { move: move / MOVE_STEPS, jump: false, down: false, grip: false };
  BUTTONS.forEach((name, bit) => {
    input[name] = (buttons & (1 << bit)) !== 0;
  });
  return input;
}

/** The command of the next step, if nothing changes. */
export const held = (command: Command): Command => (command.request ? { ...command, request: null } : command);

/** Two commands in one step. A tap that is over by the later one still counts. */
export const merge = (earlier: Command, later: Command): Command => ({
  move: later.move,
  buttons: earlier.buttons | later.buttons,
  pointer: later.pointer ?? earlier.pointer,
  request: later.request ?? earlier.request,
});

export const isSameCommand = (a: Command, b: Command): boolean =>
  a.move === b.move &&
  a.buttons === b.buttons &&
  a.request === b.request &&
  a.pointer?.x === b.pointer?.x &&
  a.pointer?.y === b.pointer?.y;

export function writeCommand(writer: ByteWriter, { move, buttons, pointer, request }: Command): void {
  writer.u8(buttons | (pointer ? HAS_POINTER : 0) | (request ? HAS_REQUEST : 0)).u8(move + MOVE_STEPS);
  if (pointer) writer.u16(pointer.x + POINTER_MARGIN).u16(pointer.y + POINTER_MARGIN);
  if (request) writer.u8(REQUESTS.indexOf(request));
}

/** Throws a RangeError for bytes that `writeCommand` cannot have written. */
export function readCommand(reader: ByteReader): Command {
  const flags = reader.u8();
  const move = reader.u8() - MOVE_STEPS;
  const pointer = flags & HAS_POINTER ? { x: reader.u16() - POINTER_MARGIN, y: reader.u16() - POINTER_MARGIN } : null;
  const request = flags & HAS_REQUEST ? REQUESTS[reader.u8()] : null;
  if (move > MOVE_STEPS || request === undefined) throw new RangeError('no such command');
  return { move, buttons: flags & ALL_BUTTONS, pointer, request };
}
