// What a rollback costs on ground that has been dug, beside the same rollback on untouched ground.
import { World } from '../../dist/index.js';
import { loadLevel } from '../../dist/level.js';
import { seeded } from '../../test/support/random.js';
import { quantile } from '../time-scene.js';

const CRATERS = 350;
const STEPS = 8;
const REPEATS = 500;

/** Four heroes who run and jump on the level. The craters are away from them, so both scenes take the same steps. */
async function scene(craters) {
  const level = await loadLevel(new URL('../../levels/meadow.svg', import.meta.url));
  const { terrain, width, height } = level;
  const start = level.markers.find(({ kind }) => kind === 'start');
  const world = new World({ terrain });
  const random = seeded(1);
  for (let made = 0; made < craters; ) {
    const [x, y] = [random() * width, random() * height];
    if (Math.abs(x - start.x) < 400 || !terrain.hitTest(x, y)) continue;
    terrain.carve({ type: 'circle', x, y, radius: 12 });
    made++;
  }
  const heroes = [0, 1, 2, 3].map((i) =>
    world[i % 2 ? 'addCharacter' : 'addTriangle']({ x: start.x + 40 * i, y: start.y - 40 }),
  );
  const step = () => {
    heroes.forEach((hero, i) => {
      hero.input = { move: (world.steps + 7 * i) % 60 < 30 ? 1 : -1, jump: (world.steps + 11 * i) % 45 < 9 };
    });
    world.step();
  };
  for (let i = 0; i < 120; i++) step();
  const snapshot = world.snapshot();
  const rollBack = () => {
    const began = performance.now();
    world.restore(snapshot);
    for (let i = 0; i < STEPS; i++) {
      step();
      world.snapshot();
    }
    return performance.now() - began;
  };
  return { rollBack, bytes: snapshot.length, times: [] };
}

export async function measure() {
  const scenes = [await scene(0), await scene(CRATERS)];
  // In turns, so that both meet the same machine. The median passes over the first, which warm the code up.
  for (let i = 0; i < REPEATS; i++) for (const { rollBack, times } of scenes) times.push(rollBack());
  const [fresh, dug] = scenes.map(({ times, bytes }) => ({ ms: quantile(times, 0.5), kB: bytes / 1000 }));
  console.log(`A rollback of ${STEPS} steps, with a snapshot of each`);
  console.log(`  before any crater: ${fresh.ms.toFixed(3)} ms, and a snapshot is ${fresh.kB.toFixed(0)} kB`);
  console.log(`  after ${CRATERS} craters: ${dug.ms.toFixed(3)} ms, and ${dug.kB.toFixed(0)} kB`);
  console.log(`  ratio: ${(dug.ms / fresh.ms).toFixed(2)}`);
}
