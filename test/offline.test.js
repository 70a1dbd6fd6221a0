// The static site works offline once it has been visited, can be installed, and takes a new release.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addServiceWorker } from '../scripts/offline.js';
import { until, useBrowser } from './support/browser.js';
import { play, ROOT, scratch } from './support/command.js';
import { DESKTOP } from './support/screens.js';
import { serveStatic } from './support/static-site.js';
import { controlsOf, isOpen, materialsAt } from './support/studio.js';

const open = useBrowser();
const OPTIONS = { ...DESKTOP, serviceWorkers: 'allow' };

test('it plays, draws and shares with no network, and a new release takes over with the work kept', {
  timeout: 400_000,
}, async () => {
  const site = scratch();
  cpSync(join(ROOT, 'dist/page'), site, { recursive: true, filter: (path) => !/[\\/]manual([\\/]|$)/.test(path) });
  const server = {};
  const page = await open(
    await serveStatic(site, new Proxy(server, { has: () => server.isDown, get: () => null }), '/a/'),
    OPTIONS,
  );
  const { press, stroke } = await controlsOf(page, DESKTOP);
  await until(page, () => navigator.serviceWorker.controller !== null);
  const { errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);

  server.isDown = true;
  await page.reload();
  await press('Play');
  await until(page, () => document.title.includes('·'));
  await page.reload();
  await press('Studio');
  await isOpen(page, 'The ');
  await stroke([500, 200]);
  await press('Share');
  await Promise.all([page.waitForEvent('download', { timeout: 100_000 }), press('Game file')]);

  server.isDown = false;
  writeFileSync(join(site, 'main.js'), `window.isNewer = true;${readFileSync(join(site, 'main.js'), 'utf8')}`);
  await addServiceWorker(site);
  await page.reload();
  await until(page, async () => (await navigator.serviceWorker.getRegistration()).waiting !== null);
  expect(await page.evaluate(() => window.isNewer)).toBeUndefined();
  await page.reload();
  await page.waitForFunction(() => window.isNewer && document.querySelector('.toolbar'), null, { timeout: 60_000 });
  expect(await materialsAt(page, [500, 200])).toEqual(['solid']);
});

test('what `garabato play` serves is never cached', async () => {
  const page = await open(await play([]), OPTIONS);
  await expect
    .poll(() => page.requested.some((each) => each.endsWith('service-worker.js')), { timeout: 60_000 })
    .toBe(true);
  await (await controlsOf(page, DESKTOP)).press('Studio');
  await isOpen(page, 'The ');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
