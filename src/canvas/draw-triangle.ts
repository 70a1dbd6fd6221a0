import { mean } from '../geometry/point.ts';
import type { Triangle } from '../types/thing.ts';
import type { Act } from './acting.ts';
import { COLORS, type Context, drawEyes, OUTLINE, paint, placeOf, traceDisc, wash } from './pen.ts';

/** Each side bows out by this share of the way from the centre, as a line drawn by hand does. */
const BOW = 0.2;
/** Its eyes look as far as they can at these speeds across and down, in px/s. */
const GAZE_SPEED = { x: 240, y: 480 };

export function drawTriangle(context: Context, triangle: Triangle, act: Act, color?: string): void {
  const { renderX: x, renderY: y, size, vx, vy, gripping } = triangle;
  const tips = triangle.particles.map(placeOf);
  // It squashes toward its lowest tip, and not while it holds on by them.
  const floor = Math.max(...tips.map((tip) => tip.y));
  const stretch = gripping ? 1 : act.stretch;
  context.save();
  context.transform(1 / stretch, 0, 0, stretch, x - x / stretch, floor - floor * stretch);
  const body = new Path2D();
  body.moveTo(tips[2].x, tips[2].y);
  tips.forEach((tip, i) => {
    const middle = mean([tip, tips[(i + 2) % 3]]);
    body.quadraticCurveTo(middle.x + BOW * (middle.x - x), middle.y + BOW * (middle.y - y), tip.x, tip.y);
  });
  body.closePath();
  wash(context, body, color ?? (triangle.role === 'enemy' ? COLORS.enemy : COLORS.hero), 0.9 * OUTLINE);
  if (triangle.input.grip) {
    for (const tip of tips) {
      traceDisc(context, tip.x, tip.y, size * (gripping ? 0.1 : 0.06));
      paint(context, COLORS.grip, 1.25);
    }
  }
  drawEyes(context, { x, y: y - 0.02 * size }, size * 0.135, { x: vx / GAZE_SPEED.x, y: vy / GAZE_SPEED.y }, act.face);
  const smile = act.face === 'happy' ? 0.13 : act.face === 'hurt' || act.face === 'worried' ? -0.07 : 0.05;
  context.beginPath();
  context.moveTo(x - 0.07 * size, y + 0.19 * size);
  context.quadraticCurveTo(x, y + (0.19 + smile) * size, x + 0.07 * size, y + 0.19 * size);
  paint(context, null, size / 32);
  context.restore();
}
