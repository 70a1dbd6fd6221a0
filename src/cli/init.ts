// `garabato init`: a project from one of the starters, with a packed copy of this very package as its dependency.
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type Command, Option } from 'commander';
import { createTar } from 'nanotar';
import { GarabatoError } from '../errors.ts';
import { asArgument, print } from './terminal.ts';
import { unwritable, writeWhole } from './write-whole.ts';

const PACKAGE = fileURLToPath(new URL('../', import.meta.url));
const ENGINES = ['canvas', 'phaser', 'pixi'];
/** What npm and a build leave in a starter that has been run in a clone. */
const LEFT_OVER = ['node_modules', 'dist', 'package-lock.json'];
const IGNORED = 'node_modules/\ndist/\ngame.html\n';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a project that runs with `npm install && npm start`; it overwrites nothing')
    .argument('<folder>')
    .addOption(new Option('--with <engine>', 'write code for this; without it, only a drawing').choices(ENGINES))
    .addHelpText('after', '\nExamples:\n  garabato init my-game\n  garabato init my-game --with phaser')
    .action(init);
}

function init(folder: string, { with: starter = 'drawings' }: { with?: string }): void {
  if (folder === '') throw new GarabatoError('wrong-call', 'The name of the folder is empty. Give one, or a dot.');
  writeAll(folder, projectOf(starter, nameOf(folder)));
  print(`Wrote a project in ${folder}. To play it, and to draw in its level.svg while you do:`);
  print(`  cd ${asArgument(folder, '<that folder>')} && npm install && npm start`);
}

/** As npm allows a package's. */
function nameOf(folder: string): string {
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const name = words?.join('-').slice(0, 100) ?? 'garabato';
  return name === 'garabato' || ENGINES.includes(name) || name === 'vite' ? `${name}-game` : name;
}

/** Each file's bytes, by its path in the project. */
function projectOf(starter: string, name: string): Map<string, Uint8Array> {
  const from = `starters/${starter}/`;
  const files = new Map(filesIn(from.slice(0, -1)).map((path) => [path.slice(from.length), read(path)]));
  const { version, files: published } = JSON.parse(read('package.json').toString());
  const tarball = `garabato-${version}.tgz`;
  const manifest = JSON.parse(read(`${from}package.json`).toString());
  manifest.name = name;
  manifest.dependencies.garabato = `file:${tarball}`;
  files.set('package.json', Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
  files.set('.gitignore', Buffer.from(IGNORED));
  files.set(tarball, pack(published));
  if (!files.has('level.svg')) files.set('level.svg', read('levels/starter.svg'));
  return files;
}

/** The package is in no registry, so a project carries it. `published` is the manifest's `files`. */
function pack(published: string[]): Buffer<ArrayBuffer> {
  const paths = published.filter((entry) => !entry.startsWith('!')).flatMap((entry) => filesIn(entry));
  const kept = ['package.json', 'README.md', 'LICENSE', ...paths].filter((path) => !published.includes(`!${path}`));
  return gzipSync(createTar(kept.map((path) => ({ name: `package/${path}`, data: read(path) }))));
}

const read = (path: string): Buffer<ArrayBuffer> => readFileSync(join(PACKAGE, path));

/** The files at or under a path of the package. */
function filesIn(path: string): string[] {
  if (!lstatSync(join(PACKAGE, path)).isDirectory()) return [path];
  const names = readdirSync(join(PACKAGE, path)).filter((name) => !LEFT_OVER.includes(name));
  return names.flatMap((name) => filesIn(`${path}/${name}`));
}

/** All of them or none. */
function writeAll(folder: string, files: Map<string, Uint8Array>): void {
  const made: string[] = [];
  let path = folder;
  try {
    const taken = [...files.keys()].filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
    if (taken.length > 0) {
      const message = `${folder} has ${taken.join(', ')} already, and nothing is overwritten. Name a new folder.`;
      throw new GarabatoError('unwritable', message);
    }
    for (const [name, bytes] of files) {
      path = join(folder, name);
      const created = mkdirSync(dirname(path), { recursive: true });
      if (created) made.push(created);
      writeWhole(path, bytes, { replace: false });
      made.push(path);
    }
  } catch (cause) {
    for (const each of made.reverse()) rmSync(each, { recursive: true, force: true });
    throw cause instanceof GarabatoError ? cause : unwritable(path, cause);
  }
}
