// A level's warnings, kept true while its markers are edited.
import type { Marker, Warning } from '../../level/index.ts';
import { warnOfProperties } from '../../level/misnamed.ts';
import { MARKER_KINDS, PROPERTIES, parseName } from '../../level/names.ts';

/** They hold only while the start is where the drawing has it. */
const ABOUT_THE_START = ['no-start', 'several-starts', 'start-in-ground'];

/** The one that the game uses. */
export const startOf = (markers: readonly Marker[]): Marker => markers.find(({ kind }) => kind === 'start') as Marker;

/** `loaded` is the level before any edit. */
export function warningsFor(
  markers: readonly Marker[],
  loaded: { markers: Marker[]; warnings: readonly Warning[] },
): Warning[] {
  const hasOwnStart = startOf(markers) === startOf(loaded.markers);
  const [names, loadedNames] = [markers, loaded.markers].map((each) => new Set(each.map(({ name }) => name)));
  const gone = [...loadedNames].filter((name) => !names.has(name)).map((name) => JSON.stringify(name));
  const warnings = loaded.warnings.filter(({ code, message }) =>
    ABOUT_THE_START.includes(code) ? hasOwnStart : !gone.some((name) => message.includes(name)),
  );
  // A drawing may have markers for rules of its own, and those are no slip.
  const kinds = new Set([...MARKER_KINDS, ...PROPERTIES.keys(), ...loaded.markers.map(({ kind }) => kind)]);
  for (const marker of markers) {
    if (loadedNames.has(marker.name) || marker.picture) continue;
    if (kinds.has(marker.kind)) warnOfProperties(marker, warnings);
    else warnings.push(warnOfUnknown(marker));
  }
  return warnings;
}

function warnOfUnknown({ name }: Marker): Warning {
  const words = name.trim().split(/[\s_-]+/);
  const meant = words.map((word) => parseName(word, []).word).find((word) => MARKER_KINDS.has(word));
  const fix = meant ? `Put "${meant}" first.` : `Begin with one of: ${[...MARKER_KINDS].join(', ')}.`;
  const message = `${JSON.stringify(name)} is not in the game, since a name's first word says what a marker is. ${fix}`;
  return { code: 'unknown-marker', message };
}
