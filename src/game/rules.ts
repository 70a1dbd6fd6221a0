import type { Character } from '../controllers/character/types.ts';
import { GarabatoError } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import type { Level, Marker } from '../level/level.ts';
import { STOMP_RULES } from '../stomp/rules.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { Thing, Triangle } from '../types/thing.ts';
import type { SnapshotOptions } from '../world/snapshot/snapshots.ts';
import { type Actor, actorOf, addActors } from './actors.ts';
import { Enemy } from './enemy.ts';
import { GameWorld } from './game-world.ts';
import { type Arrival, addHero, addHeroFrom, type Hero } from './hero.ts';
import { NO_JAM, STUCK_STEPS, watchJam } from './jam.ts';
import { hashMarkers } from './level-hash.ts';
import { choiceOf } from './properties.ts';
import { PROP_KINDS, Prop } from './props.ts';
import { Recorder } from './replay/recorder.ts';
import { type GameState, hashState, readSnapshot, writeSnapshot } from './snapshot.ts';
import type { Status } from './status.ts';
import { Kit } from './tools/kit.ts';
import { checkPointer, inkOf, type Tool, toolOf } from './tools/tool.ts';
import type { Game } from './types.ts';

const TERRAIN = { collidesWith: 0 };
/** Ground within this many px below a hero's centre is what it stands on, and within this many, what it would fall to. */
const FOOTING = 32;
const FALL = 400;

interface Setting {
  hero?: Hero;
  from?: Required<Arrival>;
  hasTool: boolean;
}

/** A Game. What a step changes here must be in `state` and `restore` too. */
export class Rules implements Game {
  readonly world: GameWorld;
  level!: Level;
  tool!: Tool | null;
  player: Triangle | Character;
  status: Status = 'playing';
  totalCoins = 0;
  coins = 0;
  private markers: readonly Marker[] = [];
  private markersHash = 0;
  private start!: Marker;
  private props: readonly Prop[] = [];
  private readonly recorder: Recorder | null;
  private kit: Kit | null = null;
  /** The ground as a restart leaves it. */
  private drawn!: Terrain;
  private pointed: Point | null = null;
  private jam = NO_JAM;
  private hero: Hero;
  /** Where a restart puts the player, and where it last stood on the terrain. */
  private checkpoint: Point;
  private lastStood: Point;
  private actors: Actor[] = [];
  /** Since the actors were added. */
  private steps = 0;
  /** To be removed after the step: doing it at once would keep their events from the handlers added after the game's. */
  private readonly leaving = new Set<Thing>();
  /** Restarts fall between steps, since that is where a replay can put them. */
  private restartIsDue = false;

  constructor(level: Level, { hero, from, hasTool }: Setting, record: boolean) {
    const world = new GameWorld();
    this.world = world;
    this.setUp(level, hasTool);
    const { start } = this;
    this.checkpoint = this.lastStood = start;
    this.hero = hero ?? (start.properties.runner ? 'runner' : 'triangle');
    this.player = from ? addHeroFrom(world, this.hero, start, from) : this.addPlayer();
    this.recorder = record ? new Recorder(this, level, { hero: this.hero, from, hasTool: this.tool !== null }) : null;

    world.hooks.push({ opening: () => this.drawn.successor && this.followDrawing(level, hasTool) });
    if (this.recorder) world.hooks.push(this.recorder);
    world.hooks.push({ ready: () => this.useTool(), closing: () => this.restartIsDue && this.restart() });
    world.on('beforeStep', () => this.think());
    world.on(
      'enter',
      ({ sensor, thing }) => thing === this.player && sensor.data instanceof Prop && this.reach(sensor.data),
    );
    world.on('hurt', ({ player }) => this.defeat(player));
    world.on('crush', ({ thing }) => this.defeat(thing));
    world.on('outOfBounds', ({ thing }) => this.defeat(thing));
    world.on('stomp', ({ enemy }) => this.defeat(enemy));
    world.on('afterStep', () => {
      this.clearAway();
      this.jam = watchJam(this.jam, this.player);
    });
  }

  get atCheckpoint(): boolean {
    return this.props.some(({ marker, reached }) => reached && marker.kind === 'checkpoint');
  }

  get pointer(): Point | null {
    return this.pointed;
  }

  set pointer(value: Point | null) {
    this.pointed = checkPointer(value);
  }

  get ink(): number {
    return this.kit?.ink ?? 0;
  }

  get totalInk(): number {
    return this.kit?.totalInk ?? 0;
  }

  get stuck(): boolean {
    return this.status === 'playing' && this.jam.steps === STUCK_STEPS;
  }

  markerOf(thing: Thing): Marker | null {
    const found = this.actors.find(({ body }) => body === thing) ?? this.props.find(({ sensor }) => sensor === thing);
    return found?.marker ?? null;
  }

  restart(): void {
    this.restartIsDue = this.world.inStep;
    if (this.restartIsDue) return;
    for (const thing of [this.player, ...this.actors.map(({ body }) => body)])
      if (thing.alive) this.world.remove(thing);
    this.kit?.undo(this.world);
    this.jam = NO_JAM;
    this.steps = 0;
    this.actors = addActors(this.world, this.markers);
    this.player = this.addPlayer();
    this.status = 'playing';
    this.recorder?.noteRestart();
  }

  snapshot(options?: SnapshotOptions): Uint8Array {
    this.refuseInStep('snapshot');
    const snapshot = writeSnapshot(this.state(), this.world.snapshot(this.kit ? {} : options));
    this.recorder?.noteSnapshot(snapshot);
    return snapshot;
  }

  restore(snapshot: Uint8Array): void {
    this.refuseInStep('restore');
    const { world, markers } = this;
    const { state, ofWorld } = readSnapshot(snapshot, this.markersHash, markers.length, this.tool);
    // The last thing that can refuse, so a refusal has changed nothing.
    world.restore(ofWorld);
    const { hero, status, coins, steps, checkpoint, lastStood, jam, pointer, ink, nib } = state;
    Object.assign(this, { hero, status, coins, steps, checkpoint, lastStood, jam, restartIsDue: false });
    if (this.kit) {
      Object.assign(this.kit, { ink, nib });
      this.pointer = pointer;
    }
    this.leaving.clear();
    this.player = (world.get(state.player) as Triangle | Character | undefined) ?? this.player;
    this.props.forEach((prop, index) => {
      prop.reached = state.reached[index];
      prop.reattach(world);
    });
    this.actors = state.actors.flatMap(({ marker, id, heading }) => {
      const body = world.get(id);
      return body ? Object.assign(actorOf(world, markers[marker], body), { heading }) : [];
    });
    this.recorder?.noteRestore(snapshot);
  }

  hash(): string {
    return this.world.hash() + hashState(this.state());
  }

  replay(): Uint8Array {
    if (this.recorder) return this.recorder.write();
    throw new GarabatoError('not-recorded', 'This game was not recorded. Make it with { record: true }.');
  }

  /** Everything that comes from the drawing, but for the player. */
  private setUp(level: Level, hasTool: boolean): void {
    const { world } = this;
    const markers = [...level.markers];
    const start = markers.find(({ kind }) => kind === 'start') as Marker;
    this.tool = hasTool ? toolOf(start) : null;
    this.kit = this.tool && new Kit(this.tool, level, this.tool === 'pen' ? inkOf(start) : 0);
    this.level = this.kit?.level ?? level;
    this.drawn = level.terrain;
    world.stompRule = choiceOf(start, 'stomp', 'fair', STOMP_RULES);
    world.terrain = this.level.terrain;
    this.markers = markers;
    this.markersHash = hashMarkers(markers);
    this.start = start;
    this.totalCoins = markers.filter(({ kind }) => kind === 'coin').length;
    this.props = markers.filter(({ kind }) => PROP_KINDS.includes(kind)).map((marker) => new Prop(world, marker));
    this.actors = addActors(world, markers);
  }

  /** The drawing has been saved again, and `level` is the new one. The player plays on, and keeps the coins that have not moved. */
  private followDrawing(level: Level, hasTool: boolean): void {
    const { world, start, props } = this;
    const placeOf = ({ marker }: Prop): string => `${marker.kind} ${marker.x} ${marker.y}`;
    const reached = new Set(props.filter((prop) => prop.reached).map(placeOf));
    for (const thing of [...props.map(({ sensor }) => sensor), ...this.actors.map(({ body }) => body)])
      if (thing.alive) world.remove(thing);
    this.kit?.undo(world);
    this.setUp(level, hasTool);
    this.steps = 0;
    if (this.checkpoint === start) this.checkpoint = this.start;
    for (const prop of this.props) prop.reached = reached.has(placeOf(prop));
    const taken = this.props.filter((prop) => prop.reached && prop.marker.kind === 'coin');
    for (const { sensor } of taken) world.remove(sensor);
    this.coins = taken.length;
  }

  private state(): GameState {
    const { markersHash, hero, status, coins, steps, checkpoint, lastStood, jam, tool, ink, kit } = this;
    const reached = this.props.map((prop) => prop.reached);
    const actors = this.actors
      .filter(({ body }) => body.alive)
      .map(({ marker, body, heading = 0 }) => ({ marker: this.markers.indexOf(marker), id: body.id, heading }));
    const inHand = { tool, ink, nib: kit?.nib ?? null, pointer: kit && this.pointer };
    const player = this.player.id;
    return { markersHash, hero, status, coins, steps, checkpoint, lastStood, player, reached, actors, jam, ...inHand };
  }

  private refuseInStep(call: string): void {
    if (!this.world.inStep) return;
    throw new GarabatoError('nested-step', `${call}() was called from an event handler. Call it between two steps.`);
  }

  private addPlayer(): Triangle | Character {
    return addHero(this.world, this.hero, this.start, { x: this.checkpoint.x, y: this.checkpoint.y });
  }

  private think(): void {
    const { x, y, grounded } = this.player;
    if (grounded && this.hasGroundBelow({ x, y }, FOOTING)) this.lastStood = { x, y };
    this.steps++;
    for (const actor of this.actors) actor.think?.(this.steps / this.world.stepRate);
  }

  private useTool(): void {
    if (this.status === 'playing' && this.player.alive) this.kit?.use(this.world, this.player, this.pointer);
  }

  private reach(prop: Prop): void {
    if (this.status !== 'playing') return;
    if (prop.marker.kind === 'checkpoint' && !prop.reached) this.kit?.refill();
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
    if (!this.kit) return this.world.raycast({ x, y }, { x, y: y + within }, TERRAIN) !== null;
    // A restart takes away bridges and fills tunnels, so only the ground as it was drawn will do.
    if (this.drawn.hitTest(x, y)) return false;
    for (let down = 0; down <= within; down++) if (this.drawn.materialAt(x, y + down)) return true;
    return false;
  }

  private defeat(thing: Thing): void {
    if (thing === this.player) this.end('lost');
    else if (this.actors.some((actor) => actor instanceof Enemy && actor.body === thing)) this.leaving.add(thing);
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
