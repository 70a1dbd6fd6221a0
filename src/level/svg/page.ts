import type { XmlElement } from '@rgrove/parse-xml';
import type { Size } from '../../terrain/pixels.ts';

/** CSS px in each unit. */
const UNITS = new Map(
  Object.entries({
    '': 1,
    px: 1,
    pt: 96 / 72,
    pc: 16,
    mm: 96 / 25.4,
    cm: 96 / 2.54,
    q: 96 / 101.6,
    in: 96,
    em: 16,
    ex: 8,
  }),
);

/** The page's size in px, as a browser shows it. Null if the file gives too little to tell. */
export function pageSizeOf({ attributes }: XmlElement): Size | null {
  const width = pixelsOf(attributes.width);
  const height = pixelsOf(attributes.height);
  if (width !== null && height !== null) return { width, height };
  const [, , boxWidth, boxHeight] = (attributes.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (!(boxWidth > 0 && boxHeight > 0)) return null;
  const zoom = width !== null ? width / boxWidth : height !== null ? height / boxHeight : 1;
  return { width: boxWidth * zoom, height: boxHeight * zoom };
}

/** Null for a percentage too, since a level has no window to be a share of. */
function pixelsOf(text = ''): number | null {
  const [, number, unit = ''] = /^\s*(\+?[\d.]+(?:e[-+]?\d+)?)\s*([a-z]*)\s*$/.exec(text.toLowerCase()) ?? [];
  const pixels = Number(number) * (UNITS.get(unit) ?? Number.NaN);
  return pixels >= 0 ? pixels : null;
}
