import { checkBoolean, checkNumber, checkObject, invalid } from '../errors.ts';
import type { Color } from './pixels.ts';

export const MAX_BOUNCE = 10;

export interface MaterialOptions {
  /** Multiplies the friction of whatever touches it. Under 1 a character slides, and over 1 it is slowed. Default 1. */
  friction?: number;
  /** From 0 to 10: over 1 it is a bumper. The greater of this and a thing's own bounce applies. Default 0. */
  bounce?: number;
  /** As a conveyor belt, in px/s: clockwise round the solid, which is to the right on top. Default 0. */
  surfaceSpeed?: number;
  /** With false, edits spare it. Default true. */
  carvable?: boolean;
  /** Whether a player who touches it fires `hurt`. Default false. */
  hurts?: boolean;
  /** Such as '#ff8800', for terrain that has no picture of its own. */
  color?: string;
}

/** What the ground is made of. */
export interface Material extends Required<Omit<MaterialOptions, 'color'>> {
  name: string;
  color: Color;
}

const PLAIN: Material = {
  name: 'solid',
  friction: 1,
  bounce: 0,
  surfaceSpeed: 0,
  carvable: true,
  hurts: false,
  color: [43, 45, 66],
};

/** A segment's MATERIAL is an index into this list, and LEDGE is the second. A terrain's own come after these. */
export const MATERIALS: readonly Material[] = [
  PLAIN,
  { ...PLAIN, name: 'oneway', color: [190, 150, 100] },
  { ...PLAIN, name: 'rock', carvable: false, color: [108, 117, 125] },
  { ...PLAIN, name: 'ice', friction: 0.05, color: [168, 218, 240] },
  { ...PLAIN, name: 'bouncy', bounce: 0.9, color: [240, 130, 190] },
  { ...PLAIN, name: 'sticky', friction: 4, color: [140, 170, 60] },
  { ...PLAIN, name: 'hazard', hurts: true, color: [230, 57, 70] },
];

/** A pixel's material is one byte. */
export const MAX_MATERIALS = 256;

/** `base` with the options that are given. */
export function checkMaterial(name: string, options: MaterialOptions, base = PLAIN): Material {
  if (typeof name !== 'string' || !/^[a-z]+$/.test(name))
    throw invalid("A material's name", 'one word of letters a to z', name);
  checkObject(name, options, '{ friction: 0.1 }');
  return {
    name,
    friction: checkNumber(`${name}.friction`, options.friction ?? base.friction, 0, 1000),
    bounce: checkNumber(`${name}.bounce`, options.bounce ?? base.bounce, 0, MAX_BOUNCE),
    surfaceSpeed: checkNumber(`${name}.surfaceSpeed`, options.surfaceSpeed ?? base.surfaceSpeed, -10_000, 10_000),
    carvable: checkBoolean(`${name}.carvable`, options.carvable ?? base.carvable),
    hurts: checkBoolean(`${name}.hurts`, options.hurts ?? base.hurts),
    color: options.color === undefined ? base.color : checkColor(`${name}.color`, options.color),
  };
}

export function checkColor(field: string, text: string): Color {
  if (typeof text !== 'string' || !/^#([\da-f]{3}){1,2}$/i.test(text))
    throw invalid(field, "a colour such as '#ff8800'", text);
  const value = Number.parseInt(text.length === 4 ? text.slice(1).replace(/./g, '$&$&') : text.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}
