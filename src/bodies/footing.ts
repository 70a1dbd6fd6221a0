// Which surface a triangle is rolling on. To the steering it is a wheel: the circle through its vertices.
import { Probe, SLOPE_X, SLOPE_Y } from '../geometry/segment.ts';
import { Sweep } from '../geometry/sweep.ts';
import type { Scene } from './scene.ts';

/** A surface whose normal opposes the travel by more than this cosine is in the way, and a grip moves over to it. */
const IN_THE_WAY = 0.25;

const probe = new Probe();
const sight = new Sweep();

export class Footing {
  /** The surface's smoothed normal. */
  nx = 0;
  ny = -1;
  /** From the triangle's centre. */
  distance = 0;
  /** Its material's. */
  friction = 1;

  /** Takes the nearest surface within `reach` whose normal is within the cosine `least` of `up`. */
  findGround(scene: Scene, row: number, reach: number, upX: number, upY: number, least: number): boolean {
    return this.choose(scene, row, reach, (nx, ny, distance) => (nx * upX + ny * upY >= least ? -distance : -Infinity));
  }

  findNearest(scene: Scene, row: number, reach: number): boolean {
    return this.choose(scene, row, reach, (_x, _y, distance) => -distance);
  }

  /** Keeps to the same surface round its bends, until the wheel meets another. `direction` is the sign of the roll. */
  follow(scene: Scene, row: number, reach: number, direction: number): boolean {
    const { nx: heldX, ny: heldY } = this;
    const radius = scene.bodies.radius[row];
    return this.choose(scene, row, reach, (nx, ny, distance) => {
      const alike = nx * heldX + ny * heldY;
      const opposes = direction * (nx * heldY - ny * heldX);
      return opposes > IN_THE_WAY && distance <= radius ? 3 - alike : alike - distance / reach;
    });
  }

  /** Takes the best of the places where a circle round the centre would touch the terrain. False if there is none. */
  private choose(
    { bodies, collider }: Scene,
    row: number,
    reach: number,
    score: (nx: number, ny: number, distance: number) => number,
  ): boolean {
    const { nearby } = collider;
    probe.x = sight.x = bodies.x[row];
    probe.y = sight.y = bodies.y[row];
    collider.grid.gather(nearby.around(probe.x, probe.y, reach));
    const { data, offsets, count } = nearby;
    let best = -Infinity;
    for (let i = 0; i < count; i++) {
      const at = offsets[i];
      if (!probe.touches(data, at) || probe.distance > reach) continue;
      const nx = probe.onCorner ? probe.nx : data[at + SLOPE_X];
      const ny = probe.onCorner ? probe.ny : data[at + SLOPE_Y];
      const points = score(nx, ny, probe.distance);
      if (points <= best) continue;
      // A ledge behind a thin wall is within reach, but is nothing to stand on.
      sight.dx = -probe.nx * probe.distance;
      sight.dy = -probe.ny * probe.distance;
      sight.time = 1;
      for (let j = 0; j < count; j++) sight.againstFace(data, offsets[j]);
      if (sight.time < 0.999) continue;
      best = points;
      this.nx = nx;
      this.ny = ny;
      this.distance = probe.distance;
      this.friction = collider.materialOf(data, at).friction;
    }
    return best > -Infinity;
  }
}
