// A replay's file. docs/formats.md describes it.
import { type ByteReader, ByteWriter } from '../../binary.ts';
import { type Format, readChoice, readNumber, seal, unseal, writeNumbers } from '../envelope.ts';
import { type Arrival, HEROES, type Hero } from '../hero.ts';
import { STATUSES, type Status } from '../status.ts';
import { POINTER_MARGIN } from '../tools/tool.ts';
import { isSameInput, type StepInput } from './controls.ts';

const FORMAT: Format = { name: 'replay', version: 3, fix: 'Get a whole replay, or record it again.' };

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
/** In steps: its length is a byte. */
const LONGEST_RUN = 255;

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
  /** For each step. */
  inputs: StepInput[];
  /** How many there are before a step, by the step's index, where there are any. */
  restarts: Map<number, number>;
  /** A byte of the hash after each step, and the whole of the last. */
  hashes: Uint8Array;
  lastHash: number;
}

export function encodeReplay(replay: Replay): Uint8Array {
  const { from, steps, inputs, restarts } = replay;
  const body = new ByteWriter().u32(replay.width).u32(replay.height).u32(replay.maskHash).u32(replay.markersHash);
  body.u8(HEROES.indexOf(replay.hero)).u8((from ? FROM : 0) | (replay.hasTool ? TOOL : 0));
  if (from) writeNumbers(body, from.x, from.y, from.vx, from.vy, from.angle);
  body.u8(STATUSES.indexOf(replay.status)).u32(replay.coins).u32(replay.lastHash).u32(steps).bytes(replay.hashes);
  for (let first = 0, end = 1; first < steps; first = end++) {
    const input = inputs[first];
    while (end < steps && end - first < LONGEST_RUN && !restarts.has(end) && isSameInput(input, inputs[end])) end++;
    for (let left = restarts.get(first) ?? 0; left > 0; left--) body.u8(RESTART);
    writeInput(body, input);
    body.u8(end - first);
  }
  return seal(FORMAT, body.finish()).finish();
}

/** `name` is what errors call it. */
export function decodeReplay(bytes: Uint8Array, name: string): Replay {
  return unseal(FORMAT, bytes, name, (body, after) => {
    const [width, height, maskHash, markersHash] = [body.u32(), body.u32(), body.u32(), body.u32()];
    const hero = readChoice(body, 'hero', HEROES);
    const beginning = readChoice(body, 'beginning', [0, FROM, TOOL, FROM | TOOL]);
    const from = beginning & FROM ? readArrival(body) : undefined;
    const setting = { width, height, maskHash, markersHash, hero, from, hasTool: (beginning & TOOL) !== 0 };
    const status = readChoice(body, 'status', STATUSES);
    const [coins, lastHash, steps] = [body.u32(), body.u32(), body.u32()];
    // A byte for each step, so a small file cannot claim to be long.
    const hashes = new Uint8Array(body.bytes(steps));
    const runs = readRuns(body, steps);
    if (body.rest().length + after.length > 0) throw new RangeError('it goes on after its end');
    return { ...setting, status, coins, lastHash, steps, hashes, ...runs };
  });
}

function readArrival(reader: ByteReader): Required<Arrival> {
  const [x, y, vx, vy, angle] = Array.from({ length: 5 }, () => readNumber(reader));
  return { x, y, vx, vy, angle };
}

function readRuns(reader: ByteReader, steps: number): Pick<Replay, 'inputs' | 'restarts'> {
  const inputs: StepInput[] = [];
  const restarts = new Map<number, number>();
  while (inputs.length < steps) {
    const bits = reader.u8();
    if (bits === RESTART) {
      restarts.set(inputs.length, (restarts.get(inputs.length) ?? 0) + 1);
      continue;
    }
    const input = readInput(reader, bits);
    const length = reader.u8();
    if (length === 0 || inputs.length + length > steps) throw new RangeError('its inputs do not match its length');
    for (let i = 0; i < length; i++) inputs.push(input);
  }
  return { inputs, restarts };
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
