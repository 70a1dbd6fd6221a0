// Drawings read by the library as a user installs it: in Node, and in a page with no bundler.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.js';
import { WRITERS } from './support/layered-files.js';
import { packedProject } from './support/packed.js';
import { claiming, pngHeader } from './support/pictures.js';
import { bmp, gif, LOSSY, webp } from './support/raster-files.js';
import { FAULTS, hasFaults } from './support/shared.js';
import { serveStatic } from './support/static-site.js';

const open = useBrowser();

/** A module that says what becomes of each of a list of `[file, options]`. */
const SURVEY = `import { loadLevel } from './node_modules/garabato/dist/level.js';
export async function survey(loads) {
  const results = [];
  for (const [file, options] of loads) results.push(await loadLevel(file, options).then(describe, ({ code, message }) => ({ code, message })));
  return results;
}
function describe({ terrain, width, height, markers, warnings }) {
  const { data } = terrain.toPixels();
  // The bounds of what is solid, but for a floor in the lowest 10 rows.
  const [above, materials] = [[width, height, 0, 0], new Set()];
  let solid = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) {
    if (data[4 * (y * width + x) + 3] < 128) continue;
    solid++;
    if (y < height - 10) above.splice(0, 4, Math.min(above[0], x), Math.min(above[1], y), Math.max(above[2], x + 1), y + 1);
    materials.add(terrain.materialAt(x + 0.5, y + 0.5));
  }
  const notes = warnings.filter(({ code }) => code !== 'no-start').map(({ message }) => message);
  return { solid, above, materials: [...materials].sort(), notes, markers: markers.map(({ kind, properties }) => [kind, properties]) };
}`;

const projectOf = (files) =>
  packedProject({ 'survey.js': SURVEY, 'index.html': '<!doctype html><title>a</title>', ...files });
const surveyIn = (page, loads) =>
  page.evaluate(`import('./survey.js').then(({ survey }) => survey(${JSON.stringify(loads)}))`);

/** The results in Node, once Chromium is seen to give the same. */
async function surveyed(files, loads) {
  const project = projectOf(files);
  const program = `import { survey } from './survey.js'; console.log(JSON.stringify(await survey(${JSON.stringify(loads)})));`;
  const inNode = JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: project }));
  expect(await surveyIn(await open(await serveStatic(project)), loads)).toEqual(inNode);
  return inNode;
}

const ground = (_, y) => [0, 0, 0, y >= 20 ? 255 : 0];
const SVG = '<svg width="48" height="32"><rect y="20" width="48" height="12"/></svg>';

test('every kind of picture, and packed data with bytes after its end, load in a page as in Node', async () => {
  const rows = Buffer.from(Array.from({ length: 32 }, (_, y) => [0, ...Array(48).fill(ground(0, y)).flat()]).flat());
  const pngOf = (packed) => claiming(pngHeader(48, 32), packed);
  const spoiled = gzipSync(SVG);
  spoiled[spoiled.length - 6] ^= 1;
  const good = {
    'a.webp': webp(48, 32, ground),
    'lossy.webp': LOSSY['with alpha'],
    'a.gif': gif(48, 32, { colorAt: ground }),
    'a.bmp': bmp(48, 32, (_, y) => (y >= 20 ? [0, 0, 0, 255] : [255, 255, 255, 255])),
    'embedding.svg': `<svg width="48" height="32"><image href="data:image/webp;base64,${webp(48, 32, ground).toString('base64')}"/></svg>`,
    'trailing.png': pngOf(Buffer.concat([deflateSync(rows), Buffer.from('more')])),
    'trailing.aseprite': WRITERS.aseprite([
      { name: 'a', color: [0, 0, 0], boxes: [[0, 20, 48, 12]], trailing: 'more' },
    ]),
    'padded.svgz': Buffer.concat([gzipSync(SVG), Buffer.alloc(99)]),
    'two-parts.svgz': Buffer.concat([gzipSync(SVG.slice(0, 30)), gzipSync(SVG.slice(30))]),
  };
  const bad = {
    'short.png': pngOf(deflateSync(rows.subarray(9))),
    'short.svgz': gzipSync(SVG).subarray(0, -9),
    'spoiled.svgz': spoiled,
  };
  const files = { ...good, ...bad };
  const results = await surveyed(
    files,
    Object.keys(files).map((file) => [file]),
  );
  expect(results.map(({ solid, code }) => solid ?? code)).toEqual([
    ...Object.keys(good).map(() => 48 * 12),
    ...Object.keys(bad).map(() => 'damaged'),
  ]);
});

test('a page fetches a decoder only for its own format, and names HTML that comes in place of the renderer’s files', async () => {
  const text = SVG.replace('<rect', '<text y="9">a</text><rect');
  const project = projectOf({ 'a.gif': gif(48, 32, { colorAt: ground }), 'a.svg': text });
  const [renderer, font] = ['resvg.wasm', 'DejaVuSans.ttf'].map((file) => `node_modules/garabato/dist/${file}`);
  const html = readFileSync(join(project, 'index.html'));
  const standIns = { [renderer]: html, [font]: html };
  const page = await open(await serveStatic(project, standIns));
  await surveyIn(page, [['a.gif']]);
  expect(page.requested.flatMap((url) => /dist\/(webp|gif|bmp|resvg)/.exec(url)?.[1] ?? [])).toEqual(['gif']);
  for (const file of [renderer, font]) {
    const message = expect.stringContaining(`${file}, is a web page`);
    expect(await surveyIn(page, [['a.svg']])).toEqual([{ code: 'unknown-format', message }]);
    delete standIns[file];
  }
  expect(await surveyIn(page, [['a.svg']])).toMatchObject([{ materials: ['solid'] }]);
});

const ALPHA = { solid: 'alpha' };
const saying = (pattern) => expect.stringMatching(pattern);
/** Renderers differ at soft edges, so a count that Chromium gave is met within 1%. */
const about = (count) => expect.toSatisfy((solid) => Math.abs(solid / count - 1) <= 0.01, `about ${count}`);
const near = (place) => expect.toSatisfy((value) => Math.abs(value - place) <= 1, `near ${place}`);
/** Each file, its options, and its right result. */
const MISREAD = [
  ['inherit-alpha.kra', ALPHA, { solid: 8192, notes: [] }],
  ['group-opacity.kra', ALPHA, { solid: 8192, notes: [saying(/too faint to be solid/)] }],
  ['grey16.kra', ALPHA, { solid: 8192, notes: [] }],
  ['trailing-bytes.png', ALPHA, { materials: ['solid'], notes: [] }],
  ['figma-mask.svg', ALPHA, { solid: about(9353) }],
  ['non-scaling-stroke.svg', ALPHA, { solid: about(560) }],
  ['arrowheads.svg', ALPHA, { solid: about(3395) }],
  // Above a floor as wide as the page: a box moved to (110, 90), and one turned by 30° round (160, 90).
  ['css-transform.svg', ALPHA, { solid: 2700, above: [110, 90, 170, 110] }],
  ['transform-origin.svg', ALPHA, { solid: about(3900), above: [103, 51, 217, 129].map(near) }],
  ['figma-p3.svg', { colors: 'paint' }, { materials: expect.arrayContaining(['hazard']) }],
  ['off-the-page.svg', {}, { notes: [saying(/beyond the page.*area/s)] }],
  ['off-the-page.svg', { area: 'drawing' }, { solid: 8000 * 50, notes: [] }],
  ['faint-wall.svg', {}, { notes: [saying(/too faint to be solid/)] }],
  ['white-cave.svg', {}, { notes: [saying(/#b95454.*paper/s)] }],
  ['white-cave.svg', { paper: '#ffffff' }, { solid: 824 * 590 - 500 * 330 }],
  [
    'names.svg',
    {},
    {
      solid: 400 * 20,
      notes: [saying(/sped.*speed/s)],
      markers: [
        ['start', {}],
        ['enemy', { speed: 40 }],
        ['enemy', { sped: 200 }],
        ['door', { to: 'room_2' }],
        ['door', { to: 'ice_cave' }],
        ['tint', { c: '#ff0000' }],
        ['sign', { text: 'Hello world' }],
      ],
    },
  ],
];

test.skipIf(!hasFaults)('the drawings that are easy to misread give their right results', async () => {
  const folder = `${FAULTS}drawings/`;
  const files = Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(folder + file)]));
  const results = await surveyed(
    files,
    MISREAD.map(([file, options]) => [file, options]),
  );
  expect(new Set(MISREAD.map(([file]) => file))).toEqual(new Set(Object.keys(files)));
  for (const [i, [file, , expected]] of MISREAD.entries()) expect.soft(results[i], file).toMatchObject(expected);
});
