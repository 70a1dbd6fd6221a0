import type { XmlElement } from '@rgrove/parse-xml';
import type { Size } from '../../terrain/pixels.ts';

/** CSS px in each unit. */
export const UNITS = new Map(
  Object.entries({
    '': 1,
    px: 1,
    pt: 96 / 72,
    pc: 16,
    mm: 96 / 25.4,
    cm: 96 / 2.54,
    q: 96 / 101.6,
    in: 96,
    rem: 16,
    em: 16,
    ex: 8,
  }),
);

/** The page's size in px, as a browser shows it. Null if the file gives too little to tell. */
export function pageSizeOf(root: XmlElement): Size | null {
  const width = pixelsOf(root.attributes.width);
  const height = pixelsOf(root.attributes.height);
  if (width !== null && height !== null) return { width, height };
  const box = viewBoxOf(root);
  if (!box) return null;
  const zoom = width !== null ? width / box.width : height !== null ? height / box.height : 1;
  return { width: box.width * zoom, height: box.height * zoom };
}

export function viewBoxOf({ attributes }: XmlElement): Size | null {
  const [, , width, height] = (attributes.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return width > 0 && height > 0 ? { width, height } : null;
}

/** Null for a percentage too, since a level has no window to be a share of. */
function pixelsOf(text = ''): number | null {
  const [, number, unit = ''] = /^\s*(\+?[\d.]+(?:e[-+]?\d+)?)\s*([a-z]*)\s*$/.exec(text.toLowerCase()) ?? [];
  const pixels = Number(number) * (UNITS.get(unit) ?? Number.NaN);
  return pixels >= 0 ? pixels : null;
}
