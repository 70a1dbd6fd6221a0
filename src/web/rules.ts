// Runs a user's rules, once `--rules` has bundled them: in the page, in a worker, or in Node.

import * as game from '../game/index.ts';
import * as garabato from '../index.ts';
import { GarabatoError } from '../index.ts';
import type { UserRules } from './shell/types.ts';

/** What a user's rules may import from the library. They get the very copy that runs the game. */
export const LIBRARY = { garabato, 'garabato/game': game };

/** Runs the bundled module at `address`. Errors call it `name`. */
export async function openRules(address: string, name = 'The rules'): Promise<UserRules> {
  let options: unknown;
  let usesAction: boolean;
  try {
    const { default: run } = await import(address);
    options = run(LIBRARY).default;
    usesAction = /\baction\b/.test(String(run));
  } catch (cause) {
    const what = cause instanceof Error ? cause.message : String(cause);
    throw new GarabatoError('bad-rules', `${name} threw while it was loading: ${what}`, { cause });
  }
  if (typeof options === 'object' && options !== null && !Array.isArray(options))
    return { options, address, usesAction };
  const fix = 'End it with: export default { behaviors: { … }, setup(game) { … } };';
  throw new GarabatoError('bad-rules', `${name} must have the game's options as its default export. ${fix}`);
}

/** The same, for only the game's options. */
export const fetchRules = async (address: string, name?: string): Promise<game.GameOptions> =>
  (await openRules(address, name)).options;
