// The look that everything is drawn in: a wash of colour inside an ink line.

import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Thing } from '../types/thing.ts';
import type { Act } from './acting.ts';

export type Context = CanvasRenderingContext2D;

/** The CSS colours that a View draws in. They are for reading: to change a thing's, use `colorOf`. */
export const COLORS = {
  ink: '#2b2d42',
  paper: '#f6efe0',
  hero: '#ff8c42',
  grip: '#ffd23f',
  body: '#8ecae6',
  flag: '#e63946',
  enemy: '#9b7ede',
  spiky: '#6c757d',
  wood: '#d9b382',
  steel: '#ced4da',
  jelly: '#95d5b2',
  skin: '#ffd9b3',
  reached: '#06a77d',
  white: '#ffffff',
};

/** The width of an outline, in level px. */
export const OUTLINE = 2;

/** They stay level however the body turns, and look along `gaze`, of which 1 is as far as they can. */
export function drawEyes(context: Context, { x, y }: Point, radius: number, gaze: Point, face?: Act['face']): void {
  for (const side of [-1, 1]) {
    const middle = x + side * radius;
    const reach = 0.65 * radius;
    if (face === 'blinking' || face === 'happy') {
      tracePath(context, [{ x: middle - reach, y }]);
      context.quadraticCurveTo(middle, y + (face === 'happy' ? -1.5 : 0.8) * radius, middle + reach, y);
      paint(context, null, radius / 2.8);
      continue;
    }
    traceDisc(context, middle, y, radius);
    paint(context, COLORS.white, radius / 4);
    if (face === 'hurt') {
      context.beginPath();
      for (const way of [-0.7, 0.7]) {
        context.moveTo(middle - 0.7 * reach, y - way * reach);
        context.lineTo(middle + 0.7 * reach, y + way * reach);
      }
      paint(context, null, radius / 3);
      continue;
    }
    const lookX = clamp(gaze.x, -1, 1) * 0.4 * radius;
    const lookY = clamp(gaze.y, -1, 1) * 0.4 * radius;
    traceDisc(context, middle + lookX, y + lookY, (face === 'worried' ? 0.25 : 0.48) * radius);
    context.fillStyle = COLORS.ink;
    context.fill();
  }
}

/**
 * As a brush and a broad nib would: the colour misses one edge and pools along the other, and the line swells on the
 * shaded side. It clips, which is too slow for things that come in thousands.
 */
export function wash(context: Context, path: Path2D, color: string, outline = OUTLINE): void {
  Object.assign(context, { fillStyle: color, lineJoin: 'round', lineCap: 'round' }).fill(path);
  context.save();
  context.clip(path);
  context.translate(outline, outline);
  Object.assign(context, { strokeStyle: `${COLORS.paper}99`, lineWidth: 1.6 * outline }).stroke(path);
  context.translate(-2 * outline, -2 * outline);
  Object.assign(context, { strokeStyle: `${COLORS.ink}24`, lineWidth: 2 * outline }).stroke(path);
  context.restore();
  Object.assign(context, { strokeStyle: COLORS.ink, lineWidth: 0.8 * outline }).stroke(path);
  context.save();
  context.translate(0.2 * outline, 0.25 * outline);
  context.stroke(path);
  context.restore();
}

export function drawNail(context: Context, { x, y }: Point): void {
  traceDisc(context, x, y, 2.5);
  paint(context, COLORS.steel, 0.75 * OUTLINE);
}

/** Where to draw a thing. */
export function placeOf({ renderX, renderY }: Thing): Point {
  return { x: renderX, y: renderY };
}

/** Draws the path as a line of colour, edged in ink to `width` in all. */
export function inkLine(context: Context, color: string, width: number): void {
  paint(context, null, width);
  Object.assign(context, { strokeStyle: color, lineWidth: width - 1.25 * OUTLINE }).stroke();
}

export function tracePath(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

export function traceDisc(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Fills the path, if given a colour, and outlines it in ink. */
export function paint(context: Context, color: string | null, outline = OUTLINE): void {
  if (color) {
    context.fillStyle = color;
    context.fill();
  }
  Object.assign(context, { strokeStyle: COLORS.ink, lineWidth: outline, lineJoin: 'round', lineCap: 'round' });
  context.stroke();
}

export function traceLoops(context: Context, loops: readonly (readonly Point[])[]): void {
  context.beginPath();
  for (const loop of loops) {
    context.moveTo(loop[0].x, loop[0].y);
    for (const { x, y } of loop) context.lineTo(x, y);
    context.closePath();
  }
}
