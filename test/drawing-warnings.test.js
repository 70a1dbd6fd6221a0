import { describe, expect, test } from 'vitest';
import { readRequest } from '../src/engines/vite/request.ts';
import { bakeLevel, loadLevel, saveDrawing } from '../src/level/index.ts';
import { jpeg, png } from './support/pictures.js';

const svg = (content, page = 'width="200" height="200"') => `<svg ${page}>${content}</svg>`;
const GROUND = '<rect y="150" width="200" height="50"/>';
const START = '<circle id="start" cx="20" cy="100" r="5"/>';
const box = (more) => `<rect x="64" y="32" width="64" height="64" ${more}/>`;
const warningsOf = async (source, options) =>
  (await loadLevel(source, options)).warnings.filter(({ code }) => code !== 'no-start');
const codesOf = async (source, options) => (await warningsOf(source, options)).map(({ code }) => code);

describe('ground beyond the page', () => {
  const LONG = '<rect x="-300" y="150" width="1000" height="90"/>';

  test.each([
    ['a long floor', LONG],
    ['a thin line', '<path d="M0 150H5000" stroke="#000" stroke-width="2"/>'],
    ['a far island', `${GROUND}<rect x="9000" y="-4000" width="400" height="400"/>`],
    ['ledges', `${GROUND}<rect id="oneway" x="300" width="900" height="20"/>`],
    ['a floor on paper', `<rect width="200" height="200" fill="#fff"/><rect y="190" width="900" height="10"/>`],
  ])('gets a warning for %s', async (_, content) => {
    expect(await warningsOf(svg(content + START))).toEqual([
      { code: 'beyond-page', message: expect.stringContaining('--area drawing') },
    ]);
  });

  test.each([
    ['a floor that runs a little over', '<rect x="-20" y="150" width="240" height="70"/>'],
    ['scenery', `${GROUND}<g id="decor">${LONG}</g>`],
    ['a hidden layer', `${GROUND}<g display="none">${LONG}</g>`],
    [
      'a frame that clips',
      `<clipPath id="c"><rect width="200" height="200"/></clipPath><g clip-path="url(#c)">${LONG}</g>`,
    ],
    ['paper larger than the page', `<rect x="-400" y="-400" width="999" height="999" fill="#fff"/>${GROUND}`],
  ])('gets none for %s', async (_, content) => {
    expect(await warningsOf(svg(content + START))).toEqual([]);
  });

  test.each(['', '<rect width="200" height="200" fill="#fed"/>'])('is all loaded with area: drawing', async (paper) => {
    const more =
      '<circle id="goal" cx="650" cy="-40" r="10"/><rect id="ice" x="500" y="150" width="50" height="9" fill="red"/>';
    const level = await loadLevel(svg(paper + LONG + START + more), { area: 'drawing', scale: 0.5 });
    expect([level.width, level.height, level.warnings]).toEqual([500, 145, []]);
    expect(level.markers.map(({ x, y }) => [Math.round(x), Math.round(y)])).toEqual([
      [160, 75],
      [475, 5],
    ]);
    const { terrain } = level;
    const materials = [terrain.materialAt(1, 144), terrain.materialAt(410, 102), terrain.materialAt(200, 50)];
    expect([...materials, level.nameAt(410, 102)]).toEqual(['solid', 'ice', null, 'ice']);
    expect(level.redraw(2).ground).toMatchObject({ width: 1000, height: 290 });
  });

  test('is saved with edits, named in the error for an empty page, and refused when too large or baked', async () => {
    const saved = await saveDrawing(svg(LONG + START), [], { area: 'drawing' });
    expect(await loadLevel(saved.svg)).toMatchObject({ width: 1000, markers: [{ x: expect.closeTo(320) }] });
    await expect(loadLevel(svg('<rect x="900" width="50" height="50"/>'))).rejects.toThrow(/--area drawing/);
    const huge = svg('<rect width="65536" height="9"/>');
    await expect(loadLevel(huge, { area: 'drawing' })).rejects.toThrow(/Load it with scale 0.[45]/);
    const baked = await bakeLevel(await loadLevel(svg(GROUND)));
    await expect(loadLevel(baked, { area: 'drawing' })).rejects.toThrow(/baked, so area/);
    await expect(loadLevel(svg(GROUND), { area: 'all' })).rejects.toThrow(/area must be/);
  });
});

describe('a shape too faint to be solid', () => {
  const picture = (colorAt, sky = [0, 0, 0, 0]) =>
    png(200, 200, (x, y) => (y >= 170 ? [0, 0, 0, 255] : (colorAt(x, y) ?? sky)));
  const inBox = (color) => (x, y) => (x > 50 && x < 120 && y > 30 && y < 80 ? color : null);
  const soft = (x, y) => [0, 0, 0, Math.min(110, 9 * (30 - Math.hypot(x - 99, y - 50)))];

  test.each([
    ['a box that fills whole chunks', svg(GROUND + box('opacity=".3"'))],
    [
      'a slanting wall on the ground',
      svg(`${GROUND}<path d="M60 160L99 90" stroke="red" stroke-width="6" opacity=".45"/>`),
    ],
    ['a ledge', svg(GROUND + box('id="oneway" fill-opacity=".4"'))],
    ['pixels', picture(inBox([255, 0, 0, 120]))],
    ['a soft brush', picture(soft)],
    ['pale paint on paper', picture(inBox([238, 238, 238, 255]), [255, 255, 255, 255])],
  ])('gets a warning: %s', async (_, source) => {
    expect(await codesOf(source)).toEqual(['faint-shape']);
  });

  test.each([
    ['a soft shadow', box('style="filter:drop-shadow(0 8px 5px #0007)"')],
    ['shading on the ground', '<rect y="160" width="200" height="30" fill="red" opacity=".3"/>'],
    ['scenery', box('id="decor" opacity=".3"')],
    ['a smudge', '<circle cx="80" cy="48" r="12" opacity=".4"/>'],
    ['a gentle slope', '<path d="M0 120L200 121V150H0Z"/>'],
  ])('is not seen in %s', async (_, content) => {
    expect(await codesOf(svg(GROUND + content))).toEqual([]);
  });
});

describe('a cave in coloured rock', () => {
  const cave = (open) => (x, y) => (x > 40 && x < 160 && y > 50 && y < 150 ? open : [185, 84, 84, 255]);
  const shapes = `<rect width="200" height="200" fill="#b95454"/><rect x="40" y="50" width="120" height="100" fill="#fff"/>`;

  test.each([
    ['an SVG', svg(shapes), '#ffffff'],
    ['a PNG', png(200, 200, cave([255, 255, 255, 255])), '#ffffff'],
    ['a dark cave', png(200, 200, cave([16, 16, 32, 255])), '#101020'],
    ['a JPEG', jpeg(200, 200, cave([255, 255, 255, 255])), '#ffffff'],
  ])('in %s is open, or has a note that says how to open it', async (_, source, paper) => {
    const isOpen = ({ terrain }) => !terrain.hitTest(100, 100) && terrain.hitTest(10, 10);
    const level = await loadLevel(source);
    const [, offered] = /--paper '(#\w+)'/.exec(level.warnings.map(({ message }) => message).join()) ?? [];
    expect(isOpen(offered ? await loadLevel(source, { paper: offered }) : level)).toBe(true);
    const chosen = await loadLevel(source, { paper });
    expect([isOpen(chosen), chosen.warnings.map(({ code }) => code)]).toEqual([true, ['no-start']]);
  });

  test('is not suspected under a start in the open, over a floor, or on white paper', async () => {
    for (const content of [shapes + START, shapes + GROUND, `<rect width="200" height="200" fill="#fff"/>${box('')}`])
      expect(await codesOf(svg(content))).toEqual([]);
  });

  test('refuses a paper that is no colour, or that nothing would use', async () => {
    await expect(loadLevel(svg(shapes), { paper: 'white' })).rejects.toThrow(/paper must be a colour/);
    await expect(loadLevel(svg(shapes), { paper: '#fff', solid: 'alpha' })).rejects.toThrow(/when paper is given/);
  });
});

test('a Vite import can give the paper and the area', () => {
  expect(readRequest('/a.svg?paper=fff&area=drawing&level').options).toEqual({ paper: '#fff', area: 'drawing' });
});

describe('a start that is chosen', () => {
  const page = 'width="600" height="400"';
  const pen = (d) => `<path d="${d}" fill="none" stroke="#000" stroke-width="3"/>`;
  const LEDGE = pen('M20 200H120');
  const startOf = async (content) => (await loadLevel(svg(content, page))).markers.at(-1);

  test.each(['M250 220H550V380H250Z', 'M260 220H550V380H250V228'])('is not sealed inside %s', async (shape) => {
    expect((await startOf(LEDGE + pen(shape))).y).toBeLessThan(220);
  });

  test('is inside a shape that has a door, is a cave, or holds the goal', async () => {
    const goal = '<circle id="goal" cx="500" cy="350" r="9"/>';
    const rooms = [pen('M250 120H550V380H250V300'), pen('M20 60H580V380H20Z'), pen('M250 220H550V380H250Z') + goal];
    for (const room of rooms) expect((await startOf(LEDGE + room)).y).toBeCloseTo(348, -1);
  });
});

describe('what an SVG has that is not drawn', () => {
  const html = (style) => `<foreignObject width="9" height="9"><div style="${style}"/></foreignObject>`;

  test.each([
    [html('background:conic-gradient(red,blue)'), /angular gradient/],
    [html('backdrop-filter:blur(2px)'), /background blur/],
    [`<hatch id="h"/>${box('style="fill:url(#h)"')}`, /hatch/],
    [`<meshgradient id="m"/>${box('fill="url(#m)"')}`, /mesh gradient/],
    [box('style="clip-path:circle(40%)"'), /CSS clip "circle\(40%\)"/],
    [box('style="mask-image:linear-gradient(#000,#0000)"'), /CSS gradient/],
    [box('style="transform:perspective(99px) rotateY(9deg)"'), /perspective/],
    [box('style="mix-blend-mode:plus-lighter"'), /plus-lighter/],
    [box('filter="url(effects.svg#f)"'), /not an element of this file/],
    ['<style>rect{animation:bob 1s}</style>', /Animation/],
    ['<circle r="9"><animate attributeName="cx" to="9"/></circle>', /Animation/],
    ['<style>@import url("look.css");</style>', /style sheet "look.css"/],
  ])('%s gets a warning', async (content, message) => {
    expect(await warningsOf(svg(GROUND + content))).toEqual([
      { code: 'not-rendered', message: expect.stringMatching(message) },
    ]);
  });

  test('gets none if it is unused or hidden, or is a web font', async () => {
    const quiet = `<meshgradient id="m"/><g display="none">${box('style="clip-path:circle()"')}<text>Notes</text></g>
      <style>@import url("https://example.com/fonts?family=A"); @keyframes a{to{fill:red}} rect:hover{animation:a 1s}</style>`;
    expect(await warningsOf(svg(GROUND + quiet))).toEqual([]);
  });

  test('the page’s own background colour is scenery', async () => {
    const { terrain, background } = await loadLevel(svg(GROUND, 'width="200" height="200" style="background:#08f"'));
    expect([terrain.hitTest(9, 9), ...background.data.subarray(0, 4)]).toEqual([false, 0, 136, 255, 255]);
  });

  test('variables and clones that never end do not stop the load', async () => {
    const doubling = Array.from({ length: 60 }, (_, i) => `--v${i + 1}:var(--v${i}) var(--v${i})`).join(';');
    const content = `<g id="a" style="--v0:red;${doubling};--x:var(--y);--y:var(--x);fill:var(--v60);stroke:var(--x)">${GROUND}<use href="#a"/></g>`;
    expect((await loadLevel(svg(content))).terrain.hitTest(9, 180)).toBe(true);
    const tower = Array.from({ length: 12 }, (_, i) => `<g id="a${i + 1}">${`<use href="#a${i}"/>`.repeat(10)}</g>`);
    await expect(loadLevel(svg(`${box('id="a0" fill="var(--a)"')}${tower.join('')}`))).rejects.toThrow(/500000 shapes/);
  });
});
