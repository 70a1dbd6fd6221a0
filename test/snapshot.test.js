import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { meadowWorld, oneOfEach } from './support/snapshot-fixture.js';
import { box, floor } from './support/terrains.js';

const hole = (x, y = 165) => ({ type: 'circle', x, y, radius: 12 });
const steps = (world, count) => Array.from({ length: count }, () => world.step());
const handlesOf = (world) => [
  ...world.links,
  ...world.things.flatMap((thing) => [thing, ...(thing.particles ?? []), ...(thing.links ?? [])]),
];
const looks = (terrain) => [Buffer.from(terrain.toPixels().data).toString('base64'), terrain.segments()];

test('every kind of thing that was removed comes back as the same object, with its data and its links', () => {
  const world = oneOfEach();
  const handles = handlesOf(world);
  const living = handles.map(({ alive }) => alive);
  for (const thing of world.things) thing.data = thing.kind;
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  for (const thing of world.things) world.remove(thing);
  const newcomer = world.addParticle({ x: 50, y: 50 });
  steps(world, 3);
  world.restore(snapshot);
  expect(handlesOf(world).map((handle) => handles.indexOf(handle))).toEqual(handles.map((_, i) => i));
  expect(handles.map(({ alive }) => alive)).toEqual(living);
  expect(world.things.every((thing) => thing.data === thing.kind && world.get(thing.id) === thing)).toBe(true);
  expect([world.hash(), newcomer.alive, world.get(newcomer.id)]).toEqual([hash, false, undefined]);
  expect(() => newcomer.teleport(0, 0)).toThrow(/removed/);
  expect(world.addParticle({ x: 50, y: 50 }).id).toBe(newcomer.id);
});

test('a World that was set up by the same calls keeps its handles', () => {
  const [world, other] = [oneOfEach(), oneOfEach()];
  const handles = handlesOf(other);
  steps(world, 20);
  other.restore(world.snapshot());
  expect(handlesOf(other).every((handle, i) => handle === handles[i])).toBe(true);
  expect(other.hash()).toBe(world.hash());
});

test('a thing or a link that took the id of another after a rollback does not stand in for it', () => {
  const world = new World();
  const nail = world.addParticle({ x: 0, y: 0, pinned: true });
  const start = world.snapshot();
  const branch = (name) => {
    world.restore(start);
    const shot = Object.assign(world.addParticle({ x: 10, y: 0 }), { data: name });
    return { shot, link: world.addLink(nail, shot), snapshot: world.snapshot() };
  };
  const [first, second] = [branch('first'), branch('second')];
  for (const [kept, gone] of [
    [first, second],
    [second, first],
  ]) {
    world.restore(kept.snapshot);
    expect([world.things[1] === kept.shot, world.links[0] === kept.link]).toEqual([true, true]);
    expect([gone.shot.alive, gone.link.alive]).toEqual([false, false]);
  }
});

test('a cut rope is whole again, a moved anchor is back, and a pin comes out', () => {
  const world = new World();
  const rope = world.addRope({ from: { x: 0, y: 0 }, to: { x: 0, y: 50 } });
  const crate = world.addPolygon({ points: box(100, 0, 10, 10) });
  const link = world.addLink(crate, { x: 100, y: -30 });
  const snapshot = world.snapshot();
  const [cut] = world.cut({ x: -5, y: 25 }, { x: 5, y: 25 });
  link.moveTo(0, 0);
  crate.particles[0].pinned = true;
  world.restore(snapshot);
  expect([cut.alive, link.b, crate.particles[0].pinned]).toEqual([true, { x: 100, y: -30 }, false]);
  steps(world, 60);
  expect(rope.end.y).toBeCloseTo(50, 0);
});

test('only so many removed things are kept for a restore, and the rest are built anew', () => {
  const world = new World();
  const things = Array.from({ length: 20_000 }, (_, i) => world.addParticle({ x: i, y: 0 }));
  const snapshot = world.snapshot();
  for (const thing of things) world.remove(thing);
  world.restore(snapshot);
  expect([things[0].alive, world.get(things[0].id).x, things.slice(-8192).every(({ alive }) => alive)]).toEqual([
    false,
    0,
    true,
  ]);
});

test('carving, paint and materials are undone and redone to the pixel, in place and in a new World', () => {
  const [world, copy] = [meadowWorld(), meadowWorld()];
  const { terrain } = world;
  const [untouched, before] = [world.snapshot(), looks(terrain)];
  terrain.defineMaterial('jam', { color: '#aa0044' });
  terrain.carve({ type: 'box', x: 80, y: 180, width: 100, height: 60 });
  terrain.paint(hole(128), 'jam');
  terrain.paint(hole(300, 150), 'oneway');
  const [edited, after] = [world.snapshot(), looks(terrain)];
  world.restore(untouched);
  expect(looks(terrain)).toEqual(before);
  expect(() => terrain.paint(hole(0), 'jam')).toThrow(/material must be/);
  copy.terrain.paint(hole(130), 'ice');
  for (const each of [world, copy]) {
    each.restore(edited);
    expect([looks(each.terrain), each.terrain.materialAt(128, 165)]).toEqual([after, 'jam']);
  }
});

test('a restore edits only the ground that differs, and says where', () => {
  const world = meadowWorld();
  world.terrain.carve(hole(50));
  const snapshot = world.snapshot();
  const bounds = world.terrain.carve(hole(300));
  world.step();
  const heard = [];
  world.on('terrain', (event) => heard.push(event.bounds));
  const { collider } = world.terrain;
  const seen = collider.revision;
  world.restore(snapshot);
  world.restore(snapshot);
  world.step();
  expect(heard).toEqual([bounds]);
  // This is the log that a View redraws from.
  expect(collider.edits.since(seen).map((edit) => edit.bounds)).toEqual([bounds]);
});

test('another World on the same terrain feels a restore as an edit', () => {
  const world = meadowWorld();
  const other = new World({ terrain: world.terrain });
  const disc = other.addParticle({ x: 200, y: 80, radius: 4 });
  const snapshot = world.snapshot();
  world.terrain.paint({ type: 'circle', x: 200, y: 80, radius: 60 });
  steps(other, 10);
  expect(disc.y).toBe(80);
  world.restore(snapshot);
  steps(other, 60);
  expect(disc.y).toBeCloseTo(156, 0);
});

test('with terrain: false the ground is left as it is, and things are freed from it', () => {
  const world = meadowWorld();
  const disc = world.addParticle({ x: 100, y: 150, radius: 4 });
  world.terrain.carve(hole(300));
  steps(world, 60);
  const [snapshot, hash] = [world.snapshot({ terrain: false }), world.hash()];
  expect(snapshot.length).toBeLessThan(world.snapshot().length);
  world.restore(snapshot);
  expect(world.hash()).toBe(hash);
  world.terrain.paint(hole(100, 160));
  world.restore(snapshot);
  expect([world.terrain.hitTest(100, 155), world.terrain.hitTest(disc.x, disc.y)]).toEqual([true, false]);
});

test('a thing that paint has frozen beside a wall is still held by that wall after a restore', () => {
  const make = () => new World({ terrain: floor(100, 300) });
  const [world, copy] = [make(), make()];
  world.terrain.carve({ type: 'box', x: 150, y: 122, width: 300, height: 40 });
  const { id } = world.addParticle({ x: 150, y: 95, radius: 3 });
  world.terrain.paint({ type: 'circle', x: 150, y: 95, radius: 45 });
  world.step();
  copy.restore(world.snapshot());
  copy.terrain.carve({ type: 'box', x: 150, y: 115, width: 40, height: 20 });
  copy.step();
  expect(copy.get(id).y).toBe(95);
});

test('a hero takes the inputs of the snapshot, and follows its own object again once that changes', () => {
  const world = new World({ terrain: floor() });
  const hero = world.addCharacter({ x: 500, y: 284 });
  const keys = { move: 1, jump: false, down: false, grip: false };
  hero.input = keys;
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  keys.move = -1;
  world.restore(snapshot);
  expect(world.hash()).toBe(hash);
  steps(world, 10);
  expect([hero.input.move, hero.x > 510, keys.move]).toEqual([1, true, -1]);
  keys.move = 0;
  world.step();
  keys.move = -1;
  expect(hero.input.move).toBe(-1);
});

test('a handler may take a snapshot or a hash, but not restore', () => {
  const world = new World({ terrain: floor() });
  world.addParticle({ x: 100, y: 100 });
  let snapshot;
  const off = world.on('afterStep', () => {
    snapshot = world.snapshot();
    expect(() => world.restore(snapshot)).toThrow(/restore\(\) was called from an event handler/);
  });
  world.step();
  off();
  expect(snapshot).toEqual(world.snapshot());
});

test('an event that was waiting is delivered after a restore, and one from the future is not', () => {
  const world = new World({ terrain: floor(100) });
  world.terrain.paint({ type: 'box', x: 500, y: 70, width: 400, height: 140 });
  const crushed = [];
  world.on('crush', ({ thing }) => crushed.push(thing));
  const buried = world.addParticle({ x: 500, y: 70 });
  const snapshot = world.snapshot();
  world.step();
  world.addParticle({ x: 520, y: 70 });
  world.restore(snapshot);
  world.step();
  expect(crushed.map((thing) => thing === buried)).toEqual([true, true]);
});

test('the hash tells apart the least change, but not 0 from -0', () => {
  const hashOf = (change) => {
    const world = meadowWorld();
    change(world, world.addCharacter({ x: 100, y: 100 }));
    return world.hash();
  };
  const changes = [
    () => {},
    (_, hero) => hero.teleport(100 + 2e-14, 100),
    (_, hero) => Object.assign(hero.input, { down: true }),
    (_, hero) => Object.assign(hero, { coyoteTime: 0.2 }),
    (world) => Object.assign(world, { stompRule: 'boxes' }),
    (world) => Object.assign(world.gravity, { x: 1e-300 }),
    (world) => world.terrain.carve(hole(300)),
    (world) => world.terrain.defineMaterial('ice', { friction: 0.06 }),
    (world) => world.terrain.defineMaterial('ice', { friction: 0.07 }),
  ];
  const hashes = changes.map(hashOf);
  expect([new Set(hashes).size, hashes.every((hash) => /^[\da-f]{16}$/.test(hash))]).toEqual([changes.length, true]);
  const [plus, minus] = [0, -0].map((vx) => hashOf((world) => world.addParticle({ x: 0, y: 0, vx })));
  expect(minus).toBe(plus);
});
