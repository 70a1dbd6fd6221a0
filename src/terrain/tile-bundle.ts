// The edited chunks of a terrain in one array of bytes, which a snapshot can copy at once.

/** A chunk is its row times the grid's columns, plus its column. */
export type Tile = [chunk: number, bytes: Uint8Array];

/** Before each tile come its chunk, in four bytes, and its length, in two. */
const HEAD = 6;

/** In order of chunk, so that the same tiles give the same bytes. */
export function bundleTiles(tiles: Tile[]): Uint8Array {
  const bundle = new Uint8Array(tiles.reduce((sum, [, bytes]) => sum + HEAD + bytes.length, 0));
  const view = new DataView(bundle.buffer);
  let at = 0;
  for (const [chunk, bytes] of tiles.sort(([a], [b]) => a - b)) {
    view.setUint32(at, chunk, true);
    view.setUint16(at + 4, bytes.length, true);
    bundle.set(bytes, at + HEAD);
    at += HEAD + bytes.length;
  }
  return bundle;
}

/** The tiles are views of the bundle. */
export function tilesIn(bundle: Uint8Array): Tile[] {
  const view = new DataView(bundle.buffer, bundle.byteOffset, bundle.length);
  const tiles: Tile[] = [];
  for (let at = 0; at < bundle.length; ) {
    const end = at + HEAD + view.getUint16(at + 4, true);
    tiles.push([view.getUint32(at, true), bundle.subarray(at + HEAD, end)]);
    at = end;
  }
  return tiles;
}
