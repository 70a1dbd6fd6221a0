// The search: go back to a moment that looks promising, play on with a few moves chosen by chance, and keep what is new.

import type { Game } from '../../game/index.ts';
import type { AnyThing } from '../../world/any-thing.ts';
import type { Guide } from '../room.ts';
import { AIR, Archive, BESIDE, FIRM, type Situation } from './archive.ts';
import { cellOf, FOOTHOLD, Footholds } from './footholds.ts';
import { stepWith } from './keys.ts';
import { hasBounced, Moves, type Repertoire } from './moves.ts';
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
/** Speeds are told apart to this many px/s. */
const SPEED_STEP = 130;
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
/** Above any cell's number. */
const CELLS = 0x400_0000;

const [STANDING, FLYING, BOUNCING, HANGING] = [0, 1, 2, 3];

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
  private readonly archive: Archive;
  private readonly moves: Moves;
  private readonly districts = new Set<number>();
  private guide: Guide;

  // The try in progress.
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
  constructor(game: Game, repertoire: Repertoire, random: Random, guide: Guide) {
    this.game = game;
    this.random = random;
    this.guide = guide;
    this.timeline = new Timeline(game);
    this.archive = new Archive(random, guide);
    this.moves = new Moves(game, random, repertoire);
    this.beginning = this.anchor = this.latest = this.timeline.begin();
    this.archive.visit(-1, FIRM, game.player.x, game.player.y, 0, this.now);
  }

  aim(guide: Guide): void {
    this.guide = guide;
    this.archive.aim(guide);
  }

  /** One try, from a moment of its own choosing if none is given. It presses nothing for the first `wait` steps. */
  play(from: Moment = this.archive.choose(), wait = 0): void {
    const { game, random, moves } = this;
    this.setOut(from);
    const { keys } = this;
    for (let end = random.between(SHORTEST_TRY, USUAL_TRY); keys.length < Math.min(end, LONGEST_TRY); ) {
      for (const pressed of keys.length < wait ? moves.hold(0, wait) : moves.next()) {
        const { vy, grounded } = game.player;
        keys.push(pressed);
        stepWith(game, pressed);
        this.steps++;
        if (game.status !== 'playing') {
          this.finish();
          return;
        }
        if (this.look(!grounded && hasBounced(vy, game.player.vy))) end = Math.max(end, keys.length + EXTRA_TIME);
        this.watch(this.now);
      }
    }
  }

  /** Whether the hero is still playing some steps after a moment, with no key pressed. */
  survives(from: Moment, steps: number): boolean {
    this.timeline.goTo(from);
    for (let step = 0; step < steps && this.game.status === 'playing'; step++) stepWith(this.game, 0);
    return this.game.status === 'playing';
  }

  private setOut(from: Moment): void {
    const { game, random, moves, guide } = this;
    this.timeline.goTo(from);
    this.anchor = this.latest = from;
    this.keys = [];
    this.stepsBefore = from.steps;
    this.foothold = from.foothold;
    this.inFlight.length = this.rest.steps = 0;
    this.lastKeys = [];
    if (from.foothold) from.foothold.tries++;
    const { player, world } = game;
    const things = world.things.filter((thing) => thing !== player);
    moves.things = things;
    this.movers = things.filter(isMover);
    const { x, y, vx, input } = player;
    const downhill = guide(x - GLANCE, y) - guide(x + GLANCE, y);
    moves.way =
      Math.sign(random.pick([downhill, downhill, input.move || vx, input.move || vx, 0])) || random.pick([-1, 1]);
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
    const stands = this.isAtRest() || player.grounded;
    if (stands) this.stand();
    const state = stands ? STANDING : player.rope ? HANGING : hasJustBounced ? BOUNCING : FLYING;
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
    return this.archive.visit(key, kind, x, y, this.stepsBefore + this.keys.length, this.now);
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
    this.foothold = this.footholds.stand(this.game.player, this.foothold);
    if (this.foothold.moment) return;
    this.foothold.moment = this.now();
    const district = cellOf(this.foothold.x, this.foothold.y, DISTRICT);
    if (!this.districts.has(district)) this.lastFind = this.steps;
    this.districts.add(district);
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

const isMover = (thing: AnyThing): boolean =>
  thing.kind === 'platform' || thing.kind === 'polygon' || (thing.kind === 'character' && thing.role === 'enemy');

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
  const where = 4 * (32 * bitsOf(mover.x) + bitsOf(mover.y)) + 2 * +isNear + heading;
  return (4096 * (mover.id + 1) + where) * CELLS + cellOf(x, y, scale * BESIDE_CELL);
}
