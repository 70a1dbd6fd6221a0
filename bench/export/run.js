// npm run bench:export: the size of an exported file, and how soon it shows its level.
// After `--`, name the folders of other built clones to measure their exports in the same run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.js';
import { timeToFirstPicture } from './first-picture.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const FLOOR = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="400">
  <rect y="300" width="800" height="100" fill="#8fbf6f"/>
  <circle id="start" cx="100" cy="280" r="10"/><rect id="goal" x="700" y="250" width="30" height="50"/>
</svg>`;
const screen = { viewport: { width: 960, height: 600 } };
const SLOWDOWNS = [1, 4];

const options = { rounds: { type: 'string', default: '5' } };
const { values, positionals: others } = parseArgs({ options, allowPositionals: true });
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

const folder = mkdtempSync(join(tmpdir(), 'garabato-'));
const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
try {
  writeFileSync(join(folder, 'floor.svg'), FLOOR);
  const drawings = {
    'a floor, a start and a goal': join(folder, 'floor.svg'),
    'the drawing of `garabato new`': join(ROOT, 'levels/new.svg'),
    '`levels/loop.svg`, with its painted scenery': join(ROOT, 'levels/loop.svg'),
  };
  console.log(`${cpus()[0].model}, Chromium ${browser.version()}. Medians of ${values.rounds}.\n`);
  row('drawing', 'exported', 'first picture', 'slowed 4×');
  row('---', '---', '---', '---');
  for (const [name, drawing] of Object.entries(drawings)) {
    const builds = [ROOT, ...others].map((clone, i) => {
      const file = join(folder, `${i}.html`);
      execFileSync(process.execPath, [join(clone, 'dist/cli.js'), 'export', drawing, '-o', file], { stdio: 'pipe' });
      return { label: i === 0 ? name : `the same, by ${clone}`, file, times: SLOWDOWNS.map(() => []) };
    });
    // They take turns, so that a busy machine slows all alike.
    for (let round = 0; round < Number(values.rounds); round++)
      for (const [i, slowdown] of SLOWDOWNS.entries())
        for (const { file, times } of builds)
          times[i].push(await timeToFirstPicture(browser, file, { slowdown, screen }));
    for (const { label, file, times } of builds)
      row(
        label,
        `${Math.round(statSync(file).size / 1000)} kB`,
        ...times.map((each) => `${(median(each) / 1000).toFixed(2)} s`),
      );
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
