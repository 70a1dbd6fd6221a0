import { checkInteger, GarabatoError } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';
import type { Thing } from '../types/thing.ts';
import { World } from '../world/world.ts';
import { FOOTING, hasGroundBelow } from './footing.ts';
import type { GameWorld } from './game-world.ts';
import { type Arrival, type Hero, heroOf } from './hero.ts';
import { NO_JAM, watchJam } from './jam.ts';
import { boxOf, moveMarker } from './markers.ts';
import { NOWHERE, placeOnPage } from './placing.ts';
import type { Room } from './room.ts';
import type { SavedSeat } from './saved-game.ts';
import { LiveSeat } from './seat.ts';
import type { Behavior, Player } from './types.ts';

export const MAX_SEATS = 64;
/** Heroes of one negative group pass through each other, so none can block a door or a start. */
const GROUP = -0x6a7a;

/** For a seat that was out in a snapshot, and whose last hero this game never had. */
function absentHero(place: Point): Player {
  const world = new World();
  const hero = world.addCharacter(place);
  world.remove(hero);
  return hero;
}

/** A game's seats, and the heroes in them. */
export class Players {
  /** In order of index. It is replaced, and never changed. */
  seats: readonly LiveSeat[] = [];
  /** Null if each is as its `start` says. */
  hero: Hero | null = null;
  /** Where one who joins begins, or null for its `start`. */
  checkpoint: Point | null = null;
  /** The room that they are in, and the first one, whose heroes they are where no other is drawn. */
  room: Room;
  home: Room;
  /** By index, with those who have left, so that a restore gives back the same objects. */
  private readonly known: LiveSeat[] = [];
  private readonly world: GameWorld;
  private readonly behavior: Behavior;

  constructor(world: GameWorld, behavior: Behavior, home: Room, hero: Hero | undefined) {
    this.world = world;
    this.behavior = behavior;
    this.room = this.home = home;
    this.force(hero ?? null);
  }

  /** With no seats, it is one that has been left. */
  get first(): LiveSeat {
    if (this.seats.length > 0) return this.seats[0];
    const seat = this.seatAt(0);
    if (seat.thing?.alive !== false) seat.thing = absentHero(boxOf(seat.marker));
    return seat;
  }

  force(hero: Hero | null): void {
    this.hero = hero === heroOf(this.home.starts[0]) ? null : hero;
  }

  seatOf(thing: Thing): LiveSeat | null {
    for (const seat of this.seats) if (seat.thing === thing) return seat;
    return null;
  }

  at(index: number): LiveSeat {
    const seat = this.seats.find((each) => each.index === index);
    if (seat) return seat;
    const taken = this.seats.map((each) => each.index).join(', ') || 'none';
    throw new GarabatoError(
      'no-seat',
      `No player has the index ${index}. Give the index of one of game.seats: ${taken}.`,
    );
  }

  join(wanted?: number, from?: Required<Arrival>): LiveSeat {
    const isTaken = (index: number): boolean => this.seats.some((seat) => seat.index === index);
    let index = checkInteger('index', wanted ?? 0, 0, MAX_SEATS - 1);
    while (wanted == null && index < MAX_SEATS - 1 && isTaken(index)) index++;
    if (isTaken(index)) {
      const problem = wanted == null ? `All ${MAX_SEATS} seats are taken` : `Seat ${index} is taken`;
      throw new GarabatoError('seat-taken', `${problem}. Call leave() to free one.`);
    }
    const seat = this.seatAt(index);
    const { x, y } = this.room.startOf(index);
    Object.assign(seat, { checkpoint: this.checkpoint, lastStood: this.checkpoint ?? { x, y }, pointer: null });
    this.spawn(seat, from);
    this.seats = Object.freeze([...this.seats, seat].sort((a, b) => a.index - b.index));
    this.keepApart();
    return seat;
  }

  leave(seat: LiveSeat): void {
    this.removeHero(seat);
    this.seats = Object.freeze(this.seats.filter((other) => other !== seat));
  }

  removeHero({ thing }: LiveSeat): void {
    if (thing.alive) this.world.remove(thing);
  }

  /** Gives a seat a new hero at its checkpoint, with full health and a full pen. */
  spawn(seat: LiveSeat, from?: Required<Arrival>): void {
    seat.marker = this.markerOf(seat.index);
    const start = this.room.startOf(seat.index);
    const { properties } = seat.marker;
    // With `from` it is made in the open and then teleported, which looks any distance for a free place.
    const marker = moveMarker(seat.marker, from ? NOWHERE : (seat.checkpoint ?? boxOf(start)));
    seat.create(this.hero ? { ...marker, properties: { ...properties, runner: this.hero === 'runner' } } : marker);
    const { thing } = seat;
    if (!('input' in thing)) {
      const message = `The behaviour "start" made a ${(thing as Thing).kind}. A player must be a character or a triangle.`;
      throw new GarabatoError('rule-failed', message);
    }
    if (from) placeOnPage(this.world, thing, from);
    const fresh = { health: seat.fullHealth, invincible: 0, wait: 0, age: 0, jam: NO_JAM, nib: null };
    Object.assign(seat, fresh, { ink: this.room.kit?.totalInk ?? 0 });
    if (this.seats.length > 1) thing.group = GROUP;
  }

  beforeStep(): void {
    for (const seat of this.seats) {
      const { thing } = seat;
      const { x, y } = thing;
      if (thing.grounded && hasGroundBelow(this.world, this.room, { x, y }, FOOTING, thing)) seat.lastStood = { x, y };
      seat.age++;
    }
  }

  afterStep(): void {
    for (const seat of this.seats) seat.jam = watchJam(seat.jam, seat.thing);
  }

  /** After the World has been restored. */
  load(saved: readonly SavedSeat[]): void {
    const seats = saved.map((each) => {
      const seat = this.seatAt(each.index);
      seat.marker = this.markerOf(each.index);
      seat.load(each, this.room.kit !== null);
      return seat;
    });
    if (seats.length !== this.seats.length || seats.some((seat, i) => seat !== this.seats[i]))
      this.seats = Object.freeze(seats);
    seats.forEach((seat, i) => {
      const thing = this.world.get(saved[i].id) as Player | undefined;
      if (thing && thing !== seat.thing) Object.assign(seat, { thing }).call('attach');
      if (!thing && seat.thing?.alive !== false) seat.thing = absentHero(seat.lastStood);
    });
  }

  /** A room's own hero if one is drawn there, and else the first room's. */
  markerOf(index: number): Marker {
    const start = this.room.startOf(index);
    return start.picture ? start : this.home.startOf(index);
  }

  private seatAt(index: number): LiveSeat {
    this.known[index] ??= new LiveSeat(this.world, this.behavior, this.markerOf(index), index);
    return this.known[index];
  }

  private keepApart(): void {
    if (this.seats.length > 1) for (const { thing } of this.seats) if (thing.alive) thing.group = GROUP;
  }
}
