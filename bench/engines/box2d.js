import Box2D from 'box2d3-wasm';
import { FRICTION, hillsOutline, outlineOf, ROPE, ropeNodes, STEP, wallOutline } from '../scenes.js';
import { addChain } from './box2d-chain.js';

const PX = 32;
const SUBSTEPS = 4;
/** With its defaults, Box2D's pile is faster, but discs sink into each other by most of their radius. */
const FIRM = { substeps: 8, contactHertz: 60 };
const TERRAIN = 1;
const THING = 2;

export async function build(scene) {
  const b2 = await Box2D();
  const metres = ({ x, y }) => new b2.b2Vec2(x / PX, y / PX);
  const atWall = scene.ground === 'wall';

  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity = metres({ x: 0, y: scene.gravity });
  worldDef.enableSleep = false;
  if (atWall) worldDef.maximumLinearSpeed = 10_000;
  if (scene.firm) worldDef.contactHertz = FIRM.contactHertz;
  const world = b2.b2CreateWorld(worldDef);

  const chain = b2.b2DefaultChainDef();
  chain.SetPoints((atWall ? wallOutline() : hillsOutline(scene)).map(metres));
  chain.isLoop = true;
  chain.filter.categoryBits = TERRAIN;
  addChain(b2, b2.b2CreateBody(world, b2.b2DefaultBodyDef()), chain, FRICTION);

  const shape = b2.b2DefaultShapeDef();
  shape.material.friction = FRICTION;
  shape.filter.categoryBits = THING;
  shape.filter.maskBits = scene.collide ? TERRAIN | THING : TERRAIN;
  const addBody = (thing) => {
    const bodyDef = b2.b2DefaultBodyDef();
    bodyDef.type = thing.pinned ? b2.b2BodyType.b2_staticBody : b2.b2BodyType.b2_dynamicBody;
    bodyDef.linearDamping = thing.drag ?? 0;
    bodyDef.position = metres(thing);
    bodyDef.rotation = b2.b2MakeRot(thing.angle);
    bodyDef.linearVelocity = metres({ x: thing.vx, y: thing.vy });
    bodyDef.isBullet = atWall;
    const body = b2.b2CreateBody(world, bodyDef);
    const outline = outlineOf(thing);
    if (outline) {
      b2.b2CreatePolygonShape(body, shape, b2.b2MakePolygon(b2.b2ComputeHull(outline.map(metres)), 0));
    } else {
      b2.b2CreateCircleShape(
        body,
        shape,
        Object.assign(new b2.b2Circle(), { center: metres({ x: 0, y: 0 }), radius: thing.radius / PX }),
      );
    }
    return body;
  };
  const addRope = (pin) => {
    const nodes = ropeNodes(pin).map(addBody);
    nodes.slice(1).forEach((node, i) => {
      const joint = b2.b2DefaultDistanceJointDef();
      joint.base.bodyIdA = nodes[i];
      joint.base.bodyIdB = node;
      joint.length = ROPE.segment / PX;
      b2.b2CreateDistanceJoint(world, joint);
    });
    return nodes;
  };
  const bodies = scene.things().flatMap(scene.kind === 'ropes' ? addRope : addBody);
  const substeps = scene.firm ? FIRM.substeps : SUBSTEPS;
  return {
    step: () => b2.b2World_Step(world, STEP, substeps),
    places: () =>
      bodies.map((body) => {
        const [{ x, y }, { c, s }] = [b2.b2Body_GetPosition(body), b2.b2Body_GetRotation(body)];
        return { x: x * PX, y: y * PX, angle: Math.atan2(s, c) };
      }),
  };
}
