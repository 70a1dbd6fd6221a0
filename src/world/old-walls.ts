import { TERRAIN_ONLY } from '../collision/obstacles.ts';
import { CLASSIC, PINNED } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shapeOf } from '../dynamics/shape-of.ts';
import { ColliderShape } from '../geometry/collider-shape.ts';
import type { Bounds, Point } from '../geometry/point.ts';
import { turn } from '../geometry/polygon.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { AX, AY, BX, BY, LEDGE, MATERIAL, SEGMENT_SIZE } from '../geometry/segment.ts';

/** A place on an old wall is still a wall if there is ground within this many px: tracing moves an edge by less. */
const STILL_THERE = 0.5;
/** A disc may brush past a corner by this share of its radius, so that rough ground does not hold it. */
const BRUSH = 0.25;

type Line = [from: Point, to: Point];

const outline = new ColliderShape();

/** The walls round a thing before paint buried it. It may leave through the paint, but never through these. */
export class OldWalls {
  private readonly scene: Scene;
  /** Solid on their right. */
  readonly walls: Line[];
  readonly box: Bounds;

  constructor(scene: Scene, box: Bounds, walls: Line[]) {
    this.scene = scene;
    this.box = box;
    this.walls = walls;
  }

  /** `unpainted` has the old segments of the chunks that were painted. The others have not gained any. */
  static within(scene: Scene, box: Bounds, unpainted: Map<number, ArrayLike<number>>): OldWalls {
    const walls: Line[] = [];
    const { grid } = scene.obstacles.collider;
    grid.eachChunkIn(box, (chunk) => {
      const data = unpainted.get(chunk) ?? grid.segmentsOf(chunk);
      for (let at = 0; at < data.length; at += SEGMENT_SIZE) {
        if (data[at + MATERIAL] === LEDGE) continue;
        walls.push([
          { x: data[at + AX], y: data[at + AY] },
          { x: data[at + BX], y: data[at + BY] },
        ]);
      }
    });
    return new OldWalls(scene, box, walls);
  }

  /** Whether a point is among these walls. */
  surround({ x, y }: Point): boolean {
    return x > this.box.left && x < this.box.right && y > this.box.top && y < this.box.bottom;
  }

  /** Whether a row can go by (dx, dy) in a straight line, without entering a wall that is still there. */
  allow(row: number, dx: number, dy: number): boolean {
    const { bodies } = this.scene;
    const members = bodies.membersOf(row);
    return (members.length > 0 ? members : [row]).every(
      (member) => bodies.flags[member] & PINNED || this.allowPart(member, { x: dx, y: dy }),
    );
  }

  private allowPart(row: number, move: Point): boolean {
    const { scene } = this;
    const { bodies, links } = scene;
    const { x, y, edges, end, radius } = shapeOf(scene, row, outline);
    const centre = { x, y };
    const sides: Line[] = [];
    for (let at = 0; at < end; at += SEGMENT_SIZE) {
      sides.push([
        { x: x + edges[at + AX], y: y + edges[at + AY] },
        { x: x + edges[at + BX], y: y + edges[at + BY] },
      ]);
    }
    const corners = end > 0 ? sides.map(([from]) => from) : [centre];
    const next = bodies.ahead[row] > 0 ? links.rowB[bodies.ahead[row] - 1] : -1;
    if (next >= 0 && !(bodies.flags[next] & PINNED)) {
      const other = { x: bodies.x[next], y: bodies.y[next] };
      sides.push([centre, other], [other, centre]);
    }
    const isRound = end === 0 && !(bodies.flags[row] & CLASSIC) && !bodies.isRopeNode(row);
    const back = { x: -move.x, y: -move.y };
    const reach = sides.reduce((most, [end]) => Math.max(most, length(end.x - x, end.y - y)), radius);
    for (const wall of this.walls) {
      if (isApart(wall[0].x, wall[1].x, x, move.x, reach) || isApart(wall[0].y, wall[1].y, y, move.y, reach)) continue;
      for (const corner of corners) {
        const place = entry(corner, move, wall);
        if (place && this.stands(place)) return false;
      }
      const [tip] = wall;
      const isStruck = isRound
        ? passesNear(centre, move, tip, (1 - BRUSH) * radius)
        : sides.some((side) => entry(tip, back, side));
      if (isStruck && this.stands(tip)) return false;
    }
    return true;
  }

  private stands({ x, y }: Point): boolean {
    const { obstacles } = this.scene;
    const { mover } = obstacles;
    obstacles.mover = TERRAIN_ONLY;
    const isClear = obstacles.fitsDisc(x, y, STILL_THERE);
    obstacles.mover = mover;
    return !isClear;
  }
}

/** Along one axis: whether a wall from `a` to `b` is further than `reach` from all of a move. */
function isApart(a: number, b: number, from: number, move: number, reach: number): boolean {
  return Math.min(a, b) > from + Math.max(0, move) + reach || Math.max(a, b) < from + Math.min(0, move) - reach;
}

/** Where a moving point crosses a line to its right side, if it does. */
function entry(from: Point, move: Point, [a, b]: Line): Point | null {
  const before = turn(a, b, from);
  if (before > 0) return null;
  const to = { x: from.x + move.x, y: from.y + move.y };
  const after = turn(a, b, to);
  if (after <= 0 || turn(from, to, a) > 0 === turn(from, to, b) > 0) return null;
  const share = before / (before - after);
  return { x: from.x + share * move.x, y: from.y + share * move.y };
}

/** Whether a moving point closes on another, to within `reach`. */
function passesNear(from: Point, move: Point, other: Point, reach: number): boolean {
  const [x, y] = [other.x - from.x, other.y - from.y];
  const share = clamp((x * move.x + y * move.y) / (move.x * move.x + move.y * move.y), 0, 1);
  return share > 0 && length(x - share * move.x, y - share * move.y) < reach;
}
