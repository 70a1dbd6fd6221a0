// Progress in the browser's storage. docs/game.md describes the format.
import type { Track } from './ghost.ts';
import type { Entry } from './types.ts';

const NAME = 'garabato save';
const VERSION = 1;

/** A level's records. The time and the coins may be from different runs. */
export interface Best {
  seconds: number;
  coins: number;
  totalCoins: number;
  /** Of the fastest run. */
  ghost: Track | null;
}

const TROUBLES = {
  blocked: 'This browser is not letting the game save, so your progress lasts until the page closes.',
  newer: 'Your progress was saved by a newer version of the game. It is left as it is, and nothing is saved now.',
  damaged: 'Some of your saved progress was damaged, and could not be read.',
};

export class Save {
  muted = false;
  /** What the player should know about the storage, or nothing. */
  trouble = '';
  readonly #key: string | undefined;
  readonly #levels = new Map<string, Best>();
  /** The id that a level has, by each that it had before. */
  readonly #successors: Map<string, string>;

  /** With no key, it lasts as long as the page. */
  constructor(key?: string, levels: readonly Pick<Entry, 'id' | 'formerIds'>[] = []) {
    this.#key = key;
    this.#successors = new Map(levels.flatMap(({ id, formerIds = [] }) => formerIds.map((former) => [former, id])));
    this.#read();
  }

  /** Takes in what other tabs store from here on, and calls `onChange` each time. */
  follow(onChange: () => void): void {
    addEventListener('storage', ({ key }) => {
      if (key !== this.#key) return;
      this.#read();
      onChange();
    });
  }

  best(id: string): Best | undefined {
    return this.#levels.get(id);
  }

  /** Keeps whatever in the run is a record. */
  record(id: string, run: Best): void {
    this.#merge(id, run);
    this.#write();
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.#write(muted);
  }

  #merge(id: string, run: Best): void {
    const known = this.#levels.get(id) ?? run;
    const { seconds, ghost } = run.seconds < known.seconds ? run : known;
    const { coins, totalCoins } = run.coins > known.coins ? run : known;
    this.#levels.set(id, { seconds, coins, totalCoins, ghost });
  }

  #use(action: (storage: Storage, key: string) => void): void {
    try {
      if (this.#key !== undefined) action(localStorage, this.#key);
    } catch {
      this.trouble = TROUBLES.blocked;
    }
  }

  #read(): void {
    this.#use((storage, key) => {
      this.muted = this.#takeIn(storage, key)?.muted ?? this.muted;
    });
  }

  /** Adds the stored records to its own. Null if they are a newer version's, and must be left alone. */
  #takeIn(storage: Storage, key: string): { muted?: boolean } | null {
    const text = storage.getItem(key);
    if (text === null) return {};
    const stored = parse(text);
    if (stored?.name === NAME && stored.version > VERSION) {
      this.trouble = TROUBLES.newer;
      return null;
    }
    const levels = stored?.name === NAME && Array.isArray(stored.levels) ? stored.levels : [null];
    const sound = levels.filter(isRecord);
    for (const { id, ghost, ...best } of sound) {
      // It stays under a former id too, for an older copy of the game.
      for (const each of [id, this.#successors.get(id) ?? id])
        this.#merge(each, { ...best, ghost: isTrack(ghost) ? ghost : null });
    }
    if (sound.length < levels.length) {
      this.trouble = TROUBLES.damaged;
      // The next write replaces it, and someone may yet want to mend it.
      storage.setItem(`${key} (damaged)`, text);
    }
    return typeof stored?.muted === 'boolean' ? { muted: stored.muted } : {};
  }

  /** The stored mute stays unless one is `chosen`. */
  #write(chosen?: boolean): void {
    this.#use((storage, key) => {
      // Another tab may have written since this one read.
      const stored = this.#takeIn(storage, key);
      if (!stored) return;
      const muted = chosen ?? stored.muted ?? this.muted;
      const put = (withGhosts: boolean): void => {
        const levels = [...this.#levels].map(([id, best]) => ({ id, ...best, ghost: withGhosts ? best.ghost : null }));
        storage.setItem(key, JSON.stringify({ name: NAME, version: VERSION, muted, levels }));
      };
      try {
        put(true);
      } catch {
        // Storage that is nearly full may still have room for the times.
        put(false);
      }
      this.trouble = '';
    });
  }
}

function parse(text: string): { name: unknown; version: number; muted: unknown; levels: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isRecord(value: Partial<Best & { id: string }> | null): value is Best & { id: string } {
  const amounts = [value?.seconds, value?.coins, value?.totalCoins];
  return typeof value?.id === 'string' && amounts.every((amount) => Number.isFinite(amount) && Number(amount) >= 0);
}

function isTrack(value: Partial<Track> | null): value is Track {
  const isHero = value?.kind === 'triangle' || value?.kind === 'character';
  return isHero && Array.isArray(value.poses) && value.poses.every(Number.isFinite);
}
