import type { KinematicShape } from '../../collision/kinematic-shape.ts';
import { Region } from '../../collision/region.ts';
import type { ZoneEffects } from '../../types/thing.ts';

export class Zone {
  readonly kinematic: KinematicShape;
  readonly effects: ZoneEffects;
  readonly region: Region;

  constructor(kinematic: KinematicShape, effects: ZoneEffects) {
    this.kinematic = kinematic;
    this.effects = effects;
    this.region = new Region(kinematic.edges, kinematic.halfWidth);
  }
}
