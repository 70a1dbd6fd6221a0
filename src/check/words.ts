import type { Point } from '../geometry/point.ts';

export const placeOf = ({ x, y }: Point): string => `(${Math.round(x) + 0}, ${Math.round(y) + 0})`;
