import { basename, dirname, join, parse, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isFileLoadingAllowed, normalizePath, type Plugin, version } from 'vite';
import { checkBoolean, checkObject, GarabatoError } from '../../errors.ts';
import type { LoadOptions } from '../../level/level.ts';
import { bakeFile } from './bake.ts';
import { LEVEL_ID, readRequest } from './request.ts';

/** Those of `loadLevel` apply to every drawing. An import can override them: `./cave.png?scale=2&level`. */
export interface GarabatoOptions
  extends Pick<LoadOptions, 'scale' | 'solid' | 'paper' | 'area' | 'names' | 'colors' | 'materials'> {
  /** With true, Phaser's and Pixi's loaders can read drawings that are not baked, and the game ships the decoders for it. */
  decoders?: boolean;
  /** Whether a marker that `createGame` would refuse makes the drawing a broken one. Default true. */
  checkMarkers?: boolean;
}

const RUNTIME = 'garabato/vite/runtime';

/** A Vite plugin: `import level from './cave.svg?level'` gives a Level that is baked at build time, and follows saves. */
export default function garabato(options: GarabatoOptions = {}): Plugin {
  const { decoders, ...defaults } = checkObject('The options', options, '{ scale: 2 }');
  const keepsDecoders = checkBoolean('decoders', decoders ?? false);
  const checkMarkers = checkBoolean('checkMarkers', options.checkMarkers ?? true);
  const library = normalizePath(dirname(fileURLToPath(import.meta.url)));
  /** The drawings that have yet to load once. No page is listening for their updates. */
  const neverLoaded = new Map<string, boolean>();

  return {
    name: 'garabato',
    // Ahead of Vite's own handling of pictures.
    enforce: 'pre',
    config: ({ build }) => ({
      // A level's module awaits at its top level, which the default target allows only from Vite 7.
      build: version.startsWith('6.') && build?.target === undefined ? { target: 'es2022' } : {},
      // Bundled ahead of time, the library would be out of this plugin's reach.
      optimizeDeps: { exclude: ['garabato'] },
      // Linked from a clone, it would find the clone's own copy of the engine.
      resolve: { dedupe: ['phaser', 'pixi.js'] },
    }),

    resolveId(source, importer = '') {
      const wantsDecoders = source === './decoders.js' && !keepsDecoders && dirname(importer) === library;
      // From the project's root, since a drawing may be where the library cannot be found.
      const wantsRuntime = source === RUNTIME && LEVEL_ID.test(importer);
      return wantsDecoders || wantsRuntime
        ? this.resolve(RUNTIME, join(this.environment.config.root, 'index.html'))
        : null;
    },

    async load(id) {
      if (!LEVEL_ID.test(id)) return null;
      const { config } = this.environment;
      const [isServing, ssr] = [config.command === 'serve', config.consumer === 'server'];
      try {
        const { file, options: own } = readRequest(id);
        const name = normalizePath(relative(config.root, file));
        if (isServing && !ssr && !isFileLoadingAllowed(config, file))
          throw new GarabatoError('not-allowed', `${name} is not a file that Vite may serve. See server.fs.allow.`);
        if (!neverLoaded.has(file)) neverLoaded.set(file, true);
        if (!isServing) this.addWatchFile(file);
        const { bytes, warnings } = await bakeFile(file, { ...defaults, ...own, name, checkMarkers }, (path) =>
          this.addWatchFile(path),
        );
        neverLoaded.set(file, false);
        for (const { message } of warnings) this.warn(`${name}: ${message}`);
        const { assetsInlineLimit: limit, lib } = config.build;
        const isInline = isServing || ssr || lib || (typeof limit === 'number' && bytes.length < limit);
        const source = isInline
          ? `Uint8Array.from(atob('${Buffer.from(bytes).toString('base64')}'), (letter) => letter.charCodeAt(0))`
          : `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${parse(file).name}.level`, source: bytes })}`;
        return { code: moduleOf(source, basename(file)), moduleType: 'js', map: { mappings: '' } };
      } catch (error) {
        if (!(error instanceof GarabatoError)) throw error;
        // The message says it all, and the library's stack would only bury it.
        return this.error({ message: error.message, id, stack: '' });
      }
    },

    handleHotUpdate({ file, server }) {
      if (neverLoaded.get(file)) server.ws.send({ type: 'full-reload' });
    },
  };
}

/** `source` is an expression for the baked bytes, or for their URL. */
function moduleOf(source: string, name: string): string {
  return `import { follow, loadLevel } from '${RUNTIME}';
const level = await loadLevel(${source}, { name: ${JSON.stringify(name)} });
export default import.meta.hot ? follow(import.meta.hot.data, level) : level;
if (import.meta.hot) import.meta.hot.accept();
`;
}
