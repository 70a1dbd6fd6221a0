// A character's feel, and each of its moves.
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { boxShape, EVERY_MOVE, hold, landed, most } from './support/moves.js';
import { box, floor, hard, slope, smooth } from './support/terrains.js';

const STEP = 1 / 60;
const onFloor = (options, furnish) => landed(floor(), { x: 1000, y: 280, ...options }, furnish);
const feetOf = (hero) => hero.y + hero.height / 2;
const riseOf = (scene, input, seconds = 1) => {
  const { y } = scene.hero;
  return most(scene, input, seconds, (hero) => y - hero.y);
};

describe('feel', () => {
  test('acceleration and braking are in px/s², and follow runSpeed until they are set', () => {
    const scene = onFloor({ acceleration: 300, braking: 120 });
    hold(scene, { move: 1 }, 0.5);
    expect(scene.hero.vx).toBeCloseTo(150);
    hold(scene, {}, 0.5);
    expect(scene.hero.vx).toBeCloseTo(90);
    Object.assign(scene.hero, { acceleration: null, runSpeed: 100 });
    expect([scene.hero.acceleration, scene.hero.braking]).toEqual([1100, 120]);
  });

  test.each([0, 0.25])('with airControl %d it has that share of its acceleration in the air', (airControl) => {
    const world = new World();
    const hero = world.addCharacter({ x: 0, y: 0, acceleration: 400, airControl });
    hold({ world, hero }, { move: 1 }, 0.5);
    expect(hero.vx).toBeCloseTo(200 * airControl);
  });

  test.each([1, 4])('with fallGravity %d a jump of 80 px comes down in the time that gives', (fallGravity) => {
    const scene = onFloor({ fallGravity, maxFallSpeed: 2000 });
    let falling = 0;
    hold(scene, { jump: true }, 1.5, () => (falling += scene.hero.state === 'fall' ? STEP : 0));
    expect(Math.abs(falling - Math.sqrt(160 / (1000 * fallGravity)))).toBeLessThan(2 * STEP);
  });

  test('a write to vx upsets steering in proportion to its size', () => {
    const [calm, breeze, nudge, blow] = [0, 0.01, 50, 200].map((change) => {
      const scene = onFloor();
      hold(scene, { move: 1 }, 0.5);
      const { x } = scene.hero;
      scene.hero.vx -= change;
      hold(scene, { move: 1 }, 1, () => change < 1 && Object.assign(scene.hero, { vx: scene.hero.vx - change }));
      return 220 - (scene.hero.x - x);
    });
    expect([calm, breeze]).toEqual([expect.closeTo(0), expect.closeTo(0, 1)]);
    expect([nudge > 0.5, nudge < 6, blow > 20]).toEqual([true, true, true]);
  });

  test('a force moves it, and it steers as briskly as ever on top of that', () => {
    const scene = onFloor();
    scene.world.on('beforeStep', () => scene.hero.applyForce({ x: -300, y: 0 }));
    hold(scene, {}, 2);
    const drift = scene.hero.vx;
    expect([drift < -20, scene.hero.state]).toEqual([true, 'idle']);
    hold(scene, { move: 1 }, 0.1);
    expect(scene.hero.vx - drift).toBeCloseTo(220, 1);
  });

  test('a force of more than its weight lifts it', () => {
    const scene = onFloor();
    scene.world.on('beforeStep', () => scene.hero.applyForce({ x: 0, y: -1200 }));
    expect(riseOf(scene, {})).toBeCloseTo(100, 0);
  });
});

describe('jumps', () => {
  test('an air jump is as low when tapped and as high when held as the first, and there is one until it lands', () => {
    for (const held of [STEP, 1]) {
      const jump = (scene) => {
        const { y } = scene.hero;
        let top = y;
        for (let time = 0; time === 0 || scene.hero.vy < 0; time += STEP) {
          hold(scene, { jump: time < held }, STEP);
          top = Math.min(top, scene.hero.y);
        }
        hold(scene, {}, STEP);
        return y - top;
      };
      const scene = onFloor({ airJumps: 1 });
      for (let round = 0; round < 2; round++) {
        const first = jump(scene);
        expect(first).toBeCloseTo(held === 1 ? 80 : 29, -1);
        expect([jump(scene), jump(scene)]).toEqual([expect.closeTo(first, 5), 0]);
        hold(scene, {}, 1);
      }
    }
  });

  test('a stomp gives back the air jump', () => {
    const world = new World({ terrain: floor() });
    const hero = world.addCharacter({ x: 100, y: 150, airJumps: 1, role: 'player' });
    world.addCharacter({ x: 100, y: 283, role: 'enemy' });
    const events = [];
    for (const type of ['jump', 'stomp']) world.on(type, () => events.push(type));
    hold({ world, hero }, { jump: true }, STEP);
    while (!events.includes('stomp')) hold({ world, hero }, {}, STEP);
    hold({ world, hero }, {}, 0.3);
    hold({ world, hero }, { jump: true }, STEP);
    expect(events).toEqual(['jump', 'stomp', 'jump']);
  });

  test('jump() jumps at once, from the air too, and lower if jump is not held', () => {
    const scene = onFloor({ jumpHeight: 0 });
    scene.hero.jump(125);
    expect([scene.hero.vy, scene.hero.grounded, scene.hero.state]).toEqual([-500, false, 'jump']);
    expect(riseOf(scene, { jump: true }, 0.5)).toBeCloseTo(125, 0);
    scene.hero.jump(125);
    expect(riseOf(scene, {})).toBeCloseTo(125 / 3.2, 0);
  });
});

describe('walls', () => {
  const wall = () => hard(400, 1000, (x, y) => x > 200 || y > 980);

  test('it slides down one that it is steered at, and falls freely when it lets go', () => {
    const world = new World({ terrain: wall() });
    const hero = world.addCharacter({ x: 190, y: 50, wallSlide: 70 });
    hold({ world, hero }, { move: 1 }, 1);
    expect([hero.vy, hero.state]).toEqual([70, 'wall']);
    hold({ world, hero }, {}, 0.2);
    expect([hero.vy, hero.state]).toEqual([expect.closeTo(270), 'fall']);
  });

  test.each([
    [0.08, true],
    [0.25, false],
  ])('%d s after leaving one, a jump is %s', (delay, jumps) => {
    const world = new World({ terrain: wall() });
    const hero = world.addCharacter({ x: 190, y: 50, wallJump: true });
    hold({ world, hero }, { move: 1 }, 0.2);
    hold({ world, hero }, { move: -1 }, delay);
    hold({ world, hero }, { move: -1, jump: true }, STEP);
    expect(hero.vy < -300).toBe(jumps);
  });

  test.each([-0.15, 0, 0.15])('it climbs out of a rough, pixelated shaft that leans by %d', (lean) => {
    const middle = (y) => 200 + lean * (y - 400);
    const half = (y) => 35 + 2.5 * Math.sin(y / 5) + 1.5 * Math.sin(y / 2.3);
    const terrain = hard(400, 720, (x, y) => y > 700 || (y > 200 && Math.abs(x - middle(y)) > half(y)));
    const scene = landed(terrain, { x: middle(680), y: 680, wallJump: true });
    let move = 1;
    hold(scene, { move, jump: true }, 0.2);
    for (let step = 0; step < 600 && feetOf(scene.hero) > 200; step++) {
      if (scene.hero.wall === move) {
        hold(scene, { move }, STEP);
        move = -move;
      }
      hold(scene, { move, jump: true }, STEP);
    }
    expect(feetOf(scene.hero)).toBeLessThan(200);
  });

  test('it slides down a rising platform as that sees it, and jumps off a pinned body', () => {
    const world = new World();
    world.addPlatform({ shape: boxShape(0, -500, 20, 900), vy: -100 });
    world.addPolygon({ points: box(-100, 0, 20, 900), pinned: true });
    const hero = world.addCharacter({ x: -9, y: 0, wallSlide: 60, wallJump: true });
    hold({ world, hero }, { move: 1 }, 0.5);
    expect(hero.vy).toBeCloseTo(-40);
    hold({ world, hero }, { move: -1, jump: true }, 0.5);
    hold({ world, hero }, { move: -1 }, 0.2);
    hold({ world, hero }, { jump: true }, STEP);
    expect([hero.vx, hero.vy < -300]).toEqual([220, true]);
  });
});

describe('a dash', () => {
  const dash = { distance: 130, time: 0.14 };

  test('goes its whole distance over a 2 px bump, and once for one press', () => {
    const terrain = hard(600, 340, (x, y) => y > (x > 150 && x < 156 ? 298 : 300));
    const scene = landed(terrain, { x: 100, y: 280, dash });
    hold(scene, { dash: true }, 0.1);
    expect(scene.hero.state).toBe('dash');
    hold(scene, { dash: true }, 1);
    expect(scene.hero.x).toBeCloseTo(230, 1);
  });

  test.each([35, -35])('follows a slope of %d°', (degrees) => {
    const scene = landed(smooth(500, 500, slope(degrees, 250, 250)), { x: 200, y: 150, dash });
    const { x, y } = scene.hero;
    hold(scene, { dash: true }, 0.5, () => expect(scene.hero.grounded).toBe(true));
    expect(scene.hero.x - x).toBeCloseTo(130, 0);
    expect(scene.hero.y - y).toBeCloseTo(130 * Math.tan((degrees * Math.PI) / 180), 0);
  });

  test('is stopped by a 1 px wall, however fast', () => {
    const terrain = hard(600, 340, (x, y) => y > 300 || Math.floor(x) === 150);
    const scene = landed(terrain, { x: 100, y: 280, dash: { distance: 2000, time: 0.02 } });
    hold(scene, { dash: true }, 0.1);
    expect([scene.hero.x, scene.hero.state]).toEqual([expect.closeTo(142, 0), 'idle']);
  });

  test('is level in the air, counts if tapped between steps, and comes back only on landing', () => {
    const world = new World();
    const hero = world.addCharacter({ x: 0, y: 0, dash });
    for (const held of [true, false]) hero.input.dash = held;
    run(world, 0.15);
    expect([hero.x, hero.y]).toEqual([expect.closeTo(130), expect.closeTo(0)]);
    hold({ world, hero }, {}, 0.5);
    hold({ world, hero }, { dash: true }, 0.5);
    expect(hero.x).toBeCloseTo(130);
  });

  test('on a moving platform goes its distance along that, and knocks a crate away', () => {
    const world = new World();
    const lift = world.addPlatform({ shape: boxShape(-500, 0, 500, 10), vx: 50 });
    const hero = world.addCharacter({ x: 0, y: -17, dash });
    run(world, 1);
    const offset = hero.x - lift.x;
    hold({ world, hero }, { dash: true }, 0.5);
    expect(hero.x - lift.x - offset).toBeCloseTo(130, 0);
    const crate = world.addPolygon({ points: box(hero.x + 60, -17, 32, 32) });
    hold({ world, hero }, {}, 0.5);
    expect(most({ world, hero }, { dash: true }, 0.3, () => crate.vx)).toBeGreaterThan(300);
  });
});

test.each(['terrain', 'a pinned body'])('it crawls under %s, and stays down until there is room', (roof) => {
  const terrain = hard(600, 340, (x, y) => y > 300 || (roof === 'terrain' && x > 200 && x < 300 && y > 250 && y < 278));
  const scene = landed(terrain, { x: 150, y: 280, crouchHeight: 18 });
  if (roof !== 'terrain') scene.world.addPolygon({ points: box(250, 264, 100, 28), pinned: true });
  hold(scene, { move: 1, down: true }, 1);
  hold(scene, {}, 0.5);
  expect([scene.hero.x > 220, scene.hero.height, scene.hero.state]).toEqual([true, 18, 'crouch']);
  hold(scene, { move: 1 }, 1.5);
  expect([scene.hero.height, feetOf(scene.hero), scene.hero.state]).toEqual([32, expect.closeTo(300, 1), 'run']);
});

describe('a ladder', () => {
  /** It curves and leans from the floor at x = 100 to a ledge at y = 100. */
  function byLadder(top = 100, options = {}) {
    const terrain = floor(300, 400);
    terrain.paint(boxShape(100, 100, 350, 108), 'oneway');
    const points = Array.from({ length: 11 }, (_, i) => ({ x: 100 + i * i, y: 295 - (i * (285 - top)) / 10 }));
    const shape = { type: 'stroke', points, width: 20 };
    return landed(terrain, { x: 100, y: 280, ...options }, (world) => world.addZone({ shape, ladder: true }));
  }

  test.each([80, 94, 100, 108])('that ends at y = %d takes it onto the ledge, and down again', (top) => {
    const scene = byLadder(top);
    const { hero } = scene;
    hold(scene, { up: true }, 1);
    expect([hero.state, Math.hypot(hero.vx, hero.vy)]).toEqual(['climb', expect.closeTo(120)]);
    hold(scene, { up: true }, 2);
    expect([hero.state, feetOf(hero), hero.groundMaterial]).toEqual(['idle', expect.closeTo(100, 1), 'oneway']);
    hold(scene, { down: true }, 1);
    expect(hero.state).toBe('climb');
    hold(scene, { down: true }, 2);
    expect([hero.state, feetOf(hero)]).toEqual(['idle', expect.closeTo(300, 1)]);
    expect(Math.abs(hero.x - 100)).toBeLessThan(5);
  });

  test('is climbed by a key that is both up and jump, holds it still, and is left by a jump', () => {
    const scene = byLadder();
    let jumps = 0;
    scene.world.on('jump', () => jumps++);
    for (const input of [{ up: true, jump: true }, {}, { up: true, jump: true }]) hold(scene, input, 0.3);
    const { y } = scene.hero;
    hold(scene, {}, 0.5);
    expect([jumps, scene.hero.y, scene.hero.state]).toEqual([0, y, 'climb']);
    hold(scene, { jump: true, move: -1 }, 0.2);
    expect([jumps, scene.hero.state]).toEqual([1, 'jump']);
  });

  test('that leads nowhere holds it at the top, and one that moves takes it along', () => {
    const scene = onFloor({}, (world) => world.addZone({ shape: boxShape(990, 150, 1010, 300), ladder: true }));
    hold(scene, { up: true }, 2);
    expect([scene.hero.state, scene.hero.vy, Math.abs(feetOf(scene.hero) - 152) < 2]).toEqual(['climb', 0, true]);
    scene.extra.vx = 40;
    hold(scene, {}, 1);
    expect(scene.hero.x).toBeCloseTo(1040, 0);
  });

  test('is ignored with a climbSpeed of 0', () => {
    expect(riseOf(byLadder(100, { climbSpeed: 0 }), { up: true })).toBe(0);
  });
});

describe('in water', () => {
  /** The surface is at y = 120, and the bank 20 px above it. */
  const inPool = (options, fluid = {}) =>
    landed(
      hard(900, 420, (x, y) => y > 400 || (x > 600 && y > 100)),
      { x: 560, y: 380, ...options },
      (world) => world.addZone({ shape: boxShape(0, 120, 600, 410), fluid }),
    );

  test.each([0.02, 0.4])('it swims up, treads water, and clears the bank with jump held for %d s', (held) => {
    const scene = inPool();
    const { hero } = scene;
    hold(scene, { up: true }, 1);
    expect([hero.state, hero.vy]).toEqual(['swim', expect.closeTo(-140, 0)]);
    hold(scene, { up: true, move: 1 }, 2, () => expect(hero.state).toBe('swim'));
    hold(scene, { move: 1 }, 1);
    expect([hero.y - 16 < 115, hero.y > 120, Math.abs(hero.vy) < 1]).toEqual([true, true, true]);
    hold(scene, { move: 1, jump: true }, held);
    hold(scene, { move: 1 }, 0.6);
    expect([hero.x > 610, feetOf(hero)]).toEqual([true, expect.closeTo(100, 1)]);
  });

  test('jump alone swims up and leaps out, down dives, and a current carries it', () => {
    const scene = inPool({}, { flow: { x: -60, y: 0 } });
    expect(scene.hero.vx).toBeCloseTo(-60, 0);
    expect(most(scene, { jump: true }, 3, (hero) => 120 - feetOf(hero))).toBeGreaterThan(70);
    hold(scene, { down: true }, 3);
    expect(feetOf(scene.hero)).toBeCloseTo(400, 1);
  });

  test('with a swimSpeed of 0 it walks on the bottom', () => {
    const scene = inPool({ swimSpeed: 0 });
    hold(scene, { move: -1, up: true }, 1);
    expect([scene.hero.state, scene.hero.vx]).toEqual(['run', -220]);
  });
});

test('a move that is given to a plain character in play works from the next step', () => {
  const changes = {
    dash: ({ hero }) => Object.assign(hero, { dash: { distance: 50 } }),
    crouch: ({ hero }) => Object.assign(hero, { crouchHeight: 12 }),
    swim: ({ world }) => world.addZone({ shape: boxShape(900, 0, 1100, 300), fluid: {} }),
  };
  for (const [state, change] of Object.entries(changes)) {
    const scene = onFloor();
    change(scene);
    hold(scene, { dash: true, down: true }, STEP);
    expect(scene.hero.state).toBe(state);
  }
});

test('one that meets no thing is held by a rope from the step in which it takes it, as any other is', () => {
  const [ghost, solid] = [0, 2].map((collidesWith) => {
    const world = new World();
    world.addRope({ from: { x: 0, y: 0 }, to: { x: 0, y: 100 }, pin: 'start' });
    const hero = world.addCharacter({ x: 15, y: 60, vx: 300, collidesWith });
    hold({ world, hero }, { grip: true }, 0.3);
    return hero.x;
  });
  expect(ghost).toBeCloseTo(solid, 3);
});

test('it says what it stands on', () => {
  const terrain = floor();
  terrain.paint(boxShape(0, 290, 50, 310), 'ice');
  const world = new World({ terrain });
  const lift = world.addPlatform({ shape: boxShape(100, 280, 150, 290) });
  const crate = world.addPolygon({ points: box(225, 283, 32, 32) });
  const heroes = [25, 125, 225].map((x) => world.addCharacter({ x, y: 240 }));
  const read = () => heroes.flatMap(({ ground, groundMaterial }) => [ground?.id ?? null, groundMaterial]);
  expect(read()).toEqual(Array(6).fill(null));
  run(world, 1);
  expect(read()).toEqual([null, 'ice', lift.id, null, crate.id, null]);
  world.remove(lift);
  world.addParticle({ x: 500, y: 0 });
  expect(heroes[1].ground).toBe(null);
});

test.each([
  ['acceleration', -1, /acceleration must be a finite number from 0 to/],
  ['braking', NaN, /braking must be a finite number from 0 to/],
  ['airControl', '1', /airControl must be a finite number from 0 to 10/],
  ['fallGravity', -2, /fallGravity must be a finite number from 0 to 100/],
  ['airJumps', 1.5, /airJumps must be a whole number from 0/],
  ['wallSlide', -5, /wallSlide must be a finite number from 0 to/],
  ['wallJump', 1, /wallJump must be true or false/],
  ['dash', true, /dash must be an object such as \{ distance: 100 \}/],
  ['dash', { distance: 0 }, /dash.distance must be a finite number from 1 to/],
  ['dash', { distance: 50, time: 0 }, /dash.time must be a finite number from/],
  ['crouchHeight', 1, /crouchHeight must be a finite number from 3 to/],
  ['climbSpeed', Infinity, /climbSpeed must be a finite number from 0 to/],
  ['swimSpeed', -1, /swimSpeed must be a finite number from 0 to/],
  ['up', 'sky', /up must be 'gravity', 'ground' or a direction/],
  ['up', { x: 0, y: 0 }, /up must be 'gravity', 'ground' or a direction/],
  ['up', { x: 1 }, /up.y must be a finite number/],
])('%s: %o is refused, and changes nothing', (name, value, message) => {
  const world = new World();
  const hero = world.addCharacter({ x: 0, y: 0, ...EVERY_MOVE });
  const hash = world.hash();
  expect(() => world.addCharacter({ x: 0, y: 0, [name]: value })).toThrow(message);
  expect(() => Object.assign(hero, { [name]: value })).toThrow(message);
  expect(() => hero.jump(-1)).toThrow(/height must be a finite number from 0 to/);
  expect(world.hash()).toBe(hash);
});
