import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.js';

/** The code blocks of one language in a Markdown file. */
export function samplesIn(file, language) {
  const blocks = readFileSync(join(ROOT, file), 'utf8').matchAll(/^```(\w+)\r?\n(.*?)^```/gms);
  return [...blocks].filter(([, named]) => named === language).map(([, , code]) => code);
}
