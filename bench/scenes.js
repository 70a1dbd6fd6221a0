// The scenes as plain data, in px and seconds, so that every engine is given the same thing.
import { seeded } from '../test/support/random.js';

export const GRAVITY = 1000;
export const STEP = 1 / 60;
export const FRICTION = 0.3;

/** Hills between two walls. */
export const HILLS = {
  width: 4096,
  height: 1024,
  wall: 16,
  surface: (x) => 800 + 80 * Math.sin(x / 130) + 30 * Math.sin(x / 37) + 8 * Math.sin(x / 11),
};

/** The peers' ground has a vertex this often, in px. It strays by up to 0.6 px, where Garabato's keeps to 0.2. */
const PEER_SPACING = 8;

/** The edge of the hills and both walls, as a loop with the solid on its right on the screen. */
export function hillsOutline() {
  const { width, height, wall, surface } = HILLS;
  const points = [
    [0, 0],
    [wall, 0],
  ];
  for (let x = wall; x <= width - wall; x += PEER_SPACING) points.push([x, surface(x)]);
  points.push([width - wall, 0], [width, 0], [width, height], [0, height]);
  return points.map(([x, y]) => ({ x, y }));
}

/** An upright wall 1 px thick. */
export const WALL = { width: 400, height: 3200, x: 300 };

function scatter(count, speed, shape) {
  const random = seeded(count);
  return Array.from({ length: count }, () => ({
    ...shape,
    x: 50 + random() * (HILLS.width - 100),
    y: 300 + random() * 350,
    vx: (2 * random() - 1) * speed,
    vy: (2 * random() - 1) * speed,
    angle: random() * 2 * Math.PI,
  }));
}

/** They run at 150 px/s on slopes of up to 70°, and all turn round every two seconds. */
export const WALKER = { width: 16, height: 32, speed: 150, maxSlope: (70 * Math.PI) / 180, stepHeight: 6 };
export const headingAt = (step, index) => ((Math.floor(step / 120) + index) % 2 ? 1 : -1);

function walkers() {
  return Array.from({ length: 500 }, (_, i) => ({ walks: true, x: 50 + 8 * i, y: HILLS.surface(50 + 8 * i) - 50 }));
}

const underground = (places) => places.filter(({ x, y }) => y > HILLS.surface(x) || x < 0 || x > HILLS.width).length;

const onHills = (title, target, things) => ({
  title,
  target,
  things,
  ground: 'hills',
  gravity: GRAVITY,
  steps: 300,
  timedFrom: 120,
  faults: underground,
  fault: 'under the ground',
});

function atWall(speed) {
  const random = seeded(speed);
  return {
    title: `wall: 500 discs at ${speed} px/s`,
    things: () =>
      Array.from({ length: 500 }, (_, i) => ({
        radius: 2,
        x: 100 + random() * 150,
        y: 100 + 6 * i,
        vx: speed,
        vy: 0,
        angle: 0,
      })),
    ground: 'wall',
    gravity: 0,
    steps: 60,
    faults: (places) => places.filter(({ x }) => x > WALL.x).length,
    fault: 'through the wall',
  };
}

/** `target` is how many times faster than the fastest peer Garabato aims to be. Things meet the terrain only. */
export const SCENES = {
  debris: {
    ...onHills('debris: 10,000 discs', 50, () => scatter(10_000, 200, { radius: 2 })),
    note: "This mostly measures the peers' broad phase, which pairs discs that are then filtered out.",
  },
  triangles: onHills('triangles: 1,000 of side 20', 3, () => scatter(1000, 200, { side: 20 })),
  characters: {
    ...onHills('characters: 500 of 16 × 32', 5, walkers),
    engines: ['garabato', 'rapier'],
  },
  'wall-600': atWall(600),
  'wall-6000': atWall(6000),
  'wall-60000': atWall(60_000),
};

/** About its centre, pointing up. */
export function trianglePoints(side) {
  const radius = side / Math.sqrt(3);
  return [
    { x: 0, y: -radius },
    { x: side / 2, y: radius / 2 },
    { x: -side / 2, y: radius / 2 },
  ];
}
