// A fingerprint of a game's rules. A client with other rules would differ from the host at every step, so it is refused.
import { crc32 } from '../binary.ts';
import { invalid } from '../errors.ts';
import { behaviors as builtIn, type GameOptions } from '../game/index.ts';

const MAX_ID_LENGTH = 100;
const HOOKS = ['create', 'step', 'touch', 'stomp', 'hit', 'attach', 'persistent', 'order'] as const;
const TOKEN = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?\*\/|\.\.\.|=>|\bvoid 0/,
    /(?<quote>['"`])(?<text>(?:\\.|[^\\])*?)\k<quote>/,
    /(?<truth>\btrue\b|\bfalse\b|![01]\b)/,
    /(?<number>0x[\da-f]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:e[+-]?\d+)?)/,
    /\.\s*(?<property>[\w$]+)|[\w$]+/,
    /(?<operator>[-+*/%<>])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** A host and its clients must agree on `behaviors` and `setup`. `players`, `from` and `record` are not used online. */
export interface OnlineOptions extends GameOptions {
  /**
   * A name for this version of the rules. Without it, the host compares the code of their functions, which a minifier
   * may change. If the host and a client both have one, it is compared instead.
   */
  rulesId?: string;
}

export interface Fingerprint {
  id: string | null;
  /** A checksum of the code. */
  code: number;
}

export function fingerprintOf({ behaviors, setup, rulesId }: OnlineOptions): Fingerprint {
  if (rulesId != null && (typeof rulesId !== 'string' || rulesId.length > MAX_ID_LENGTH))
    throw invalid('rulesId', `text of up to ${MAX_ID_LENGTH} characters`, rulesId);
  const hooks = Object.entries(behaviors ?? {}).flatMap(([word, behavior]) =>
    HOOKS.flatMap((hook) =>
      behavior?.[hook] ? `${word}.${hook}=${builtInWordOf(hook, behavior[hook]) ?? essenceOf(behavior[hook])}` : [],
    ),
  );
  const text = [...hooks.sort(), essenceOf(setup ?? '')].join('\n');
  return { id: rulesId ?? null, code: crc32(new TextEncoder().encode(text)) };
}

/** The release stands for the library's own code. */
const builtInWordOf = (hook: (typeof HOOKS)[number], code: unknown): string | undefined =>
  Object.entries(builtIn).find(([, behavior]) => typeof code === 'function' && behavior[hook] === code)?.[0];

/** What a bundler leaves of some code: its literals, property names and arithmetic, without layout, order or variables. */
function essenceOf(code: unknown): string {
  const kept = Array.from(String(code).matchAll(TOKEN), ({ groups = {} }) => {
    const { text, property, number, truth, operator } = groups;
    if (number) return String(Number(number.replaceAll('_', '')));
    return truth ? String(truth === 'true' || truth === '!0') : (text ?? property ?? operator);
  });
  return kept.filter(Boolean).sort().join();
}

/** `theirs` comes from a client, and may be anything. */
export const isSameRules = (ours: Fingerprint, theirs: Partial<Fingerprint> | undefined): boolean =>
  ours.id !== null && theirs?.id != null ? ours.id === theirs.id : ours.code === theirs?.code;
