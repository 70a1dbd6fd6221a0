import type { Point } from '../geometry/point.ts';
import { COLORS, type Context, drawEyes, paint, tracePath } from './pen.ts';

/** A hero of the usual size at one moment. */
export interface Pose extends Point {
  kind: 'triangle' | 'character';
  angle: number;
  /** The way that it looks, from -1 to 1. */
  facing: number;
}

/** From the centre of the usual triangle to a tip, in px. */
const TIP = 32 / Math.sqrt(3);

/** A dashed outline, so that it differs from the hero by more than colour. */
export function drawGhost(context: Context, { kind, x, y, angle, facing }: Pose): void {
  context.save();
  context.globalAlpha *= 0.6;
  if (kind === 'triangle') {
    const turns = [0, 1, 2].map((tip) => angle + (tip * 2 * Math.PI) / 3);
    tracePath(
      context,
      turns.map((turn) => ({ x: x + TIP * Math.sin(turn), y: y - TIP * Math.cos(turn) })),
    );
    context.closePath();
  } else {
    context.beginPath();
    context.roundRect(x - 9, y - 16, 18, 31, [9, 9, 4, 4]);
  }
  context.setLineDash([4, 4]);
  paint(context, `${COLORS.white}cc`, 1.5);
  context.setLineDash([]);
  drawEyes(context, kind === 'triangle' ? { x, y } : { x: x + 2 * facing, y: y - 6 }, 3.4, { x: facing, y: 0 });
  context.restore();
}
