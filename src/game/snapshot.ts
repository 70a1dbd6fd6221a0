// A game's snapshot: its own state, and then its World's snapshot. docs/formats.md describes it.
import { type ByteReader, ByteWriter, crc32 } from '../binary.ts';
import { GarabatoError } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import { type Format, readChoice, readFlag, readNumber, seal, unseal, writeNumbers } from './envelope.ts';
import { HEROES, type Hero } from './hero.ts';
import { type Jam, NO_JAM } from './jam.ts';
import { STATUSES, type Status } from './status.ts';
import { TOOLS, type Tool, type ToolState } from './tools/tool.ts';

const FORMAT: Format = { name: 'game snapshot', version: 2, fix: 'Give it all the bytes from game.snapshot().' };
const HEADINGS = [-1, 0, 1];

/** What a game knows that its World does not. Things are named by id, and markers by index. */
export interface GameState extends ToolState {
  markersHash: number;
  hero: Hero;
  status: Status;
  coins: number;
  steps: number;
  checkpoint: Point;
  lastStood: Point;
  player: number;
  /** For each coin, checkpoint and goal. */
  reached: boolean[];
  actors: { marker: number; id: number; heading: number }[];
  jam: Jam;
  tool: Tool | null;
  pointer: Point | null;
}

export const writeSnapshot = (state: GameState, ofWorld: Uint8Array): Uint8Array =>
  seal(FORMAT, writeState(state)).bytes(ofWorld).finish();

export const hashState = (state: GameState): string => crc32(writeState(state)).toString(16).padStart(8, '0');

export function readSnapshot(
  bytes: Uint8Array,
  markersHash: number,
  markerCount: number,
  tool: Tool | null,
): { state: GameState; ofWorld: Uint8Array } {
  return unseal(FORMAT, bytes, 'The snapshot', (body, ofWorld, version) => {
    const state = readState(body, version);
    if (state.markersHash !== markersHash) {
      const message = 'The snapshot is of a level with other markers. Restore it into a game on its own level.';
      throw new GarabatoError('wrong-level', message);
    }
    if (state.tool !== tool) {
      const message = `The snapshot is of a game with ${state.tool ? `a ${state.tool}` : 'no tool'}. Make this game with { tool: ${state.tool !== null} }.`;
      throw new GarabatoError('wrong-level', message);
    }
    if (state.actors.some(({ marker }) => marker >= markerCount)) throw new RangeError('a marker is unknown');
    return { state, ofWorld };
  });
}

function writeState(state: GameState): Uint8Array {
  const { checkpoint, lastStood, reached, actors, jam, nib, pointer } = state;
  const writer = new ByteWriter().u32(state.markersHash);
  writer.u8(HEROES.indexOf(state.hero)).u8(STATUSES.indexOf(state.status)).u32(state.coins).u32(state.steps);
  writeNumbers(writer, checkpoint.x, checkpoint.y, lastStood.x, lastStood.y);
  writer.u32(state.player).u32(reached.length).bytes(Uint8Array.from(reached, Number)).u32(actors.length);
  for (const { marker, id, heading } of actors) writer.u32(marker).u32(id).u8(HEADINGS.indexOf(heading));
  writeNumbers(writer.u32(jam.steps), jam.x, jam.y);
  writeNumbers(writer.u8(TOOLS.indexOf(state.tool)), state.ink);
  for (const point of [pointer, nib]) writeNumbers(writer.u8(point ? 1 : 0), ...(point ? [point.x, point.y] : []));
  if (nib) writer.u8(+nib.byPointer);
  return writer.finish();
}

function readState(reader: ByteReader, version: number): GameState {
  const state: GameState = {
    markersHash: reader.u32(),
    hero: readChoice(reader, 'hero', HEROES),
    status: readChoice(reader, 'status', STATUSES),
    coins: reader.u32(),
    steps: reader.u32(),
    checkpoint: readPoint(reader),
    lastStood: readPoint(reader),
    player: reader.u32(),
    reached: Array.from(reader.bytes(reader.u32()), Boolean),
    actors: [],
    jam: NO_JAM,
    tool: null,
    ink: 0,
    pointer: null,
    nib: null,
  };
  for (let left = reader.u32(); left > 0; left--)
    state.actors.push({ marker: reader.u32(), id: reader.u32(), heading: readChoice(reader, 'heading', HEADINGS) });
  if (version === 1) return state;
  state.jam = { steps: reader.u32(), ...readPoint(reader) };
  state.tool = readChoice(reader, 'tool', TOOLS);
  state.ink = readNumber(reader);
  if (readFlag(reader, 'pointer')) state.pointer = readPoint(reader);
  if (readFlag(reader, 'nib')) state.nib = { ...readPoint(reader), byPointer: readFlag(reader, 'nib') };
  return state;
}

const readPoint = (reader: ByteReader): Point => ({ x: readNumber(reader), y: readNumber(reader) });
