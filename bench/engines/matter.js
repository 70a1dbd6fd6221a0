// Matter works in px and ms, and gives velocities in px a sixtieth of a second.
import Matter from 'matter-js';
import { FRICTION, HILLS, hillsSurface, outlineOf, ROPE, ropeNodes, STEP, wallOutline } from '../scenes.js';

const { Bodies, Body, Composite, Constraint, Engine, Vertices } = Matter;
const SUBSTEPS = 2;
const TERRAIN = 1;
const THING = 2;
/** In px. Matter has no sweep, so the ground must be thicker than anything goes in a step. */
const DEPTH = 400;

const quad = (left, leftTop, right, rightTop) => [
  { x: left, y: leftTop },
  { x: right, y: rightTop },
  { x: right, y: HILLS.height + DEPTH },
  { x: left, y: HILLS.height + DEPTH },
];

/** Matter collides convex shapes only. */
function hillsQuads(scene) {
  const { width, wall } = HILLS;
  const tops = hillsSurface(scene);
  return [
    quad(-DEPTH, 0, wall, 0),
    ...tops.slice(1).map(({ x, y }, i) => quad(tops[i].x, tops[i].y, x, y)),
    quad(width - wall, 0, width + DEPTH, 0),
  ];
}

function addSolid(vertices) {
  const collisionFilter = { category: TERRAIN, mask: THING };
  return Body.create({ vertices, position: Vertices.centre(vertices), isStatic: true, collisionFilter });
}

export function build(scene) {
  const engine = Engine.create({ gravity: { x: 0, y: scene.gravity, scale: 1e-6 }, enableSleeping: false });
  // A static body's friction is 1, and a pair takes the lower of the two.
  Composite.add(engine.world, (scene.ground === 'wall' ? [wallOutline()] : hillsQuads(scene)).map(addSolid));

  const addBody = ({ x, y, vx, vy, angle, radius, pinned = false, drag = 0, ...size }) => {
    const options = {
      angle,
      isStatic: pinned,
      friction: FRICTION,
      frictionAir: drag * STEP,
      collisionFilter: { category: THING, mask: scene.collide ? TERRAIN | THING : TERRAIN },
    };
    const outline = outlineOf(size);
    const body = outline
      ? Body.create({ ...options, position: { x, y }, vertices: outline })
      : Bodies.circle(x, y, radius, options);
    Body.setVelocity(body, { x: vx * STEP, y: vy * STEP });
    Composite.add(engine.world, body);
    return body;
  };
  const addRope = (pin) => {
    const nodes = ropeNodes(pin).map(addBody);
    const join = (bodyB, i) => Constraint.create({ bodyA: nodes[i], bodyB, length: ROPE.segment, stiffness: 1 });
    Composite.add(engine.world, nodes.slice(1).map(join));
    return nodes;
  };
  const bodies = scene.things().flatMap(scene.kind === 'ropes' ? addRope : addBody);
  const step = () => {
    for (let i = 0; i < SUBSTEPS; i++) Engine.update(engine, (1000 * STEP) / SUBSTEPS);
  };
  return { step, places: () => bodies.map(({ position, angle }) => ({ ...position, angle })) };
}
