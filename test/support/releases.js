// What each release wrote with scripts/release/record.js.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.js';

const FOLDER = join(ROOT, 'test/fixtures/releases');

export const RELEASES = readdirSync(FOLDER).map((version) => {
  const bytes = (name) => readFileSync(join(FOLDER, version, name));
  return { version, bytes, json: (name) => JSON.parse(bytes(`${name}.json`)), report: String(bytes('api.txt')) };
});
