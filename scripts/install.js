// Installs what is missing, in three lots, so that nobody downloads more than their command needs:
// package.json has what builds the product, test/packages/ what tests it, and bench/ the other physics engines.
// Run alone, it installs the first two. --light leaves out the second, and --bench adds the third.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join, relative } from 'node:path';

const TEST_PACKAGES = 'test/packages';
const TEST_COMMANDS = /^(biome|playwright-core|vitest)(\.|$)/;

/** The commands are the scripts' own words, so a shell is safe, and Windows needs one to find npm. */
export const succeeds = (command, cwd = '.') => spawnSync(command, { cwd, shell: true, stdio: 'inherit' }).status === 0;

export function fail(message) {
  console.error(message);
  process.exit(1);
}

function packagesOf(folder) {
  const { dependencies, devDependencies } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
  return Object.keys({ ...dependencies, ...devDependencies });
}

function install(folder) {
  const record = `${folder}/node_modules/.package-lock.json`;
  const isCurrent =
    packagesOf(folder).every((name) => fs.existsSync(`${folder}/node_modules/${name}`)) &&
    fs.existsSync(record) &&
    fs.statSync(record).mtimeMs >= fs.statSync(`${folder}/package-lock.json`).mtimeMs;
  if (!isCurrent && !succeeds('npm ci --include=dev --ignore-scripts', folder))
    fail('The packages could not be installed.');
}

/** The tests, the scripts and the adapters' source find each of the tests' packages in the one node_modules. */
function linkTestPackages() {
  for (const name of packagesOf(TEST_PACKAGES)) {
    const [link, target] = ['.', TEST_PACKAGES].map((folder) => join(folder, 'node_modules', name));
    if (fs.existsSync(link)) continue;
    fs.mkdirSync(dirname(link), { recursive: true });
    fs.rmSync(link, { force: true });
    fs.symlinkSync(relative(dirname(link), target), link, 'junction');
  }
  // A command names its package by a relative path, so a copy of it works here too.
  const [commands, theirs] = ['.', TEST_PACKAGES].map((folder) => join(folder, 'node_modules/.bin'));
  for (const name of fs.readdirSync(theirs))
    if (TEST_COMMANDS.test(name) && !fs.existsSync(join(commands, name)))
      fs.cpSync(join(theirs, name), join(commands, name), { verbatimSymlinks: true });
}

install('.');
// Binaryen's own commands are 80 MB, and AssemblyScript uses only its library.
fs.rmSync('node_modules/binaryen/bin', { recursive: true, force: true });
if (!process.argv.includes('--light')) {
  install(TEST_PACKAGES);
  linkTestPackages();
}
if (process.argv.includes('--bench')) install('bench');
