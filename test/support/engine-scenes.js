// Scenes that together use every feature, for any JavaScript engine. Their own arithmetic must be exact too.
import { createGame } from '../../src/game/index.ts';
import { Terrain, World } from '../../src/index.ts';
import { seeded } from './random.js';

const STEPS = 10_000;
/** A hash is noted this often, so that a difference says roughly when it began. */
const EVERY = 500;
const EVENTS = [
  'touch',
  'separate',
  'break',
  'terrain',
  'jump',
  'land',
  'crush',
  'outOfBounds',
  'stomp',
  'hurt',
  'enter',
  'leave',
];

const at = (x, y) => ({ x, y });
const box = (x, y, width, height) => ({ type: 'box', x, y, width, height });
const circle = (x, y, radius) => ({ type: 'circle', x, y, radius });
const corners = (x, y, half) => [
  at(x - half, y - half),
  at(x + half, y - half),
  at(x + half, y + half),
  at(x - half, y + half),
];

/** A room with a curved floor, and a patch of each material. */
function room() {
  const terrain = Terrain.fromHitTest({
    width: 480,
    height: 300,
    hitTest: (x, y) => x < 8 || x > 472 || y < 8 || y > 270 - ((x - 240) * (x - 240)) / 1500,
  });
  terrain.defineMaterial('belt', { surfaceSpeed: 40 });
  ['ice', 'bouncy', 'sticky', 'hazard', 'belt', 'rock'].forEach((material, i) => {
    terrain.paint(box(115 + 50 * i, 272, 36, 24), material);
  });
  terrain.paint({ type: 'stroke', points: [at(60, 190), at(150, 200)], width: 3 }, 'oneway');
  return terrain;
}

function steer(hero, random) {
  if (random() < 0.06)
    hero.input = { move: 2.4 * random() - 1.2, jump: random() < 0.4, down: random() < 0.1, grip: random() < 0.3 };
}

/** Each sets up a world, and returns it with what to do before each step. */
export const SCENES = {
  heroes(random) {
    const world = new World({ terrain: room() });
    const heroes = [
      world.addCharacter({ x: 100, y: 100, role: 'player' }),
      world.addTriangle({ x: 200, y: 100, size: 24, role: 'player' }),
      world.addTriangle({ x: 300, y: 100, size: 24, collision: 'classic' }),
      world.addCharacter({ x: 400, y: 100, width: 20, height: 16, runSpeed: 60, role: 'enemy' }),
    ];
    const lift = world.addPlatform({ shape: box(380, 190, 60, 8) });
    world.addPlatform({ shape: circle(240, 120, 14), oneWay: true });
    world.addSensor({ shape: circle(240, 230, 30) });
    world.addRope({ from: at(300, 140), to: at(300, 230), segments: 4, collidesWith: 0 });
    const rules = ['fair', 'position', 'boxes', 'velocity', 'velocity-position'];
    const act = (step) => {
      for (const hero of heroes) steer(hero, random);
      lift.moveTo(380, 150 + Math.abs((step % 200) - 100));
      if (step % 400 > 0) return;
      world.stompRule = rules[(step / 400) % rules.length];
      heroes[0].height = 16 + 20 * random();
      heroes[(step / 400) % heroes.length].teleport(heroes[3].x, 60);
    };
    return { world, act };
  },

  toys(random) {
    const world = new World({ terrain: room() });
    const makers = [
      (x, y) => [0, 1, 2, 3, 4, 5].map((i) => world.addParticle({ x: x + i, y: y + 11 * i, radius: 5, bounce: 0.3 })),
      (x, y) => [0, 1, 2].map((i) => world.addPolygon({ points: corners(x + i, y + 22 * i, 10) })),
      (x, y) => world.addPolygon({ points: [at(x, y), at(x + 30, y), at(x + 9, y + 9), at(x, y + 30)] }),
      (x, y) => world.addRope({ from: at(x, y), to: at(x + 50, y), segments: 5, strength: 3000 }),
      (x, y) => world.addRope({ from: at(x, y), to: at(x + 50, y), segments: 4, collision: 'classic' }),
      (x, y) => world.addBlob({ x, y, radius: 14 }),
      (x, y) => world.addCloth({ x, y, width: 30, height: 24, pin: 'corners' }),
      (x, y) => world.addRagdoll({ x, y, height: 40 }),
      (x, y) => {
        const plank = world.addPolygon({ points: corners(x, y, 14) });
        const wheel = world.addWheel({ x: x - 14, y: y + 14, radius: 9, motorSpeed: 6 });
        world.addHinge(wheel, plank, wheel);
        world.addLink(plank, at(x, 20), { slack: true, length: 220, compliance: 0.001, damping: 2 });
      },
    ];
    const act = (step) => {
      const [thing] = world.things;
      if (step % 400 === 0) {
        for (const each of world.things) world.remove(each);
        makers[(step / 400) % makers.length](140 + 200 * random(), 100);
      } else if (step % 400 === 40) world.blast({ x: thing.x + 5, y: thing.y + 20, radius: 80, impulse: 500 });
      else if (step % 400 === 80) world.drag(thing, thing).moveTo(240, 200);
      else if (step % 400 === 110) world.remove(world.links.at(-1));
      else if (step % 400 === 130) world.cut(at(0, thing.y), at(480, thing.y + 1));
      else if (step % 400 === 150) thing.vx = 100 * (world.raycast(at(240, 20), at(thing.x, 299))?.normal.x ?? 0);
    };
    return { world, act };
  },

  machines(random) {
    const world = new World({ terrain: room() });
    const crate = (x, y, half, more) => world.addPolygon({ points: corners(x, y, half), ...more });
    const car = crate(120, 120, 14, { density: 0.6, angularDamping: 0.3 });
    const spring = { frequency: 4, dampingRatio: 0.7 };
    const axles = [106, 134].map((x) => {
      const wheel = world.addWheel({ x, y: 140, radius: 8 });
      return world.addSlider(wheel, car, { x, y: 140, axis: at(0, 1), turns: true, min: -5, max: 5, spring });
    });
    const sails = world.addBody({ shapes: [box(330, 90, 70, 6), box(330, 90, 6, 70)] });
    world.addHinge(sails, null, { x: 330, y: 90, motorSpeed: 2 });
    const hammer = crate(330, 130, 6);
    world.addWeld(hammer, sails, at(330, 124));
    const paddle = world.addPlatform({ shape: box(240, 230, 60, 6) });
    const ball = world.addParticle({ x: 240, y: 60, radius: 6, bounce: 1.1, damping: 0.2 });
    world.addZone({ shape: box(300, 250, 300, 70), fluid: { density: 1.2, flow: at(-20, 0) } });
    world.addZone({ shape: circle(400, 120, 60), gravity: { toward: at(400, 120), strength: 600 } });
    world.addZone({ shape: box(60, 200, 80, 160), wind: at(300, -1200) });
    const act = (step) => {
      if (step % 100 > 0) return;
      for (const axle of axles) axle.motorSpeed = 30 * (random() - 0.5);
      paddle.spin = step % 500 === 0 ? 25 : 3 * (random() - 0.5);
      ball.applyForce(at(9000 * (random() - 0.5), -5000));
      car.applyTorque(20_000 * (random() - 0.5));
      if (step % 1500 === 0) ball.teleport(240, 60);
    };
    return { world, act };
  },

  digging(random) {
    const terrain = room();
    const world = new World({ terrain, gravity: at(30, 900), stepRate: 50, substeps: 4 });
    const act = (step) => {
      if (step % 50 > 0) return;
      const [x, y] = [40 + 400 * random(), 190 + 100 * random()];
      const turn = (step / 50) % 8;
      if (step === 0) world.addParticle({ x: 490, y: 100 });
      if (world.things.length > 3) world.remove(world.things[0]);
      if (turn < 2) terrain.carve(circle(x, y, 8 + 20 * random()));
      else if (turn < 4) terrain.paint({ type: 'polygon', points: [at(x - 40, y), at(x + 40, y + 9), at(x, y + 30)] });
      else if (turn === 4) world.addParticle({ x, y: 60, vx: 40_000 * (random() - 0.5), radius: 3, bounce: 0.5 });
      else if (turn === 5) world.addParticle({ x: 240, y: 60, vx: world.castShape(circle(240, 40, 6), at(x, 400))?.y });
      else if (turn === 6) {
        terrain.paint(circle(x, 70, 14));
        terrain.carve(box(x, 70, 4, 40), { onLoose: (piece) => world.addPiece(piece) });
      } else if (step % 2000 === 350) {
        const buried = world.addParticle({ x: 240, y: 140 });
        terrain.paint(circle(buried.x, buried.y, 40));
        world.step();
        terrain.carve(circle(240, 140, 42));
      }
    };
    return { world, act };
  },

  game(random) {
    const marker = (kind, x, y, end = at(x, y)) => ({
      ...{ kind, name: kind, x, y, width: 20, height: 20 },
      ...{ points: [at(x, y), end], properties: {} },
    });
    const markers = [
      marker('start', 60, 150),
      marker('enemy', 330, 230),
      marker('lift', 400, 200, at(400, 100)),
      marker('crate', 180, 230),
      marker('coin', 130, 240),
      marker('checkpoint', 200, 240),
      marker('goal', 450, 200),
    ];
    const game = createGame({ width: 480, height: 300, terrain: room(), markers, warnings: [] });
    const act = () => {
      if (game.status !== 'playing') game.restart();
      steer(game.player, random);
    };
    return { world: game.world, act };
  },
};

/** For each scene: its hashes, how often each event fired, and the hash of its last snapshot's copy. */
export function playScenes() {
  const results = Object.entries(SCENES).map(([name, setUp]) => {
    const { world, act } = setUp(seeded(6));
    const events = {};
    for (const type of EVENTS) world.on(type, () => Object.assign(events, { [type]: (events[type] ?? 0) + 1 }));
    const hashes = [];
    for (let step = 0; step < STEPS; step++) {
      act(step);
      world.step();
      if ((step + 1) % EVERY === 0) hashes.push(world.hash());
    }
    const snapshot = world.snapshot();
    const copy = new World({ terrain: room(), stepRate: world.stepRate });
    copy.restore(snapshot);
    return [name, { hashes, events, copy: copy.hash(), checksum: [...snapshot.subarray(24, 32)] }];
  });
  return Object.fromEntries(results);
}
