import type { Thing, Triangle } from '../bodies/thing.ts';
import type { Character } from '../character/types.ts';
import { checkChoice, checkObject, GarabatoError } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import type { Level, Marker } from '../level/level.ts';
import { STOMP_RULES } from '../stomp/rules.ts';
import { World } from '../world/world.ts';
import { Enemy } from './enemy.ts';
import { type Arrival, addHero, HEROES, type Hero } from './hero.ts';
import { Lift } from './lift.ts';
import { NOWHERE } from './placing.ts';
import { choiceOf } from './properties.ts';
import { PROP_KINDS, Prop } from './props.ts';
import { addCrate, addRope } from './toys.ts';

export type Status = 'playing' | 'won' | 'lost';

export interface GameOptions {
  /** Overrides the drawing's `start`. */
  hero?: Hero;
  /** Where the player begins, or the nearest free place. Give the player of another game to carry on from there. */
  from?: Arrival;
}

/** The bundled game's rules, on any level. Step its `world`, and set its `player`'s input. */
export interface Game {
  readonly world: World;
  /** A new one after each `restart`. */
  readonly player: Triangle | Character;
  /** Won on touching a `goal`. Lost on being hurt or crushed, or on leaving the picture. */
  readonly status: Status;
  readonly coins: number;
  readonly totalCoins: number;
  /** Plays on from the last checkpoint, or from `start`. Enemies, lifts, ropes and crates start afresh, and coins stay collected. */
  restart(): void;
}

const TERRAIN = { collidesWith: 0 };
/** Ground within this many px below a hero's centre is what it stands on, and within this many, what it would fall to. */
const FOOTING = 32;
const FALL = 400;

export function createGame(level: Level, options: GameOptions = {}): Game {
  checkObject('level', level, 'the result of `await loadLevel(…)`');
  const { hero, from } = checkObject('The options', options, "{ hero: 'runner' }");
  const start = level.markers?.find(({ kind }) => kind === 'start');
  if (!start)
    throw new GarabatoError('no-start', 'The level has no start marker. Pass the result of `await loadLevel(…)`.');
  const game = new Rules(
    level,
    start,
    checkChoice('hero', hero ?? (start.properties.runner ? 'runner' : 'triangle'), HEROES),
  );
  if (from) game.carryOnFrom(from);
  return game;
}

class Rules implements Game {
  readonly world: World;
  player: Triangle | Character;
  status: Status = 'playing';
  coins = 0;
  readonly totalCoins: number;
  private readonly markers: readonly Marker[];
  private readonly start: Marker;
  private readonly hero: Hero;
  /** Where a restart puts the player, and where it last stood on the terrain. */
  private checkpoint: Point;
  private lastStood: Point;
  private enemies: Enemy[] = [];
  private lifts: Lift[] = [];
  /** The ropes and the crates. */
  private toys: Thing[] = [];
  /** Since the lifts set out. */
  private steps = 0;
  /** To be removed after the step: doing it at once would keep their events from the handlers added after the game's. */
  private readonly leaving = new Set<Thing>();

  constructor(level: Level, start: Marker, hero: Hero) {
    const world = new World({ terrain: level.terrain, stompRule: choiceOf(start, 'stomp', 'fair', STOMP_RULES) });
    this.world = world;
    this.markers = [...level.markers];
    this.start = this.checkpoint = this.lastStood = start;
    this.hero = hero;
    this.totalCoins = this.all('coin').length;
    for (const marker of this.markers) if (PROP_KINDS.includes(marker.kind)) new Prop(world, marker);
    this.player = this.populate();

    world.on('beforeStep', () => this.think());
    world.on(
      'enter',
      ({ sensor, thing }) => thing === this.player && sensor.data instanceof Prop && this.reach(sensor.data),
    );
    world.on('hurt', ({ player }) => this.defeat(player));
    world.on('crush', ({ thing }) => this.defeat(thing));
    world.on('outOfBounds', ({ thing }) => this.defeat(thing));
    world.on('stomp', ({ enemy }) => this.defeat(enemy));
    world.on('afterStep', () => this.clearAway());
  }

  restart(): void {
    const things = [this.player, ...this.toys, ...[...this.enemies, ...this.lifts].map(({ body }) => body)];
    for (const thing of things) if (thing.alive) this.world.remove(thing);
    this.player = this.populate();
    this.status = 'playing';
  }

  carryOnFrom(from: Arrival): void {
    const { x, y } = checkPoint('from', from);
    const { vx = 0, vy = 0, angle } = from;
    this.world.remove(this.player);
    // Made in the open and then teleported, which looks any distance for a free place.
    this.player = addHero(this.world, this.hero, this.start, { ...NOWHERE, angle });
    this.player.teleport(x, y);
    const { terrain } = this.world;
    // Under deep ground the nearest free place can be off the page, so then come up through the ground instead.
    if (terrain && (this.player.y > terrain.height || this.player.x < 0 || this.player.x > terrain.width)) {
      let top = y;
      while (terrain.hitTest(x, top)) top--;
      this.player.teleport(x, top);
    }
    Object.assign(this.player, { vx, vy });
  }

  private all(kind: string): Marker[] {
    return this.markers.filter((marker) => marker.kind === kind);
  }

  private populate(): Triangle | Character {
    this.steps = 0;
    this.lifts = this.all('lift').map((marker) => new Lift(this.world, marker));
    this.toys = [
      ...this.all('crate').map((marker) => addCrate(this.world, marker)),
      ...this.all('rope').map((marker) => addRope(this.world, marker)),
    ];
    this.enemies = this.all('enemy').map((marker) => new Enemy(this.world, marker));
    return addHero(this.world, this.hero, this.start, { x: this.checkpoint.x, y: this.checkpoint.y });
  }

  private think(): void {
    const { x, y, grounded } = this.player;
    if (grounded && this.hasGroundBelow({ x, y }, FOOTING)) this.lastStood = { x, y };
    this.steps++;
    for (const lift of this.lifts) lift.moveFor(this.steps / this.world.stepRate);
    for (const enemy of this.enemies) enemy.think();
  }

  private reach(prop: Prop): void {
    if (this.status !== 'playing') return;
    prop.reached = true;
    if (prop.marker.kind === 'goal') this.end('won');
    else if (prop.marker.kind === 'checkpoint')
      this.checkpoint = this.isSafe(prop.marker) ? prop.marker : this.lastStood;
    else {
      this.coins++;
      this.leaving.add(prop.sensor);
    }
  }

  /** A checkpoint may be drawn through the floor, or out over a pit. */
  private isSafe({ x, y }: Point): boolean {
    return !this.world.raycast(this.player, { x, y }, TERRAIN) && this.hasGroundBelow({ x, y }, FALL);
  }

  private hasGroundBelow({ x, y }: Point, within: number): boolean {
    return this.world.raycast({ x, y }, { x, y: y + within }, TERRAIN) !== null;
  }

  private defeat(thing: Thing): void {
    if (thing === this.player) this.end('lost');
    else if (this.enemies.some(({ body }) => body === thing)) this.leaving.add(thing);
  }

  private end(status: Status): void {
    if (this.status !== 'playing') return;
    this.status = status;
    this.player.role = undefined;
  }

  private clearAway(): void {
    for (const thing of this.leaving) if (thing.alive) this.world.remove(thing);
    this.leaving.clear();
  }
}
