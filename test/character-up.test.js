// A character any way up: on walls, ceilings, planets and loops.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { enemy } from '../src/game/index.ts';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { boxShape, EVERY_MOVE, hold, landed, most } from './support/moves.js';
import { seeded } from './support/random.js';
import { box, hard, PEN, scribble, slope, smooth } from './support/terrains.js';

const STEP = 1 / 60;
const DRAWN = {
  'anti-aliased': smooth,
  pixelated: (width, height, distance) => hard(width, height, (x, y) => distance(x, y) < 0),
};

describe.each([90, 180, -90, 37])('in a World that is turned by %d°', (degrees) => {
  const angle = (degrees * Math.PI) / 180;
  const turn = ({ x, y }, by = angle) => ({
    x: x * Math.cos(by) - y * Math.sin(by),
    y: x * Math.sin(by) + y * Math.cos(by),
  });

  /** Plays the same scene upright and turned, and gives each hero's places as the upright one sees them. */
  function playBoth(script) {
    return [0, angle].map((by) => {
      const world = new World({ gravity: turn({ x: 0, y: 1000 }, by) });
      const at = (x, y) => turn({ x, y }, by);
      const points = (...sizes) => box(...sizes).map((point) => turn(point, by));
      const slab = (sizes, options) =>
        world.addPlatform({ shape: { type: 'polygon', points: points(...sizes) }, ...options });
      slab([0, 20, 1000, 40]);
      const add = (x, y, options) => world.addCharacter({ ...at(x, y), up: at(0, -1), ...options });
      const hero = add(0, -17, { ...EVERY_MOVE, role: 'player' });
      const seen = [];
      for (const type of ['stomp', 'hurt']) world.on(type, () => seen.push(type));
      const play = (input, seconds) => {
        hold({ world, hero }, input, seconds);
        seen.push({ ...turn(hero, -by), state: hero.state });
      };
      script({ world, hero, at, points, slab, add, play });
      return seen;
    });
  }

  function expectAlike(script, digits = 1) {
    const [upright, turned] = playBoth(script);
    const near = (each) =>
      each.state ? { ...each, x: expect.closeTo(each.x, digits), y: expect.closeTo(each.y, digits) } : each;
    expect(turned).toEqual(upright.map(near));
    return upright;
  }

  test('it runs, steps, dashes, crouches and jumps off a wall just the same', () => {
    const seen = expectAlike(({ slab, play }) => {
      slab([60, -2, 20, 4]);
      slab([300, -200, 20, 400]);
      play({ move: 1 }, 0.5);
      play({ dash: true }, 0.1);
      play({ down: true }, 0.3);
      play({ move: 1, jump: true }, 0.7);
      play({ move: 1 }, STEP);
      play({ jump: true }, 0.2);
    });
    expect(seen.map(({ state }) => state)).toEqual(['run', 'dash', 'crouch', 'wall', 'wall', 'jump']);
  });

  test('a one-way lift lets it through from below, carries it, and lets it drop', () => {
    const seen = expectAlike(({ slab, at, play }) => {
      const { x: vx, y: vy } = at(10, -10);
      slab([0, -50, 200, 6], { oneWay: true, vx, vy });
      play({ jump: true }, 1.5);
      play({ down: true }, 0.1);
      play({}, 1);
    });
    expect([seen[0].y, seen[2].y]).toEqual([expect.closeTo(-84, 0), expect.closeTo(-16, 0)]);
  });

  test('it pushes a crate, and stands on it', () => {
    const seen = expectAlike(({ world, points, play }) => {
      world.addPolygon({ points: points(50, -16.2, 64, 32) });
      play({ move: 1 }, 0.5);
      play({}, 0.6);
      play({ jump: true }, 0.3);
      play({ jump: true, move: 1 }, 0.3);
      play({}, 1);
    }, -1);
    expect(seen[0].x).toBeGreaterThan(40);
  });

  test('it stomps an enemy that it falls on, and is hurt by one that it walks into', () => {
    const seen = expectAlike(({ world, hero, at, add, play }) => {
      const [first] = [0, 100].map((x) => add(x, -17, { role: 'enemy' }));
      hero.teleport(at(0, -120).x, at(0, -120).y);
      play({}, 0.6);
      world.remove(first);
      play({}, 1);
      play({ move: 1 }, 0.6);
    });
    expect(seen.filter((each) => !each.state)).toEqual(['stomp', 'hurt']);
  });
});

test('a new up drops it to the ceiling, even where there is no room to turn', () => {
  const scene = landed(
    hard(400, 140, (_, y) => y < 67 || y > 100),
    { x: 200, y: 83.5 },
  );
  scene.hero.up = { x: 0, y: 5 };
  hold(scene, { move: 1 }, 0.5);
  const { up, angle, groundNormal, grounded, vx, y } = scene.hero;
  expect([up, angle, groundNormal, grounded]).toEqual([{ x: 0, y: 1 }, Math.PI, { x: 0, y: 1 }, true]);
  expect([vx, y]).toEqual([-220, expect.closeTo(83, 1)]);
});

test('with no room to turn it can still walk, and turns when it is out', () => {
  const terrain = hard(400, 300, (x, y) => x > 380 || y > 200 || (x > 150 && y < 167));
  const scene = landed(terrain, { x: 360, y: 183.5, airControl: 0 });
  scene.hero.up = { x: -1, y: 0 };
  hold(scene, {}, 0.5);
  expect([scene.hero.grounded, Math.abs(scene.hero.angle) < 0.2]).toEqual([true, true]);
  expect(most(scene, { move: -1 }, 2, ({ angle }) => -angle)).toBeGreaterThan(0.5);
});

test('on a planet that spins, it keeps its place on the ground', () => {
  const world = new World();
  const centre = { x: 0, y: 0 };
  const planet = world.addPlatform({ shape: { type: 'circle', ...centre, radius: 80 }, spin: 0.5 });
  world.addZone({ shape: { type: 'circle', ...centre, radius: 300 }, gravity: { toward: centre, strength: 1000 } });
  const hero = world.addCharacter({ x: 0, y: -96.5, up: 'gravity' });
  run(world, 5);
  expect([hero.ground === planet, hero.angle]).toEqual([true, expect.closeTo(2.5, 1)]);
});

test('teleported at an angle, it is turned at once, and then rights itself', () => {
  const world = new World();
  const hero = world.addCharacter({ x: 0, y: 0 });
  hero.teleport(0, 0, 1);
  expect([hero.angle, hero.groundNormal.x]).toEqual([expect.closeTo(1), expect.closeTo(Math.sin(1))]);
  run(world, 0.2);
  expect(hero.angle).toBe(0);
});

describe.each(Object.keys(DRAWN))('on %s ground', (style) => {
  const CENTRE = { x: 300, y: 300 };
  const bearingOf = ({ x, y }) => Math.atan2(x - 300, 300 - y);
  const heightOf = ({ x, y }) => Math.hypot(x - 300, y - 300);
  const planet = () =>
    DRAWN[style](600, 600, (x, y) => heightOf({ x, y }) - 120 - 7 * Math.sin(5 * bearingOf({ x, y })));
  const pull = (world) =>
    world.addZone({ shape: { type: 'circle', ...CENTRE, radius: 290 }, gravity: { toward: CENTRE, strength: 1000 } });

  /** Adds up how far round a thing goes, each time that it is called. */
  function odometer(thing, measure = bearingOf) {
    let [last, sum] = [measure(thing), 0];
    return () => {
      const change = measure(thing) - last;
      last += change;
      sum += Math.atan2(Math.sin(change), Math.cos(change));
      return sum;
    };
  }

  test('it runs right round a lumpy planet on its feet, stands still on it, and jumps as high everywhere', () => {
    const scene = landed(planet(), { x: 300, y: 140, up: 'gravity' }, pull);
    const { hero } = scene;
    const round = odometer(hero);
    for (let leg = 0; leg < 7; leg++) {
      hold(scene, { move: 1 }, 0.6, () => expect([hero.grounded, round() > 0]).toEqual([true, true]));
      hold(scene, {}, 0.3);
      const { x, y } = hero;
      hold(scene, {}, 0.3);
      expect([hero.x, hero.y, Math.cos(hero.angle - bearingOf(hero))]).toEqual([x, y, expect.closeTo(1, 4)]);
      const height = heightOf(hero);
      expect(most(scene, { jump: true }, 1, heightOf) - height).toBeCloseTo(80, 0);
    }
    expect(round()).toBeGreaterThan(2 * Math.PI);
  });

  test('an enemy and a triangle go round it too', () => {
    const world = new World({ terrain: planet() });
    pull(world);
    const marker = { kind: 'enemy', x: 300, y: 140, width: 24, height: 24, properties: { speed: 150, right: true } };
    const actor = { marker, ...enemy.create({ world }, marker) };
    const triangle = world.addTriangle({ x: 300, y: 460, role: 'player' });
    triangle.input.move = 1;
    const rounds = [actor.thing, triangle].map((thing) => odometer(thing));
    run(world, 7, () => [enemy.step({ world }, actor), ...rounds.map((round) => round())]);
    expect(rounds.map((round) => round() > 2 * Math.PI)).toEqual([true, true]);
  });

  /** A floor at y = 400 that runs into a loop of radius 100. Its way in is closed behind the hero, and its way out opened. */
  function intoLoop(runSpeed) {
    const fromRing = (x, y) => 100 - Math.hypot(x - 500, y - 300);
    const drawn = (isOpen) =>
      DRAWN[style](1000, 440, (x, y) =>
        isOpen(x) && y > 340 ? 400 - y : Math.max(fromRing(x, y), Math.min(y - 320, 60) * +isOpen(x) - 1),
      );
    const scene = landed(
      drawn((x) => x < 500),
      { x: 250, y: 380, up: 'ground', runSpeed },
    );
    const turned = odometer(scene.hero, ({ angle }) => angle);
    let [furthest, wasAloft, isOut] = [0, false, false];
    hold(scene, { move: 1 }, runSpeed > 400 ? 1100 / runSpeed : 4, () => {
      furthest = Math.min(furthest, turned());
      wasAloft ||= !scene.hero.grounded;
      if (isOut || furthest > -Math.PI) return;
      isOut = true;
      scene.world.terrain = drawn((x) => x > 500);
    });
    return { hero: scene.hero, furthest, wasAloft };
  }

  test.each([450, 600])("with up: 'ground' it takes a loop at %d px/s, and comes out upright", (speed) => {
    const { hero, furthest, wasAloft } = intoLoop(speed);
    expect([furthest, wasAloft, hero.x > 600]).toEqual([expect.closeTo(-2 * Math.PI, 0), false, true]);
    expect(hero.angle).toBeCloseTo(0, 3);
  });

  test('too slow, it slides back or falls off', () => {
    const [slides, falls] = [intoLoop(150), intoLoop(340)];
    expect([slides.furthest > -Math.PI / 2, slides.furthest < -0.8, slides.wasAloft]).toEqual([true, true, false]);
    expect([falls.furthest > -Math.PI, falls.furthest < -Math.PI / 2, falls.wasAloft]).toEqual([true, true, true]);
  });

  test.each([
    ['rough ground', (x) => 300 + 3 * Math.sin(x / 7) + 2 * Math.sin(x / 3.1)],
    ['sharp dips', (x) => 300 - 0.8 * Math.abs((x % 160) - 80)],
  ])("with up: 'ground' it is not held up by %s", (_, heightAt) => {
    const scene = landed(
      DRAWN[style](1200, 340, (x, y) => heightAt(x) - y),
      { x: 50, y: 220, up: 'ground' },
    );
    hold(scene, { move: 1 }, 3);
    expect(scene.hero.x).toBeGreaterThan(600);
  });

  test('it leans with a slope, stands still on it, and gains speed down it', () => {
    const scene = landed(DRAWN[style](900, 700, slope(30, 100, 100)), { x: 100, y: 60, up: 'ground' });
    const { hero } = scene;
    const { x } = hero;
    hold(scene, {}, 1);
    expect([hero.x, hero.angle]).toEqual([x, expect.closeTo(Math.PI / 6, 1)]);
    hold(scene, { move: 1 }, 1.5);
    expect(Math.hypot(hero.vx, hero.vy)).toBeGreaterThan(500);
  });
});

describe('with every move, every kind of up and random input, in random caves', () => {
  const UPS = [{ x: 0, y: -1 }, { x: 0, y: 1 }, { x: 1, y: 0 }, { x: -0.6, y: 0.8 }, 'gravity', 'ground'];
  const SOAK = Number(process.env.SOAK ?? 0);

  function cave(seed) {
    const random = seeded(seed);
    const world = new World({ terrain: scribble(random) });
    const place = (range = 160) => ({
      x: PEN.centre + (random() - 0.5) * range,
      y: PEN.centre + (random() - 0.5) * range,
    });
    world.terrain.paint({ type: 'stroke', points: [place(), place()], width: 4 }, 'oneway');
    world.addZone({ shape: { type: 'stroke', points: [place(280), place(), place(280)], width: 24 }, ladder: true });
    world.addZone({ shape: boxShape(0, 230, 150, 320), fluid: { flow: { x: 20, y: 0 } } });
    const toward = place();
    world.addZone({ shape: { type: 'circle', ...toward, radius: 70 }, gravity: { toward, strength: 900 } });
    world.addZone({ shape: { type: 'circle', ...place(), radius: 40 }, wind: { x: 500, y: -800 } });
    const hero = world.addCharacter({
      ...place(),
      ...EVERY_MOVE,
      up: UPS[seed % UPS.length],
      runSpeed: 150 + 400 * random(),
    });
    hero.teleport(PEN.centre, PEN.centre);
    if (random() < 0.5) world.addPolygon({ points: box(PEN.centre + 40, PEN.centre, 20, 20) });
    const press = () => {
      const [jump, down, up, dash] = [0.4, 0.2, 0.3, 0.2].map((chance) => random() < chance);
      return { move: Math.floor(random() * 3) - 1, jump, down, up, dash };
    };
    return { world, hero, random, press };
  }

  test('it is never buried, never leaves, and can always get moving', { timeout: 30_000 + 1000 * SOAK }, () => {
    const property = fc.property(fc.nat(), (seed) => {
      const scene = cave(seed);
      const { hero, random, press } = scene;
      for (let i = 0; i < 40; i++) {
        if (random() < 0.05) hero.up = UPS[Math.floor(random() * UPS.length)];
        hold(scene, press(), random() * 0.3);
      }
      const { x, y } = hero;
      expect(Math.hypot(x - PEN.centre, y - PEN.centre)).toBeLessThan(PEN.radius);
      const tries = [-1, 1, 0].flatMap((move) => [{ move }, { move, jump: true }, { move, down: true }]);
      expect(tries.some((input) => most(scene, input, 0.4, () => Math.hypot(hero.x - x, hero.y - y)) > 3)).toBe(true);
    });
    fc.assert(property, { seed: 17, numRuns: SOAK || 18, endOnFailure: true });
  });

  test('a snapshot from the middle of each move replays exactly in a new World', () => {
    const seen = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const { world, hero, press } = cave(seed);
      const inputs = Array.from({ length: 40 }, press).flatMap((input) => Array(12).fill(input));
      const snapshots = new Map();
      const hashes = inputs.map((input, step) => {
        hero.input = input;
        world.step();
        if (!snapshots.has(hero.state)) snapshots.set(hero.state, { step, bytes: world.snapshot() });
        return step % 40 === 39 ? world.hash() : null;
      });
      for (const [state, { step, bytes }] of snapshots) {
        const copy = cave(seed).world;
        copy.restore(bytes);
        const twin = copy.things.find(({ kind }) => kind === 'character');
        expect([twin.state, twin.dash]).toEqual([state, hero.dash]);
        for (let next = step + 1; next < Math.min(inputs.length, step + 81); next++) {
          twin.input = inputs[next];
          copy.step();
          if (hashes[next]) expect(copy.hash()).toBe(hashes[next]);
        }
        seen.add(state);
      }
    }
    expect([...seen].sort()).toEqual(['climb', 'crouch', 'dash', 'fall', 'idle', 'jump', 'run', 'swim', 'wall']);
  });
});
