// The first few queries look at every thing, and later ones use a grid. Both must give the same.
import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { seeded } from './support/random.js';
import { Script } from './support/rollback.js';

const plain = (value) => JSON.stringify(value, (_, each) => each?.id ?? each);

test.each([1, 2, 3])('many queries between random calls find what a first one does (seed %d)', (seed) => {
  const script = new Script(seed);
  const { world } = script;
  const copy = new World({ terrain: world.terrain });
  const random = seeded(seed);
  const near = ({ x, y }) => ({ x: x + 40 * random() - 20, y: y + 40 * random() - 20 });
  let hits = 0;
  for (let round = 0; round < 150; round++) {
    if (round % 3 === 0) world.step();
    else if (round % 3 === 1) script.meddle();
    else script.meddleMore();
    const queries = world.things.flatMap((thing) => {
      const [shape, to] = [{ type: 'circle', ...near(thing), radius: 4 }, near(thing)];
      return [(it) => it.raycast(shape, to), (it) => it.overlap(shape), (it) => it.castShape(shape, to)];
    });
    const snapshot = world.snapshot({ terrain: false });
    queries.forEach((query, i) => {
      if (i % 20 === 0) copy.restore(snapshot);
      const found = query(world);
      if (plain(found) !== plain(query(copy))) expect(plain(found), `round ${round}`).toBe(plain(query(copy)));
      hits += found?.thing ? 1 : 0;
    });
  }
  expect(hits).toBeGreaterThan(200);
});

test.each([
  ['a teleport', ({ disc }) => disc.teleport(500, 500)],
  ['a radius', ({ disc }) => Object.assign(disc, { radius: 150 })],
  ['a width', ({ hero }) => Object.assign(hero, { width: 300 })],
  ['a new thing', ({ world }) => world.addParticle({ x: 500, y: 500 })],
  ['a step', ({ world, disc }) => [disc.moveTo(500, 500), world.step()]],
  ['a restore', ({ world, earlier }) => world.restore(earlier)],
])('a query after many others finds what %s has brought there', (_, change) => {
  const world = new World({ gravity: { x: 0, y: 0 } });
  for (let i = 0; i < 100; i++) world.addParticle({ x: 10 * i, y: 10 * i + 300 });
  const [disc, hero] = [world.addParticle({ x: 500, y: 500 }), world.addCharacter({ x: 620, y: 500 })];
  const earlier = world.snapshot();
  disc.teleport(500, 400);
  const spot = { type: 'circle', x: 500, y: 500, radius: 1 };
  for (let i = 0; i < 100; i++) expect(world.overlap(spot)).toEqual([]);
  change({ world, disc, hero, earlier });
  expect(world.overlap(spot)).toHaveLength(1);
});

test('each of many sensors tells of a bullet that crosses it, and of what is teleported out of it', () => {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const places = Array.from({ length: 60 }, (_, i) => ({ x: 40 * i, y: 100 * (i % 2) }));
  const sensors = places.map((place) => world.addSensor({ shape: { type: 'circle', ...place, radius: 5 } }));
  const sitters = places.map((place) => world.addParticle({ ...place, collidesWith: 1, group: -1 }));
  world.step();
  const heard = [];
  for (const type of ['enter', 'leave']) world.on(type, ({ sensor, thing }) => heard.push([type, sensor.id, thing.id]));
  const bullet = world.addParticle({ x: -20, y: 0, vx: 180_000, group: -1 });
  sitters[59].teleport(0, 900);
  world.step();
  const crossed = sensors
    .filter(({ y }) => y === 0)
    .flatMap(({ id }) => ['enter', 'leave'].map((type) => [type, id, bullet.id]));
  expect(heard).toEqual([...crossed, ['leave', sensors[59].id, sitters[59].id]]);
});
