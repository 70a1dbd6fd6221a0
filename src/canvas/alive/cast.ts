// The figures of a game's drawn things, frame by frame. It only reads the game.
import type { Character } from '../../controllers/character/types.ts';
import type { Actor, Game, Seat } from '../../game/types.ts';
import type { Level, Marker } from '../../level/level.ts';
import type { Picture } from '../../terrain/pixels.ts';
import type { Sensor, Thing } from '../../types/thing.ts';
import { Acting } from '../acting.ts';
import { angleOf } from '../sprites.ts';
import { type Bearing, facingOf, moveCreature, movementOf } from './creature.ts';
import { type Figure, isDrawn, opacityOf, pointOn } from './figure.ts';
import { frameOf, poseFor } from './poses.ts';
import { PROP_MOTIONS, poseOfState } from './props.ts';

/** Each list is back to front. The ground goes between `veils` and `props`. */
export interface DrawLists {
  /** Behind the ground, so that water need not be cut to fit its banks. */
  zones: Figure[];
  /** What is in water, and the water again, thinly, over that. */
  swimmers: Figure[];
  veils: Figure[];
  props: Figure[];
  heroes: Figure[];
  /** The things that these stand for, which need no other picture. */
  dressed: Set<Thing>;
  /** Whatever is in drawn water, with a figure or not. */
  submerged: Set<Thing>;
}

interface Memory extends Bearing {
  thing: Thing;
  /** The pose that was last called for, and since when. */
  wanted: string;
  since: number;
  /** Its last figure, when that was, and in which of this cast's frames. */
  figure: Figure | null;
  time: number;
  frame: number;
  word: string;
}

/** Opaque water covers what is in it by this much. Water that is painted less opaque than the second is not thinned. */
const VEIL = 0.45;
const SEE_THROUGH = 0.7;
/** What has been taken or stomped is seen going for this many seconds. */
const LEAVING = 0.25;
const PICKUPS = ['coin', 'key', 'heart'];
/** What cannot be hurt blinks at this rate, in Hz. A hit shows in a hero's pose for so many seconds. */
const BLINK = 8;
const FLINCH = 0.35;

const emptyScene = (): DrawLists => ({
  zones: [],
  swimmers: [],
  veils: [],
  props: [],
  heroes: [],
  dressed: new Set(),
  submerged: new Set(),
});

/** With no game to move them, only the goals are shown. */
export function stillScene(level: Level | null): DrawLists {
  const goals = level?.markers.filter((marker) => marker.kind === 'goal' && isDrawn(marker)) ?? [];
  const props = goals.map((marker) => {
    const pivot = pointOn(marker, 0, 0);
    return { marker, thing: null, pose: null, frame: 0, pivot, ...pivot, angle: 0, scaleX: 1, scaleY: 1, alpha: 1 };
  });
  return { ...emptyScene(), props };
}

export class Cast {
  readonly #acting = new Acting();
  /** By a seat's index or an actor's marker, which both outlast a rollback. */
  readonly #memories = new Map<number | Marker, Memory>();
  /** By seat: its health at the last frame, and when that last fell. */
  readonly #wounds = new Map<number, { health: number; at: number }>();
  #game: Game | null = null;
  #level: Level | null = null;
  /** Each marker's place in the drawing's order. */
  #depths = new Map<Marker, number>();
  #frame = 0;

  /** `isCalm` is for those who ask for less motion. */
  sceneOf(game: Game, isCalm: boolean): DrawLists {
    const scene = emptyScene();
    if (game !== this.#game || game.level !== this.#level || this.#depths.size !== game.level.markers.length)
      this.#begin(game);
    this.#frame++;
    const figures: Figure[] = [];
    for (const actor of game.actors) {
      if (!isDrawn(actor.marker) || !actor.thing.alive) continue;
      // A pin shares its body's thing, and a planet is in the ground's picture already.
      if (actor.word !== 'pin') scene.dressed.add(actor.thing);
      if (actor.word === 'planet') continue;
      const figure = this.#figureOf(game, actor, null, isCalm);
      const zone = actor.thing.kind === 'sensor' ? (actor.thing as Sensor).zone : null;
      if (zone?.fluid) pour(scene, figure, actor.thing as Sensor);
      else (zone && !zone.ladder ? scene.zones : figures).push(figure);
    }
    const depthOf = ({ marker }: Figure): number => this.#depths.get(marker) ?? this.#depths.size;
    const place = (figure: Figure, list: Figure[]): unknown =>
      (scene.submerged.has(figure.thing as Thing) ? scene.swimmers : list).push(figure);
    for (const figure of figures.sort((a, b) => depthOf(a) - depthOf(b))) place(figure, scene.props);
    for (const seat of game.seats) {
      if (!isDrawn(seat.marker) || !seat.thing.alive) continue;
      scene.dressed.add(seat.thing);
      place(this.#figureOf(game, seat, seat, isCalm), scene.heroes);
    }
    this.#seeOff(scene, game.world.time, isCalm);
    return scene;
  }

  #begin(game: Game): void {
    [this.#game, this.#level] = [game, game.level];
    this.#depths = new Map(game.level.markers.map((marker, depth) => [marker, depth]));
    this.#memories.clear();
    this.#wounds.clear();
  }

  #figureOf(game: Game, actor: Actor, seat: Seat | null, isCalm: boolean): Figure {
    const { marker, thing, state, origin, word } = actor;
    const { time } = game.world;
    const character = thing.kind === 'character' && word !== 'pin' ? (thing as Character) : null;
    const given = typeof state.pose === 'string' && state.pose ? state.pose : null;
    const wanted =
      (seat && this.#plightOf(game, seat)) ?? given ?? (character ? movementOf(character) : poseOfState(state, word));
    const memory = this.#remember(seat?.index ?? marker, actor, wanted, time);
    const pose = poseFor(marker, wanted);
    const frames = pose === null ? 1 : (marker.poses?.[pose].length ?? 1);
    // One still picture of standing or running needs as much help as none.
    const isShown =
      wanted === 'idle' || wanted === 'run'
        ? frames > 1 && (pose !== 'idle' || wanted === 'idle')
        : pose !== null && pose !== 'idle';
    const since = time - memory.since;
    const figure: Figure = {
      marker,
      thing,
      ...frameOf(marker, pose, Number.isFinite(since) ? since : time),
      pivot: origin,
      x: thing.renderX,
      y: thing.renderY,
      angle: angleOf(thing),
      scaleX: 1,
      scaleY: 1,
      alpha: 1,
    };
    if (character) {
      const { stretch } = this.#acting.of(character, time, undefined, isCalm);
      const seconds = Math.max(0, time - memory.time);
      moveCreature(figure, actor, memory, { time, seconds, isCalm, wanted, isShown, stretch });
    } else if (Object.hasOwn(PROP_MOTIONS, word))
      PROP_MOTIONS[word](figure, { state, time: isCalm ? 0 : time, since, isShown });
    const isBlinking = seat ? seat.invincible > 0 && game.status === 'playing' : wanted === 'hurt' && !isShown;
    if (isBlinking) figure.alpha = blinkAt(time, isCalm);
    if (state.hidden === true && wanted !== 'gone') figure.alpha = 0;
    Object.assign(memory, { figure, time, frame: this.#frame });
    return figure;
  }

  /** The pose that the game's course gives a hero, if any. */
  #plightOf({ status, world: { time } }: Game, { index, health }: Seat): string | null {
    const wound = this.#wounds.get(index) ?? { health, at: -Infinity };
    this.#wounds.set(index, {
      health,
      at: health < wound.health ? time : health > wound.health ? -Infinity : wound.at,
    });
    if (status !== 'playing') return status === 'won' ? 'win' : 'hurt';
    return health < wound.health || (time >= wound.at && time < wound.at + FLINCH) ? 'hurt' : null;
  }

  #remember(key: number | Marker, { thing, word }: Actor, wanted: string, time: number): Memory {
    let memory = this.#memories.get(key);
    if (!memory || (thing.kind === 'character' && memory.thing.id !== thing.id)) {
      const facing = thing.kind === 'character' ? facingOf(thing as Character, 0) : 1;
      // It has been in its first pose for ever, so a checkpoint that was reached long ago does not jump again.
      memory = { thing, word, wanted, since: -Infinity, figure: null, time, frame: 0, facing, lean: 0, pace: 0 };
      this.#memories.set(key, memory);
    }
    if (wanted !== memory.wanted || time < memory.since) Object.assign(memory, { wanted, since: time });
    return memory;
  }

  /** A stomped enemy is flattened, and what is collected flies up. */
  #seeOff({ props }: DrawLists, time: number, isCalm: boolean): void {
    for (const [key, { figure: last, time: left, frame, word, thing }] of this.#memories) {
      if (frame === this.#frame) continue;
      const done = (time - left) / LEAVING;
      const isPickup = PICKUPS.includes(word);
      if (!last || isCalm || !(done > 0 && done < 1) || !(isPickup || thing.kind === 'character')) {
        this.#memories.delete(key);
        continue;
      }
      const figure = { ...last, thing: null, alpha: last.alpha * Math.min(1, 2 - 2 * done) };
      if (isPickup) figure.y -= 28 * done * (2 - done);
      else {
        const flat = Math.min(1, 4 * done);
        if (poseFor(figure.marker, 'hurt') === 'hurt') Object.assign(figure, { pose: 'hurt', frame: 0 });
        Object.assign(figure, { scaleX: last.scaleX * (1 + 0.35 * flat), scaleY: last.scaleY * (1 - 0.7 * flat) });
      }
      props.push(figure);
    }
  }
}

/** The alpha of what cannot be hurt just now. */
export const blinkAt = (time: number, isCalm: boolean): number => (isCalm ? 0.6 : (time * BLINK) % 1 < 0.5 ? 0.35 : 1);

/** Either way the water has its painted colour wherever nothing is in it. */
function pour({ zones, veils, submerged }: DrawLists, figure: Figure, { things }: Sensor): void {
  for (const thing of things) submerged.add(thing);
  if (opacityOf(figure.marker.picture as Picture) < SEE_THROUGH) veils.push(figure);
  else {
    zones.push(figure);
    if (things.length > 0) veils.push({ ...figure, alpha: VEIL * figure.alpha });
  }
}
