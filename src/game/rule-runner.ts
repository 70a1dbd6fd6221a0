import { GarabatoError } from '../errors.ts';
import type { Marker } from '../level/level.ts';
import type { World } from '../world/world.ts';
import { nameOf } from './properties.ts';

/** These say already which rule or which marker they are about. */
const REPORTED = ['rule-failed', 'bad-marker', 'not-json'];

/** Whose code is running: a behaviour's for a marker, or else a handler's or `setup`'s. */
type Owner = { word: string; marker: Marker } | null;

/** Calls the rules' code. It says which rule threw, and notes the things that they add, for a restart to remove. */
export class RuleRunner {
  /** Whether a rule is running. What a rule does is no part of a replay, since it will do it again. */
  isRunning = false;
  /** By id, with true for those that last until the room is left. Some may be gone already. */
  added = new Map<number, boolean>();
  private readonly world: World;
  private pruneAt = 0;

  constructor(world: World) {
    this.world = world;
  }

  run<Result>(owner: Owner, call: string, rule: () => Result, isPersistent = false): Result {
    const { nextId } = this.world;
    try {
      return this.report(owner, call, rule, true);
    } finally {
      if (this.world.nextId > nextId) this.noteSince(nextId, isPersistent);
    }
  }

  /** For code whose things are its own to remove. */
  report<Result>(owner: Owner, call: string, code: () => Result, isRule: boolean): Result {
    const { isRunning } = this;
    this.isRunning = isRule;
    try {
      return code();
    } catch (cause) {
      if (cause instanceof GarabatoError && REPORTED.includes(cause.code)) throw cause;
      const who = owner
        ? `The behaviour "${owner.word}" failed in ${call}, for ${nameOf(owner.marker)}`
        : `${call} failed`;
      throw new GarabatoError('rule-failed', `${who}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    } finally {
      this.isRunning = isRunning;
    }
  }

  /** A handler that a rule adds is a rule too. */
  adopt<Event>(type: string, handler: (event: Event) => void): (event: Event) => void {
    return (event) => this.run(null, `A handler of '${type}'`, () => handler(event));
  }

  /** Those of `added` that are still there. */
  living(): [number, boolean][] {
    return [...this.added].filter(([id]) => this.world.get(id));
  }

  private noteSince(first: number, isPersistent: boolean): void {
    for (let id = first; id < this.world.nextId; id++) if (!this.added.has(id)) this.added.set(id, isPersistent);
    if (this.added.size < this.pruneAt) return;
    this.added = new Map(this.living());
    this.pruneAt = 2 * this.added.size + 64;
  }
}
