// The page of `garabato host`, in Chromium.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../bench/online/proxy.js';
import { alive, cat, floor, house, INKS, layer, svgOf } from './support/alive-games.js';
import { until, useBrowser } from './support/browser.js';
import { scratch } from './support/command.js';
import { CELLAR, eventually, startHost } from './support/online.js';
import { pointerOf } from './support/pointer.js';
import { expectClearLayout, PHONE } from './support/screens.js';

const open = useBrowser();
const PATIENCE = 400_000;
const NAME = '<i>Ana</i> & "co"';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const rosterOf = (page) => page.locator('.roster .who').allTextContents();
const playing = (page) => until(page, () => window.garabato?.session?.connected);

function hostFiles(files, args) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return startHost(args, folder);
}

async function enter(page, name, color) {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel(color, { exact: true }).check();
  await page.locator('form button').click();
  await playing(page);
}

async function holdKey(page, key, condition) {
  await page.keyboard.down(key);
  await until(page, condition);
  await page.keyboard.up(key);
}

test('two pages dig their way to the goal, while one comes late and both reconnect', {
  timeout: PATIENCE,
}, async () => {
  const host = await hostFiles({ 'cellar.svg': CELLAR }, ['cellar.svg']);
  const ana = await open(host.link);
  await enter(ana, NAME, 'Teal');
  await holdKey(ana, 'ArrowDown', () => garabato.session.confirmedGame.player.y > 300);

  const proxy = await startProxy(host.link, { delay: 30, jitter: 10 });
  onTestFinished(proxy.close);
  const ben = await open(proxy.url, PHONE);
  await expectClearLayout(ben, { smallest: 24 });
  await enter(ben, 'Ben', 'Pink');
  expect(await ben.evaluate(() => [200, 300].map((x) => garabato.game.level.terrain.hitTest(x, 200)))).toEqual([
    false,
    true,
  ]);
  for (const page of [ana, ben]) await eventually(() => rosterOf(page)).toEqual([NAME, 'Ben']);
  expect(
    await ben
      .locator('.roster .dot')
      .first()
      .evaluate(({ style }) => style.background),
  ).toBe('rgb(46, 196, 182)');
  await expectClearLayout(ben, { also: '.roster li, .counts p' });
  expect(await button(ben, 'Menu').boundingBox()).toMatchObject({ width: 44, height: 44 });

  const fingers = await pointerOf(ben, PHONE);
  await until(ben, () => garabato.session.player.y > 300);
  await fingers.hold('down', () => until(ana, () => !garabato.session.confirmedGame.level.terrain.hitTest(200, 345)));

  const ticket = await ben.evaluate(() => garabato.session.ticket);
  proxy.cut();
  await until(ben, (old) => garabato.session.connected && garabato.session.ticket !== old, ticket);
  await ana.reload();
  await playing(ana);
  expect(await Promise.all([ana, ben].map((page) => page.evaluate(() => garabato.session.seat)))).toEqual([0, 1]);

  await button(ana, 'Back to the checkpoint').click();
  await ana.keyboard.down('ArrowRight');
  await until(ana, () => garabato.session.confirmedGame.player.x > 400);
  await ana.keyboard.up('ArrowRight');
  await holdKey(ana, 'ArrowDown', () => garabato.session.confirmedGame.player.y > 250);
  // With jumps, out of any pit that she has dug in the floor.
  await ana.keyboard.down('ArrowRight');
  await eventually(async () => {
    await ana.keyboard.press('Space', { delay: 300 });
    return ana.evaluate(() => garabato.session.round.over);
  }).toBe(true);
  await ana.keyboard.up('ArrowRight');
  for (const page of [ana, ben])
    await eventually(() => page.locator('.results .who').allTextContents()).toEqual([NAME]);
  await expectClearLayout(ben, { smallest: 24 });

  await button(ben, 'Race').tap();
  await until(ana, () => garabato.session.round.mode === 'race' && garabato.game.level.terrain.hitTest(200, 200));
  await button(ben, 'Menu').tap();
  expect(await ben.getByLabel("The room's link").inputValue()).toBe(proxy.url);
  await expectClearLayout(ben, { smallest: 24 });
  await button(ben, 'Leave').tap();
  await eventually(() => rosterOf(ana)).toEqual([NAME]);
  expect(host.output).toContain('Ben has left.');
  expect(host.output).not.toContain('differs');

  host.child.kill('SIGINT');
  await eventually(() => ana.getByRole('dialog').textContent()).toContain('The host has stopped.');
  await eventually(() => host.child.exitCode).toBe(0);
});

test('a game of two drawings is played by its --rules, and a rule that throws is told', {
  timeout: PATIENCE,
}, async () => {
  const rules = `import { coin } from 'garabato/game';
    export default {
      behaviors: { gem: { ...coin, touch(game, actor) { game.state.gems = 7; game.remove(actor); } } },
      setup(game) {
        game.on('step', () => {
          if (game.player.input.action) throw new Error('No action here');
        });
      },
    };`;
  const files = {
    'rules.js': rules,
    'field.svg': svgOf([
      floor(800),
      alive(cat(60), layer('gem', INKS.key, [200, 270, 20, 30]), layer('exit to=cave', INKS.door, [400, 200, 40, 100])),
    ]),
    'cave.svg': svgOf([floor(800), alive(cat(60), house(400))]),
  };
  const host = await hostFiles(files, ['field.svg', '--rules', 'rules.js']);
  const page = await open(host.url);
  await enter(page, '', 'Blue');
  expect([await rosterOf(page), new URL(page.url()).search]).toEqual([['Player 1'], expect.stringMatching(/^\?room=/)]);
  await holdKey(page, 'ArrowRight', () => garabato.session.round.over);
  expect(await page.evaluate(() => [garabato.game.room, garabato.game.state.gems])).toEqual(['cave', 7]);
  await button(page, 'Play together').click();
  await until(page, () => garabato.session.round.number === 2 && garabato.game.room === 'field');

  await page.keyboard.down('KeyE');
  await eventually(() => page.getByRole('dialog').textContent()).toContain('No action here');
  await eventually(() => host.output).toMatch(/rules\.js:6: .*No action here/);
  expect(host.output).not.toContain('differs');
});
