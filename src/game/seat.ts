import type { Point } from '../geometry/point.ts';
import type { Marker } from '../level/level.ts';
import { LiveActor } from './actor.ts';
import type { GameWorld } from './game-world.ts';
import { NO_JAM } from './jam.ts';
import { countOf } from './properties.ts';
import type { SavedSeat } from './saved-game.ts';
import { checkPointer, type Nib, type ToolState } from './tools/tool.ts';
import type { Behavior, Player, Seat } from './types.ts';

/** What a game keeps for one player. */
export class LiveSeat extends LiveActor implements Seat, ToolState {
  declare thing: Player;
  readonly index: number;
  health = 1;
  invincible = 0;
  /** The steps until it comes back, if it is out. */
  wait = 0;
  age = 0;
  /** Where a restart puts it, or null for its `start`. */
  checkpoint: Point | null = null;
  /** Where it last stood on the terrain. */
  lastStood: Point = { x: 0, y: 0 };
  jam = NO_JAM;
  ink = 0;
  nib: Nib | null = null;
  #pointer: Point | null = null;

  constructor(world: GameWorld, behavior: Behavior, marker: Marker, index: number) {
    super(world, 'start', behavior, marker, index);
    this.index = index;
  }

  get fullHealth(): number {
    return this.marker.picture ? countOf(this.marker, 'health', 1, 1, 1000) : 1;
  }

  get out(): boolean {
    return this.wait > 0;
  }

  get pointer(): Point | null {
    return this.#pointer;
  }

  set pointer(value: Point | null) {
    this.#pointer = checkPointer(value);
  }

  /** Without a tool the pointer decides nothing, and is left out. */
  save(hasTool: boolean): SavedSeat {
    const { index, thing, origin, state, health, invincible, wait, age, checkpoint, lastStood, jam, ink, nib } = this;
    const vitals = { health, invincible, wait, age };
    const pointer = hasTool ? this.pointer : null;
    const id = thing.alive ? thing.id : 0;
    return { index, id, origin, state, ...vitals, checkpoint, lastStood, jam, ink, nib, pointer };
  }

  load(saved: SavedSeat, hasTool: boolean): void {
    const { origin, state, health, invincible, wait, age, checkpoint, lastStood, jam, ink, nib } = saved;
    Object.assign(this, { origin, state, health, invincible, wait, age, checkpoint, lastStood, jam, ink, nib });
    if (hasTool) this.pointer = saved.pointer;
  }
}
