// Builds the library and the command into dist/, and the page into dist/page/.
import { build } from 'tsdown';
import { decodersPlugin } from './decoder-modules.js';
import { buildKernel } from './kernel.js';
import { buildManual } from './manual/build.js';
import { writeNotices } from './notices.js';
import { addManifest, addServiceWorker } from './offline.js';
import { buildPlayer } from './player.js';
import { buildSite } from './site.js';

/** For an SVG's colours and arithmetic, and for its selectors. */
const CSS = `@csstools/color-helpers @csstools/css-calc @csstools/css-color-parser @csstools/css-parser-algorithms
  @csstools/css-tokenizer css-select css-what nth-check boolbase domutils domhandler domelementtype dom-serializer
  entities`.split(/\s+/);
/** Bundled, so that the library loads in a browser with no build step. */
const BUNDLED = [
  '@resvg/resvg-wasm',
  '@rgrove/parse-xml',
  'fflate',
  'ag-psd',
  'pako',
  'base64-js',
  'jpeg-js',
  '@cwasm/webp',
  '@cwasm/nsgif',
  'bmp-ts',
  'minisearch',
  ...CSS,
];
const common = {
  config: false,
  logLevel: 'warn',
  target: 'es2022',
  fixedExtension: false,
  deps: { onlyBundle: BUNDLED },
  plugins: [decodersPlugin],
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
      check: 'src/check/index.ts',
      net: 'src/net/index.ts',
      'net-server': 'src/net/server/index.ts',
      phaser: 'src/engines/phaser/index.ts',
      pixi: 'src/engines/pixi/index.ts',
      vite: 'src/engines/vite/index.ts',
      'vite-runtime': 'src/engines/vite/runtime.ts',
      cli: 'src/cli/main.ts',
      // garabato/vite knows it by this name.
      decoders: 'src/engines/decoders.ts',
      // In files of their own, so that a game that imports only `judgeStomp` or `judgeArcadeStomp` gets only that.
      stomp: 'src/stomp/rules.ts',
      'arcade-stomp': 'src/engines/phaser/arcade-stomp.ts',
    },
    platform: 'browser',
    deps: { ...common.deps, neverBundle: [/^node:/] },
    dts: true,
    copy: [
      { from: 'node_modules/@resvg/resvg-wasm/index_bg.wasm', to: 'dist', rename: 'resvg.wasm' },
      'node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
      { from: 'src/engines/vite/client.d.ts', to: 'dist', rename: 'vite-client.d.ts' },
    ],
    hooks: { 'build:done': () => writeNotices([...BUNDLED, 'dejavu-fonts-ttf'], 'dist/NOTICES.md') },
  },
];

await buildKernel();
for (const target of targets) await build(target);
await buildSite(common);
await buildPlayer(common);
await buildManual();
await addManifest('dist/page');
await addServiceWorker('dist/page');
