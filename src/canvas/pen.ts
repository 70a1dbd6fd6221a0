// The look that everything is drawn in: flat colour inside an ink line.
import type { Thing } from '../bodies/thing.ts';
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import { loopsOf, type Shape } from '../geometry/shape.ts';

export type Context = CanvasRenderingContext2D;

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
export function drawEyes(context: Context, { x, y }: Point, radius: number, gaze: Point): void {
  for (const side of [-1, 1]) {
    traceDisc(context, x + side * radius, y, radius);
    paint(context, COLORS.white, radius / 4);
    const lookX = clamp(gaze.x, -1, 1) * 0.4 * radius;
    const lookY = clamp(gaze.y, -1, 1) * 0.4 * radius;
    traceDisc(context, x + side * radius + lookX, y + lookY, 0.45 * radius);
    context.fillStyle = COLORS.ink;
    context.fill();
  }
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

export function traceShape(context: Context, shape: Shape): void {
  context.beginPath();
  for (const loop of loopsOf(shape)) {
    context.moveTo(loop[0].x, loop[0].y);
    for (const { x, y } of loop) context.lineTo(x, y);
    context.closePath();
  }
}
