// The manual as a part of the static site.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { play, ROOT } from './support/command.js';
import { serveStatic } from './support/static-site.js';

const open = useBrowser();
const SITE = join(ROOT, 'dist/page');
const PAGES = readdirSync(join(SITE, 'manual'), { recursive: true }).filter((name) => name.endsWith('.html'));

test('it has every page of docs/ and every example', () => {
  const named = (folder, extension) => readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(extension));
  const expected = [
    ...named('docs', '.md').map((name) => name.replace('.md', '.html')),
    ...named('examples', '.ts').map((name) => join('examples', name.replace('.ts', '.html'))),
  ];
  expect(PAGES).toEqual(expect.arrayContaining([...expected, join('api', 'garabato.html')]));
});

test('each of its links, pictures and frames leads somewhere', () => {
  const broken = PAGES.flatMap((page) => {
    const from = join(SITE, 'manual', page);
    const links = readFileSync(from, 'utf8').matchAll(/<\w+ [^>]*(?:href|src)="(?!https?:|data:)([^"#]*)#?([^"]*)"/g);
    const isBroken = ([, file, anchor]) => {
      const to = file ? join(dirname(from), file) : from;
      return !existsSync(to) || (anchor && !readFileSync(to, 'utf8').includes(` id="${anchor}"`));
    };
    return [...links].filter(isBroken).map(([link]) => `${page}: ${link}`);
  });
  expect(broken).toEqual([]);
});

describe.each([
  ['a desktop', { width: 1280, height: 720 }],
  ['a phone', { width: 320, height: 640 }],
])('on %s', (_, viewport) => {
  const fits = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

  test('a search for the usual word leads to the page that explains it, under any path', async () => {
    const page = await open(`${await serveStatic(SITE, {}, '/some/site/')}manual/api/garabato.html`, { viewport });
    const search = page.getByRole('searchbox');
    const results = page.locator('#results');
    const wanted = {
      restitution: 'Bodies: Things',
      'continuous collision': 'Bodies: Two collisions',
      'angular velocity': 'Bodies: Things',
      destructible: 'Terrain',
      'double jump': 'The character: Moves',
      buoyancy: 'Zones',
    };
    for (const [words, section] of Object.entries(wanted)) {
      await search.fill(words);
      await expect.poll(async () => (await results.getByRole('link').allTextContents()).slice(0, 5)).toContain(section);
    }
    await search.fill('<b>zzyzx');
    await expect.poll(() => results.textContent()).toBe('Nothing has all the words of “<b>zzyzx”.');
    await search.fill('tunnelling');
    await results.getByRole('link', { name: 'Bodies: Two collisions' }).click();
    await page.waitForURL('**/some/site/manual/bodies.html#two-collisions');
    expect(await page.getByRole('heading', { name: 'Two collisions' }).isVisible()).toBe(true);
    expect(await fits(page)).toBe(true);
  });

  test('`garabato play` serves it, with pictures, and an example plays beside its code', async () => {
    const page = await open(`${await play([])}manual/index.html`, { viewport });
    await until(page, () => document.images[0].naturalWidth > 0);
    if (viewport.width < 860) await page.getByRole('link', { name: 'Contents' }).click();
    await page.getByRole('navigation').getByRole('link', { name: 'Bike' }).click();
    await page.waitForURL('**/examples/bike.html');
    expect(await page.locator('pre').textContent()).toContain('world.addSlider(');
    const canvas = page.frameLocator('iframe').locator('canvas');
    const colors = () =>
      canvas.evaluate((it) => new Set(it.getContext('2d').getImageData(0, 0, it.width, it.height).data).size);
    await expect.poll(colors, { timeout: 60_000 }).toBeGreaterThan(20);
    expect(await fits(page)).toBe(true);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await until(page, () => window.garabato);
  });
});
