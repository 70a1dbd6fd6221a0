// The renderer gives coverage in coarse steps, which must not show as kinks in an edge that was drawn straight.
import { expect, test } from 'vitest';
import { Terrain, World } from '../src/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { encloses, wallsOf } from './support/invariants.js';
import { seeded } from './support/random.js';
import { DEGREE } from './support/terrains.js';

const CENTRE = 200;

/** A wall whose upper edge is `offset` px below the centre, turned about the centre. */
async function wall(degrees, offset, thickness) {
  const rect = `x="-200" y="${CENTRE + offset}" width="800" height="${thickness}"`;
  const turn = `rotate(${degrees} ${CENTRE} ${CENTRE})`;
  return (await loadLevel(`<svg width="400" height="400"><rect ${rect} transform="${turn}"/></svg>`)).terrain;
}

const WALLS = [0.3, 1, 2, 5, 11, 26, 44.5, 60, 83, 88, 92, 133, 178, 268].flatMap((degrees) => [
  [degrees, 0, 40],
  [degrees, 0.3, 3],
]);

test.each(WALLS)('a wall at %d°, %d px off and %d px thick, returns a ball as a mirror would', async (...drawn) => {
  const terrain = await wall(...drawn);
  const [cos, sin] = [Math.cos(drawn[0] * DEGREE), Math.sin(drawn[0] * DEGREE)];
  let worst = 0;
  for (let along = -160; along < 130; along += 1.3) {
    const world = new World({ terrain, gravity: { x: 0, y: 0 } });
    const place = { x: CENTRE + cos * along + sin * 20, y: CENTRE + sin * along - cos * 20 };
    const velocity = { vx: 300 * (cos - sin), vy: 300 * (sin + cos) };
    const ball = world.addParticle({ ...place, ...velocity, radius: 6, bounce: 1, friction: 0 });
    while (world.time < 0.1) world.step();
    const rebound = Math.atan2(ball.vx * sin - ball.vy * cos, ball.vx * cos + ball.vy * sin) / DEGREE;
    worst = Math.max(worst, Math.abs(rebound - 45));
  }
  expect(worst).toBeLessThan(3);
});

test.each([2, 44.5, 88])(
  'a wall at %d° holds exactly its solid pixel centres, and is traced alike after edits',
  async (degrees) => {
    const terrain = await wall(degrees, 0.3, 12);
    const walls = wallsOf(terrain);
    const centres = Array.from({ length: 100 * 100 }, (_, i) => ({
      x: 150.5 + (i % 100),
      y: 150.5 + Math.floor(i / 100),
    }));
    expect(centres.filter((centre) => encloses(walls, centre) !== terrain.hitTest(centre.x, centre.y))).toEqual([]);
    const random = seeded(degrees);
    for (let i = 0; i < 8; i++) {
      const along = 360 * (random() - 0.5);
      const [x, y] = [CENTRE + along * Math.cos(degrees * DEGREE), CENTRE + along * Math.sin(degrees * DEGREE)];
      terrain.carve({ type: 'circle', x, y, radius: 3 });
      expect(terrain.segments()).toEqual(Terrain.fromPixels(terrain.toPixels()).segments());
    }
  },
);

test('a bump of a pixel on a tilted wall is kept', async () => {
  const path = '<path d="M0 100 H96 l4 -1 l4 1 H200 V140 H0 Z" transform="rotate(2 100 100)"/>';
  const { terrain } = await loadLevel(`<svg width="200" height="200">${path}</svg>`);
  const { y } = new World({ terrain }).raycast({ x: 100, y: 50 }, { x: 100, y: 120 });
  expect(Math.abs(y - 99)).toBeLessThan(0.3);
});
