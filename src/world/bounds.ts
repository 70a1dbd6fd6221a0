import { OUT_OF_BOUNDS, PLATFORM, SENSOR } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';

/** Fires `outOfBounds` once for each thing that has wholly left the picture. A jump above its top does not count. */
export function watchBounds(scene: Scene): void {
  const { bodies, gravity } = scene;
  const { width, height } = scene.obstacles.collider;
  const { flags, x, y, radius, gravityScale } = bodies;
  for (let row = 0; row < bodies.count; row++) {
    const sideX = x[row] < -radius[row] ? -1 : x[row] > width + radius[row] ? 1 : 0;
    const sideY = y[row] < -radius[row] ? -1 : y[row] > height + radius[row] ? 1 : 0;
    if (sideX === 0 && sideY === 0) {
      flags[row] &= ~OUT_OF_BOUNDS;
      continue;
    }
    const goneX = sideX !== 0 && sideX * gravity.x * gravityScale[row] >= 0;
    const goneY = sideY !== 0 && sideY * gravity.y * gravityScale[row] >= 0;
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
