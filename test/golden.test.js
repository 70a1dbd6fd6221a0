// These fail whenever the simulation changes by a bit. If that is meant, renew them with `npx vitest run golden -u`, and
// say so in the commit: replays that players have kept will then differ.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fullYard } from '../scripts/release/scenes.js';
import * as library from '../src/index.ts';
import { unseal } from '../src/world/snapshot/envelope.ts';
import { SCENES } from './support/engine-scenes.js';
import { seeded } from './support/random.js';

/** Long enough for each toy to have its turn. */
const STEPS = 3600;

test('the scenes move as they did', async () => {
  const lines = Object.entries(SCENES).flatMap(([name, setUp]) => {
    const { world, act } = setUp(seeded(6));
    const motion = createHash('sha1');
    const hashes = [];
    for (let step = 0; step < STEPS; step++) {
      act(step);
      world.step();
      motion.update(Float64Array.from(world.things.flatMap(({ x, y, vx, vy }) => [x + 0, y + 0, vx + 0, vy + 0])));
      if ((step + 1) % 400 > 0) continue;
      hashes.push(`${name} ${step + 1}: motion ${motion.copy().digest('hex').slice(0, 16)}, state ${world.hash()}\n`);
    }
    return hashes;
  });
  await expect(lines.join('')).toMatchFileSnapshot('fixtures/golden-hashes.txt');
});

test("a snapshot has the names that it had, unless the format's version has risen", async () => {
  const pathsIn = (value, path) => {
    if (Array.isArray(value)) return value.flatMap((item) => pathsIn(item, path));
    if (value?.constructor !== Object) return [path];
    return Object.entries(value).flatMap(([name, each]) => pathsIn(each, path ? `${path}.${name}` : name));
  };
  const bytes = fullYard(library, true).snapshot();
  const paths = [...new Set(pathsIn(unseal(bytes), ''))].sort();
  await expect(`${paths.join('\n')}\n`).toMatchFileSnapshot(`fixtures/snapshot-v${bytes[18]}-names.txt`);
});
