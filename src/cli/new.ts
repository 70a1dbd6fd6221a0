import { readFileSync } from 'node:fs';
import { GarabatoError } from '../errors.ts';
import { asArgument, print } from './terminal.ts';
import { writeWhole } from './write-whole.ts';

const STARTER = new URL('../levels/new.svg', import.meta.url);

export function createDrawing(path: string): void {
  if (!/\.svg$/i.test(path)) throw new GarabatoError('wrong-call', `The starter is an SVG, so end ${path} with .svg.`);
  writeWhole(path, readFileSync(STARTER), { replace: false });
  const argument = asArgument(path, '<that file>');
  print(`Wrote ${path}. Open it in Inkscape or any SVG editor, and play it with \`garabato play ${argument}\`.`);
}
