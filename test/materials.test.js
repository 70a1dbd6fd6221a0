import { describe, expect, test } from 'vitest';
import { Terrain, World } from '../src/index.ts';
import { loadLevel } from '../src/level/index.ts';
import { run } from './support/invariants.js';
import { box } from './support/terrains.js';

/** A floor at y = 300. */
function worldOn(material, options) {
  const terrain = new Terrain({ width: 3000, height: 340 });
  if (options) terrain.defineMaterial(material, options);
  terrain.paint({ type: 'box', x: 1500, y: 320, width: 3000, height: 40 }, material);
  return new World({ terrain });
}

/** Each with its underside at `y`. */
const THINGS = {
  character: (world, y, more) => world.addCharacter({ x: 500, y: y - 16, ...more }),
  triangle: (world, y, more) => world.addTriangle({ x: 500, y: y - 9.3, ...more }),
  crate: (world, y, more) => world.addPolygon({ points: box(500, y - 5, 40, 10), ...more }),
  disc: (world, y, more) => world.addParticle({ x: 500, y: y - 5, radius: 5, ...more }),
};

describe.each(Object.keys(THINGS))('a %s', (kind) => {
  const add = THINGS[kind];

  test('slides much further on ice', () => {
    const [plain, icy] = ['solid', 'ice'].map((material) => {
      const world = worldOn(material);
      const thing = add(world, 300, { vx: 400 });
      run(world, 3);
      return thing.x - 500;
    });
    expect(icy / plain).toBeGreaterThan(3);
  });

  test('bounces on bouncy, to 0.81 of its drop', () => {
    const world = worldOn('bouncy');
    const thing = add(world, 150);
    const start = thing.y;
    run(world, 0.7);
    let top = 300;
    run(world, 0.7, () => {
      top = Math.min(top, thing.y);
    });
    expect(1 - (top - start) / 150).toBeCloseTo(0.81, 1);
  });

  test('is taken along by a conveyor', () => {
    const world = worldOn('belt', { surfaceSpeed: -80 });
    const thing = add(world, 300);
    run(world, 1);
    const { x } = thing;
    run(world, 2);
    expect([thing.x - x, thing.vx]).toEqual([expect.closeTo(-160, 0), expect.closeTo(-80, 0)]);
  });

  test('that is a player is hurt once by a hazard, even one that it bounces off', () => {
    for (const world of [worldOn('hazard'), worldOn('lava', { hurts: true, bounce: 1 })]) {
      const player = add(world, 200, { role: 'player', vy: 3000 });
      add(world, 200, { collidesWith: 0 });
      const hurts = [];
      world.on('hurt', (event) => hurts.push(event));
      run(world, 1);
      expect(hurts).toEqual([{ player, enemy: null, material: world.terrain.materialAt(9, 310) }]);
    }
  });
});

test.each([
  ['character', 110],
  ['triangle', 120],
])('a %s goes at half speed on sticky', (kind, speed) => {
  const world = worldOn('sticky');
  const hero = THINGS[kind](world, 300);
  hero.input.move = 1;
  run(world, 1);
  expect(hero.vx).toBeCloseTo(speed, 0);
});

test('paint changes the material of what it covers, but spares rock', () => {
  const { terrain } = worldOn('solid');
  for (const [material, radius] of [
    ['rock', 5],
    ['ice', 15],
  ])
    terrain.paint({ type: 'circle', x: 50, y: 320, radius }, material);
  expect([50, 60, 70].map((x) => terrain.materialAt(x, 320))).toEqual(['rock', 'ice', 'solid']);
  expect(() => terrain.defineMaterial('mud', { friction: -1 })).toThrow(/mud.friction must be/);
  expect(() => terrain.paint({ type: 'circle', x: 0, y: 0, radius: 1 }, 'mud')).toThrow(/material must be one of/);
});

describe('in a drawing', () => {
  const svg = (content) => `<svg width="200" height="100">${content}</svg>`;
  const rect = (x, width, attributes) => `<rect x="${x}" y="60" width="${width}" height="40" ${attributes}/>`;
  const row = (terrain, xs) => xs.map((x) => terrain.materialAt(x, 80));

  test('the topmost name gives the material, and a rock in the background is only scenery', async () => {
    const shapes = `<g id="background">${rect(0, 20, 'id="rock"')}</g>${rect(20, 60, 'id="Ice-2" fill="#9cf"')}${rect(60, 100, 'fill="#530"')}
      <g id="hazards">${rect(100, 20, 'fill="#530"')}</g>${rect(160, 40, 'id="lava" fill="#f80"')}`;
    const { terrain } = await loadLevel(svg(shapes), { materials: { lava: { hurts: true } } });
    expect(row(terrain, [10, 40, 70, 110, 140, 180])).toEqual([null, 'ice', 'solid', 'hazard', 'solid', 'lava']);
  });

  test.each([
    ['paint', ['solid', 'hazard', 'ice'], ['goal', 'start']],
    [
      { '#f22': 'lava', '#2b4': 'start runner', '#00a2e8': 'decor', '#fe0': 'coin' },
      ['solid', 'lava', null],
      ['start', 'coin'],
    ],
  ])('colors %j give meanings, and leave no fringe round a marker', async (colors, materials, kinds) => {
    const shapes = `<rect width="200" height="100" fill="#fff"/>${rect(0, 200, '')}${rect(50, 50, 'fill="#ed1c24"')}${rect(150, 50, 'fill="#00a2e8"')}
      <circle cx="30.3" cy="30" r="8.4" fill="#22b14c"/><circle cx="170" cy="30.6" r="6.2" fill="#fff200"/>`;
    const { terrain, markers, warnings } = await loadLevel(svg(shapes), { colors });
    expect([row(terrain, [20, 70, 170]), markers.map(({ kind }) => kind), warnings]).toEqual([materials, kinds, []]);
    expect(markers.find(({ kind }) => kind === 'start')).toMatchObject({ x: expect.closeTo(30.3, 0), y: 30 });
    expect(terrain.outlines()).toHaveLength(1);
  });
});
