import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { garabato, ROOT, scratch } from './support/command.js';
import { box, goal, room } from './support/puzzles.js';
import { samplesIn } from './support/samples.js';

const small = (...shapes) => room('start runner', shapes, { width: 400 });
const DRAWINGS = {
  'clean.svg': small(goal(340)),
  'speck.svg': small(goal(340), box('blot', 200, 380, 2, 2)),
  'sealed.svg': small(goal(340), box('', 200, 0, 4, 400)),
  'high.svg': small(goal(200, 100)),
  'endless.svg': small(),
  'text.svg': 'no drawing',
};

function folderOfDrawings() {
  const folder = scratch();
  for (const [name, svg] of Object.entries(DRAWINGS)) writeFileSync(join(folder, name), svg);
  return folder;
}

const check = (line, folder = folderOfDrawings()) => garabato(['check', ...line.split(' ')], folder);

test('a clean level gets one line and exits 0, and a problem gets its place, name and fix and exits 1', () => {
  expect(check('clean.svg')).toMatchObject({ status: 0, stdout: 'clean.svg: no problems\n', stderr: '' });
  const { status, stdout } = check('speck.svg');
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/1\. warning: A speck.*\(201, 381\).*"blot".*\n +Erase it/),
  ]);
});

test('--solve writes a replay that `garabato run` confirms, and a picture of the route and the area reached', () => {
  const folder = folderOfDrawings();
  const { status, stdout } = check(
    'clean.svg --solve --budget 3600 --hero triangle --replay out --picture p.png',
    folder,
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining('Won: the triangle')]);
  const run = garabato(['run', 'clean.svg', '--replay', 'out', '--json'], folder);
  expect([run.status, JSON.parse(run.stdout).status]).toEqual([0, 'won']);
  const { width, height, data } = PNG.sync.read(readFileSync(join(folder, 'p.png')));
  const column = Array.from({ length: height }, (_, y) => [...data.subarray(4 * (y * width + 200)).slice(0, 3)]);
  expect(column.some(([red, , blue]) => red < 80 && blue > 200)).toBe(true);
  expect(column.some(([red, green]) => red > 150 && green - red > 30)).toBe(true);
});

test('"sealed off" and "not found" exit 1, and leave an earlier replay as it was', () => {
  const folder = folderOfDrawings();
  writeFileSync(join(folder, 'old.replay'), 'earlier');
  for (const [drawing, words] of [
    ['sealed.svg', 'Sealed off'],
    ['high.svg', 'Not found within the budget of 0.2 s. The nearest approach was'],
  ]) {
    const { status, stdout } = check(`${drawing} --budget 0.2 --replay old.replay`, folder);
    expect([status, stdout]).toEqual([1, expect.stringContaining(words)]);
  }
  expect(readFileSync(join(folder, 'old.replay'), 'utf8')).toBe('earlier');
});

test('a level that is not shown to be winnable never has "no problems"', () => {
  const folder = folderOfDrawings();
  const headlines = (line) => check(line, folder).stdout.match(/^\w+\.svg: .*/gm);
  expect(check('endless.svg', folder)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^endless.svg: 1 error\n.*Nothing is named "goal"/),
  });
  expect(headlines('endless.svg high.svg sealed.svg --budget 0')).toEqual([
    'endless.svg: no goal',
    'high.svg: no way found',
    'sealed.svg: sealed off, 1 error',
  ]);
});

test('--json has one shape for one drawing or several, and one that cannot be read spoils no other', () => {
  const folder = folderOfDrawings();
  expect(JSON.parse(check('clean.svg --json', folder).stdout)).toEqual({
    ok: true,
    drawings: [{ drawing: 'clean.svg', ok: true, hero: 'runner', problems: [], solution: null }],
  });
  mkdirSync(join(folder, 'out'));
  const { status, stdout } = check(
    'text.svg speck.svg clean.svg --json --budget 3600 --picture out --replay out',
    folder,
  );
  expect(status).toBe(2);
  const { ok, drawings } = JSON.parse(stdout);
  expect([ok, ...drawings]).toMatchObject([
    false,
    { drawing: 'text.svg', ok: false, error: { code: expect.any(String) } },
    { ok: false, problems: [{ code: 'speck', place: { x: 201, y: 381 } }], solution: { verdict: 'won' } },
    { ok: true, replay: join('out', 'clean.replay'), picture: join('out', 'clean.png') },
  ]);
  expect(Object.keys(drawings[2].solution).sort().join(' ')).toBe(
    'ended hero message nearest routeSteps seed steps traps unreachedCoins verdict',
  );
  expect(readdirSync(join(folder, 'out')).sort()).toEqual(['clean.png', 'clean.replay', 'speck.png', 'speck.replay']);
});

test.each([
  ['--replay clean.svg high.svg', /no name for one/],
  ['clean.svg --picture clean.svg', /\.png/],
  ['clean.svg --replay nowhere/out', /folder does not exist/],
  ['clean.svg high.svg --picture p.png', /names a folder/],
  ['clean.svg ./clean.svg --picture .', /written twice/],
  ['clean.svg --budget soon', /--budget/],
])('`check %s` is a wrong call, and writes nothing', (line, complaint) => {
  const folder = folderOfDrawings();
  expect(check(line, folder)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(complaint) });
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(Object.fromEntries(files)).toEqual(DRAWINGS);
});

test.skipIf(process.platform === 'win32')('a terminal shows progress, and Ctrl-C reports what it has', async () => {
  const asOnATerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
  const line = 'check high.svg clean.svg --budget 3600 --json'.split(' ');
  const child = spawn(process.execPath, [...asOnATerminal, join(ROOT, 'dist/cli.js'), ...line], {
    cwd: folderOfDrawings(),
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const heard = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (heard[stream] += text));
  await expect.poll(() => heard.stderr, { timeout: 100_000 }).toMatch(/of 3600 s, \d+ px from the goal/);
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([1, null]);
  expect(JSON.parse(heard.stdout).drawings).toMatchObject([
    { solution: { verdict: 'not-found', ended: 'interrupted', nearest: { distance: expect.any(Number) } } },
    { error: { code: 'interrupted' } },
  ]);
});

test('the transcript in the manual is true of the drawing there', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'cave.svg'), samplesIn('docs/check.md', 'svg')[0]);
  const [command, ...lines] = samplesIn('docs/check.md', 'console')[0].split('\n');
  expect(garabato(command.split(' ').slice(2), folder).stdout).toBe(lines.join('\n'));
});
