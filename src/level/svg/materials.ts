import type { Pixels } from '../../terrain/pixels.ts';

/** A material that covers less of a pixel than this, of 255, has no claim to it. */
const LEAST_CLAIM = 64;

/**
 * Which material is on top at each pixel: the one that, drawn alone, looks most like the whole ground does there.
 * `materials` are in drawing order, and a later one wins a tie.
 */
export function mapMaterials(
  { data }: Pixels,
  materials: readonly number[],
  drawAlone: (material: number) => Pixels,
): Uint8Array {
  const map = new Uint8Array(data.length / 4);
  const errors = new Uint8Array(map.length).fill(255);
  for (const material of materials) {
    const alone = drawAlone(material).data;
    for (let pixel = 0, at = 0; pixel < map.length; pixel++, at += 4) {
      if (alone[at + 3] < LEAST_CLAIM) continue;
      let error = 0;
      for (let i = at; i < at + 4; i++) error = Math.max(error, Math.abs(alone[i] - data[i]));
      if (error > errors[pixel]) continue;
      errors[pixel] = error;
      map[pixel] = material;
    }
  }
  return map;
}
