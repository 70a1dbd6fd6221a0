// Layers that do more than cover what is below them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { SPACES } from './support/krita-spaces.js';
import { WRITERS } from './support/layered-files.js';
import { colorAt, countSolid } from './support/level-pixels.js';
import { DRAWINGS, hasDrawings } from './support/shared.js';

const { openRaster, krita, photoshop, aseprite } = WRITERS;
const [GREEN, RED, BLUE] = [
  [0, 200, 0],
  [255, 0, 0],
  [0, 0, 255],
];
const START = { name: 'start', color: BLUE, boxes: [[60, 0, 2, 2]] };
/** 1,152 px. */
const GROUND = { name: 'Layer 1', color: GREEN, boxes: [[0, 30, 64, 18]] };
/** Half of its 400 px are over the ground. */
const PATCH = { name: 'Layer 2', color: RED, boxes: [[10, 20, 20, 20]] };

const load = (bytes) => loadLevel(bytes, { solid: 'alpha' });
const messagesOf = ({ warnings }) => warnings.filter(({ code }) => code !== 'no-start').map(({ message }) => message);
const kindsOf = ({ markers }) => markers.map(({ kind }) => kind);

describe.each(Object.entries(WRITERS))('in %s', (_, write) => {
  test('a group fades as a whole, so faint layers do not add up to a wall', async () => {
    const level = await load(write([GROUND, { name: 'sketch', opacity: 0.4, children: [PATCH, PATCH] }]));
    expect([countSolid(level), messagesOf(level)]).toEqual([1152, []]);
    expect(colorAt(level, 15, 35)).toEqual([102, 120, 0]);
  });

  test('what is named in a faded group keeps its meaning', async () => {
    const children = [{ ...PATCH, name: 'ice' }, { name: 'oneway', color: RED, boxes: [[40, 9, 9, 4]] }, START];
    const { terrain, markers } = await load(write([GROUND, { name: 'g', opacity: 0.8, children }]));
    const materials = [15, 35, 45].map((y) => terrain.materialAt(15, y));
    expect([materials, terrain.materialAt(44, 11), markers[0].x]).toEqual([[null, 'ice', 'solid'], 'oneway', 61]);
  });
});

describe.each(Object.entries({ openRaster, krita, photoshop }))('in %s, a clipped layer', (_, write) => {
  const shading = { ...PATCH, clipped: true };

  test.each([shading, { name: 'group', clipped: true, children: [PATCH] }])('only colours: $name', async (layer) => {
    const level = await load(write([{ ...GROUND, name: 'ice' }, layer]));
    expect([countSolid(level), colorAt(level, 15, 35), messagesOf(level)]).toEqual([1152, RED, []]);
    expect(level.terrain.materialAt(15, 35)).toBe('ice');
  });

  test('gives its own material, and only where it shows', async () => {
    const level = await load(write([GROUND, { ...shading, name: 'hazard' }]));
    expect([25, 35, 45].map((y) => level.terrain.materialAt(15, y))).toEqual([null, 'hazard', 'solid']);
  });

  test('sees nothing outside its group', async () => {
    const base = { ...PATCH, color: BLUE, boxes: [[10, 20, 5, 5]] };
    const level = await load(write([GROUND, { name: 'rock', children: [base, shading] }]));
    expect([countSolid(level), colorAt(level, 12, 22), colorAt(level, 15, 35)]).toEqual([1177, RED, GREEN]);
  });

  test('does not make ground, or a second marker, of the marker that it shades', async () => {
    const coin = { ...PATCH, boxes: [[12, 22, 4, 4]] };
    for (const top of [[{ name: 'coins', children: [coin, shading] }], [{ ...coin, name: 'coin' }, shading]]) {
      const level = await load(write([GROUND, START, ...top]));
      expect([countSolid(level), kindsOf(level)]).toEqual([1152, ['start', 'coin']]);
    }
  });
});

test.each([
  ['an eraser in Krita', krita, 'compositeop="erase"', 952],
  ['an eraser in OpenRaster', openRaster, 'composite-op="svg:dst-out"', 952],
  ['destination in, in Krita', krita, 'compositeop="destination-in"', 200],
  ['destination in, in OpenRaster', openRaster, 'composite-op="svg:dst-in"', 200],
])('%s takes ground away, within its own group', async (_, write, more, left) => {
  const below = { ...PATCH, boxes: [[10, 20, 5, 5]] };
  const level = await load(write([below, { name: 'cave', children: [GROUND, { ...PATCH, more }] }]));
  expect([countSolid(level), messagesOf(level)]).toEqual([left + 25, []]);
});

test('a pass-through group in Krita fades each layer by itself, and its eraser reaches below it', async () => {
  const group = { name: 'g', more: 'passthrough="1"' };
  expect(countSolid(await load(krita([GROUND, { ...group, opacity: 0.4, children: [PATCH, PATCH] }])))).toBe(1352);
  const eraser = { ...PATCH, more: 'compositeop="erase"' };
  expect(countSolid(await load(krita([GROUND, { ...group, children: [eraser] }])))).toBe(952);
});

describe.each(Object.entries({ krita, photoshop }))('in %s, a mask', (_, write) => {
  const mask = [[0, 0, 20, 40]];

  test('hides part of a layer', async () => {
    const level = await load(write([{ ...GROUND, mask }]));
    expect([countSolid(level), messagesOf(level)]).toEqual([200, []]);
  });

  test('hides part of a group, with its markers', async () => {
    const goal = { name: 'goal', color: RED, boxes: [[40, 5, 4, 4]] };
    const level = await load(write([{ name: 'g', mask, children: [GROUND, PATCH, goal] }, START]));
    expect([countSolid(level), kindsOf(level), messagesOf(level)]).toEqual([300, ['start'], []]);
  });
});

test('in Krita a local selection changes nothing, and a filter mask or a layer style gets a warning', async () => {
  const masked = (maskType) => ({ ...GROUND, mask: [[0, 0, 5, 5]], maskType });
  const layers = [masked('selectionmask'), masked('filtermask'), { ...GROUND, more: 'layerstyle="{1}"' }];
  const level = await load(krita(layers));
  expect(countSolid(level)).toBe(1152);
  expect(messagesOf(level)).toEqual([expect.stringMatching(/has a filter/), expect.stringMatching(/has effects/)]);
});

test.each(SPACES)('Krita’s colour space %s is read (%#)', async (space, pixel, color, profile) => {
  const level = await load(krita([{ ...GROUND, pixel }], { space, profile }));
  expect([countSolid(level), messagesOf(level)]).toEqual([1152, []]);
  expect(Math.max(...colorAt(level, 5, 40).map((value, i) => Math.abs(value - color[i])))).toBeLessThan(8);
});

describe('Aseprite’s z-index', () => {
  const ice = { ...PATCH, name: 'ice' };
  const other = { ...PATCH, name: 'Layer 3', color: BLUE };
  const topOf = async (layers, options) => {
    const level = await load(aseprite(layers, options));
    return [colorAt(level, 15, 35), level.terrain.materialAt(15, 35)];
  };

  test.each([
    ['raises a cel', [{ ...ice, zIndex: 1 }, GROUND], [RED, 'ice']],
    ['lowers a cel', [GROUND, { ...ice, zIndex: -1 }], [GREEN, 'solid']],
    ['goes only so far', [{ ...ice, zIndex: 1 }, GROUND, other], [BLUE, 'solid']],
    ['leaves a group, with its name', [{ name: 'ice', children: [{ ...PATCH, zIndex: 1 }] }, GROUND], [RED, 'ice']],
    [
      'goes into a group, without its name',
      [
        { ...other, zIndex: 5 },
        { name: 'ice', children: [PATCH] },
      ],
      [BLUE, 'solid'],
    ],
    [
      'shows nothing hidden',
      [{ name: 'g', hidden: true, children: [{ ...ice, zIndex: 9 }] }, GROUND],
      [GREEN, 'solid'],
    ],
  ])('%s', async (_, layers, top) => expect(await topOf(layers)).toEqual(top));

  test('stays within a group that is merged first', async () => {
    const group = { name: 'g', children: [{ ...ice, zIndex: 9 }, other] };
    expect(await topOf([group], { mergesGroups: true })).toEqual([RED, 'ice']);
    expect(await topOf([group, GROUND], { mergesGroups: true })).toEqual([GREEN, 'solid']);
  });
});

describe('in Photoshop', () => {
  const knot = (x, y) => ({ linked: false, points: [x, y, x, y, x, y] });
  const box = ([x, y, across, down], operation) => ({
    open: false,
    operation,
    fillRule: 'even-odd',
    knots: [knot(x, y), knot(x + across, y), knot(x + across, y + down), knot(x, y + down)],
  });
  const vectorFill = { type: 'color', color: { r: 255, g: 0, b: 0 } };
  const shape = (paths, more) => ({ name: 'Shape 1', more: { vectorFill, vectorMask: { paths }, ...more } });
  const square = box([10, 10, 20, 20], 'combine');
  const stroked = (lineAlignment) => {
    const lineWidth = { units: 'Pixels', value: 2 };
    const vectorStroke = { strokeEnabled: true, fillEnabled: false, lineWidth, lineAlignment, content: vectorFill };
    return shape([square], { vectorStroke });
  };

  test.each([
    ['a shape', shape([square]), 400],
    ['a shape that runs off the page', shape([box([-10, 10, 30, 90], 'combine')]), 20 * 38],
    ['a shape with a hole', shape([square, box([22, 22, 5, 5])]), 375],
    ['shapes combined', shape([square, box([20, 20, 20, 20], 'combine')]), 700],
    ['a shape subtracted', shape([square, box([20, 20, 20, 20], 'subtract')]), 300],
    ['shapes intersected', shape([square, box([0, 11, 29, 10], 'intersect')]), 190],
    ['shapes that exclude each other', shape([square, box([20, 20, 20, 20], 'exclude')]), 600],
    ['an inverted shape', shape([], { vectorMask: { paths: [box([20, 20, 5, 5])], invert: true } }), 64 * 48 - 25],
    ['a stroke inside', stroked('inside'), 400 - 16 * 16],
    ['a stroke in the middle', stroked('center'), 22 * 22 - 18 * 18],
    ['a fill', { name: 'Color Fill 1', more: { vectorFill } }, 64 * 48],
    ['a masked fill', { name: 'Color Fill 1', mask: [[5, 5, 10, 10]], more: { vectorFill } }, 100],
    ['a vector mask on pixels', { ...PATCH, boxes: [[0, 0, 20, 20]], more: { vectorMask: { paths: [square] } } }, 100],
  ])('%s is drawn from its outline', async (_, layer, count) => {
    const level = await load(photoshop([layer]));
    expect([countSolid(level), colorAt(level, 10, 11), messagesOf(level)]).toEqual([count, RED, []]);
  });

  test('a curved shape has its curve, and a shape can be a marker', async () => {
    const [radius, handle] = [20, 20 * 0.5523];
    const knots = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].map(([x, y]) => ({
      linked: true,
      points: [-1, 0, 1].flatMap((side) => [24 + radius * x - side * handle * y, 24 + radius * y + side * handle * x]),
    }));
    const goal = { ...shape([box([50, 10, 6, 8], 'combine')]), name: 'goal' };
    const level = await load(photoshop([shape([{ ...square, knots }]), goal]));
    expect(Math.abs(countSolid(level) / (Math.PI * 400) - 1)).toBeLessThan(0.02);
    expect(level.markers[0]).toMatchObject({ kind: 'goal', x: 53, y: 14, width: 6, height: 8 });
  });

  test('a gradient that fades upward is solid in its lower half, and a pattern gets a warning', async () => {
    const colorStops = [0, 1].map((location) => ({ location, midpoint: 0.5, color: vectorFill.color }));
    const opacityStops = [0, 1].map((location) => ({ location, midpoint: 0.5, opacity: 1 - location }));
    const gradient = { type: 'solid', name: '', style: 'linear', angle: 90, colorStops, opacityStops };
    const level = await load(photoshop([{ name: 'Gradient', more: { vectorFill: gradient } }]));
    expect([countSolid(level), level.terrain.hitTest(5, 40), messagesOf(level)]).toEqual([64 * 24, true, []]);
    const patterned = await load(photoshop([shape([square], { vectorFill: { type: 'pattern', name: 'a', id: 'a' } })]));
    expect([countSolid(patterned), messagesOf(patterned)]).toEqual([400, [expect.stringMatching(/a pattern/)]]);
  });

  test('a clipped layer keeps to the one layer below it, and is hidden with it', async () => {
    const base = { ...PATCH, color: BLUE, boxes: [[10, 20, 5, 5]] };
    const shown = await load(photoshop([GROUND, base, { ...PATCH, clipped: true }]));
    expect([countSolid(shown), colorAt(shown, 12, 22), colorAt(shown, 15, 35)]).toEqual([1177, RED, GREEN]);
    const hidden = await load(photoshop([GROUND, { ...base, hidden: true }, { ...PATCH, clipped: true }]));
    expect([countSolid(hidden), colorAt(hidden, 15, 35)]).toEqual([1152, GREEN]);
  });

  test('an artboard cuts off its ground and its markers, and its colour is the paper', async () => {
    const artboard = { rect: { left: 0, top: 0, right: 40, bottom: 40 }, backgroundType: 4, color: vectorFill.color };
    const goal = { name: 'goal', color: RED, boxes: [[50, 5, 4, 4]] };
    const level = await load(photoshop([{ name: 'Artboard 1', more: { artboard }, children: [GROUND, goal] }, START]));
    expect([countSolid(level), kindsOf(level), messagesOf(level)]).toEqual([400, ['start'], []]);
    expect([...level.background.data.subarray(4 * 39, 4 * 41)]).toEqual([...RED, 255, 0, 0, 0, 0]);
  });
});

describe('the merged picture in a file', () => {
  const CLEAR = [0, 0, 0, 0];
  const ground = (sky) => (_, y) => (y >= 30 ? [...GREEN, 255] : sky);
  const withBox = (color) => (x, y) => (x >= 8 && x < 18 && y >= 32 && y < 35 ? color : ground(CLEAR)(x, y));
  const warningsOf = async (bytes) => messagesOf(await load(bytes));

  describe.each(Object.entries({ openRaster, krita, photoshop }))('of %s', (_, write) => {
    test.each([
      ['shape', CLEAR],
      ['colour', [...RED, 255]],
    ])('shows where a %s is misread', async (_, color) => {
      expect(await warningsOf(write([GROUND], { merged: withBox(color) }))).toEqual([
        expect.stringMatching(/30 pixels differ .* between \(8, 32\) and \(18, 35\)/),
      ]);
    });

    test('agrees with layers that are markers and scenery, at any scale', async () => {
      const sky = { name: 'Background', color: RED, boxes: [[0, 0, 64, 48]] };
      const merged = (x, y) => (x >= 60 && x < 62 && y < 2 ? [...BLUE, 255] : ground([...RED, 255])(x, y));
      expect((await loadLevel(write([sky, GROUND, START], { merged }), { scale: 2 })).warnings).toEqual([]);
    });
  });

  test('may have Krita’s canvas colour, or Photoshop’s white, behind the layers', async () => {
    expect(await warningsOf(krita([GROUND], { merged: ground([...RED, 255]), canvas: [0, 0, 255, 255] }))).toEqual([]);
    expect(await warningsOf(photoshop([GROUND], { merged: ground([255, 255, 255, 255]) }))).toEqual([]);
  });

  test('is passed over if it is a placeholder, or damaged', async () => {
    const versionInfo = { hasRealMergedData: false, writerName: '', readerName: '', fileVersion: 1 };
    expect(await warningsOf(photoshop([GROUND], { merged: withBox(CLEAR), imageResources: { versionInfo } }))).toEqual(
      [],
    );
    const bytes = Buffer.from(krita([GROUND], { merged: withBox(CLEAR) }));
    bytes[bytes.indexOf('IDAT') + 9] ^= 255;
    expect(await warningsOf(bytes)).toEqual([]);
  });

  const REAL = hasDrawings ? Object.keys(JSON.parse(readFileSync(`${DRAWINGS}expected.json`, 'utf8'))) : [];
  test.for(REAL.filter((file) => file.startsWith('layered/')))('gives no warning for %s', async (file) => {
    expect((await loadLevel(DRAWINGS + file)).warnings.filter(({ code }) => code === 'not-rendered')).toEqual([]);
  });
});
