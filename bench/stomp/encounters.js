// Meetings of a player and an enemy as formulas of time, and the truth about each. Nothing here uses the library.
import { seeded } from '../../test/support/random.js';

export const GRAVITY = 1000;
export const FRAME = 1 / 60;
export const DURATION = 0.7;
/** The truth is found in steps this many times finer than a frame. */
const FINER = 200;

export const KINDS = ['jumps', 'falls', 'slopes', 'lifts', 'fliers'];

/** Where the centre of a box is when it stands on the ground at `x`. On a slope it stands on one corner. */
const standingY = ({ gradient, rise }, { width, height }, x, time) =>
  gradient * x - rise * time - height / 2 - (Math.abs(gradient) * width) / 2;

/** An actor's place and velocity. One that is not a flier falls until it lands, and then keeps to the ground. */
export function stateAt(actor, ground, time) {
  const x = actor.x + actor.vx * time;
  const floor = standingY(ground, actor, x, time);
  const gravity = actor.flies ? 0 : GRAVITY;
  const y = actor.y + actor.vy * time + (gravity * time * time) / 2;
  const grounded = actor.walks || y >= floor;
  const vy = grounded ? ground.gradient * actor.vx - ground.rise : actor.vy + gravity * time;
  return { x, y: grounded ? floor : y, vx: actor.vx, vy, width: actor.width, height: actor.height, grounded };
}

export const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** Sets the two on courses that bring them close at a random time. */
function propose(kind, random) {
  const between = (min, max) => min + (max - min) * random();
  const ground = {
    gradient: kind === 'slopes' ? between(-0.84, 0.84) : 0,
    rise: kind === 'lifts' ? between(-200, 200) : 0,
  };
  const time = between(0.15, 0.5);
  const flies = kind === 'fliers' || (kind === 'lifts' && random() < 0.3);
  const enemy = {
    width: between(16, 40),
    height: between(16, 40),
    vx: between(-100, 100),
    vy: 0,
    flies,
    walks: !flies,
  };
  const enemyY = standingY(ground, enemy, 0, time) - (flies ? between(0, 140) : 0);
  if (flies) enemy.vy = between(-200, 200);
  Object.assign(enemy, { x: -enemy.vx * time, y: enemyY - enemy.vy * time });

  const walks = random() < { jumps: 0.15, falls: 0, slopes: 0.4, lifts: 0.3, fliers: 0.15 }[kind];
  const player = { width: 16, height: 32, vx: between(-260, 260), walks };
  const vy = kind === 'falls' ? between(300, 2400) : between(-250, 500) - ground.rise;
  const [x, y] = [between(-30, 30), enemyY + between(-45, 30)];
  Object.assign(player, { x: x - player.vx * time, vy: vy - GRAVITY * time });
  player.y = y - player.vy * time - (GRAVITY * time * time) / 2;
  return { kind, ground, player, enemy };
}

/** The two cannot overlap for at least this many seconds. `a` and `b` are their states now. */
function timeApart({ ground, player, enemy }, a, b) {
  const fastest = ({ vx, vy }) => Math.abs(vy) + GRAVITY * DURATION + Math.abs(ground.gradient * vx - ground.rise);
  return Math.max(
    (Math.abs(a.x - b.x) - (a.width + b.width) / 2) / Math.abs(player.vx - enemy.vx),
    (Math.abs(a.y - b.y) - (a.height + b.height) / 2) / (fastest(player) + fastest(enemy)),
  );
}

/** 'stomp' or 'hurt' where it is clear, 'unclear' where it is not, and null if the two do not properly meet. */
function truthOf(encounter) {
  const { ground, player, enemy } = encounter;
  if (!player.walks && stateAt(player, ground, 0).grounded) return null;
  const tick = FRAME / FINER;
  const statesAt = (time) => [stateAt(player, ground, time), stateAt(enemy, ground, time)];
  for (let step = 0; step <= Math.round((DURATION - 0.1) / tick); step++) {
    const time = step * tick;
    const [a, b] = statesAt(time);
    if (enemy.flies && b.grounded) return null;
    if (!overlap(a, b)) {
      step += Math.max(0, Math.floor(timeApart(encounter, a, b) / tick) - 1);
      continue;
    }
    if (time < 3 * FRAME) return null;
    const [wasA, wasB] = statesAt(time - tick);
    const reach = (a.height + b.height) / 2;
    if (wasB.y - wasA.y >= reach) return a.grounded ? 'unclear' : 'stomp';
    if (wasA.y - wasB.y >= reach) return 'hurt';
    return a.grounded || a.vy < 0 || a.y + a.height / 2 > b.y ? 'hurt' : 'unclear';
  }
  return null;
}

/** The same for the same count: each kind in turn, and only those that touch. */
export function* encounters(count) {
  const random = seeded(1);
  for (let made = 0; made < count; ) {
    const encounter = propose(KINDS[made % KINDS.length], random);
    const truth = truthOf(encounter);
    if (!truth) continue;
    made++;
    yield { ...encounter, truth };
  }
}
