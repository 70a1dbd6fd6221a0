import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame } from '../src/game/index.ts';
import { bakeLevel, loadLevel } from '../src/level/index.ts';
import { playOrchard } from './support/orchard-player.js';

const sameBytes = (a, b) => Buffer.from(a?.data ?? []).equals(Buffer.from(b?.data ?? []));

test.each(['orchard', 'starter'])(
  '%s, baked, has the same segments, pictures and markers, and plays to the same bits',
  async (name) => {
    const drawn = await loadLevel(new URL(`../levels/${name}.svg`, import.meta.url));
    const baked = await loadLevel(await bakeLevel(drawn));
    expect([baked.terrain.segments(), baked.markers]).toEqual([drawn.terrain.segments(), drawn.markers]);
    expect([
      sameBytes(baked.terrain.toPixels(), drawn.terrain.toPixels()),
      sameBytes(baked.background, drawn.background),
    ]).toEqual([true, true]);
    const [first, second] = [drawn, baked].map((level) => {
      const game = createGame(level);
      for (let step = 0; step < 300; step++) {
        game.player.input = name === 'orchard' ? playOrchard(game) : { move: 1 };
        game.world.step();
      }
      return game.world.things.map(({ x, y, vx, vy }) => [x, y, vx, vy]);
    });
    expect(second).toEqual(first);
  },
);

const FIXTURES = [1, 2].map((version) => [
  version,
  readFileSync(new URL(`fixtures/baked-v${version}.level`, import.meta.url)),
]);

test.each(FIXTURES)('a level that was baked in format %d opens whole', async (_, fixture) => {
  const { width, height, terrain, markers, warnings, background, foreground } = await loadLevel(fixture);
  const places = [
    [10, 40],
    [40, 40],
    [60, 40],
    [40, 21],
    [40, 5],
  ];
  expect(places.map(([x, y]) => terrain.materialAt(x, y))).toEqual(['solid', 'ice', 'lava', 'oneway', null]);
  expect([width, height, warnings, terrain.collider.materials.at(-1).hurts]).toEqual([70, 50, [], true]);
  expect(markers).toMatchObject([{ kind: 'start', x: 10, y: 10, width: 4, properties: { runner: true } }]);
  expect([...background.data.subarray(0, 4), ...foreground.data.subarray(0, 4)]).toEqual([
    0, 136, 255, 255, 255, 0, 0, 255,
  ]);
  expect([...terrain.toPixels({ left: 10, top: 40, right: 11, bottom: 41 }).data]).toEqual([0, 128, 0, 255]);
});

test.each(FIXTURES)(
  'one in format %d that is cut off, damaged, newer, or asked to change is refused with the cause',
  async (_, fixture) => {
    for (let at = 21; at < fixture.length; at += 7) {
      await expect(loadLevel(fixture.subarray(0, at))).rejects.toThrow(/damaged or cut-off baked level/);
      await expect(loadLevel(Buffer.from(fixture).fill(~fixture[at], at, at + 1))).rejects.toThrow(/damaged/);
    }
    await expect(loadLevel(Buffer.from(fixture).fill(3, 15, 16))).rejects.toThrow(/baked in format 3/);
    await expect(loadLevel(fixture, { scale: 2 })).rejects.toThrow(/scale cannot change it/);
  },
);
