import { expect, test } from 'vitest';
import { BoxGrid } from '../src/geometry/box-grid.ts';
import { IntList } from '../src/geometry/int-list.ts';
import { Terrain } from '../src/index.ts';
import { Nearby } from '../src/terrain/segment-grid.ts';
import { seeded } from './support/random.js';

const overlap = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

test.each([0, 0.01, 0.5])('the box grid finds each pair that overlaps once, with a share of %d large', (share) => {
  const random = seeded(7);
  const boxes = Array.from({ length: 600 }, () => {
    const size = random() < share ? 20 + 200 * random() ** 3 : 6 + 6 * random();
    const [left, top] = [random() * 500 - 250, random() * 200 - 100];
    return { left, top, right: left + size, bottom: top + size * random() };
  });
  const [grid, found] = [new BoxGrid(), new IntList()];
  for (const [id, box] of boxes.entries()) grid.add(id, box);
  grid.build();
  grid.pairs(found);
  const pairs = Array.from({ length: found.count / 2 }, (_, i) =>
    found.items
      .slice(2 * i, 2 * i + 2)
      .sort()
      .join(),
  );
  const expected = boxes.flatMap((a, i) => boxes.flatMap((b, j) => (i < j && overlap(a, b) ? [`${i},${j}`] : [])));
  expect(pairs.sort()).toEqual(expected.sort());
});

test('a square that the segment grid calls bare has no segments, also after edits', () => {
  const random = seeded(3);
  const terrain = new Terrain({ width: 300, height: 200 });
  const { grid } = terrain.collider;
  const nearby = new Nearby();
  const seen = { bare: 0, wrong: 0 };
  for (let edit = 0; edit < 20; edit++) {
    const brush = { type: 'circle', x: 300 * random(), y: 200 * random(), radius: 2 + 30 * random() };
    terrain[edit % 3 === 2 ? 'carve' : 'paint'](brush);
    for (let i = 0; i < 2000; i++) {
      const square = [340 * random() - 20, 240 * random() - 20, 14 * random()];
      if (!grid.isBareRound(...square)) continue;
      grid.gather(nearby.around(...square));
      seen.bare++;
      seen.wrong += nearby.count;
    }
  }
  expect(seen.wrong).toBe(0);
  expect(seen.bare).toBeGreaterThan(10_000);
});
