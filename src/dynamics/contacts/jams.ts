// Shock propagation, after Guendelman, Bridson and Fedkiw (2003). When a heavy thing drives light ones against a wall, each
// iteration takes only a sliver of its speed. So the things in between are made as massive as it is, and a few then do.
import { CHARACTER } from '../bodies.ts';
import {
  ADDED_MASS,
  GAIN_SPIN,
  GAIN_X,
  GAIN_Y,
  IMPACT_SPEED,
  INVERSE_INERTIA,
  INVERSE_MASS,
  NORMAL_IMPULSE,
  NORMAL_LEVER_A,
  NORMAL_LEVER_B,
  NORMAL_MASS,
  NX,
  NY,
  SPIN,
  TANGENT_LEVER_A,
  TANGENT_LEVER_B,
  TANGENT_MASS,
  VX,
  VY,
} from '../kernel/layout.ts';
import { integers, numbers } from '../kernel/memory.ts';
import { rowOf } from '../solver-bodies.ts';
import type { Space } from '../space.ts';
import type { ContactSolver } from './contact-solver.ts';

/** It is a jam only if something that cannot move takes this share of the greatest impulse. Elsewhere momentum must be kept. */
const WALL_SHARE = 0.2;
/** A thing is squeezed if the sum of its impulses is less than this share of the sum of their sizes. */
const SQUEEZED = 0.7;
/** Things that are within this many times each other's mass need no help. */
const MASS_RATIO = 3;

/** By solver body, for the things that are in the impact: the sum of the impulses on it, and of their sizes. */
const pressures = new Map<number, { x: number; y: number; size: number }>();

/** For an impact that is slow to die away. */
export function stiffenJam({ bodies }: Space, kinds: readonly ContactSolver[]): void {
  let greatest = 0;
  let onWall = 0;
  pressures.clear();
  eachContact(kinds, (at, a, b) => {
    const impulse = numbers[at + NORMAL_IMPULSE];
    if (impulse <= numbers[IMPACT_SPEED] * numbers[at + NORMAL_MASS]) return;
    greatest = Math.max(greatest, impulse);
    if (numbers[a + INVERSE_MASS] === 0 || numbers[b + INVERSE_MASS] === 0) onWall = Math.max(onWall, impulse);
    press(a, at, impulse);
    press(b, at, -impulse);
  });
  if (onWall < WALL_SHARE * greatest) return;
  let least = Infinity;
  for (const body of pressures.keys()) least = Math.min(least, numbers[body + INVERSE_MASS]);
  let isChanged = false;
  for (const [body, { x, y, size }] of pressures) {
    const share = least / numbers[body + INVERSE_MASS];
    const row = rowOf(body);
    if (share * MASS_RATIO > 1 || x * x + y * y > SQUEEZED * SQUEEZED * size * size) continue;
    if (bodies.links[row] > 0 || bodies.flags[row] & CHARACTER) continue;
    // It keeps its momentum and its weight, and so gains no energy.
    for (const field of [INVERSE_MASS, INVERSE_INERTIA, VX, VY, SPIN, GAIN_X, GAIN_Y, GAIN_SPIN])
      numbers[body + field] *= share;
    numbers[body + ADDED_MASS] = (1 + numbers[body + ADDED_MASS]) / share - 1;
    isChanged = true;
  }
  if (isChanged) eachContact(kinds, weigh);
}

function eachContact(kinds: readonly ContactSolver[], visit: (at: number, a: number, b: number) => void): void {
  for (const { list, listEnd } of kinds) {
    for (let i = list + 1; i < listEnd; i += 2)
      visit(integers[i], integers[2 * integers[i]], integers[2 * integers[i] + 1]);
  }
}

function press(body: number, at: number, impulse: number): void {
  if (numbers[body + INVERSE_MASS] === 0) return;
  const pressure = pressures.get(body) ?? { x: 0, y: 0, size: 0 };
  pressure.x += impulse * numbers[at + NX];
  pressure.y += impulse * numbers[at + NY];
  pressure.size += Math.abs(impulse);
  pressures.set(body, pressure);
}

/** Works out a contact's effective masses again. */
function weigh(at: number, a: number, b: number): void {
  const inverseMass = (leverA: number, leverB: number): number =>
    numbers[a + INVERSE_MASS] +
    numbers[b + INVERSE_MASS] +
    numbers[a + INVERSE_INERTIA] * leverA * leverA +
    numbers[b + INVERSE_INERTIA] * leverB * leverB;
  numbers[at + NORMAL_MASS] = 1 / inverseMass(numbers[at + NORMAL_LEVER_A], numbers[at + NORMAL_LEVER_B]);
  numbers[at + TANGENT_MASS] = 1 / inverseMass(numbers[at + TANGENT_LEVER_A], numbers[at + TANGENT_LEVER_B]);
}
