import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packRuns, unpackRuns } from '../src/binary.ts';
import { Table } from '../src/dynamics/table.ts';
import { World } from '../src/index.ts';
import { seal, unseal } from '../src/world/snapshot/envelope.ts';
import { saveTable } from '../src/world/snapshot/fields.ts';
import { decode, encode } from '../src/world/snapshot/values.ts';
import { meadowWorld, oneOfEach } from './support/snapshot-fixture.js';
import { floor } from './support/terrains.js';

const FIXTURE = readFileSync(new URL('fixtures/snapshot-v1.bin', import.meta.url));

function refusal(world, bytes) {
  try {
    world.restore(bytes);
  } catch (error) {
    return error;
  }
}

test('a snapshot of version 1 opens', () => {
  const world = meadowWorld();
  world.restore(FIXTURE);
  const { things, terrain } = world;
  const [nail, crate, triangle, wheel, rope, , cloth, ragdoll, runner, platform, sensor, piece] = things;
  expect(things.map(({ kind }) => kind).join(' ')).toBe(
    'particle polygon triangle wheel rope blob cloth ragdoll character platform sensor polygon',
  );
  expect(world).toMatchObject({ time: 0.5, gravity: { x: 0, y: 800 }, substeps: 6, stompRule: 'velocity' });
  expect(nail).toMatchObject({ x: 20, y: 20, radius: 3, pinned: true });
  expect(world.links.map(({ a, b, length }) => [a === nail, b === crate, length])).toEqual([[true, true, 50]]);
  expect([crate.mass, triangle.size, triangle.collision, wheel.motorSpeed]).toEqual([2, 20, 'classic', 0]);
  expect(rope.links.map(({ alive }) => alive)).toEqual([true, true, true, false]);
  expect([rope.start.y, cloth.columns, ragdoll.limbs.head.particles.length]).toEqual([10, 3, 8]);
  expect(runner).toMatchObject({ grounded: true, runSpeed: 10, maxSlope: 0.5, role: 'player', input: { move: 1 } });
  expect([platform.oneWay, sensor.shape]).toEqual([true, { type: 'circle', x: 290, y: 140, radius: 20 }]);
  expect([terrain.materialAt(350, 165), terrain.materialAt(350, 155)]).toEqual(['jam', null]);
  const { width, height, data } = piece.picture;
  expect([width, height, ...data.subarray(4 * (5 * width + 5)).slice(0, 4)]).toEqual([22, 22, 0xaa, 0, 0x44, 255]);
  for (let i = 0; i < 60; i++) world.step();
  expect(crate.y).toBeCloseTo(70, 0);
  expect(runner.y).toBeCloseTo(144, 0);
});

test('a snapshot that is cut off or changed anywhere is refused with its cause, and changes nothing', () => {
  const world = oneOfEach();
  const good = world.snapshot();
  world.step();
  const before = world.snapshot();
  for (let at = 0; at < good.length; at += at < 64 || at > good.length - 64 ? 1 : 23) {
    expect(refusal(world, good.subarray(0, at))?.code, `cut at ${at}`).toBe('cut-off');
    const changed = good.with(at, good[at] ^ (1 << (at % 8)));
    const cause = at < 18 ? 'unknown-format' : at < 20 ? 'newer-format' : 'damaged';
    expect(refusal(world, changed)?.code, `changed at ${at}`).toBe(cause);
  }
  expect(refusal(world, Uint8Array.of(...good, 0)).code).toBe('damaged');
  expect(refusal(world, seal({})).code).toBe('damaged');
  expect(refusal(world, good.subarray(0, 100)).message).toContain(`cut off after 100 of its ${good.length} bytes`);
  expect(refusal(world, good.with(18, 3)).message).toContain('is in format 3, and this Garabato reads up to 2');
  for (const wrong of [undefined, 'text', [...good], good.buffer])
    expect(refusal(world, wrong).code).toBe('invalid-argument');
  expect(Buffer.compare(world.snapshot(), before)).toBe(0);
});

test('a snapshot of another level or step rate is refused, and changes nothing', () => {
  const source = oneOfEach();
  for (const [world, options, code, words] of [
    [new World({ terrain: floor(159, 400) }), {}, 'wrong-level', '400 × 199 px'],
    [new World(), {}, 'wrong-level', "this World's (none)"],
    [meadowWorld({ stepRate: 30 }), {}, 'wrong-step-rate', 'stepRate of 60, and this World has 30'],
    [meadowWorld(), { terrain: false }, 'wrong-level', "the material 'jam'"],
  ]) {
    const hash = world.hash();
    const error = refusal(world, source.snapshot(options));
    expect([error.code, error.message, world.hash()]).toEqual([code, expect.stringContaining(words), hash]);
  }
});

test('the bytes may be anywhere in a buffer, and may be overwritten after the restore', () => {
  const source = oneOfEach();
  source.terrain.paint({ type: 'circle', x: 90, y: 160, radius: 10 });
  const snapshot = source.snapshot();
  source.step();
  for (const offset of [0, 3]) {
    const bytes = Buffer.alloc(snapshot.length + offset).subarray(offset);
    bytes.set(snapshot);
    const world = meadowWorld();
    world.restore(bytes);
    bytes.fill(7);
    expect(Buffer.compare(world.snapshot(), snapshot)).toBe(0);
    world.step();
    expect(world.hash()).toBe(source.hash());
  }
});

test('a name that is unknown is ignored', () => {
  const world = new World();
  const disc = world.addParticle({ x: 5, y: 6, vx: 7 });
  const contents = unseal(world.snapshot());
  contents.state.bodies.columns.charm = 3;
  disc.teleport(0, 0);
  world.restore(seal(contents));
  expect([disc.x, disc.y, disc.vx]).toEqual([5, 6, 7]);
});

test.each([
  ['friction', ({ bodies }) => bodies.columns],
  ['sleepers', ({ bodies }) => bodies.fields],
  ['strength', ({ links }) => links.columns],
  ['rollSpeed', ({ belongings }) => belongings.pilots[0]],
  ['coyoteTime', ({ belongings }) => belongings.pilots[1].jumpWindow],
])('a snapshot without %s is refused, and changes nothing', (name, holderIn) => {
  const world = oneOfEach();
  const contents = unseal(world.snapshot());
  world.step();
  const before = world.hash();
  delete holderIn(contents.state)[name];
  expect([refusal(world, seal(contents))?.code, world.hash()]).toEqual(['damaged', before]);
});

test.each([0, 1, 2, 3, 4])('a column that is constant but for row %d comes back exactly', (odd) => {
  for (const [usual, other] of [
    [0, -0],
    [-0, 0],
    [0, 1e-300],
    [3, 4],
  ]) {
    const table = Object.assign(new Table(), { values: new Float64Array(0), wholes: new Int32Array(0) });
    for (let row = 0; row < 5; row++) table.add();
    table.values.fill(usual, 0, 5)[odd] = other;
    table.wholes.fill(-1, 0, 5)[odd] = -2;
    const schema = { columns: { values: 'values', wholes: 'wholes' }, fields: {} };
    const { values, wholes } = decode(encode(saveTable(table, schema, false)).slice()).columns;
    expect([[...values], [...wholes]]).toEqual(
      [table.values, table.wholes].map((column) => [...column.subarray(0, 5)]),
    );
  }
});

test('numbers come back exactly, and runs of bytes too', () => {
  const lists = [
    fc.double(),
    fc.float(),
    fc.integer(),
    fc.integer({ min: -40_000, max: 40_000 }),
    fc.constantFrom(0, -0, 255, 256),
  ];
  fc.assert(
    fc.property(fc.oneof(...lists.map((item) => fc.array(item))), (numbers) => {
      const [list, array] = decode(encode([numbers, Float64Array.from(numbers)]).slice());
      expect([list, [...array]]).toEqual([numbers, numbers]);
    }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(255), fc.constantFrom(1, 1, 2, 3, 128, 129, 300))), (runs) => {
      const bytes = Uint8Array.from(runs.flatMap(([value, count]) => Array(count).fill(value)));
      expect(unpackRuns(packRuns(bytes), bytes.length)).toEqual(bytes);
    }),
  );
});

test('every NaN is hashed alike', () => {
  const nan = (high) => new Float64Array(Uint32Array.of(1, high).buffer);
  const [quiet, signed] = [0x7ff80000, 0xfff80000].map((high) => encode([nan(high), nan(high)[0]], 0, true).slice());
  expect(signed).toEqual(quiet);
});
