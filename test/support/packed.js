// The library as a user gets it: packed by npm, and installed in a project of its own.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, scratch } from './command.js';

const CACHE = join(ROOT, 'node_modules/.cache/garabato-packed');
/** All that `npm pack` chooses from. */
const SOURCES = ['package.json', 'README.md', 'CHANGELOG.md', 'LICENSE', 'dist', 'levels', 'starters', 'docs'];
const TARBALL = 'garabato.tgz';
const MANIFEST = '{ "type": "module", "private": true }';

/** Runs npm or npx, and returns what it prints. Windows needs a shell to find them. */
const client = (command) => (args, cwd) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', shell: process.platform === 'win32' });
export const [npm, npx] = ['npm', 'npx'].map(client);

/** Packs the package in `folder`, and returns the file. What `npm pack` prints differs between versions of npm. */
export function pack(folder) {
  npm(['pack'], folder);
  const { name, version } = JSON.parse(fs.readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, `${name}-${version}.tgz`);
}

/** Changes whenever a file that may be packed does. */
function stampOfSources() {
  const hash = createHash('sha256');
  const add = (path) => {
    const status = fs.statSync(path);
    if (status.isDirectory()) for (const name of fs.readdirSync(path)) add(join(path, name));
    else hash.update(`${path} ${status.size} ${status.mtimeMs}\n`);
  };
  for (const name of SOURCES) add(join(ROOT, name));
  return hash.digest('hex').slice(0, 16);
}

/** A folder with the tarball, and the node_modules that it installs to. It is made once for each build. */
function installation() {
  const stamp = stampOfSources();
  const folder = join(CACHE, stamp);
  if (fs.existsSync(folder)) return folder;
  fs.mkdirSync(CACHE, { recursive: true });
  for (const name of fs.readdirSync(CACHE))
    if (!name.startsWith(stamp)) fs.rmSync(join(CACHE, name), { recursive: true, force: true });

  const copy = scratch();
  for (const name of SOURCES) fs.cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  // Without its scripts, for `prepare` would build it again.
  const { scripts: _, ...manifest } = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));
  fs.writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const draft = fs.mkdtempSync(`${folder}-`);
  fs.copyFileSync(pack(copy), join(draft, TARBALL));
  fs.writeFileSync(join(draft, 'package.json'), MANIFEST);
  npm(['install', '--prefer-offline', '--no-audit', `./${TARBALL}`], draft);
  try {
    fs.renameSync(draft, folder);
  } catch (error) {
    // Another file of tests may have finished first.
    if (!fs.existsSync(folder)) throw error;
  }
  return folder;
}

/** The file that `npm pack` makes of the build. Call it in a test. */
export const tarball = () => join(installation(), TARBALL);

/**
 * A project of `files` with the packed library installed, which goes when the test ends. Its command is
 * `node_modules/garabato/dist/cli.js`. `links` are further packages, each by its name there and its name here.
 */
export function packedProject(files = {}, links = {}) {
  const folder = fs.realpathSync(scratch());
  const modules = join(folder, 'node_modules');
  fs.cpSync(join(installation(), 'node_modules'), modules, { recursive: true, verbatimSymlinks: true });
  for (const [name, ours] of Object.entries(links))
    fs.symlinkSync(join(ROOT, 'node_modules', ours), join(modules, name), 'junction');
  for (const [file, content] of Object.entries({ 'package.json': MANIFEST, ...files })) {
    fs.mkdirSync(dirname(join(folder, file)), { recursive: true });
    fs.writeFileSync(join(folder, file), content);
  }
  return folder;
}
