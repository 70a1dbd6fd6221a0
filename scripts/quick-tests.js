// Chooses the files of `npm run test:quick` by what they import, so that a new file needs no listing.
import { readdirSync, readFileSync } from 'node:fs';

const TESTS = new URL('../test/', import.meta.url);
/** A browser, another program or a bundler. */
const SLOW_IMPORT = /^(playwright-core|node:child_process|vite)$/;
/** A path into the build, or the tag of a file that takes many seconds for another reason. */
const SLOW_TEXT = /\.\.\/dist\/|@module-tag slow/;

function isSlow(url, seen = new Set()) {
  if (seen.has(url.href)) return false;
  seen.add(url.href);
  const text = readFileSync(url, 'utf8');
  const imports = [...text.matchAll(/^(?:import|export|}).*? from '(.+)';$/gm)].map(([, specifier]) => specifier);
  return (
    SLOW_TEXT.test(text) ||
    imports.some((specifier) => SLOW_IMPORT.test(specifier)) ||
    imports.some((specifier) => /^\..*\.js$/.test(specifier) && isSlow(new URL(specifier, url), seen))
  );
}

export const quickTests = () =>
  readdirSync(TESTS)
    .filter((name) => name.endsWith('.test.js') && !isSlow(new URL(name, TESTS)))
    .map((name) => `test/${name}`);
