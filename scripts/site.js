// Builds the page into dist/page/: a static site that works under any path, and that `garabato play` serves.
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { encode } from 'jpeg-js';
import { build } from 'tsdown';

const SITE = 'dist/page';
const CACHE = 'node_modules/.cache/garabato-levels';
/** What decides the bytes of a baked level, apart from its drawing. */
const BAKER = ['src/level', 'src/terrain', 'src/geometry'];
/** The size of a level's picture on the map, in px. Each px is the mean of this many samples each way. */
const PLATE = { width: 600, height: 300 };
const SAMPLES = 3;
const PAPER = [246, 239, 224];
const JPEG_QUALITY = 80;
/** Words are measured in a drawing that is loaded at this scale, since its pictures are not needed. */
const MEASURING_SCALE = 1 / 8;

/** After the library, which bakes the levels. `common` is the options that both give to the bundler. */
export async function buildSite(common) {
  const examples = readdirSync('examples').map((file) => [file.replace('.ts', ''), `examples/${file}`]);
  await build({
    ...common,
    entry: {
      main: 'src/web/main.ts',
      play: 'src/web/play.ts',
      online: 'src/web/online/main.ts',
      painter: 'src/web/painter.ts',
      checker: 'src/web/check/worker.ts',
      'studio-worker': 'src/web/studio/worker.ts',
      'photo-worker': 'src/web/studio/photo/worker.ts',
      manual: 'src/web/manual/main.ts',
      lab: 'src/web/lab/main.ts',
      testbed: 'src/web/testbed/main.ts',
      playground: 'src/web/playground/main.ts',
      ...Object.fromEntries(examples),
    },
    // The examples import the package by its name, as a game does.
    alias: {
      'garabato/canvas': resolve('src/canvas/index.ts'),
      'garabato/level': resolve('src/level/index.ts'),
      garabato: resolve('src/index.ts'),
      '@colyseus/sdk': resolve('src/web/online/sdk.ts'),
    },
    // A peer dependency would be left as an import, before its alias is seen.
    deps: { ...common.deps, alwaysBundle: ['@colyseus/sdk'] },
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
    .concat('scripts/site.js')
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha1'));
  for (const folder of [CACHE, `${SITE}/levels`]) mkdirSync(folder, { recursive: true });
  const unused = new Set(readdirSync(CACHE));
  /** Puts a drawing in the site. Returns its `words`, and the names that its `exits` lead to. */
  const add = async (file, view, hasPlate) => {
    const drawing = `levels/${file}`;
    const key = baker.copy().update(readFileSync(drawing)).update(String(view)).digest('hex');
    let level;
    const load = async () => (level ??= await loadLevel(drawing));
    const cache = async (extension, make) => {
      const cached = join(CACHE, key + extension);
      unused.delete(key + extension);
      if (!existsSync(cached)) {
        writeFileSync(`${cached}.part`, await make());
        renameSync(`${cached}.part`, cached);
      }
      return cached;
    };
    const beside = (extension) => join(SITE, drawing.replace('.svg', extension));
    copyFileSync(await cache('.level', async () => bakeLevel(await load())), beside('.level'));
    if (hasPlate) copyFileSync(await cache('.jpg', async () => plateOf(await load(), view)), beside('.jpg'));
    copyFileSync(drawing, join(SITE, drawing));
    const measure = async () => ({ words: await wordsIn(drawing, loadLevel), exits: exitsIn(await load()) });
    return JSON.parse(readFileSync(await cache('.json', async () => JSON.stringify(await measure())), 'utf8'));
  };
  for (const entry of [{ file: 'title.svg' }, ...listed]) {
    const { words, exits } = await add(entry.file, entry.view, true);
    entry.words = words;
    const names = new Set(exits);
    for (const name of names) {
      const file = `${name}.svg`;
      if (file === entry.file) continue;
      const room = await add(file);
      entry.rooms = { ...entry.rooms, [name]: { file, words: room.words } };
      for (const next of room.exits) names.add(next);
    }
  }
  writeFileSync(`${SITE}/levels/index.json`, JSON.stringify(listed));
  cpSync('levels/replays', `${SITE}/levels/replays`, { recursive: true });
  for (const name of unused) rmSync(join(CACHE, name), { force: true });
}

const exitsIn = ({ markers }) =>
  markers.flatMap(({ kind, picture, properties: { to } }) => (kind === 'exit' && picture && to ? String(to) : []));

/** The bounds of each group that is labelled `words: …`. Named as markers, the groups are measured by the loader. */
async function wordsIn(drawing, loadLevel) {
  const marked = readFileSync(drawing, 'utf8').replace(/label="words:[^"]*"/g, 'label="coin words"');
  const { markers } = await loadLevel(marked, { scale: MEASURING_SCALE });
  const edge = (centre, size) => Math.round((centre + size / 2) / MEASURING_SCALE);
  return markers
    .filter(({ properties }) => properties.words)
    .map(({ x, y, width, height }) => ({
      left: edge(x, -width),
      top: edge(y, -height),
      right: edge(x, width),
      bottom: edge(y, height),
    }));
}

/** A JPEG of the level round a place in it, `span` px across. */
function plateOf(level, [x, y, span] = [level.width / 2, level.height / 2, level.width]) {
  const { width, height } = PLATE;
  const step = Math.min(span / width, level.width / width, level.height / height);
  const left = Math.max(0, Math.min(x - (step * width) / 2, level.width - step * width));
  const top = Math.max(0, Math.min(y - (step * height) / 2, level.height - step * height));
  const alive = level.markers.flatMap(({ picture }) => picture ?? []);
  const pictures = [level.background, level.terrain.toPixels(), ...alive, level.foreground].filter(Boolean);
  const sums = new Float32Array(4 * width * height);
  for (let row = 0; row < height * SAMPLES; row++) {
    for (let column = 0; column < width * SAMPLES; column++) {
      const [px, py] = [Math.floor(left + (column * step) / SAMPLES), Math.floor(top + (row * step) / SAMPLES)];
      const to = 4 * (Math.floor(row / SAMPLES) * width + Math.floor(column / SAMPLES));
      const tones = [...PAPER];
      for (const { data, width: across, height: down, left: x = 0, top: y = 0 } of pictures) {
        if (px < x || py < y || px >= x + across || py >= y + down) continue;
        const from = 4 * (Math.floor(py - y) * across + Math.floor(px - x));
        for (let i = 0; i < 3; i++) tones[i] += (data[from + 3] / 255) * (data[from + i] - tones[i]);
      }
      for (let i = 0; i < 3; i++) sums[to + i] += tones[i] / (SAMPLES * SAMPLES);
    }
  }
  return encode({ width, height, data: new Uint8ClampedArray(sums) }, JPEG_QUALITY).data;
}
