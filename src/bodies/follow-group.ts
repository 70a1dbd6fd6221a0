import { length } from '../geometry/scalar.ts';
import { ASLEEP, type Bodies, IMMOVABLE } from './bodies.ts';
import type { Scene } from './scene.ts';

/** Gives a GROUP's own row the centre of its members' mass, their common motion, and a radius that holds them all. */
export function followGroup(bodies: Bodies, row: number): void {
  const { x, y, vx, vy, mass, radius } = bodies;
  const members = bodies.membersOf(row);
  x[row] = y[row] = vx[row] = vy[row] = radius[row] = 0;
  for (const member of members) {
    const share = mass[member] / mass[row];
    x[row] += x[member] * share;
    y[row] += y[member] * share;
    vx[row] += vx[member] * share;
    vy[row] += vy[member] * share;
  }
  let momentum = 0;
  let inertia = 0;
  for (const member of members) {
    const armX = x[member] - x[row];
    const armY = y[member] - y[row];
    momentum += mass[member] * (armX * vy[member] - armY * vx[member]);
    inertia += mass[member] * (armX * armX + armY * armY);
    radius[row] = Math.max(radius[row], length(armX, armY) + radius[member]);
  }
  bodies.spin[row] = inertia > 0 ? momentum / inertia : 0;
}

/** After the move. A group has no one angle, so it counts what its spin comes to. */
export function followGroups({ bodies, groups, stepTime }: Scene): void {
  for (const row of groups) {
    if (bodies.flags[row] & ASLEEP) continue;
    followGroup(bodies, row);
    bodies.angle[row] += bodies.spin[row] * stepTime;
    let isAnyAwake = false;
    let isAnyAsleep = false;
    for (const member of bodies.membersOf(row)) {
      isAnyAwake ||= !(bodies.flags[member] & (ASLEEP | IMMOVABLE));
      isAnyAsleep ||= (bodies.flags[member] & ASLEEP) !== 0;
    }
    if (isAnyAwake || !isAnyAsleep) continue;
    bodies.flags[row] |= ASLEEP;
    bodies.jumpTo(row, bodies.x[row], bodies.y[row]);
  }
}
