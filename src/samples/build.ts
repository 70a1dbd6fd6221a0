// Builds a sample in Garabato, with the public API alone.
import { type Body, type Particle, Terrain, World } from '../index.ts';
import { type RunningSample, type Sample, type SampleBody, type SampleState, STEP_RATE } from './sample.ts';

function addBody(
  world: World,
  { shape, spin = 0, motor, bullet: _, ...options }: SampleBody & { friction: number },
): Body | Particle {
  if ('points' in shape) {
    const points = shape.points.map(({ x, y }) => ({ x: options.x + x, y: options.y + y }));
    return Object.assign(world.addPolygon({ ...options, points }), { spin });
  }
  const disc = { ...options, radius: shape.radius };
  if (!shape.rolls) return world.addParticle(disc);
  return Object.assign(world.addWheel({ ...disc, motorSpeed: motor?.speed, motorTorque: motor?.torque }), { spin });
}

/** The World has its defaults, but that nothing sleeps: sleep would hide a slow creep. */
export function buildSample(sample: Sample): RunningSample & { world: World } {
  const terrain = new Terrain(sample);
  for (const points of sample.ground) terrain.paint({ type: 'polygon', points });
  const world = new World({ terrain, gravity: { x: 0, y: sample.gravity }, stepRate: STEP_RATE, sleep: false });
  const { friction } = sample;
  const things = sample.bodies.map((body) => addBody(world, { ...body, friction }));
  for (const { a, b, x, y, limits } of sample.hinges ?? []) {
    world.addHinge(things[a], b === null ? null : things[b], { x, y, minAngle: limits?.[0], maxAngle: limits?.[1] });
  }
  let rope: readonly Particle[] = [];
  if (sample.rope) {
    const { points, ...options } = sample.rope;
    const segments = points.length - 1;
    const way = { from: points[0], through: points.slice(1, -1), to: points[segments] };
    rope = world.addRope({ ...options, ...way, segments, friction, pin: 'both' }).particles;
  }
  const state = (): SampleState => ({
    bodies: things.map((thing) => {
      const { x, y, vx, vy } = thing;
      return { x, y, vx, vy, angle: 'angle' in thing ? thing.angle : 0 };
    }),
    rope: rope.map(({ x, y }) => ({ x, y })),
  });
  return { world, step: () => world.step(), state };
}
