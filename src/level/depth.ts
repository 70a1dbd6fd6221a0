import { GarabatoError } from '../errors.ts';

/** Groups within groups. Readers recurse, and this is far from the end of the stack. */
export const MAX_DEPTH = 256;

export function tooDeep(name: string): GarabatoError {
  return new GarabatoError(
    'too-large',
    `${name} has groups more than ${MAX_DEPTH} deep, which is the limit. Ungroup some.`,
  );
}
