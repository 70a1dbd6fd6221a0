// Other people's drawings, which are kept beside the checkout and are not part of it.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const DRAWINGS = fileURLToPath(new URL('../../../shared/drawings/', import.meta.url));
export const hasDrawings = existsSync(`${DRAWINGS}expected.json`);

if (!hasDrawings) console.warn('Skipping the tests of real drawings: there is no ../shared/drawings.');

export const FAULTS = fileURLToPath(new URL('../../../shared/faults/', import.meta.url));
export const hasFaults = existsSync(FAULTS);

if (!hasFaults) console.warn('Skipping the tests of drawings that were once misread: there is no ../shared/faults.');
