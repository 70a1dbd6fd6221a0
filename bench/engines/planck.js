import { Chain, Circle, DistanceJoint, Polygon, Settings, World } from 'planck';
import { FRICTION, hillsOutline, outlineOf, ROPE, ropeNodes, STEP, wallOutline } from '../scenes.js';

const PX = 32;
const TERRAIN = 1;
const THING = 2;
/** In metres a step, and more than the fastest disc goes. The default of 2 would slow it down. */
const MAX_TRANSLATION = 1000;

const metres = ({ x, y }) => ({ x: x / PX, y: y / PX });

export function build(scene) {
  const atWall = scene.ground === 'wall';
  if (atWall) Settings.maxTranslation = MAX_TRANSLATION;
  const world = new World({ gravity: metres({ x: 0, y: scene.gravity }), allowSleep: false });
  const chain = new Chain((atWall ? wallOutline() : hillsOutline(scene)).map(metres), true);
  world.createBody().createFixture(chain, { friction: FRICTION, filterCategoryBits: TERRAIN });

  const fixture = {
    density: 1,
    friction: FRICTION,
    filterCategoryBits: THING,
    filterMaskBits: scene.collide ? TERRAIN | THING : TERRAIN,
  };
  const addBody = (thing) => {
    const body = world.createBody({
      type: thing.pinned ? 'static' : 'dynamic',
      position: metres(thing),
      angle: thing.angle,
      linearVelocity: metres({ x: thing.vx, y: thing.vy }),
      linearDamping: thing.drag ?? 0,
      bullet: atWall,
    });
    const outline = outlineOf(thing);
    const shape = outline ? new Polygon(outline.map(metres)) : new Circle(thing.radius / PX);
    body.createFixture(shape, fixture);
    return body;
  };
  const addRope = (pin) => {
    const nodes = ropeNodes(pin).map(addBody);
    for (let i = 1; i < nodes.length; i++) {
      const [a, b] = [nodes[i - 1], nodes[i]];
      world.createJoint(new DistanceJoint({ length: ROPE.segment / PX }, a, b, a.getPosition(), b.getPosition()));
    }
    return nodes;
  };
  const bodies = scene.things().flatMap(scene.kind === 'ropes' ? addRope : addBody);
  return {
    step: () => world.step(STEP),
    places: () =>
      bodies.map((body) => ({ x: body.getPosition().x * PX, y: body.getPosition().y * PX, angle: body.getAngle() })),
  };
}
