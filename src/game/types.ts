// The public face of a game, and the options that make one.
import type { Character } from '../controllers/character/types.ts';
import type { Point } from '../geometry/point.ts';
import type { Level, Marker } from '../level/level.ts';
import type { Sensor, Thing, Triangle } from '../types/thing.ts';
import type { SnapshotOptions } from '../world/snapshot/snapshots.ts';
import type { World } from '../world/world.ts';
import type { Arrival, Hero } from './hero.ts';
import type { Status } from './status.ts';
import type { Tool } from './tools/tool.ts';

/** A hero that a person steers. */
export type Player = Triangle | Character;

/** What a game has besides its first drawing. A replay and a snapshot need the same ones as the game that made them. */
export interface RuleOptions {
  /** By the word that they bring to life. One with the name of a built-in word takes its place. */
  // biome-ignore lint/suspicious/noExplicitAny: each has a state of its own type.
  behaviors?: Record<string, Behavior<any>>;
  /** Called once, when the players and the actors are there. The place to fill `state` and to add handlers. */
  setup?(game: Game): void;
  /** The drawings that exits lead to, by name. List the first one too, if an exit leads back to it. */
  rooms?: Record<string, Level>;
  /** With false, a checkpoint counts only for the player who touched it, as in a race. Default true. */
  sharedCheckpoints?: boolean;
}

export interface GameOptions extends RuleOptions {
  /** How many players it begins with, from 0 to 64. Each takes the next `start`. Default 1. */
  players?: number;
  /** Overrides the drawing's `start`. */
  hero?: Hero;
  /** Where the player begins, or the nearest free place. Give the player of another game to carry on from there. */
  from?: Arrival;
  /** Whether it keeps the player's inputs and restarts, for `replay`. Default false. */
  record?: boolean;
  /** With false, the player has no pen or spade, whatever the drawing's `start` says. Default true. */
  tool?: boolean;
}

/** A coin, a checkpoint or a goal. It is the `data` of its sensor. */
export interface Prop {
  readonly marker: Marker;
  readonly sensor: Sensor;
  /** A coin's, in px. */
  readonly radius: number;
  /** Whether the player has touched it. */
  readonly reached: boolean;
}

/** What a word in a drawing does. It keeps all that it remembers in its actor's `state`, so that it rolls back. */
export interface Behavior<State = Record<string, unknown>> {
  /** Adds the marker's thing to `game.world`. It is called again at each restart. */
  create(game: Game, marker: Marker): Made<State>;
  /** Before each step, when the players' inputs are final. */
  step?(game: Game, actor: Actor<State>): void;
  /** Once for each meeting with a player. */
  touch?(game: Game, actor: Actor<State>, player: Player): void;
  /** A player has landed on a thing whose `role` is 'enemy'. Default: it is removed. */
  stomp?(game: Game, actor: Actor<State>, player: Player): void;
  /** Such a thing has met a player in any other way. Default: `game.hurt`. */
  hit?(game: Game, actor: Actor<State>, player: Player): void;
  /** After `create`, and after a `restore` that gives it another handle. The place to set `thing.data`. */
  attach?(game: Game, actor: Actor<State>): void;
  /** With true a restart leaves it as it is, and its room remembers its state, or that it was removed. */
  persistent?: boolean;
  /** The lowest is created first. The players come after all that are below 0. Default 0. */
  order?: number;
}

/** What a behaviour has made of a marker. */
export interface Made<State = Record<string, unknown>> {
  thing: Thing;
  /** Plain JSON. Default `{}`. */
  state?: State;
  /** See `Actor`. Default: where the thing is, or for a character the middle of the picture. */
  origin?: Point;
}

/** A marker that has been brought to life. */
export interface Actor<State = Record<string, unknown>> {
  readonly marker: Marker;
  /** The name of its behaviour: its marker's `kind`, or for an unknown word 'body' under a pin and else 'decoration'. */
  readonly word: string;
  /** A behaviour may put another in its place. The actor ends when its thing is removed. */
  thing: Thing;
  /** Plain JSON. A `pose` in it names the pose to show, and with `hidden: true` it is not shown. */
  state: State;
  /** The point of the drawing that is at the thing's `x, y`, and that its picture turns about. */
  origin: Point;
}

/** One player's place in a game. It lasts through restarts and rooms, while its `thing` is a new hero each time. */
export interface Seat extends Actor {
  /** From 0. It does not change when others join or leave. */
  readonly index: number;
  thing: Player;
  /** How many more hits end it. */
  health: number;
  /** What a restart gives it. */
  readonly fullHealth: number;
  /** The seconds for which nothing hurts it. They count down. */
  invincible: number;
  /** Whether it has lost while others play on. It has no hero in the World until it comes back. */
  readonly out: boolean;
  /** The steps that its present hero has taken. */
  readonly age: number;
  /** As the game's, for this player. */
  pointer: Point | null;
  ink: number;
}

/** A player has met an actor. */
export interface Meeting {
  player: Player;
  actor: Actor;
}

/** Each event's name, and what its handler is given besides `type` and `preventDefault`. */
export interface GameEvents {
  /** A player is about to lose health. */
  hurt: { player: Player; enemy: Thing | null; material: string | null };
  /** A player has landed on an enemy. If this is refused, the player bounces and the enemy is unharmed. */
  stomp: { player: Player; enemy: Thing; actor: Actor | null };
  /** A coin, a key or a heart is about to be taken. */
  collect: Meeting;
  checkpoint: Meeting;
  /** `to` is null for an exit that names no room, and so wins the game. */
  exit: Meeting & { to: string | null };
  /** The game is about to be won or lost. */
  end: { status: 'won' | 'lost'; player: Player | null };
  /** A player is about to be out, while others play on. */
  out: { player: Player };
  /** A shell is about to be kicked. */
  kick: Meeting;
  /** A spring is about to throw a thing. */
  spring: { actor: Actor; thing: Thing };
  /** A door is about to open or close. If this is refused, it asks again in the next step. */
  door: { actor: Actor; open: boolean };
  /** The same for a switch. */
  switch: { actor: Actor; down: boolean };
  /** A platform is about to give way. */
  crumble: { actor: Actor };
  /** The game has restarted. This and the next two cannot be refused. */
  restart: object;
  /** The players have come into a room. */
  room: { from: string; to: string };
  /** Before each step, after the behaviours. */
  step: object;
}

/** What a handler is given. */
export type GameEvent<Type extends keyof GameEvents = keyof GameEvents> = GameEvents[Type] & {
  readonly type: Type;
  readonly defaultPrevented: boolean;
  /** Refuses what the game was about to do. */
  preventDefault(): void;
};

/** An event that nobody refused, as plain JSON. `x, y` is where its actor was, or else its player. */
export interface EventRecord extends Point {
  type: Exclude<keyof GameEvents, 'step'>;
  /** The `index` of its player's seat. */
  seat: number | null;
  /** Its actor's. */
  word: string | null;
  /** The event's own strings and booleans, such as `status`, `to` and `open`. */
  [detail: string]: string | number | boolean | null;
}

/** Where `spawn` puts an actor, and how it differs from the one that is drawn. */
export interface SpawnOptions extends Point {
  properties?: Marker['properties'];
}

/** The bundled game's rules, on any level. Step its `world`, and set its `player`'s input. */
export interface Game {
  readonly world: World;
  /** The one to draw: the room that the players are in. With a `tool` it has a terrain of its own, so the level that was given never changes. */
  readonly level: Level;
  /** The first of `players`. A new one after each `restart` and in each room, and it may be after a `restore`. */
  readonly player: Triangle | Character;
  /** The hero of each seat. One that is out is not `alive`. */
  readonly players: readonly (Triangle | Character)[];
  /** In order of `index`. */
  readonly seats: readonly Seat[];
  /** The markers that have a thing now, apart from the players. */
  readonly actors: readonly Actor[];
  /** Yours to use. It must be plain JSON, and is in snapshots and the hash. A restart leaves it as it is. */
  state: Record<string, unknown>;
  /** Won when a player touches a `goal`. Lost when the last one runs out of health, is crushed or leaves the picture. */
  readonly status: Status;
  coins: number;
  /** The word of each key that has been taken, or '' for a key with none. The players share them. */
  keys: string[];
  /** As the option. It may be changed between rounds, and is not in snapshots. */
  sharedCheckpoints: boolean;
  /** The name of the room that the players are in, in lower case. It is '' if `rooms` does not list it. */
  readonly room: string;
  /** The names of all that they can come to. */
  readonly rooms: readonly string[];
  /** What happened in the last step, and since the one before it. */
  readonly events: readonly EventRecord[];
  /** In all rooms. */
  readonly totalCoins: number;
  /** Whether a checkpoint has been reached, so that `restart` will not go back to the start. */
  readonly atCheckpoint: boolean;
  /** A pen for `start ink=400`, and a spade for `start dig`. `pointer` works it, and so does the player's `input.down`. */
  readonly tool: Tool | null;
  /** Where a mouse button or a finger is held down, in the level. It is rounded to whole px. */
  pointer: Point | null;
  /** The px of line that are left in the pen, and that it holds. A new checkpoint refills it. */
  readonly ink: number;
  readonly totalInk: number;
  /** Whether a classic triangle has been jammed in the scenery for a second and a half. Only `restart` will free it. */
  readonly stuck: boolean;
  /** The marker that an actor's thing, or a hero that is drawn in `alive`, was made from. Null for any other thing. */
  markerOf(thing: Thing): Marker | null;
  /** Of a hero, it is the seat. */
  actorOf(thing: Thing): Actor | null;
  /** Those of `actors` that have this word. */
  actorsOf<State = Record<string, unknown>>(word: string): readonly Actor<State>[];
  seatOf(player: Thing): Seat | null;
  /** Returns a function that takes the handler off. */
  on<Type extends keyof GameEvents>(type: Type, handler: (event: GameEvent<Type>) => void): () => void;
  /** Asks the handlers, as the built-in behaviours do before they act. False if one refuses. */
  emit<Type extends keyof GameEvents>(type: Type, event: GameEvents[Type]): boolean;
  win(player?: Player): void;
  /** Puts a player out, whatever its health. With no player, the whole game is lost. */
  lose(player?: Player): void;
  /** Takes one health from a player, unless it is invincible, and knocks it away from the `enemy`. */
  hurt(player: Player, enemy?: Thing | null): void;
  /** Restarts will be from here, or from where the player last stood if that is safer. */
  setCheckpoint(place: Point, player?: Player): void;
  /** Adds an actor, which looks like the first marker with that word. It lasts until a restart or the next room. */
  spawn(word: string, options: SpawnOptions): Actor;
  /** Removes an actor's thing. In a step it waits for the end, so that every handler hears of its events. */
  remove(actor: Pick<Actor, 'thing'>): void;
  /** Takes all players to a room, at the end of the step. They arrive at its exit back, by choice the one with this `label`. */
  enter(room: string, label?: string): void;
  /** Adds a player between two steps, in the seat with that index or else the first free one. */
  join(index?: number): Seat;
  /** Takes a player out of the game between two steps. */
  leave(index: number): void;
  /** Gives one player a new hero at its checkpoint, between two steps. All else goes on as it was. */
  respawn(index: number): void;
  /**
   * Plays on from the last checkpoint, or from `start`. Actors start afresh, what rules added is removed, what was drawn
   * or dug is undone, and coins and keys stay collected. Called from a handler, it waits for the end of the step.
   */
  restart(): void;
  /** The World's snapshot, with the game's own state. A game with a `tool` always includes its terrain. */
  snapshot(options?: SnapshotOptions): Uint8Array;
  /** Goes back or forward to a snapshot of any game on the same level. Use this, and not the World's. */
  restore(snapshot: Uint8Array): void;
  /** Equal for two games that are in the same state. */
  hash(): string;
  /** The file of a replay, from the first step to now, or to the win or loss. It needs `record: true`. */
  replay(): Uint8Array;
}
