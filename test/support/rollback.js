// Random play in which the calls of each step depend only on its number and on the world, so it can be played again.
import { World } from '../../src/index.ts';
import { seeded } from './random.js';
import { Soak } from './soak.js';
import { box } from './terrains.js';

/** The events that a rollback must repeat exactly. */
const EVENTS = [
  'touch',
  'separate',
  'break',
  'jump',
  'land',
  'crush',
  'outOfBounds',
  'stomp',
  'hurt',
  'enter',
  'leave',
];

export class Script extends Soak {
  constructor(seed, { listens = true } = {}) {
    super(seed);
    this.seed = seed;
    this.world = new World({ terrain: this.terrain });
    /** What the latest step reported. */
    this.heard = [];
    const plain = (_, value) => (value?.kind ? (value.id ?? value.kind) : value);
    for (const type of listens ? EVENTS : [])
      this.world.on(type, (event) => this.heard.push(type + JSON.stringify(Object.entries(event).sort(), plain)));
  }

  get step() {
    return Math.round(this.world.time * this.world.stepRate);
  }

  /** The calls that come before a step. They leave edits and events that the world has yet to deal with. */
  act() {
    this.random = seeded(this.seed * 100_003 + this.step);
    for (let i = 0; i < 3; i++) this.random();
    // Every other two seconds are calmer, so that things fall asleep.
    if (this.random() > (this.step % 240 < 120 ? 0.6 : 0.04)) return;
    if (this.random() < 0.6) this.meddle();
    else this.meddleMore();
  }

  play() {
    this.heard = [];
    this.world.step();
    this.act();
  }

  /** Most of those calls are not for platforms and sensors, and none may remember a step that has been undone. */
  meddle() {
    const { pick } = this;
    this.fixtures = this.world.things.filter((thing) => thing.shape);
    this.pick = (list) => pick(list.filter((item) => !item?.shape));
    this.attempt(() => super.meddle());
    this.pick = pick;
  }

  meddleMore() {
    const { world, terrain, random, spread, pick, place } = this;
    const { things } = world;
    const some = (test) => pick(things.filter(test));
    const [fixture, hero, solid] = [some((t) => t.shape), some((t) => t.input), some((t) => t.mass)];
    const fixtures = things.filter((thing) => thing.shape).length;
    const isRoomy = things.length < 20;
    const shape = pick([
      { type: 'box', ...place(), width: 40, height: 7 },
      { type: 'circle', ...place(), radius: 15 },
      { type: 'stroke', points: [place(), place()], width: 3 },
    ]);
    const { x, y } = place();
    const cutLoose = () => {
      terrain.paint({ type: 'box', x, y, width: 24, height: 9 }, 'ice');
      const slit = { type: 'box', x, y, width: 3, height: 14 };
      terrain.carve(slit, { largestPiece: 40, onLoose: (piece) => world.addPiece(piece) });
    };
    const steer = () =>
      hero && Object.assign(hero.input, { move: spread(1), jump: random() < 0.4, grip: random() < 0.5 });
    const setRole = () => solid && Object.assign(solid, { role: pick(['player', 'enemy', 'enemy', undefined]) });
    this.attempt(
      pick([
        () => fixtures < 4 && world.addPlatform({ shape, oneWay: random() < 0.3 }),
        () => fixtures < 4 && world.addSensor({ shape }),
        () => fixtures < 4 && this.addZone(shape),
        () => fixture?.kind === 'platform' && Object.assign(fixture, { spin: spread(pick([0, 1, 30])) }),
        () => solid && this.join(),
        () => solid?.applyForce({ x: spread(9000), y: spread(9000) }, place()),
        () => isRoomy && world.addTriangle({ x, y, size: 16, collision: 'classic', role: 'player' }),
        () => isRoomy && world.addPolygon({ points: box(x, y, 10, 10), collision: 'classic' }),
        () => isRoomy && world.addRope({ from: { x, y }, to: { x: x + 30, y }, collision: 'classic' }),
        () => isRoomy && world.addCharacter({ x, y, width: 8, height: 14, role: pick(['player', 'enemy']) }),
        () => isRoomy && cutLoose(),
        () => isRoomy && world.addPolygon({ shape }),
        () => fixture?.moveTo(fixture.x + spread(10), fixture.y + spread(10)),
        () => fixture && Object.assign(fixture, { vx: spread(40), vy: spread(40) }),
        () => fixture && world.remove(fixture),
        steer,
        steer,
        setRole,
        setRole,
        () => hero?.kind === 'character' && Object.assign(hero, { height: 8 + 20 * random(), maxSlope: random() }),
        () => solid?.collision && Object.assign(this.part(solid), { pinned: random() < 0.5 }),
        () => solid && Object.assign(this.part(solid), { vx: spread(100) }),
        () =>
          terrain.paint({ type: 'circle', x, y, radius: random() < 0.2 ? 50 : 8 }, pick(['hazard', 'oneway', 'solid'])),
        () => terrain.carve({ type: 'circle', x, y, radius: 30 }),
        () =>
          terrain.defineMaterial(pick(['solid', 'tar']), { friction: 2 * random(), surfaceSpeed: pick([0, 0, 30]) }),
        () => Object.assign(world, { substeps: pick([4, 8]), stompRule: pick(['fair', 'velocity']) }),
      ]),
    );
  }
}
