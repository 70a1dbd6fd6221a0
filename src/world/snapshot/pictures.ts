// The pictures that things wear. They decide nothing, and so are no part of the hash.
import { packRuns, unpackRuns } from '../../binary.ts';
import { PieceHandle } from '../../bodies/builders/piece.ts';
import { KinematicHandle } from '../../bodies/kinematic.ts';
import type { Scene } from '../../dynamics/scene.ts';
import type { Point } from '../../geometry/point.ts';
import type { Picture } from '../../terrain/pixels.ts';
import type { Registry } from '../registry.ts';

interface SavedPicture {
  id: number;
  box: { left: number; top: number; width: number; height: number };
  origin: Point | null;
  /** Red, green, blue and alpha, one after another, in runs. */
  layers: Uint8Array;
}

const saved = new WeakMap<Picture, SavedPicture>();

export function savePictures({ bodies, owners, kinematics }: Scene): SavedPicture[] {
  const pictures: SavedPicture[] = [];
  for (let row = 0; row < bodies.count; row++) {
    const thing = bodies.hulls[row] || (kinematics.size > 0 && kinematics.has(row)) ? owners[row] : null;
    if (!(thing instanceof PieceHandle || thing instanceof KinematicHandle) || !thing.picture) continue;
    const origin = thing instanceof PieceHandle ? thing.origin : null;
    if (!saved.has(thing.picture)) saved.set(thing.picture, savePicture(thing.id, origin, thing.picture));
    pictures.push(saved.get(thing.picture) as SavedPicture);
  }
  return pictures;
}

function savePicture(id: number, origin: Point | null, { data, ...box }: Picture): SavedPicture {
  const area = data.length / 4;
  const layers = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at++) layers[(at & 3) * area + (at >> 2)] = data[at | 3] && data[at];
  return { id, box, origin, layers: packRuns(layers) };
}

/** For the things that have been built anew. */
export function loadPictures(registry: Registry, pictures: SavedPicture[]): void {
  for (const { id, box, origin, layers } of pictures) {
    const thing = registry.byId.get(id) as PieceHandle | KinematicHandle;
    if (thing.picture) continue;
    const area = box.width * box.height;
    const bytes = unpackRuns(layers, 4 * area);
    const data = new Uint8ClampedArray(4 * area).map((_, at) => bytes[(at & 3) * area + (at >> 2)]);
    if (thing instanceof PieceHandle) thing.dress({ ...box, data }, origin);
    else thing.picture = { ...box, data };
  }
}
