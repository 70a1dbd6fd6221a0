// The files that a drawing on disk may link to: those in its own folder, or below it.
import { GarabatoError } from '../errors.ts';
import { nodeModule, readBytes } from './source.ts';

/** Gives the bytes of what a link names. If it rejects, its message becomes the drawing's warning. */
export type ReadLink = (link: string) => Promise<Uint8Array | ArrayBuffer>;

const FIX = "Embed it, or put it in the drawing's folder and link to it there.";

/** The paths that a link may mean, likeliest first. It throws if they all lie outside the drawing's folder. */
export async function pathsOfLink(drawing: URL | string, link: string): Promise<{ paths: string[]; folder: string }> {
  const [files, path, url] = await Promise.all([nodeModule('fs/promises'), nodeModule('path'), nodeModule('url')]);
  if (/^(?!file:)[a-z][\w+.-]+:|^\/\//i.test(link)) {
    throw new GarabatoError('outside-folder', `It is a URL, and those are never fetched. ${FIX}`);
  }
  const file = typeof drawing === 'string' ? path.resolve(drawing) : url.fileURLToPath(drawing);
  const named = path.dirname(file);
  const folder = await files.realpath(named);
  // A link should be a URL, but editors also write plain paths, in which % and # are only letters.
  const meanings = [path.resolve(named, link)];
  try {
    meanings.unshift(url.fileURLToPath(new URL(link, url.pathToFileURL(file))));
  } catch {
    if (/^file:/i.test(link)) throw outside();
  }
  // What is plainly outside is not so much as looked for.
  const paths = [...new Set(meanings)].filter(
    (each) => isWithin(named, each, path.sep) || isWithin(folder, each, path.sep),
  );
  if (!paths.includes(meanings[0])) throw outside();
  return { paths, folder };
}

export function folderReader(drawing: URL | string): (link: string) => Promise<Uint8Array> {
  return async (link) => {
    const { paths, folder } = await pathsOfLink(drawing, link);
    const [files, path] = await Promise.all([nodeModule('fs/promises'), nodeModule('path')]);
    for (const each of paths) {
      const real = await files.realpath(each).catch(() => null);
      if (real === null) continue;
      if (!isWithin(folder, real, path.sep)) throw outside();
      return readBytes(real, 'It');
    }
    throw new GarabatoError('not-found', `It does not exist. ${FIX}`);
  };
}

/** Both paths are absolute and normal. */
function isWithin(folder: string, path: string, separator: string): boolean {
  return path.startsWith(folder.endsWith(separator) ? folder : folder + separator);
}

function outside(): GarabatoError {
  return new GarabatoError('outside-folder', `It is outside the drawing's folder, where nothing is read. ${FIX}`);
}
