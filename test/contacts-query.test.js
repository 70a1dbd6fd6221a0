import { expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { box, hard } from './support/terrains.js';

const floor = hard(400, 400, (_, y) => y >= 300);
const settle = (world) => {
  while (world.time < 1) world.step();
};
const summary = (contacts) =>
  contacts.map(({ x, y, normal, other }) => [Math.round(x), Math.round(y), Math.round(normal.y), other?.id ?? other]);

test('with things, each contact names what it is with, asleep or not', () => {
  const world = new World({ terrain: floor });
  const crate = world.addPolygon({ points: box(100, 284, 64, 32) });
  const lid = world.addPolygon({ points: box(90, 263, 20, 10) });
  const ball = world.addParticle({ x: 120, y: 260, radius: 8 });
  world.addParticle({ x: 100, y: 292, radius: 8, collidesWith: 0 });
  settle(world);
  expect(crate.sleeping).toBe(true);
  expect(summary(world.contacts(crate, { things: true })).sort()).toEqual(
    [
      [68, 300, -1, null],
      [132, 300, -1, null],
      [80, 268, 1, lid.id],
      [100, 268, 1, lid.id],
      [120, 268, 1, ball.id],
    ].sort(),
  );
  expect(summary(world.contacts(ball, { things: true }))).toEqual([[120, 268, -1, crate.id]]);
  expect(world.contacts(crate).map(Object.keys)).toEqual(Array(2).fill(['x', 'y', 'normal']));
  ball.teleport(120, 200);
  expect(world.contacts(ball, { things: true })).toEqual([]);
});

test('a platform is named, and so is a rope that is touched between its nodes', () => {
  const world = new World();
  const platform = world.addPlatform({ shape: { type: 'box', x: 0, y: 105, width: 100, height: 10 } });
  const hero = world.addCharacter({ x: 0, y: 80 });
  const rope = world.addRope({ from: { x: 200, y: 0 }, to: { x: 320, y: 0 }, segments: 3, pin: 'both' });
  const ball = world.addParticle({ x: 260, y: -8, radius: 5, mass: 0.01 });
  settle(world);
  expect(new Set(world.contacts(hero, { things: true }).map(({ other }) => other))).toEqual(new Set([platform]));
  expect(world.contacts(ball, { things: true }).map(({ other }) => other)).toEqual([rope]);
  expect(world.contacts(rope, { things: true }).map(({ other }) => other)).toEqual([ball]);
  expect(() => world.contacts(ball, { things: 'yes' })).toThrow(/things/);
});
