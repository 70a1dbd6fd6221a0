// The game's own state in versions 1 and 2 of its snapshot, which had one player and only the stock markers.
import type { ByteReader } from '../binary.ts';
import type { Point } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';
import { readChoice, readFlag, readNumber } from './envelope.ts';
import { HEROES } from './hero.ts';
import { NO_JAM } from './jam.ts';
import { boxOf } from './markers.ts';
import type { SavedActor, SavedGame, SavedSeat } from './saved-game.ts';
import { STATUSES } from './status.ts';
import { TOOLS } from './tools/tool.ts';

const HEADINGS = [-1, 0, 1];
const PROP_KINDS = ['coin', 'checkpoint', 'goal'];

export interface OldGame extends Pick<SavedGame, 'markersHash' | 'hero' | 'status' | 'coins' | 'tool'> {
  /** Since the last restart. */
  steps: number;
  seat: Pick<SavedSeat, 'checkpoint' | 'lastStood' | 'id' | 'jam' | 'ink' | 'pointer' | 'nib'>;
  /** For each coin, checkpoint and goal. */
  reached: boolean[];
  movers: { marker: number; id: number; heading: number }[];
}

export function readOldGame(reader: ByteReader, version: number): OldGame {
  const point = (): Point => ({ x: readNumber(reader), y: readNumber(reader) });
  const old: OldGame = {
    markersHash: reader.u32(),
    hero: readChoice(reader, 'hero', HEROES),
    status: readChoice(reader, 'status', STATUSES),
    coins: reader.u32(),
    steps: reader.u32(),
    seat: { checkpoint: point(), lastStood: point(), id: reader.u32(), jam: NO_JAM, ink: 0, pointer: null, nib: null },
    reached: Array.from(reader.bytes(reader.u32()), Boolean),
    movers: [],
    tool: null,
  };
  for (let left = reader.u32(); left > 0; left--)
    old.movers.push({ marker: reader.u32(), id: reader.u32(), heading: readChoice(reader, 'heading', HEADINGS) });
  if (version === 1) return old;
  const { seat } = old;
  seat.jam = { steps: reader.u32(), ...point() };
  old.tool = readChoice(reader, 'tool', TOOLS);
  seat.ink = readNumber(reader);
  if (readFlag(reader, 'pointer')) seat.pointer = point();
  if (readFlag(reader, 'nib')) seat.nib = { ...point(), byPointer: readFlag(reader, 'nib') };
  return old;
}

/** `markers` are those that it was taken with. It had no state of the user's, so `state` stays as it is. */
export function migrate(old: OldGame, room: string, markers: readonly Marker[], state: SavedGame['state']): SavedGame {
  const { markersHash, hero, status, coins, tool, steps, reached } = old;
  const actorOf = (index: number, id: number, own: SavedActor[5]): SavedActor => {
    const { kind = '', x = 0, y = 0 } = markers[index] ?? {};
    return [kind, index, id, x, y, own];
  };
  // The props were the first things in the World, so their ids count from 1.
  const props = markers
    .flatMap(({ kind }, index) => (PROP_KINDS.includes(kind) ? index : []))
    .map((index, i) => actorOf(index, i + 1, { reached: reached[i] }));
  const movers = old.movers.map(({ marker, id, heading }) => {
    const kind = markers[marker]?.kind;
    return actorOf(marker, id, kind === 'enemy' ? { heading } : kind === 'lift' ? { steps } : {});
  });
  const checkpoint = props.some(([kind], i) => kind === 'checkpoint' && reached[i]) ? old.seat.checkpoint : null;
  const { x, y } = boxOf(markers.find(({ kind }) => kind === 'start') as Marker);
  const vitals = { health: status === 'lost' ? 0 : 1, invincible: 0, wait: 0, age: steps };
  const seats = [{ ...old.seat, index: 0, origin: { x, y }, state: {}, ...vitals, checkpoint }];
  const rest = { keys: [], added: [], memory: [], state: { ...state } };
  return { room, markersHash, tool, hero, status, coins, checkpoint, seats, actors: [...props, ...movers], ...rest };
}
