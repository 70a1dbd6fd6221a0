import { clamp } from '../../geometry/scalar.ts';
import { loopsOf } from '../../geometry/shape.ts';
import { createBody } from '../drawn-body.ts';
import { CRATE } from '../hero.ts';
import { ORDER } from '../order.ts';
import { addNear } from '../placing.ts';
import { numberOf } from '../properties.ts';
import type { Behavior } from '../types.ts';

/** A stock crate is as large as its marker, within these sizes in px. */
const SMALLEST = 16;
const LARGEST = 512;
/** One of this area, in px², weighs what the hero does. By default none is too heavy to push. */
const USUAL_AREA = 32 * 32;
const HEAVIEST = 3;

/** A body that a hero can push. */
export const crate: Behavior = {
  order: ORDER.body,
  create(game, marker) {
    if (marker.picture) return createBody(game, marker, HEAVIEST);
    const [width, height] = [marker.width, marker.height].map((side) => clamp(side, SMALLEST, LARGEST));
    const mass = numberOf(marker, 'mass', Math.min(HEAVIEST, (width * height) / USUAL_AREA), 0.01, 1000);
    const thing = addNear(marker, ({ x, y }) => {
      const [points] = loopsOf({ type: 'box', x, y, width, height });
      return game.world.addPolygon({ points, mass, category: CRATE });
    });
    return { thing };
  },
  attach(_, { thing, marker }) {
    thing.data = marker;
  },
};
