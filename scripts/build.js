// Builds the library and the command into dist/, and the page into dist/page/.
import { resolve } from 'node:path';
import { build } from 'tsdown';
import { writeNotices } from './notices.js';

/** Bundled, so that the library loads in a browser with no build step. */
const BUNDLED = ['@resvg/resvg-wasm', '@rgrove/parse-xml', 'fflate', 'ag-psd', 'pako', 'base64-js', 'jpeg-js'];
const EXAMPLES = ['artillery', 'cart', 'toys', 'rollback'];
const common = {
  config: false,
  logLevel: 'warn',
  target: 'es2022',
  fixedExtension: false,
  deps: { onlyBundle: BUNDLED },
  checks: { pluginTimings: false },
};

const targets = [
  {
    ...common,
    entry: {
      index: 'src/index.ts',
      level: 'src/level/index.ts',
      game: 'src/game/index.ts',
      canvas: 'src/canvas/index.ts',
      cli: 'src/cli/main.ts',
      // In a file of its own, so that a game that imports only `judgeStomp` gets only that.
      stomp: 'src/stomp/rules.ts',
    },
    platform: 'browser',
    deps: { ...common.deps, neverBundle: [/^node:/] },
    dts: true,
    copy: [
      { from: 'node_modules/@resvg/resvg-wasm/index_bg.wasm', to: 'dist', rename: 'resvg.wasm' },
      'node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
    ],
    hooks: { 'build:done': () => writeNotices([...BUNDLED, 'dejavu-fonts-ttf'], 'dist/NOTICES.md') },
  },
  {
    ...common,
    entry: {
      main: 'src/web/main.ts',
      lab: 'src/web/lab/main.ts',
      ...Object.fromEntries(EXAMPLES.map((name) => [name, `examples/${name}.ts`])),
    },
    // The examples import the package by its name, as a game does.
    alias: {
      'garabato/canvas': resolve('src/canvas/index.ts'),
      'garabato/level': resolve('src/level/index.ts'),
      garabato: resolve('src/index.ts'),
    },
    outDir: 'dist/page',
    platform: 'browser',
    dts: false,
    minify: true,
    copy: ['src/web/*.html', 'src/web/*.css'],
  },
];

for (const target of targets) await build(target);
