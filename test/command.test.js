import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { garabato, meadow, play, ROOT, scratch } from './support/command.js';

function folderWith(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test('--version and --help succeed, and the help has examples', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(garabato(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  for (const args of [[], ['play'], ['run']]) {
    expect(garabato([...args, '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  }
});

test.each([
  [['run', 'gone.svg'], 2, /gone.svg does not exist/],
  [['play', 'gone.svg'], 2, /gone.svg does not exist/],
  [['run', 'nothing.svg'], 2, /empty file/],
  [['play', 'words.png'], 2, /a text file/],
  [['run', '.'], 2, /a folder/],
  [['run', 'blank.svg'], 1, /empty drawing/],
  [['run', 'new\nline\x1b[2J.svg'], 2, /new\\x0aline\\x1b/],
  [['run'], 2, /missing required argument.*garabato run --help/],
  [['good.svg'], 2, /put `play` before it/],
  [['run', 'good.svg', '--colors', 'red=hazard'], 2, /a list such as/],
  [['bake', 'good.svg', '-o', '.'], 2, /it is a folder/],
  [['bake', 'good.svg', '-o', ''], 2, /name of the file to write is empty/],
  [['pley'], 2, /Did you mean play/],
  [['run', 'good.svg', '--seconds', 'soon'], 2, /--seconds.*a number from 0/],
  [['run', 'good.svg', '--hold', 'sideways'], 2, /left, right/],
  [['run', 'good.svg', '--picture', 'no/such/path.png'], 2, /folder does not exist/],
  [['run', 'good.png', '--picture', './good.png'], 2, /would overwrite the drawing/],
])('%j exits with %d and one clear line', (args, status, message) => {
  const files = {
    'nothing.svg': '',
    'words.png': 'hello',
    'blank.svg': '<svg width="9" height="9"/>',
    'good.svg': meadow(),
    'good.png': meadow(),
  };
  const folder = folderWith(files);
  const result = garabato(args, folder);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(/^garabato: [^\n]+\n$/) });
  expect(result.stderr).toMatch(message);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
});

test('the manual lists every command, and names every option of each', () => {
  const read = (page) => readFileSync(join(ROOT, 'docs', page), 'utf8');
  const manual = read('command-line.md');
  const commands = [...garabato(['--help']).stdout.matchAll(/^ {2}(?!help|garabato)([a-z]+) /gm)].map(
    ([, name]) => name,
  );
  const rows = [...manual.matchAll(/^\| \[`(\w+) .*`\]\((.*)\) \|/gm)];
  expect(rows.map(([, name]) => name)).toEqual(commands);
  expect(commands).toContain('outlines');
  for (const [, name, link] of rows) {
    const { status, stdout } = garabato([name, '--help']);
    const text = manual + (link.startsWith('#') ? '' : read(link));
    expect([status, stdout.includes('Examples:')]).toEqual([0, true]);
    const flags = stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? [];
    expect(flags.filter((flag) => !text.includes(flag))).toEqual([]);
  }
});

test('new writes a level that loads with no warning, and overwrites nothing', () => {
  const folder = folderWith({ 'mine.svg': 'mine' });
  expect(garabato(['new', 'mine.svg'], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(garabato(['new', 'cave.svg'], folder).status).toBe(0);
  expect([readdirSync(folder).sort(), readFileSync(join(folder, 'mine.svg'), 'utf8')]).toEqual([
    ['cave.svg', 'mine.svg'],
    'mine',
  ]);
  const result = JSON.parse(garabato(['run', 'cave.svg', '--hold', 'right', '--json'], folder).stdout);
  expect([result.warnings, result.status, result.events.at(-1).type]).toEqual([[], 'lost', 'hurt']);
});

test('bake writes a level that runs as the drawing does, and never over the drawing', () => {
  const folder = folderWith({ 'a.svg': meadow() });
  const ran = (file, ...more) =>
    JSON.parse(garabato(['run', file, '--hold', 'right', '--json', ...more], folder).stdout);
  expect(garabato(['bake', 'a.svg', '-o', 'a.svg'], folder).status).toBe(2);
  expect(garabato(['bake', 'a.svg', '-o', 'a.level', '--scale', '2'], folder).status).toBe(0);
  expect(ran('a.level')).toEqual({ ...ran('a.svg', '--scale', '2'), drawing: 'a.level', status: 'won' });
});

test('bake -o *.svg costs no drawing', () => {
  const folder = folderWith({ 'a.svg': meadow(), 'b.svg': meadow(320) });
  const { status, stderr } = garabato(['bake', '-o', 'a.svg', 'b.svg'], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining('End it with .level')]);
  expect(readFileSync(join(folder, 'a.svg'), 'utf8')).toBe(meadow());
});

test.skipIf(process.platform === 'win32')(
  'an output is written through a link, and never in the place of a pipe',
  () => {
    const folder = folderWith({ 'a.svg': meadow(), 'real.level': 'old' });
    symlinkSync('real.level', join(folder, 'link.level'));
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    expect(['link.level', 'pipe'].map((to) => garabato(['bake', 'a.svg', '-o', to], folder).status)).toEqual([0, 2]);
    expect(readFileSync(join(folder, 'real.level'), 'latin1')).toMatch(/^garabato level/);
    expect(lstatSync(join(folder, 'pipe')).isFIFO()).toBe(true);
  },
);

describe('run', () => {
  test('says what happened', () => {
    const { stdout, status } = garabato(['run', 'a.svg', '--seconds', '2'], folderWith({ 'a.svg': meadow() }));
    expect(status).toBe(0);
    // The centre rests 32 / 2√3 above the ground, after falling √(2 × 90.7 / 1000) seconds.
    expect(stdout).toMatch(/0.43 s {2}landed at \(100, 291\)\n +2.00 s {2}at rest at \(100, 291\)\nStatus: playing/);
  });

  test('--json prints one value, also for an error', () => {
    const folder = folderWith({ 'a.svg': meadow() });
    const json = (...args) => JSON.parse(garabato(['run', ...args, '--json'], folder).stdout);
    expect(json('a.svg', '--hold', 'right', '--scale', '2')).toMatchObject({
      status: 'won',
      width: 1600,
      start: { x: 200, y: 400 },
    });
    expect(json('a.svg', '--hold', 'left')).toMatchObject({ status: 'lost' });
    expect(json('b.svg')).toMatchObject({ error: { code: 'not-found' } });
    expect(json('a.svg', '--what')).toMatchObject({ error: { code: 'wrong-call' } });
  });

  test('--picture shows the level and the path', () => {
    const folder = folderWith({ 'a.svg': meadow() });
    garabato(['run', 'a.svg', '--picture', 'path.png'], folder);
    const { width, height, data } = PNG.sync.read(readFileSync(join(folder, 'path.png')));
    const colorAt = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
    expect([width, height, colorAt(400, 350), colorAt(100, 240)]).toEqual([800, 400, [0, 128, 0], [230, 57, 70]]);
  });

  test('--picture tells what is solid from scenery and faint paint of the same colour', () => {
    const shapes = `<rect id="foreground" width="200" height="200" opacity=".6"/><rect id="decor" width="40" height="40"/>
      <rect x="50" width="40" height="40" opacity=".4"/><rect y="150" width="200" height="50" fill="#fff"/>`;
    const folder = folderWith({ 'a.svg': `<svg width="200" height="200">${shapes}</svg>` });
    garabato(['run', 'a.svg', '--picture', 'path.png', '--seconds', '0'], folder);
    const { width, data } = PNG.sync.read(readFileSync(join(folder, 'path.png')));
    const isDark = ([x, y]) => data[4 * (y * width + x)] < 200;
    const places = { decor: [20, 20], faint: [70, 20], sky: [180, 80], ground: [20, 180] };
    expect(Object.keys(places).filter((name) => isDark(places[name]))).toEqual(['ground']);
  });

  test('--area and --paper reach the loader', () => {
    const shapes =
      '<rect width="900" height="200" fill="#a55"/><rect x="50" y="50" width="800" height="99" fill="#fff"/>';
    const folder = folderWith({ 'a.svg': `<svg width="200" height="200">${shapes}</svg>` });
    const { stdout } = garabato(['run', 'a.svg', '--area', 'drawing', '--paper', 'fff', '--json'], folder);
    expect(JSON.parse(stdout)).toMatchObject({ width: 900, start: { y: 119 }, player: { grounded: true } });
  });

  test('a start that is buried is a problem in the level', () => {
    const { status, stdout } = garabato(['run', 'a.svg'], folderWith({ 'a.svg': meadow(100) }));
    expect([status, stdout]).toEqual([1, expect.stringContaining('was crushed or buried at (100, 200)')]);
  });
});

describe('play', () => {
  const request = (url, path, headers = {}) =>
    new Promise((resolve, reject) => {
      get(url, { path, headers }, (response) => resolve(response.resume())).on('error', reject);
    });

  test('serves the page and the drawing, nothing else, and to its own host name alone', async () => {
    const url = await play([join(folderWith({ 'a.svg': meadow(), 'secret.txt': 'secret' }), 'a.svg')]);
    const { hostname, port } = new URL(url);
    const statusOf = async (path, headers) => (await request(url, path, headers)).statusCode;
    expect(hostname).toBe('127.0.0.1');
    expect(await (await fetch(`${url}drawing/0`)).text()).toBe(meadow());
    expect([await statusOf('/'), await statusOf('/', { host: `localhost:${port}` })]).toEqual([200, 200]);
    for (const path of [
      '/secret.txt',
      '/drawing/secret.txt',
      '/drawing/1',
      '/../cli.js',
      '/%2e%2e/cli.js',
      '/cli.js',
      '/%',
    ]) {
      expect(await statusOf(path), path).toBe(404);
    }
    for (const host of [`example.test:${port}`, `localhost.example.test:${port}`, '127.0.0.1:1']) {
      expect(await statusOf('/drawing/0', { host }), host).toBe(403);
    }
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  });

  test('takes a later port if one is busy', async () => {
    const first = Number(new URL(await play([])).port);
    const second = Number(new URL(await play(['--port', String(first)])).port);
    expect(second).toBeGreaterThan(first);
    expect(second).toBeLessThan(first + 100);
  });

  test.skipIf(process.platform !== 'linux')('opens the browser', async () => {
    const folder = scratch();
    const [browser, log] = [join(folder, 'browser'), join(folder, 'browser.log')];
    writeFileSync(browser, '#!/bin/sh\necho "$1" > "$0.log"\n', { mode: 0o755 });
    const url = await play([], {
      env: { BROWSER: browser, DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic' },
    });
    await expect.poll(() => existsSync(log) && readFileSync(log, 'utf8'), { timeout: 30_000 }).toBe(`${url}\n`);
  });
});
