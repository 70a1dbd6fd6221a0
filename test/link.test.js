// A studio's work as a link.
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { OpenWork } from '../src/web/studio/open-work.ts';
import { fragmentOf, workFromLink } from '../src/web/studio/sharing/link.ts';
import { editsOf, newPage, newWork } from '../src/web/studio/work.ts';
import { meadow } from './support/command.js';
import { seeded } from './support/random.js';

const random = seeded(1);
const onGrid = (value) => Math.round(value * 20) / 20;
function wave(count, shake = 0) {
  const [x, y, turn] = [100 + 300 * random(), 100 + 100 * random(), random() / 5];
  const pointAt = (i) => ({
    x: onGrid(x + 4 * i),
    y: onGrid(y + 30 * Math.sin(turn * i) + shake * random()),
    width: 10,
  });
  return {
    type: 'draw',
    material: 'ice',
    color: '#ff0000',
    points: Array.from({ length: count }, (_, i) => pointAt(i)),
  };
}

function workOf(edits) {
  const page = newPage([{ name: 'meadow.svg', bytes: new TextEncoder().encode(meadow()) }], []);
  return newWork('Señor <b>', [{ ...page, steps: edits.map((edit) => [edit]), done: edits.length }]);
}
const linkOf = async (work) => (await fragmentOf(work)).replace('game=', '');
const forged = (value) =>
  `1.${deflateSync(typeof value === 'string' ? value : JSON.stringify(value)).toString('base64url')}`;
const contentOf = (link) => JSON.parse(inflateSync(Buffer.from(link.slice(2), 'base64url')));

test('a hundred strokes, a picture and a hero come back exactly, from a link that a chat can carry', async () => {
  const picture = { width: 1, height: 1, data: Uint8ClampedArray.of(9, 8, 7, 255) };
  const paste = { type: 'paste', material: 'solid', picture, box: { left: 5, top: 5, right: 25, bottom: 25 } };
  const hero = { type: 'alive', name: 'start', figure: { marks: [wave(5)], poses: { run: [[paste]] } } };
  const work = workOf([...Array.from({ length: 100 }, () => wave(50)), hero, { type: 'remove', marker: 0 }]);
  const link = await linkOf(work);
  const copy = await workFromLink(link);
  expect([copy.title, copy.pages[0].files, editsOf(copy.pages[0])]).toEqual([
    work.title,
    work.pages[0].files,
    editsOf(work.pages[0]),
  ]);
  expect([link, link.length < 8000, copy.id === work.id]).toEqual([expect.stringMatching(/^1\.[\w-]+$/), true, false]);
});

test('a link of version 1 opens', async () => {
  const open = await OpenWork.load(
    await workFromLink(readFileSync(new URL('fixtures/link-v1.txt', import.meta.url), 'utf8').trim()),
  );
  const [{ level }] = open.playable();
  expect([open.work.title, level.terrain.materialAt(300, 100), level.markers.at(-1).picture.width]).toEqual([
    'Hill',
    'ice',
    30,
  ]);
});

test('a work that is too long for a link says so', async () => {
  const work = workOf(Array.from({ length: 400 }, () => wave(200, 40)));
  await expect(fragmentOf(work)).rejects.toThrow(/too large for a link: it needs \d+ characters.*Share the game file/);
});

test('a link that is cut short or changed anywhere is refused as damaged', async () => {
  const link = await linkOf(workOf([wave(20)]));
  for (let at = 0; at < link.length - 2; at += 7) {
    for (const broken of [
      link.slice(0, at),
      `${link.slice(0, at)}${link[at] === 'A' ? 'B' : 'A'}${link.slice(at + 1)}`,
    ])
      await expect(workFromLink(broken)).rejects.toThrow('is damaged or was cut short');
  }
});

test('one that is newer, oversized or not a work is refused with its cause', async () => {
  const good = contentOf(await linkOf(workOf([wave(3)])));
  const withEdits = (edits) => forged({ ...good, pages: [{ ...good.pages[0], edits }] });
  const huge = { type: 'draw', material: 'solid', points: [{ x: 0, y: 0, width: 4096 }] };
  await expect(workFromLink('2.abc')).rejects.toThrow('made by a newer Garabato');
  for (const link of [`1.${'A'.repeat(70_000)}`, forged(' '.repeat(20e6)), withEdits(Array(500).fill(huge))])
    await expect(workFromLink(link)).rejects.toThrow('holds more than a link may');
  for (const value of [
    '{',
    null,
    {},
    { title: 'x', pages: [] },
    { title: 5, pages: good.pages },
    { ...good, pages: [good.pages[0], good.pages[0]] },
  ])
    await expect(workFromLink(forged(value))).rejects.toThrow('is damaged');
  await expect(workFromLink(withEdits([{ type: 'run', code: 'x' }])).then(OpenWork.load)).rejects.toThrow(
    'edit.type must be',
  );
});

test('it can give the loader no option but those of the studio’s own form', async () => {
  const good = contentOf(await linkOf(workOf([])));
  good.pages[0].reading = { scale: 2, readLink: 'x', materials: { lava: {} } };
  expect((await workFromLink(forged(good))).pages[0].reading).toEqual({ scale: 2 });
});
