import type { Body, Link, Particle, Triangle } from '../bodies/thing.ts';
import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Marker } from '../level/level.ts';
import type { AnyThing } from '../world/world.ts';

type Context = CanvasRenderingContext2D;

export const COLORS = {
  ink: '#2b2d42',
  hero: '#ff8c42',
  grip: '#ffd23f',
  body: '#8ecae6',
  flag: '#e63946',
  white: '#ffffff',
};

/** The width of an outline, in level px. */
const OUTLINE = 2;

export function drawThing(context: Context, thing: AnyThing): void {
  if (thing.kind === 'particle') drawParticle(context, thing);
  else if (thing.kind === 'triangle') drawTriangle(context, thing as Triangle);
  else drawPolygon(context, thing, COLORS.body);
}

export function drawLink(context: Context, { a, b }: Link): void {
  const end = 'renderX' in b ? { x: b.renderX, y: b.renderY } : b;
  tracePath(context, [{ x: a.renderX, y: a.renderY }, end]);
  paint(context, null);
}

/** A flag that fills the marker's box. */
export function drawGoal(context: Context, { x, y, width, height }: Marker, time: number): void {
  const tall = Math.max(height, 32);
  const wide = clamp(width, 20, tall);
  const left = x - wide / 2;
  const top = y + height / 2 - tall;
  const flutter = Math.sin(4 * time) * wide * 0.08;
  context.beginPath();
  context.moveTo(left, top + tall);
  context.lineTo(left, top);
  context.quadraticCurveTo(left + wide / 2, top + flutter, left + wide, top + tall / 4 - flutter);
  context.quadraticCurveTo(left + wide / 2, top + tall / 2.4 + flutter, left, top + tall / 2);
  paint(context, COLORS.flag);
}

function drawParticle(context: Context, { renderX, renderY, radius, pinned }: Particle): void {
  traceDisc(context, renderX, renderY, Math.max(radius - OUTLINE / 2, 0.5));
  paint(context, pinned ? COLORS.ink : COLORS.body);
}

function drawPolygon(context: Context, body: Body, color: string): void {
  tracePath(
    context,
    body.particles.map(({ renderX, renderY }) => ({ x: renderX, y: renderY })),
  );
  context.closePath();
  paint(context, color);
}

function drawTriangle(context: Context, triangle: Triangle): void {
  drawPolygon(context, triangle, COLORS.hero);
  const { renderX, renderY, size, vx, vy } = triangle;
  if (triangle.input.grip) {
    for (const tip of triangle.particles) {
      traceDisc(context, tip.renderX, tip.renderY, size * (triangle.gripping ? 0.1 : 0.06));
      paint(context, COLORS.grip, 1.25);
    }
  }
  drawEyes(context, { x: renderX, y: renderY }, size * 0.12, { x: vx / 240, y: vy / 480 });
}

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
