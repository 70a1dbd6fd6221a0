// Builds a sample in Box2D, with its defaults but for sleep.
import Box2D from 'box2d3-wasm';
import { STEP_RATE } from '../../src/samples/sample.ts';
import { addChain } from '../engines/box2d-chain.js';

const PX = 32;
const SUBSTEPS = 4;

const b2 = await Box2D();
const metres = ({ x, y }) => new b2.b2Vec2(x / PX, y / PX);
const pixels = ({ x, y }) => ({ x: x * PX, y: y * PX });

function addGround(world, outlines, friction) {
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  for (const outline of outlines) {
    const chain = b2.b2DefaultChainDef();
    chain.SetPoints(outline.map(metres));
    chain.isLoop = true;
    addChain(b2, ground, chain, friction);
  }
  return ground;
}

/** Besides a sample's shapes, there is a capsule with two `ends`. */
function addShape(body, def, { points, ends, radius }) {
  if (points) return b2.b2CreatePolygonShape(body, def, b2.b2MakePolygon(b2.b2ComputeHull(points.map(metres)), 0));
  const [center1, center2] = ends?.map(metres) ?? [];
  if (ends)
    return b2.b2CreateCapsuleShape(
      body,
      def,
      Object.assign(new b2.b2Capsule(), { center1, center2, radius: radius / PX }),
    );
  const circle = Object.assign(new b2.b2Circle(), { center: metres({ x: 0, y: 0 }), radius: radius / PX });
  return b2.b2CreateCircleShape(body, def, circle);
}

function addBody(world, { x, y, shape, mass, friction, bounce = 0, vx = 0, vy = 0, spin = 0, group = 0, bullet }) {
  const bodyDef = b2.b2DefaultBodyDef();
  bodyDef.type = b2.b2BodyType.b2_dynamicBody;
  bodyDef.position = metres({ x, y });
  bodyDef.linearVelocity = metres({ x: vx, y: vy });
  bodyDef.motionLocks.angularZ = shape.rolls === false;
  bodyDef.isBullet = Boolean(bullet);
  const body = b2.b2CreateBody(world, bodyDef);
  const shapeDef = b2.b2DefaultShapeDef();
  shapeDef.material.friction = friction;
  shapeDef.material.restitution = bounce;
  shapeDef.filter.groupIndex = group;
  const added = addShape(body, shapeDef, shape);
  b2.b2Shape_SetDensity(added, (shapeDef.density * mass) / b2.b2Body_GetMass(body), true);
  b2.b2Body_SetAngularVelocity(body, spin);
  return body;
}

/** Box2D's angle is that of B from A, so `a` is its B. */
function addHinge(world, a, b, { limits, ...place }) {
  const def = b2.b2DefaultRevoluteJointDef();
  def.base.bodyIdA = b;
  def.base.bodyIdB = a;
  def.base.localFrameA.p = b2.b2Body_GetLocalPoint(b, metres(place));
  def.base.localFrameB.p = b2.b2Body_GetLocalPoint(a, metres(place));
  if (limits) Object.assign(def, { enableLimit: true, lowerAngle: limits[0], upperAngle: limits[1] });
  b2.b2CreateRevoluteJoint(world, def);
}

function addMotor(world, body, ground, { speed, torque }) {
  const def = b2.b2DefaultMotorJointDef();
  def.base.bodyIdA = ground;
  def.base.bodyIdB = body;
  def.base.collideConnected = true;
  def.angularVelocity = speed;
  def.maxVelocityTorque = torque / (PX * PX);
  b2.b2CreateMotorJoint(world, def);
}

/** Capsules on hinges. Returns a function that reads its points, each halfway between the two ends that meet there. */
function addRope(world, ground, { points, radius, mass, friction }) {
  const segments = points.slice(1).map((to, i) => {
    const from = points[i];
    const centre = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const ends = [from, to].map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
    const options = { shape: { ends, radius }, mass: mass / (points.length - 1), friction, group: -1 };
    return { ends, body: addBody(world, { ...centre, ...options }) };
  });
  points.forEach((point, i) => {
    addHinge(world, segments[i]?.body ?? ground, segments[i - 1]?.body ?? ground, point);
  });
  const endOf = ({ body, ends }, end) => pixels(b2.b2Body_GetWorldPoint(body, metres(ends[end])));
  return () =>
    points.map((point, i) => {
      if (i === 0 || i === segments.length) return point;
      const [before, after] = [endOf(segments[i - 1], 1), endOf(segments[i], 0)];
      return { x: (before.x + after.x) / 2, y: (before.y + after.y) / 2 };
    });
}

function stateOf(body) {
  const { x: vx, y: vy } = pixels(b2.b2Body_GetLinearVelocity(body));
  // b2Rot_GetAngle is an approximation.
  const { c, s } = b2.b2Body_GetRotation(body);
  return { ...pixels(b2.b2Body_GetPosition(body)), angle: Math.atan2(s, c), vx, vy };
}

export function buildSample(sample) {
  const def = b2.b2DefaultWorldDef();
  def.gravity = metres({ x: 0, y: sample.gravity });
  def.enableSleep = false;
  const world = b2.b2CreateWorld(def);
  const ground = addGround(world, sample.ground, sample.friction);
  const bodies = sample.bodies.map((body) => addBody(world, { ...body, friction: sample.friction }));
  for (const hinge of sample.hinges ?? []) addHinge(world, bodies[hinge.a], bodies[hinge.b] ?? ground, hinge);
  for (const [i, { motor }] of sample.bodies.entries()) if (motor) addMotor(world, bodies[i], ground, motor);
  const rope = sample.rope ? addRope(world, ground, { ...sample.rope, friction: sample.friction }) : () => [];
  return {
    step: () => b2.b2World_Step(world, 1 / STEP_RATE, SUBSTEPS),
    state: () => ({ bodies: bodies.map(stateOf), rope: rope() }),
  };
}
