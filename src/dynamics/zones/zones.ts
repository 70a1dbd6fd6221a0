// Fluids, wind and gravity. At the start of a step each adds what it does to the rows that are in it.
import { KinematicSet } from '../../collision/kinematic-set.ts';
import type { KinematicShape } from '../../collision/kinematic-shape.ts';
import { ACROSS, INSIDE, sample } from '../../collision/region.ts';
import { ColliderShape } from '../../geometry/collider-shape.ts';
import type { Bounds } from '../../geometry/point.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { areaOf, UNIT_AREA } from '../area.ts';
import { AFFECTED, ASLEEP, CHARACTER, CLASSIC, DISC, IMMOVABLE, POLYGON } from '../bodies.ts';
import { shapeOf } from '../shape-of.ts';
import type { Space } from '../space.ts';
import { LOOK_AHEAD, sampleOutline } from './sample-body.ts';
import type { Zone } from './zone.ts';

/** A fluid lifts a thing by at most this many times its own weight. */
const MOST_BUOYANCY = 200;
/** The share of a body's radius of gyration at which drag may act. Past all of it, drag would add energy. */
const MOST_LEVER = 0.9;

const box: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
const outline = new ColliderShape();
/** The share of the row in hand that is in the zone in hand, and the middle of that part, from the row's centre. */
const part = { share: 0.5, x: 0.5, y: 0.5 };
/** For the row in hand: the mass of fluid that it displaces over its own mass, and the first moments of that. */
const displaced = { ratio: 0.5, momentX: 0.5, momentY: 0.5 };

export class Zones {
  readonly shapes = new KinematicSet();
  /** In the order of `shapes`. */
  private readonly list: Zone[] = [];
  private readonly space: Space;

  constructor(space: Space) {
    this.space = space;
  }

  add(zone: Zone): void {
    this.shapes.add(zone.kinematic);
    this.list.push(zone);
  }

  remove(row: number): void {
    const index = this.shapes.remove(row);
    if (index >= 0) this.list.splice(index, 1);
  }

  has(kinematic: KinematicShape): boolean {
    return this.shapes.list.includes(kinematic);
  }

  clear(): void {
    this.shapes.clear();
    this.list.length = 0;
  }

  /** The oldest ladder that a row overlaps, or null. */
  ladderAt(row: number): KinematicShape | null {
    const { space, list } = this;
    if (list.length === 0) return null;
    const { items, count } = this.shapes.near(this.enclose(row));
    for (let i = 0; i < count; i++) {
      const { effects, kinematic } = list[items[i]];
      if (
        effects.ladder &&
        space.bodies.meet(row, kinematic.row) &&
        shapeOf(space, row, outline, 0).overlaps(kinematic)
      )
        return kinematic;
    }
    return null;
  }

  /** After `takeForces`. */
  act(): void {
    const { list, shapes } = this;
    const { bodies } = this.space;
    const { flags, x, y, radius } = bodies;
    const { left, top, right, bottom } = shapes.bounds;
    for (let row = 0; row < bodies.count; row++) {
      if (!(flags[row] & (DISC | POLYGON | CHARACTER | CLASSIC)) || flags[row] & (ASLEEP | IMMOVABLE)) continue;
      if (
        x[row] + radius[row] < left ||
        x[row] - radius[row] > right ||
        y[row] + radius[row] < top ||
        y[row] - radius[row] > bottom
      )
        continue;
      const { items, count } = shapes.near(this.enclose(row));
      displaced.ratio = displaced.momentX = displaced.momentY = 0;
      for (let i = 0; i < count; i++)
        if (bodies.meet(row, list[items[i]].kinematic.row)) this.actOn(row, list[items[i]]);
      if (displaced.ratio > 0) this.lift(row);
    }
  }

  private enclose(row: number): Bounds {
    const { x, y, radius } = this.space.bodies;
    box.left = x[row] - radius[row];
    box.top = y[row] - radius[row];
    box.right = x[row] + radius[row];
    box.bottom = y[row] + radius[row];
    return box;
  }

  private actOn(row: number, zone: Zone): void {
    const { bodies } = this.space;
    const { fluid, wind, gravity } = zone.effects;
    if (gravity) this.pull(row, zone);
    if (!fluid && !wind) return;
    this.measure(row, zone);
    const { share } = part;
    if (share === 0) return;
    bodies.flags[row] |= AFFECTED;
    if (wind) {
      bodies.pushX[row] += share * wind.x;
      bodies.pushY[row] += share * wind.y;
    }
    // Fluids that overlap do not add up: the older has its part, and the newer what is left.
    const added = fluid ? Math.min(share, 1 - bodies.submerged[row]) : 0;
    if (!fluid || added <= 0) return;
    const ratio = Math.min(
      MOST_BUOYANCY,
      (added * areaOf(this.space, row) * fluid.density) / (UNIT_AREA * bodies.mass[row]),
    );
    displaced.ratio += ratio;
    displaced.momentX += ratio * part.x;
    displaced.momentY += ratio * part.y;
    // A light thing is held back by all the fluid that it has to move.
    const drag = fluid.drag * Math.max(added, ratio);
    bodies.submerged[row] += added;
    bodies.fluidDrag[row] += drag;
    const weight = drag > 0 ? drag / bodies.fluidDrag[row] : added / bodies.submerged[row];
    // The drag acts at the middle of the part that is under, so that a paddle wheel drives and a current turns what it catches.
    const turnability = bodies.flags[row] & POLYGON ? bodies.turnability(row) : 0;
    const lever = turnability > 0 ? 1 / Math.max(1, (Math.sqrt(turnability) * length(part.x, part.y)) / MOST_LEVER) : 0;
    const armX = lever * part.x;
    const armY = lever * part.y;
    const spin = bodies.spin[row];
    bodies.flowX[row] += weight * (fluid.flow.x + spin * armY - bodies.flowX[row]);
    bodies.flowY[row] += weight * (fluid.flow.y - spin * armX - bodies.flowY[row]);
    bodies.pushSpin[row] +=
      drag * turnability * (armX * (fluid.flow.y - bodies.vy[row]) - armY * (fluid.flow.x - bodies.vx[row]));
  }

  /** The newest zone that has the row's centre decides its gravity. */
  private pull(row: number, { kinematic, region, effects: { gravity } }: Zone): void {
    const { bodies, stepTime } = this.space;
    // Half way through the step, or an orbit would spiral outward.
    sample.x = bodies.x[row] + 0.5 * bodies.vx[row] * stepTime - kinematic.x;
    sample.y = bodies.y[row] + 0.5 * bodies.vy[row] * stepTime - kinematic.y;
    if (!gravity || region.locate(true) !== INSIDE) return;
    const isCentral = 'toward' in gravity;
    const x = isCentral ? gravity.toward.x - kinematic.origin.x - sample.x : gravity.x;
    const y = isCentral ? gravity.toward.y - kinematic.origin.y - sample.y : gravity.y;
    const scale = isCentral ? gravity.strength / Math.max(1, length(x, y)) : 1;
    bodies.flags[row] |= AFFECTED;
    bodies.gravityX[row] = x * scale;
    bodies.gravityY[row] = y * scale;
  }

  /** Sets `part`. */
  private measure(row: number, { kinematic, region }: Zone): void {
    const { space } = this;
    const { bodies, stepTime } = space;
    const radius = bodies.radius[row];
    sample.x = bodies.x[row] + LOOK_AHEAD * bodies.vx[row] * stepTime - kinematic.x;
    sample.y = bodies.y[row] + LOOK_AHEAD * bodies.vy[row] * stepTime - kinematic.y;
    sample.left = sample.top = -radius;
    sample.right = sample.bottom = radius;
    const place = region.locate(radius === 0);
    part.x = part.y = 0;
    part.share = place === INSIDE ? 1 : 0;
    if (place !== ACROSS) return;
    const area = sampleOutline(space, row);
    region.measure();
    if (sample.area < 1e-9 * area) return;
    part.share = clamp(sample.area / area, 0, 1);
    part.x = sample.momentX / sample.area;
    part.y = sample.momentY / sample.area;
  }

  /** Archimedes' principle, at the middle of the part that is under. */
  private lift(row: number): void {
    const { bodies } = this.space;
    const x = -bodies.gravityX[row] * bodies.gravityScale[row];
    const y = -bodies.gravityY[row] * bodies.gravityScale[row];
    bodies.pushX[row] += displaced.ratio * x;
    bodies.pushY[row] += displaced.ratio * y;
    if (bodies.flags[row] & POLYGON)
      bodies.pushSpin[row] += (displaced.momentX * y - displaced.momentY * x) * bodies.turnability(row);
  }
}
