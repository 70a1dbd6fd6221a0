import type { Pixels } from '../../terrain/pixels.ts';

/** A material that covers less of a pixel than this, of 255, has no claim to it. */
const LEAST_CLAIM = 64;

/** Which material is on top at each pixel: the one that, drawn alone, looks most like the whole ground does there. */
export class MaterialMap {
  readonly map: Uint8Array;
  /** How like the ground each pixel's material looks, of 255. */
  private readonly likeness: Uint8Array;
  private readonly ground: Uint8ClampedArray;

  constructor({ width, height, data }: Pixels) {
    this.map = new Uint8Array(width * height);
    this.likeness = new Uint8Array(width * height);
    this.ground = data;
  }

  /** Call it in drawing order, since a later material wins a tie. */
  claim(material: number, { data: alone }: Pixels): void {
    const { map, likeness, ground } = this;
    const isAll = alone === ground;
    for (let pixel = 0, at = 0; pixel < map.length; pixel++, at += 4) {
      if (alone[at + 3] < LEAST_CLAIM) continue;
      if (!isAll) {
        let error = 0;
        for (let i = at; i < at + 4; i++) error = Math.max(error, Math.abs(alone[i] - ground[i]));
        if (255 - error < likeness[pixel]) continue;
        likeness[pixel] = 255 - error;
      }
      map[pixel] = material;
    }
  }
}
