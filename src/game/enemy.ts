import type { Character } from '../controllers/character/types.ts';
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import { rotationOf } from '../geometry/trig.ts';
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
/** How far under its feet it feels for a ledge, in px. */
const FOOTING = 2;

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
    up: flying ? undefined : 'gravity',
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
      const { cos, sin } = rotationOf(body.angle);
      body.vx -= body.input.move * body.runSpeed * cos;
      body.vy -= body.input.move * body.runSpeed * sin;
    }
    // On a perch with no way off, it stands still.
    body.input.move = body.grounded && !this.isBlocked(this.heading) ? this.heading : 0;
  }

  /** By a wall or a drop. It looks in its own frame, so it can walk on a ceiling or a planet. */
  private isBlocked(way: number): boolean {
    const { body, world } = this;
    if (body.wall === way) return true;
    const ahead = body.width / 2 + (2 * body.runSpeed) / world.stepRate;
    const { cos, sin } = rotationOf(body.angle);
    const at = (across: number, down: number): Point => ({
      x: body.x + across * cos - down * sin,
      y: body.y + down * cos + across * sin,
    });
    const ray = { collidesWith: ~(PLAYER | ENEMY | ROPE) };
    // Where something is in the way there is no ledge, and it walks on to find out whether that is a wall.
    const eyes = -body.height / 4;
    if (world.raycast(at(0, eyes), at(way * ahead, eyes), ray)) return false;
    const span = ahead + body.width / 2;
    const feet = body.height / 2;
    const lowest = feet + STEP_HEIGHT + STEEPEST_GRADIENT * span;
    const ground = world.raycast(at(way * ahead, eyes), at(way * ahead, lowest), ray);
    if (!ground) return body.angle === 0 || !this.isLedgeAt(at(way * ahead, feet + FOOTING));
    // Going downhill it stands on its rear corner, so the ground ahead may be lower by the slope across its whole width.
    const descent = ({ x, y }: Point): number => (way * (x * cos + y * sin)) / Math.max(x * sin - y * cos, 0.01);
    const gradient = Math.max(0, descent(ground.normal), descent(body.groundNormal));
    const drop = (ground.y - body.y) * cos - (ground.x - body.x) * sin - feet;
    return (
      drop > STEP_HEIGHT + Math.min(gradient, STEEPEST_GRADIENT) * span ||
      (drop > STEP_HEIGHT / 2 && descent(ground.normal) > STEEPEST_GRADIENT)
    );
  }

  /** A ray meets a one-way ledge only from the level's above, so one that is turned feels for it. */
  private isLedgeAt({ x, y }: Point): boolean {
    const { body, world } = this;
    if (!body.ground) return world.terrain?.materialAt(x, y) === 'oneway';
    return world.overlap({ type: 'circle', x, y, radius: FOOTING }).some((thing) => thing === body.ground);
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
