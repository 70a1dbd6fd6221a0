// A chapter is how far a game has come: its room, its keys and its open doors. The same place is worth exploring again in each.
import type { Actor, Game } from '../../game/index.ts';
import { isPlain } from '../../game/json.ts';
import type { Sensor } from '../../types/thing.ts';
import { stepWith } from './keys.ts';

/** A value of the user's state is a clock, and no progress, if it changes in this many steps running or has had this many values. */
const LONGEST_STREAK = 4;
const MOST_VALUES = 40;
/** So is one that changes while nobody plays for this many steps. */
const IDLE_STEPS = 600;
/** No more than this many values are watched, and they make no more than this many chapters. */
const MOST_WATCHED = 400;
const MOST_CHAPTERS = 2000;

interface Watched {
  last: unknown;
  streak: number;
  values: Set<unknown>;
  isClock: boolean;
}

/** Numbers the chapters of one game. */
export class Plot {
  private readonly numbers = new Map<string, number>();
  private readonly watched = new Map<string, Watched>();
  /** Those of the user's behaviours. Null while the user's state does not count. */
  private words: string[] | null = null;

  get watchesRules(): boolean {
    return this.words !== null;
  }

  /** From now on the coins and the user's state tell chapters apart too. `idle` is a new game, which this plays in. */
  watchRules(idle: Game, words: string[]): void {
    this.words = words;
    for (let step = 0; step < IDLE_STEPS && idle.status === 'playing'; step++) {
      this.storyOf(idle);
      stepWith(idle, 0);
    }
    for (const each of this.watched.values()) each.isClock ||= each.values.size > 1;
  }

  chapterOf(game: Game): number {
    const { numbers } = this;
    let key = `${game.room}/${game.keys.length > 1 ? game.keys.toSorted() : game.keys.length + (game.keys[0] ?? '')}/`;
    for (const { state } of game.actorsOf('door')) key += state.open ? 'o' : 'x';
    for (const actor of game.actorsOf('switch')) key += !actor.state.down ? '-' : isWeighed(actor, game) ? 'w' : 'd';
    const story = this.words ? `${key}/${game.coins}/${this.storyOf(game)}` : key;
    if (numbers.has(story) || numbers.size < MOST_CHAPTERS) key = story;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  }

  /** What the user's rules remember, without their clocks. */
  private storyOf(game: Game): string {
    let story = '';
    const visit = (path: string, value: unknown): void => {
      if (isPlain(value)) for (const key in value) visit(`${path}.${key}`, value[key]);
      else if (this.counts(path, JSON.stringify(value))) story += `${path}=${JSON.stringify(value)};`;
    };
    visit('', game.state);
    visit('player', game.seats[0]?.state);
    for (const word of this.words ?? []) {
      for (const { marker, state } of game.actorsOf(word)) {
        // What a rule spawns has no place among the markers, and never runs out.
        const index = game.level.markers.indexOf(marker);
        if (index >= 0) visit(`${game.room} ${index}`, { lives: true, state });
      }
    }
    return story;
  }

  private counts(path: string, value: unknown): boolean {
    const { watched } = this;
    if (!watched.has(path) && watched.size < MOST_WATCHED)
      watched.set(path, { last: value, streak: 0, values: new Set(), isClock: false });
    const own = watched.get(path);
    if (!own || own.isClock) return false;
    own.streak = value === own.last ? 0 : own.streak + 1;
    own.last = value;
    own.isClock = own.streak >= LONGEST_STREAK || own.values.add(value).size > MOST_VALUES;
    return !own.isClock;
  }
}

/** Whether something holds a switch down that will stay there when the player leaves. */
function isWeighed({ thing }: Actor, { player }: Game): boolean {
  return (thing as Partial<Sensor>).things?.some((each) => each !== player) ?? false;
}
