import { OUT_OF_BOUNDS, PLATFORM, SENSOR } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';

/** Fires `outOfBounds` once for each thing that has wholly left the picture, unless the gravity there pulls it back. */
export function watchBounds(scene: Scene): void {
  const { bodies } = scene;
  const { width, height } = scene.obstacles.collider;
  const { flags, x, y, radius, gravityX, gravityY, gravityScale } = bodies;
  for (let row = 0; row < bodies.count; row++) {
    const sideX = x[row] < -radius[row] ? -1 : x[row] > width + radius[row] ? 1 : 0;
    const sideY = y[row] < -radius[row] ? -1 : y[row] > height + radius[row] ? 1 : 0;
    if (sideX === 0 && sideY === 0) {
      flags[row] &= ~OUT_OF_BOUNDS;
      continue;
    }
    // Zones act on the members of a soft or classic body.
    const pulled = bodies.membersOf(row)[0] ?? row;
    const goneX = sideX !== 0 && sideX * gravityX[pulled] * gravityScale[row] >= 0;
    const goneY = sideY !== 0 && sideY * gravityY[pulled] * gravityScale[row] >= 0;
    if (
      flags[row] & OUT_OF_BOUNDS ||
      flags[row] & (PLATFORM | SENSOR) ||
      bodies.whole[row] !== row ||
      !(goneX || goneY)
    )
      continue;
    flags[row] |= OUT_OF_BOUNDS;
    scene.announce('outOfBounds', row);
  }
}
