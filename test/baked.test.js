import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteWriter, crc32 } from '../src/binary.ts';
import { createGame } from '../src/game/index.ts';
import { Terrain } from '../src/index.ts';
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

test('any picture comes back from baking pixel for pixel', async () => {
  const blocks = fc.array(fc.tuple(fc.constantFrom(0, -1, 0xff0000ff, 0xff123456), fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
  });
  const side = fc.integer({ min: 1, max: 70 });
  const check = async (width, height, stretch, pattern) => {
    const colors = pattern.flatMap(([color, count]) => Array(count ** stretch).fill(color));
    const words = Int32Array.from({ length: width * height }, (_, i) => colors[i % colors.length]);
    const picture = { width, height, data: new Uint8ClampedArray(words.buffer) };
    const terrain = Terrain.fromPixels(picture);
    const baked = await loadLevel(await bakeLevel({ terrain, markers: [], warnings: [], foreground: picture }));
    expect([sameBytes(baked.foreground, picture), sameBytes(baked.terrain.toPixels(), terrain.toPixels())]).toEqual([
      true,
      true,
    ]);
  };
  await fc.assert(fc.asyncProperty(side, side, fc.constantFrom(0, 1, 3), blocks, check), { seed: 3, numRuns: 150 });
  await check(5000, 2, 3, [
    [-1, 17],
    [0xff123456, 9],
  ]);
});

test.each([
  ['a run past the end of its row', [4 * 3]],
  ['a run of no length', [0, 4 * 2]],
  ['a run of an unknown kind', [4 * 2 + 3]],
  ['too few runs', [4 * 1]],
  ['too few colours', [4 * 2 + 2]],
])('a picture with %s is refused as damaged, though its checksum is right', async (_, runs) => {
  const good = Buffer.from(
    await bakeLevel({ terrain: new Terrain({ width: 2, height: 1 }), markers: [], warnings: [] }),
  );
  const pictures = new ByteWriter().u8(0).u8(1).u32(runs.length).bytes(Uint8Array.from(runs)).u32(0).u8(0).finish();
  const packed = deflateSync(pictures);
  const file = new ByteWriter().bytes(good.subarray(0, 29 + good.readUInt32LE(21)));
  const level = await loadLevel(file.u32(pictures.length).u32(packed.length).u32(crc32(packed)).bytes(packed).finish());
  expect(() => level.background).toThrow(/damaged or cut-off baked level/);
});

const FIXTURES = [1, 2, 3].map((version) => [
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
    await expect(loadLevel(Buffer.from(fixture).fill(5, 15, 16))).rejects.toThrow(/baked in format 5/);
    await expect(loadLevel(fixture, { scale: 2 })).rejects.toThrow(/scale cannot change it/);
  },
);
