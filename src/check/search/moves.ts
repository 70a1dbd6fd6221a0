// What a player's hands can do, with the timing left to chance. Each move yields the keys for one step at a time, and
// watches the game in between. None knows anything of the level but what is near the hero.

import type { Game } from '../../game/index.ts';
import type { Thing } from '../../types/thing.ts';
import { DOWN, GRIP, JUMP, toward } from './keys.ts';
import type { Random } from './random.ts';

type Move = Generator<number, void>;

/** What a level has, and so which moves are worth trying. */
export interface Repertoire {
  drops: boolean;
  swings: boolean;
  waits: boolean;
}

/** In steps: a full jump's rise, and the longest that one move stays in the air. */
const RISE = 30;
const LONGEST_FLIGHT = 150;
/** In steps: about a jump's late grace. */
const COYOTE = 5;
/** A thing within this many px across, and this many down, can be aimed for. */
const AIM_ACROSS = 280;
const AIM_DOWN = 420;
/** Steering looks this many seconds ahead, and lets go within this many px. */
const LOOK_AHEAD = 0.09;
const NEAR_ENOUGH = 3;

export class Moves {
  /** -1 or 1: the way that it is going. */
  way = 1;
  /** What it may aim for: enemies, lifts, crates, ropes and coins. */
  things: readonly Thing[] = [];
  private readonly game: Game;
  private readonly random: Random;
  /** Each move as often as it should be chosen. */
  private readonly onGround: (() => Move)[];
  private readonly swings: boolean;
  private readonly climbs: boolean;

  constructor(game: Game, random: Random, { drops, swings, waits }: Repertoire) {
    this.game = game;
    this.random = random;
    this.swings = swings;
    this.climbs = game.player.kind === 'triangle';
    const shares: [number, () => Move][] = [
      [5, () => this.hold(toward(this.way), random.skewed(2, 70))],
      [6, () => this.runAndJump()],
      [5, () => this.jump()],
      [2, () => this.runOff()],
      [1, () => this.hold(0, random.skewed(2, 30))],
      [waits ? 2 : 0, () => this.hold(0, random.skewed(10, 240))],
      [drops ? 1 : 0, () => this.hold(DOWN | toward(random.pick([0, this.way])), random.between(3, 14))],
      [this.climbs ? 6 : 0, () => this.hold(GRIP | toward(this.way), random.skewed(8, 200))],
    ];
    this.onGround = shares.flatMap(([share, move]) => Array<() => Move>(share).fill(move));
  }

  next(): Move {
    const { random, game } = this;
    if (game.player.rope) return this.swing();
    if (!game.player.grounded) return this.fly(random.chance(0.7) ? LONGEST_FLIGHT : random.between(0, RISE));
    if (random.chance(0.12)) this.way = -this.way;
    if (this.grip && random.chance(0.6)) return this.hold(GRIP | toward(this.way), random.skewed(8, 200));
    return random.pick(this.onGround)();
  }

  private get grip(): number {
    const { player } = this.game;
    return player.kind === 'triangle' && player.gripping ? GRIP : 0;
  }

  *hold(keys: number, steps: number): Move {
    for (let step = 0; step < steps; step++) yield keys;
  }

  /** Until the ground ends or something is in the way, for a while at most. */
  private *run(): Move {
    const { player } = this.game;
    for (let left = this.random.between(10, 90), slow = 0; left > 0 && slow < 6 && player.grounded; left--) {
      const { x } = player;
      yield toward(this.way);
      slow = Math.abs(player.x - x) < 0.2 ? slow + 1 : 0;
    }
  }

  private *runAndJump(): Move {
    yield* this.run();
    if (!this.game.player.grounded) yield* this.hold(toward(this.way), this.random.between(0, COYOTE - 1));
    yield* this.jump();
  }

  private *runOff(): Move {
    yield* this.run();
    if (!this.game.player.grounded) yield* this.fly(0);
  }

  private *jump(): Move {
    const { random, game } = this;
    const held = this.grip | (game.player.rope ? GRIP : 0);
    if (game.player.input.jump) yield held | toward(this.way);
    yield JUMP | held | toward(this.way);
    yield* this.fly(random.chance(0.7) ? LONGEST_FLIGHT : random.between(0, RISE / 2));
  }

  /** Steers until it lands, takes hold of something, or bounces. Jump is held for the first `jumping` steps. */
  private *fly(jumping: number): Move {
    const { random } = this;
    const { player } = this.game;
    const steer = this.steering();
    const grips = this.swings ? random.chance(0.7) : this.climbs && random.chance(0.35);
    const gripsFrom = !grips ? Infinity : random.chance(0.6) ? 0 : random.between(0, 40);
    for (let step = 0; step < LONGEST_FLIGHT; step++) {
      const { vy } = player;
      yield toward(steer(step)) | (step < jumping ? JUMP : 0) | (step >= gripsFrom ? GRIP : 0);
      if (player.grounded || player.rope || hasBounced(vy, player.vy)) return;
    }
  }

  /** The way to steer at each step of a flight. */
  private steering(): (step: number) => number {
    const { random, way } = this;
    const { player } = this.game;
    const mark = random.chance(0.5) ? this.aim() : undefined;
    if (mark) {
      const offset = random.chance(0.5) ? 0 : random.between(-30, 30);
      return () => {
        if (!mark.alive) return way;
        const ahead = mark.x + offset - player.x + (mark.vx - player.vx) * LOOK_AHEAD;
        return Math.abs(ahead) < NEAR_ENOUGH ? 0 : ahead;
      };
    }
    if (random.chance(0.4)) return () => way;
    const first = random.skewed(1, 50);
    const second = first + random.between(2, 40);
    const ways = random.pick([
      [way, 0, 0],
      [way, 0, 0],
      [way, 0, way],
      [way, -way, 0],
      [way, -way, -way],
      [0, way, way],
      [0, way, 0],
      [-way, way, way],
    ]);
    return (step) => ways[step < first ? 0 : step < second ? 1 : 2];
  }

  /** One of the things that are near, and not behind. */
  private aim(): Thing | undefined {
    const { player } = this.game;
    const near = this.things.filter(({ alive, x, y }) => {
      const ahead = (x - player.x) * this.way;
      return alive && ahead > -AIM_ACROSS / 8 && ahead < AIM_ACROSS && Math.abs(y - player.y) < AIM_DOWN;
    });
    return near.length > 0 ? this.random.pick(near) : undefined;
  }

  /** Leans into the swing, and jumps off: mostly on the way up, going its way. */
  private *swing(): Move {
    const { random } = this;
    const { player } = this.game;
    const lean = (): number => GRIP | toward(Math.abs(player.vx) < 20 ? this.way : player.vx);
    for (let left = random.skewed(0, 120); left > 0 && player.rope; left--) yield lean();
    if (random.chance(0.7)) {
      const isRising = (): boolean => player.vx * this.way > 0 && player.vy < 0;
      for (let left = LONGEST_FLIGHT; left > 0 && player.rope && !isRising(); left--) yield lean();
      for (let left = random.between(0, 24); left > 0 && player.rope && isRising(); left--) yield lean();
    }
    yield* this.jump();
  }
}

/** In px/s. */
const LEAST_BOUNCE = 100;

/** Whether a hero in the air has been thrown up again, by a stomp or by bouncy ground. */
export const hasBounced = (vyBefore: number, vy: number): boolean => vy < -LEAST_BOUNCE && vy < vyBefore - LEAST_BOUNCE;
