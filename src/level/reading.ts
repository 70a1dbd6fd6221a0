import { GarabatoError } from '../errors.ts';
import { isOutOfMemory } from './memory.ts';
import { Interruption } from './progress.ts';

/** Whatever goes wrong while reading a format means that the file is damaged, and is reported as that. */
export async function reading<Result>(name: string, format: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    throw explainFailure(cause, name, format, 'Save it again, or export a PNG.');
  }
}

export function explainFailure(cause: unknown, name: string, format: string, fix: string): unknown {
  if (isNotDamage(cause)) return cause;
  return new GarabatoError('damaged', `${name} is a damaged or cut-off ${format} file. ${fix}`, { cause });
}

/** Whether a failure has its explanation already, or is no fault of the file's. */
export const isNotDamage = (cause: unknown): boolean =>
  cause instanceof GarabatoError || cause instanceof Interruption || isOutOfMemory(cause);
