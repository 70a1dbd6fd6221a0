// Whether two levels are the same, but for the soft edges that two renderers draw a little differently.
import { sameBytes } from '../../binary.ts';
import type { Point } from '../../geometry/point.ts';
import { CHUNK } from '../../terrain/plane.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { Level, Marker } from '../level.ts';

/** A sliver between two edges that nearly meet may be there in one and not in the other: so many px, and one in so many. */
const SLIVERS = { pixels: 12, perEdgePixel: 0.05 };
/** In px. A marker that was a blot has a box a little larger than its line. */
const MARKER_TOLERANCE = 4;

/** What differs, as the end of a sentence, or null if nothing does. */
export function differenceOf(a: Level, b: Level): string | null {
  if (a.width !== b.width || a.height !== b.height) return 'the size of the page';
  if (a.markers.length !== b.markers.length) return 'the number of markers';
  // Those that are alive are saved on a layer of their own.
  const [own, other] = [a, b].map(({ markers }) => markers.toSorted((p, q) => +!p.picture - +!q.picture));
  const marker = own.find((each, i) => !isSameMarker(each, other[i]));
  if (marker) return `the marker ${JSON.stringify(marker.name)}`;

  let [edges, strays, place] = [0, 0, ''];
  for (const { x, y } of suspects(a.terrain, b.terrain)) {
    const [first, second] = [a.terrain.materialAt(x, y), b.terrain.materialAt(x, y)];
    if (first === second) continue;
    const isLike = (wanted: string | null) => (found: string | null) =>
      first && second ? found === wanted : !found === !wanted;
    if (isNear(a.terrain, x, y, isLike(second)) && isNear(b.terrain, x, y, isLike(first))) edges++;
    else if (strays++ === 0) place = `(${x}, ${y})`;
  }
  return strays > SLIVERS.pixels + SLIVERS.perEdgePixel * edges ? `the ground, as at ${place}` : null;
}

/** The pixels that are ground in `saved`, where `level` has none nearby. */
export function leftoversOf(level: Level, saved: Level): Point[] {
  if (level.width !== saved.width || level.height !== saved.height) return [];
  const leftovers: Point[] = [];
  for (const { x, y } of suspects(level.terrain, saved.terrain))
    if (saved.terrain.materialAt(x, y) && !isNear(level.terrain, x, y, Boolean)) leftovers.push({ x, y });
  return leftovers;
}

/** The pixels of the chunks that are not the very same. */
function* suspects(a: Terrain, b: Terrain): Generator<Point> {
  for (let row = 0; row * CHUNK < a.height; row++) {
    for (let column = 0; column * CHUNK < a.width; column++) {
      const isSame = (['coverage', 'ledges', 'material'] as const).every((plane) =>
        sameBytes(a.collider[plane].chunkAt(column, row), b.collider[plane].chunkAt(column, row)),
      );
      for (let at = 0; !isSame && at < CHUNK * CHUNK; at++)
        yield { x: column * CHUNK + (at % CHUNK), y: row * CHUNK + Math.floor(at / CHUNK) };
    }
  }
}

function isNear(terrain: Terrain, x: number, y: number, isWanted: (material: string | null) => boolean): boolean {
  return [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isWanted(terrain.materialAt(x + dx, y + dy))));
}

function isSameMarker(a: Marker, b: Marker): boolean {
  const keys = Object.keys({ ...a.properties, ...b.properties });
  return (
    a.kind === b.kind &&
    !a.picture === !b.picture &&
    Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= MARKER_TOLERANCE &&
    keys.every((key) => a.properties[key] === b.properties[key])
  );
}
