import type { Character } from '../controllers/character/types.ts';
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Marker } from '../level/level.ts';
import type { World } from '../world/world.ts';
import { ENEMY, PLAYER, ROPE } from './hero.ts';
import { numberOf } from './properties.ts';

/** In px/s. */
const SPEED = 50;
/** How far a flier goes to each side of its marker, in px. */
const RANGE = 90;
/** An enemy is as large as its marker, within these sizes in px. */
const SMALLEST = 16;
const LARGEST = 256;
/** The same for every size, in px, so that a large enemy does not stride off a ledge. */
const STEP_HEIGHT = 6;
/** It turns at ground that falls by more than this for each px across: 45°, a little less than it can climb back up. */
const STEEPEST_GRADIENT = 1;

export function addEnemy(world: World, marker: Marker): Character {
  const { flying, spiky } = marker.properties;
  return world.addCharacter({
    x: marker.x,
    y: marker.y,
    width: clamp(marker.width, SMALLEST, LARGEST),
    height: clamp(marker.height, SMALLEST, LARGEST),
    runSpeed: numberOf(marker, 'speed', SPEED, 0, 2000),
    stepHeight: STEP_HEIGHT,
    motion: flying ? 'drift' : 'walk',
    role: 'enemy',
    stompable: !spiky,
    category: ENEMY,
    // They pass each other, or two that met would turn back and leave the rest of their beat unguarded.
    collidesWith: flying ? PLAYER : ~ENEMY,
  });
}

/** Walks to and fro between walls and ledges, or flies to and fro about its marker. */
export class Enemy {
  readonly body: Character;
  readonly marker: Marker;
  /** -1 or 1. */
  heading: number;
  private readonly world: World;
  private readonly range: number;

  constructor(world: World, marker: Marker, body: Character) {
    this.world = world;
    this.marker = marker;
    this.body = body;
    this.range = numberOf(marker, 'range', RANGE, 0, 100_000);
    this.heading = marker.properties.right ? 1 : -1;
  }

  /** Before each step. */
  think(): void {
    if (!this.body.alive) return;
    if (this.body.motion === 'drift') this.fly();
    else this.walk();
  }

  private walk(): void {
    const { body } = this;
    if (body.grounded && this.isBlocked(this.heading)) {
      this.heading = -this.heading;
      body.vx -= body.input.move * body.runSpeed;
    }
    // On a perch with no way off, it stands still.
    body.input.move = body.grounded && !this.isBlocked(this.heading) ? this.heading : 0;
  }

  private isBlocked(way: number): boolean {
    const { body, world } = this;
    if (body.wall === way) return true;
    const ahead = body.width / 2 + (2 * body.runSpeed) / world.stepRate;
    const x = body.x + way * ahead;
    const ray = { collidesWith: ~(PLAYER | ENEMY | ROPE) };
    // Where something is in the way there is no ledge, and it walks on to find out whether that is a wall.
    const eyes = body.y - body.height / 4;
    if (world.raycast({ x: body.x, y: eyes }, { x, y: eyes }, ray)) return false;
    const span = ahead + body.width / 2;
    const feet = body.y + body.height / 2;
    const ground = world.raycast({ x, y: eyes }, { x, y: feet + STEP_HEIGHT + STEEPEST_GRADIENT * span }, ray);
    if (!ground) return true;
    // Going downhill it stands on its rear corner, so the ground ahead may be lower by the slope across its whole width.
    const descent = ({ x, y }: Point): number => (way * x) / Math.max(-y, 0.01);
    const gradient = Math.max(0, descent(ground.normal), descent(body.groundNormal));
    const drop = ground.y - feet;
    return (
      drop > STEP_HEIGHT + Math.min(gradient, STEEPEST_GRADIENT) * span ||
      (drop > STEP_HEIGHT / 2 && descent(ground.normal) > STEEPEST_GRADIENT)
    );
  }

  private fly(): void {
    const { body, marker, world } = this;
    const vertical = Boolean(marker.properties.vertical);
    const out = (vertical ? body.y - marker.y : body.x - marker.x) * this.heading;
    const bumped = world.contacts(body).some(({ normal }) => (vertical ? normal.y : normal.x) * this.heading < -0.5);
    if (bumped || out >= this.range) this.heading = -this.heading;
    body[vertical ? 'vy' : 'vx'] = this.range > 0 ? this.heading * body.runSpeed : 0;
  }
}
