import { existsSync, linkSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GarabatoError } from '../errors.ts';

const PROBLEMS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EEXIST: 'it exists already',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Writes beside the file and then renames, so that a failure leaves whatever was there. */
export function writeWhole(path: string, bytes: Uint8Array, { replace = true } = {}): void {
  if (path === '') throw new GarabatoError('wrong-call', 'The name of the file to write is empty. Give one.');
  const target = replace ? fileAt(path) : path;
  const draft = join(dirname(target), `.garabato-${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(draft, bytes, { flag: 'wx' });
    (replace ? renameSync : nameIfFree)(draft, target);
  } catch (cause) {
    throw unwritable(path, cause);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/** `cause` is the file system's error. */
export function unwritable(path: string, cause: unknown): GarabatoError {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  const text = `${path} cannot be written: ${PROBLEMS[code] ?? message}. Choose another place.`;
  return new GarabatoError('unwritable', text, { cause });
}

/** Gives the draft a name, and fails if that is taken. A rename alone would replace whatever has it. */
function nameIfFree(draft: string, target: string): void {
  try {
    linkSync(draft, target);
  } catch {
    // FAT and exFAT have no hard links, and systems differ in how they say so. An empty file holds the name meanwhile.
    writeFileSync(target, '', { flag: 'wx' });
    try {
      renameSync(draft, target);
    } catch (cause) {
      rmSync(target);
      throw cause;
    }
  }
}

/** A rename would put a file in the place of a link or a device. */
function fileAt(path: string): string {
  if (!existsSync(path)) return path;
  const found = statSync(path);
  if (found.isFile()) return realpathSync(path);
  const kind = found.isDirectory() ? 'a folder' : 'a device or a pipe';
  throw new GarabatoError('unwritable', `${path} cannot be written: it is ${kind}. Name a file.`);
}

/** Refuses an output that is the drawing itself, by whatever name. */
export function checkSpares(drawing: string, output: string): void {
  const identity = (path: string): string => {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  };
  if (!existsSync(output) || identity(output) !== identity(drawing)) return;
  throw new GarabatoError('wrong-call', `Writing ${output} would overwrite the drawing. Choose another name.`);
}
