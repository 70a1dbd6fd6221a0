// Many joints with motors, stepped in turn with the same machines in Box2D.
import Box2D from 'box2d3-wasm';
import { Terrain, World } from '../../dist/index.js';
import { addChain } from '../engines/box2d-chain.js';
import { timeInTurn } from '../stress/in-turn.js';
import { change, check } from '../wording.js';

const PX = 32;
const FLOOR = { width: 32_000, y: 100 };
const TITLE = 'machines, to Box2D';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const SUSPENSION = { min: -6, max: 6, spring: { frequency: 5, dampingRatio: 0.7 } };

/** A part is a box or a wheel of mass 1. A joint's `a` and `b` are indices of parts, and with no `b` it holds to the world. */
const MACHINES = {
  '200 cars on sprung wheels': {
    gravity: 1000,
    parts: times(200, (i) => 100 + 150 * i).flatMap((x) => [
      { x, y: 66, width: 70, height: 14 },
      ...[-25, 25].map((dx) => ({ x: x + dx, y: 87, radius: 12 })),
    ]),
    joints: times(400, (i) => ({ a: 3 * (i >> 1) + 1 + (i % 2), b: 3 * (i >> 1), speed: 10, torque: 50_000 })),
  },
  'a chain of 1,000 motorised hinges': {
    gravity: 0,
    parts: times(1000, (i) => ({ x: 110 + 20 * i, y: -3000, width: 20, height: 4 })),
    joints: times(1000, (i) => ({ a: i, b: i > 0 ? i - 1 : undefined, speed: i % 2 ? 0.2 : -0.2, torque: 50_000 })),
  },
};

const placeOf = ({ x, y, width = 0 }) => ({ x: x - width / 2, y });

function inGarabato({ gravity, parts, joints }) {
  const terrain = new Terrain({ width: FLOOR.width, height: FLOOR.y + 20 });
  terrain.paint({ type: 'box', x: FLOOR.width / 2, y: FLOOR.y + 10, width: FLOOR.width, height: 20 });
  const world = new World({ terrain, gravity: { x: 0, y: gravity }, sleep: false });
  const things = parts.map((part) =>
    part.radius ? world.addWheel({ ...part, friction: 0.6 }) : world.addPolygon({ shape: { type: 'box', ...part } }),
  );
  for (const { a, b, speed, torque } of joints) {
    const options = { ...placeOf(parts[a]), motorSpeed: speed };
    const wheel = { ...options, ...SUSPENSION, axis: { x: 0, y: 1 }, turns: true, motorForce: torque };
    if (parts[a].radius) world.addSlider(things[a], things[b], wheel);
    else world.addHinge(things[a], things[b] ?? null, { ...options, motorTorque: torque });
  }
  return () => world.step();
}

function inBox2D(b2, { gravity, parts, joints }) {
  const metres = ({ x, y }) => new b2.b2Vec2(x / PX, y / PX);
  const world = b2.b2CreateWorld(
    Object.assign(b2.b2DefaultWorldDef(), { gravity: metres({ x: 0, y: gravity }), enableSleep: false }),
  );
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  const chain = Object.assign(b2.b2DefaultChainDef(), { isLoop: true });
  const corners = [0, FLOOR.width, FLOOR.width, 0].map((x, i) => ({ x, y: FLOOR.y + (i < 2 ? 0 : 20) }));
  chain.SetPoints(corners.map(metres));
  addChain(b2, ground, chain, 0.6);
  const bodies = parts.map(({ radius, width, height, ...place }) => {
    const def = Object.assign(b2.b2DefaultBodyDef(), { type: b2.b2BodyType.b2_dynamicBody, position: metres(place) });
    const body = b2.b2CreateBody(world, def);
    const area = radius ? Math.PI * radius * radius : width * height;
    const shape = Object.assign(b2.b2DefaultShapeDef(), { density: (PX * PX) / area });
    const circle = Object.assign(new b2.b2Circle(), { center: metres({ x: 0, y: 0 }), radius: (radius ?? 0) / PX });
    if (radius) b2.b2CreateCircleShape(body, shape, circle);
    else b2.b2CreatePolygonShape(body, shape, b2.b2MakeBox(width / 2 / PX, height / 2 / PX));
    return body;
  });
  for (const { a, b, speed, torque } of joints) {
    const isWheel = Boolean(parts[a].radius);
    const def = isWheel ? b2.b2DefaultWheelJointDef() : b2.b2DefaultRevoluteJointDef();
    const [frame, place] = [bodies[b] ?? ground, metres(placeOf(parts[a]))];
    Object.assign(def.base, { bodyIdA: frame, bodyIdB: bodies[a] });
    def.base.localFrameA.p = b2.b2Body_GetLocalPoint(frame, place);
    def.base.localFrameB.p = b2.b2Body_GetLocalPoint(bodies[a], place);
    Object.assign(def, { enableMotor: true, motorSpeed: speed, maxMotorTorque: torque / (PX * PX) });
    if (isWheel) {
      const { min, max, spring } = SUSPENSION;
      def.base.localFrameA.q = b2.b2MakeRot(Math.PI / 2);
      Object.assign(def, { enableSpring: true, hertz: spring.frequency, dampingRatio: spring.dampingRatio });
      Object.assign(def, { enableLimit: true, lowerTranslation: min / PX, upperTranslation: max / PX });
      b2.b2CreateWheelJoint(world, def);
    } else b2.b2CreateRevoluteJoint(world, def);
  }
  return () => b2.b2World_Step(world, 1 / 60, 4);
}

export async function machines() {
  console.log(`\n${TITLE}`);
  const b2 = await Box2D();
  const checks = Object.entries(MACHINES).map(([label, machine]) => {
    const [theirs, ours] = timeInTurn([inBox2D(b2, machine), inGarabato(machine)], { steps: 300, timedFrom: 120 });
    return check(`${label}: time`, ours / theirs, '×', { limit: 1, detail: change(theirs, ours, 'ms') });
  });
  return { title: TITLE, checks };
}
