// node scripts/release/record.js <folder>: has the built checkout of a release in that folder write the files that every
// later one is tested against, into test/fixtures/releases/<version>/.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { REPORT } from '../api/report.js';
import {
  describe,
  describeCommands,
  describeFuture,
  describeTerrain,
  describeWorld,
  propertiesIn,
} from './describe.js';
import { classicRun, fairground, fullYard, playFairground, STARTS } from './scenes.js';

const root = resolve(process.argv[2] ?? '.');
const read = (file) => readFileSync(join(root, file), 'utf8');
const { version, exports, bin } = JSON.parse(read('package.json'));
const folder = `test/fixtures/releases/${version}`;
if (existsSync(folder)) {
  console.error(`${folder} is there already, and a release's files never change. Raise the version in package.json.`);
  process.exit(1);
}

const entries = ['index', 'level', 'game'].map((name) => import(pathToFileURL(join(root, `dist/${name}.js`))));
const library = Object.assign({}, ...(await Promise.all(entries)));
const report = read(REPORT);
const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const files = { 'api.txt': report };
/** Each item of a list is on a line of its own. */
const json = (value) => `${JSON.stringify(value).replace(/(?<=[}\]],)(?=[{[])/g, '\n')}\n`;

files['surface.json'] = json({
  commit: execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' }).trim(),
  entries: Object.keys(exports),
  bin: Object.keys(bin),
  commands: describeCommands(join(root, 'dist/cli.js')),
  routes: readdirSync(join(root, 'dist/page'), { recursive: true })
    .filter((file) => /\.(html|svg|level|replay|json)$/.test(file))
    .map((file) => file.replaceAll('\\', '/')),
  samples: pages.flatMap((page) =>
    [...read(`docs/${page}`).matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => [page, code]),
  ),
  classic: classicRun(library),
});

for (const name of ['sleeping', 'awake']) {
  const world = fullYard(library, name === 'sleeping');
  files[`${name}.snapshot`] = world.snapshot();
  files[`${name}.json`] = json({ ...describeWorld(world, report), future: describeFuture(world) });
}

for (const [name, start] of Object.entries(STARTS)) {
  files[`${name}.level`] = await library.bakeLevel(await library.loadLevel(fairground(start)));
  const level = await library.loadLevel(files[`${name}.level`]);
  const game = playFairground(library, level);
  files[`${name}.game`] = game.snapshot();
  files[`${name}.replay`] = game.replay();
  files[`${name}.json`] = json({
    level: {
      ...describe(level, ['markers', 'warnings', 'background', 'foreground']),
      ...describeTerrain(level.terrain),
    },
    game: describe(game, propertiesIn(report, 'garabato/game', /^Game$/)),
    world: describeWorld(game.world, report),
    replay: library.readReplay(files[`${name}.replay`]),
  });
}

mkdirSync(folder, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
