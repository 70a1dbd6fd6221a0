import type { Color, Pixels } from '../../terrain/pixels.ts';
import { isPaper } from '../ink.ts';

/** A material that covers less of a pixel than this, of 255, has no claim to it. */
const LEAST_CLAIM = 64;

/** Which material is on top at each pixel: the one that, drawn alone, looks most like the whole ground does there. */
export class MaterialMap {
  readonly map: Uint8Array;
  /** How like the ground each pixel's material looks, of 255. */
  private readonly likeness: Uint8Array;
  private readonly ground: Uint8ClampedArray;
  private readonly paper: Color | null;

  constructor({ width, height, data }: Pixels, paper: Color | null) {
    this.map = new Uint8Array(width * height);
    this.likeness = new Uint8Array(width * height);
    this.ground = data;
    this.paper = paper;
  }

  /** Call it in drawing order, since a later material wins a tie. */
  claim(material: number, { data: alone }: Pixels): void {
    const { map, likeness, ground, paper } = this;
    const isAll = alone === ground;
    for (let pixel = 0, at = 0; pixel < map.length; pixel++, at += 4) {
      if (alone[at + 3] < LEAST_CLAIM) continue;
      if (!isAll) {
        // The paper would win the soft edge of pale ink, and leave ice with a crust of plain ground.
        if (paper && isPaper(alone, at, paper)) continue;
        let tint = 0;
        for (let i = at; i < at + 3; i++) tint = Math.max(tint, Math.abs(alone[i] - ground[i]));
        // Two that share a soft edge are both as far from its opacity, and only the colour says which is on top.
        const error = (tint + Math.abs(alone[at + 3] - ground[at + 3])) >> 1;
        if (255 - error < likeness[pixel]) continue;
        likeness[pixel] = 255 - error;
      }
      map[pixel] = material;
    }
  }
}
