import { createGame, type Game, type Hero } from '../game/index.ts';
import type { Point } from '../geometry/point.ts';
import type { Level, Marker } from '../level/level.ts';
import type { Segment } from '../terrain/terrain.ts';
import { type Physique, physiqueOf } from './physique.ts';
import { Room } from './room.ts';
import type { Repertoire } from './search/moves.ts';
import { type Target, targetsOf } from './targets.ts';

/** A level and its hero, with what every check needs to know of them. */
export class Subject {
  readonly level: Level;
  readonly physique: Physique;
  readonly tool: Game['tool'];
  readonly targets: Target[];
  readonly segments: Segment[];
  readonly repertoire: Repertoire;
  readonly room: Room;
  readonly start: Marker;
  /** The markers of the things that have no free place to begin in. */
  readonly buried: Marker[] = [];

  constructor(level: Level, hero?: Hero) {
    const game = createGame(level, { hero });
    const { markers } = level;
    this.level = level;
    this.physique = physiqueOf(game);
    this.tool = game.tool;
    this.targets = targetsOf(game);
    this.segments = level.terrain.segments();
    this.start = markers.find(({ kind }) => kind === 'start') as Marker;
    this.room = new Room(this, game.player);
    const hasLedges = this.segments.some(({ material }) => material === 'oneway');
    this.repertoire = {
      // With a tool, that key draws or digs.
      drops: !game.tool && (hasLedges || markers.some(({ properties }) => properties.oneway)),
      swings: markers.some(({ kind }) => kind === 'rope'),
      waits: markers.some(({ kind }) => kind === 'lift' || kind === 'enemy'),
    };
    game.world.on('crush', ({ thing }) => {
      const marker = thing === game.player ? this.start : markerAt(markers, thing);
      if (marker) this.buried.push(marker);
    });
    game.world.step();
  }

  get goals(): Target[] {
    return this.targets.filter(({ marker }) => marker.kind === 'goal');
  }

  /** Whether the geometry proves that it cannot be won. */
  get isSealed(): boolean {
    const { goals, room } = this;
    return goals.length > 0 && goals.every(({ shape }) => !room.canTouch(shape));
  }

  hurts(material: string | null): boolean {
    return this.level.terrain.collider.materials.some(({ name, hurts }) => hurts && name === material);
  }

  /** A game to search in. It has no tool, which makes its snapshots small. */
  newGame(from?: Point): Game {
    return createGame(this.level, { hero: this.physique.hero, tool: false, from });
  }
}

/** A buried thing is frozen where its marker is. */
const markerAt = (markers: readonly Marker[], { x, y }: Point): Marker | undefined =>
  markers.find(
    (marker) => ['enemy', 'crate'].includes(marker.kind) && Math.abs(marker.x - x) + Math.abs(marker.y - y) < 1,
  );
