// npm run bench:load [-- part…]: how long drawings take to load, and the memory that they need.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bakeLevel, loadLevel } from '../../dist/level.js';
import { creatures, discs, pebbles, png, skyAndRock } from './drawings.js';

const MEASURE = fileURLToPath(new URL('measure.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'garabato-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function measure(...args) {
  return JSON.parse(execFileSync(process.execPath, ['--expose-gc', MEASURE, ...args], { encoding: 'utf8' }));
}

function line(label, value, unit, note = '') {
  console.log(`  ${label.padEnd(26)}${value.toFixed(0).padStart(6)} ${unit}  ${note}`.trimEnd());
}

const times = (ratio) => `${ratio.toFixed(2)}×`;
const against = (ratio, target) => `${times(ratio)}; the target of ${target}× is ${ratio <= target ? 'met' : 'missed'}`;
const firstLoad = (job) => [0, 1, 2].map(() => measure('first', job)).sort((a, b) => a - b)[1];

const PARTS = {
  async png() {
    for (const style of ['flat', 'textured', 'paper']) {
      console.log(`\nA 4096 × 2048 PNG, ${style}`);
      const drawn = save('level.png', png(style, 4096, 2048));
      const baked = save('level.baked', await bakeLevel(await loadLevel(drawn)));
      const [decode, load, open, show] = measure('warm', `pngjs:${drawn}`, drawn, baked, `pictures:${baked}`);
      line('pngjs decodes it', decode, 'ms');
      line('loaded', load, 'ms', against(load / decode, 1.5));
      line('baked', open, 'ms', against(open / decode, 0.2));
      line('baked, with its pictures', show, 'ms', times(show / decode));
      const [firstDecode, ...firsts] = [`pngjs:${drawn}`, drawn, baked].map(firstLoad);
      const [one, other] = firsts.map((time) => times(time / firstDecode));
      line('in a new process: pngjs', firstDecode, 'ms', `loaded ${one}, baked ${other}`);
    }
  },

  markers() {
    console.log('\nA 4096 × 2048 SVG with 500 discs');
    const [plain, named] = measure('warm', save('plain.svg', discs('disc')), save('named.svg', discs('coin')));
    line('unnamed', plain, 'ms');
    line('as markers', named, 'ms', against(named / plain, 2));
  },

  alive() {
    for (const [width, height] of [
      [4096, 2048],
      [1600, 900],
    ]) {
      console.log(`\nA ${width} × ${height} SVG with 500 creatures of five shapes`);
      const [plain, named] = measure(
        'warm',
        save('plain.svg', creatures('things', 'thing', width, height)),
        save('named.svg', creatures('alive', 'enemy', width, height)),
      );
      line('unnamed', plain, 'ms');
      line('in alive', named, 'ms', times(named / plain));
    }
  },

  paths() {
    console.log('\nA 2048 × 1024 SVG of stroked paths, and a bundled level');
    const [many, long, level] = measure(
      'warm',
      save('many.svg', pebbles(5000, 4)),
      save('long.svg', pebbles(200, 200)),
      fileURLToPath(new URL('../../levels/meadow.svg', import.meta.url)),
    );
    line('5,000 of 4 curves', many, 'ms');
    line('200 of 200 curves', long, 'ms');
    line('levels/meadow.svg', level, 'ms');
  },

  growth() {
    console.log('\nTen times the pixels: a flat PNG of 2048 × 1024, and of 6476 × 3238');
    const paths = [save('small.png', png('flat', 2048, 1024)), save('large.png', png('flat', 6476, 3238))];
    const [smallTime, largeTime] = measure('warm', ...paths);
    const [small, large] = paths.map((path) => measure('memory', path));
    line('time', largeTime, 'ms', against(largeTime / smallTime, 12));
    line('memory at the peak', large.peak, 'MB', against(large.peak / small.peak, 12));
    line('memory kept', large.kept, 'MB', against(large.kept / small.kept, 12));
  },

  huge() {
    console.log('\n100 megapixels of sky and rock, as an SVG');
    const path = save('huge.svg', skyAndRock());
    const { peak, kept } = measure('memory', path);
    line('time', measure('first', path), 'ms');
    line('memory at the peak', peak, 'MB');
    line('memory kept', kept, 'MB', `the target of 50 MB is ${kept < 50 ? 'met' : 'missed'}`);
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`Loading, on Node ${process.version}, ${cpus()[0]?.model}. Times are medians.`);
for (const name of wanted) await PARTS[name]();
