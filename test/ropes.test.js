import { describe, expect, test } from 'vitest';
import { World } from '../src/index.ts';
import { run } from './support/invariants.js';
import { box, DEGREE, floor, hard, slope, smooth } from './support/terrains.js';

const GROUND = floor(500, 1000);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const lengthOf = ({ particles }) => particles.slice(1).reduce((sum, node, i) => sum + apart(node, particles[i]), 0);
const topOf = ({ particles }) => Math.min(...particles.map(({ y }) => y));

function weigh(world, end, mass) {
  const weight = world.addParticle({ x: end.x, y: end.y, radius: 6, mass });
  world.addLink(end, weight);
  return weight;
}

describe('a rope', () => {
  test.each([
    [100, 'hanging', { x: 300, y: 300 }],
    [100, 'dropped from level', { x: 500, y: 100 }],
    [2000, 'dropped from level', { x: 500, y: 100 }],
  ])("of 20 segments stretches under 2 per cent with %d times a segment's mass, %s", (times, _, to) => {
    const world = new World();
    const rope = world.addRope({ from: { x: 300, y: 100 }, to, segments: 20 });
    const weight = weigh(world, rope.end, times * rope.end.mass);
    run(world, 4, () =>
      expect([lengthOf(rope) < 204, apart(weight, rope.end) < 0.5, weight.y > 99]).toEqual([true, true, true]),
    );
    expect([rope.start.x, rope.start.y, rope.mass]).toEqual([300, 100, 1]);
  });

  test.each([
    [30, 0, 0],
    [250, 4, 0],
    [250, 7, 5],
    [30, 15, 0],
  ])(
    'that falls %d px across a nail 2 px wide, %d px off centre and with weights of %d, hangs on it',
    (drop, off, mass) => {
      const world = new World({ terrain: hard(600, 320, (x, y) => x > 300 && x < 302 && y > 300 && y < 302) });
      const rope = world.addRope({
        from: { x: 200 + off, y: 300 - drop },
        to: { x: 400 + off, y: 300 - drop },
        pin: 'none',
      });
      if (mass) for (const end of [rope.start, rope.end]) weigh(world, end, mass);
      run(world, 6, () => expect(lengthOf(rope)).toBeLessThan(204));
      // Weights may swing round the nail until all the rope is wound on it.
      expect([topOf(rope) < 302, Math.min(rope.start.y, rope.end.y) > (mass ? 280 : 350)]).toEqual([true, true]);
    },
  );

  test('hangs on a pinned particle, and is pulled over it by a weight on one end', () => {
    const tops = [0, 3].map((mass) => {
      const world = new World();
      world.addParticle({ x: 301, y: 300, radius: 1, pinned: true });
      const rope = world.addRope({ from: { x: 210, y: 280 }, to: { x: 410, y: 280 }, pin: 'none' });
      if (mass) weigh(world, rope.end, mass);
      run(world, 5);
      return topOf(rope);
    });
    expect([tops[0] < 300, tops[1] > 600]).toEqual([true, true]);
  });

  test('wraps round a corner, and a weight hangs the rest of its length below', () => {
    const world = new World({ terrain: hard(400, 500, (x, y) => x < 200 && y > 200) });
    const rope = world.addRope({ from: { x: 100, y: 197 }, to: { x: 300, y: 197 } });
    const weight = weigh(world, rope.end, 10);
    run(world, 4);
    expect([weight.x, weight.y]).toEqual([expect.closeTo(206, -0.7), expect.closeTo(297, -1)]);
  });

  test.each([6000, 60_000])('that is thrown at %d px/s at a nail and a 1 px wall crosses neither', (vx) => {
    const world = new World({
      terrain: hard(400, 400, (x, y) => Math.floor(x) === 300 || Math.hypot(x - 200, y - 203) < 1.5),
    });
    const rope = world.addRope({ from: { x: 100, y: 100 }, to: { x: 100, y: 300 }, pin: 'none', vx, gravityScale: 0 });
    run(world, 0.25, () => expect(Math.max(...rope.particles.map(({ x }) => x))).toBeLessThan(300));
    expect(Math.min(...rope.particles.map(({ x }) => x))).toBeLessThan(200);
  });

  test('as a bridge bears a crate, and drops it when it is cut', () => {
    const world = new World();
    const rope = world.addRope({
      from: { x: 200, y: 300 },
      through: [{ x: 300, y: 330 }],
      to: { x: 400, y: 300 },
      pin: 'both',
    });
    const crate = world.addPolygon({ points: box(300, 150, 32, 32), mass: 3 });
    run(world, 4, () => expect(crate.y).toBeLessThan(320));
    const cut = world.cut({ x: 255, y: 0 }, { x: 255, y: 400 });
    expect(cut.map((link) => [rope.links.includes(link), link.alive])).toEqual([[true, false]]);
    run(world, 1.5);
    expect(crate.y).toBeGreaterThan(600);
  });

  test('lies across another, and stops a ball between its nodes', () => {
    const world = new World();
    world.addRope({ from: { x: 200, y: 300 }, to: { x: 400, y: 300 }, pin: 'both', segments: 5 });
    const upper = world.addRope({ from: { x: 230, y: 250 }, to: { x: 270, y: 250 }, pin: 'none' });
    const ball = world.addParticle({ x: 340, y: 0, vy: 3000 });
    run(world, 1);
    expect([upper.y, ball.y]).toEqual([expect.closeTo(296, -0.8), expect.closeTo(296, -0.8)]);
  });

  test('that is nailed deep in the ceiling hangs from its surface', () => {
    const world = new World({ terrain: hard(200, 300, (_, y) => y < 50) });
    const crushed = [];
    world.on('crush', (event) => crushed.push(event));
    const rope = world.addRope({ from: { x: 100, y: 15 }, to: { x: 100, y: 215 }, vx: 200 });
    run(world, 0.3);
    expect([crushed, rope.particles.filter(({ pinned }) => pinned).length, rope.end.x > 130]).toEqual([[], 4, true]);
  });

  test('that is dropped on its end falls down', () => {
    const world = new World({ terrain: GROUND });
    const rope = world.addRope({ from: { x: 200, y: 290 }, to: { x: 200, y: 490 }, pin: 'none' });
    run(world, 5);
    expect(topOf(rope)).toBeGreaterThan(470);
  });

  describe.each(['addCharacter', 'addTriangle'])('is held by what %s makes', (add) => {
    function swinging() {
      const world = new World({ terrain: GROUND });
      const rope = world.addRope({ from: { x: 300, y: 100 }, to: { x: 300, y: 350 } });
      const hero = world[add]({ x: 290, y: 300 });
      hero.input.grip = true;
      run(world, 0.5);
      expect(hero.rope).toBe(rope);
      return { world, rope, hero };
    }

    test('which swings higher by leaning, and jumps off with its speed', () => {
      const { world, rope, hero } = swinging();
      let farthest = 0;
      run(world, 4, () => {
        hero.input.move = hero.vx < 0 ? -1 : 1;
        farthest = Math.max(farthest, Math.abs(hero.x - 300));
        expect([lengthOf(rope) < 255, apart(hero, rope.start) < 225]).toEqual([true, true]);
      });
      expect(farthest).toBeGreaterThan(120);
      while (hero.vx < 200) world.step();
      Object.assign(hero.input, { jump: true, move: 1 });
      run(world, 0.1);
      expect([hero.rope, hero.vx > 180, hero.vy < -100]).toEqual([null, true, true]);
    });

    test.each([
      ['lets go', ({ hero }) => Object.assign(hero.input, { grip: false })],
      ['loses the rope', ({ world, rope }) => world.remove(rope)],
    ])('which falls when it %s', (_, change) => {
      const scene = swinging();
      change(scene);
      run(scene.world, 1.5);
      expect([scene.hero.rope, scene.hero.grounded]).toEqual([null, true]);
    });
  });
});

describe('a link', () => {
  test('snaps under more than its strength, with one event, and bears less', () => {
    const world = new World();
    const [light, heavy] = [2.9, 3.1].map((mass, i) => world.addParticle({ x: 100 * i, y: 50, mass }));
    const links = [light, heavy].map((bob) => world.addLink(bob, { x: bob.x, y: 0 }, { strength: 3000 }));
    const events = [];
    world.on('break', (event) => events.push(event));
    run(world, 1);
    expect(events).toEqual([{ link: links[1], x: 100, y: expect.closeTo(25, 0) }]);
    expect([world.links, links[0].force, heavy.y > 400]).toEqual([[links[0]], expect.closeTo(2900, 0), true]);
  });

  test('that is weak hardly slows what snaps it', () => {
    const world = new World({ gravity: { x: 0, y: 0 } });
    const ball = world.addParticle({ x: 50, y: 0, vx: 1000 });
    world.addLink(ball, { x: 0, y: 0 }, { strength: 600, slack: true, length: 80 });
    run(world, 0.2);
    expect(ball.vx).toBeGreaterThan(1000 - 600 / 60 - 1e-6);
  });

  test.each([true, false])('with slack %s, shortened at once, draws its end in and does not fling it', (slack) => {
    const world = new World();
    const bob = world.addParticle({ x: 0, y: 200 });
    world.addLink(bob, { x: 0, y: 0 }, { slack }).length = 50;
    run(world, 1, () => expect([bob.y > 49.9, Math.abs(bob.vy) < 1]).toEqual([true, true]));
    expect(bob.y).toBeCloseTo(50, 1);
  });

  test('that is a damped spring comes to rest at the weight times its compliance', () => {
    const world = new World({ sleep: false });
    const bob = world.addParticle({ x: 0, y: 50, mass: 2 });
    world.addLink(bob, { x: 0, y: 0 }, { compliance: 0.01, damping: 2 * Math.sqrt(2 / 0.01) });
    run(world, 2, () => expect(bob.y).toBeLessThan(70.01));
    expect(bob.y).toBeCloseTo(70, 1);
  });

  test('swings a character as a pendulum, winches it off the ground, and lets it drag a crate', () => {
    const world = new World({ terrain: GROUND });
    const hero = world.addCharacter({ x: 400, y: 100 });
    const line = world.addLink(hero, { x: 300, y: 100 }, { slack: true });
    let least = Infinity;
    run(world, 1.3, () => {
      least = Math.min(least, hero.x);
      expect(apart(hero, line.to)).toBeLessThan(100.1);
    });
    expect(least).toBeLessThan(203);
    line.length = 500;
    hero.teleport(300, 483);
    run(world, 0.5);
    line.length = 384;
    run(world, 1, () => {
      line.length -= 1;
    });
    expect([hero.y, hero.grounded]).toEqual([expect.closeTo(425, 0), false]);
    world.remove(line);
    const crate = world.addPolygon({ points: box(250, 484, 32, 32) });
    world.addLink(hero, crate, { slack: true, length: 80 });
    hero.input.move = 1;
    run(world, 2.5);
    expect([crate.x > 500, hero.x - crate.x]).toEqual([true, expect.closeTo(80, -1)]);
  });

  test('lets the two things that it joins pass through each other, unless it is told not to', () => {
    const gaps = [false, true].map((collide) => {
      const world = new World({ terrain: GROUND });
      const [lower, upper] = [484, 400].map((y) => world.addPolygon({ points: box(300, y, 32, 32) }));
      world.addLink(lower, upper, { slack: true, collide });
      run(world, 1);
      return Math.round(lower.y - upper.y);
    });
    expect(gaps).toEqual([0, 32]);
  });
});

test('a hinge turns only as far as its limits, and a pinned vertex is a hinge with none', () => {
  const world = new World();
  const [limited, free] = [0, 300].map((y) => world.addPolygon({ points: box(50, y, 100, 10) }));
  const hinge = world.addHinge(limited, null, { x: 0, y: 0, minAngle: -0.2, maxAngle: 0.5 });
  free.particles[0].pinned = true;
  let most = 0;
  run(world, 2, () => {
    most = Math.max(most, free.angle);
    expect([
      limited.angle < 0.52,
      apart(hinge.from, hinge.to) < 0.1,
      apart(free.particles[0], { x: 0, y: 295 }) < 0.1,
    ]).toEqual([true, true, true]);
  });
  expect([limited.angle, most]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(Math.PI - 2 * Math.atan(0.1), 1)]);
  free.particles[0].pinned = false;
  run(world, 1);
  expect(free.y).toBeGreaterThan(600);
});

describe('a wheel', () => {
  const HILL = smooth(900, 500, slope(20, 100, 100));

  test('rolls down a slope at two thirds of the rate of sliding, and its brake holds it there', () => {
    const world = new World({ terrain: HILL, sleep: false });
    const wheel = world.addWheel({ x: 100, y: 100 - 12 / Math.cos(20 * DEGREE), radius: 12 });
    run(world, 1);
    const speed = Math.hypot(wheel.vx, wheel.vy);
    expect([speed / ((2000 / 3) * Math.sin(20 * DEGREE)), (wheel.spin * 12) / speed]).toEqual([
      expect.closeTo(1, 1),
      expect.closeTo(1, 1),
    ]);
    wheel.motorSpeed = 0;
    run(world, 1);
    const { x } = wheel;
    run(world, 3);
    expect(wheel.x).toBeCloseTo(x, 1);
  });

  test.each([
    [
      'hinges to a chassis',
      (world, wheels) => {
        const chassis = world.addPolygon({ points: box(725, 290, 70, 8) });
        for (const wheel of wheels) world.addHinge(wheel, chassis, wheel);
      },
    ],
    ['a link between their hubs', (world, [a, b]) => world.addLink(a.hub, b.hub)],
  ])('and another, with %s, drive up a hill at the speed of their motors', (_, join) => {
    const world = new World({ terrain: HILL });
    const wheels = [700, 750].map((x) => world.addWheel({ x, y: 300, radius: 12, motorSpeed: -15 }));
    join(world, wheels);
    run(world, 2.5);
    expect([wheels[0].vx / Math.cos(20 * DEGREE), apart(...wheels)]).toEqual([
      expect.closeTo(-180, -1),
      expect.closeTo(50, 1),
    ]);
  });
});

test('a blob squashes and keeps its area, also under a load, until it is cut', () => {
  const world = new World({ terrain: hard(200, 540, (x, y) => y > 500 || x < 60 || x > 140) });
  const blob = world.addBlob({ x: 100, y: 300, radius: 30 });
  const areaOf = () =>
    blob.particles.reduce(
      (sum, { x, y }, i, all) => sum + (x * all[(i + 1) % all.length].y - y * all[(i + 1) % all.length].x) / 2,
      0,
    );
  const area = areaOf();
  expect(area / (Math.PI * 28 * 28)).toBeCloseTo(1, 1);
  run(world, 3, () => expect(areaOf() / area).toBeGreaterThan(0.9));
  const height = 500 - topOf(blob);
  world.addPolygon({ points: box(100, 430, 76, 20), mass: 2 });
  run(world, 2);
  expect([height < 56, 500 - topOf(blob) < height - 3, areaOf() / area]).toEqual([true, true, expect.closeTo(1, 1)]);
  world.remove(blob.links[3]);
  run(world, 2);
  expect(topOf(blob)).toBeGreaterThan(485);
});

test.each(['top', 'corners'])('cloth that is pinned by its %s hangs whole, and tears when it is pulled', (pin) => {
  const world = new World();
  const cloth = world.addCloth({ x: 300, y: 200, width: 96, height: 72, pin });
  const torn = [];
  world.on('break', ({ link }) => torn.push(link));
  run(world, 4);
  expect([torn, cloth.columns, cloth.particles.length, cloth.sleeping]).toEqual([[], 9, 63, true]);
  const hem = cloth.particles.at(-5);
  world.drag(cloth, hem).moveTo(300, 600);
  run(world, 1);
  expect([torn.length > 0, torn.every((link) => cloth.links.includes(link)), hem.y > 500]).toEqual([true, true, true]);
});

test('a ragdoll that is thrown keeps its joints together and within their limits, and comes to rest', () => {
  const world = new World({ terrain: GROUND });
  const doll = world.addRagdoll({ x: 300, y: 380, vx: 200 });
  doll.spin = 5;
  const { head, torso, leftThigh, leftShin } = doll.limbs;
  run(world, 5, () => {
    expect(Math.max(...doll.links.map(({ from, to }) => apart(from, to)))).toBeLessThan(2.5);
    expect([Math.abs(head.angle - torso.angle) < 0.8, leftShin.angle - leftThigh.angle > -0.2]).toEqual([true, true]);
  });
  expect([doll.sleeping, doll.y > 480, Object.keys(doll.limbs).length]).toEqual([true, true, 10]);
});

test.each([1500, 3000])('a rope bridge stops a wheel and a crate that fall on it at %d px/s', (vy) => {
  for (const x of [103, 127, 150, 161, 188]) {
    const world = new World();
    world.addRope({ from: { x: 0, y: 0 }, through: [{ x: 150, y: 30 }], to: { x: 300, y: 0 }, pin: 'both' });
    const thing =
      x % 2 ? world.addWheel({ x, y: -50, radius: 8, vy }) : world.addPolygon({ points: box(x, -50, 16, 16), vy });
    run(world, 0.5, () => expect(thing.y).toBeLessThan(36));
  }
});

test('a slick rope runs over a drawn pulley', () => {
  const world = new World({ terrain: smooth(200, 140, (x, y) => Math.hypot(x - 100, y - 100) - 30) });
  const through = [0, 1, 2, 3, 4, 5, 6].map((i) => ({
    x: 100 - 34 * Math.cos(30 * i * DEGREE),
    y: 100 - 34 * Math.sin(30 * i * DEGREE),
  }));
  const rope = world.addRope({ from: { x: 66, y: 300 }, through, to: { x: 134, y: 300 }, pin: 'none', friction: 0 });
  const [light, heavy] = [weigh(world, rope.start, 5), weigh(world, rope.end, 10)];
  run(world, 0.7);
  // Its joints rattle over the pulley, which takes a little from Atwood's figure.
  expect((heavy.y - light.y) / 2 / (0.5 * 1000 * (5 / 16) * 0.7 ** 2)).toBeCloseTo(0.9, 0.5);
});

test('a rope that is led closely round a box gets a node at each bend', () => {
  const world = new World({ terrain: hard(200, 200, (x, y) => Math.abs(x - 100) < 30 && Math.abs(y - 100) < 30) });
  const through = [
    { x: 67, y: 67 },
    { x: 133, y: 67 },
  ];
  const rope = world.addRope({ from: { x: 67, y: 300 }, through, to: { x: 133, y: 300 }, pin: 'none', segments: 20 });
  expect([rope.links.length, lengthOf(rope)]).toEqual([20, expect.closeTo(532)]);
});

test('a hinge keeps to its limit under a falling ball of twenty times the mass', () => {
  const world = new World();
  const plank = world.addPolygon({ points: box(50, 0, 100, 10) });
  world.addHinge(plank, null, { x: 0, y: 0, minAngle: -0.2, maxAngle: 0.5 });
  world.addParticle({ x: 60, y: -200, radius: 8, mass: 20 });
  run(world, 1.5, () => expect(plank.angle).toBeLessThan(0.56));
});

test('a rope that is too strong to break swings as one that cannot', () => {
  const [unbreakable, strong] = [Infinity, 1e12].map((strength) => {
    const world = new World();
    const rope = world.addRope({ from: { x: 0, y: 0 }, to: { x: 120, y: 90 }, strength });
    for (let step = 0; step < 90; step++) world.step();
    return rope.particles.map(({ x, y }) => [x, y]);
  });
  expect(strong).toEqual(unbreakable);
});
