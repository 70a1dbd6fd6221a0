import { CLASSIC, CLUSTER, ROLES } from './bodies.ts';
import { Handle } from './handle.ts';
import type { Collision, Fighting, Matter } from './thing.ts';

/** A thing that falls and can fight: a particle, a polygon or a character. */
export abstract class FighterHandle extends Handle implements Fighting {
  get gravityScale(): number {
    return this.read('gravityScale');
  }
  set gravityScale(value: number) {
    this.write('gravityScale', value);
  }

  get role(): Fighting['role'] {
    return ROLES[this.read('role')];
  }
  set role(value: Fighting['role']) {
    this.write('role', value);
  }
  get stompable(): boolean {
    return this.read('stompable') === 1;
  }
  set stompable(value: boolean) {
    this.write('stompable', value);
  }
  get stompBounce(): number | undefined {
    return this.read('stompBounce') < 0 ? undefined : this.read('stompBounce');
  }
  set stompBounce(value: number | undefined) {
    this.write('stompBounce', value);
  }
}

export abstract class MatterHandle extends FighterHandle implements Matter {
  get collision(): Collision {
    return this.read('flags') & (CLASSIC | CLUSTER) ? 'classic' : 'swept';
  }
  get mass(): number {
    return this.read('mass');
  }
  set mass(value: number) {
    this.write('mass', value);
  }
  get friction(): number {
    return this.read('friction');
  }
  set friction(value: number) {
    this.write('friction', value);
  }
  get bounce(): number {
    return this.read('bounce');
  }
  set bounce(value: number) {
    this.write('bounce', value);
  }
}
