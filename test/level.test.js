import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { GarabatoError, World } from '../src/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { decodePng } from '../src/level/png/decode.ts';
import { run } from './support/invariants.js';
import { png } from './support/pictures.js';
import { seeded } from './support/random.js';

const svg = (content, page = 'width="200" height="200"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${page}>${content}</svg>`;
const GROUND = '<rect y="150" width="200" height="50"/>';

const boxOf = ({ points }) => {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
};
const near = (values, digits = 0) => values.map((value) => expect.closeTo(value, digits));

describe('where a drawing comes from', () => {
  test('text, bytes, a path, a file URL and an http URL give the same terrain', async () => {
    const text = svg(GROUND);
    const path = join(mkdtempSync(join(tmpdir(), 'garabato-')), 'a level #1.png');
    writeFileSync(path, text);
    const server = createServer((_, response) => response.end(text));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const url = `http://127.0.0.1:${server.address().port}/`;
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const source of [
      `\n  <?xml version="1.0"?>${text}`,
      Buffer.from(text),
      path,
      pathToFileURL(path),
      url,
      utf16,
      gzipSync(text),
    ]) {
      expect((await loadLevel(source)).terrain.outlines().map(boxOf)).toEqual([[0, 150, 200, 200]]);
    }
    server.close();
  });

  const picture = png(40, 40, (x, y) => [x, y, 0, 255]);
  const flipped = Buffer.from(picture).fill(7, 60, 64);
  const laughs = Array.from({ length: 12 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join('');
  test.each([
    ['a missing file', 'no/such.svg', 'not-found', /no\/such.svg does not exist/],
    ['a folder', tmpdir(), 'unreadable', /is a folder/],
    ['an empty file', new Uint8Array(0), 'empty-file', /empty file/],
    ['an empty drawing', svg(''), 'empty-drawing', /nothing on the page is solid/],
    ['faint ground', svg(`<g opacity=".4">${GROUND}</g>`), 'empty-drawing', /half opacity/],
    [
      'ground with the name of a marker',
      svg(`<g id="Start screen">${GROUND}</g>`),
      'empty-drawing',
      /"Start screen" is a marker/,
    ],
    ['blank paper', png(9, 9, () => [255, 255, 255, 255]), 'empty-drawing', /all one colour/],
    ['a cut-off SVG', svg(GROUND).slice(0, -20), 'cut-off', /cut off/],
    ['a cut-off PNG', picture.subarray(0, 70), 'cut-off', /cut off/],
    ['a damaged PNG', flipped, 'damaged', /checksum/],
    ['bad XML', svg('\n<g></h>'), 'damaged', /line 2/],
    ['a text file', Buffer.from('dear diary'), 'unknown-format', /a text file/],
    ['a phone’s HEIC', Buffer.from('\0\0\0\x18ftypheic'), 'unknown-format', /a HEIC/],
    ['a web page', '<!DOCTYPE html><html><br></html>', 'unknown-format', /a web page/],
    ['a huge page', svg(GROUND, 'width="40000" height="3000"'), 'too-large', /32768 px a side. Load it with scale 0.8/],
    ['deep groups', svg(`${'<g>'.repeat(300)}${'</g>'.repeat(300)}`), 'too-large', /256 deep/],
    ['very deep groups', svg(`${'<g>'.repeat(1e5)}${'</g>'.repeat(1e5)}`), 'too-large', /256 deep/],
    ['entities that multiply', `<!DOCTYPE svg [<!ENTITY e0 "ha">${laughs}]>${svg('&e12;')}`, 'too-large', /entities/],
    ['a number', 7, 'invalid-argument', /a path, a URL/],
  ])('%s gets an error that says so, on one line', async (_, source, code, message) => {
    const error = await loadLevel(source).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(GarabatoError);
    expect(error.code).toBe(code);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('\n');
  });
});

describe('an SVG', () => {
  test('collides where a browser draws it, in mm, with a viewBox and nested transforms', async () => {
    const shape =
      '<g transform="translate(5000 1000)"><g transform="scale(2)"><rect x="5" y="10" width="20" height="5"/></g></g>';
    const level = await loadLevel(svg(shape, 'width="100.1mm" height="50.05mm" viewBox="5000 1000 100 50"'), {
      scale: 2,
    });
    const unit = (2 * 1.001 * 96) / 25.4;
    expect([level.width, level.height]).toEqual([757, 379]);
    expect(level.terrain.outlines().map(boxOf)).toEqual([near([10, 20, 50, 30].map((value) => value * unit))]);
  });

  test('may have faded or clipped things parked far off its page', async () => {
    const parked = `<clipPath id="c"><rect x="-5000" width="9" height="9"/></clipPath><rect x="-5000" width="50" height="50" clip-path="url(#c)"/>
      <g opacity=".9">${GROUND}<g transform="translate(0 9000)"><circle r="5" opacity=".5"/></g></g>`;
    const { terrain } = await loadLevel(svg(parked, 'width="200" height="200" viewBox="0 50 200 200"'), { scale: 2 });
    expect(terrain.outlines().map(boxOf)).toEqual([near([0, 200, 400, 300])]);
  });

  test('whose clones multiply without end is refused, and the next load works', async () => {
    const groups = Array.from({ length: 12 }, (_, i) => `<g id="a${i + 1}">${`<use href="#a${i}"/>`.repeat(10)}</g>`);
    await expect(loadLevel(svg(`<rect id="a0" width="5" height="5"/>${groups.join('')}`))).rejects.toThrow(
      /more than 500000 shapes/,
    );
    expect((await loadLevel(svg(GROUND))).width).toBe(200);
  });

  test.each([
    ['evenodd', '<path fill-rule="evenodd" d="M20 20H180V180H20ZM60 60H140V140H60Z"/>'],
    ['opposite windings', '<path d="M20 20H180V180H20ZM60 60V140H140V60Z"/>'],
    ['a closed path with no fill', '<path fill="none" stroke="#000" stroke-width="40" d="M40 40H160V160H40Z"/>'],
  ])('with a ring by %s has an empty hole, in which a body lives', async (_, ring) => {
    const { terrain } = await loadLevel(svg(ring));
    expect(terrain.outlines().map(boxOf)).toEqual([
      [20, 20, 180, 180],
      [60, 60, 140, 140],
    ]);
    const world = new World({ terrain });
    const crushed = [];
    world.on('crush', (event) => crushed.push(event));
    const triangle = world.addTriangle({ x: 100, y: 90, size: 30 });
    triangle.input.move = 1;
    run(world, 3);
    const corners = boxOf({ points: triangle.particles });
    expect([crushed, corners[2] > 138, corners[3] > 138]).toEqual([[], true, true]);
    expect(corners.filter((edge) => edge < 60 || edge > 140)).toEqual([]);
  });

  test.each([
    ['style="display:none"', ''],
    ['display="none"', ''],
    ['class="off"', '<style>.off { display: none }</style>'],
    ['visibility="hidden"', ''],
  ])('has nothing of a layer that is hidden by %s', async (hiding, style) => {
    const layer = `<g ${hiding}><rect width="99" height="99"/><circle id="coin" cx="150" cy="50" r="9"/></g>`;
    const { terrain, markers } = await loadLevel(svg(style + layer + GROUND));
    expect([terrain.outlines().map(boxOf), markers.map(({ kind }) => kind)]).toEqual([[[0, 150, 200, 200]], ['start']]);
  });

  test('may have & and < in its ids, as Figma writes them', async () => {
    const shapes = `<g id="rocks &amp; ice" opacity=".9">${GROUND}</g><circle id="start &lt;here>" cx="50" cy="50" r="5"/>`;
    expect((await loadLevel(svg(shapes))).markers).toMatchObject([{ name: 'start <here>', x: 50 }]);
  });

  test('with no size or namespace is as large as what is drawn', async () => {
    const level = await loadLevel('<svg><rect x="20" y="30" width="300" height="20"/></svg>');
    expect([level.width, level.height]).toEqual([320, 50]);
  });

  test.each([1, 0.5, 3])('line 1 px wide is a wall at any angle and offset, drawn at scale %d', async (scale) => {
    const random = seeded(5);
    for (let i = 0; i < 40; i++) {
      const [x, y, size] = [
        100 + (i < 4 ? i / 4 : random()),
        100 + (i < 4 ? i / 4 : random()),
        20 + Math.floor(random() * 40),
      ];
      const shape =
        i % 2 ? `<circle r="${size}"/>` : `<rect x="${-size}" y="${-size}" width="${2 * size}" height="${2 * size}"/>`;
      const placed = `translate(${x} ${y}) rotate(${i < 4 ? 0 : random() * 90})`;
      const content = `<g transform="scale(${1 / scale}) ${placed}" fill="none" stroke="#000">${shape}</g>`;
      const { terrain } = await loadLevel(svg(content, `width="${200 / scale}" height="${200 / scale}"`), { scale });
      expect(
        terrain.outlines().some(({ hole, points }) => hole && boxOf({ points })[2] > 115),
        content,
      ).toBe(true);
    }
  });

  test('line at y = 100, half on each of two rows, stops a fast disc', async () => {
    const { terrain } = await loadLevel(svg('<line x2="200" y1="100" y2="100" stroke="black"/>'));
    const world = new World({ terrain });
    const disc = world.addParticle({ x: 100, y: 20, vy: 60000, radius: 2 });
    run(world, 1);
    expect(disc.y).toBeCloseTo(97.5, 0);
    expect(terrain.hitTest(100, 99.5) || terrain.hitTest(100, 100.5)).toBe(true);
  });

  test.each([
    ['stroke: light-dark(rgb(255, 0, 0), rgb(255, 255, 255))', [255, 0, 0], []],
    ['stroke: var(--wall)', [0, 0, 255], []],
    ['stroke: var(--none, #0f0)', [0, 255, 0], []],
    ['stroke: oklch(0.62796 0.25768 29.23)', [255, 0, 0], []],
    ['stroke: color(--printer 0 1 1)', [128, 128, 128], ['color']],
    ['stroke: #0f0 icc-color(printer, 1, 0, 1, 0)', [0, 255, 0], []],
  ])('keeps a line with %s', async (style, color, codes) => {
    const line = `<style>svg { --wall: #00f }</style><path d="M0 50H200" stroke-width="4" style="${style}"/><circle id="start" r="5"/>`;
    const { terrain, warnings } = await loadLevel(svg(line));
    expect([...terrain.toPixels({ left: 9, top: 50, right: 10, bottom: 51 }).data]).toEqual([...color, 255]);
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  });

  test.each(['', 'font-family="No Such Font"', 'font-family="monospace" font-weight="bold"'])(
    'text with %j is solid, and linked images are left out, with warnings',
    async (font) => {
      const { terrain, warnings } = await loadLevel(
        svg(`<text y="100" font-size="80" ${font}>lo</text><image href="cat.png"/><circle id="start" r="5"/>`),
      );
      expect(terrain.outlines().map(({ hole }) => hole)).toEqual([false, false, true]);
      expect(warnings.map(({ message }) => message)).toEqual([
        expect.stringContaining('"lo"'),
        expect.stringContaining('"cat.png"'),
      ]);
    },
  );

  test.each([
    ['<path d="M0 50.5H200" stroke="#000" stroke-width=".3"/>', [/line at \(\d+, 50\) is too thin/]],
    ['<foreignObject><p>Hi</p></foreignObject><use href="parts.svg#tree"/>', [/HTML such as "Hi"/, /"parts.svg#tree"/]],
    [
      '<image id="cat" href="data:image/webp;base64,UklGRg=="/>',
      [/embedded image "cat" is left out. It is damaged, or/],
    ],
    ['<circle id="goal" cx="300" cy="50" r="9"/>', [/"goal" at \(300, 50\) is off the page/]],
    ['<rect x="80" y="80" width="40" height="40"/>', [/"start" at \(100, 100\) is inside the ground/]],
    ['<g id="hazzard"/><g id="Gaol"/><g id="chekpoint"/>', [/"hazard"/, /"goal"/, /"checkpoint"/]],
    ['<g id="list"/><g id="goat"/><g id="star"/><g id="layer1"/><path d="M0 20L200 41" stroke="#000"/>', []],
  ])('with %s warns as it should', async (content, messages) => {
    const { warnings } = await loadLevel(svg(`${GROUND}${content}<circle id="start" cx="100" cy="100" r="5"/>`));
    expect(warnings.map(({ message }) => message)).toEqual(messages.map((message) => expect.stringMatching(message)));
  });
});

describe('names', () => {
  test('start and goal are markers, and neither solid nor in the picture', async () => {
    const markers = `<g transform="translate(10 0)"><circle inkscape:label="Start classic" id="path1" cx="30" cy="100" r="10"/></g>
      <g id="goal-2"><rect x="150" y="100" width="4" height="50"/><rect x="150" y="100" width="30" height="10"/></g>`;
    const level = await loadLevel(svg(GROUND + markers), { scale: 2 });
    expect(level.markers.map(({ kind, name, properties }) => [kind, name, properties])).toEqual([
      ['start', 'Start classic', { classic: true }],
      ['goal', 'goal-2', {}],
    ]);
    expect(level.markers.map(({ x, y, width, height }) => [x, y, width, height])).toEqual([
      near([80, 200, 40, 40], 2),
      [330, 250, 60, 100],
    ]);
    expect(level.terrain.outlines().map(boxOf)).toEqual([[0, 300, 400, 400]]);
    expect([level.warnings, level.background]).toEqual([[], null]);
    expect((await loadLevel(svg(GROUND + markers), { names: false })).terrain.hitTest(40, 100)).toBe(true);
  });

  test.each([
    ['id="start_x20_classic"', 'start', { classic: true }],
    ['id="START_2"', 'start', {}],
    ['id="x" data-name="Enemy speed=-40.5 spiky copy 2"', 'enemy', { speed: -40.5, spiky: true }],
    ['serif:id="goal next=Cave-2" id="goal-next"', 'goal', { next: 'Cave-2' }],
  ])('%s is a(n) %s', async (attributes, kind, properties) => {
    const { markers } = await loadLevel(svg(`${GROUND}<circle ${attributes} cx="50" cy="50" r="5"/>`));
    expect([markers[0].kind, markers[0].properties]).toEqual([kind, properties]);
  });

  test('a plural or a `markers` layer holds one marker for each child, and a hidden layer none', async () => {
    const dot = (x, attributes = '') => `<circle ${attributes} cx="${x}" cy="50" r="5"/>`;
    const layers = `<g id="coins">${dot(10)}${dot(30)}</g><g id="markers">${dot(50, 'id="Door"')}${dot(70, 'id="start"')}</g>
      <g style="display:none">${dot(90, 'id="goal"')}${dot(110)}</g>${dot(130, 'id="starter"')}`;
    const { markers, terrain } = await loadLevel(svg(GROUND + layers));
    expect(markers.map(({ kind, x }) => [kind, x])).toEqual([
      ['coin', 10],
      ['coin', 30],
      ['Door', 50],
      ['start', 70],
    ]);
    expect([10, 50, 110, 130].map((x) => terrain.hitTest(x, 50))).toEqual([false, false, false, true]);
  });

  test('oneway is a ledge: in the picture, but not solid', async () => {
    const ledge =
      '<rect id="one-way" x="50" y="50" width="100" height="9" fill="#f00"/><circle id="start" r="5"/><circle id="start-2" r="5"/>';
    const { terrain, warnings } = await loadLevel(svg(GROUND + ledge));
    expect([terrain.hitTest(99, 55), terrain.materialAt(99, 55), terrain.outlines().length]).toEqual([
      false,
      'oneway',
      1,
    ]);
    expect([...terrain.toPixels({ left: 99, top: 55, right: 100, bottom: 56 }).data]).toEqual([255, 0, 0, 255]);
    expect(warnings).toMatchObject([{ code: 'several-starts' }]);
  });

  test('a clone means what its original does', async () => {
    const { markers, terrain } = await loadLevel(
      svg(`${GROUND}<circle id="coin" cx="20" cy="50" r="5"/><use id="use7" href="#coin" x="40"/>`),
    );
    expect([markers.filter(({ kind }) => kind === 'coin').map(({ x }) => x), terrain.hitTest(60, 50)]).toEqual([
      [20, 60],
      false,
    ]);
  });

  test('scenery inside a cloned group stays scenery, whatever styles the group has', async () => {
    const tree =
      '<g id="tree" fill="var(--bark, red)"><rect width="9" height="9"/><rect id="decor" y="20" width="9" height="9"/></g>';
    const { terrain } = await loadLevel(svg(`${tree}<use href="#tree" x="50"/>`));
    expect([terrain.hitTest(55, 5), terrain.hitTest(55, 25)]).toEqual([true, false]);
  });

  test('scenery is a picture of its own, and never solid', async () => {
    const scenery =
      '<rect id="background" width="200" height="200" fill="#08f"/><rect id="foreground" width="9" height="9" fill="#f00" opacity=".5"/>';
    const { terrain, background, foreground } = await loadLevel(svg(scenery + GROUND));
    expect(terrain.outlines().map(boxOf)).toEqual([[0, 150, 200, 200]]);
    expect([...background.data.subarray(0, 4), ...foreground.data.subarray(0, 4)]).toEqual([
      0, 136, 255, 255, 255, 0, 0, 128,
    ]);
  });

  test('a drawing with no start gets one over its main ground, inside a closed cave too, and says so', async () => {
    const cave =
      '<path fill-rule="evenodd" d="M0 0H600V300H0ZM20 20V250H580V20Z"/><rect x="60" y="100" width="50" height="5"/>';
    const { markers, warnings } = await loadLevel(svg(cave, 'width="600" height="300"'));
    expect(markers).toMatchObject([{ kind: 'start', y: 220 }]);
    expect(warnings).toMatchObject([{ code: 'no-start' }]);
  });
});

describe('ink on paper', () => {
  const [white, black, cream, pale] = [
    [255, 255, 255, 255],
    [0, 0, 0, 255],
    [244, 236, 216, 255],
    [255, 236, 153, 255],
  ];
  test.each([
    ['black on white', black, white, 70],
    ['white on black', white, black, 70],
    ['pale yellow on white', pale, white, 70],
    ['more ink than paper', black, cream, 30],
  ])('%s: the ink is solid and the paper is the background', async (_, ink, paper, top) => {
    const level = await loadLevel(png(100, 100, (_, y) => (y >= top ? ink : paper), { colorType: 2 }));
    expect(level.terrain.outlines().map(boxOf)).toEqual([[0, top, 100, 100]]);
    expect([...level.background.data.subarray(0, 4)]).toEqual(paper);
    expect([...level.terrain.toPixels().data.subarray(-4)]).toEqual(ink);
  });

  test('a white sheet with a margin is paper, and a dark block with one is not', async () => {
    const sheet = (fill) =>
      svg(`<rect x="8" y="8" width="184" height="184" fill="${fill}"/><rect x="50" y="150" width="100" height="20"/>`);
    expect((await loadLevel(sheet('#fff'))).terrain.outlines().map(boxOf)).toEqual([[50, 150, 150, 170]]);
    expect((await loadLevel(sheet('#753'))).terrain.outlines().map(boxOf)).toEqual([[8, 8, 192, 192]]);
  });

  test('a white rectangle behind an SVG is paper, and a pale fill inside a black outline has no cracks', async () => {
    const drawing = svg(
      '<rect width="200" height="200" fill="#fff"/><circle cx="100" cy="100" r="50" fill="#fec" stroke="#000" stroke-width="4"/>',
    );
    expect((await loadLevel(drawing)).terrain.outlines().map(boxOf)).toEqual([near([48, 48, 152, 152])]);
    expect((await loadLevel(drawing, { solid: 'alpha' })).terrain.hitTest(5, 5)).toBe(true);
  });
});

describe('behind a whole SVG', () => {
  const paints = `<linearGradient id="dusk" x2="0" y2="1"><stop stop-color="#248"/><stop offset="1" stop-color="#fc8"/></linearGradient>
    <pattern id="grid" width="10" height="10" patternUnits="userSpaceOnUse"><path d="M0 0H10V10H0Z" fill="#eee" stroke="#888"/></pattern>`;
  const sheet = (fill, more = '') => `<rect width="200" height="200" fill="${fill}" ${more}/>`;
  const photo = `<image width="200" height="200" href="data:image/png;base64,${png(20, 20, (x, y) => [9 * x, 9 * y, 200, 255]).toString('base64')}"/>`;
  const rest = `${GROUND}<circle id="start" cx="50" cy="50" r="5"/>`;

  test.each([
    ['a gradient', sheet('url(#dusk)')],
    ['a pattern, over a hidden sketch', `<circle r="9" display="none"/><g>${sheet('url(#grid)')}</g>`],
    ['a faint gradient on a white sheet', sheet('#fff') + sheet('url(#dusk)', 'opacity=".3"')],
    ['a picture', photo],
  ])('%s is scenery, with a note', async (_, behind) => {
    const { terrain, background, warnings, redraw } = await loadLevel(svg(paints + behind + rest));
    expect(terrain.outlines().map(boxOf)).toEqual([[0, 150, 200, 200]]);
    expect([background.data[3], redraw(2).ground.data[3], warnings.map(({ code }) => code)]).toEqual([
      255,
      0,
      ['backdrop'],
    ]);
  });

  test('a gradient that is named background gets no note, and one with solid: alpha is ground', async () => {
    expect((await loadLevel(svg(paints + sheet('url(#dusk)', 'id="background"') + rest))).warnings).toEqual([]);
    expect((await loadLevel(svg(paints + sheet('url(#dusk)') + rest), { solid: 'alpha' })).terrain.hitTest(5, 5)).toBe(
      true,
    );
  });
});

describe('a PNG', () => {
  test.each([0, 2, 4, 6])('of colour type %d decodes as pngjs decodes it, under every filter', async (colorType) => {
    const random = seeded(colorType);
    for (const filterType of [0, 1, 2, 3, 4]) {
      const bytes = png(13, 7, () => Array.from({ length: 4 }, () => random() * 256), { colorType, filterType });
      expect([...(await decodePng(bytes, 'noise')).data]).toEqual([...PNG.sync.read(bytes).data]);
    }
  });

  test('that is past the limit loads at the scale that its refusal offers', async () => {
    const wide = png(40000, 8, (x, y) => [0, 0, 0, x >= 30000 && y >= 4 ? 255 : 0]);
    await expect(loadLevel(wide)).rejects.toThrow(/40000 × 8 px.*Load it with scale 0.8/);
    expect((await loadLevel(wide, { scale: 0.5 })).terrain.outlines().map(boxOf)).toEqual([near([15000, 2, 20000, 4])]);
  });

  test('with a shaded sky and no transparency says that its paper is uneven', async () => {
    const codesOf = async (sky) =>
      (await loadLevel(png(200, 200, (_, y) => (y >= 170 ? [0, 60, 0, 255] : sky(y))))).warnings.map(
        ({ code }) => code,
      );
    expect(await codesOf((y) => [60 + y, 80 + y, 255, 255])).toContain('uneven-paper');
    expect(await codesOf(() => [160, 180, 255, 255])).toEqual(['no-start']);
  });

  test('scales up without blurring', async () => {
    const level = await loadLevel(
      png(4, 4, (x, y) => [0, 0, 0, x === 1 && y === 2 ? 255 : 0]),
      { scale: 10 },
    );
    expect(level.terrain.outlines().map(boxOf)).toEqual([[10, 20, 20, 30]]);
  });
});
