import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { numberOf } from '../properties.ts';
import { shapeOf, withoutPicture } from '../silhouette.ts';
import type { Behavior } from '../types.ts';

/** In px/s². With no `x` or `y`, a tall wind lifts a hero, and a wide one blows to the right. */
const UPDRAUGHT = { x: 0, y: -2600 };
const BREEZE = { x: 700, y: 0 };

/** Pushes whatever is in the drawn shape. */
export const wind: Behavior = {
  order: ORDER.sensor,
  create({ world }, marker) {
    const { width, height } = boxOf(marker);
    const [x, y] = ['x', 'y'].map((key) => numberOf(marker, key, 0, -20_000, 20_000));
    const isGiven = 'x' in marker.properties || 'y' in marker.properties;
    const blows = isGiven ? { x, y } : height > width ? UPDRAUGHT : BREEZE;
    return { thing: withoutPicture(world.addZone({ ...shapeOf(marker, 'region'), wind: blows })) };
  },
};
