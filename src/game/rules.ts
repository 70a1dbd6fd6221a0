import { checkBoolean, checkFunction, GarabatoError, invalid } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import type { Level, Marker } from '../level/level.ts';
import type { Thing } from '../types/thing.ts';
import type { SnapshotOptions } from '../world/snapshot/snapshots.ts';
import { Actors } from './actors.ts';
import { Events } from './events.ts';
import { isSafe } from './footing.ts';
import { GameWorld } from './game-world.ts';
import { type Arrival, type Hero, heroOf } from './hero.ts';
import { STUCK_STEPS } from './jam.ts';
import { isPlain } from './json.ts';
import { watchMeetings } from './meetings.ts';
import { Outcome } from './outcome.ts';
import { Players } from './players.ts';
import type { Command } from './replay/format.ts';
import { Recorder } from './replay/recorder.ts';
import { Room } from './room.ts';
import { type Parts, restoreGame, saveGame } from './saving.ts';
import { hashState, writeSnapshot } from './snapshot.ts';
import { Stage } from './stage.ts';
import type { Status } from './status.ts';
import type { Tool } from './tools/tool.ts';
import type {
  Actor,
  EventRecord,
  Game,
  GameEvent,
  GameEvents,
  Player,
  RuleOptions,
  Seat,
  SpawnOptions,
} from './types.ts';
import { Words } from './words.ts';

interface Setting {
  hero?: Hero;
  from?: Required<Arrival>;
  hasTool: boolean;
  players: number;
  record: boolean;
}

/** A Game: its parts, and the order in which they act in a step. What a step changes must be in `saving.ts` too. */
export class Rules implements Game {
  readonly world: GameWorld = new GameWorld(this);
  coins = 0;
  keys: string[] = [];
  sharedCheckpoints: boolean;
  #state: Record<string, unknown> = {};
  readonly #parts: Parts;
  readonly #events = new Events(this, this.world.runner);
  readonly #recorder: Recorder | null = null;
  /** To be removed after the step: doing it at once would keep their events from the handlers added after the game's. */
  readonly #leaving = new Set<Thing>();
  /** What waits for the end of the step, since that is where a replay can put it. */
  #due: { room?: () => void; restart?: 'rule' | 'program' } = {};

  /** The first of `levels` is where it begins. */
  constructor(levels: Map<string, Level>, options: RuleOptions, setting: Setting) {
    const { world } = this;
    const { hero, from, hasTool } = setting;
    const setup = checkFunction('setup', options.setup ?? (() => {}));
    this.sharedCheckpoints = checkBoolean('sharedCheckpoints', options.sharedCheckpoints ?? true);
    const [[name, level], ...others] = levels;
    const words = new Words(options.behaviors);
    const players = new Players(world, words.behaviorOf('start'), new Room(name, level, hasTool), hero);
    const outcome = new Outcome(this, players);
    const actors: Actors = new Actors(
      world,
      words,
      watchMeetings(this, () => actors, outcome),
    );
    const stage = new Stage(world, actors, players, levels, hasTool);
    this.#parts = { world, words, actors, players, outcome, stage };
    // A mistake in a later room is better heard of now than on coming to it.
    for (const other of others)
      new Rules(new Map([other]), { behaviors: options.behaviors }, { ...setting, record: false });

    world.on('beforeStep', () => this.#beforeStep());
    world.on('afterStep', () => this.#afterStep());
    stage.turnTo(players.home);
    stage.fill(() => {
      for (let index = 0; index < setting.players; index++) players.join(index, from);
    });
    world.runner.report(null, 'setup', () => setup.call(options, this), true);
    saveGame(this, this.#parts);

    world.hooks.push({ opening: () => this.#followDrawing(), closing: () => this.#closeStep() });
    if (setting.record) {
      const began = { hero: hero ?? heroOf(players.home.starts[0]), from, players: setting.players };
      this.#recorder = new Recorder(this, levels, { ...began, hasTool: hasTool && stage.hasTools });
      world.hooks.push(this.#recorder);
    }
    world.hooks.push({ ready: () => this.#act(), closing: () => this.#due.restart && this.restart() });
  }

  get level(): Level {
    return this.#parts.stage.room.level;
  }
  get room(): string {
    return this.#parts.stage.room.name;
  }
  get rooms(): string[] {
    return this.#parts.stage.names;
  }
  get player(): Player {
    return this.#parts.players.first.thing;
  }
  get players(): Player[] {
    return this.seats.map(({ thing }) => thing);
  }
  get seats(): readonly Seat[] {
    return this.#parts.players.seats;
  }
  get actors(): readonly Actor[] {
    return this.#parts.actors.all;
  }
  get state(): Record<string, unknown> {
    return this.#state;
  }
  set state(value: Record<string, unknown>) {
    if (!isPlain(value)) throw invalid('game.state', 'a plain object such as { score: 0 }', value);
    this.#state = value;
  }
  get status(): Status {
    return this.#parts.outcome.status;
  }
  get events(): readonly EventRecord[] {
    return this.#events.records;
  }
  get totalCoins(): number {
    return this.#parts.stage.totalCoins;
  }
  get atCheckpoint(): boolean {
    return this.#parts.players.first.checkpoint !== null;
  }
  get tool(): Tool | null {
    return this.#parts.stage.room.kit?.tool ?? null;
  }
  get pointer(): Point | null {
    return this.#parts.players.first.pointer;
  }
  set pointer(value: Point | null) {
    this.#parts.players.first.pointer = value;
  }
  get ink(): number {
    return this.#parts.players.first.ink;
  }
  get totalInk(): number {
    return this.#parts.stage.room.kit?.totalInk ?? 0;
  }
  get stuck(): boolean {
    return this.status === 'playing' && this.#parts.players.seats.some(({ jam }) => jam.steps === STUCK_STEPS);
  }

  markerOf(thing: Thing): Marker | null {
    const marker = this.seatOf(thing)?.marker;
    return marker ? (marker.picture ? marker : null) : (this.#parts.actors.everOf(thing)?.marker ?? null);
  }

  actorOf(thing: Thing): Actor | null {
    return this.seatOf(thing) ?? this.#parts.actors.of(thing);
  }

  actorsOf<State>(word: string): readonly Actor<State>[] {
    return this.#parts.actors.withWord(word) as readonly Actor[] as Actor<State>[];
  }

  seatOf(player: Thing): Seat | null {
    return this.#parts.players.seatOf(player);
  }

  on<Type extends keyof GameEvents>(type: Type, handler: (event: GameEvent<Type>) => void): () => void {
    return this.#events.on(type, handler);
  }

  emit<Type extends keyof GameEvents>(type: Type, event: GameEvents[Type]): boolean {
    return this.#events.emit(type, event);
  }

  win(player?: Player): void {
    this.#parts.outcome.end('won', player ?? null);
  }

  lose(player?: Player): void {
    if (player) this.#parts.outcome.lose(player);
    else this.#parts.outcome.end('lost', null);
  }

  hurt(player: Player, enemy: Thing | null = null): void {
    this.#parts.outcome.hurt(player, enemy, null);
  }

  setCheckpoint(place: Point, player?: Player): void {
    const { players, stage } = this.#parts;
    const { x, y } = checkPoint('place', place);
    const seat = player && players.seatOf(player);
    const checkpoint = !seat || isSafe(this.world, stage.room, { x, y }, seat.thing) ? { x, y } : seat.lastStood;
    for (const each of seat && !this.sharedCheckpoints ? [seat] : [players, ...players.seats])
      each.checkpoint = checkpoint;
  }

  spawn(word: string, options: SpawnOptions): Actor {
    return this.#parts.actors.spawn(word, options);
  }

  remove(actor: Pick<Actor, 'thing'>): void {
    if (typeof actor?.thing?.alive !== 'boolean') throw invalid('actor', 'one of game.actors, or { thing }', actor);
    this.#leaving.add(actor.thing);
    if (!this.world.inStep) this.#clearAway();
  }

  enter(name: string, label = ''): void {
    const { stage, outcome } = this.#parts;
    const room = stage.find(name);
    const go = (): void => {
      const from = this.room;
      stage.enter(room, label);
      outcome.disarm();
      this.emit('room', { from, to: room.name });
    };
    if (this.world.inStep) this.#due.room ??= go;
    else go();
  }

  join(index?: number): Seat {
    this.#refuseInStep('join');
    const seat = this.#parts.players.join(index);
    this.#parts.outcome.disarm();
    this.#note({ call: 'join', seat: seat.index });
    return seat;
  }

  leave(index: number): void {
    this.#refuseInStep('leave');
    const { players } = this.#parts;
    players.leave(players.at(index));
    this.#note({ call: 'leave', seat: index });
  }

  respawn(index: number): void {
    this.#refuseInStep('respawn');
    const { players, outcome } = this.#parts;
    const seat = players.at(index);
    players.removeHero(seat);
    players.spawn(seat);
    if (outcome.status === 'lost') outcome.status = 'playing';
    outcome.disarm();
    this.#note({ call: 'respawn', seat: index });
  }

  restart(): void {
    if (this.world.inStep) {
      this.#due.restart ??= this.world.runner.isRunning ? 'rule' : 'program';
      return;
    }
    this.#restart();
    this.#note({ call: 'restart' });
  }

  snapshot(options?: SnapshotOptions): Uint8Array {
    this.#refuseInStep('snapshot');
    const snapshot = writeSnapshot(saveGame(this, this.#parts), this.world.snapshot(this.tool ? {} : options));
    this.#recorder?.noteSnapshot(snapshot);
    return snapshot;
  }

  restore(snapshot: Uint8Array): void {
    this.#refuseInStep('restore');
    restoreGame(this, this.#parts, snapshot);
    this.#due = {};
    this.#leaving.clear();
    this.#events.forget();
    this.#recorder?.noteRestore(snapshot);
  }

  hash(): string {
    return this.world.hash() + hashState(saveGame(this, this.#parts));
  }

  replay(): Uint8Array {
    if (this.#recorder) return this.#recorder.write();
    throw new GarabatoError('not-recorded', 'This game was not recorded. Make it with { record: true }.');
  }

  #followDrawing(): void {
    const { stage } = this.#parts;
    if (!stage.room.drawn.successor) return;
    const { coinsTaken } = stage;
    stage.followDrawing();
    this.coins += stage.coinsTaken - coinsTaken;
  }

  /** The stock enemies and lifts read no input, and go before the program's handlers, which can then overrule them. */
  #beforeStep(): void {
    this.#parts.players.beforeStep();
    this.#parts.actors.step('stock');
  }

  /** When the inputs are final. */
  #act(): void {
    const { actors, players, outcome, stage } = this.#parts;
    for (const seat of players.seats) if (seat.thing.alive) seat.call('step');
    actors.step('stepping');
    this.emit('step', {});
    for (const seat of players.seats)
      if (outcome.isPlaying(seat.thing)) stage.room.kit?.use(seat, this.world, seat.thing, seat.pointer);
  }

  #afterStep(): void {
    this.#clearAway();
    this.#parts.players.afterStep();
  }

  #closeStep(): void {
    const { actors, outcome } = this.#parts;
    this.#clearAway();
    actors.sweep();
    outcome.countDown();
    const { room } = this.#due;
    this.#due.room = undefined;
    if (this.status === 'playing') room?.();
    if (this.#due.restart === 'rule') this.#restart();
    this.#events.endStep();
  }

  #restart(): void {
    this.#due = {};
    this.#parts.stage.restart();
    this.#parts.outcome.status = 'playing';
    this.emit('restart', {});
  }

  #clearAway(): void {
    for (const thing of this.#leaving) if (thing.alive) this.world.remove(thing);
    this.#leaving.clear();
  }

  #note(command: Command): void {
    if (!this.world.runner.isRunning) this.#recorder?.note(command);
  }

  #refuseInStep(call: string): void {
    if (!this.world.inStep) return;
    throw new GarabatoError('nested-step', `${call}() was called from an event handler. Call it between two steps.`);
  }
}
