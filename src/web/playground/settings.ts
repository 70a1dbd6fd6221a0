// The options that the playground offers, and the code that they come to.
import type { CharacterOptions } from '../../index.ts';

/** A slider's range and step. With `off`, its left end turns the move off. */
export interface Range {
  min: number;
  max: number;
  step: number;
  off?: boolean;
}

export const UPS = {
  "'gravity'": 'gravity',
  "'ground'": 'ground',
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;

/** By heading. A name with a dot is a field of an option. */
export const SETTINGS: Record<string, Record<string, Range | 'switch' | 'up'>> = {
  Moves: {
    up: 'up',
    airJumps: { min: 0, max: 5, step: 1 },
    wallJump: 'switch',
    wallSlide: { min: 0, max: 400, step: 10, off: true },
    'dash.distance': { min: 0, max: 300, step: 10, off: true },
    'dash.time': { min: 0.05, max: 0.5, step: 0.01 },
    crouchHeight: { min: 8, max: 32, step: 1, off: true },
    climbSpeed: { min: 0, max: 400, step: 10 },
    swimSpeed: { min: 0, max: 400, step: 10 },
  },
  Running: {
    runSpeed: { min: 40, max: 800, step: 10 },
    acceleration: { min: 100, max: 9000, step: 10 },
    braking: { min: 100, max: 9000, step: 10 },
    airControl: { min: 0, max: 1, step: 0.05 },
    maxSlope: { min: 0.1, max: 1.4, step: 0.01 },
    stepHeight: { min: 0, max: 20, step: 1 },
  },
  Jumping: {
    jumpHeight: { min: 10, max: 250, step: 5 },
    gravityScale: { min: 0.2, max: 4, step: 0.1 },
    fallGravity: { min: 0.5, max: 4, step: 0.1 },
    maxFallSpeed: { min: 100, max: 1500, step: 20 },
    coyoteTime: { min: 0, max: 0.4, step: 0.01 },
    jumpBuffer: { min: 0, max: 0.4, step: 0.01 },
  },
  Body: {
    width: { min: 8, max: 48, step: 1 },
    height: { min: 12, max: 64, step: 1 },
    mass: { min: 0.1, max: 5, step: 0.1 },
  },
};

export const PRESETS: Record<string, CharacterOptions> = {
  'Every move': {
    up: 'gravity',
    airJumps: 1,
    wallSlide: 90,
    wallJump: true,
    dash: { distance: 110 },
    crouchHeight: 18,
  },
  Momentum: { up: 'ground', runSpeed: 460, acceleration: 700, braking: 900, jumpHeight: 110, fallGravity: 1 },
  Defaults: {},
};

function write(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${write(field)}`);
  return `{ ${fields.join(', ')} }`;
}

/** The call that makes such a character. */
export const codeOf = (options: CharacterOptions): string =>
  `const hero = world.addCharacter(${write({ x: 100, y: 100, ...options })});`;
