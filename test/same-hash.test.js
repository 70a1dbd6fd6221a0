// A World keeps scratch space from step to step, and modules share some between Worlds. None of it may decide anything.
import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { seeded } from './support/random.js';
import { Script } from './support/rollback.js';
import { box, hard } from './support/terrains.js';

const RUNS = Number(process.env.SOAK ?? 4);
const seeds = Array.from({ length: RUNS }, (_, i) => i + 1);
const pit = hard(200, 300, (x, y) => y > 250 - Math.abs(x - 100) / 8 || x < 10 || x > 190);

/** Steps a World, and a new one that has only its snapshot. Another World steps in between, to stir what they share. */
function expectSameStep(world, other) {
  const copy = new World({ terrain: world.terrain });
  copy.restore(world.snapshot({ terrain: false }));
  expect(copy.hash()).toBe(world.hash());
  world.step();
  other.step();
  copy.step();
  expect(copy.hash(), `the step to ${world.time} s`).toBe(world.hash());
}

const MAKERS = [
  (world, at) => world.addBlob({ ...at, radius: 16 }),
  (world, at) => world.addRope({ from: at, to: { x: at.x + 20, y: at.y + 30 }, pin: at.x < 100 ? 'start' : 'none' }),
  (world, at) => world.addPolygon({ points: box(at.x, at.y, 24, 16), bounce: at.x < 100 ? 0.5 : 0 }),
  (world, at) => world.addParticle({ ...at, radius: 8 }),
  (world, at) => world.addWheel({ ...at, radius: 10, motorSpeed: 4 }),
  (world, at) => world.addRagdoll({ ...at, height: 36 }),
  (world, at) => world.addCloth({ ...at, width: 24, height: 24, pin: 'none' }),
  (world, at) => world.addCharacter({ ...at, role: 'enemy' }),
  (world, at) => world.addTriangle({ ...at, size: 20 }),
  (world, at) => world.addPlatform({ shape: { type: 'box', ...at, width: 30, height: 6 }, vy: 20 }),
];

/** A hero at the bottom of a pit, and things of every kind falling on it. */
function crowd(random, makers) {
  const world = new World({ terrain: pit });
  world.addCharacter({ x: 60, y: 225, role: 'player' });
  makers.forEach((make, i) => {
    make(world, { x: 35 + (i % 3) * 55 + 10 * random(), y: 170 - Math.floor(i / 3) * 50 });
  });
  return world;
}

function playCrowd(random, makers, steps) {
  const [world, other] = [crowd(random, makers), crowd(random, MAKERS.slice(0, 3))];
  const heroes = world.things.filter(({ input }) => input);
  for (let step = 0; step < steps; step++) {
    for (const hero of step % 20 === 0 ? heroes : [])
      hero.input = { move: Math.sign(random() - 0.5), jump: random() < 0.3, grip: random() < 0.2 };
    expectSameStep(world, other);
  }
}

test('a character among blobs has one future for each hash', () => {
  playCrowd(seeded(1), Array(6).fill(MAKERS[0]), 200);
});

test.each(seeds)('a crowd of mixed things has one future for each hash (seed %d)', (seed) => {
  const random = seeded(seed);
  const makers = Array.from({ length: 9 }, () => MAKERS[Math.floor(random() * MAKERS.length)]);
  playCrowd(random, makers, 120);
});

test.each(seeds.slice(0, RUNS / 2))('random calls leave one future for each hash (seed %d)', (seed) => {
  const script = new Script(seed);
  const other = crowd(seeded(seed), MAKERS.slice(0, 3));
  while (script.step < 150) {
    script.act();
    expectSameStep(script.world, other);
  }
});
