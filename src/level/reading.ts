import { GarabatoError } from '../errors.ts';

/** Whatever goes wrong while reading a format means that the file is damaged, and is reported as that. */
export async function reading<Result>(
  name: string,
  format: string,
  read: () => Promise<Result>,
  fix = 'Save it again, or export a PNG.',
): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof GarabatoError) throw cause;
    throw new GarabatoError('damaged', `${name} is a damaged or cut-off ${format} file. ${fix}`, { cause });
  }
}
