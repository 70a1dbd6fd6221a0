import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { until, useBrowser } from './support/browser.js';
import { garabato, meadow, play, scratch } from './support/command.js';
import { jpeg, png } from './support/pictures.js';

const open = useBrowser();

const BLOCK = png(4, 4, () => [200, 0, 0, 255]);
const linking = (link) => meadow(300, `<image xlink:href="${link}" x="300" y="100" width="100" height="100"/>`);

/** A folder `art` for the drawing, with images in it and beside it. */
function studio() {
  const outer = scratch();
  const folder = join(outer, 'art');
  mkdirSync(join(folder, 'my parts'), { recursive: true });
  mkdirSync(join(outer, 'art2'));
  for (const name of ['a.png', 'my parts/ñ.png', '100% #1.png', '../out.png', '../art2/a.png'])
    writeFileSync(join(folder, name), BLOCK);
  writeFileSync(
    join(folder, 'a.jpg'),
    jpeg(8, 8, () => [200, 0, 0, 255]),
  );
  writeFileSync(join(folder, 'a.svg'), '<svg width="4" height="4"><rect width="4" height="4"/></svg>');
  writeFileSync(join(folder, 'notes.png'), 'dear diary');
  symlinkSync(join(outer, 'out.png'), join(folder, 'way-out.png'));
  symlinkSync(join(outer, 'art2'), join(folder, 'door'));
  symlinkSync('a.png', join(folder, 'alias.png'));
  symlinkSync(folder, join(outer, 'shortcut'));
  const path = join(folder, 'level.svg');
  const draw = (link) =>
    writeFileSync(path, linking(link.replace('URL', pathToFileURL(folder)).replace('PATH', folder)));
  return { outer, folder, path, draw };
}

test.each([
  'a.png',
  './a.jpg',
  'a.svg',
  'my%20parts/%C3%B1.png',
  'my parts/ñ.png',
  'my parts\\ñ.png',
  '100% #1.png',
  '100%25%20%231.png',
  '../art/a.png',
  'alias.png',
  'URL/my%20parts/%C3%B1.png',
  'PATH/a.png',
])('the image %s, in the drawing’s folder, is solid', async (link) => {
  const { outer, path, draw } = studio();
  draw(link);
  const sources = [path, pathToFileURL(path), ...(link.startsWith('..') ? [] : [join(outer, 'shortcut/level.svg')])];
  for (const source of sources) {
    const { terrain, warnings } = await loadLevel(source);
    expect([terrain.hitTest(350, 150), warnings]).toEqual([true, []]);
  }
});

test.each([
  ['../out.png', /outside the drawing's folder.*Embed it/],
  ['%2e%2e/out.png', /outside/],
  ['..\\out.png', /outside/],
  ['../art2/a.png', /outside/],
  ['../gone.png', /outside/],
  ['URL/../out.png', /outside/],
  ['PATH/../out.png', /outside/],
  ['way-out.png', /outside/],
  ['door/a.png', /outside/],
  ['..%2Fout.png', /does not exist/],
  ['gone.png', /"gone.png" is left out. It does not exist.*put it in the drawing's folder/],
  ['my parts', /is a folder/],
  ['notes.png', /not a PNG/],
])('the image %s is left out, with a warning', async (link, message) => {
  const { path, draw } = studio();
  draw(link);
  const { terrain, warnings } = await loadLevel(path);
  expect([terrain.hitTest(350, 150), warnings]).toEqual([
    false,
    [{ code: 'linked-image', message: expect.stringMatching(message) }],
  ]);
});

test('no link is fetched, even by a drawing that came from that server', async () => {
  const asked = [];
  const server = createServer(({ url }, response) => response.end(asked.push(url) && linking('a.png')));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const { path, draw } = studio();
  draw(`${url}/a.png`);
  expect((await loadLevel(path)).warnings[0].message).toMatch(/never fetched/);
  expect((await loadLevel(`${url}/level.svg`)).warnings[0].message).toMatch(/has no folder/);
  expect(asked).toEqual(['/level.svg']);
});

test('readLink gives the images of a drawing that has no folder', async () => {
  const readLink = async (link) => ({ 'a.png': BLOCK })[link];
  expect((await loadLevel(linking('a.png'), { readLink })).terrain.hitTest(350, 150)).toBe(true);
});

describe('the commands', () => {
  test('run and bake read a linked image, and the baked level needs it no more', async () => {
    const { outer, folder, draw } = studio();
    draw('a.png');
    expect(JSON.parse(garabato(['run', 'art/level.svg', '--json'], outer).stdout).warnings).toEqual([]);
    garabato(['bake', 'art/level.svg', '-o', 'a.level'], outer);
    rmSync(folder, { recursive: true });
    expect((await loadLevel(readFileSync(join(outer, 'a.level')))).terrain.hitTest(350, 150)).toBe(true);
  });

  test('play follows a linked image as it comes and changes, and serves no other file', async () => {
    const { folder, path, draw } = studio();
    draw('new%20one.png');
    const url = await play([path]);
    const page = await open(url);
    await until(page, () => window.garabato?.level.warnings[0].message.includes('does not exist'));
    writeFileSync(join(folder, 'new one.png'), BLOCK);
    await until(page, () => window.garabato.level.terrain.hitTest(350, 110));
    writeFileSync(
      join(folder, 'new one.png'),
      png(8, 8, (_, y) => [0, 0, 0, y < 4 ? 0 : 255]),
    );
    await until(
      page,
      () => !window.garabato.level.terrain.hitTest(350, 110) && window.garabato.level.terrain.hitTest(350, 190),
    );

    const statusOf = async (link) => (await fetch(`${url}drawing/0?${new URLSearchParams({ link })}`)).status;
    expect(await Promise.all(['new%20one.png', 'a.png', '../out.png'].map(statusOf))).toEqual([200, 404, 404]);
    draw('way-out.png');
    await until(page, () => window.garabato.level.warnings[0]?.message.includes('outside'));
    expect(await statusOf('way-out.png')).toBe(403);
  });
});
