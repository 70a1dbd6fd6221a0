import { checkChoice, checkPositive } from '../../errors.ts';
import type { LoadOptions } from '../../level/level.ts';

/** Matches the id of a module such as `/game/cave.png?scale=2&level`. */
export const LEVEL_ID = /[?&]level=?(&|$)/;

/** Vite's own, which say nothing about the drawing. */
const VITES = ['import', 't', 'v', 'used'];

const READERS: Record<string, (text: string) => unknown> = {
  scale: (text) => checkPositive('scale', Number(text) || text),
  solid: (text) => text,
  // A `#` would end the import's query.
  paper: (text) => `#${text.replace(/^#/, '')}`,
  area: (text) => text,
  names: (text) => checkChoice('names', text, ['true', 'false']) === 'true',
  colors: (text) => checkChoice('colors, in an import,', text, ['paint']),
};

/** The file that an id names, and the options in its query. */
export function readRequest(id: string): { file: string; options: LoadOptions } {
  const mark = id.indexOf('?');
  const given = [...new URLSearchParams(id.slice(mark))].filter(([key]) => key !== 'level' && !VITES.includes(key));
  const read = given.map(([key, text]) => [
    key,
    READERS[checkChoice('An option of a ?level import', key, Object.keys(READERS))](text),
  ]);
  return { file: id.slice(0, mark), options: Object.fromEntries(read) };
}
