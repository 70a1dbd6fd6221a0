// The scenes as plain data, in px and seconds, so that every engine is given the same thing.
import { seeded } from '../test/support/random.js';
import { furthestMove, overlap, overlapOfShapes, placed, stretch } from './quality.js';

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

const toPoint = ([x, y]) => ({ x, y });

/** A level floor between the same walls. */
export const FLOOR = 960;

/** The y of a scene's ground, as a function of x. */
export const surfaceOf = ({ ground }) => (ground === 'floor' ? () => FLOOR : HILLS.surface);

/** The top of a scene's ground, from wall to wall. */
export function hillsSurface(scene) {
  const { width, wall } = HILLS;
  const surface = surfaceOf(scene);
  const spacing = scene.ground === 'floor' ? width - 2 * wall : PEER_SPACING;
  const points = [];
  for (let x = wall; x <= width - wall; x += spacing) points.push({ x, y: surface(x) });
  return points;
}

/** The edge of the hills and both walls, as a loop with the solid on its right on the screen. */
export function hillsOutline(scene) {
  const { width, height, wall } = HILLS;
  const before = [
    [0, 0],
    [wall, 0],
  ];
  const after = [
    [width - wall, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return [...before.map(toPoint), ...hillsSurface(scene), ...after.map(toPoint)];
}

/** An upright wall 1 px thick. */
export const WALL = { width: 400, height: 3200, x: 300 };

export function wallOutline() {
  const { x, height } = WALL;
  return [
    [x, 0],
    [x + 1, 0],
    [x + 1, height],
    [x, height],
  ].map(toPoint);
}

/** Things in the air over the hills, at up to `speed` px/s each way. */
export function scatter(count, speed, shape) {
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
  return Array.from({ length: 500 }, (_, i) => ({ x: 50 + 8 * i, y: HILLS.surface(50 + 8 * i) - 50 }));
}

/** In px. The lowest row starts just above the highest hill. */
export const PILE = { radius: 4, spacing: 10, rows: 25, bottom: 660 };

/** Discs at rest in a grid over the middle of the hills. */
export function grid(columns) {
  const { radius, spacing, rows, bottom } = PILE;
  return Array.from({ length: columns * rows }, (_, i) => ({
    radius,
    x: HILLS.width / 2 + ((i % columns) - columns / 2) * spacing,
    y: bottom - Math.floor(i / columns) * spacing,
    vx: 0,
    vy: 0,
    angle: 0,
  }));
}

/** In px. Each thing of the mixed heap starts in a cell of its own, and the largest just fits at any angle. */
const MIXED = { columns: 80, rows: 25, cell: 34, smallest: 6, largest: 24 };

/** Discs that roll, boxes and triangles, each with a mass in proportion to its area, as a peer gives it. */
function mixed() {
  const { columns, rows, cell, smallest, largest } = MIXED;
  const random = seeded(columns * rows);
  const size = () => smallest + (largest - smallest) * random();
  const shapes = [
    () => ({ radius: size() / 2, rolls: true }),
    () => ({ width: size(), height: size() }),
    () => ({ side: size() }),
  ];
  const areaOf = ({ radius, side, width, height }) =>
    radius ? Math.PI * radius ** 2 : side ? (Math.sqrt(3) / 4) * side ** 2 : width * height;
  return Array.from({ length: columns * rows }, (_, i) => {
    const shape = shapes[i % shapes.length]();
    const x = HILLS.width / 2 + ((i % columns) - columns / 2) * cell;
    const y = PILE.bottom - Math.floor(i / columns) * cell;
    return { ...shape, mass: areaOf(shape) / (32 * 32), x, y, vx: 0, vy: 0, angle: random() * 2 * Math.PI };
  });
}

const PYRAMID = { rows: 40, side: 20 };

function pyramid() {
  const { rows, side } = PYRAMID;
  const box = { width: side, height: side, vx: 0, vy: 0, angle: 0 };
  const rowOf = (_, row) =>
    Array.from({ length: rows - row }, (_, i) => ({
      ...box,
      x: HILLS.width / 2 + (i - (rows - row - 1) / 2) * side,
      y: FLOOR - (row + 0.5) * side,
    }));
  return Array.from({ length: rows }, rowOf).flat();
}

/** Where the corners of a box or a triangle are. */
export function cornersOf(thing) {
  return outlineOf(thing).map((corner) => placed(corner, thing));
}

/** In px, but for `drag`: the share of its speed that Garabato's rope loses in a second, which the peers' lose too. */
export const ROPE = { segments: 50, segment: 6, radius: 2, drag: 0.5 };

/** The pins. Each rope starts level, to the right of its own, and is long enough to reach the hilltops. */
const pins = () => Array.from({ length: 100 }, (_, i) => ({ x: 50 + 37 * i, y: 450 }));

/** A rope as a row of discs, from the pin on, for engines that build it from joints. */
export function ropeNodes({ x, y }) {
  const { segments, segment, radius, drag } = ROPE;
  const still = { radius, drag, vx: 0, vy: 0, angle: 0 };
  return Array.from({ length: segments + 1 }, (_, i) => ({ ...still, x: x + i * segment, y, pinned: i === 0 }));
}

/**
 * `kind` says what `things` are: 'bodies', 'ropes' or 'characters'. They meet each other only if `collide` is set.
 * `firm` asks a peer for its set-up for deep piles.
 * `target` is how many times faster than the fastest peer Garabato aims to be, or than the one that it is `against`.
 * `landing` is the same for the steps before the timed ones, against Box2D. `limits` bound the `quality`.
 */
export function onHills(scene) {
  const { width = HILLS.width } = scene;
  const surface = surfaceOf(scene);
  return {
    kind: 'bodies',
    ground: 'hills',
    gravity: GRAVITY,
    steps: 300,
    timedFrom: 120,
    // Written so that a place that is not a number is a fault too.
    faults: (places) => places.filter(({ x, y }) => !(y <= surface(x) && x >= 0 && x <= width)).length,
    fault: 'under the ground',
    ...scene,
  };
}

function atWall(speed) {
  const random = seeded(speed);
  return {
    title: `wall: 500 discs at ${speed.toLocaleString('en')} px/s`,
    things: () =>
      Array.from({ length: 500 }, (_, i) => ({
        radius: 2,
        x: 100 + random() * 150,
        y: 100 + 6 * i,
        vx: speed,
        vy: 0,
        angle: 0,
      })),
    kind: 'bodies',
    ground: 'wall',
    gravity: 0,
    steps: 60,
    faults: (places) => places.filter(({ x }) => !(x <= WALL.x)).length,
    fault: 'through the wall',
  };
}

const triangles = () => scatter(1000, 200, { side: 20 });

/** How deep the things of a scene are in each other. */
const overlapOf = (things) => (places) =>
  overlapOfShapes(
    places,
    things().map((thing) => thing.radius ?? outlineOf(thing)),
  );

const LANDING = 1.5;

export const SCENES = {
  debris: onHills({
    title: 'debris: 10,000 discs',
    target: 59,
    things: () => scatter(10_000, 200, { radius: 2 }),
    note: "The debris ratio mostly measures the peers' broad phase, which pairs discs that are then filtered out.",
  }),
  pile: onHills({
    title: 'pile: 5,000 discs',
    target: 5,
    landing: LANDING,
    things: () => grid(200),
    collide: true,
    firm: true,
    quality: (places) => overlap(places, PILE.radius),
    limits: { 'mean overlap': 0.05, 'greatest overlap': 0.35 },
  }),
  triangles: onHills({ title: 'triangles: 1,000 of side 20', target: 5.6, things: triangles }),
  colliding: onHills({
    title: 'colliding triangles: 1,000',
    target: 2,
    landing: LANDING,
    things: triangles,
    collide: true,
    quality: overlapOf(triangles),
  }),
  mixed: onHills({
    title: 'mixed: 2,000 discs, boxes and triangles',
    target: 2,
    against: 'box2d',
    landing: LANDING,
    things: mixed,
    collide: true,
    quality: overlapOf(mixed),
  }),
  pyramid: onHills({
    title: 'pyramid: 40 rows of boxes',
    target: 1,
    against: 'box2d',
    landing: LANDING,
    ground: 'floor',
    things: pyramid,
    collide: true,
    quality: (places) => furthestMove(places, pyramid(), PYRAMID.side),
  }),
  ropes: onHills({
    title: 'ropes: 100 of 50 segments',
    target: 3,
    kind: 'ropes',
    things: pins,
    quality: (places) => stretch(places, ROPE),
    limits: { 'greatest stretch': 0.01 },
  }),
  characters: onHills({ title: 'characters: 500 of 16 × 32', target: 8, kind: 'characters', things: walkers }),
  'characters-moves': onHills({
    title: 'characters: 500 with every move',
    kind: 'characters',
    things: walkers,
    options: { airJumps: 1, wallSlide: 90, wallJump: true, dash: { distance: 100 }, crouchHeight: 18, up: 'gravity' },
  }),
  'wall-600': atWall(600),
  'wall-6000': atWall(6000),
  'wall-60000': atWall(60_000),
};

/** The corners of a box, or of a triangle that points up, about its centre. A disc has none. */
export function outlineOf({ side, width, height }) {
  const [top, x, y] = [side / Math.sqrt(3), width / 2, height / 2];
  if (side)
    return [
      [0, -top],
      [side / 2, top / 2],
      [-side / 2, top / 2],
    ].map(toPoint);
  return width
    ? [
        [-x, -y],
        [x, -y],
        [x, y],
        [-x, y],
      ].map(toPoint)
    : null;
}

/** Each scene that is timed against the peers. */
export const TIMED_SCENES = Object.keys(SCENES).filter((name) => SCENES[name].target);
