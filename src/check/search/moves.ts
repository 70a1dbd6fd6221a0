// What a player's hands can do, with the timing left to chance. Each move yields the keys for one step at a time, and
// watches the game in between. None knows anything of the level but what is near the hero.

import type { Game, Player } from '../../game/index.ts';
import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import { rotationOf } from '../../geometry/trig.ts';
import type { Thing } from '../../types/thing.ts';
import { ACTION, DASH, DOWN, GRIP, JUMP, toward, UP } from './keys.ts';
import type { Random } from './random.ts';

type Move = Generator<number, void>;

/** What a level has, and so which moves are worth trying. */
export interface Repertoire {
  drops: boolean;
  swings: boolean;
  waits: boolean;
  climbs: boolean;
  swims: boolean;
  /** Under the user's rules, any key may do anything. */
  experiments: boolean;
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

/** The way that `move` +1 takes a hero. */
export function rightOf(player: Player): Point {
  const { cos, sin } = rotationOf(player.kind === 'character' ? player.angle : 0);
  return { x: cos, y: sin };
}

/** The moves of one try. */
export class Moves {
  /** -1 or 1: the way that it is going. */
  private way: number;
  /** What it may aim for: enemies, lifts, crates, ropes and coins. */
  private readonly things: readonly Thing[];
  private readonly game: Game;
  private readonly random: Random;
  /** Each move as often as it should be chosen. */
  private readonly onGround: (() => Move)[];
  private readonly repertoire: Repertoire;
  private readonly grips: boolean;

  constructor(game: Game, random: Random, repertoire: Repertoire, things: readonly Thing[], way: number) {
    const { drops, waits, climbs, swims, experiments } = repertoire;
    const { player } = game;
    this.game = game;
    this.random = random;
    this.repertoire = repertoire;
    this.things = things;
    this.way = way;
    this.grips = player.kind === 'triangle';
    const character = player.kind === 'character' ? player : null;
    const shares: [number, () => Move][] = [
      [5, () => this.hold(toward(this.way), random.skewed(2, 70))],
      [6, () => this.runAndJump()],
      [5, () => this.jump()],
      [2, () => this.runOff()],
      [1, () => this.hold(0, random.skewed(2, 30))],
      [waits ? 2 : 0, () => this.hold(0, random.skewed(10, 240))],
      [drops ? 1 : 0, () => this.hold(DOWN | toward(random.pick([0, this.way])), random.between(3, 14))],
      [this.grips ? 6 : 0, () => this.hold(GRIP | toward(this.way), random.skewed(8, 200))],
      [climbs ? 5 : 0, () => this.findLadder()],
      [swims && this.grips ? 3 : 0, () => this.swim()],
      [character?.dash ? 2 : 0, () => this.hold(DASH | toward(this.way), random.between(2, 12))],
      [character?.crouchHeight ? 2 : 0, () => this.hold(DOWN | toward(this.way), random.between(10, 120))],
      [character?.up === 'ground' ? 10 : 0, () => this.hold(toward(this.way), random.between(60, 240))],
      [experiments ? 4 : 0, () => this.experiment()],
    ];
    this.onGround = shares.flatMap(([share, move]) => Array<() => Move>(share).fill(move));
  }

  next(): Move {
    const { random } = this;
    const { player } = this.game;
    if (player.rope) return this.swing();
    if (this.doing === 'climb') return this.climb();
    if (this.doing === 'swim') return this.swim();
    if (!player.grounded && this.wall !== 0 && random.chance(0.8)) return this.wallJump();
    if (!player.grounded) return this.fly(random.chance(0.7) ? LONGEST_FLIGHT : random.between(0, RISE));
    if (random.chance(0.12)) this.way = -this.way;
    if (this.grip && random.chance(0.6)) return this.hold(GRIP | toward(this.way), random.skewed(8, 200));
    return random.pick(this.onGround)();
  }

  private get doing(): string | null {
    const { player } = this.game;
    return player.kind === 'character' ? player.state : null;
  }

  /** The side of a wall that it could jump off, or 0. */
  private get wall(): number {
    const { player } = this.game;
    return player.kind === 'character' && player.wallJump ? player.wall : 0;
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
      const { x, y } = player;
      yield toward(this.way);
      slow = length(player.x - x, player.y - y) < 0.2 ? slow + 1 : 0;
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

  private *wallJump(): Move {
    const { random, wall } = this;
    yield* this.hold(toward(wall), random.skewed(1, 12));
    yield JUMP | toward(-wall);
    // Back to the same wall, or across to another.
    this.way = random.chance(0.7) ? -wall : wall;
    yield* this.fly(LONGEST_FLIGHT);
  }

  /** Walks on with up or down held, which takes any ladder that it comes to. */
  private *findLadder(): Move {
    const held = this.random.pick([UP, UP, DOWN]);
    yield* this.hold(held, this.grips ? this.random.skewed(2, 120) : 2);
    for (let left = this.random.skewed(0, 90); left > 0 && this.doing !== 'climb'; left--)
      yield held | toward(this.way);
  }

  private *climb(): Move {
    const { random } = this;
    const held = this.game.player.input.down === random.chance(0.8) ? DOWN : UP;
    for (let left = random.between(1, 150); left > 0 && this.doing === 'climb'; left--) yield held;
    if (this.doing !== 'climb' || random.chance(0.5)) return;
    if (random.chance(0.3)) this.way = -this.way;
    yield* random.chance(0.6) ? this.jump() : this.hold(toward(this.way), random.between(4, 20));
  }

  private *swim(): Move {
    const { random } = this;
    if (random.chance(0.12)) this.way = -this.way;
    const stroke = random.pick([0, UP, JUMP, JUMP, DOWN, DOWN]);
    yield* this.hold(stroke | toward(random.chance(0.8) ? this.way : 0), random.between(4, 60));
  }

  private *experiment(): Move {
    const { random } = this;
    const key = random.pick([ACTION, ACTION, ACTION, DASH, UP, DOWN, GRIP]);
    const held = toward(random.pick([0, this.way]));
    for (let presses = random.skewed(1, 6); presses > 0; presses--) {
      yield* this.hold(key | held, random.skewed(1, 60));
      yield held;
    }
  }

  /** Steers until it lands, takes hold of something, or bounces. Jump is held for the first `jumping` steps. */
  private *fly(jumping: number): Move {
    const { random, repertoire } = this;
    const { player } = this.game;
    const steer = this.steering();
    const grips = repertoire.swings ? random.chance(0.7) : this.grips && random.chance(0.35);
    const gripsFrom = !grips ? Infinity : random.chance(0.6) ? 0 : random.between(0, 40);
    const sometime = (can: unknown, chance: number): number =>
      can && random.chance(chance) ? random.between(2, 50) : Infinity;
    const { dash = null, airJumps = 0 } = player.kind === 'character' ? player : {};
    const [dashAt, climbsFrom] = [sometime(dash, 0.6), sometime(repertoire.climbs, 0.4)];
    const actsFrom = sometime(repertoire.experiments, 0.2);
    // Jump is let go for a step, and pressed again.
    let letsGoAt = sometime(airJumps || repertoire.experiments, airJumps ? 0.8 : 0.2);
    const wall = this.wall;
    for (let step = 0; step < LONGEST_FLIGHT; step++) {
      const { vy } = player;
      const jumps = step < jumping && step !== letsGoAt;
      const extras = (step === dashAt ? DASH : 0) | (step >= climbsFrom ? UP : 0) | (step >= actsFrom ? ACTION : 0);
      yield toward(steer(step)) | (jumps ? JUMP : 0) | (step >= gripsFrom ? GRIP : 0) | extras;
      if (step === letsGoAt) [jumping, letsGoAt] = [LONGEST_FLIGHT, step + sometime(true, 0.8)];
      if (player.grounded || player.rope || hasBounced(vy, player.vy)) return;
      if (this.doing === 'climb' || (this.doing === 'swim' && step > COYOTE)) return;
      if (this.wall !== 0 && (this.wall !== wall || step > RISE / 2)) return;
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
        const right = rightOf(player);
        const dx = mark.x - player.x + (mark.vx - player.vx) * LOOK_AHEAD;
        const dy = mark.y - player.y + (mark.vy - player.vy) * LOOK_AHEAD;
        const ahead = dx * right.x + dy * right.y + offset;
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
