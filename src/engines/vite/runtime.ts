// What the modules that garabato/vite writes call in the game. It is not for games to import.
import { startsWith } from '../../binary.ts';
import { GarabatoError } from '../../errors.ts';
import { NAME } from '../../level/baked/format.ts';
import { readBaked } from '../../level/baked/read.ts';
import type { Level, LoadOptions } from '../../level/level.ts';
import { nameOf, readSource, type Source } from '../../level/source.ts';

/** Stands in for the real `loadLevel`, and brings no decoder with it. */
export async function loadLevel(source: Source, options: LoadOptions = {}): Promise<Level> {
  const name = options.name ?? nameOf(source);
  const content = await readSource(source, name);
  if (typeof content === 'string' || !startsWith(content, NAME)) {
    throw new GarabatoError(
      'not-baked',
      `${name} is not a baked level, and garabato/vite leaves the decoders out of the game. Write import level from './drawing.svg?level', or put garabato({ decoders: true }) in Vite's config.`,
    );
  }
  const level = await readBaked(content, { name, report: async () => {} });
  for (const [material, settings] of Object.entries(options.materials ?? {}))
    level.terrain.defineMaterial(material, settings);
  return level;
}

/** Makes the level that the game already holds into the `fresh` one. `kept` outlasts each reload of the module. */
export function follow(kept: { level?: Level }, fresh: Level): Level {
  kept.level ??= fresh;
  const { level } = kept;
  if (level === fresh) return level;
  // The game may have defined or changed some, and will not do so again.
  fresh.terrain.loadEdits({ materials: level.terrain.collider.materials, tiles: new Uint8Array(0) });
  level.terrain.successor = fresh.terrain;
  delete level.scenery;
  return Object.assign(level, fresh);
}
