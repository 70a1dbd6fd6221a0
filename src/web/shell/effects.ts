// Dust, splashes and sounds: what a game's events look and sound like. None of it touches the simulation.
import { COLORS } from '../../canvas/index.ts';
import type { Game, GameEvent, GameEvents } from '../../game/index.ts';
import type { Point, Thing } from '../../index.ts';
import { wantsCalm } from './dom.ts';
import type { Sound } from './sound.ts';

/** Speeds are in px/s, the fall in px/s², the size in px and the life in seconds. */
interface Spray {
  shape: 'puff' | 'drop' | 'ray' | 'scrap';
  count: number;
  speed: number;
  fall: number;
  size: number;
  life: number;
}
const DUST: Spray = { shape: 'puff', count: 5, speed: 70, fall: -50, size: 5, life: 0.45 };
const SCUFF: Spray = { ...DUST, count: 1, speed: 25, size: 3.5 };
const SPLASH: Spray = { shape: 'drop', count: 16, speed: 260, fall: 700, size: 4, life: 0.6 };
const SPARKLE: Spray = { shape: 'ray', count: 8, speed: 130, fall: 0, size: 7, life: 0.32 };
const CONFETTI: Spray = { shape: 'scrap', count: 12, speed: 340, fall: 330, size: 5, life: 1.5 };
const CRUMBS: Spray = { shape: 'drop', count: 2, speed: 120, fall: 700, size: 2.5, life: 0.4 };

/** Of its speed, the share that a speck loses each second, as a rate. */
const DRAG = 3;
/** A landing raises dust from the first speed, and running from the second, in px/s, once in so many steps. */
const THUD = 170;
const HURRY = 170;
const SCUFF_STEPS = 7;
/** What meets water faster than this, in px/s, splashes. */
const PLUNGE = 90;
/** A spring or a splash is heard within this many px of a player. */
const EARSHOT = 600;
const WATER = '#a9def9';
/** Each stomp or coin in a row sounds a step higher on this scale, in semitones. A row ends after so many seconds. */
const SCALE = [0, 2, 4, 7, 9, 12];
const ROW = 1.3;

type Speck = Point & { spray: Spray; color: string; vx: number; vy: number; age: number; scale: number };

export class Effects {
  readonly #sound: Sound;
  #specks: Speck[] = [];
  #seed = 1;

  constructor(sound: Sound) {
    this.#sound = sound;
  }

  watch(game: Game): void {
    const { world } = game;
    const sound = this.#sound;
    let [steps, row, rowEnds] = [0, 0, 0];
    let [status, wasStuck] = [game.status, false];
    const [holding, dashing] = [new WeakSet<Thing>(), new WeakSet<Thing>()];
    /** Whether it has only now become so. */
    const begins = (known: WeakSet<Thing>, thing: Thing, isSo: boolean): boolean => {
      const isNew = isSo && !known.has(thing);
      known[isSo ? 'add' : 'delete'](thing);
      return isNew;
    };
    const nextInRow = (): number => {
      row = world.time < rowEnds ? row + 1 : 0;
      rowEnds = world.time + ROW;
      return SCALE[Math.min(row, SCALE.length - 1)];
    };
    world.on('jump', ({ thing }) => {
      const seat = game.seatOf(thing);
      if (!seat) return;
      sound.play('jump');
      this.#add(DUST, feetOf(seat.thing), COLORS.white);
    });
    world.on('touch', ({ thing, speed, material, x, y }) => {
      if (speed < THUD || !game.seatOf(thing)) return;
      sound.play(material === 'bouncy' ? 'bounce' : 'land');
      this.#add(DUST, { x, y }, COLORS.white);
    });
    world.on('stomp', ({ enemy }) => {
      sound.play('stomp', nextInRow());
      if (game.markerOf(enemy)?.picture) this.#add(DUST, enemy, COLORS.white);
      else this.#add(SPLASH, enemy, COLORS.enemy);
      this.#add(SPARKLE, enemy, COLORS.ink);
    });
    world.on('enter', ({ sensor, thing }) => {
      if (!sensor.zone?.fluid || thing.vy < PLUNGE || !this.#isNear(game, thing)) return;
      sound.play('splash');
      this.#add(SPLASH, thing, WATER);
    });
    this.#watchRules(game, nextInRow);
    world.on('terrain', ({ bounds: { left, top, right, bottom } }) => {
      // A restart undoes the edits, and that is no work of the tool's.
      if (!game.tool || !(game.pointer || game.player.input.down)) return;
      sound.play(game.tool === 'pen' ? 'scratch' : 'dig');
      if (game.tool === 'spade') this.#add(CRUMBS, { x: (left + right) / 2, y: (top + bottom) / 2 }, COLORS.wood);
    });
    world.on('afterStep', () => {
      steps++;
      for (const player of game.players.filter(({ alive }) => alive)) {
        const isHolding = player.rope !== null || (player.kind === 'triangle' && player.gripping);
        const state = player.kind === 'character' ? player.state : null;
        if (begins(holding, player, isHolding)) sound.play('grip');
        if (begins(dashing, player, state === 'dash')) sound.play('dash');
        const isHurrying = state === 'wall' || (player.grounded && !isHolding && Math.abs(player.vx) > HURRY);
        if (state === 'dash' || (steps % SCUFF_STEPS === 0 && isHurrying))
          this.#add(SCUFF, feetOf(player), COLORS.white);
      }
      if (game.stuck && !wasStuck) sound.play('stuck');
      wasStuck = game.stuck;
      if (game.status !== status) this.#end(game);
      status = game.status;
    });
  }

  clear(): void {
    this.#specks = [];
  }

  /** `context` is in level px. */
  draw(context: CanvasRenderingContext2D, seconds: number): void {
    const kept = Math.exp(-DRAG * seconds);
    context.save();
    context.lineCap = 'round';
    for (const speck of this.#specks) {
      drawSpeck(context, speck);
      speck.vx *= kept;
      speck.vy = speck.vy * kept + speck.spray.fall * seconds;
      speck.x += speck.vx * seconds;
      speck.y += speck.vy * seconds;
      speck.age += seconds;
    }
    context.restore();
    this.#specks = this.#specks.filter(({ age, spray }) => age < spray.life);
  }

  #watchRules(game: Game, nextInRow: () => number): void {
    const sound = this.#sound;
    // The user's own handlers were added first, so they have had their say.
    const on = <Type extends keyof GameEvents>(type: Type, show: (event: GameEvent<Type>) => void): unknown =>
      game.on(type, (event) => event.defaultPrevented || show(event));
    on('collect', ({ actor: { word, thing } }) => {
      if (word === 'key' || word === 'heart') sound.play(word);
      else sound.play('coin', nextInRow());
      this.#add(SPARKLE, thing, word === 'heart' ? COLORS.flag : COLORS.hero);
    });
    const lit = new WeakSet<object>();
    on('checkpoint', ({ actor: { marker, thing } }) => {
      if (lit.has(marker)) return;
      lit.add(marker);
      sound.play('checkpoint');
      this.#add(SPARKLE, thing, COLORS.reached);
    });
    on('hurt', ({ player }) => {
      // The last hit is a loss, which has its own.
      if ((game.seatOf(player)?.health ?? 0) <= 1) return;
      sound.play('ouch');
      this.#add(SPARKLE, player, COLORS.flag);
    });
    on('out', ({ player }) => this.#lose(player));
    on('kick', ({ actor }) => {
      sound.play('kick');
      this.#add(SPARKLE, actor.thing, COLORS.ink);
    });
    on('spring', ({ thing }) => this.#isNear(game, thing) && sound.play('bounce'));
    on('door', ({ actor, open }) => {
      sound.play('door', open ? 0 : -5);
      this.#add(DUST, actor.thing, COLORS.white);
    });
    on('switch', ({ down }) => sound.play('switch', down ? 0 : -4));
    on('crumble', ({ actor }) => {
      sound.play('crumble');
      this.#add(SPLASH, actor.thing, COLORS.wood);
    });
    on('room', () => {
      sound.play('room');
      this.clear();
    });
  }

  #isNear({ players }: Game, { x, y }: Point): boolean {
    return players.some((player) => Math.hypot(player.x - x, player.y - y) < EARSHOT);
  }

  #lose(player: Point): void {
    this.#sound.play('hurt');
    for (const color of [COLORS.ink, COLORS.hero]) this.#add(SPLASH, player, color);
  }

  #end({ status, player }: Game): void {
    if (status === 'lost') this.#lose(player);
    else if (status === 'won') {
      this.#sound.play('win');
      for (const color of [COLORS.hero, COLORS.grip, COLORS.body, COLORS.flag]) this.#add(CONFETTI, player, color);
    }
  }

  #add(spray: Spray, { x, y }: Point, color: string): void {
    if (wantsCalm()) return;
    for (let i = 0; i < spray.count; i++) {
      const isEven = spray.shape === 'ray';
      // Rays go all round, and the rest upward.
      const angle = isEven ? (2 * Math.PI * (i + 0.5)) / spray.count : (-Math.PI * (i + this.#random())) / spray.count;
      const speed = spray.speed * (isEven ? 1 : 0.4 + this.#random());
      const [vx, vy] = [speed * Math.cos(angle), speed * Math.sin(angle) * (spray.shape === 'puff' ? 0.3 : 1)];
      this.#specks.push({ x, y, vx, vy, spray, color, age: 0, scale: 0.6 + 0.7 * this.#random() });
    }
  }

  /** Seeded, so that a replay is filmed the same each time. */
  #random(): number {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed / 2147483647;
  }
}

function feetOf(player: Game['player']): Point {
  return { x: player.x, y: player.y + (player.kind === 'triangle' ? player.size / 3 : player.height / 2) };
}

function drawSpeck(context: CanvasRenderingContext2D, { x, y, vx, vy, spray, color, age, scale }: Speck): void {
  const left = 1 - age / spray.life;
  const size = spray.size * scale;
  const heading = Math.atan2(vy, vx);
  context.globalAlpha = Math.min(1, 2.5 * left);
  context.fillStyle = color;
  context.beginPath();
  if (spray.shape === 'puff') context.arc(x, y, size * Math.sin(Math.PI * (0.15 + 0.8 * left)), 0, 2 * Math.PI);
  else if (spray.shape === 'drop') context.ellipse(x, y, 1.4 * size * left, size * left, heading, 0, 2 * Math.PI);
  else if (spray.shape === 'scrap')
    context.ellipse(x, y, size, 0.6 * size * Math.abs(Math.sin(9 * age * scale)), 7 * age + scale, 0, 2 * Math.PI);
  else context.ellipse(x, y, spray.size * left, 1.3, heading, 0, 2 * Math.PI);
  context.fill();
  if (spray.shape === 'puff' || spray.shape === 'scrap')
    Object.assign(context, { strokeStyle: `${COLORS.ink}80`, lineWidth: 0.9 }).stroke();
}
