import { pathToFileURL } from 'node:url';
import { type Level, type LoadOptions, loadLevel } from '../level/index.ts';
import { progressLine } from './terminal.ts';

/** Loads the drawing that a command names, showing how far it has got. */
export async function loadDrawing(path: string, options: LoadOptions): Promise<Level> {
  const { show, clear } = progressLine();
  try {
    return await loadLevel(pathToFileURL(path), { ...options, name: path, onProgress: show });
  } finally {
    clear();
  }
}
