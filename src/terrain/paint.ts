import type { Bounds } from '../geometry/point.ts';
import { LEDGE } from '../geometry/segment.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Art } from './art.ts';
import { brush } from './brush.ts';
import { Change, PAINTED } from './change.ts';
import type { Collider } from './collider.ts';
import { SOLID } from './contour.ts';
import { faintCrestsNear } from './hairlines.ts';
import { wordOf } from './pixels.ts';
import { CHUNK_BITS, WITHIN } from './plane.ts';

/** Adds ground of the material at `index`. A pixel keeps the greater coverage, so a second coat changes nothing. */
export function paint(collider: Collider, art: Art | null, shape: Shape, index: number): Bounds | null {
  const { coverage, ledges, material, materials } = collider;
  const plane = index === LEDGE ? ledges : coverage;
  const color = wordOf(materials[index].color, 0);
  const change = new Change(collider);
  brush(shape, collider, (left, top, dab) => {
    for (let at = 0; at < dab.length; at++) {
      const ink = dab[at];
      if (ink === 0) continue;
      const x = left + (at & WITHIN);
      const y = top + (at >> CHUNK_BITS);
      const before = plane.get(x, y);
      const owner = material.get(x, y);
      if (coverage.get(x, y) >= SOLID && !materials[owner].carvable) continue;
      const takesOver = index !== LEDGE && index !== owner && ink >= Math.min(SOLID, before);
      if (ink <= before && !takesOver) continue;
      change.note(x, y);
      if (takesOver || ink > Math.max(coverage.get(x, y), ledges.get(x, y))) art?.set(x, y, color);
      if (takesOver) material.set(x, y, index);
      change.write(plane, x, y, Math.max(before, ink), PAINTED);
    }
    change.compact(left, top);
    art?.compact(left, top);
  });
  for (const { x, y } of faintCrestsNear(plane, change.boxes)) change.write(plane, x, y, SOLID, PAINTED);
  return change.finish(true);
}
