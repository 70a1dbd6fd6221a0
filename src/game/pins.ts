// Which pins are on which markers.
import type { Marker } from '../level/level.ts';
import { boxOf } from './markers.ts';
import { covers, silhouetteOf } from './silhouette.ts';

/** The built-in words that a pin does not turn into a body, or hold. */
const UNPINNED = new Set(
  'start enemy coin goal checkpoint lift rope pin platform spring water wind ladder planet key door switch heart sign exit'.split(
    ' ',
  ),
);

const pinsIn = new WeakMap<readonly Marker[], Marker[]>();

/** From the middle of a pin to its edge, in px. */
export function reachOf(pin: Marker): number {
  const { width, height } = boxOf(pin);
  return Math.min(width, height) / 2;
}

/** Whether the dot touches the shape, or is in a hole of it, as the hub of a wheel is. */
export function isUnder(marker: Marker, pin: Marker): boolean {
  const [box, dot, reach] = [boxOf(marker), boxOf(pin), reachOf(pin)];
  if (Math.abs(dot.x - box.x) > box.width / 2 + reach || Math.abs(dot.y - box.y) > box.height / 2 + reach) return false;
  const silhouette = silhouetteOf(marker, 'filled');
  return !silhouette || covers(silhouette, dot, reach);
}

export function pinsThrough(marker: Marker, markers: readonly Marker[]): Marker[] {
  const pins = pinsIn.get(markers) ?? markers.filter(({ kind, picture }) => kind === 'pin' && picture);
  pinsIn.set(markers, pins);
  return pins.filter((pin) => isUnder(marker, pin));
}

/** The uppermost two that could be bodies. */
export const markersUnder = (pin: Marker, markers: readonly Marker[]): Marker[] =>
  markers.filter((marker) => marker.picture && !UNPINNED.has(marker.kind) && isUnder(marker, pin)).slice(-2);
