// Trigonometry from + - * / and sqrt alone, which give the same bits on every JavaScript engine.

/** A direction, as the cosine and sine of its angle. */
interface Rotation {
  angle: number;
  cos: number;
  sin: number;
}

const QUARTER_TURN = Math.PI / 2;

/** Sets `cos` and `sin` from `angle`, by Taylor series round the nearest quarter turn. */
export function updateRotation(rotation: Rotation): void {
  const quarters = Math.floor(rotation.angle / QUARTER_TURN + 0.5);
  const rest = rotation.angle - quarters * QUARTER_TURN;
  const square = rest * rest;
  let sin = -1 / 39916800 + square / 6227020800;
  sin = 1 / 362880 + square * sin;
  sin = -1 / 5040 + square * sin;
  sin = 1 / 120 + square * sin;
  sin = -1 / 6 + square * sin;
  sin = rest + rest * square * sin;
  let cos = 1 / 479001600 - square / 87178291200;
  cos = -1 / 3628800 + square * cos;
  cos = 1 / 40320 + square * cos;
  cos = -1 / 720 + square * cos;
  cos = 1 / 24 + square * cos;
  cos = 1 + square * (-1 / 2 + square * cos);
  const sign = quarters & 2 ? -1 : 1;
  rotation.cos = sign * (quarters & 1 ? -sin : cos);
  rotation.sin = sign * (quarters & 1 ? cos : sin);
}

export function rotationOf(angle: number): Rotation {
  const rotation = { angle, cos: 1, sin: 0 };
  updateRotation(rotation);
  return rotation;
}

/** The angle of a vector, from -π to π, as `Math.atan2(y, x)`. */
export function atan2(y: number, x: number): number {
  if (y === 0) return x < 0 ? Math.PI : 0;
  // Adding a vector's length to its x halves its angle. After four halvings the series needs few terms.
  let along = Math.abs(x);
  for (let i = 0; i < 4; i++) along += Math.sqrt(along * along + y * y);
  const tangent = y / along;
  let series = 0;
  for (let power = 13; power > 0; power -= 2) series = 1 / power - tangent * tangent * series;
  const angle = 16 * tangent * series;
  return x >= 0 ? angle : (y > 0 ? Math.PI : -Math.PI) - angle;
}
