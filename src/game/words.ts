// Which behaviour a marker has.
import { checkBoolean, checkFunction, checkNumber, checkObject, GarabatoError } from '../errors.ts';
import type { Marker } from '../level/level.ts';
import { MARKER_KINDS } from '../level/names.ts';
import { behaviors as BUILT_IN } from './behaviors/index.ts';
import { pinsThrough } from './pins.ts';
import type { Behavior, RuleOptions } from './types.ts';

const HOOKS = ['step', 'touch', 'stomp', 'hit', 'attach'] as const;

/** The built-in behaviours, and the user's own over them. */
export class Words {
  private readonly own = new Map<string, Behavior>();
  private readonly all = new Map(Object.entries(BUILT_IN as Record<string, unknown>) as [string, Behavior][]);

  constructor(given: RuleOptions['behaviors']) {
    for (const [word, behavior] of Object.entries(checkObject('behaviors', given ?? {}, '{ bat: { create } }'))) {
      checkBehavior(`behaviors.${word}`, behavior);
      for (const list of [this.own, this.all]) list.set(word, behavior);
    }
  }

  /** Null for a marker that is left alone. Outside `alive`, only the user's words and the stock markers mean anything. */
  wordOf(marker: Marker, markers: readonly Marker[]): string | null {
    const { kind, picture } = marker;
    const own = this.ownWord(kind);
    if (own !== undefined || !picture) return own ?? (MARKER_KINDS.has(kind) && this.all.has(kind) ? kind : null);
    if (this.all.has(kind)) return kind;
    return pinsThrough(marker, markers).length > 0 ? 'body' : 'decoration';
  }

  behaviorOf(word: string): Behavior {
    const behavior = this.all.get(word);
    if (behavior) return behavior;
    const message = `There is no behaviour named ${JSON.stringify(word)}. Give it to createGame in \`behaviors\`.`;
    throw new GarabatoError('no-behavior', message);
  }

  /** Whether a marker is a stock one, with no picture and no rule of the user's. */
  isStock(word: string, marker: Marker): boolean {
    return !marker.picture && !this.own.has(word);
  }

  /** An art tool may give a name a capital, a number or both. */
  private ownWord(kind: string): string | undefined {
    if (this.own.has(kind)) return kind;
    const stem = kind.toLowerCase().replace(/\d+$/, '');
    for (const word of this.own.keys()) if (word.toLowerCase() === stem) return word;
  }
}

function checkBehavior(field: string, behavior: Behavior): void {
  checkFunction(`${field}.create`, checkObject(field, behavior, '{ create(game, marker) { … } }').create);
  for (const hook of HOOKS) if (behavior[hook] != null) checkFunction(`${field}.${hook}`, behavior[hook]);
  checkBoolean(`${field}.persistent`, behavior.persistent ?? false);
  checkNumber(`${field}.order`, behavior.order ?? 0);
}
