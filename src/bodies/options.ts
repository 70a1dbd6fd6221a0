import { MAX_SPEED, ROLES } from '../dynamics/bodies.ts';
import { checkBoolean, checkChoice, checkInteger, checkNumber, checkPositive } from '../errors.ts';
import { clamp } from '../geometry/scalar.ts';
import { MAX_BOUNCE } from '../terrain/materials.ts';
import type { Collision } from '../types/thing.ts';

export const ALL_CATEGORIES = 0xffffffff;

/** Takes negative numbers too, which is what `~` and `|` make of the top bit. */
export function checkBits(field: string, value: unknown): number {
  return checkInteger(field, value, -0x80000000, ALL_CATEGORIES) >>> 0;
}

const checkSpeed = (field: string, value: unknown): number => clamp(checkNumber(field, value), -MAX_SPEED, MAX_SPEED);

const checkDamping = (field: string, value: unknown): number => checkNumber(field, value, 0, 1e6);

function checkRole(field: string, value: unknown): number {
  return value === undefined || value === null
    ? 0
    : ROLES.indexOf(checkChoice(field, value, ['player', 'enemy'] as const));
}

/** The options that are columns of `Bodies`: one check serves the option and the property. */
export const COLUMN_OPTIONS = {
  vx: { fallback: 0, check: checkSpeed },
  vy: { fallback: 0, check: checkSpeed },
  mass: { fallback: 1, check: checkPositive },
  friction: { fallback: 0.6, check: (field: string, value: unknown) => checkNumber(field, value, 0) },
  bounce: { fallback: 0, check: (field: string, value: unknown) => checkNumber(field, value, 0, MAX_BOUNCE) },
  damping: { fallback: 0, check: checkDamping },
  angularDamping: { fallback: 0, check: checkDamping },
  gravityScale: { fallback: 1, check: (field: string, value: unknown) => checkNumber(field, value, -1000, 1000) },
  role: { fallback: null, check: checkRole },
  stompable: { fallback: true, check: (field: string, value: unknown) => +checkBoolean(field, value) },
  stompBounce: {
    fallback: null,
    check: (field: string, value: unknown) =>
      value === undefined || value === null ? -1 : checkNumber(field, value, 0, MAX_SPEED),
  },
  category: { fallback: 1, check: checkBits },
  collidesWith: { fallback: ALL_CATEGORIES, check: checkBits },
  group: { fallback: 0, check: (field: string, value: unknown) => checkInteger(field, value, -0x80000000, 0x7fffffff) },
};

export type ColumnOption = keyof typeof COLUMN_OPTIONS;
export type Columns = Record<ColumnOption, number>;

export function checkColumns(options: Partial<Record<ColumnOption | 'density', unknown>>): Columns {
  checkPositive('density', options.density ?? 1);
  const columns = {} as Columns;
  for (const name of Object.keys(COLUMN_OPTIONS) as ColumnOption[]) {
    const { fallback, check } = COLUMN_OPTIONS[name];
    columns[name] = check(name, options[name] ?? fallback);
  }
  return columns;
}

export function checkCollision(value: unknown): Collision {
  return checkChoice('collision', value ?? 'swept', ['swept', 'classic']);
}

export function checkRadius(value: unknown): number {
  return checkNumber('radius', value, 0, 1e6);
}
