import { GarabatoError } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Level, Marker } from '../level/level.ts';
import { type Actors, isPersistent, type Plan } from './actors.ts';
import { FALL, hasGroundBelow } from './footing.ts';
import type { GameWorld } from './game-world.ts';
import { boxOf } from './markers.ts';
import type { Players } from './players.ts';
import { labelOf } from './properties.ts';
import { Room } from './room.ts';
import { destinationOf, exitsIn, roomName } from './rooms.ts';
import type { Remembered } from './saved-game.ts';

/** What is known of a persistent marker: its state, null if it was removed, or undefined if it is new. */
type Recall = (index: number) => Remembered[number][1] | null | undefined;

/** Fills the World with a room's things and empties it again: at the start, at a restart, and from room to room. */
export class Stage {
  /** Of the rooms that have been left. */
  memory = new Map<string, Remembered>();
  private readonly rooms: Map<string, Room>;
  private readonly world: GameWorld;
  private readonly actors: Actors;
  private readonly players: Players;
  private readonly hasTool: boolean;

  constructor(world: GameWorld, actors: Actors, players: Players, levels: Map<string, Level>, hasTool: boolean) {
    this.world = world;
    this.actors = actors;
    this.players = players;
    this.hasTool = hasTool;
    const { home } = players;
    this.rooms = new Map(
      [...levels].map(([name, level]) => [name, name === home.name ? home : new Room(name, level, hasTool)]),
    );
  }

  get room(): Room {
    return this.players.room;
  }

  get names(): string[] {
    return [...this.rooms.keys()];
  }

  get totalCoins(): number {
    return [...this.rooms.values()].reduce((sum, room) => sum + room.totalCoins, 0);
  }

  get hasTools(): boolean {
    return [...this.rooms.values()].some(({ kit }) => kit);
  }

  find(name: string): Room {
    const room = this.rooms.get(name) ?? this.rooms.get(roomName(String(name)));
    if (room) return room;
    const message = `This game has no room named ${JSON.stringify(name)}. Give it to createGame in \`rooms\`.`;
    throw new GarabatoError('missing-room', message);
  }

  /** Makes a room the present one, and adds nothing. */
  turnTo(room: Room): void {
    this.players.room = room;
    this.world.terrain = room.level.terrain;
    this.actors.plan(room.markers);
  }

  /** `addPlayers` is called in its turn among the actors. */
  fill(addPlayers: () => void, recall: Recall = () => undefined): void {
    const create = ({ index, word, persistent }: Plan): void => {
      const state = persistent ? recall(index) : undefined;
      if (state === null) return;
      const actor = this.actors.create(word, index);
      if (state !== undefined) actor.state = state;
    };
    const { plans } = this.actors;
    this.world.stompRule = this.room.stompRule;
    for (const plan of plans) if (plan.order < 0) create(plan);
    addPlayers();
    for (const plan of plans) if (plan.order >= 0) create(plan);
  }

  restart(): void {
    const { stompRule } = this.world;
    for (const seat of this.players.seats) this.players.removeHero(seat);
    this.clear(true);
    this.fill(
      () => this.spawnPlayers(),
      () => null,
    );
    // The program may have chosen its own.
    this.world.stompRule = stompRule;
  }

  /** The players keep their health and what they hold down. */
  enter(room: Room, label: string): void {
    const { players, memory } = this;
    const from = this.room.name;
    const carried = players.seats.map(({ health, out, thing }) => (out ? null : { health, input: { ...thing.input } }));
    memory.set(from, this.remember());
    for (const seat of players.seats) players.removeHero(seat);
    this.clear(false);
    this.turnTo(room.drawn.successor ? this.renew(room) : room);
    const remembered = memory.has(room.name) && new Map(memory.get(room.name));
    memory.delete(room.name);
    players.checkpoint = this.arrivalFrom(from, label);
    const addPlayers = (): void => {
      for (const seat of players.seats) {
        seat.checkpoint = players.checkpoint;
        seat.pointer = null;
      }
      this.spawnPlayers();
      players.seats.forEach((seat, i) => {
        seat.lastStood = { x: seat.thing.x, y: seat.thing.y };
        const before = carried[i];
        if (before) [seat.health, seat.thing.input] = [before.health, before.input];
      });
    };
    this.fill(addPlayers, (index) => (remembered ? (remembered.has(index) ? remembered.get(index) : null) : undefined));
  }

  /** The drawing has been saved again. The players play on, and what has not moved stays as it was. */
  followDrawing(): void {
    const placeOf = ({ kind, x, y }: Marker): string => `${kind} ${x} ${y}`;
    const states = new Map(this.remember());
    const { markers } = this.room;
    const persistent = this.actors.plans.filter((plan) => plan.persistent);
    const known = new Map(persistent.map(({ index }) => [placeOf(markers[index]), states.get(index) ?? null]));
    const room = this.renew(this.room);
    this.clear(false);
    this.turnTo(room);
    this.fill(
      () => {},
      (index) => known.get(placeOf(room.markers[index])),
    );
  }

  /** How many of this room's coins have gone. */
  get coinsTaken(): number {
    return (
      this.room.totalCoins - this.actors.withWord('coin').filter(({ source }) => typeof source === 'number').length
    );
  }

  private renew({ name, given }: Room): Room {
    const room = new Room(name, given, this.hasTool);
    this.rooms.set(name, room);
    this.memory.delete(name);
    if (name === this.players.home.name) this.players.home = room;
    return room;
  }

  private spawnPlayers(): void {
    for (const seat of this.players.seats) this.players.spawn(seat);
  }

  private remember(): Remembered {
    return this.actors.all.filter(isPersistent).map(({ source, state }) => [source as number, state]);
  }

  /** Removes the actors and what rules have added, and undoes the tools' work. */
  private clear(keepsPersistent: boolean): void {
    const { world, actors } = this;
    const { added } = world.runner;
    actors.clear(keepsPersistent);
    for (const thing of added.size > 0 ? world.things : []) {
      const stays = !added.has(thing.id) || (keepsPersistent && (added.get(thing.id) || actors.of(thing)));
      if (!stays) world.remove(thing);
    }
    actors.sweep();
    this.room.kit?.undo(world);
  }

  /** At the foot of the exit that leads back, or null for the room's `start` if there is none with ground under it. */
  private arrivalFrom(from: string, label: string): Point | null {
    const { room, players, world } = this;
    const back = exitsIn(room.markers).filter((exit) => roomName(destinationOf(exit) ?? '\n') === from);
    const exit = back.find((each) => labelOf(each) === label) ?? back[0];
    if (!exit) return null;
    const [box, hero] = [boxOf(exit), boxOf(players.markerOf(0), 32)];
    const x = clamp(box.x, hero.width / 2, room.level.width - hero.width / 2);
    const top = { x, y: Math.max(box.y, 0) };
    if (!hasGroundBelow(world, room, top, FALL + box.height / 2)) return null;
    const bottom = box.y + box.height / 2;
    const floor = world.raycast(top, { x, y: Math.max(bottom, top.y) }, { collidesWith: 0 })?.y ?? bottom;
    return { x, y: floor - hero.height / 2 };
  }
}
