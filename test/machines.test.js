// Motors, springs, sliders and welds.
import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { box, hard } from './support/terrains.js';

const STILL = { x: 0, y: 0 };
const DOWN = { x: 0, y: 1 };
const floor = hard(3000, 600, (_, y) => y >= 500);
const plank = (world, x, y, width, height, options) =>
  world.addPolygon({ points: box(x, y, width, height), ...options });
const play = (world, seconds, each) => {
  for (let step = 0; step < seconds * world.stepRate; step++) {
    world.step();
    each?.(step);
  }
};

/** The mean time between the instants at which a value rises through 0. */
function periodOf(world, read) {
  const times = [];
  let before = read();
  play(world, 3, () => {
    const now = read();
    if (before < 0 && now >= 0) times.push(world.time - now / (now - before) / world.stepRate);
    before = now;
  });
  return (times.at(-1) - times[0]) / (times.length - 1);
}

describe('a hinge', () => {
  test('whose motor spins a wheel in the air turns the chassis the other way, and keeps angular momentum', () => {
    const world = new World({ gravity: STILL });
    const chassis = plank(world, 0, 0, 60, 20, { mass: 4 });
    const wheel = world.addWheel({ x: 30, y: 15, radius: 12 });
    const hinge = world.addHinge(wheel, chassis, { x: 30, y: 15, motorSpeed: 20 });
    play(world, 1);
    const orbit = ({ mass, x, y, vx, vy }) => mass * (x * vy - y * vx);
    const own = 72 * wheel.spin;
    expect(wheel.spin - chassis.spin).toBeCloseTo(20, 1);
    expect(chassis.spin).toBeLessThan(-0.3);
    expect(Math.abs(orbit(chassis) + orbit(wheel) + own + ((4 * (3600 + 400)) / 12) * chassis.spin)).toBeLessThan(
      0.01 * own,
    );
    expect(hinge.angle).toBeCloseTo(wheel.angle - chassis.angle, 9);
  });

  test.each([
    [0.9, 0],
    [1.3, -0.5],
  ])('whose motor has %d times the torque that a weight needs ends with a spin of %d', (share, spin) => {
    const world = new World({ terrain: floor });
    const arm = plank(world, 150, 494.9, 100, 10, { mass: 2 });
    world.addHinge(arm, null, { x: 100, y: 494.9, motorSpeed: -0.5, motorTorque: share * 2 * 1000 * 50 });
    play(world, 1.5);
    expect(arm.spin).toBeCloseTo(spin, 2);
    expect(arm.sleeping).toBe(spin === 0);
  });

  test('with a motorSpeed of 0 is a brake, and with none swings free', () => {
    const world = new World();
    const arm = plank(world, 50, 0, 100, 10);
    const hinge = world.addHinge(arm, null, { x: 0, y: 0, motorSpeed: 0 });
    play(world, 2, () => {
      hinge.motorSpeed = 0;
    });
    expect([Math.abs(hinge.angle) < 0.01, arm.sleeping]).toEqual([true, true]);
    expect(hinge.force).toBeCloseTo(1000, -1);
    hinge.motorSpeed = undefined;
    play(world, 0.4);
    expect(hinge.angle).toBeGreaterThan(0.8);
  });

  test('whose motor is very slow keeps turning, and stops at its limit', () => {
    const world = new World();
    const hinge = world.addHinge(plank(world, 0, 0, 20, 4), null, { x: 0, y: 0, motorSpeed: 0.02, maxAngle: 0.1 });
    play(world, 4);
    expect(hinge.angle).toBeCloseTo(0.08, 3);
    play(world, 3);
    expect(hinge.angle).toBeCloseTo(0.1, 3);
  });

  test('on a nail drives a windmill', () => {
    const world = new World();
    const sail = plank(world, 40, 0, 100, 10);
    world.addHinge(sail, world.addParticle({ x: 0, y: 0, pinned: true }), { x: 0, y: 0, motorSpeed: 2 });
    play(world, 3);
    expect(sail.angle).toBeCloseTo(6, 1);
    expect(Math.hypot(sail.x, sail.y)).toBeCloseTo(40, 1);
  });
});

describe.each([30, 60, 240])(
  'at %d steps a second a spring of 2 Hz with no damping has a period of half a second',
  (stepRate) => {
    const spring = { frequency: 2, dampingRatio: 0 };

    test.each([0, 40])('on a hinge %d px from the centre', (offset) => {
      const world = new World({ gravity: STILL, stepRate });
      const arm = plank(world, offset, 0, 100, 10, { mass: 3 });
      const hinge = world.addHinge(arm, null, { x: 0, y: 0, spring });
      Object.assign(arm, { spin: 2, vy: 2 * offset });
      expect(Math.abs(periodOf(world, () => hinge.angle) / 0.5 - 1)).toBeLessThan(0.03);
      let most = 0;
      play(world, 1, () => {
        most = Math.max(most, arm.spin);
      });
      expect(most).toBeGreaterThan(1.5);
    });

    test('on a slider between two free things', () => {
      const world = new World({ gravity: STILL, stepRate });
      const [a, b] = [plank(world, 0, 0, 20, 20, { vy: 100 }), plank(world, 0, 50, 40, 20, { mass: 5 })];
      const slider = world.addSlider(a, b, { x: 0, y: 0, axis: DOWN, spring });
      expect(Math.abs(periodOf(world, () => slider.position) / 0.5 - 1)).toBeLessThan(0.03);
    });
  },
);

describe('a slider', () => {
  test('keeps a thing to its line and its angle, and within its limits', () => {
    const world = new World();
    const block = plank(world, 20, 0, 60, 10);
    const slider = world.addSlider(block, null, { x: 0, y: 0, axis: { x: 3, y: 4 }, min: -10, max: 100 });
    play(world, 2, () => {
      expect(Math.abs(block.angle)).toBeLessThan(0.01);
      expect(Math.abs((block.x - 20) * 0.8 - block.y * 0.6)).toBeLessThan(0.3);
      expect(slider.position).toBeLessThan(100.3);
    });
    expect([slider.position, slider.force, slider.joint]).toEqual([
      expect.closeTo(100, 0),
      expect.closeTo(1000, -1),
      'slider',
    ]);
  });

  test.each([
    [900, 0],
    [2500, -40],
  ])('whose motor has a force of %d lifts a weight of 1,000 by %d px in a second', (motorForce, rise) => {
    const world = new World();
    const slider = world.addSlider(plank(world, 0, 0, 40, 10), null, {
      x: 0,
      y: 0,
      axis: DOWN,
      max: 0,
      motorSpeed: -40,
      motorForce,
    });
    play(world, 1);
    expect(Math.abs(slider.position - rise)).toBeLessThan(1);
  });

  test('turns its line with the thing that it is on', () => {
    const world = new World({ gravity: STILL });
    const rail = plank(world, 0, 0, 200, 10, { mass: 10 });
    const bead = world.addParticle({ x: 20, y: 0 });
    world.addHinge(rail, null, { x: 0, y: 0, motorSpeed: 3 });
    world.addSlider(bead, rail, { x: 20, y: 0, axis: { x: 1, y: 0 }, max: 70 });
    play(world, 2);
    expect([bead.x, bead.y]).toEqual([
      expect.closeTo(90 * Math.cos(rail.angle), 0),
      expect.closeTo(90 * Math.sin(rail.angle), 0),
    ]);
  });

  test('a bike on two sprung ones drops 300 px within their limits, drives on, and can be set upright', () => {
    const world = new World({ terrain: floor });
    const frame = plank(world, 200, 160, 60, 12, { mass: 4 });
    const wheels = [-28, 28].map((x) => world.addWheel({ x: 200 + x, y: 186, radius: 14 }));
    const forks = wheels.map((wheel) =>
      world.addSlider(wheel, frame, {
        x: wheel.x,
        y: wheel.y,
        axis: DOWN,
        turns: true,
        min: -10,
        max: 4,
        spring: { frequency: 5 },
      }),
    );
    play(world, 2, () => {
      for (const { position } of forks) expect(Math.abs(position + 3)).toBeLessThan(7.5);
    });
    Object.assign(forks[0], { motorSpeed: 20, motorForce: 30_000 });
    play(world, 3);
    expect(frame.vx).toBeCloseTo(280, -1);
    frame.teleport(frame.x, frame.y, Math.PI);
    play(world, 0.2);
    frame.teleport(200, 440, 0);
    wheels.forEach((wheel, i) => void wheel.teleport(172 + 56 * i, 466));
    play(world, 2);
    expect([Math.abs(frame.angle) < 0.1, frame.vx > 200]).toEqual([true, true]);
  });
});

describe('a weld', () => {
  test('holds a beam of five planks out from a wall', () => {
    const world = new World();
    const planks = [0, 1, 2, 3, 4].map((i) => plank(world, 20 + 40 * i, 0, 40, 10));
    const welds = planks.map((each, i) => world.addWeld(each, planks[i - 1] ?? null, { x: 40 * i, y: 0 }));
    play(world, 3, () => expect(Math.abs(planks[4].y)).toBeLessThan(4));
    expect(Math.abs(planks[4].y)).toBeLessThan(3);
    expect(welds[0].force / 5000).toBeCloseTo(1, 1);
    expect(planks[4].sleeping).toBe(true);
  });

  test('carries a particle round with a plank', () => {
    const world = new World({ gravity: STILL });
    const [bar, ball] = [plank(world, 0, 0, 60, 10), world.addParticle({ x: 40, y: 0 })];
    world.addWeld(ball, bar, { x: 30, y: 0 });
    bar.spin = 5;
    play(world, 1);
    expect(bar.angle).toBeGreaterThan(1);
    expect(ball.y - bar.y).toBeCloseTo(40 * Math.sin(bar.angle), 0);
  });
});

const ADDERS = {
  addHinge: { x: 0, y: 0, motorSpeed: 0 },
  addSlider: { x: 0, y: 0, axis: { x: 1, y: 0 } },
  addWeld: { x: 0, y: 0 },
};

test.each(Object.entries(ADDERS))('%s breaks under more than its strength, and not under less', (add, options) => {
  const world = new World();
  const joints = [900, 1200].map((strength) =>
    world[add](plank(world, 0, 0, 20, 20, { group: -1 }), null, { ...options, strength }),
  );
  const broken = [];
  world.on('break', ({ link }) => broken.push(link));
  play(world, 1);
  expect(broken).toEqual([joints[0]]);
  expect(joints.map(({ alive }) => alive)).toEqual([false, true]);
});

test.each([
  ['addHinge', { motorSpeed: 1e6 }, /motorSpeed.*-200 to 200/],
  ['addHinge', { motorTorque: -1 }, /motorTorque.*from 0/],
  ['addHinge', { spring: 2 }, /spring/],
  ['addHinge', { spring: { frequency: 0 } }, /spring\.frequency.*0\.001 to 1000/],
  ['addSlider', { axis: STILL }, /axis/],
  ['addSlider', { axis: undefined }, /axis/],
  ['addSlider', { min: 5, max: 1 }, /max.*from 5/],
  ['addSlider', { motorForce: Number.NaN }, /motorForce/],
  ['addSlider', { spring: { frequency: 1, dampingRatio: -1 } }, /spring\.dampingRatio/],
  ['addSlider', { turns: 1 }, /turns/],
  ['addWeld', { strength: 0 }, /strength/],
  ['addWeld', { y: 'top' }, /weld/],
])('%s refuses %o, and changes nothing', (add, wrong, message) => {
  const world = new World();
  const thing = plank(world, 0, 0, 20, 20);
  const hash = world.hash();
  expect(() => world[add](thing, null, { ...ADDERS[add], ...wrong })).toThrow(message);
  expect(world.hash()).toBe(hash);
});
