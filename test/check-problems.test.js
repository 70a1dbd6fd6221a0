import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkLevel, drawReport, findProblems } from '../dist/check.js';
import { loadRooms } from '../dist/game.js';
import { bakeLevel, loadLevel } from '../dist/level.js';
import { box, coin, goal, line, page, room } from './support/puzzles.js';
import { DRAWINGS, hasDrawings } from './support/shared.js';

const LEVELS = new URL('../levels/', import.meta.url);
const RUNNER = 'start runner';

const problemsIn = async (svg, options) => findProblems(await loadLevel(svg), options);
const codesIn = async (...args) => (await problemsIn(...args)).map(({ code }) => code);
const near = (x, y, within = 2) => ({
  x: expect.toSatisfy((found) => Math.abs(found - x) <= within),
  y: expect.toSatisfy((found) => Math.abs(found - y) <= within),
});
const cage = (x, y, name = 'cage') => line(name, `M${x - 40} ${y - 40}h80v80h-80z`, 1);

describe('a clean level gets no noise', () => {
  const files = JSON.parse(readFileSync(new URL('index.json', LEVELS), 'utf8')).map(({ file }) => file);
  test.each([...files, 'starter.svg'])('%s', async (file) => {
    const level = await loadLevel(new URL(file, LEVELS));
    const rooms = await loadRooms(level, file, (name) => loadLevel(new URL(`${name}.svg`, LEVELS)));
    expect(findProblems(level, { rooms })).toEqual([]);
  });

  test.skipIf(!hasDrawings).each(['svg/inkscape-terrain.svg', 'svg/inkscape-golf-level.svg', 'png/underrun-level.png'])(
    '%s, which has no start',
    async (file) => {
      // Most of the golf course is beyond its page.
      const beyond = file.includes('golf') ? [{ code: 'beyond-page', severity: 'warning' }] : [];
      expect(await problemsIn(DRAWINGS + file)).toMatchObject([...beyond, { code: 'no-start', severity: 'note' }]);
    },
  );
});

describe('a hairline gap', () => {
  const cracked = (gap, turn = 0) =>
    room(RUNNER, [
      `<g data-name="Cave" transform="rotate(${turn} 400 200)">`,
      box('left', 300, 190, 100, 20),
      box('right', 400 + gap, 190, 100, 20),
      '</g>',
    ]);

  test.each([
    [1, 0],
    [2, 30],
    [2.5, 90],
    [1.5, 125],
  ])('of %d px at %d° is found, with the shapes on both sides', async (gap, turn) => {
    const problems = await problemsIn(cracked(gap, turn));
    expect(problems).toMatchObject([{ code: 'hairline-gap', severity: 'warning', place: near(400, 200, 12) }]);
    expect(problems[0].names.sort()).toEqual(['Cave / left', 'Cave / right']);
  });

  test('is none where the sides overlap, or are plainly apart, or the crack does not go through', async () => {
    const notched = room(RUNNER, ['<path d="M300 170h100v30h2v-30h100v60H300z"/>']);
    for (const svg of [cracked(-1), cracked(8), notched]) expect(await problemsIn(svg)).toEqual([]);
  });
});

describe('a speck', () => {
  test.each([RUNNER, 'start'])('in the way of "%s" is found', async (start) => {
    expect(await problemsIn(room(start, [box('blot', 300, 380, 2, 2)]))).toMatchObject([
      { code: 'speck', place: { x: 301, y: 381 }, names: ['blot'] },
    ]);
  });

  test('is none as decor, high in the sky, behind a wall, or if it is large enough to see', async () => {
    const shapes = [box('decor', 300, 380, 2, 2), box('star', 200, 80, 2, 2), box('stone', 400, 370, 12, 12)];
    expect(await problemsIn(room(RUNNER, [...shapes, cage(600, 370), box('blot', 600, 380, 2, 2)]))).toEqual([]);
  });

  test('a spray of them is one problem, and of many only the first ten are listed', async () => {
    const row = (count, apart) => Array.from({ length: count }, (_, i) => box('', 120 + apart * i, 380, 2, 2));
    expect(await problemsIn(room(RUNNER, row(5, 8)))).toMatchObject([{ message: expect.stringMatching(/^5 specks/) }]);
    expect(await codesIn(room(RUNNER, row(12, 52)))).toEqual([...Array(10).fill('speck'), 'more']);
  });
});

describe('a narrow gap', () => {
  const door = (height, start = RUNNER) => room(start, [box('lintel', 400, 10, 40, 390 - height)]);
  const shaft = (width) =>
    room(RUNNER, [box('cellar', 0, 560, 800, 40), box('a', 0, 400, 400, 40), box('b', 400 + width, 400, 400, 40)], {
      floor: [],
    });

  test('is a door of 28 px for the runner, or a shaft of 14', async () => {
    expect([...(await problemsIn(door(28))), ...(await problemsIn(shaft(14)))]).toMatchObject([
      { code: 'narrow-gap', message: expect.stringContaining('28 px high'), place: near(420, 386, 22) },
      { code: 'narrow-gap', message: expect.stringContaining('14 px wide'), place: near(407, 420, 22) },
    ]);
  });

  test('is gone once its fix is made', async () => {
    const [{ fix }] = await problemsIn(door(28));
    expect(await problemsIn(door(28 + Number(/by (\d+) px/.exec(fix)[1])))).toEqual([]);
  });

  test('is none where the hero fits, where it plainly never could, or where it can jump over instead', async () => {
    const table = room(RUNNER, [box('table', 400, 360, 40, 12)]);
    for (const svg of [door(34), door(12), shaft(18), table]) expect(await problemsIn(svg)).toEqual([]);
  });

  test('does not hide what lies beyond it, though a wall does', async () => {
    const beyond = [box('lintel', 400, 10, 20, 366), box('blot', 300, 380, 2, 2), box('shelf', 600, 310, 180, 90)];
    const behind = (door) => codesIn(room(RUNNER, [box('lintel', 200, 10, 20, 390 - door), ...beyond, goal(700, 310)]));
    expect(await behind(28)).toEqual(['sealed-marker', 'narrow-gap', 'narrow-gap', 'speck', 'high-ledge']);
    expect(await behind(0)).toEqual(['sealed-marker']);
  });

  test('is one problem in a maze that is drawn too small, and is gone at the scale that its fix names', async () => {
    const maze = (doors) => {
      const lintels = Array.from({ length: doors }, (_, i) => box('', 130 + 52 * i, 10, 10, 390 - 24 - (i % 3)));
      return room(RUNNER, lintels);
    };
    expect(await codesIn(maze(4))).toEqual(Array(4).fill('narrow-gap'));
    const problems = await problemsIn(maze(12));
    expect(problems).toMatchObject([
      { code: 'narrow-gap', place: near(135, 388, 8), fix: expect.stringMatching(/^Scale it up/) },
    ]);
    const scale = Number(/([\d.]+) times/.exec(problems[0].fix)[1]);
    expect(findProblems(await loadLevel(maze(12), { scale }))).toEqual([]);
  });

  test('depends on the hero', async () => {
    expect(await codesIn(shaft(25))).toEqual([]);
    expect(await codesIn(shaft(25), { hero: 'triangle' })).toEqual(['narrow-gap']);
  });
});

describe('a high ledge', () => {
  const ledge = (rise, ...more) => room(RUNNER, [box('shelf', 400, 400 - rise, 380, rise), ...more]);

  test('is one of 90 px, for a jump of 80, and is gone once its fix is made', async () => {
    const problems = await problemsIn(ledge(90));
    expect(problems).toMatchObject([
      { code: 'high-ledge', message: expect.stringContaining('90 px high'), place: near(400, 310), names: ['shelf'] },
    ]);
    expect(await problemsIn(ledge(90 - Number(/by (\d+) px/.exec(problems[0].fix)[1])))).toEqual([]);
  });

  test.each([0, 760])('is none at x = %d if it only ends the level, with nothing on it to get', async (x) => {
    const ended = (...shapes) => page(800, 600, box('', 0, 400, 800, 200), box(RUNNER, 400, 366, 16, 32), ...shapes);
    expect(await codesIn(ended(box('', x, 310, 40, 90)))).toEqual([]);
    expect(await codesIn(ended(box('', x, 310, 40, 90), goal(x + 20, 310)))).toEqual(['high-ledge']);
    expect(await codesIn(ended(box('perch', x, 310, 40, 8)))).toEqual(['high-ledge']);
  });

  test('is none if it is plainly a wall, if a crate is at hand, or for a triangle, which climbs', async () => {
    expect(await problemsIn(ledge(140))).toEqual([]);
    expect(await problemsIn(ledge(90, box('crate', 300, 367, 32, 32)))).toEqual([]);
    expect(await problemsIn(ledge(110), { hero: 'triangle' })).toEqual([]);
  });
});

describe('a marker', () => {
  const summaryOf = async (svg) =>
    (await problemsIn(svg)).map(({ severity, code, names }) => `${severity} ${code} ${names}`);

  test('that is buried is an error if the level then cannot be won, and errors come first', async () => {
    expect(await summaryOf(room(RUNNER, [coin(300, 450), goal(500, 520), box('enemy', 600, 480, 24, 24)]))).toEqual([
      'error buried-marker goal',
      'warning buried-marker enemy',
      'warning buried-marker coin',
    ]);
    expect(await summaryOf(room(RUNNER, [goal(300), goal(500, 520)]))).toEqual(['warning buried-marker goal']);
  });

  test('that is a buried start is the one problem', async () => {
    const svg = page(400, 400, box('hill', 0, 100, 400, 300), box(RUNNER, 200, 240, 16, 32), goal(300, 100));
    expect(await summaryOf(svg)).toEqual(['error buried-marker start runner']);
  });

  test.each([RUNNER, 'start'])('behind a line of 1 px is sealed off from "%s"', async (start) => {
    expect(await summaryOf(room(start, [cage(300, 370), coin(300, 380), cage(600, 370), goal(600)]))).toEqual([
      'error sealed-marker goal',
      'warning sealed-marker coin',
    ]);
  });

  test('that is a start in a closet takes the blame for all that is outside', async () => {
    expect(await summaryOf(room(RUNNER, [cage(60, 370), coin(300, 380), goal(600)]))).toEqual([
      'error sealed-marker start runner',
    ]);
  });

  test('is within reach of a spade unless it is in rock, and through a one-way ledge', async () => {
    expect(await summaryOf(room('start runner dig', [goal(500, 520), cage(300, 300, 'rock'), coin(300, 300)]))).toEqual(
      ['warning sealed-marker coin'],
    );
    expect(await summaryOf(room(RUNNER, [cage(600, 370, 'oneway'), goal(600)]))).toEqual([]);
  });
});

describe('a place where the hero loses on arrival', () => {
  const told = async (svg) =>
    (await problemsIn(svg)).map(({ severity, code, message }) => `${severity} ${code} ${message}`);
  const pit = (to) => ({ floor: [[to, 800]] });

  test.each([RUNNER, 'start'])('is an error if it is "%s" and no key helps', async (start) => {
    for (const [svg, words] of [
      [room(start, [box('hazard', 20, 396, 400, 6)]), 'is hurt by a hazard on arrival'],
      [room(start, [box('enemy spiky', 40, 360, 40, 40)]), 'is hurt by an enemy on arrival'],
      [page(800, 600, box(start, 52, 366, 16, 32), box('', 600, 400, 200, 200)), 'falls off the page'],
    ])
      expect(await told(svg)).toEqual([expect.stringMatching(`^error deadly-marker "${start}" .* ${words}.$`)]);
  });

  test('is a warning if the player can steer clear, or draw a floor', async () => {
    const high = page(800, 600, box(RUNNER, 52, 100, 16, 32), box('', 100, 400, 700, 200));
    for (const svg of [high, room('start runner ink=400', [], pit(600))])
      expect(await told(svg)).toEqual([expect.stringMatching(/^warning deadly-marker .*unless the player acts/)]);
  });

  test('is a warning for a checkpoint over a hazard, and none over a pit, where the game restarts elsewhere', async () => {
    const flag = box('checkpoint', 690, 300, 20, 40);
    expect(await told(room(RUNNER, [flag, box('hazard', 660, 396, 80, 6)]))).toEqual([
      expect.stringMatching(/^warning deadly-marker "checkpoint" at \(700, 320\).*hazard/),
    ]);
    expect(await told(room(RUNNER, [flag], { floor: [[0, 600]] }))).toEqual([]);
  });

  test('is none after a long drop, on a bouncy floor, or with an enemy that takes a while to come', async () => {
    const high = page(800, 600, box(RUNNER, 52, 10, 16, 32), box('', 0, 560, 800, 40));
    for (const svg of [
      high,
      room(RUNNER, [box('bouncy', 20, 398, 200, 8)]),
      room(RUNNER, [box('enemy', 160, 376, 24, 24)]),
    ])
      expect(await told(svg)).toEqual([]);
  });
});

test('a level with no goal fails the check, without a search', async () => {
  expect(await checkLevel(await loadLevel(room(RUNNER, [])))).toMatchObject({
    ok: false,
    problems: [{ code: 'no-goal', severity: 'error', place: null }],
  });
});

test("the loader's warnings come with their places, names and fixes, from a baked level too", async () => {
  const odd = 'coin &quot;A. at (1, 2)';
  const level = await loadLevel(room(RUNNER, [box('hazzard', 300, 340, 60, 60), coin(-200, 50, odd)]));
  const problems = findProblems(level);
  expect(problems).toMatchObject([
    { code: 'typo', names: ['hazzard'], place: null, fix: 'If you meant "hazard", rename it.' },
    { code: 'off-page', names: ['coin "A. at (1, 2)'], place: { x: -200, y: 50 } },
  ]);
  expect(findProblems(await loadLevel(await bakeLevel(level)))).toEqual(problems);
});

test('the picture has a ring at each problem and a disc with its number, and is otherwise the level', async () => {
  const level = await loadLevel(room(RUNNER, [box('blot', 300, 380, 2, 2)]));
  const [problem] = findProblems(level);
  const unplaced = { ...problem, place: null };
  const [plain, first, second] = [[], [problem], [unplaced, problem]].map((problems) =>
    drawReport(level, { problems }),
  );
  const changes = (a, b) =>
    Array.from({ length: 800 * 600 }, (_, i) => i)
      .filter((i) => a.data[4 * i + 2] !== b.data[4 * i + 2])
      .map((i) => Math.hypot((i % 800) - 301, Math.floor(i / 800) - 381));
  expect([...first.data.subarray(4 * (381 * 800 + 287), 4 * (381 * 800 + 287) + 3)]).toEqual([205, 90, 0]);
  expect(Math.max(...changes(plain, first))).toBeLessThan(50);
  expect(changes(first, second).length).toBeGreaterThan(20);
});

test('wrong arguments are refused by name', async () => {
  const level = await loadLevel(room(RUNNER, []));
  expect(() => findProblems('cave.svg')).toThrow(/level.*loadLevel/);
  expect(() => findProblems(level, { hero: 'frog' })).toThrow(/hero.*runner/);
  expect(() => drawReport(level, [])).toThrow(/report/);
  expect(() => drawReport(level, { problems: 3 })).toThrow(/report\.problems/);
  expect(() => drawReport(level, { solution: {} })).toThrow(/report\.solution/);
});
