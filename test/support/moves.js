// What the tests of a character's moves share.
import { World } from '../../src/index.ts';
import { run } from './invariants.js';

export const EVERY_MOVE = { airJumps: 1, wallSlide: 90, wallJump: true, dash: { distance: 100 }, crouchHeight: 18 };

/** A character that has had a second to land. */
export function landed(terrain, options, furnish = () => {}) {
  const world = new World({ terrain });
  const extra = furnish(world);
  const hero = world.addCharacter(options);
  run(world, 1);
  return { world, hero, extra };
}

/** Holds these controls, and no others, for a time. */
export function hold({ world, hero }, input, seconds, eachStep) {
  hero.input = { move: 0, jump: false, down: false, grip: false, ...input };
  run(world, seconds, eachStep);
}

/** The most that a measure comes to while some controls are held. */
export function most(scene, input, seconds, measure) {
  let greatest = measure(scene.hero);
  hold(scene, input, seconds, () => {
    greatest = Math.max(greatest, measure(scene.hero));
  });
  return greatest;
}

export const boxShape = (left, top, right, bottom) => ({
  type: 'box',
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
});
