// Files that are past a limit, or lie about their size, loaded one after another by a process that has 1 GB.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { constants, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from './support/command.js';
import { LAYERS, WRITERS } from './support/layered-files.js';
import { claiming, jpeg, pngHeader } from './support/pictures.js';
import { memoryLimit, nodeUnder } from './support/ulimit.js';

const svg = (content) => `<svg width="1000" height="1000">${content}</svg>`;
const page = (more = '') => `<rect width="1000" height="1000" ${more}/>`;
const filtered = (steps, region = '') => svg(`<filter id="f" ${region}>${steps}</filter>${page('filter="url(#f)"')}`);
const embedding = (type, bytes) =>
  `<image width="900" height="900" href="data:image/${type};base64,${Buffer.from(bytes).toString('base64')}"/>`;

/** Definitions that each use the one before ten times. */
function tower(tag, use, { floors = 12, attributes = '' } = {}) {
  const floor = (_, i) => `<${tag} id="a${i + 1}" ${attributes}>${use(`a${i}`).repeat(10)}</${tag}>`;
  return `<defs><${tag} id="a0" ${attributes}>${page()}</${tag}>${Array.from({ length: floors }, floor).join('')}</defs>${use(`a${floors}`)}`;
}
const clone = (id) => `<use href="#${id}"/>`;
const by = (property) => (id) => page(`${property}="url(#${id})"`);
const sheet = Array.from({ length: 13 }, (_, i) => `g .a${i} { mask: url(#a${i}) }`).join('');
const entities = Array.from({ length: 12 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join('');

/** Raw deflate data for so many MB of one character, with no end. */
const endless = (megabytes, character = '\0') =>
  Buffer.concat(
    Array(megabytes).fill(deflateRawSync(Buffer.alloc(1 << 20, character), { finishFlush: constants.Z_FULL_FLUSH })),
  );

function changed(bytes, change) {
  const copy = Buffer.from(bytes);
  change(copy);
  return copy;
}

const PHOTO = jpeg(16, 16, (x) => [16 * x, 0, 0, 255]);
const photoOf = (side, padding = 0) =>
  changed(Buffer.concat([PHOTO.subarray(0, -2), Buffer.alloc(padding), PHOTO.subarray(-2)]), (bytes) =>
    bytes.writeUInt32BE(side * 0x10001, bytes.indexOf(Buffer.of(0xff, 0xc0)) + 5),
  );
const openRaster = (side, stack, files) =>
  zipSync({ 'stack.xml': strToU8(`<image w="${side}" h="${side}"><stack>${stack}</stack></image>`), ...files });
const [PSD, ASEPRITE] = [WRITERS.photoshop(LAYERS), WRITERS.aseprite(LAYERS)];
const SHAPES = /too-large.*500000 shapes/;
const MINUTES = /too-large.*minutes to draw/;
const MEGAPIXELS = /too-large.*100 megapixels/;

/** A number is the length of a file that starts as an SVG. */
const CASES = [
  ['a file of 300 MB', 300e6, /too-large.*256 MB/],
  ['a page of 623 megapixels', `<svg width="24960" height="24960">${page()}</svg>`, MEGAPIXELS],
  ['a page of no finite size', `<svg width="1e999" height="9">${page()}</svg>`, /too-large.*32768 px a side/],
  ['entities that multiply', `<!DOCTYPE svg [<!ENTITY e0 "ha">${entities}]>${svg('&e12;')}`, /too-large.*entities/],
  [
    'one entity used often',
    `<!DOCTYPE svg [<!ENTITY e "${'x'.repeat(1e5)}">]>${svg('&e;'.repeat(2500))}`,
    /too-large.*entities/,
  ],
  ['groups 100,000 deep', svg('<g>'.repeat(1e5) + '</g>'.repeat(1e5)), /too-large.*256 deep/],
  [
    'clones 10,000 deep',
    svg(Array.from({ length: 1e4 }, (_, i) => `<use id="a${i}" href="#a${i + 1}"/>`).join('')),
    /too-large.*256 deep/,
  ],
  ['clones that multiply', svg(tower('g', clone)), SHAPES],
  ['clips that multiply', svg(tower('clipPath', by('clip-path'))), SHAPES],
  ['masks that multiply', svg(tower('mask', by('mask'))), SHAPES],
  [
    'masks that multiply through a style sheet',
    svg(`<style>${sheet}</style><g>${tower('mask', (id) => page(`class="${id}"`))}</g>`),
    SHAPES,
  ],
  ['patterns that multiply', svg(tower('pattern', by('fill'), { attributes: 'width="1" height="1"' })), SHAPES],
  [
    'arrowheads that multiply',
    svg(tower('marker', (id) => `<path d="M0 0 1 1 2 0 3 1" marker-mid="url(#${id})"/>`)),
    SHAPES,
  ],
  ['clones that multiply in an embedded SVG', svg(embedding('svg+xml', svg(tower('g', clone)))), SHAPES],
  ['ten thousand masks of the whole page', svg(tower('mask', by('mask'), { floors: 4 })), MINUTES],
  ['a filter over a vast region', filtered('<feFlood/>', 'x="-50" y="-50" width="100" height="100"'), MINUTES],
  ['a filter with a vast radius', filtered('<feMorphology radius="400"/>'), MINUTES],
  ['a filter with a million octaves', filtered('<feTurbulence baseFrequency=".1" numOctaves="1000000"/>'), MINUTES],
  [
    'a filter that exhausts the renderer’s memory',
    filtered('<feFlood/>', 'x="-6" y="-6" width="13" height="13"'),
    /damaged.*too much memory/,
  ],
  [
    'a vast tile of a pattern',
    svg(`<pattern id="p" width="20" height="20">${page()}</pattern>${page('fill="url(#p)"')}`),
    /damaged.*too much memory/,
  ],
  ['an embedded PNG of 900 megapixels', svg(embedding('png', claiming(pngHeader(30000, 30000)))), MEGAPIXELS],
  ['an embedded JPEG of 900 megapixels', svg(embedding('jpeg', photoOf(30000))), MEGAPIXELS],
  ['an svgz of 4 GB', Buffer.concat([gzipSync('').subarray(0, 10), endless(4096, ' ')]), /too-large.*256 MB/],
  ['an svgz of five million elements', gzipSync(svg('<g/>'.repeat(5e6))), /too-large.*500000 elements/],
  [
    'an svgz of fifty million quotes',
    gzipSync(svg(`<desc>${'"'.repeat(5e7)}</desc>`), { level: 1 }),
    /too-large.*more memory/,
  ],
  [
    'markers with three million points',
    svg(`<path id="lift" d="M0 0${'q900 900 1 0'.repeat(12000)}"/>`),
    /too-large.*points along/,
  ],
  ['a PNG of 40,000 px a side', claiming(pngHeader(40000, 3000)), /too-large.*32768 px a side/],
  ['a PNG of 900 megapixels', claiming(pngHeader(30000, 30000)), MEGAPIXELS],
  ['a PNG that claims 100 megapixels', claiming(pngHeader(10000, 10000, 16)), /damaged PNG/],
  [
    'a PNG of 9 px that unpacks to 4 GB',
    claiming(pngHeader(3, 3), Buffer.concat([deflateSync('').subarray(0, 2), endless(4096)])),
    /empty-drawing/,
  ],
  ['a JPEG of 900 megapixels', photoOf(30000), MEGAPIXELS],
  ['a JPEG that claims 100 megapixels', photoOf(10000), /damaged or cut-off JPEG/],
  [
    'a zip that unpacks to 300 MB',
    changed(zipSync({ 'stack.xml': [endless(300), { level: 0 }] }), (zip) => {
      const entry = zip.lastIndexOf('PK\x01\x02');
      zip.writeUInt16LE(8, entry + 10);
      zip.writeUInt32LE(300 << 20, entry + 24);
    }),
    /too-large.*256 MB/,
  ],
  [
    'a zip that says its 4 GB are 9 bytes',
    changed(zipSync({ 'stack.xml': [endless(4096), { level: 0 }] }), (zip) => {
      const entry = zip.lastIndexOf('PK\x01\x02');
      zip.writeUInt16LE(8, entry + 10);
      zip.writeUInt32LE(9, entry + 24);
    }),
    /damaged or cut-off OpenRaster/,
  ],
  ['an OpenRaster page of 900 megapixels', openRaster(30000, ''), MEGAPIXELS],
  ['OpenRaster groups 300 deep', openRaster(9, '<stack>'.repeat(300) + '</stack>'.repeat(300)), /too-large.*256 deep/],
  [
    'one large layer used 5,000 times',
    openRaster(9, '<layer src="a.png"/>'.repeat(5000), { 'a.png': claiming(pngHeader(9000, 9000)) }),
    /too-large.*in its layers/,
  ],
  [
    'a Photoshop page of 900 megapixels',
    changed(PSD, (bytes) => [14, 18].map((at) => bytes.writeUInt32BE(30000, at))),
    MEGAPIXELS,
  ],
  [
    'a Photoshop layer of 900 megapixels',
    changed(PSD, (bytes) => {
      const box = bytes.indexOf(Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 48, 0, 0, 0, 64), 26);
      for (const at of [8, 12]) bytes.writeUInt32BE(30000, box + at);
    }),
    MEGAPIXELS,
  ],
  [
    'an Aseprite page of 900 megapixels',
    changed(ASEPRITE, (bytes) => bytes.writeUInt32LE(30000 * 0x10001, 8)),
    MEGAPIXELS,
  ],
  [
    'an Aseprite cel that claims 100 megapixels',
    changed(ASEPRITE, (bytes) => bytes.writeUInt32LE(10000 * 0x10001, bytes.indexOf(Buffer.of(64, 0, 48, 0), 128))),
    /damaged or cut-off Aseprite/,
  ],
];

/** Within the limits, so that only the cap refuses them. */
const CAPPED = [
  ['a JPEG of 100 megapixels', photoOf(10000, 1e6), /too-large.*more memory/],
  ['an SVG of 250 MB', 250e6, /too-large.*more memory/],
];

const canCap = process.platform === 'linux';
const cases = canCap ? [...CASES, ...CAPPED] : CASES;
let results;
let failure;

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'garabato-'));
  const paths = cases.map(([, content], i) => {
    const path = join(folder, `${i}`);
    writeFileSync(path, typeof content === 'number' ? '<svg>' : content);
    if (typeof content === 'number') truncateSync(path, content);
    return path;
  });
  const args = [join(ROOT, 'test/support/load-each.js'), ...paths];
  const command = canCap ? nodeUnder(memoryLimit(975), args) : [process.execPath, args];
  const { stdout, stderr } = spawnSync(...command, { encoding: 'utf8', timeout: 240_000 });
  rmSync(folder, { recursive: true });
  results = stdout.split('\n').filter(Boolean).map(JSON.parse);
  failure = stderr;
});

test.each(cases.map(([what, , refusal], index) => [what, refusal, index]))(
  '%s is refused, and the next load works',
  (_, refusal, index) => {
    expect(results[index], failure).toMatchObject({ refusal: expect.stringMatching(refusal), nextWorks: true });
    expect(results[index].refusal).not.toMatch(/NaN|Infinity|undefined/);
    expect(results[index].megabytes).toBeLessThan(1024);
  },
);
