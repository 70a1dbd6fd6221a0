// A list of transforms as one matrix. CSS and the attribute have the same functions, with different arguments.
import { about, IDENTITY, type Matrix, multiply, translation } from '../matrix.ts';
import { angleOf, factorOf, lengthOf, type Measures } from './lengths.ts';
import { replaceCalls, split } from './syntax.ts';

const NUMBER = /[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi;
const INVALID: Matrix = IDENTITY.map(() => Number.NaN);

const scaling = (x: number, y: number): Matrix => [x, 0, 0, y, 0, 0];
const skewing = (x: number, y: number): Matrix => [1, Math.tan(y), Math.tan(x), 1, 0, 0];

/** A turn about an axis in space, as it is seen from straight ahead (Rodrigues' formula). */
function rotation(angle: number, axis = [0, 0, 1]): Matrix {
  const [x, y, z] = axis.map((part) => part / Math.hypot(...axis));
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const rest = 1 - cos;
  return [cos + x * x * rest, x * y * rest + z * sin, x * y * rest - z * sin, cos + y * y * rest, 0, 0];
}

/** Null if anything in the list is not valid. */
function product(text: string, matrixOf: (name: string, inside: string) => Matrix | undefined): Matrix | null {
  let matrix = IDENTITY;
  const rest = replaceCalls(text, String.raw`\w+\s*`, (inside, name) => {
    matrix = multiply(matrix, matrixOf(name.trim(), inside) ?? INVALID);
    return '';
  });
  return /^[\s,]*$|^none$/i.test(rest) && matrix.every(Number.isFinite) ? matrix : null;
}

export function attributeTransform(text: string): Matrix | null {
  return product(text, (name, inside) => {
    const numbers = (inside.match(NUMBER) ?? []).map(Number);
    const [first, second, third] = numbers;
    const angle = (first * Math.PI) / 180;
    if (name === 'matrix') return numbers;
    if (name === 'translate') return translation(first, second ?? 0);
    if (name === 'scale') return scaling(first, second ?? first);
    if (name === 'rotate') return about(rotation(angle), second ?? 0, third ?? 0);
    return name === 'skewx' ? skewing(angle, 0) : name === 'skewy' ? skewing(0, angle) : undefined;
  });
}

/** Depth is ignored. `across` and `down` measure the lengths along each axis. */
export function cssTransform(text: string, across: Measures, down: Measures): Matrix | null {
  // Here only zero may go without a unit.
  const unit = (text = '0'): string => (Number(text) ? '' : text);
  const x = (text?: string): number => lengthOf(unit(text), across);
  const y = (text?: string): number => lengthOf(unit(text), down);
  const angle = (text?: string): number => angleOf(unit(text));
  return product(text, (name, inside) => {
    const parts = split(inside, ',');
    const [first, second] = parts;
    const factors = parts.map(factorOf);
    const matrices: Record<string, () => Matrix> = {
      matrix: () => factors,
      matrix3d: () => [0, 1, 4, 5, 12, 13].map((i) => factors[i]),
      translate: () => translation(x(first), y(second)),
      translate3d: () => translation(x(first), y(second)),
      translatex: () => translation(x(first), 0),
      translatey: () => translation(0, y(first)),
      translatez: () => IDENTITY,
      scale: () => scaling(factors[0], factors[1] ?? factors[0]),
      scale3d: () => scaling(factors[0], factors[1]),
      scalex: () => scaling(factors[0], 1),
      scaley: () => scaling(1, factors[0]),
      scalez: () => IDENTITY,
      rotate: () => (second ? INVALID : rotation(angle(first))),
      rotate3d: () => rotation(angle(parts[3]), factors.slice(0, 3)),
      rotatex: () => rotation(angle(first), [1, 0, 0]),
      rotatey: () => rotation(angle(first), [0, 1, 0]),
      rotatez: () => rotation(angle(first)),
      skew: () => skewing(angle(first), angle(second)),
      skewx: () => skewing(angle(first), 0),
      skewy: () => skewing(0, angle(first)),
      perspective: () => IDENTITY,
    };
    return Object.hasOwn(matrices, name) ? matrices[name]() : undefined;
  });
}

/** The property `translate`, `rotate` or `scale` as the function that does the same. */
export function asFunction(property: string, value: string): string {
  const parts = split(value, ' ');
  if (property !== 'rotate') return `${property}(${parts.slice(0, 2)})`;
  const axis = parts.find((part) => /^[xyz]$/i.test(part)) ?? '';
  return parts.length === 4 ? `rotate3d(${parts})` : `rotate${axis}(${parts.filter((part) => part !== axis)})`;
}
