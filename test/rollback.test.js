import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { Script } from './support/rollback.js';
import { box, floor, hard } from './support/terrains.js';

const STEPS = 260;
const SEEDS = [7, 24];

const runs = new Map();

/** The hash and the events after each step of a run that takes no snapshot. */
function straight(seed) {
  if (runs.has(seed)) return runs.get(seed);
  const script = new Script(seed);
  const record = [];
  while (script.step < STEPS) {
    script.play();
    record[script.step] = [script.world.hash(), script.heard];
  }
  runs.set(seed, record);
  return record;
}

function playAndCompare(script) {
  script.play();
  expect([script.world.hash(), script.heard], `step ${script.step}`).toEqual(straight(script.seed)[script.step]);
}

test.each(SEEDS)('rolling back on every frame, out of a wrong guess, is the same as playing on (seed %d)', (seed) => {
  const script = new Script(seed);
  const snapshots = [script.world.snapshot()];
  for (let frame = 1; frame <= STEPS; frame++) {
    // The guess: other calls altogether, which add, remove, paint and carve.
    script.seed = seed + 1000;
    script.act();
    script.play();
    script.seed = seed;
    script.world.restore(snapshots[Math.max(0, frame - 2 - (frame % 3))]);
    while (script.step < frame) {
      playAndCompare(script);
      snapshots[script.step] = script.world.snapshot();
    }
  }
});

test.each(SEEDS)('a run that moves to a new World every few steps is the same as playing on (seed %d)', (seed) => {
  let script = new Script(seed);
  while (script.step < STEPS) {
    playAndCompare(script);
    if (script.random() > 0.08) continue;
    const snapshot = script.world.snapshot();
    script = new Script(seed);
    script.world.restore(snapshot);
    expect(Buffer.compare(script.world.snapshot(), snapshot)).toBe(0);
  }
});

test.each(SEEDS)('listeners, data, spare time and being hashed make no difference (seed %d)', (seed) => {
  const script = new Script(seed, { listens: false });
  while (script.step < STEPS) script.play();
  for (const thing of script.world.things) thing.data = { thing };
  script.world.advance(0.01);
  expect(script.world.hash()).toBe(straight(seed)[STEPS][0]);
});

test('a collapsing pile, restored into a new World, has the same hash 600 steps later', () => {
  const bin = () => new World({ terrain: hard(300, 400, (x, y) => x < 10 || x > 290 || y > 390) });
  const [world, copy] = [bin(), bin()];
  for (let i = 0; i < 150; i++) {
    const [x, y] = [110 + 14 * (i % 6) + (i % 4), 380 - 14 * Math.floor(i / 6)];
    if (i % 10 === 0) world.addPolygon({ points: box(x, y, 9, 9) });
    else world.addParticle({ x, y, radius: 5 });
  }
  for (let i = 0; i < 60; i++) world.step();
  expect(world.things.filter(({ vy }) => Math.abs(vy) > 20).length).toBeGreaterThan(20);
  copy.restore(world.snapshot());
  for (let i = 0; i < 600; i++) for (const each of [world, copy]) each.step();
  expect(copy.hash()).toBe(world.hash());
  expect(copy.things.map(({ x, y }) => [x, y])).toEqual(world.things.map(({ x, y }) => [x, y]));
});

test('a removal wakes the same things after a restore, though one slept there not long ago', () => {
  const [world, copy] = [0, 1].map(() => new World({ terrain: floor() }));
  const [moved, sleeper] = [100, 900].map((x) => world.addParticle({ x, y: 294, radius: 5 }));
  for (let i = 0; i < 60; i++) world.step();
  expect([moved.sleeping, sleeper.sleeping]).toEqual([true, true]);
  world.remove(world.addSensor({ shape: { type: 'circle', x: 500, y: 0, radius: 1 } }));
  moved.collidesWith = 0;
  for (let i = 0; i < 10; i++) world.step();
  copy.restore(world.snapshot());
  for (const each of [world, copy]) each.remove(each.addParticle({ x: 100, y: 290 }));
  expect(copy.hash()).toBe(world.hash());
});
