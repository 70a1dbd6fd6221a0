import { length } from '../geometry/scalar.ts';
import { atan2, rotationOf } from '../geometry/trig.ts';
import { ASLEEP, type Bodies, IMMOVABLE } from './bodies.ts';
import type { Scene } from './scene.ts';

/** Gives a GROUP's own row the centre of its members' mass, their common motion, and a radius that holds them all. */
export function followGroup(bodies: Bodies, row: number): void {
  const { x, y, vx, vy, mass, radius } = bodies;
  const members = bodies.membersOf(row);
  const perMass = 1 / mass[row];
  let centreX = 0;
  let centreY = 0;
  let meanVx = 0;
  let meanVy = 0;
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    const share = mass[member] * perMass;
    centreX += x[member] * share;
    centreY += y[member] * share;
    meanVx += vx[member] * share;
    meanVy += vy[member] * share;
  }
  let momentum = 0;
  let inertia = 0;
  let reach = 0;
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    const armX = x[member] - centreX;
    const armY = y[member] - centreY;
    momentum += mass[member] * (armX * vy[member] - armY * vx[member]);
    inertia += mass[member] * (armX * armX + armY * armY);
    const far = length(armX, armY) + radius[member];
    if (far > reach) reach = far;
  }
  x[row] = centreX;
  y[row] = centreY;
  vx[row] = meanVx;
  vy[row] = meanVy;
  radius[row] = reach;
  bodies.revision++;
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
    const members = bodies.membersOf(row);
    for (let i = 0; i < members.length && !isAnyAwake; i++) {
      isAnyAwake = !(bodies.flags[members[i]] & (ASLEEP | IMMOVABLE));
      isAnyAsleep ||= (bodies.flags[members[i]] & ASLEEP) !== 0;
    }
    if (isAnyAwake || !isAnyAsleep) continue;
    bodies.flags[row] |= ASLEEP;
    bodies.jumpTo(row, bodies.x[row], bodies.y[row]);
  }
}

/** Gives a classic polygon's own row the rigid pose and motion that best fit its particles. */
export function followMembers(bodies: Bodies, row: number): void {
  const { points } = bodies.hull(row);
  const members = bodies.membersOf(row);
  const { x, y, vx, vy } = bodies;
  x[row] = y[row] = vx[row] = vy[row] = 0;
  for (const member of members) {
    x[row] += x[member] / members.length;
    y[row] += y[member] / members.length;
    vx[row] += vx[member] / members.length;
    vy[row] += vy[member] / members.length;
  }
  let momentum = 0;
  let inertia = 0;
  let aligned = 0;
  let turned = 0;
  for (let i = 0; i < members.length; i++) {
    const armX = x[members[i]] - x[row];
    const armY = y[members[i]] - y[row];
    momentum += armX * vy[members[i]] - armY * vx[members[i]];
    inertia += armX * armX + armY * armY;
    const restX = bodies.cos[row] * points[i].x - bodies.sin[row] * points[i].y;
    const restY = bodies.sin[row] * points[i].x + bodies.cos[row] * points[i].y;
    aligned += restX * armX + restY * armY;
    turned += restX * armY - restY * armX;
  }
  const { angle, cos, sin } = rotationOf(bodies.angle[row] + atan2(turned, aligned));
  bodies.spin[row] = inertia > 0 ? momentum / inertia : 0;
  bodies.angle[row] = angle;
  bodies.cos[row] = cos;
  bodies.sin[row] = sin;
}
