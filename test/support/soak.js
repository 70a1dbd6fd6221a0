// Random play with every call of a World, inside a pen of scribbles.
import { World } from '../../src/index.ts';
import { arc, pictureOf } from './drawn.js';
import { edgesOf, faultOf } from './invariants.js';
import { seeded } from './random.js';
import { box, PEN, scribble } from './terrains.js';

const ELL = [
  [-15, -15],
  [-9, -15],
  [-9, 9],
  [15, 9],
  [15, 15],
  [-15, 15],
];

/** Each adds one thing about a place. `size` is from 0 to 1. */
const MAKERS = {
  disc: (world, options, size) => world.addParticle({ ...options, radius: 12 * size * size }),
  crate: (world, { x, y, ...rest }, size) => world.addPolygon({ ...rest, points: box(x, y, 4 + 30 * size, 20) }),
  plank: (world, { x, y, ...rest }, size) => world.addPolygon({ ...rest, points: box(x, y, 20 + 50 * size, 2) }),
  ell: (world, { x, y, ...rest }) =>
    world.addPolygon({ ...rest, points: ELL.map(([dx, dy]) => ({ x: x + dx, y: y + dy })) }),
  hoop: (world, { x, y, ...rest }, size) =>
    world.addBody({ ...rest, shapes: [{ type: 'stroke', points: arc(x, y, 8 + 10 * size, 1.2, 12), width: 3 }] }),
  dumbbell: (world, { x, y, ...rest }, size) =>
    world.addBody({ ...rest, shapes: [-9, 9].map((dx) => ({ type: 'circle', x: x + dx, y, radius: 3 + 9 * size })) }),
  frame: (world, { x, y, ...rest }, size) =>
    world.addBody({
      ...rest,
      picture: pictureOf(x - 12, y - 9, 24, 18, (a, b) => Math.hypot(a - 12, b - 9) > 11 * size),
    }),
  triangle: (world, options, size) => world.addTriangle({ ...options, size: 10 + 22 * size }),
  wheel: (world, options, size) => world.addWheel({ ...options, radius: 4 + 10 * size }),
  rope: (world, { x, y, ...rest }, size) =>
    world.addRope({
      ...rest,
      from: { x: x - 30, y },
      to: { x: x + 30, y: y + 30 * size },
      pin: size < 0.4 ? 'start' : 'none',
    }),
  blob: (world, options, size) => world.addBlob({ ...options, radius: 10 + 10 * size }),
  cloth: (world, options, size) =>
    world.addCloth({ ...options, width: 30, height: 24, pin: size < 0.5 ? 'corners' : 'none' }),
  ragdoll: (world, options) => world.addRagdoll({ ...options, height: 40 }),
  character: (world, options) => world.addCharacter(options),
};

/** Refusals that random calls are bound to meet. */
const EXPECTED = ['across-wall', 'invalid-link'];

export class Soak {
  constructor(seed, options = {}) {
    this.random = seeded(seed);
    this.terrain = scribble(this.random);
    this.world = new World({ terrain: this.terrain, ...options });
    /** Those that have been buried, and so may be inside the terrain. */
    this.crushed = new Set();
    this.world.on('crush', ({ thing }) => this.crushed.add(thing));
  }

  spread = (range) => (this.random() - 0.5) * 2 * range;
  pick = (list) => list[Math.floor(this.random() * list.length)];
  place = (range = 60) => ({ x: PEN.centre + this.spread(range), y: PEN.centre + this.spread(range) });
  part = (thing) => (thing.particles ? this.pick(thing.particles) : thing);

  get bodies() {
    return this.world.things.filter(({ shape }) => !shape);
  }

  attempt(call) {
    try {
      return call();
    } catch (error) {
      if (!EXPECTED.includes(error.code)) throw error;
    }
  }

  /** Platforms and sensors, which go anywhere. */
  fixtures = [];

  add(kind = this.pick(Object.keys(MAKERS))) {
    const { random } = this;
    const options = {
      ...this.place(),
      mass: 10 ** this.spread(1),
      friction: random() < 0.2 ? 0 : random() * 1.5,
      bounce: random() < 0.6 ? 0 : random() * 0.9,
    };
    return this.attempt(() => MAKERS[kind](this.world, options, random()));
  }

  link() {
    const { world, random } = this;
    const [a, b] = [0, 1].map(() => this.part(this.pick(this.bodies)));
    const options = { slack: random() < 0.4, strength: random() < 0.3 ? 20_000 : Infinity };
    this.attempt(() => world.addLink(a, random() < 0.3 ? this.place() : b, options));
  }

  /** A joint of any kind. */
  join() {
    const { world, random, spread, pick } = this;
    const [a, b] = [0, 1]
      .map(() => pick(this.bodies))
      .map((thing) => (thing.links || random() < 0.2 ? this.part(thing) : thing));
    const maybe = (options) => (random() < 0.5 ? options : {});
    const options = {
      x: a.x + spread(5),
      y: a.y + spread(5),
      axis: { x: spread(1), y: 0.1 + random() },
      turns: random() < 0.5,
      ...maybe({ motorSpeed: spread(30) }),
      ...maybe({ spring: { frequency: 10 ** spread(1.5), dampingRatio: random() } }),
      ...maybe({ min: -10, max: 20, minAngle: -1, maxAngle: 0.5 }),
      ...maybe({ strength: 50_000 }),
    };
    this.attempt(() => world[pick(['addHinge', 'addSlider', 'addWeld'])](a, random() < 0.3 ? null : b, options));
  }

  addZone(shape) {
    const { spread, pick } = this;
    const vector = (size) => ({ x: spread(size), y: spread(size) });
    const effects = pick([
      { fluid: { density: 10 ** spread(1.5), flow: vector(200) } },
      { wind: vector(3000), ladder: true },
      { gravity: vector(2000) },
      { gravity: { toward: this.place(), strength: spread(2000) }, fluid: {} },
    ]);
    return this.world.addZone({ shape, ...effects });
  }

  /** One call, of any kind. */
  meddle() {
    const { world, terrain, random, spread, pick } = this;
    if (this.bodies.length < 8) return this.add();
    const thing = pick(this.bodies);
    const speed = 10 ** (1 + random() * 3.5);
    const link = pick([...world.links, ...(thing.links ?? [])].filter(({ alive }) => alive));
    const brush = () => ({ type: 'circle', ...this.place(70), radius: 3 + random() * 20 });
    return pick([
      () => world.things.length < 16 && this.add(),
      () => world.remove(thing),
      () => this.link(),
      () =>
        this.attempt(() => world.addHinge(thing, null, { x: thing.x + 2, y: thing.y, minAngle: -1, maxAngle: 0.5 })),
      () => this.join(),
      () => link?.joint && link.joint !== 'weld' && this.attempt(() => Object.assign(link, { motorSpeed: spread(20) })),
      () => this.part(thing).applyForce({ x: spread(60 * speed), y: spread(60 * speed) }, this.place()),
      () => thing.applyTorque?.(spread(1000 * speed)),
      () => thing.collision && Object.assign(thing, { damping: 3 * random(), angularDamping: 3 * random() }),
      () => Object.assign(world, { bounceThreshold: 60 * random() }),
      () => link && world.remove(link),
      () => link && Object.assign(link, random() < 0.5 ? { length: random() * 60 } : { compliance: random() / 1000 }),
      () => Object.assign(thing, { vx: spread(speed), vy: spread(speed) }),
      () => this.part(thing).applyImpulse({ x: spread(speed / 10), y: spread(speed / 10) }),
      () => 'spin' in thing && Object.assign(thing, { spin: spread(60) }),
      () => Object.assign(thing, { mass: 10 ** spread(1.5), collidesWith: random() < 0.8 ? 1 : 0 }),
      () => thing.kind === 'wheel' && Object.assign(thing, { motorSpeed: spread(40) }),
      () => thing.input && Object.assign(thing.input, { move: spread(1), jump: random() < 0.4, grip: random() < 0.5 }),
      () => {
        const target = random() < 0.5 ? thing : this.part(thing);
        if (!target.pinned && !thing.particles?.some(({ pinned }) => pinned))
          target.moveTo(...Object.values(this.place(300)));
      },
      () => !thing.links && thing.teleport(...Object.values(this.place(30)), pick([undefined, spread(4)])),
      () => world.blast({ ...this.place(), radius: 80, impulse: speed / 4 }),
      () => world.drag(thing, thing).moveTo(...Object.values(this.place(200))),
      () => world.cut(this.place(), this.place()),
      () => Object.assign(world, { gravity: { x: spread(500), y: 500 + spread(1000) } }),
      () => [
        world.overlap(brush()),
        world.castShape(brush(), this.place(300)),
        world.raycast(this.place(), this.place(300)),
      ],
      () => {
        if (this.fixtures.length > 2) world.remove(this.fixtures.shift());
        const options = {
          shape: brush(),
          vx: spread(200),
          vy: spread(200),
          oneWay: random() < 0.3,
          spin: spread(pick([0, 3, 40])),
        };
        const adders = [
          () => world.addPlatform(options),
          () => world.addSensor(options),
          () => this.addZone({ ...brush(), radius: 70 }),
        ];
        this.fixtures.push(adders[pick([0, 0, 1, 2, 2])]());
      },
      () => thing.kind === 'polygon' && Object.assign(this.part(thing), { pinned: random() < 0.5 }),
      () => terrain.carve(brush(), { onLoose: (piece) => piece.area < 600 && world.addPiece(piece) }),
      () => terrain.paint(brush()),
      () => terrain.carve(brush()),
    ])();
  }

  /** What is wrong, or null. */
  fault() {
    for (const thing of this.bodies) {
      const places = thing.particles ?? [thing];
      const isOut = places.some(({ x, y }) => !(Math.hypot(x - PEN.centre, y - PEN.centre) < PEN.radius));
      const fault = isOut ? 'has left the pen' : this.crushed.has(thing) ? null : faultOf(thing, this.terrain);
      if (fault) return `At ${this.world.time} s, the ${thing.kind} at (${thing.x}, ${thing.y}) ${fault}.`;
    }
    return null;
  }
}

/** Of motion and of height, for a gravity of 1,000 px/s². */
export function energyOf(thing) {
  const parts = thing.limbs ? Object.values(thing.limbs) : thing.links ? thing.particles : null;
  if (parts) return parts.reduce((sum, part) => sum + energyOf(part), 0);
  const { mass, vx, vy, y, spin = 0 } = thing;
  return mass * ((vx * vx + vy * vy + spin * spin * inertiaOf(thing)) / 2 - 1000 * y);
}

/** For a mass of 1. */
function inertiaOf({ kind, radius, outlines }) {
  if (kind === 'wheel' || !outlines) return kind === 'wheel' ? (radius * radius) / 2 : 0;
  let [moment, area] = [0, 0];
  for (const [{ x: ax, y: ay }, { x: bx, y: by }] of outlines.flatMap(({ points }) => edgesOf(points))) {
    area += ax * by - ay * bx;
    moment += (ax * by - ay * bx) * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by);
  }
  return moment / (6 * area);
}
