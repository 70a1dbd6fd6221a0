import type { Sensor } from '../bodies/thing.ts';
import { Prop } from '../game/props.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Marker } from '../level/level.ts';
import { COLORS, type Context, paint } from './pen.ts';

/** A sensor is invisible, unless it is one of the game's coins or checkpoints. */
export function drawProp(context: Context, { data, renderX, renderY }: Sensor, time: number): void {
  if (!(data instanceof Prop)) return;
  const { marker, reached, radius } = data;
  if (marker.kind === 'checkpoint')
    drawFlag(context, marker, reached ? time : 0, reached ? COLORS.reached : COLORS.white);
  if (marker.kind !== 'coin') return;
  const turn = 0.25 + 0.75 * Math.abs(Math.cos(2.5 * time + renderX / 60));
  context.beginPath();
  context.ellipse(renderX, renderY, (radius - 1) * turn, radius - 1, 0, 0, 2 * Math.PI);
  context.moveTo(renderX, renderY - radius / 3);
  context.lineTo(renderX, renderY + radius / 3);
  paint(context, COLORS.grip, 1.5);
}

/** A flag that fills the marker's box. */
export function drawFlag(context: Context, { x, y, width, height }: Marker, time: number, color = COLORS.flag): void {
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
  paint(context, color);
}
