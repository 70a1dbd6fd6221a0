// Where a command writes its pictures and replays. All of it is settled first, so that no search is wasted on a wrong name.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { GarabatoError } from '../errors.ts';
import { checkSpares } from './write-whole.ts';

export interface Outputs {
  picture?: string;
  replay?: string;
}

const EXTENSIONS = { picture: '.png', replay: '.replay' };
/** `--replay cave.svg`, with its own name left out, would take the place of a drawing. */
export const DRAWING = /\.(svgz?|png|jpe?g|webp|gif|bmp|ora|kra|psd|ase(prite)?|level)$/i;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const refusal = (message: string): GarabatoError => new GarabatoError('wrong-call', message);

/** For each drawing. A folder gets a file that is named after the drawing. */
export function outputsFor(drawings: readonly string[], given: Outputs): Outputs[] {
  const outputs = drawings.map((): Outputs => ({}));
  const taken = new Set<string>();
  for (const option of ['picture', 'replay'] as const) {
    const path = given[option];
    if (path === undefined) continue;
    const intoFolder = isFolder(path);
    if (!intoFolder) checkFileName(option, path, drawings);
    drawings.forEach((drawing, i) => {
      const file = intoFolder ? join(path, parse(drawing).name + EXTENSIONS[option]) : path;
      if (taken.has(resolve(file)))
        throw refusal(`${file} would be written twice. Check drawings with the same name apart.`);
      taken.add(resolve(file));
      if (existsSync(file)) for (const other of drawings.filter(existsSync)) checkSpares(other, file);
      outputs[i][option] = file;
    });
  }
  return outputs;
}

function checkFileName(option: keyof Outputs, path: string, drawings: readonly string[]): void {
  if (drawings.length > 1)
    throw refusal(`With several drawings, --${option} names a folder to write into, and there is no folder ${path}.`);
  if (option === 'picture' && !/\.png$/i.test(path)) throw refusal(`--picture writes a PNG, so end ${path} with .png.`);
  if (option === 'replay' && (path === '' || DRAWING.test(path)))
    throw refusal(
      `--replay names the file to write, such as cave.replay, and ${JSON.stringify(path)} is no name for one.`,
    );
  if (!isFolder(dirname(path)))
    throw new GarabatoError(
      'unwritable',
      `${path} cannot be written: its folder does not exist. Choose another place.`,
    );
}
