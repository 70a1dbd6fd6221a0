import { CHARACTER, DRIVEN, STANDING } from '../bodies.ts';
import { NO_MATERIAL } from '../kernel/contact-layout.ts';
import type { Predictions } from '../predictions.ts';
import type { Space } from '../space.ts';

/** A character's feet hold on anything that it can stand on, and its sides are slick. */
const FOOTHOLD = 2;
/** A normal within this cosine of a character's up is under its feet, and within this one, can rest on its head. */
const UNDERFOOT = 0.3;
const OVERHEAD = 0.9;

export class Surfaces {
  /** The caller of `mix` sets the normal, toward A, and reads the rest. */
  nx = 0.5;
  ny = 0.5;
  friction = 0.5;
  restitution = 0.5;
  tangentSpeed = 0.5;
  private readonly space: Space;
  private readonly predictions: Predictions;

  constructor(space: Space, predictions: Predictions) {
    this.space = space;
    this.predictions = predictions;
  }

  /** Works out the friction and restitution between two things, or between a thing and the ground's `material`. */
  mix(a: number, b: number, material: number): void {
    const { flags, friction, bounce } = this.space.bodies;
    if (material !== NO_MATERIAL) {
      const ground = this.space.obstacles.collider.materials[material];
      this.friction = flags[a] & (DRIVEN | CHARACTER) ? 0 : friction[a] * ground.friction;
      this.restitution = flags[a] & CHARACTER ? 0 : Math.max(bounce[a], ground.bounce);
      this.tangentSpeed = ground.surfaceSpeed;
      return;
    }
    const both = flags[a] | flags[b];
    this.friction =
      both & DRIVEN ? 0 : friction[a] === friction[b] ? friction[a] : Math.sqrt(friction[a] * friction[b]);
    this.restitution = bounce[a] > bounce[b] ? bounce[a] : bounce[b];
    this.tangentSpeed = 0;
    if (both & CHARACTER) this.mixWithCharacter(a, b);
  }

  private mixWithCharacter(a: number, b: number): void {
    const { predictions } = this;
    const { flags } = this.space.bodies;
    const character = flags[a] & CHARACTER ? a : b;
    const rise = this.nx * predictions.upX[character] + this.ny * predictions.upY[character];
    if (Math.abs(rise) <= OVERHEAD) this.friction = 0;
    const upper = rise > 0 ? a : b;
    if ((flags[upper] & (CHARACTER | STANDING)) !== (CHARACTER | STANDING) || Math.abs(rise) < UNDERFOOT) return;
    this.friction = FOOTHOLD;
    this.restitution = 0;
    this.tangentSpeed = predictions.tread[upper];
  }
}
