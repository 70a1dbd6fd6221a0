import RAPIER from '@dimforge/rapier2d-compat';
import { FRICTION, hillsOutline, STEP, trianglePoints, WALL } from '../scenes.js';

/** What it is in the high half, and what it meets in the low half. */
const TERRAIN_GROUPS = 0x0001_0002;
const THING_GROUPS = 0x0002_0001;

export async function build(scene) {
  await RAPIER.init();
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const atWall = scene.ground === 'wall';
  // Rapier caps speed at 400 m/s, so the fastest discs need a longer metre.
  const px = atWall ? 160 : 32;
  const flat = (points) => new Float32Array(points.flatMap(({ x, y }) => [x / px, y / px]));

  const world = new RAPIER.World({ x: 0, y: scene.gravity / px });
  world.timestep = STEP;
  const outline = hillsOutline();
  const loop = new Uint32Array(outline.flatMap((_, i) => [i, (i + 1) % outline.length]));
  const ground = atWall
    ? ColliderDesc.cuboid(0.5 / px, WALL.height / 2 / px).setTranslation((WALL.x + 0.5) / px, WALL.height / 2 / px)
    : ColliderDesc.polyline(flat(outline), loop, RAPIER.PolylineFlags.ORIENTED);
  world.createCollider(ground.setFriction(FRICTION).setCollisionGroups(TERRAIN_GROUPS));

  const bodies = scene.things().map((thing) => {
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(thing.x / px, thing.y / px)
        .setRotation(thing.angle)
        .setLinvel(thing.vx / px, thing.vy / px)
        .setCanSleep(false)
        .setCcdEnabled(atWall),
    );
    const shape = thing.side
      ? ColliderDesc.convexHull(flat(trianglePoints(thing.side)))
      : ColliderDesc.ball(thing.radius / px);
    world.createCollider(shape.setFriction(FRICTION).setCollisionGroups(THING_GROUPS), body);
    return body;
  });
  return {
    step: () => world.step(),
    places: () => bodies.map((body) => body.translation()).map(({ x, y }) => ({ x: x * px, y: y * px })),
  };
}
