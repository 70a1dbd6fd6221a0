import type { XmlElement } from '@rgrove/parse-xml';
import { markerOf } from '../blots.ts';
import type { Marker } from '../level.ts';
import { type AliveReading, drawAlive } from './alive.ts';
import { MARKER_ID } from './plates.ts';
import { traceGroups } from './traces.ts';

/** The markers in drawing order, each with its element. One on a hidden layer has no points, and is not there. */
export function placeMarkers(reading: AliveReading): { marker: Marker; element: XmlElement }[] {
  const { plates, renderer, name } = reading;
  const sorted = plates.layers.markers;
  if (sorted.length === 0) return [];
  const simplified = plates.simplifyMarkers(renderer);
  const alive = sorted.some(({ alive }) => alive) ? drawAlive(simplified, reading) : [];
  // The pin in a clone has its original's index, and must still come after the clone.
  let latest = 0;
  const placed = alive.map(([i, marker]) => {
    latest = Math.max(latest, i);
    return { marker, element: sorted[i].element, place: latest };
  });
  const isPlain = (id: string): boolean => !sorted[Number(id.slice(MARKER_ID.length))]?.alive;
  const traces = traceGroups(simplified, MARKER_ID, name, isPlain);
  for (const [i, { name, element }] of sorted.entries()) {
    const points = traces.get(MARKER_ID + i);
    if (points?.length) placed.push({ marker: markerOf(name, points), element, place: i });
  }
  return placed.sort((a, b) => a.place - b.place);
}
