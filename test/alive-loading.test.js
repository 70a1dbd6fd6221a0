import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bakeLevel, loadLevel } from '../src/level/index.ts';
import { WRITERS } from './support/layered-files.js';
import { png } from './support/pictures.js';

const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0],
];
const svg = (content) =>
  `<svg width="200" height="100"><rect y="90" width="200" height="10"/><circle id="start" cx="190" cy="80" r="2"/>${content}</svg>`;
const label = (name) => `inkscape:label="${name.replaceAll('"', '&quot;')}"`;
const layer = (name, content) => `<g inkscape:groupmode="layer" ${label(name)}>${content}</g>`;
const rect = (more, x = 10, y = 10, width = 20, height = 10, fill = 'red') =>
  `<rect ${more} x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
const alive = (content) => svg(`<g id="alive">${content}</g>`);
const thingsOf = ({ markers }) => markers.filter(({ picture }) => picture);
const load = async (content, options) => thingsOf(await loadLevel(alive(content), options));
const boxOf = ({ left, top, width, height }) => [left, top, width, height];
/** RGBA at a point of the level. */
const at = ({ left = 0, top = 0, width, data }, x, y) => {
  const first = 4 * ((y - top) * width + x - left);
  return [...data.subarray(first, first + 4)];
};
const summary = (things) => things.map(({ kind, picture }) => [kind, ...boxOf(picture)]);

describe('in an SVG', () => {
  test('a thing keeps its picture, at its place and scale, and is not ground', async () => {
    const level = await loadLevel(alive(`<g transform="translate(5 0)">${rect('id="water" opacity=".4"')}</g>`), {
      scale: 2,
    });
    const [water] = thingsOf(level);
    expect(water).toMatchObject({ kind: 'water', x: 50, y: 30, width: 40, height: 20 });
    expect(boxOf(water.picture)).toEqual([30, 20, 40, 20]);
    expect(at(water.picture, 40, 30)).toEqual([...RED, 102]);
    expect(level.terrain.materialAt(40, 30)).toBe(null);
    expect(level.warnings).toEqual([]);
    expect(level.markers[0].picture).toBeUndefined();
  });

  test.each([
    ['id="alive_key_red_2"', 'key', { red: true }],
    ['id="Alive-Door-red-3"', 'door', { red: true }],
    ['id="alive key red_2"', 'key', { red: true }],
    ['id="alive_pin_motor_x3D_-2_1_"', 'pin', { motor: -2 }],
    ['id="alive_exit_to_x3D_ice_x5F_cave_00000012345678901234567890_"', 'exit', { to: 'ice_cave' }],
    ['id="alive_sign_text_x3D__x22_Hello_there_x21__x22_"', 'sign', { text: 'Hello there!' }],
    ['id="alive-sign-text=&quot;Hello-there&quot;-Copy"', 'sign', { text: 'Hello there' }],
    ['id="alive sign text=&#34;a_b c&#34;_2"', 'sign', { text: 'a_b c' }],
    ['id="x-2" data-name="alive start up=gravity walljump"', 'start', { up: 'gravity', walljump: true }],
    ['id="x1" serif:id="alive wind x=-40 y=2.5"', 'wind', { x: -40, y: 2.5 }],
    [label('ALIVE: Switches copy 2'), 'switch', {}],
    [label('alive fireBall hot'), 'fireBall', { hot: true }],
    [label('alive mass=3'), '', { mass: 3 }],
    ['id="alive"', '', {}],
  ])('%s is a living %s with %j', async (name, kind, properties) => {
    const things = thingsOf(await loadLevel(svg(rect(name))));
    expect(things.map((thing) => [thing.kind, thing.properties])).toEqual([[kind, properties]]);
  });

  test.each(['alive', 'Alive 2', 'alive_1_', 'alive-2', 'alive copy', 'alive2', 'Alive layer', 'alive things'])(
    'a group named %s holds things',
    async (name) => {
      const level = await loadLevel(svg(`<g id="${name}">${rect('id="key"')}${rect('id="coin"', 50)}</g>`));
      expect(thingsOf(level).map(({ kind }) => kind)).toEqual(['key', 'coin']);
    },
  );

  const two = (first, second) => rect(first) + rect(second, 50);
  test.each([
    ['unnamed shapes', two('', 'id="rect12"'), ['', 'rect12']],
    ['an unnamed group', `<g>${two('', '')}</g>`, ['']],
    ['a group of named things', `<g id="Group 3">${two('id="bat"', 'id="coin"')}</g>`, ['bat', 'coin']],
    ['a bat with a body', `<g id="bat">${two('id="body"', 'id="wing"')}</g>`, ['bat']],
    ['a house with a door and a wall', `<g id="goal">${two('id="door"', 'id="wall"')}</g>`, ['goal']],
    ['a cast', `<g id="cast">${two('id="enemy"', 'id="bat"')}</g>`, ['enemy', 'bat']],
    ['a plural', `<g id="keys">${two('', 'id="gold"')}</g>`, ['key', 'key']],
    ['a plural of its own', `<g id="bats">${two('id="bat"', '')}</g>`, ['bat', 'bats']],
    ['a mill with its pin', `<g id="mill">${two('', '')}${rect('id="pin"')}</g>`, ['mill', 'pin']],
    ['a body beside a pin', `<g id="mill">${two('id="body"', 'id="pin"')}</g>`, ['body', 'pin']],
    ['a layer of two frogs', layer('enemy', two('', '') + rect('', 12, 5)), ['enemy', 'enemy']],
    ['a layer named start', layer('start', two('', '')), ['start']],
    ['a hidden thing', two('id="key" style="display:none"', 'id="door"'), ['door']],
    [
      'a cloned mill',
      `<g id="mill">${rect('')}${rect('id="pin"')}</g><use href="#mill" x="40"/>`,
      ['mill', 'pin', 'mill', 'pin'],
    ],
    ['clones', `${rect('id="heart"')}<use id="use7" href="#heart" x="40"/>`, ['heart', 'heart']],
  ])('%s', async (_, content, kinds) => {
    const things = await load(content);
    expect(things.map(({ kind }) => kind)).toEqual(kinds);
    expect(things.filter(({ poses }) => poses)).toEqual([]);
  });

  test('things that overlap each have only their own paint, and a pin is not in its body', async () => {
    const [mill, pin] = await load(`<g id="mill">${rect('')}${rect('id="pin"', 15, 12, 4, 4, 'blue')}</g>`);
    expect([at(mill.picture, 16, 13), at(pin.picture, 16, 13)]).toEqual([
      [...RED, 255],
      [...BLUE, 255],
    ]);
  });

  test('strokes, gradients, clips, shadows, text and what is off the page are in the picture', async () => {
    const things =
      await load(`<linearGradient id="a"><stop stop-color="blue"/><stop offset="1" stop-color="blue"/></linearGradient>
      <clipPath id="c"><rect x="40" y="40" width="10" height="10"/></clipPath>
      <filter id="f" x="-1" y="-1" width="3" height="3"><feDropShadow dx="8" dy="0" stdDeviation="0"/></filter>
      <path id="ladder" d="M10 10v30" stroke="red" stroke-width="6"/>
      ${rect('id="door" clip-path="url(#c)"', -9e4, -9e4, 2e5, 2e5, 'url(#a)')}
      ${rect('id="key" filter="url(#f)"', 60)}${rect('id="body"', -30, -30, 50, 50)}
      <text id="sign" x="100" y="50" font-size="20">Hi</text>${rect('id="wind"', 150, 10, 20, 10, 'none')}`);
    expect(summary(things.toSpliced(4, 1))).toEqual([
      ['ladder', 7, 10, 6, 30],
      ['door', 40, 40, 10, 10],
      ['key', 60, 10, 28, 10],
      ['body', -30, -30, 50, 50],
      ['wind', 150, 10, 20, 10],
    ]);
    expect(things.slice(0, 3).map(({ width }) => width)).toEqual([6, 10, 20]);
    expect(at(things[1].picture, 45, 45)).toEqual([...BLUE, 255]);
    expect(things[4].picture.data).toContain(255);
  });

  const cat = (hidden) =>
    `${rect('id="hat"', 10, 5, 5, 5, 'lime')}${rect(`${label('run 10')} ${hidden}`, 10, 10, 30)}` +
    `<g ${label('Run 2')} ${hidden}>${rect('', 10, 10, 24, 10, 'blue')}</g>${rect('id="idle"')}${rect(`id="wave" ${hidden}`, 10, 10, 8)}`;
  test.each(['style="display:none"', 'display="none"', 'visibility="hidden"', 'class="off"', 'opacity="0"'])(
    'poses are kept when they have %s',
    async (hidden) => {
      const [hero] = await load(`<style>.off{display:none}</style><g id="start">${cat(hidden)}</g>`);
      expect(hero).toMatchObject({ kind: 'start', width: 20, height: 15 });
      expect(hero.poses.idle).toEqual([hero.picture]);
      expect(hero.poses.run.map(boxOf)).toEqual([
        [10, 5, 24, 15],
        [10, 5, 30, 15],
      ]);
      expect([at(hero.poses.run[0], 12, 12), at(hero.poses.run[0], 12, 7)]).toEqual([
        [...BLUE, 255],
        [...GREEN, 255],
      ]);
      expect(boxOf(hero.poses.wave[0])).toEqual([10, 5, 8, 15]);
    },
  );

  test('a placed symbol has its poses, and a lone hidden pose stands in for the whole', async () => {
    const [frog, door] = await load(`<symbol id="enemy" overflow="visible">${cat('display="none"')}</symbol>
      <use href="#enemy" x="100"/><g id="door">${rect('')}${rect('id="open" display="none"', 10, 10, 3)}</g>`);
    expect([frog.kind, boxOf(frog.picture), boxOf(frog.poses.run[1])]).toEqual([
      'enemy',
      [110, 5, 20, 15],
      [110, 5, 30, 15],
    ]);
    expect([door.picture.width, door.poses.open[0].width]).toEqual([20, 3]);
  });

  test('a planet is ground too, and a lift has its track apart', async () => {
    const level = await loadLevel(
      alive(`<circle id="planet_ice" cx="150" cy="40" r="20"/>${rect('id="key"', 100)}
        <g id="lift">${rect('')}<path d="M20 15v60" fill="none" stroke="blue"/></g>`),
    );
    expect([level.terrain.materialAt(150, 40), level.terrain.materialAt(105, 15)]).toEqual(['ice', null]);
    const [planet, , lift] = thingsOf(level);
    expect(summary([planet, lift])).toEqual([
      ['planet', 130, 20, 40, 40],
      ['lift', 10, 10, 20, 10],
    ]);
    expect(lift.track).toEqual([
      { x: 20, y: 15 },
      { x: 20, y: 75 },
    ]);
  });

  test('with names: false nothing is alive', async () => {
    expect(await load(rect('id="key"'), { names: false })).toEqual([]);
  });

  test.each([
    [rect('id="Water 2"') + rect('id="water"'), 'not-alive', /"Water 2" is only ground.*named "alive"/],
    [rect('id="door alive"'), 'word-order', /Name it "alive door"/],
    [rect('id="alvie"'), 'typo', /meant "alive"/],
    [rect('id="alive lader"'), 'typo', /meant "ladder"/],
    [rect('id="alive pin moter=2"'), 'typo', /meant "motor"/],
    [rect('id="decor parallax=far"'), 'parallax', /"decor parallax=far", parallax must be a number from 0 to 4/],
    [rect('id="hills parallax=0.5"'), 'parallax', /only scenery/],
  ])('%s gets one note', async (content, code, message) => {
    const { warnings } = await loadLevel(svg(content));
    expect(warnings).toEqual([{ code, message: expect.stringMatching(message) }]);
  });

  test.each([
    [rect('').repeat(10_001), /over 10000 pictures/],
    [rect('id="water"', 0, 0, 9000, 9000), /"water" in .* is 900\d × 900\d px.*32 megapixels/],
    [rect('id="water"', 0, 0, 1e9, 2), /32768 px a side/],
    [rect('', 0, 0, 5000, 5000).repeat(5), /over 100 megapixels/],
  ])('too much is refused, with the limit (%#)', async (content, message) => {
    await expect(load(content)).rejects.toMatchObject({ code: 'too-large', message: expect.stringMatching(message) });
  });
});

describe.each(Object.entries(WRITERS))('in a file of %s', (format, write) => {
  const paint = (name, color, ...boxes) => ({ name, color, boxes });
  const ground = paint('Layer 1', BLACK, [0, 44, 64, 4]);

  test('each blot is a thing, with its details', async () => {
    const level = await loadLevel(
      write([
        ground,
        {
          name: 'alive',
          children: [
            { ...paint('water', BLUE, [0, 30, 30, 10]), opacity: 0.4 },
            paint('coins', RED, [2, 32, 4, 4], [8, 32, 4, 4]),
            paint('enemy', GREEN, [40, 10, 10, 10], [52, 12, 2, 2]),
            paint('Layer 7', RED, [0, 0, 5, 5]),
            { ...paint('key', RED, [20, 0, 5, 5]), hidden: true },
            paint('planet ice', RED, [50, 25, 8, 8]),
          ],
        },
        paint('alive door red', RED, [34, 30, 3, 14]),
      ]),
      { scale: 2 },
    );
    const things = thingsOf(level);
    expect(summary(things)).toEqual([
      ['water', 0, 60, 60, 20],
      ['coin', 4, 64, 8, 8],
      ['coin', 16, 64, 8, 8],
      ['enemy', 80, 20, 28, 20],
      ['Layer', 0, 0, 10, 10],
      ['planet', 100, 50, 16, 16],
      ['door', 68, 60, 6, 28],
    ]);
    expect(things[1]).toMatchObject({ x: 8, y: 68, width: 8, height: 8 });
    expect(at(things[0].picture, 6, 66)).toEqual([...BLUE, 102]);
    expect([6, 70, 105].map((x) => level.terrain.materialAt(x, 65))).toEqual([null, null, 'ice']);
  });

  test('a group has its poses, hidden or not, for each figure on its layers', async () => {
    const frames = [
      { ...paint('run 2', BLUE, [2, 2, 8, 6], [30, 2, 8, 6]), hidden: true },
      paint('run 1', GREEN, [2, 2, 7, 6], [30, 2, 7, 6]),
      paint('idle', RED, [2, 2, 6, 6], [30, 2, 6, 6]),
    ];
    const [first, second] = thingsOf(await loadLevel(write([ground, { name: 'alive enemy', children: frames }])));
    expect([first.width, first.poses.idle]).toEqual([6, [first.picture]]);
    expect(second.poses.run.map((frame) => [...boxOf(frame), ...at(frame, 31, 3)])).toEqual([
      [30, 2, 7, 6, ...GREEN, 255],
      [30, 2, 8, 6, ...BLUE, 255],
    ]);
  });

  test.skipIf(format === 'aseprite')('shading that is clipped to a thing colours it', async () => {
    const shade = { ...paint('shade', BLUE, [0, 4, 64, 9]), clipped: true };
    const things = thingsOf(
      await loadLevel(write([ground, { name: 'alive', children: [paint('keys', RED, [2, 2, 6, 6]), shade] }])),
    );
    expect(summary(things)).toEqual([['key', 2, 2, 6, 6]]);
    expect([at(things[0].picture, 3, 3), at(things[0].picture, 3, 5)]).toEqual([
      [...RED, 255],
      [...BLUE, 255],
    ]);
  });

  test('scenery with parallax comes in layers', async () => {
    const { scenery, background } = await loadLevel(
      write([paint('background parallax=0.25', RED, [0, 0, 9, 9]), paint('decor', BLUE, [5, 0, 9, 9]), ground]),
    );
    expect(scenery.map(({ parallax, picture }) => [parallax, at(picture, 6, 1)])).toEqual([
      [0.25, [...RED, 255]],
      [1, [...BLUE, 255]],
    ]);
    expect([at(background, 1, 1)[0], at(background, 6, 1)[2]]).toEqual([255, 255]);
  });
});

test('colours bring a flat picture to life, with eyes kept and what is hidden painted in', async () => {
  const boxes = [
    [BLACK, 12, 12, 2, 2],
    [GREEN, 10, 10, 10, 10],
    [RED, 40, 20, 4, 4],
    [BLACK, 50, 20, 4, 4],
    [BLUE, 30, 10, 30, 20],
    [BLACK, 0, 36, 64, 4],
  ];
  const colorAt = (x, y) => [
    ...(boxes.find(([, left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h)?.[0] ?? [
      255, 255, 255,
    ]),
    255,
  ];
  const colors = { '#00ff00': 'alive start', '#ff0000': 'alive key red', '#0000ff': 'alive water' };
  const level = await loadLevel(png(64, 40, colorAt), { colors });
  const [hero, , water] = level.markers;
  expect(summary(level.markers)).toEqual([
    ['start', 10, 10, 10, 10],
    ['key', 40, 20, 4, 4],
    ['water', 30, 10, 30, 20],
  ]);
  expect([at(hero.picture, 12, 12), at(water.picture, 41, 21)]).toEqual([
    [...BLACK, 255],
    [...BLUE, 255],
  ]);
  const { terrain, warnings } = level;
  expect([terrain.materialAt(12, 12), terrain.materialAt(51, 21), warnings]).toEqual([null, 'solid', []]);
});

describe('scenery and baking', () => {
  const drawing = svg(`${rect('id="background parallax=0.5"')}
    <g id="decor">${rect('', 40)}${rect('id="trees_parallax=0.8"', 70)}</g>${rect('id="foreground parallax=1.5"', 100)}
    <g id="alive"><g id="enemy"><circle id="idle" cx="50" cy="50" r="10"/>${rect('id="run" display="none"')}</g>
    ${rect('id="coin"', 130)}${rect('id="coin"', 160)}</g>`).replace(
    '<rect',
    '<rect width="200" height="100" fill="#fff"/><rect',
  );

  test('layers come back to front, after the paper, and the composites stay', async () => {
    const { scenery, background, foreground } = await loadLevel(drawing);
    const columns = (picture) => [15, 45, 75, 105].map((x) => +(`${at(picture, x, 15)}` === '255,0,0,255')).join('');
    expect(scenery.map(({ parallax, front, picture }) => [parallax, front, columns(picture)])).toEqual([
      [0, false, '0000'],
      [0.5, false, '1000'],
      [1, false, '0100'],
      [0.8, false, '0010'],
      [1.5, true, '0001'],
    ]);
    expect([columns(background), columns(foreground)]).toEqual(['1110', '0001']);
    expect(at(scenery[1].redraw(2), 59, 39)).toEqual([...RED, 255]);
    expect(await loadLevel(svg(rect('id="decor"')))).not.toHaveProperty('scenery');
  });

  test('a baked level has the same markers and layers, and its things are as sharp', async () => {
    const level = await loadLevel(drawing);
    const baked = await loadLevel(await bakeLevel(await loadLevel(await bakeLevel(level))));
    expect(baked.markers).toEqual(structuredClone(level.markers));
    const digest = ({ scenery }) =>
      scenery.map(({ picture, ...rest }) => [rest, Buffer.from(picture.data).toString('hex')]);
    expect(digest(baked)).toEqual(digest(level));
    for (const source of [level, baked]) {
      const { picture, poses } = thingsOf(source)[0].redraw(4);
      expect([boxOf(picture), boxOf(poses.run[0])]).toEqual([
        [40, 40, 80, 80],
        [10, 10, 80, 40],
      ]);
      // A circle's soft edge is about one pixel wide, and would be four if it were only enlarged.
      const soft = picture.data.filter((value, i) => i % 4 === 3 && value > 0 && value < 255);
      expect(soft.length).toBeLessThan(1.3 * Math.PI * 80);
      expect(thingsOf(source)[0].redraw(1.5).picture.width).toBe(30);
    }
  });

  test('a level that was baked in version 4 opens', async () => {
    const level = await loadLevel(readFileSync(new URL('fixtures/baked-v4.level', import.meta.url)));
    expect(summary(thingsOf(level))).toEqual([['enemy', 10, 10, 20, 10]]);
    const { picture, poses } = thingsOf(level)[0].redraw(4);
    expect([at(picture, 89, 49), at(poses.run[0], 11, 11), level.scenery[0].parallax]).toEqual([
      [...RED, 255],
      [...BLUE, 255],
      0.5,
    ]);
  });
});
