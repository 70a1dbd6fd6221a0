// A replay's file. docs/formats.md describes it.
import { type ByteReader, ByteWriter } from '../../binary.ts';
import { type Format, readChoice, readNumber, seal, unseal, writeNumbers } from '../envelope.ts';
import { type Arrival, HEROES, type Hero } from '../hero.ts';
import { MAX_SEATS } from '../players.ts';
import { STATUSES, type Status } from '../status.ts';
import { POINTER_MARGIN } from '../tools/tool.ts';
import { isSameInput, NO_INPUT, type StepInput } from './controls.ts';

const FORMAT: Format = { name: 'replay', version: 4, fix: 'Get a whole replay, or record it again.' };

/** The bits of the byte that says how the game began. */
const [FROM, TOOL] = [1, 2];
/** The low two bits of a run's first byte are an index into these, or ANALOG, and then the number follows. */
const MOVES = [0, 1, -1];
const ANALOG = 3;
const [JUMP, PRESS, DOWN, GRIP, POINTER] = [4, 8, 16, 32, 128];
/** A byte that is no run, but one restart before the next. */
const RESTART = 64;
/** With any of these bits too, that byte has more of the next run's controls instead. */
const [UP, DASH, DASH_PRESS, ACTION] = [1, 2, 4, 8];
/** Bytes that are no run either. Each is followed by the index of a seat. */
const SEAT_COMMANDS = { join: 80, leave: 96, respawn: 112 } as const;
/** In steps: its length is a byte. */
const LONGEST_RUN = 255;

/** What the program did between two steps. */
export type Command = { call: 'restart' } | { call: keyof typeof SEAT_COMMANDS; seat: number };

/** What a replay says of itself. */
export interface ReplaySummary {
  /** Of the level that it was recorded on, in px. */
  width: number;
  height: number;
  hero: Hero;
  /** How many it lasts, at 60 a second. */
  steps: number;
  /** How it ended when it was recorded. Only playing it shows that it still does. */
  status: Status;
  coins: number;
}

export interface Replay extends ReplaySummary {
  maskHash: number;
  markersHash: number;
  from?: Required<Arrival>;
  hasTool: boolean;
  /** How many it began with. */
  players: number;
  /** Of the rooms after the first, or 0 if there are none. */
  roomsHash: number;
  /** For each seat, by its index, and then for each step. */
  inputs: StepInput[][];
  /** Those before a step, by the step's index, where there are any. */
  commands: Map<number, readonly Command[]>;
  /** A byte of the hash after each step, and the whole of the last. */
  hashes: Uint8Array;
  lastHash: number;
}

export function encodeReplay(replay: Replay): Uint8Array {
  const { from, steps, commands } = replay;
  const body = new ByteWriter().u32(replay.width).u32(replay.height).u32(replay.maskHash).u32(replay.markersHash);
  body.u8(HEROES.indexOf(replay.hero)).u8((from ? FROM : 0) | (replay.hasTool ? TOOL : 0));
  if (from) writeNumbers(body, from.x, from.y, from.vx, from.vy, from.angle);
  body.u8(STATUSES.indexOf(replay.status)).u32(replay.coins).u32(replay.lastHash).u32(steps).bytes(replay.hashes);
  const [first = new Array(steps).fill(NO_INPUT), ...others] = replay.inputs;
  writeRuns(body, first, commands);
  body.u32(replay.roomsHash).u8(replay.players).u8(others.length);
  for (const inputs of others) writeRuns(body, inputs, new Map());
  return seal(FORMAT, body.finish()).finish();
}

function writeRuns(writer: ByteWriter, inputs: StepInput[], commands: Replay['commands']): void {
  const steps = inputs.length;
  for (let first = 0, end = 1; first < steps; first = end++) {
    const input = inputs[first];
    while (end < steps && end - first < LONGEST_RUN && !commands.has(end) && isSameInput(input, inputs[end])) end++;
    for (const command of commands.get(first) ?? []) {
      if (command.call === 'restart') writer.u8(RESTART);
      else writer.u8(SEAT_COMMANDS[command.call]).u8(command.seat);
    }
    writeInput(writer, input);
    writer.u8(end - first);
  }
}

/** `name` is what errors call it. */
export function decodeReplay(bytes: Uint8Array, name: string): Replay {
  return unseal(FORMAT, bytes, name, (body, after, version) => {
    const [width, height, maskHash, markersHash] = [body.u32(), body.u32(), body.u32(), body.u32()];
    const hero = readChoice(body, 'hero', HEROES);
    const beginning = readChoice(body, 'beginning', [0, FROM, TOOL, FROM | TOOL]);
    const from = beginning & FROM ? readArrival(body) : undefined;
    const setting = { width, height, maskHash, markersHash, hero, from, hasTool: (beginning & TOOL) !== 0 };
    const status = readChoice(body, 'status', STATUSES);
    const [coins, lastHash, steps] = [body.u32(), body.u32(), body.u32()];
    // A byte for each step, so a small file cannot claim to be long.
    const hashes = new Uint8Array(body.bytes(steps));
    const commands = new Map<number, Command[]>();
    const inputs = [readRuns(body, steps, commands)];
    const [roomsHash, players, others] = version < 4 ? [0, 1, 0] : [body.u32(), body.u8(), body.u8()];
    if (players > MAX_SEATS || others >= MAX_SEATS) throw new RangeError('it has too many players');
    while (inputs.length <= others) inputs.push(readRuns(body, steps, commands));
    if (body.rest().length + after.length > 0) throw new RangeError('it goes on after its end');
    return { ...setting, status, coins, lastHash, steps, hashes, roomsHash, players, inputs, commands };
  });
}

function readArrival(reader: ByteReader): Required<Arrival> {
  const [x, y, vx, vy, angle] = Array.from({ length: 5 }, () => readNumber(reader));
  return { x, y, vx, vy, angle };
}

function readRuns(reader: ByteReader, steps: number, commands: Map<number, Command[]>): StepInput[] {
  const inputs: StepInput[] = [];
  while (inputs.length < steps) {
    const bits = reader.u8();
    const command = readCommand(reader, bits);
    if (command) {
      (commands.get(inputs.length) ?? commands.set(inputs.length, []).get(inputs.length))?.push(command);
      continue;
    }
    const input = readInput(reader, bits);
    const length = reader.u8();
    if (length === 0 || inputs.length + length > steps) throw new RangeError('its inputs do not match its length');
    for (let i = 0; i < length; i++) inputs.push(input);
  }
  return inputs;
}

function readCommand(reader: ByteReader, bits: number): Command | null {
  if (bits === RESTART) return { call: 'restart' };
  const call = (['join', 'leave', 'respawn'] as const).find((each) => SEAT_COMMANDS[each] === bits);
  return call ? { call, seat: reader.u8() } : null;
}

function writeInput(writer: ByteWriter, input: StepInput): void {
  const { move, jump, press, down, grip, up, dash, dashPress, action, pointer } = input;
  const more = (+up * UP) | (+dash * DASH) | (+dashPress * DASH_PRESS) | (+action * ACTION);
  if (more) writer.u8(RESTART | more);
  const way = MOVES.findIndex((usual) => Object.is(usual, move));
  const held = (+jump * JUMP) | (+press * PRESS) | (+down * DOWN) | (+grip * GRIP) | (pointer ? POINTER : 0);
  writer.u8((way < 0 ? ANALOG : way) | held);
  if (way < 0) writeNumbers(writer, move);
  if (pointer) writer.u16(pointer.x + POINTER_MARGIN).u16(pointer.y + POINTER_MARGIN);
}

function readInput(reader: ByteReader, first: number): StepInput {
  const more = first & RESTART ? first - RESTART : 0;
  const bits = more ? reader.u8() : first;
  if (bits & RESTART || more >= 2 * ACTION) throw new RangeError('a control is unknown');
  const has = (bit: number): boolean => (bits & bit) !== 0;
  const move = MOVES[bits & ANALOG] ?? readNumber(reader, 1);
  const pointer = has(POINTER) ? { x: reader.u16() - POINTER_MARGIN, y: reader.u16() - POINTER_MARGIN } : null;
  const [up, dash, dashPress, action] = [UP, DASH, DASH_PRESS, ACTION].map((bit) => (more & bit) !== 0);
  return {
    move,
    jump: has(JUMP),
    press: has(PRESS),
    down: has(DOWN),
    grip: has(GRIP),
    up,
    dash,
    dashPress,
    action,
    pointer,
  };
}
