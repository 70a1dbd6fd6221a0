import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { extend, poseAt } from '../src/web/shell/ghost.ts';
import { Save } from '../src/web/shell/save.ts';

const FIXTURE = readFileSync(new URL('fixtures/save-v1.json', import.meta.url), 'utf8');
/** The text of `localStorage.garabato`, after commit 05e655c was muted and won with each hero. */
const RELEASED = readFileSync(new URL('fixtures/save-v1-played.txt', import.meta.url), 'utf8');
const run = (seconds, coins = 0) => ({
  seconds,
  coins,
  totalCoins: 3,
  ghost: { kind: 'triangle', poses: [seconds, 0, 0] },
});

/** Storage that holds `text`, and refuses any that is longer than `room`. */
function storing(text, room = Infinity) {
  const items = new Map(text === undefined ? [] : [['game', text]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (value.length > room) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, value);
    },
  });
  return items;
}
afterEach(() => vi.unstubAllGlobals());

test('a save of version 1 opens, and is written back the same', () => {
  const items = storing(FIXTURE);
  const save = new Save('game');
  expect([save.muted, save.trouble, save.best('One')]).toMatchObject([true, '', { seconds: 61.25, coins: 1 }]);
  save.setMuted(true);
  expect(items.get('game')).toBe(JSON.stringify(JSON.parse(FIXTURE)));
});

test('progress that release 0.1.0 stored opens whole, and is written back the same', () => {
  const items = storing(RELEASED);
  const save = new Save('game');
  const { levels } = JSON.parse(RELEASED);
  expect([save.muted, save.trouble]).toEqual([true, '']);
  expect(levels.map(({ id }) => ({ id, ...save.best(id) }))).toEqual(levels);
  // No value in it is one that a lost field would fall back to.
  expect(levels.map(({ ghost }) => ghost.kind)).toEqual(['triangle', 'character']);
  for (const { seconds, coins, totalCoins, ghost } of levels) {
    expect([seconds > 0, coins > 0, totalCoins > coins]).toEqual([true, true, true]);
    expect(poseAt(ghost, 9).x).toBeGreaterThan(poseAt(ghost, 0).x);
  }
  save.setMuted(true);
  expect(items.get('game')).toBe(RELEASED.trim());
});

test('the best time keeps its ghost, and the most coins may come from another run', () => {
  storing();
  const save = new Save('game');
  for (const each of [run(9, 1), run(7, 0), run(8, 3), run(12, 2)]) save.record('__proto__', each);
  expect(new Save('game').best('__proto__')).toEqual({ ...run(7), coins: 3 });
});

test('two tabs keep each other’s records', () => {
  storing();
  const [first, second] = [new Save('game'), new Save('game')];
  first.record('a', run(5));
  second.record('b', run(6));
  second.record('a', run(9));
  expect(['a', 'b'].map((id) => new Save('game').best(id).seconds)).toEqual([5, 6]);
});

test.each([true, false])('a tab that sets a record leaves the mute that another tab chose: %s', (muted) => {
  storing(JSON.stringify({ ...JSON.parse(FIXTURE), muted: !muted }));
  const [first, second] = [new Save('game'), new Save('game')];
  first.setMuted(muted);
  second.record('a', run(5));
  expect(new Save('game').muted).toBe(muted);
});

test('a newer version’s save is never written over, even if it comes while the game is open', () => {
  const items = storing();
  const save = new Save('game');
  const newer = '{"name":"garabato save","version":2,"levels":"of another shape"}';
  items.set('game', newer);
  save.record('a', run(5));
  save.setMuted(true);
  expect([[...items.values()], save.best('a').seconds]).toEqual([[newer], 5]);
  expect(save.trouble).toContain('newer version');
});

test('what is sound in a damaged save is kept, and a copy of the whole', () => {
  const stored = JSON.parse(FIXTURE);
  stored.levels.push({ id: 'bad', seconds: 'soon' }, { ...run(4), id: 'haunted', ghost: { poses: 7 } });
  const items = storing(JSON.stringify(stored));
  const save = new Save('game');
  expect(save.trouble).toContain('damaged');
  save.record('new', run(3));
  const mended = new Save('game');
  expect(['One', 'bad', 'haunted', 'new'].map((id) => mended.best(id)?.seconds)).toEqual([61.25, undefined, 4, 3]);
  expect([mended.best('haunted').ghost, mended.trouble]).toEqual([null, '']);
  expect(items.get('game (damaged)')).toBe(JSON.stringify(stored));
});

test('whatever is stored, the next record is saved', () => {
  const cut = fc.nat(FIXTURE.length).map((length) => FIXTURE.slice(0, length));
  const odd = fc.array(fc.jsonValue()).map((levels) => JSON.stringify({ ...JSON.parse(FIXTURE), levels }));
  const property = fc.property(fc.oneof(cut, odd, fc.json(), fc.string()), (text) => {
    storing(text);
    new Save('game').record('a', run(5));
    expect(new Save('game').best('a')).toEqual(run(5));
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test('nearly full storage gets the times without the ghosts, and full storage leaves them in memory', () => {
  const long = { ...run(5), ghost: { kind: 'triangle', poses: Array(300).fill(0) } };
  storing(undefined, 200);
  new Save('game').record('a', long);
  expect(new Save('game').best('a')).toEqual({ ...long, ghost: null });
  storing(undefined, 0);
  const save = new Save('game');
  save.record('a', long);
  expect([save.best('a'), save.trouble]).toEqual([long, expect.stringContaining('not letting the game save')]);
});

test('a ghost glides between its poses, but not across a restart, and goes when it has arrived', () => {
  const track = { kind: 'character', poses: [] };
  for (let step = 0; step <= 9; step++) extend(track, { x: step < 9 ? 500 + 4 * step : 0, y: 50 }, step);
  expect([0, 1.5, 4, 8, 9].map((step) => poseAt(track, step)?.x)).toEqual([500, 506, 516, 524, undefined]);
});
