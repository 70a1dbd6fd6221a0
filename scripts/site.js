// Builds the page into dist/page/: a static site that works under any path, and that `garabato play` serves.
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'tsdown';

const SITE = 'dist/page';
const CACHE = 'node_modules/.cache/garabato-levels';
/** What decides the bytes of a baked level, apart from its drawing. */
const BAKER = ['src/level', 'src/terrain', 'src/geometry'];

/** After the library, which bakes the levels. `common` is the options that both give to the bundler. */
export async function buildSite(common) {
  const examples = readdirSync('examples').map((file) => [file.replace('.ts', ''), `examples/${file}`]);
  await build({
    ...common,
    entry: {
      main: 'src/web/main.ts',
      play: 'src/web/play.ts',
      painter: 'src/web/painter.ts',
      lab: 'src/web/lab/main.ts',
      ...Object.fromEntries(examples),
    },
    // The examples import the package by its name, as a game does.
    alias: {
      'garabato/canvas': resolve('src/canvas/index.ts'),
      'garabato/level': resolve('src/level/index.ts'),
      garabato: resolve('src/index.ts'),
    },
    outDir: SITE,
    platform: 'browser',
    dts: false,
    minify: true,
    copy: ['src/web/*.html', 'src/web/*.css', 'dist/resvg.wasm', 'dist/DejaVuSans.ttf', 'dist/NOTICES.md'],
  });
  await addLevels();
}

/** Each opens at once from its baked file, and is then drawn again from its SVG as sharp as the screen. */
async function addLevels() {
  const { bakeLevel, loadLevel } = await import('../dist/level.js');
  const listed = JSON.parse(readFileSync('levels/index.json', 'utf8'));
  const baker = BAKER.flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts'))
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha1'));
  for (const folder of [CACHE, `${SITE}/levels`]) mkdirSync(folder, { recursive: true });
  const unused = new Set(readdirSync(CACHE));
  for (const file of ['title.svg', ...listed.map(({ file }) => file)].filter((f) => existsSync(`levels/${f}`))) {
    const key = baker
      .copy()
      .update(readFileSync(`levels/${file}`))
      .digest('hex');
    const cached = join(CACHE, key);
    if (!unused.delete(key)) {
      writeFileSync(`${cached}.part`, await bakeLevel(await loadLevel(`levels/${file}`)));
      renameSync(`${cached}.part`, cached);
    }
    copyFileSync(cached, `${SITE}/levels/${file.replace('.svg', '.level')}`);
    copyFileSync(`levels/${file}`, `${SITE}/levels/${file}`);
  }
  copyFileSync('levels/index.json', `${SITE}/levels/index.json`);
  for (const key of unused) rmSync(join(CACHE, key), { force: true });
}
