// The playground's level: one place for each move, from left to right.
import { type Point, type Shape, Terrain, World } from '../../index.ts';

const [WIDTH, HEIGHT, FLOOR] = [3900, 900, 700];

/** Where a visitor can be put, and the sign that is there. */
export const PLACES: Record<string, Point & { sign: string; signY?: number }> = {
  Start: { x: 120, y: FLOOR - 30, sign: 'Run, jump and dash' },
  Tunnel: { x: 540, y: FLOOR - 30, sign: 'Hold down to crawl' },
  Shaft: { x: 870, y: FLOOR - 30, sign: 'Jump from wall to wall', signY: 300 },
  Ladder: { x: 1130, y: FLOOR - 20, sign: 'Hold up to climb', signY: 400 },
  Pool: { x: 1350, y: FLOOR - 30, sign: 'Swim, and jump out' },
  Ceiling: { x: 2090, y: FLOOR - 30, sign: 'Gravity points up here', signY: 410 },
  Planet: { x: 2600, y: 300, sign: "A planet: up is 'gravity'", signY: 230 },
  Loop: { x: 2990, y: 470, sign: 'Choose Momentum. Down leaves the loop', signY: 420 },
};

const box = (left: number, top: number, right: number, bottom: number): Shape => ({
  type: 'box',
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
});

/** The points of a curve, for a share of the way along it from 0 to 1. */
const curve = (count: number, at: (share: number) => Point): Point[] =>
  Array.from({ length: count + 1 }, (_, i) => at(i / count));

const stroke = (points: Point[], width: number): Shape => ({ type: 'stroke', points, width });

/** A line as a hand would draw it. */
const scrawl = (x0: number, y0: number, x1: number, y1: number, width: number): Shape =>
  stroke(
    curve(24, (t) => ({
      x: x0 + (x1 - x0) * t + 2 * Math.sin(0.09 * (y1 - y0) * t + x0),
      y: y0 + (y1 - y0) * t + 1.2 * Math.sin(0.05 * (x1 - x0) * t + y0),
    })),
    width,
  );

const mound = (left: number, right: number, height: number): Shape => ({
  type: 'polygon',
  points: [
    ...curve(60, (t) => ({ x: left + (right - left) * t, y: FLOOR - height * Math.sin(Math.PI * t) ** 2 })),
    { x: right, y: FLOOR + 5 },
    { x: left, y: FLOOR + 5 },
  ],
});

const ring = (x: number, y: number, radiusAt: (angle: number) => number): Point[] =>
  curve(96, (t) => {
    const angle = 2 * Math.PI * t;
    return { x: x + radiusAt(angle) * Math.cos(angle), y: y + radiusAt(angle) * Math.sin(angle) };
  });

const POOL = stroke(
  [
    { x: 1540, y: FLOOR + 20 },
    { x: 1660, y: FLOOR + 20 },
  ],
  260,
);
const PLANET = { x: 2600, y: 430 };

function drawTerrain(): Terrain {
  const terrain = new Terrain({ width: WIDTH, height: HEIGHT });
  const ground = [
    box(0, FLOOR, WIDTH, HEIGHT),
    scrawl(4, 0, 4, FLOOR, 20),
    scrawl(WIDTH - 4, 0, WIDTH - 4, FLOOR, 20),
    scrawl(0, 4, WIDTH, 4, 20),
    mound(200, 460, 46),
    scrawl(600, FLOOR - 39, 720, FLOOR - 39, 28),
    scrawl(820, FLOOR - 60, 830, 350, 18),
    scrawl(920, FLOOR - 60, 936, 350, 18),
    scrawl(2130, 450, 2360, 450, 24),
    { type: 'polygon', points: ring(PLANET.x, PLANET.y, (angle) => 90 + 4 * Math.sin(5 * angle)).slice(1) } as const,
    mound(2680, 3300, 180),
  ];
  for (const shape of ground) terrain.paint(shape);
  terrain.carve(POOL);
  terrain.paint(scrawl(1080, 450, 1300, 450, 8), 'oneway');
  // A ledge stops only what comes at it from its own above, so a loop of ledge can be run into from outside.
  // It dips into the floor, so that the hero is above it from the start.
  terrain.paint(
    stroke(
      ring(3520, FLOOR - 98, () => 104),
      8,
    ),
    'oneway',
  );
  return terrain;
}

export function buildGrounds(): World {
  const world = new World({ terrain: drawTerrain() });
  const rungs = curve(20, (t) => ({ x: 1130 + 70 * t + 26 * Math.sin(Math.PI * t), y: FLOOR - 12 - 230 * t }));
  world.addZone({ shape: stroke(rungs, 24), ladder: true });
  world.addZone({ shape: box(1410, FLOOR + 20, 1790, FLOOR + 152), fluid: {} });
  world.addZone({ shape: box(2140, 455, 2350, FLOOR - 50), gravity: { x: 0, y: -1000 } });
  world.addZone({ shape: { type: 'circle', ...PLANET, radius: 180 }, gravity: { toward: PLANET, strength: 1000 } });
  world.addRope({ from: { x: 1600, y: 440 }, to: { x: 1600, y: 640 }, pin: 'start' });
  for (const x of [1880, 1930]) {
    const corners = [-1, 1, 1, -1].map((side, i) => ({ x: x + 16 * side, y: FLOOR - (i < 2 ? 33 : 1) }));
    world.addPolygon({ points: corners });
  }
  return world;
}
