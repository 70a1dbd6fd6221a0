import { CLASSIC, CLUSTER } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shapeOf } from '../dynamics/shape-of.ts';
import { ColliderShape } from '../geometry/collider-shape.ts';
import type { Material } from '../terrain/materials.ts';

/** A player touches what is within this many px. A classic one stops short of what it hits, so for it the second. */
const TOUCH = 0.5;
const CLASSIC_TOUCH = 3;

const player = new ColliderShape();
const face = new ColliderShape();

/** The material that hurts which a row is touching, or bounced off during the step. */
export function hazardTouching(scene: Scene, row: number): Material | null {
  const { bodies } = scene;
  shapeOf(scene, row, player).radius += bodies.flags[row] & (CLASSIC | CLUSTER) ? CLASSIC_TOUCH : TOUCH;
  const now = hazardNear(scene, row);
  if (now || bodies.bendTime[row] === 1) return now;
  player.x = bodies.bendX[row];
  player.y = bodies.bendY[row];
  return hazardNear(scene, row);
}

function hazardNear(scene: Scene, row: number): Material | null {
  const { bodies, obstacles } = scene;
  scene.focus(row);
  const { data, offsets, count } = obstacles.gatherSolid(player.x, player.y, bodies.radius[row] + CLASSIC_TOUCH);
  for (let i = 0; i < count; i++) {
    const at = offsets[i];
    const material = obstacles.materialOf(data, at);
    if (!material.hurts) continue;
    face.useSegment(data, at);
    if (player.overlaps(face)) return material;
  }
  return null;
}
