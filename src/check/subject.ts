import { createGame, type Game, type Hero, type RuleOptions } from '../game/index.ts';
import { hasRules, onOwnGround } from '../game/own-ground.ts';
import { placeOnPage } from '../game/placing.ts';
import { checkLevel, checkRooms } from '../game/rooms.ts';
import type { Point } from '../geometry/point.ts';
import type { Level, Marker } from '../level/level.ts';
import type { Segment } from '../terrain/terrain.ts';
import { type Physique, physiqueOf } from './physique.ts';
import { Reach } from './reach.ts';
import type { Repertoire } from './search/moves.ts';
import { type Target, targetsOf } from './targets.ts';

/** The game's rules and rooms, and its hero. */
export interface ProblemOptions extends RuleOptions {
  /** Overrides the drawing's `start`. */
  hero?: Hero;
}

/** A game to check: its rooms, and the rules that it is played by. */
export class Subject {
  /** The game begins in the first. */
  readonly rooms: CheckedRoom[];
  /** With the user's rules nothing can be proved, since a rule can move the hero or a wall, or win by itself. */
  readonly hasRules: boolean;
  readonly options: ProblemOptions;
  readonly #level: Level;

  constructor(level: Level, { hero, behaviors, setup, rooms, sharedCheckpoints }: ProblemOptions) {
    this.#level = checkLevel(level);
    this.options = { hero, behaviors, setup, rooms, sharedCheckpoints };
    this.hasRules = hasRules(this.options);
    this.rooms = [...checkRooms(level, rooms)].map(([name, each], index) => new CheckedRoom(this, name, each, index));
  }

  get first(): CheckedRoom {
    return this.rooms[0];
  }

  get hasGoal(): boolean {
    return this.rooms.some(({ goals }) => goals.length > 0);
  }

  /** Whether the geometry proves that it cannot be won. Doors count as open. */
  get isSealed(): boolean {
    if (this.hasRules || !this.hasGoal) return false;
    const open = new Set([this.first]);
    for (const { targets, reach } of open) {
      for (const { word, shape, to } of targets) {
        const next = this.rooms.find(({ name }) => name === to);
        if ((word !== 'goal' && !next) || !reach.canTouch(shape)) continue;
        if (!next) return false;
        open.add(next);
      }
    }
    return true;
  }

  /** The one that a game's player is in. */
  roomOf(game: Game): CheckedRoom {
    return this.rooms.find(({ name }) => name === game.room) as CheckedRoom;
  }

  /** For one player. */
  newGame(more: { tool?: boolean; record?: boolean; from?: Point }): Game {
    return createGame(...onOwnGround(this.#level, { ...this.options, ...more }));
  }
}

/** One drawing of a game and its hero, with what every check needs to know of them. */
export class CheckedRoom {
  readonly subject: Subject;
  readonly name: string;
  readonly index: number;
  readonly level: Level;
  readonly physique: Physique;
  readonly tool: Game['tool'];
  readonly targets: Target[];
  readonly segments: Segment[];
  readonly repertoire: Repertoire;
  readonly reach: Reach;
  readonly start: Marker;
  /** The markers of the things that have no free place to begin in. */
  readonly buried: Marker[] = [];

  constructor(subject: Subject, name: string, level: Level, index: number) {
    const { markers } = level;
    [this.subject, this.name, this.level, this.index] = [subject, name, level, index];
    const game = this.#enter(subject.newGame({}));
    this.physique = physiqueOf(game);
    this.tool = game.tool;
    this.targets = targetsOf(game, subject.options);
    this.segments = level.terrain.segments();
    this.start = markers.find(({ kind }) => kind === 'start') as Marker;
    this.reach = new Reach(this, game.player);
    const has = (...words: string[]): boolean => words.some((word) => game.actorsOf(word).length > 0);
    const hasLedges = this.segments.some(({ material }) => material === 'oneway');
    this.repertoire = {
      // With a tool, that key draws or digs.
      drops: !game.tool && (hasLedges || markers.some(({ properties }) => properties.oneway)),
      swings: has('rope'),
      waits: has('lift', 'enemy', 'pin', 'water', 'platform') || subject.hasRules,
      climbs: has('ladder') || subject.hasRules,
      swims: has('water'),
      experiments: subject.hasRules,
    };
    game.world.on('crush', ({ thing }) => {
      const marker = thing === game.player ? this.start : game.markerOf(thing);
      if (marker) this.buried.push(marker);
    });
    game.world.step();
  }

  get goals(): Target[] {
    return this.targets.filter(({ word }) => word === 'goal');
  }

  hurts(material: string | null): boolean {
    return this.level.terrain.collider.materials.some(({ name, hurts }) => hurts && name === material);
  }

  /** A game to search in, with its player in this room. It has no tool, which makes its snapshots small. */
  newGame(from?: Point): Game {
    if (this.index === 0) return this.subject.newGame({ tool: false, from });
    const game = this.#enter(this.subject.newGame({ tool: false }));
    if (from) placeOnPage(game.world, game.player, { x: from.x, y: from.y, vx: 0, vy: 0, angle: 0 });
    return game;
  }

  #enter(game: Game): Game {
    if (this.index > 0) game.enter(this.name);
    return game;
  }
}
