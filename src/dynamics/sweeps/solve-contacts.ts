import type { Contacts } from '../../collision/polygon-contacts.ts';
import { clamp } from '../../geometry/scalar.ts';

/** Passes over the contacts. A resting polygon starts from its last answer and needs one. */
const MAX_PASSES = 24;
/** A pass that changes the velocity by less than this, in px/s, is the last. */
const SETTLED_SPEED = 0.002;
/** So is one that changes it by less than this share of the speed that it leaves. */
const SETTLED_SHARE = 0.002;

/** How a rigid polygon of mass 1 is moving. */
export class Motion {
  vx = 0;
  vy = 0;
  spin = 0;
  inverseInertia = 0;
}

/**
 * Sequential impulses: changes `motion` until each contact parts at least as fast as it must, with Coulomb friction.
 * The contacts' impulses on entry are a first guess, and on return are the answer.
 */
export function solveContacts({ list, count }: Contacts, motion: Motion): void {
  const { inverseInertia } = motion;
  let { vx, vy, spin } = motion;
  for (let i = 0; i < count; i++) {
    const contact = list[i];
    const { nx, ny, armX, armY, normalImpulse, tangentImpulse } = contact;
    contact.normalLever = armX * ny - armY * nx;
    contact.tangentLever = armX * nx + armY * ny;
    contact.normalMass = 1 / (1 + inverseInertia * contact.normalLever * contact.normalLever);
    contact.tangentMass = 1 / (1 + inverseInertia * contact.tangentLever * contact.tangentLever);
    vx += normalImpulse * nx - tangentImpulse * ny;
    vy += normalImpulse * ny + tangentImpulse * nx;
    spin += inverseInertia * (normalImpulse * contact.normalLever + tangentImpulse * contact.tangentLever);
  }
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let change = 0;
    for (let i = 0; i < count; i++) {
      const contact = list[i];
      const { nx, ny, normalLever, tangentLever } = contact;
      const shortfall = contact.parting - (vx * nx + vy * ny + spin * normalLever);
      const wanted = shortfall * contact.normalMass;
      const normal = wanted > -contact.normalImpulse ? wanted : -contact.normalImpulse;
      contact.normalImpulse += normal;
      vx += normal * nx;
      vy += normal * ny;
      spin += normal * inverseInertia * normalLever;

      const limit = contact.friction * contact.normalImpulse;
      const slip = vy * nx - vx * ny + spin * tangentLever - contact.surfaceSpeed;
      const tangent =
        clamp(contact.tangentImpulse - slip * contact.tangentMass, -limit, limit) - contact.tangentImpulse;
      contact.tangentImpulse += tangent;
      vx -= tangent * ny;
      vy += tangent * nx;
      spin += tangent * inverseInertia * tangentLever;
      change += Math.abs(normal) + Math.abs(tangent);
    }
    if (change < SETTLED_SPEED + SETTLED_SHARE * (Math.abs(vx) + Math.abs(vy))) break;
  }
  motion.vx = vx;
  motion.vy = vy;
  motion.spin = spin;
}
