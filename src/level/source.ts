import { GarabatoError, invalid } from '../errors.ts';
import { refuseWebPage } from './web-page.ts';

/** A file's bytes, its path or URL, or the text of an SVG. */
export type Source = Uint8Array | ArrayBuffer | URL | string;

export const MAX_FILE_BYTES = 256 * 1024 * 1024;

export const isNode = (): boolean => typeof process === 'object' && Boolean(process.versions?.node);

const isMarkup = (source: Source): boolean => typeof source === 'string' && /^\s*(<|$)/.test(source);

/** What to call a source in a message. */
export function nameOf(source: Source): string {
  if (!(source instanceof URL || typeof source === 'string') || isMarkup(source)) return 'The drawing';
  const text = String(source);
  return /^(data|blob):/.test(text) ? 'The drawing' : text;
}

/** Text stays text, since it has no encoding left to find. */
export async function readSource(source: Source, name: string): Promise<Uint8Array | string> {
  const content = await contentOf(source, name);
  checkFileSize(name, content.length);
  if (content.length === 0) throw new GarabatoError('empty-file', `${name} is an empty file. Save the drawing again.`);
  refuseWebPage(content, name);
  return content;
}

async function contentOf(source: Source, name: string): Promise<Uint8Array | string> {
  if (isMarkup(source)) return source as string;
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (!(source instanceof URL) && typeof source !== 'string') {
    throw invalid('The source', 'a path, a URL, SVG text or a Uint8Array', source);
  }
  return readBytes(source, name);
}

/** The path or file URL of a source that is on this machine's disk. Null for any other. */
export function fileOf(source: Source): URL | string | null {
  if (!isNode() || !(source instanceof URL || typeof source === 'string') || isMarkup(source)) return null;
  if (/^(https?|data|blob):/i.test(String(source))) return null;
  return /^file:/i.test(String(source)) && URL.canParse(source) ? new URL(source) : source;
}

export function readBytes(source: URL | string, name: string): Promise<Uint8Array> {
  const file = fileOf(source);
  return file ? readFile(file, name) : download(source, name);
}

interface NodeModules {
  'fs/promises': typeof import('node:fs/promises');
  path: typeof import('node:path');
  url: typeof import('node:url');
  zlib: typeof import('node:zlib');
}

export function nodeModule<Name extends keyof NodeModules>(name: Name): Promise<NodeModules[Name]> {
  // In a variable, so that a bundler for browsers does not go looking for it.
  const module = `node:${name}`;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ module);
}

export function checkFileSize(name: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new GarabatoError('too-large', `${name} is over the limit of 256 MB, unpacked. Save it smaller, or split it.`);
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'does not exist. Check the path.',
  ENOTDIR: 'does not exist. Check the path.',
  EACCES: 'cannot be read: permission is denied. Give your user the right to read it.',
};

async function readFile(path: URL | string, name: string): Promise<Uint8Array> {
  const files = await nodeModule('fs/promises');
  try {
    const status = await files.stat(path);
    if (!status.isFile()) {
      const what = status.isDirectory() ? 'a folder' : 'not a file';
      throw new GarabatoError('unreadable', `${name} is ${what}. Name a drawing's file.`);
    }
    checkFileSize(name, status.size);
    return await files.readFile(path);
  } catch (cause) {
    if (cause instanceof GarabatoError) throw cause;
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const problem = FILE_PROBLEMS[code] ?? `cannot be read (${message}). Check the path.`;
    throw new GarabatoError(problem === FILE_PROBLEMS.ENOENT ? 'not-found' : 'unreadable', `${name} ${problem}`, {
      cause,
    });
  }
}

async function download(url: URL | string, name: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok) {
      const code = response.status === 404 ? 'not-found' : 'unreadable';
      throw new GarabatoError(
        code,
        `${name} could not be fetched: the server answered ${response.status}. Check the URL.`,
      );
    }
    checkFileSize(name, Number(response.headers.get('content-length')));
    // A server need not say how much it will send, or may send it packed.
    let received = 0;
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, controller) {
        received += piece.length;
        checkFileSize(name, received);
        controller.enqueue(piece);
      },
    });
    const body = new Response(response.body?.pipeThrough(counted)).arrayBuffer();
    return new Uint8Array(await body.finally(() => checkFileSize(name, received)));
  } catch (cause) {
    if (cause instanceof GarabatoError) throw cause;
    const message = `${name} could not be fetched (${(cause as Error).message}). Check the URL and the connection.`;
    throw new GarabatoError('unreadable', message, { cause });
  }
}
