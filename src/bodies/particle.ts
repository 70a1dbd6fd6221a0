import { AFFECTED, CLASSIC, DISC, PINNED } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { unbury } from '../dynamics/sweeps/free-place.ts';
import { checkBoolean, checkNumber, checkObject } from '../errors.ts';
import type { Point } from '../geometry/point.ts';
import type { Particle, ParticleOptions } from '../types/thing.ts';
import { type ColumnOption, type Columns, checkCollision, checkColumns, checkRadius } from './options.ts';
import { PhysicalHandle } from './physical-handle.ts';

const DEFAULT_RADIUS = 2;

export class ParticleHandle extends PhysicalHandle implements Particle {
  readonly kind = 'particle';

  get previous(): Point {
    if (this.collision === 'swept') return { x: this.read('previousX'), y: this.read('previousY') };
    // In Verlet's own terms, writing a velocity moves the previous position.
    return { x: this.x - this.vx * this.scene.stepTime, y: this.y - this.vy * this.scene.stepTime };
  }

  get lastGood(): Point {
    return { x: this.x, y: this.y };
  }

  get radius(): number {
    return this.read('radius');
  }

  set radius(value: number) {
    const radius = checkRadius(value);
    const bodies = this.living();
    this.scene.disturb(this.row);
    bodies.radius[this.row] = radius;
    bodies.revision++;
    unbury(this.scene, this.row);
  }
}

export function addParticle(scene: Scene, options: ParticleOptions): ParticleHandle {
  checkObject('The options', options, '{ x: 100, y: 50 }');
  const x = checkNumber('x', options.x);
  const y = checkNumber('y', options.y);
  const radius = checkRadius(options.radius ?? DEFAULT_RADIUS);
  const pinned = checkBoolean('pinned', options.pinned ?? false);
  const kind = checkCollision(options.collision) === 'swept' ? DISC : CLASSIC;
  const row = addRow(scene, kind | (pinned ? PINNED : 0), { x, y }, checkColumns(options));
  scene.bodies.radius[row] = radius;
  const particle = new ParticleHandle(scene, row);
  scene.owners[row] = particle;
  return particle;
}

/** Everything given has been checked. */
export function addRow({ bodies, gravity }: Scene, flags: number, centre: Point, columns: Columns): number {
  const row = bodies.add();
  bodies.flags[row] = flags | (columns.damping > 0 || columns.angularDamping > 0 ? AFFECTED : 0);
  bodies.gravityX[row] = gravity.x;
  bodies.gravityY[row] = gravity.y;
  bodies.cos[row] = 1;
  bodies.jumpTo(row, centre.x, centre.y);
  for (const name of Object.keys(columns) as ColumnOption[]) bodies[name][row] = columns[name];
  bodies.side[row] = columns.role;
  if (flags & PINNED) bodies.stop(row);
  return row;
}
