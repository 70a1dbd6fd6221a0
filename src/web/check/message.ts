// A level in a form that can be posted to a worker: all that the simulation reads, and no pictures.
import type { Level } from '../../level/index.ts';
import { type Mask, maskOf, terrainFrom } from '../../terrain/copy.ts';

export interface LevelMessage extends Pick<Level, 'markers' | 'warnings'> {
  mask: Mask;
}

/** It shares the level's bytes, so post it at once. */
export const pack = ({ markers, warnings, terrain }: Level): LevelMessage => ({
  markers,
  warnings,
  mask: maskOf(terrain),
});

export function unpack({ mask, ...rest }: LevelMessage): Level {
  const { width, height } = mask;
  return { ...rest, width, height, terrain: terrainFrom(mask, null), background: null, foreground: null };
}
