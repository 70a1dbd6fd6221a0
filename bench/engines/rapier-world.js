// The set-up that both builds of Rapier share.
import { FRICTION, headingAt, hillsOutline, outlineOf, ROPE, ropeNodes, STEP, WALKER, WALL } from '../scenes.js';

/** What it is in the high half, and what it meets in the low half. */
const TERRAIN_GROUPS = 0x0001_0002;
const THING_GROUPS = 0x0002_0001;
const COLLIDING_GROUPS = 0x0002_0003;
/** A soft rope this stiff stretches far less than one of joints. In Hz, and critically damped. */
const ROPE_SOFTNESS = [1000, 1];

/** `softCcd` is how far ahead a body looks for contacts, in px. */
export async function buildOn(RAPIER, scene, { softCcd = 0 } = {}) {
  await RAPIER.init();
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const atWall = scene.ground === 'wall';
  // Rapier caps speed at 400 m/s, so the fastest discs need a longer metre.
  const px = atWall ? 160 : 32;
  const flat = (points) => new Float32Array(points.flatMap(({ x, y }) => [x / px, y / px]));

  const world = new RAPIER.World({ x: 0, y: scene.gravity / px });
  world.timestep = STEP;
  const outline = hillsOutline(scene);
  const loop = new Uint32Array(outline.flatMap((_, i) => [i, (i + 1) % outline.length]));
  const ground = atWall
    ? ColliderDesc.cuboid(0.5 / px, WALL.height / 2 / px).setTranslation((WALL.x + 0.5) / px, WALL.height / 2 / px)
    : ColliderDesc.polyline(flat(outline), loop, RAPIER.PolylineFlags?.ORIENTED);
  world.createCollider(ground.setFriction(FRICTION).setCollisionGroups(TERRAIN_GROUPS));

  if (scene.kind === 'characters') return walk(RAPIER, world, scene, px);
  if (scene.kind === 'ropes' && RAPIER.SoftBodyDesc) return softRopes(RAPIER, world, scene, px);

  const groups = scene.collide ? COLLIDING_GROUPS : THING_GROUPS;
  const addBody = (thing) => {
    const body = world.createRigidBody(
      (thing.pinned ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic())
        .setLinearDamping(thing.drag ?? 0)
        .setSoftCcdPrediction(softCcd / px)
        .setTranslation(thing.x / px, thing.y / px)
        .setRotation(thing.angle)
        .setLinvel(thing.vx / px, thing.vy / px)
        .setCanSleep(false)
        .setCcdEnabled(atWall),
    );
    const corners = outlineOf(thing);
    const shape = corners ? ColliderDesc.convexHull(flat(corners)) : ColliderDesc.ball(thing.radius / px);
    world.createCollider(shape.setFriction(FRICTION).setCollisionGroups(groups), body);
    return body;
  };
  const addRope = (pin) => {
    const nodes = ropeNodes(pin).map(addBody);
    const joint = RAPIER.JointData.revolute({ x: 0, y: 0 }, { x: -ROPE.segment / px, y: 0 });
    for (let i = 1; i < nodes.length; i++) world.createImpulseJoint(joint, nodes[i - 1], nodes[i], true);
    return nodes;
  };
  const bodies = scene.things().flatMap(scene.kind === 'ropes' ? addRope : addBody);
  return running(
    RAPIER,
    world,
    bodies.map(({ handle }) => handle),
    px,
  );
}

/** Rapier restores into a new world, in which the old handles hold. */
function running(RAPIER, first, handles, px) {
  let world = first;
  return {
    step: () => world.step(),
    places: () =>
      handles.map((handle) => {
        const body = world.getRigidBody(handle);
        const { x, y } = body.translation();
        return { x: x * px, y: y * px, angle: body.rotation() };
      }),
    snapshot: () => world.takeSnapshot(),
    restore(bytes) {
      const old = world;
      world = RAPIER.World.restoreSnapshot(bytes);
      return () => old.free();
    },
  };
}

function softRopes(RAPIER, world, scene, px) {
  const { segments, segment, radius, drag } = ROPE;
  const surface = RAPIER.ColliderDesc.ball(radius / px)
    .setFriction(FRICTION)
    .setCollisionGroups(THING_GROUPS);
  const ropes = scene.things().map(({ x, y }) => {
    const ends = [x, x + segments * segment].map((end) => ({ x: end / px, y: y / px }));
    return world.createSoftBody(
      RAPIER.SoftBodyDesc.rope(...ends, segments + 1)
        .setSoftness(...ROPE_SOFTNESS)
        .setPinnedParticles([0])
        .setParticleRadius(radius / px)
        .setLinearDamping(drag)
        .setSurfaceCollider(surface)
        .setCanSleep(false),
    );
  });
  const placesOf = (rope) => Array.from({ length: segments + 1 }, (_, i) => rope.particlePosition(i));
  return {
    step: () => world.step(),
    places: () => ropes.flatMap(placesOf).map(({ x, y }) => ({ x: x * px, y: y * px })),
  };
}

/** Rapier's own character controller, with stepping and snapping to the ground, as Garabato's has. */
function walk(RAPIER, world, scene, px) {
  const controller = world.createCharacterController(0.01);
  controller.setUp({ x: 0, y: -1 });
  controller.setMaxSlopeClimbAngle(WALKER.maxSlope);
  controller.setMinSlopeSlideAngle(WALKER.maxSlope);
  controller.enableAutostep(WALKER.stepHeight / px, 1 / px, false);
  controller.enableSnapToGround(WALKER.height / 2 / px);
  const walkers = scene.things().map(({ x, y }) => {
    const shape = RAPIER.ColliderDesc.cuboid(WALKER.width / 2 / px, WALKER.height / 2 / px);
    return {
      vy: 0,
      collider: world.createCollider(shape.setTranslation(x / px, y / px).setCollisionGroups(THING_GROUPS)),
    };
  });
  let steps = 0;
  const step = () => {
    world.step();
    walkers.forEach((walker, i) => {
      const { collider } = walker;
      walker.vy += scene.gravity * STEP;
      const wanted = { x: (headingAt(steps, i) * WALKER.speed * STEP) / px, y: (walker.vy * STEP) / px };
      controller.computeColliderMovement(collider, wanted, undefined, THING_GROUPS);
      const [from, moved] = [collider.translation(), controller.computedMovement()];
      collider.setTranslation({ x: from.x + moved.x, y: from.y + moved.y });
      if (controller.computedGrounded()) walker.vy = 0;
    });
    steps++;
  };
  return {
    step,
    places: () => walkers.map(({ collider }) => collider.translation()).map(({ x, y }) => ({ x: x * px, y: y * px })),
  };
}
