import type { Link } from '../bodies/link-types.ts';
import type { Body, Particle, Platform, Triangle } from '../bodies/thing.ts';
import { moveShape } from '../geometry/shape.ts';
import type { AnyThing } from '../world/world.ts';
import { drawCharacter } from './draw-character.ts';
import { drawProp } from './draw-props.ts';
import { COLORS, type Context, drawEyes, OUTLINE, paint, traceDisc, tracePath, traceShape } from './pen.ts';

export function drawThing(context: Context, thing: AnyThing, time: number): void {
  if (thing.kind === 'particle') drawParticle(context, thing);
  else if (thing.kind === 'triangle') drawTriangle(context, thing as Triangle);
  else if (thing.kind === 'character') drawCharacter(context, thing, time);
  else if (thing.kind === 'platform') drawPlatform(context, thing);
  else if (thing.kind === 'sensor') drawProp(context, thing, time);
  else drawPolygon(context, thing, COLORS.body);
}

export function drawLink(context: Context, { a, b }: Link): void {
  const end = 'renderX' in b ? { x: b.renderX, y: b.renderY } : b;
  tracePath(context, [{ x: a.renderX, y: a.renderY }, end]);
  paint(context, null);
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
  drawPolygon(context, triangle, triangle.role === 'enemy' ? COLORS.enemy : COLORS.hero);
  const { renderX, renderY, size, vx, vy } = triangle;
  if (triangle.input.grip) {
    for (const tip of triangle.particles) {
      traceDisc(context, tip.renderX, tip.renderY, size * (triangle.gripping ? 0.1 : 0.06));
      paint(context, COLORS.grip, 1.25);
    }
  }
  drawEyes(context, { x: renderX, y: renderY }, size * 0.12, { x: vx / 240, y: vy / 480 });
}

function drawPlatform(context: Context, platform: Platform): void {
  traceShape(context, moveShape(platform.shape, platform.renderX - platform.x, platform.renderY - platform.y));
  // The fill goes over the line, and hides it where the pieces of a stroke overlap.
  paint(context, null, platform.oneWay ? OUTLINE : 1.5 * OUTLINE);
  context.fillStyle = COLORS.wood;
  context.fill();
}
