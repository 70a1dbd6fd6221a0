/** The length of a vector. `Math.hypot` differs between JavaScript engines, and this does not. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** `value`, moved toward `target` by at most `change`. */
export function approach(value: number, target: number, change: number): number {
  return value + clamp(target - value, -change, change);
}

/** e to the power of minus a number that is not negative, to within 0.002. `Math.exp` differs between JavaScript engines. */
export function decay(exponent: number): number {
  return 1 / (1 + exponent * (1 + exponent * (1 / 2 + exponent * (1 / 6 + exponent * (1 / 24 + exponent / 120)))));
}
