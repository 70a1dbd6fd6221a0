// docs/tutorial.md, step by step. The starters' test covers the installing of a project.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { garabato, play, scratch } from './support/command.js';
import { samplesIn } from './support/samples.js';

const open = useBrowser();
const [[drawing, life, spring], [faulty, solved], [installing, playing, exporting]] = ['xml', 'console', 'sh'].map(
  (language) => samplesIn('docs/tutorial.md', language),
);

/** The words after `npx garabato`. */
const argumentsOf = (command) =>
  [...command.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word).slice(command.startsWith('$') ? 3 : 2);

test("the tutorial goes from a blank page to a game with one's own hero, which plays from disk", async () => {
  const clone = join(scratch(), 'clone');
  mkdirSync(clone);
  const [, initialising, entering] = installing.split('\n');
  expect(garabato(argumentsOf(initialising), clone).status).toBe(0);
  const folder = join(clone, entering.replace('cd ', ''));
  const file = join(folder, 'level.svg');
  const add = (lines) => writeFileSync(file, readFileSync(file, 'utf8').replace(/.*id="goal".*\n/, `$&${lines}`));
  const expectTranscript = (transcript) => {
    const [command, ...lines] = transcript.split('\n');
    expect(garabato(argumentsOf(command), folder).stdout).toBe(lines.join('\n'));
  };
  const showsHero = async () => PNG.sync.read(await page.screenshot()).data.includes(Buffer.from('e07a5fff', 'hex'));

  writeFileSync(file, drawing);
  const { scripts } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  expect([playing, scripts.start]).toEqual(['npm start\n', 'garabato play level.svg']);
  const page = await open(await play([file]));
  await until(page, () => window.garabato?.game.player.kind === 'character' && window.garabato.game.player.grounded);
  await expect.poll(showsHero, { timeout: 30_000 }).toBe(true);
  add(life);
  await until(page, () => {
    const { totalCoins, world } = window.garabato.game;
    const sailsTurn = world.things.some(({ x, angle }) => Math.abs(x - 560) < 1 && angle > 0.5);
    return totalCoins === 1 && sailsTurn && world.things.some(({ runSpeed }) => runSpeed === 40);
  });

  expectTranscript(faulty);
  add(spring);
  expectTranscript(solved);

  expect(garabato(argumentsOf(exporting), folder).status).toBe(0);
  await page.goto(pathToFileURL(join(folder, 'game.html')).href);
  await until(page, () => window.garabato?.game.totalCoins === 1 && document.title.includes('My cave'));
  await expect.poll(showsHero, { timeout: 30_000 }).toBe(true);
});
