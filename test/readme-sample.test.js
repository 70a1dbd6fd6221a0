// The manual's programs for a browser, from the packed library, on each Vite and with no config.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { garabato, meadow, ROOT } from './support/command.js';
import { packedProject } from './support/packed.js';
import { samplesIn } from './support/samples.js';
import { VITES, viteBuild, viteServe } from './support/vites.js';

const open = useBrowser();
const [[html], [wholeGame]] = ['html', 'js'].map((language) => samplesIn('README.md', language));
const [sample] = samplesIn('docs/canvas.md', 'javascript');
/** A drawing whose text needs the font. Vite keeps a drawing of over 4 kB as a file. */
const STARTER = { svg: readFileSync(join(ROOT, 'levels/starter.svg'), 'utf8').padEnd(5000), ground: '8fbf6f' };
/** It makes a data URL of a smaller one. */
const SMALL = { svg: meadow(), ground: '008000' };

/** The fur of the hero of `garabato new`. */
const CAT = 'f4a259';

/** Lets the test see where the hero is. */
const watched = (program) => program.replace('const hero =', 'const hero = window.hero =');

async function expectToPlay(url, { ground }) {
  const page = await open(url, { viewport: { width: 480, height: 320 } });
  await until(page, () => window.hero?.grounded);
  const { data } = PNG.sync.read(await page.screenshot());
  const shows = (color) => data.includes(Buffer.from(`${color}ff`, 'hex'));
  expect({ ground: shows(ground), hero: shows('ff8c42') }).toEqual({ ground: true, hero: true });
  const start = await page.evaluate(() => hero.x);
  await page.keyboard.down('ArrowRight');
  await until(page, (x) => hero.x > x + 200, start);
  await page.close();
}

test.each(VITES)('on Vite %d a World alone plays in development and from a build', async (_, vite) => {
  const files = { 'index.html': html, 'main.js': watched(sample), 'level.svg': STARTER.svg };
  // The same program with a bare path and a top-level await, as people also write it.
  const awaiting = sample
    .replace(/^loadLevel\(.*\n/m, "const level = await loadLevel('level.svg');\n")
    .replace(/^\}\);\n/m, '');
  expect(awaiting).not.toContain('.then');
  const more = { 'awaiting.html': html.replace('main.js', 'awaiting.js'), 'awaiting.js': watched(awaiting) };
  const project = packedProject({ ...files, ...more }, { vite });

  const development = await viteServe(project, 'dev');
  await expectToPlay(development, STARTER);
  await expectToPlay(`${development}awaiting.html`, STARTER);

  viteBuild(project);
  const built = await viteServe(project, 'preview');
  await expectToPlay(built, STARTER);
  writeFileSync(join(project, 'level.svg'), SMALL.svg);
  viteBuild(project);
  await expectToPlay(built, SMALL);
});

test.each(VITES)("on Vite %d the README's game plays a new drawing, and goes on after a hit", async (_, vite) => {
  const program = wholeGame.replace('const game =', 'const game = window.game =');
  const project = packedProject({ 'index.html': html, 'main.js': program }, { vite });
  expect(garabato(['new', 'level.svg'], project).status).toBe(0);
  viteBuild(project);
  for (const mode of ['dev', 'preview']) {
    const page = await open(await viteServe(project, mode), { viewport: { width: 480, height: 320 } });
    await until(page, () => window.game?.player.grounded);
    const { data } = PNG.sync.read(await page.screenshot());
    expect(data.includes(Buffer.from(`${CAT}ff`, 'hex'))).toBe(true);
    await page.evaluate(() => {
      window.first = game.player;
      const frog = game.world.things.find(({ role }) => role === 'enemy');
      game.player.teleport(frog.x - 60, frog.y - 10);
    });
    await page.keyboard.down('ArrowRight');
    await until(page, () => game.player !== first && game.status === 'playing');
    await page.close();
  }
});

test("the recipe's camera moves by itself, and brings along a hero that is left behind", async () => {
  const [recipe] = samplesIn('docs/recipes.md', 'javascript');
  const program = watched(sample).replace('  const keyboard', `window.view = view;\n${recipe}  const keyboard`);
  const [, vite] = VITES.at(-1);
  const level =
    '<svg width="4000" height="300"><rect y="250" width="4000" height="50"/><circle id="start" cx="300" cy="230" r="9"/></svg>';
  const project = packedProject({ 'index.html': html, 'main.js': program, 'level.svg': level }, { vite });
  const page = await open(await viteServe(project, 'dev'), { viewport: { width: 480, height: 320 } });
  await until(page, () => window.hero?.x > 500);
  expect(await page.evaluate(() => view.camera.bounds.left)).toBeGreaterThan(300);
});
