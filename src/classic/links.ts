import { type Bodies, CHARACTER, IMMOVABLE, PLATFORM, POLYGON, SENSOR, WHEEL } from '../dynamics/bodies.ts';
import { CLASSIC_LINK, FIXED, type Links, SLACK } from '../dynamics/links.ts';
import { length } from '../geometry/scalar.ts';
import { updateRotation } from '../geometry/trig.ts';

/** One end of the link being solved, as it would be after `dt` at its present velocity. */
class End {
  row = FIXED;
  x = 0;
  y = 0;
  nowX = 0;
  nowY = 0;
  armX = 0;
  armY = 0;
  inverseMass = 0;
  inverseInertia = 0;
  angle = 0;
  cos = 1;
  sin = 0;

  /** Turns `x` and `y` from the anchor's into the predicted place. */
  predict(bodies: Bodies, clock: Clock): void {
    const { row } = this;
    this.inverseMass =
      row === FIXED || bodies.flags[row] & (IMMOVABLE | CHARACTER | PLATFORM | SENSOR) ? 0 : 1 / bodies.mass[row];
    this.inverseInertia = this.armX = this.armY = 0;
    this.nowX = this.x;
    this.nowY = this.y;
    if (row === FIXED) return;
    if (bodies.flags[row] & (POLYGON | WHEEL)) {
      this.angle = bodies.angle[row] + bodies.spin[row] * clock.dt;
      updateRotation(this);
      this.armX = this.cos * this.x - this.sin * this.y;
      this.armY = this.sin * this.x + this.cos * this.y;
      this.inverseInertia = this.inverseMass * bodies.turnability(row);
    }
    this.nowX = bodies.x[row] + this.armX;
    this.nowY = bodies.y[row] + this.armY;
    this.x = this.nowX + bodies.vx[row] * clock.dt;
    this.y = this.nowY + bodies.vy[row] * clock.dt;
  }
}

interface Clock {
  dt: number;
}

const a = new End();
const b = new End();

/**
 * One pass over the links that have a classic end. It corrects where the ends are heading, by changing their velocities.
 * A repeated pass skips springs, which would otherwise act twice.
 */
export function relaxLinks(links: Links, bodies: Bodies, clock: Clock, repeated: boolean): void {
  const { dt } = clock;
  const { vx, vy, spin } = bodies;
  for (let link = 0; link < links.count; link++) {
    if (!(links.flags[link] & CLASSIC_LINK) || (repeated && links.compliance[link] > 0)) continue;
    a.row = links.rowA[link];
    a.x = links.ax[link];
    a.y = links.ay[link];
    a.predict(bodies, clock);
    b.row = links.rowB[link];
    b.x = links.bx[link];
    b.y = links.by[link];
    b.predict(bodies, clock);

    // Ends that are about to pass through each other have a negative distance, or a stiff link would turn round.
    const passing = (b.x - a.x) * (b.nowX - a.nowX) + (b.y - a.y) * (b.nowY - a.nowY) < 0;
    const slack = links.flags[link] & SLACK;
    const distance = length(b.x - a.x, b.y - a.y) * (passing && !slack ? -1 : 1);
    const stretch = distance - links.length[link];
    if (stretch < 0 && slack) continue;
    const nx = distance !== 0 ? (b.x - a.x) / distance : 1;
    const ny = distance !== 0 ? (b.y - a.y) / distance : 0;
    const leverA = a.armX * ny - a.armY * nx;
    const leverB = b.armX * ny - b.armY * nx;
    const inverseMass =
      a.inverseMass + b.inverseMass + a.inverseInertia * leverA * leverA + b.inverseInertia * leverB * leverB;
    if (inverseMass === 0) continue;
    const impulse = stretch / (inverseMass * dt + links.compliance[link] / dt);
    if (a.inverseMass > 0) {
      vx[a.row] += impulse * nx * a.inverseMass;
      vy[a.row] += impulse * ny * a.inverseMass;
      spin[a.row] += impulse * leverA * a.inverseInertia;
    }
    if (b.inverseMass > 0) {
      vx[b.row] -= impulse * nx * b.inverseMass;
      vy[b.row] -= impulse * ny * b.inverseMass;
      spin[b.row] -= impulse * leverB * b.inverseInertia;
    }
  }
}
