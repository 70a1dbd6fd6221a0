// Each way of judging an encounter at 60 Hz. They return null where they never see the two touch.
import { judgeStomp, World } from '../../dist/index.js';
import { DURATION, FRAME, GRAVITY, overlap, stateAt } from './encounters.js';

/** As a game in another engine would: on the first frame with an overlap, from this frame's positions and the last's. */
export function byFrames({ ground, player, enemy }, rule) {
  for (let time = FRAME; time < DURATION; time += FRAME) {
    const [a, b] = [player, enemy].map((actor) => {
      const { x, y, width, height } = stateAt(actor, ground, time);
      const previous = stateAt(actor, ground, time - FRAME);
      return { x, y, width, height, previous, grounded: previous.grounded };
    });
    if (overlap(a, b)) return judgeStomp(a, b, { rule });
  }
  return null;
}

/** With real characters, on a platform, under the World's referee. */
export function byReferee({ ground, player, enemy }, stompRule) {
  const world = new World({ stompRule, gravity: { x: 0, y: GRAVITY } });
  const points = [
    [-600, 0],
    [600, 0],
    [600, 50],
    [-600, 50],
  ].map(([x, down]) => ({ x, y: ground.gradient * x + down }));
  world.addPlatform({ shape: { type: 'polygon', points }, vy: -ground.rise });
  for (const [actor, role] of [
    [player, 'player'],
    [enemy, 'enemy'],
  ]) {
    const { x, y, vx, vy, width, height } = stateAt(actor, ground, 0);
    const motion = actor.flies ? 'drift' : 'walk';
    // A walker is set down hard, so that it is standing from the first step.
    const settings = { vy: actor.walks ? vy + 400 : vy, runSpeed: Math.abs(vx), maxFallSpeed: 1e5, motion, role };
    world.addCharacter({ x, y, vx, width, height, ...settings }).input.move = Math.sign(vx);
  }
  let verdict = null;
  for (const type of ['stomp', 'hurt']) {
    world.on(type, () => {
      verdict = type;
    });
  }
  while (!verdict && world.time < DURATION) world.step();
  return verdict;
}
