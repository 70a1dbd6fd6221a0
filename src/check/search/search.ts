// The stages of a search, each of which ends after a count of steps and never after a time.

import type { Game } from '../../game/index.ts';
import { boundsOf, mean, type Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import type { Marker } from '../../level/level.ts';
import { distanceToBox, type Guide } from '../reach.ts';
import type { Place, SearchProgress, Solution } from '../solution.ts';
import type { CheckedRoom, Subject } from '../subject.ts';
import type { Target } from '../targets.ts';
import { Explorer } from './explorer.ts';
import { cellOf } from './footholds.ts';
import { Lures } from './lures.ts';
import { Plot } from './plot.ts';
import { playThrough, type Run } from './proof.ts';
import { Random } from './random.ts';
import { shorten } from './shorten.ts';
import { keysTo } from './timeline.ts';
import type { Foothold, Moment } from './types.ts';

/** Each yields after a try. */
type Stage = Generator<void, void>;

/** The side, in px, of the squares in which the area reached is kept. */
const REACHED_SIDE = 16;
/** The level has been seen when nothing new turns up in this many steps, and this many for each foothold. */
const PATIENCE = 20_000;
const PATIENCE_EACH = 40;
/** It goes on for this many times as long while a coin is missing. */
const COIN_PATIENCE = 4;
/** A dead end is a trap after this many tries from it, and this many for each of its footholds. */
const TRAP_TRIES = 300;
const TRAP_TRIES_EACH = 12;
/** A hero that lasts this many steps with no key pressed can stay where it is. */
const STAY_STEPS = 180;
/** Once it has ended, finding that out may add this share to its steps. The budget is spent, or someone is waiting. */
const OVERTIME = 0.05;
/** With nothing new for this many steps, this share of tries only waits, for up to this many: two lifts may be out of step. */
const STALLED = 40_000;
const VIGILS = 0.02;
const LONGEST_VIGIL = 5400;
/** The user's state multiplies the work, so it counts only once there has been nothing new for this many steps. */
const STUMPED = 12_000;

export class Search {
  stage: SearchProgress['stage'] = 'goal';
  /** The quickest win that has been played through. */
  won: Run | null = null;
  private readonly subject: Subject;
  private readonly game: Game;
  private readonly random: Random;
  private readonly explorer: Explorer;
  private readonly plot = new Plot();
  private readonly lures: Lures;
  /** Each coin that no try has taken, and its room. */
  private readonly missing = new Map<Marker, CheckedRoom>();
  private readonly visited = new Map<number, Place>();
  private closest: Point & { room: CheckedRoom; moment: Moment; distance: number };
  private lastCoin = 0;
  private shorteningSteps = 0;

  constructor(subject: Subject, seed: number) {
    const { first, rooms } = subject;
    const game = first.newGame();
    this.subject = subject;
    this.game = game;
    this.random = new Random(seed);
    this.lures = new Lures(subject, this.plot);
    this.explorer = new Explorer(game, subject, this.plot, this.random, () => this.lures.of(game));
    // The user's own coin may be taken in any way.
    for (const room of subject.options.behaviors?.coin ? [] : rooms)
      for (const { marker, word } of room.targets) if (word === 'coin') this.missing.set(marker, room);
    const { x, y } = game.player;
    this.closest = { x, y, room: first, moment: this.explorer.beginning, distance: Infinity };
    this.explorer.watch = (now) => this.note(now);
    game.on('collect', ({ actor, defaultPrevented }) => {
      if (!defaultPrevented && this.missing.delete(actor.marker)) this.lastCoin = this.explorer.steps;
    });
  }

  get steps(): number {
    return this.explorer.steps + this.shorteningSteps;
  }

  get nearest(): Solution['nearest'] {
    const { x, y, room } = this.closest;
    const distances = room.goals.map(({ marker }) => distanceToBox(marker, x, y));
    return this.won || distances.length === 0 ? null : { ...placeIn(room, x, y), distance: Math.min(...distances) };
  }

  /** Ends only with a win. */
  *findGoal(): Stage {
    const { explorer, random, subject, plot } = this;
    const hasLifts = subject.rooms.some(({ level }) => level.markers.some(({ kind }) => kind === 'lift'));
    while (!this.won) {
      if (subject.hasRules && !plot.watchesRules && explorer.steps - explorer.lastFind > STUMPED) {
        plot.watchRules(subject.first.newGame(), Object.keys(subject.options.behaviors ?? {}));
        this.play(explorer.beginning);
      }
      const waits = hasLifts && explorer.steps - explorer.lastFind > STALLED && random.chance(VIGILS);
      this.play(undefined, waits ? random.between(0, LONGEST_VIGIL) : 0);
      yield;
    }
  }

  *findShortcuts(): Stage {
    this.stage = 'shortcut';
    for (let before = Infinity; this.won && this.won.route.length < 0.9 * before; ) {
      before = this.won.route.length;
      const tries = shorten(this.subject, this.plot, this.random, this.won);
      for (let next = tries.next(); ; next = tries.next()) {
        if (next.done) {
          if (next.value) this.prove(next.value);
          break;
        }
        this.shorteningSteps += next.value;
        yield;
      }
    }
  }

  /** Goes for the coins, and everywhere else, until nothing new turns up. */
  *findTheRest(): Stage {
    const { explorer, subject, missing } = this;
    this.stage = 'explore';
    const began = explorer.steps;
    let coins = subject.rooms.flatMap(({ targets, reach }) =>
      targets.filter(({ marker, shape }) => missing.has(marker) && reach.canTouch(shape)),
    );
    let aimedAt: Target[] = [];
    for (;;) {
      coins = coins.filter(({ marker }) => missing.has(marker));
      // Aiming floods the level, so not after every one of many.
      if (coins.length > 0 && (aimedAt.length === 0 || coins.length < 0.8 * aimedAt.length)) {
        aimedAt = coins;
        const guideIn = (room: CheckedRoom): Guide =>
          room.reach.guideTo(coins.filter(({ marker }) => missing.get(marker) === room));
        const guides = new Map(subject.rooms.map((room) => [room.name, guideIn(room)]));
        explorer.aim(({ room }) => [guides.get(room) as Guide]);
      }
      const patience =
        (PATIENCE + PATIENCE_EACH * explorer.footholds.all.size) * (coins.length > 0 ? COIN_PATIENCE : 1);
      if (explorer.steps - Math.max(began, explorer.lastFind, this.lastCoin) > patience) return;
      this.play();
      yield;
    }
  }

  /** Tries to get out of each dead end, until it has, or that is a trap. */
  *findWaysOut(): Stage {
    const { explorer, random } = this;
    this.stage = 'traps';
    for (;;) {
      const doubtful = explorer.footholds.deadEnds(this.canStay).filter((group) => !isWellTried(group));
      if (doubtful.length === 0) return;
      for (const group of doubtful) {
        const { x, y } = mean(group);
        explorer.aim(() => [(fromX, fromY) => 8 * length(fromX - x, fromY - y)]);
        const within = new Set(group);
        const exits = (): number =>
          group.reduce((sum, { wins, next }) => sum + +wins + [...next].filter((each) => !within.has(each)).length, 0);
        // Those that it has already lead only to a loss.
        for (const known = exits(); !isWellTried(group) && exits() === known; ) {
          this.play(random.pick(group).moment as Moment);
          // The way out may take several tries, one after another: waiting for a lift, or pushing a crate.
          this.play();
          yield;
        }
      }
    }
  }

  /** What it has found so far. */
  findings(): Pick<Solution, 'replay' | 'route' | 'nearest' | 'reached' | 'unreachedCoins' | 'traps' | 'steps'> {
    const { steps, nearest } = this;
    const { replay, route } =
      this.won ?? playThrough(this.subject, this.plot, nearest ? keysTo(this.closest.moment) : []);
    const traps = this.traps();
    const unreachedCoins = [...this.missing].map(([{ name, x, y }, room]) => ({ name, ...placeIn(room, x, y) }));
    const reached = { side: REACHED_SIDE, cells: [...this.visited.values()] };
    return { steps, replay, route, nearest, reached, unreachedCoins, traps };
  }

  /** A win counts at any stage, even in a level that was thought to be sealed. */
  private play(from?: Moment, wait?: number): void {
    const { explorer } = this;
    explorer.play(from, wait);
    if (explorer.win) this.prove(explorer.win);
    explorer.win = null;
  }

  private traps(): Solution['traps'] {
    let testsLeft = (OVERTIME * this.steps) / STAY_STEPS;
    const canStay = (foothold: Foothold): boolean | undefined =>
      foothold.isSafe ?? (testsLeft-- > 0 ? this.canStay(foothold) : undefined);
    const ends = this.explorer.footholds.deadEnds((foothold) => canStay(foothold) ?? true);
    return ends.filter(isWellTried).flatMap((group) => {
      const middle = mean(group);
      const off = ({ x, y }: Point): number => length(x - middle.x, y - middle.y);
      const place = group.sort((a, b) => off(a) - off(b)).find(canStay);
      if (!place) return [];
      const bounds = boundsOf(group.filter(({ room }) => room === place.room));
      return { ...placeIn(this.subject.rooms[place.room], place.x, place.y), bounds };
    });
  }

  private readonly canStay = (foothold: Foothold): boolean => {
    foothold.isSafe ??= this.explorer.survives(foothold.moment as Moment, STAY_STEPS);
    return foothold.isSafe;
  };

  private note(now: () => Moment): void {
    const { x, y } = this.game.player;
    const room = this.subject.roomOf(this.game);
    const cell = cellOf(x, y, REACHED_SIDE, room.index);
    const centreOf = (place: number): number => (Math.floor(place / REACHED_SIDE) + 0.5) * REACHED_SIDE;
    if (!this.visited.has(cell)) this.visited.set(cell, placeIn(room, centreOf(x), centreOf(y)));
    if (this.won || room.goals.length === 0) return;
    const distance = this.lures.toGoal(room)(x, y);
    if (distance < this.closest.distance) this.closest = { x, y, room, distance, moment: now() };
  }

  private prove(win: Moment): void {
    if (this.won && win.steps >= this.won.route.length - 1) return;
    const run = playThrough(this.subject, this.plot, keysTo(win));
    if (run.replay) this.won = run;
  }
}

const placeIn = ({ index, name }: CheckedRoom, x: number, y: number): Place =>
  index > 0 ? { x, y, room: name } : { x, y };

const isWellTried = (group: readonly Foothold[]): boolean =>
  group.reduce((sum, { tries }) => sum + tries, 0) >= TRAP_TRIES + TRAP_TRIES_EACH * group.length;
