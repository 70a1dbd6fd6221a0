// A number over each hero, when there are several.
import { COLORS } from '../../canvas/index.ts';
import type { Game } from '../../game/index.ts';
import { capOf } from './hints.ts';
import { colorOfSeat } from './players.ts';

/** In CSS px: a badge's radius, and how far above its hero its middle is. */
const RADIUS = 9;
const RISE = 18;

/** `context` is in level px, `zoom` CSS px to each. */
export function drawBadges(context: CanvasRenderingContext2D, { seats }: Game, zoom: number): void {
  if (seats.length < 2) return;
  for (const { index, thing, marker } of seats) {
    if (!thing.alive) continue;
    const height = marker.picture?.height ?? (thing.kind === 'triangle' ? thing.size : thing.height);
    context.save();
    context.translate(thing.renderX, thing.renderY - height / 2 - RISE / zoom);
    context.scale(1 / zoom, 1 / zoom);
    Object.assign(context, {
      fillStyle: colorOfSeat(index),
      strokeStyle: COLORS.ink,
      lineWidth: 1.5,
      lineJoin: 'round',
      lineCap: 'round',
    });
    context.beginPath();
    context.arc(0, 0, RADIUS, 0.7 * Math.PI, 2.3 * Math.PI);
    context.lineTo(0, 1.5 * RADIUS);
    context.closePath();
    context.fill();
    context.stroke();
    context.stroke(capOf(String(index + 1)).word);
    context.restore();
  }
}
