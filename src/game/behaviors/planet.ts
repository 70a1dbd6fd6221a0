import type { Point } from '../../geometry/point.ts';
import { length } from '../../geometry/scalar.ts';
import { rotationOf } from '../../geometry/trig.ts';
import type { Marker } from '../../level/level.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { numberOf } from '../properties.ts';
import type { Behavior } from '../types.ts';

/** By default it pulls from this many px above its surface, or from its own radius if that is more. */
const RANGE = 200;
/** In px/s². */
const GRAVITY = 1000;
/** Of the outline of its pull. */
const CORNERS = 48;
/** Two pulls overlap by this many px, so that there is no crack between them. */
const OVERLAP = 6;

type Disc = Point & { radius: number };

/** Pulls toward its middle. The loader has made it ground too. */
export const planet: Behavior = {
  order: ORDER.sensor,
  create({ world, level }, marker) {
    const own = discOf(marker);
    const others = level.markers.filter((other) => other.kind === 'planet' && other.picture && other !== marker);
    const points = Array.from({ length: CORNERS }, (_, i) => {
      const { cos, sin } = rotationOf((2 * Math.PI * i) / CORNERS);
      const at = (distance: number): Point => ({ x: own.x + cos * distance, y: own.y + sin * distance });
      // Where two could pull, the nearer surface wins.
      let height = 0;
      const isOwn = (): boolean =>
        others.every((other) => heightOver(other, at(own.radius + height)) > height - OVERLAP);
      for (const range = rangeOf(marker); height < range && isOwn(); ) height = Math.min(range, height + OVERLAP / 2);
      return at(own.radius + height);
    });
    const gravity = { toward: own, strength: numberOf(marker, 'gravity', GRAVITY, 0, 20_000) };
    return { thing: world.addZone({ shape: { type: 'polygon', points }, gravity }) };
  },
};

function discOf(marker: Marker): Disc {
  const { x, y, width, height } = boxOf(marker);
  return { x, y, radius: Math.max(width, height) / 2 };
}

const rangeOf = (marker: Marker): number =>
  numberOf(marker, 'range', Math.min(10_000, Math.max(RANGE, discOf(marker).radius)), 1, 10_000);

/** Infinity beyond its pull. */
function heightOver(marker: Marker, { x, y }: Point): number {
  const disc = discOf(marker);
  const height = length(x - disc.x, y - disc.y) - disc.radius;
  return height < rangeOf(marker) - OVERLAP ? height : Infinity;
}
