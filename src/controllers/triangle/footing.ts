// Which surface a triangle is rolling on. To the steering it is a wheel: the circle through its vertices.

import type { Obstacles } from '../../collision/obstacles.ts';
import { CLUSTER, PLATFORM } from '../../dynamics/bodies.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { LEDGE, LEDGE_NORMAL, MATERIAL, OWNER, Probe, SLOPE_X, SLOPE_Y } from '../../geometry/segment.ts';
import { Sweep } from '../../geometry/sweep.ts';

/** A surface whose normal opposes the travel by more than this cosine is in the way, and a grip moves over to it. */
const IN_THE_WAY = 0.25;

const probe = new Probe();
const sight = new Sweep();

/** What is being looked for. Numbers go by it and not by arguments or closures, which V8 would allocate. */
const wish = new (class {
  kind: 'ground' | 'nearest' | 'same' = 'ground';
  reach = 0.5;
  /** Up, or the normal of the surface that is held. */
  x = 0.5;
  y = 0.5;
  /** The cosine of the steepest ground, or the sign of the roll. */
  slant = 0.5;
})();

/** A tip is a needle if there is nothing this far to either side of it, in px, at any of these depths. */
const NEEDLE_HALF_WIDTH = 2;
const NEEDLE_DEPTHS = [0.5, 1.5, 3.5];

/** Only a classic triangle's vertices collide, and they cannot stand on the point that `probe` has found. */
function isNeedle(obstacles: Obstacles): boolean {
  const { x, y, nx, ny, distance } = probe;
  return !NEEDLE_DEPTHS.some((depth) =>
    [-NEEDLE_HALF_WIDTH, NEEDLE_HALF_WIDTH].some((aside) =>
      obstacles.hitTest(x - nx * (distance + depth) - ny * aside, y - ny * (distance + depth) + nx * aside),
    ),
  );
}

export class Footing {
  /** The surface's smoothed normal. */
  nx = 0;
  ny = -1;
  /** From the triangle's centre. */
  distance = 0;
  /** Its material's. */
  friction = 1;
  surfaceSpeed = 0;

  /** Takes the nearest surface within `reach` whose normal is within the cosine `least` of `up`. */
  findGround(scene: Scene, row: number, reach: number, upX: number, upY: number, least: number): boolean {
    wish.kind = 'ground';
    wish.reach = reach;
    wish.x = upX;
    wish.y = upY;
    wish.slant = least;
    return this.choose(scene, row);
  }

  findNearest(scene: Scene, row: number, reach: number): boolean {
    wish.kind = 'nearest';
    wish.reach = reach;
    return this.choose(scene, row);
  }

  /** Keeps to the same surface round its bends, until the wheel meets another. `direction` is the sign of the roll. */
  follow(scene: Scene, row: number, reach: number, direction: number): boolean {
    wish.kind = 'same';
    wish.reach = reach;
    wish.x = this.nx;
    wish.y = this.ny;
    wish.slant = direction;
    return this.choose(scene, row);
  }

  /** Takes the best of the places where a circle round the centre would touch the terrain. False if there is none. */
  private choose({ bodies, obstacles }: Scene, row: number): boolean {
    const { kind, reach, x, y, slant } = wish;
    const { nearby } = obstacles;
    probe.x = sight.x = bodies.x[row];
    probe.y = sight.y = bodies.y[row];
    nearby.left = probe.x - reach;
    nearby.top = probe.y - reach;
    nearby.right = probe.x + reach;
    nearby.bottom = probe.y + reach;
    obstacles.gather();
    const { data, offsets, count } = nearby;
    let best = -Infinity;
    for (let i = 0; i < count; i++) {
      const at = offsets[i];
      if (!probe.touches(data, at) || probe.distance > reach) continue;
      const nx = probe.onCorner ? probe.nx : data[at + SLOPE_X];
      const ny = probe.onCorner ? probe.ny : data[at + SLOPE_Y];
      // A ledge is ground only to a triangle that is above it, and not part way through.
      if (data[at + MATERIAL] === LEDGE && (ny >= LEDGE_NORMAL || probe.distance < bodies.radius[row] / 2)) continue;
      const alike = nx * x + ny * y;
      if (kind === 'ground' && alike < slant) continue;
      const isInTheWay = slant * (nx * y - ny * x) > IN_THE_WAY && probe.distance <= bodies.radius[row];
      const points = kind !== 'same' ? -probe.distance : isInTheWay ? 3 - alike : alike - probe.distance / reach;
      if (points <= best) continue;
      if (bodies.flags[row] & CLUSTER && isNeedle(obstacles)) continue;
      // A ledge behind a thin wall is within reach, but is nothing to stand on.
      sight.dx = -probe.nx * probe.distance;
      sight.dy = -probe.ny * probe.distance;
      sight.time = 1;
      for (let j = 0; j < count; j++) if (data[offsets[j] + MATERIAL] !== LEDGE) sight.againstFace(data, offsets[j]);
      if (sight.time < 0.999) continue;
      best = points;
      this.nx = nx;
      this.ny = ny;
      this.distance = probe.distance;
      this.friction = obstacles.materialOf(data, at).friction;
      this.surfaceSpeed = obstacles.materialOf(data, at).surfaceSpeed;
      // On another thing it rolls at a speed relative to that one's. On a platform its own speed is relative already.
      const owner = data[at + OWNER] - 1;
      if (owner >= 0 && !(bodies.flags[owner] & PLATFORM))
        this.surfaceSpeed = bodies.vy[owner] * nx - bodies.vx[owner] * ny;
    }
    return best > -Infinity;
  }
}
