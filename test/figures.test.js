// How drawn things move, and a camera that holds several, with no screen.
import { expect, test } from 'vitest';
import { Cast } from '../src/canvas/alive/cast.ts';
import { pictureOf } from '../src/canvas/alive/figure.ts';
import { Camera } from '../src/canvas/camera.ts';
import { createGame } from '../src/game/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { alive, cat, floor, INKS, layer, svgOf } from './support/alive-games.js';
import { seeded } from './support/random.js';

/** `film(steps, input)` gives the scene after each step. */
async function start(things, { isCalm = false, ...options } = {}) {
  const game = createGame(await loadLevel(svgOf([floor(2000), alive(...things)], 2000)), options);
  const cast = new Cast();
  const film = (steps, input = {}) =>
    Array.from({ length: steps }, () => {
      game.player.input = { move: 0, jump: false, ...input };
      game.world.step();
      return cast.sceneOf(game, isCalm);
    });
  return { game, film, hero: (...how) => film(...how).map(({ heroes, swimmers }) => [...heroes, ...swimmers][0]) };
}

const range = (figures, key) => [Math.min, Math.max].map((most) => most(...figures.map((figure) => figure[key])));
const ofKind = (scenes, kind) => scenes.map(({ props }) => props.find(({ marker }) => marker.kind === kind));
const pose = (name, x = 100) => layer(name, INKS.cat, [x, 270, 30, 30]);

test('a still hero stands on the ground, and leans, bobs, stretches, squashes and turns round', async () => {
  const { hero } = await start([cat(100)]);
  const standing = hero(160).slice(30);
  expect(range(standing, 'y').map(Math.round)).toEqual([300, 300]);
  expect(standing[0].pivot).toEqual({ x: 116, y: 300 });
  expect(range(standing, 'scaleY')[1]).toBeGreaterThan(1.01);
  const running = hero(60, { move: 1 }).slice(20);
  expect(range(running, 'angle')[0]).toBeGreaterThan(0);
  expect(range(running, 'y')[0]).toBeLessThan(298);
  const [squashed, stretched] = range(hero(70, { jump: true }), 'scaleY');
  expect([squashed < 0.85, stretched > 1.05]).toEqual([true, true]);
  expect(hero(20, { move: -1 }).at(-1).scaleX).toBeLessThan(-0.9);
});

test('one that is drawn facing left is mirrored the other way, and with less motion it only turns round', async () => {
  const { hero } = await start([cat(100, 'faces=left')], { isCalm: true });
  hero(10);
  const figures = hero(60, { move: 1, jump: true });
  expect(['scaleX', 'scaleY', 'angle'].flatMap((key) => range(figures, key)).map((n) => n + 0)).toEqual([
    -1, -1, 1, 1, 0, 0,
  ]);
});

test('drawn poses play their frames at their rate, undistorted, and one that is missing takes the nearest', async () => {
  const { hero, game } = await start([
    { name: 'start fps=6', children: ['idle', 'run 1', 'run 2', 'jump'].map((name) => pose(name)) },
  ]);
  expect(hero(10).at(-1).pose).toBe('idle');
  const running = hero(45, { move: 1 }).filter(({ pose }) => pose === 'run');
  expect(
    running
      .slice(0, 30)
      .map(({ frame }) => frame)
      .join(''),
  ).toBe('0'.repeat(10) + '1'.repeat(10) + '0'.repeat(10));
  expect(pictureOf(running[15])).toBe(game.level.markers[0].poses.run[1]);
  expect(range(running, 'scaleY')).toEqual([1, 1]);
  expect(hero(32, { jump: true }).at(-1).pose).toBe('jump');
  expect(game.player.state).toBe('fall');
});

test("a rule's state chooses a pose or hides the picture, and a word that nothing knows stays where it is drawn", async () => {
  const lamp = { name: 'lamp', children: [pose('idle', 400), pose('hurt', 400)] };
  const { game, film } = await start([lamp, cat(100)]);
  const [still] = ofKind(film(1), 'lamp');
  expect([still.x - still.pivot.x, still.y - still.pivot.y, still.angle, still.scaleX, still.alpha]).toEqual([
    0, 0, 0, 1, 1,
  ]);
  const { state } = game.actors[0];
  state.pose = 'hurt';
  expect(ofKind(film(1), 'lamp')[0].pose).toBe('hurt');
  Object.assign(state, { pose: 'constructor', hidden: true });
  expect(ofKind(film(1), 'lamp')[0]).toMatchObject({ pose: 'idle', alpha: 0 });
});

test('a key flies up as it is taken, its door rolls up, and a hit makes a hero blink', async () => {
  const things = [layer('key', INKS.key, [160, 280, 16, 16]), layer('door', INKS.door, [260, 200, 20, 100])];
  const { game, film, hero } = await start([...things, cat(100, 'health=2')]);
  const scenes = film(60, { move: 1 });
  const keys = ofKind(scenes, 'key');
  expect([keys.findLast(Boolean).y < 270, keys.at(-1)]).toEqual([true, undefined]);
  const [first, last] = [0, -1].map((i) => ofKind(scenes, 'door').at(i));
  expect([first.scaleY, last.scaleY < 0.2, last.y]).toEqual([1, true, 200]);
  game.hurt(game.player);
  expect(range(hero(20), 'alpha')).toEqual([0.35, 1]);
});

test('a platform shakes, falls, and comes back whole', async () => {
  const { film } = await start([
    layer('platform crumble time=1', INKS.door, [80, 200, 80, 10]),
    layer('start', INKS.cat, [100, 170, 30, 30]),
  ]);
  const figures = ofKind(film(130), 'platform');
  expect(new Set(figures.slice(10, 30).map(({ x }) => x)).size).toBeGreaterThan(10);
  expect([range(figures, 'alpha')[0], range(figures, 'y')[1] > 240]).toEqual([0, true]);
  expect(figures.at(-1)).toMatchObject({ x: 120, y: 205, angle: 0, alpha: 1 });
});

test('a swimmer is between the water and a veil of it', async () => {
  const { film } = await start([layer('water', INKS.water, [0, 100, 400, 200]), cat(100)]);
  const { zones, swimmers, veils, heroes } = film(5).at(-1);
  expect([zones, swimmers, veils, heroes].map((list) => list.map(({ marker }) => marker.kind))).toEqual([
    ['water'],
    ['start'],
    ['water'],
    [],
  ]);
  expect(veils[0].alpha).toBeLessThan(0.6);
});

test('a camera holds all its targets in every frame, on any screen, and closes in again when they meet', () => {
  const random = seeded(7);
  const level = { width: 4000, height: 1500 };
  for (const screen of [
    { width: 1280, height: 720 },
    { width: 390, height: 600 },
  ]) {
    const anywhere = () => ({ renderX: level.width * random(), renderY: level.height * random(), vx: 0, vy: 0 });
    const camera = new Camera();
    for (let frame = 0; frame < 600; frame++) {
      if (frame % 20 === 0) Object.assign(camera, { target: anywhere(), others: [anywhere(), anywhere()] });
      camera.update(1 / 60, screen, level);
      const { left, top, right, bottom } = camera.bounds;
      const isSeen = ({ renderX: x, renderY: y }) => x >= left && x <= right && y >= top && y <= bottom;
      expect([camera.target, ...camera.others].every(isSeen)).toBe(true);
    }
    const alone = Object.assign(new Camera(), { target: camera.target });
    camera.others = [camera.target];
    for (let frame = 0; frame < 300; frame++) for (const each of [camera, alone]) each.update(1 / 60, screen, level);
    expect(camera.scale).toBe(alone.scale);
  }
});
