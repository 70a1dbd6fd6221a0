// `--rules`: bundles a user's module and the files that it imports, so that Node and a page run the same text.
import { statSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { Option } from 'commander';
import type { BuildFailure, Plugin } from 'esbuild';
import { GarabatoError } from '../errors.ts';
import type { GameOptions } from '../game/index.ts';
import { stackOf } from '../web/protocol.ts';
import { fetchRules, LIBRARY } from '../web/rules.ts';

/** A user's rules, bundled. */
export interface RulesScript {
  /** As it was typed. */
  path: string;
  /** An ES module with no imports, for `fetchRules`. */
  text: string;
  /** Every file that is in it. */
  files: string[];
  map: SourceMap;
}

/** What a stack trace calls the bundle. */
const SOURCE = 'garabato-rules.js';
const FRAME = new RegExp(`${SOURCE}:(\\d+):(\\d+)`);
const NAMESPACE = 'library';

export const rulesOption = (): Option =>
  new Option('--rules <file.js>', "a module whose default export is the game's options, such as your own behaviors");

/** What `--rules` gave. */
export interface Rules {
  options: GameOptions;
  script: RulesScript | null;
}

/** A game's options, from all that a command is given. `--hero` comes before the rules' own. */
export const gameOptionsOf = (
  rules: GameOptions,
  hero: GameOptions['hero'],
  rooms: GameOptions['rooms'],
): GameOptions => ({
  ...rules,
  hero: hero ?? rules.hero,
  rooms,
});

/** With no path, there are no rules. */
export async function loadRules(path?: string): Promise<Rules> {
  if (path === undefined) return { options: {}, script: null };
  const script = await bundleRules(path);
  const address = `data:text/javascript,${encodeURIComponent(script.text)}`;
  return { script, options: await fetchRules(address, path).catch((error) => Promise.reject(located(error, script))) };
}

/** It runs none of the user's code. */
export async function bundleRules(path: string): Promise<RulesScript> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new GarabatoError('not-found', `--rules names ${path}, and there is no such file.`);
  const { build } = await import('esbuild');
  const folder = dirname(resolve(path));
  const { outputFiles, metafile } = await build({
    entryPoints: [`./${basename(path)}`],
    absWorkingDir: folder,
    outfile: SOURCE,
    write: false,
    bundle: true,
    format: 'iife',
    globalName: 'rules',
    target: 'es2022',
    banner: { js: 'export default function (garabatoLibrary) {' },
    footer: { js: `return rules ?? {};\n}\n//# sourceURL=${SOURCE}` },
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [library],
  }).catch((failure) => Promise.reject(explain(failure, path)));
  const [map, text] = ['.map', '.js'].map((end) => outputFiles.find((file) => file.path.endsWith(end))?.text ?? '');
  const files = Object.keys(metafile.inputs).filter((file) => !file.startsWith(`${NAMESPACE}:`));
  return { path, text, files: files.map((file) => resolve(folder, file)), map: new SourceMap(JSON.parse(map)) };
}

/** The user's file and line that a stack trace passes through first, such as `rules.js:12`. */
export function lineIn(stack: string, { path, map }: RulesScript): string | null {
  const [, line, column] = FRAME.exec(stack) ?? [];
  if (!line) return null;
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  return 'originalSource' in entry ? `${join(dirname(path), entry.originalSource)}:${entry.originalLine + 1}` : null;
}

/** An error that a user's rule caused, with the file and the line in its message. Any other is returned as it is. */
export function located(error: unknown, script: RulesScript | null): unknown {
  if (!script || !(error instanceof Error)) return error;
  const line = lineIn(stackOf(error), script);
  if (!line) return error;
  const code = error instanceof GarabatoError ? error.code : 'bad-rules';
  return new GarabatoError(code, `${line}: ${error.message}`, { cause: error });
}

/** The library's modules are handed in when the bundle is run, so the user's folder needs no node_modules. */
const library: Plugin = {
  name: NAMESPACE,
  setup(build) {
    const allowed = Object.keys(LIBRARY).map((name) => `'${name}'`);
    build.onResolve({ filter: /^(garabato$|garabato\/|node:)/ }, ({ path }) =>
      path in LIBRARY
        ? { path, namespace: NAMESPACE }
        : { errors: [{ text: `Rules cannot import '${path}'. Import ${allowed.join(', ')} or a file of your own` }] },
    );
    build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => {
      const names = Object.keys(LIBRARY[path as keyof typeof LIBRARY]);
      return { contents: `export const { ${names.join(', ')} } = garabatoLibrary['${path}'];` };
    });
  },
};

function explain(failure: BuildFailure, path: string): unknown {
  if (!failure.errors?.length) return failure;
  const [{ text, location }] = failure.errors;
  const place = location ? `${join(dirname(path), location.file)}:${location.line}` : path;
  return new GarabatoError('bad-rules', `${place}: ${text.replaceAll(`"${NAMESPACE}:`, '"')}.`, { cause: failure });
}
