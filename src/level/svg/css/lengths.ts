import { calc } from '@csstools/css-calc';
import type { Size } from '../../../terrain/pixels.ts';
import { UNITS } from '../page.ts';

const QUANTITY = /(?<![\w.])([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)([a-z]+|%)?/g;
/** Radians in each unit. */
const ANGLES = new Map(Object.entries({ deg: Math.PI / 180, grad: Math.PI / 200, rad: 1, turn: 2 * Math.PI }));

/** What the relative units stand for, in px. `whole` is 100%. */
export interface Measures {
  fontSize: number;
  whole: number;
  page: Size;
}

/** A length in any unit, or arithmetic on lengths, in px. NaN if it is neither. */
export function lengthOf(text: string, { fontSize, whole, page: { width, height } }: Measures): number {
  const relative = new Map(
    Object.entries({
      '%': whole / 100,
      em: fontSize,
      ex: fontSize / 2,
      ch: fontSize / 2,
      vw: width / 100,
      vh: height / 100,
      vmin: Math.min(width, height) / 100,
      vmax: Math.max(width, height) / 100,
    }),
  );
  return evaluate(text, (unit) => relative.get(unit) ?? UNITS.get(unit));
}

/** In radians. */
export const angleOf = (text: string): number => evaluate(text, (unit) => ANGLES.get(unit));

/** A number, or a percentage of 1. */
export const factorOf = (text: string): number => evaluate(text, (unit) => (unit === '%' ? 0.01 : undefined));

function evaluate(text: string, sizeOf: (unit: string) => number | undefined): number {
  const plain = text.toLowerCase().replace(QUANTITY, (whole, number, unit) => {
    const size = unit ? sizeOf(unit) : 1;
    return size === undefined ? whole : String(number * size);
  });
  return Number((plain.includes('(') ? calc(plain) : plain).trim() || Number.NaN);
}
