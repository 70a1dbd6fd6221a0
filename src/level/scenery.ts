// Scenery that scrolls at its own rate.
import { GarabatoError } from '../errors.ts';
import type { Size } from '../terrain/pixels.ts';
import type { SceneryLayer } from './level.ts';
import { isScenery, type Meaning } from './names.ts';

/** Each layer is as large as the level, and a pixel takes 4 bytes. */
const MOST = { layers: 64, pixels: 400e6 };

/** The name of one of the scenery's layers, as a part of a drawing. */
export type SceneryPart = `scenery ${number}`;

type Run = Pick<SceneryLayer, 'parallax' | 'front'> & { part: SceneryPart };

/** Sorts scenery into layers as it is drawn. What is drawn in a row at one rate is one layer. */
export class SceneryLayers {
  private readonly runs: Run[] = [];
  private hasParallax = false;

  /** The layer for the next thing that is drawn. Null if it is not scenery. */
  partFor(meaning: Meaning): SceneryPart | null {
    if (!('role' in meaning) || !isScenery(meaning)) return null;
    this.hasParallax ||= meaning.parallax !== undefined;
    const [front, parallax] = [meaning.role === 'foreground', meaning.parallax ?? 1];
    const last = this.runs.findLast((run) => run.front === front);
    if (last?.parallax === parallax) return last.part;
    const part: SceneryPart = `scenery ${this.runs.length}`;
    this.runs.push({ front, parallax, part });
    return part;
  }

  /** Puts a layer behind all the others, which does not scroll: a sky. */
  addBackdrop(): SceneryPart {
    const part: SceneryPart = `scenery ${this.runs.length}`;
    this.runs.unshift({ front: false, parallax: 0, part });
    return part;
  }

  /** Back to front. There are none unless some name has `parallax=`. Refuses too many for a level of this size. */
  list(name: string, size: Size): Run[] {
    if (!this.hasParallax) return [];
    checkLayerCount(name, this.runs.length, size);
    return this.runs.toSorted((a, b) => +a.front - +b.front);
  }
}

/** The paper is one more. */
export function checkLayerCount(name: string, count: number, { width, height }: Size): void {
  const most = Math.min(MOST.layers, Math.floor(MOST.pixels / (width * height)));
  if (count <= most) return;
  const message = `${name} has over ${most} layers of scenery that scroll apart, which is the limit at its size. Give neighbouring layers the same parallax.`;
  throw new GarabatoError('too-large', message);
}
