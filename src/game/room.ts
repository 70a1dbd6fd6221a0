import type { Level, Marker } from '../level/level.ts';
import { STOMP_RULES, type StompRule } from '../stomp/rules.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { hashMarkers } from './level-hash.ts';
import { choiceOf } from './properties.ts';
import { Kit } from './tools/kit.ts';
import { inkOf, toolOf } from './tools/tool.ts';

/** One drawing of a game, as it was when this was made. */
export class Room {
  readonly name: string;
  /** The caller's, which is filled anew when the drawing is saved again. */
  readonly given: Level;
  /** The one to play on. */
  readonly level: Level;
  /** The ground as a restart leaves it. */
  readonly drawn: Terrain;
  readonly markers: readonly Marker[];
  readonly markersHash: number;
  readonly starts: readonly Marker[];
  readonly totalCoins: number;
  readonly stompRule: StompRule;
  readonly kit: Kit | null;

  constructor(name: string, level: Level, hasTool: boolean) {
    this.name = name;
    this.given = level;
    this.drawn = level.terrain;
    this.markers = [...level.markers];
    this.markersHash = hashMarkers(this.markers);
    this.starts = this.markers.filter(({ kind }) => kind === 'start');
    this.totalCoins = this.markers.filter(({ kind }) => kind === 'coin').length;
    const [start] = this.starts;
    const tool = hasTool ? toolOf(start) : null;
    this.kit = tool && new Kit(tool, level, tool === 'pen' ? inkOf(start) : 0);
    this.level = this.kit?.level ?? level;
    this.stompRule = choiceOf(start, 'stomp', 'fair', STOMP_RULES);
  }

  /** With more seats than starts, they go round again. */
  startOf(seat: number): Marker {
    return this.starts[seat % this.starts.length];
  }
}
