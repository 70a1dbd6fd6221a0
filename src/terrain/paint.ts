import type { Bounds } from '../geometry/point.ts';
import { LEDGE } from '../geometry/segment.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Art } from './art.ts';
import { brush } from './brush.ts';
import { Change, PAINTED } from './change.ts';
import type { Collider } from './collider.ts';
import { SOLID } from './contour.ts';
import { faintCrestsNear } from './hairlines.ts';
import { type Picture, putOver, wordOf } from './pixels.ts';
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

/** A picture that is within the terrain, and the index of its material. */
export type Coat = [picture: Picture, material: number];

/** Lays pictures over the terrain as ground, and traces it once. They spare nothing, and keep their colours. */
export function paintPictures(collider: Collider, art: Art | null, coats: Iterable<Coat>): void {
  const all = new Change(collider);
  for (const coat of coats) {
    for (const { left, top, right, bottom } of lay(collider, art, coat)) {
      all.note(left, top);
      all.note(right - 1, bottom - 1);
    }
  }
  all.finish(true);
}

/** Returns the boxes that it has written to. */
function lay(collider: Collider, art: Art | null, [picture, index]: Coat): Bounds[] {
  const { coverage, ledges, material } = collider;
  const { left, top, width, height, data } = picture;
  const plane = index === LEDGE ? ledges : coverage;
  const change = new Change(collider);
  const word = new Int32Array(1);
  const color = new Uint8ClampedArray(word.buffer);
  for (let y = top, at = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++, at += 4) {
      const ink = data[at + 3];
      if (ink === 0) continue;
      const before = plane.get(x, y);
      change.note(x, y);
      if (art && (index !== LEDGE || ink > coverage.get(x, y))) {
        word[0] = art.get(x, y);
        color[3] = Math.max(coverage.get(x, y), ledges.get(x, y));
        putOver(color, 0, data, at, 1);
        color[3] = 0;
        art.set(x, y, word[0]);
      }
      if (index !== LEDGE && ink >= Math.min(SOLID, before)) material.set(x, y, index);
      change.write(plane, x, y, Math.max(before, ink), PAINTED);
    }
  }
  for (const box of change.boxes) art?.compact(box.left, box.top);
  for (const { x, y } of faintCrestsNear(plane, change.boxes)) change.write(plane, x, y, SOLID, PAINTED);
  return change.boxes;
}
