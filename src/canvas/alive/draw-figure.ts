import type { Context } from '../pen.ts';
import { BLOCKY } from '../tiles.ts';
import type { Cel } from './cels.ts';
import { type Figure, pictureOf } from './figure.ts';

/** `context` is in level px, `scale` screen px to each. */
export function drawFigure(context: Context, figure: Figure, cel: Cel, scale: number): void {
  const { x, y, pivot, angle, scaleX, scaleY, alpha } = figure;
  const { canvas, density, margin, isRaster } = cel;
  const { left, top } = pictureOf(figure);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  context.save();
  context.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
  context.globalAlpha *= alpha;
  context.imageSmoothingEnabled = !isRaster || scale < BLOCKY;
  context.drawImage(
    canvas,
    left - margin - pivot.x,
    top - margin - pivot.y,
    canvas.width / density,
    canvas.height / density,
  );
  context.restore();
}
