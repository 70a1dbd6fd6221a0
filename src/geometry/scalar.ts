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
