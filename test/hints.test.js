// The camera keeps each hint whole and clear of the HUD, on screens of any shape.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Camera } from '../src/canvas/camera.ts';
import { loadRooms, Playback } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { hintBounds } from '../src/web/shell/hints.ts';

vi.hoisted(() => vi.stubGlobal('matchMedia', () => ({})));

const read = (name, encoding) => readFileSync(new URL(`../dist/page/levels/${name}`, import.meta.url), encoding);
/** The canvas of phones each way up and of a desktop, and how much of its top the HUD covers. */
const SCREENS = [
  [568, 320, 54],
  [844, 300, 54],
  [844, 390, 54],
  [320, 378, 92],
  [390, 654, 92],
  [1280, 720, 54],
];
const standing = (x, y) => ({ renderX: x, renderY: y, vx: 0, vy: 0 });

/** What a camera shows below the HUD once it has come to rest. */
function clearView([width, height, topInset], level, target, keepInView) {
  const camera = Object.assign(new Camera(), { target, keepInView, topInset });
  camera.update(0, { width, height }, level);
  return { ...camera.bounds, top: camera.bounds.top + topInset / camera.scale };
}

const holds = (outer, inner) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

test.each(JSON.parse(read('index.json', 'utf8')))(
  'each hint of $id is whole as the hero passes it',
  async ({ id, words }) => {
    expect(words.length).toBe(read(`${id}.svg`, 'utf8').split('label="words:').length - 1);
    const level = await loadLevel(read(`${id}.level`));
    const hints = [...hintBounds(level.markers), ...words];
    const rooms = await loadRooms(level, id, (name) => loadLevel(read(`${name}.level`)));
    const playback = new Playback(level, read(`replays/${id}.replay`), { rooms });
    const way = [];
    for (const { game } = playback; !playback.ended; playback.step())
      if (game.room === id) way.push({ ...standing(game.player.x, game.player.y), grounded: game.player.grounded });
    const hidden = hints.flatMap((hint) => {
      const [x, y] = [(hint.left + hint.right) / 2, (hint.top + hint.bottom) / 2];
      // The top of a jump is no place to read from, so take the lowest foothold on the way that is close by.
      const distance = ({ renderX, renderY }) => Math.hypot(renderX - x, renderY - y);
      const nearest = way.reduce((a, b) => (distance(b) < distance(a) ? b : a));
      const by = way.filter((place) => place.grounded && Math.abs(place.renderX - x) < 100 && distance(place) < 280);
      const target = standing(x, Math.max(...[nearest, ...by].map(({ renderY }) => renderY)));
      const isWhole = (screen) => holds(clearView(screen, level, target, hints), hint);
      return SCREENS.filter((screen) => !isWhole(screen)).map((screen) => ({ hint, screen, target }));
    });
    expect(hidden).toEqual([]);
  },
);

test('a box above or below is shown, past the level’s top if need be, and one that is far off moves nothing', () => {
  const [screen] = SCREENS;
  const level = { width: 4000, height: 2000 };
  const box = (x, y) => ({ left: x - 50, top: y - 15, right: x + 50, bottom: y + 15 });
  const view = (hero, ...boxes) => clearView(screen, level, standing(1000, hero), boxes);
  for (const [hero, y] of [
    [1000, 750],
    [1000, 1270],
    [150, 20],
  ])
    expect([holds(view(hero), box(1000, y)), holds(view(hero, box(1000, y)), box(1000, y))]).toEqual([false, true]);
  for (const far of [box(3000, 750), box(1000, 300)]) expect(view(1000, far)).toEqual(view(1000, box(1000, 1000)));
});
