// Runs a user's rules, once `--rules` has bundled them: in the page, in a worker, or in Node.
import { GarabatoError } from '../errors.ts';
import * as game from '../game/index.ts';
import * as garabato from '../index.ts';

/** What a user's rules may import from the library. They get the very copy that runs the game. */
export const LIBRARY = { garabato, 'garabato/game': game };

/** The game's options, from the bundled module at `address`. Errors call it `name`. */
export async function fetchRules(address: string, name = 'The rules'): Promise<game.GameOptions> {
  let options: unknown;
  try {
    const bundle = await import(address);
    options = bundle.default(LIBRARY).default;
  } catch (cause) {
    const what = cause instanceof Error ? cause.message : String(cause);
    throw new GarabatoError('bad-rules', `${name} threw while it was loading: ${what}`, { cause });
  }
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return options;
  const fix = 'End it with: export default { behaviors: { … }, setup(game) { … } };';
  throw new GarabatoError('bad-rules', `${name} must have the game's options as its default export. ${fix}`);
}
