import type { Level } from '../../level/level.ts';
import { Art } from '../../terrain/art.ts';
import { CHUNK } from '../../terrain/plane.ts';
import { Terrain } from '../../terrain/terrain.ts';

/** The same level with a terrain of its own, which can be edited while other games play on the first. */
export function ownLevel(level: Level): Level {
  // By descriptors, so that a baked level's pictures stay packed until they are drawn.
  const own = Object.defineProperties({}, Object.getOwnPropertyDescriptors(level)) as Level;
  own.terrain = copyOf(level.terrain);
  return own;
}

function copyOf(source: Terrain): Terrain {
  const { width, height, collider: from } = source;
  return Terrain.untraced(source, (collider) => {
    for (const plane of ['coverage', 'ledges', 'material', 'marks'] as const) {
      for (let top = 0; top < height; top += CHUNK) {
        for (let left = 0; left < width; left += CHUNK) {
          collider[plane].loadChunk(left, top, CHUNK, from[plane].chunkAt(left / CHUNK, top / CHUNK));
          collider[plane].compact(left / CHUNK, top / CHUNK);
        }
      }
    }
    collider.materials.splice(0, Infinity, ...from.materials);
    collider.trace({ left: 0, top: 0, right: width, bottom: height });
    return () => Art.fromPictures(source.toPixels(), null);
  });
}
