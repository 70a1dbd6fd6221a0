// The search: go back to a moment that looks promising, play on with a few moves chosen by chance, and keep what is new.

import type { Game } from '../../game/index.ts';
import type { AnyThing } from '../../world/any-thing.ts';
import type { CheckedRoom, Subject } from '../subject.ts';
import { AIR, BESIDE, FIRM, type Situation } from './archive.ts';
import { type Aim, type Chapter, Chapters } from './chapters.ts';
import { CELLS, cellOf, FOOTHOLD, Footholds } from './footholds.ts';
import { stepWith } from './keys.ts';
import { hasBounced, Moves, rightOf } from './moves.ts';
import type { Plot } from './plot.ts';
import type { Random } from './random.ts';
import { Timeline } from './timeline.ts';
import type { Foothold, Moment } from './types.ts';

/** In steps: how long a try goes on, how much longer after finding something new, and its limit. */
const SHORTEST_TRY = 20;
const USUAL_TRY = 90;
const EXTRA_TIME = 30;
const LONGEST_TRY = 900;
/** Playing this many steps again costs about as much as a snapshot. */
const SNAPSHOT_STEPS = 30;
/** The sides, in px, of the squares that tell situations apart: the hero's in the air and beside a thing, and that thing's. */
const AIR_CELL = 32;
const BESIDE_CELL = 48;
const THING_CELL = 24;
/** Only a foothold in a new square of this side, in px, is somewhere new. Odd corners of known ground never run out. */
const DISTRICT = 96;
/** Speeds are told apart to this many px/s, and the angles of things to this many radians. */
const SPEED_STEP = 130;
const TURN_STEP = Math.PI / 8;
/** A lift, a crate or an enemy within this many px of the hero is part of its situation. */
const NEAR = 180;
/** A lift is waited for from this many times as far, and is then told apart in squares that much larger. */
const AFAR = 3;
/** A hero that stays within this many px for this many steps has come to rest, even if it is not on the ground. */
const STILL = 3;
const STILL_STEPS = 30;
/** It looks this many px to each side to see which way the target is. */
const GLANCE = 6;
/** What a fall to its death found counts as tried this many times. */
const DOOMED_TRIES = 2;

const [STANDING, FLYING, BOUNCING, HANGING, AT_WALL] = [0, 1, 2, 3, 4];

export class Explorer {
  readonly footholds = new Footholds();
  readonly beginning: Moment;
  /** How many steps it has tried, and how many it had when it last stood somewhere new. */
  steps = 0;
  lastFind = 0;
  /** The quickest win so far. */
  win: Moment | null = null;
  /** Called after each step that the hero survives. `now` gives that moment. */
  watch: (now: () => Moment) => void = () => {};
  private readonly game: Game;
  private readonly random: Random;
  private readonly timeline: Timeline;
  private readonly subject: Subject;
  private readonly chapters: Chapters;

  // The try in progress.
  private chapter: Chapter;
  private room: CheckedRoom;
  private anchor: Moment;
  private latest: Moment;
  private keys: number[] = [];
  private stepsBefore = 0;
  private foothold: Foothold | null = null;
  private movers: AnyThing[] = [];
  private lastKeys: number[] = [];
  private readonly inFlight: Situation[] = [];
  private readonly rest = { x: 0, y: 0, steps: 0 };

  /** It begins from the game as it is. */
  constructor(game: Game, subject: Subject, plot: Plot, random: Random, aim: Aim) {
    this.game = game;
    this.subject = subject;
    this.random = random;
    this.timeline = new Timeline(game, subject.hasRules);
    this.chapters = new Chapters(plot, random, aim);
    this.beginning = this.anchor = this.latest = this.timeline.begin();
    this.room = subject.roomOf(game);
    this.chapter = this.chapters.of(game, null);
    this.chapter.archive.visit(-1, FIRM, game.player.x, game.player.y, 0, this.now);
  }

  /** The number of the chapter that the game is in. */
  get chapterNumber(): number {
    return this.chapter.number;
  }

  aim(aim: Aim): void {
    this.chapters.aim(aim);
  }

  /** One try, from a moment of its own choosing if none is given. It presses nothing for the first `wait` steps. */
  play(from: Moment = this.chapters.choose().archive.choose(), wait = 0): void {
    const { game, random } = this;
    const moves = this.setOut(from);
    const { keys } = this;
    const { player } = game;
    for (let end = random.between(SHORTEST_TRY, USUAL_TRY); keys.length < Math.min(end, LONGEST_TRY); ) {
      for (const pressed of keys.length < wait ? moves.hold(0, wait) : moves.next()) {
        const { vy, grounded } = player;
        keys.push(pressed);
        stepWith(game, pressed);
        this.steps++;
        if (game.status !== 'playing') {
          this.finish();
          return;
        }
        this.turnPage();
        if (this.look(!grounded && hasBounced(vy, player.vy))) end = Math.max(end, keys.length + EXTRA_TIME);
        this.watch(this.now);
        // Another room, or a restart by a rule.
        if (game.player !== player) return;
      }
    }
  }

  /** Whether the hero is still playing some steps after a moment, with no key pressed. */
  survives(from: Moment, steps: number): boolean {
    this.timeline.goTo(from);
    for (let step = 0; step < steps && this.game.status === 'playing'; step++) stepWith(this.game, 0);
    return this.game.status === 'playing';
  }

  private setOut(from: Moment): Moves {
    const { game, random } = this;
    this.timeline.goTo(from);
    this.anchor = this.latest = from;
    this.keys = [];
    this.stepsBefore = from.steps;
    this.foothold = from.foothold;
    this.inFlight.length = this.rest.steps = 0;
    this.lastKeys = [];
    if (from.foothold) from.foothold.tries++;
    this.turnPage();
    const { player, world } = game;
    const things = world.things.filter((thing) => thing !== player);
    this.movers = things.filter((thing) => isMover(thing, game));
    const { guide } = this.chapter.archive;
    const { x, y, vx, vy, input } = player;
    const right = rightOf(player);
    const [dx, dy] = [GLANCE * right.x, GLANCE * right.y];
    const downhill = guide(x - dx, y - dy) - guide(x + dx, y + dy);
    const onward = input.move || vx * right.x + vy * right.y;
    const way = Math.sign(random.pick([downhill, downhill, onward, onward, 0])) || random.pick([-1, 1]);
    return new Moves(game, random, this.room.repertoire, things, way);
  }

  /** Follows the game into another chapter, which can then be played in from here. */
  private turnPage(): void {
    const { game } = this;
    const chapter = this.chapters.of(game, this.chapter);
    if (chapter === this.chapter) return;
    this.chapter = chapter;
    if (game.room !== this.room.name) [this.room, this.movers] = [this.subject.roomOf(game), []];
    this.lastKeys = [];
    const { x, y } = game.player;
    chapter.archive.visit(-1 - cellOf(x, y, DISTRICT), FIRM, x, y, this.stepsBefore + this.keys.length, this.now);
  }

  private readonly now = (): Moment => {
    const { anchor, keys, foothold } = this;
    const steps = this.stepsBefore + keys.length;
    if (this.latest.steps !== steps)
      this.latest = { before: anchor, keys, end: keys.length, steps, foothold, snapshot: null };
    return this.latest;
  };

  /** Files the situations that the hero is in. Returns whether one that is worth playing on from is new. */
  private look(hasJustBounced: boolean): boolean {
    const { player } = this.game;
    const { x, y, vx, vy } = player;
    const doing = player.kind === 'character' ? player.state : null;
    const stands = this.isAtRest() || player.grounded || doing === 'climb' || doing === 'swim';
    const isAtWall = player.kind === 'character' && player.wallJump && player.wall !== 0;
    if (stands) this.stand();
    const state = stands ? STANDING : player.rope ? HANGING : hasJustBounced ? BOUNCING : isAtWall ? AT_WALL : FLYING;
    const speed =
      state === STANDING ? vx / 2 : state === HANGING ? vx : state === BOUNCING ? vy : Math.sign(vy) * SPEED_STEP;
    const manner = 16 * state + (Math.trunc(speed / SPEED_STEP) & 15);
    const cell = cellOf(x, y, state === STANDING ? FOOTHOLD : AIR_CELL);
    const found = this.file(0, manner * CELLS + cell, state === FLYING ? AIR : FIRM);
    if (found && !stands) this.inFlight.push(found);
    let isNew = found !== null && state !== FLYING;
    for (let i = 0; stands && i < this.movers.length; i++) {
      const key = keyBeside(this.movers[i], x, y);
      if (key > 0 && this.file(i + 1, key, BESIDE)) isNew = true;
    }
    if (isNew && this.latest.steps - this.anchor.steps >= SNAPSHOT_STEPS) {
      this.timeline.keep(this.latest);
      this.anchor = this.latest;
    }
    return isNew;
  }

  /** Staying in a situation is one visit. `slot` is what the situation is about: the hero, or one of the movers. */
  private file(slot: number, key: number, kind: number): Situation | null {
    if (this.lastKeys[slot] === key) return null;
    this.lastKeys[slot] = key;
    const { x, y } = this.game.player;
    return this.chapter.archive.visit(key, kind, x, y, this.stepsBefore + this.keys.length, this.now);
  }

  private isAtRest(): boolean {
    const { rest } = this;
    const { x, y, rope } = this.game.player;
    if (!rope && Math.abs(x - rest.x) < STILL && Math.abs(y - rest.y) < STILL) return ++rest.steps >= STILL_STEPS;
    rest.x = x;
    rest.y = y;
    rest.steps = 0;
    return false;
  }

  private stand(): void {
    this.inFlight.length = 0;
    const { chapter, game } = this;
    this.foothold = this.footholds.stand(game.player, this.foothold, this.room.index);
    this.foothold.moment ??= this.now();
    const district = cellOf(this.foothold.x, this.foothold.y, DISTRICT);
    if (chapter.districts.has(district)) return;
    chapter.districts.add(district);
    chapter.fruitless = 0;
    this.lastFind = this.steps;
  }

  private finish(): void {
    if (this.game.status === 'lost') {
      for (const situation of this.inFlight) if (situation.kind === AIR) situation.tries += DOOMED_TRIES;
      return;
    }
    if (this.foothold) this.foothold.wins = true;
    if (this.now().steps < (this.win?.steps ?? Infinity)) this.win = this.now();
  }
}

function isMover(thing: AnyThing, game: Game): boolean {
  if (thing.kind === 'platform') return game.actorOf(thing)?.word !== 'door';
  return thing.kind === 'polygon' || (thing.kind === 'character' && thing.role === 'enemy');
}

/** A number for where a thing is, seen from where the hero stands. 0 if it is too far off to matter. */
function keyBeside(mover: AnyThing, x: number, y: number): number {
  if (!mover.alive) return 0;
  const off = Math.max(Math.abs(mover.x - x), Math.abs(mover.y - y));
  const isNear = off <= NEAR;
  const scale = isNear ? 1 : AFAR;
  if (off > scale * NEAR || (!isNear && mover.kind !== 'platform')) return 0;
  const heading = mover.kind !== 'polygon' && mover.vx + mover.vy > 0 ? 1 : 0;
  // Near as it is, the last bits of its cell say where it is.
  const bitsOf = (place: number): number => Math.floor(place / (scale * THING_CELL)) & 31;
  const turn = isNear && 'angle' in mover ? Math.round(mover.angle / TURN_STEP) & 15 : 0;
  const where = 4096 * turn + 4 * (32 * bitsOf(mover.x) + bitsOf(mover.y)) + 2 * +isNear + heading;
  return (0x1_0000 * ((mover.id & 1023) + 1) + where) * CELLS + cellOf(x, y, scale * BESIDE_CELL);
}
