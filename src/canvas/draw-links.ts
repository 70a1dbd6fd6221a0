import type { Point } from '../geometry/point.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Link } from '../types/link.ts';
import { COLORS, type Context, drawNail, inkLine, OUTLINE, paint, traceDisc, tracePath } from './pen.ts';

/** A spring has a zigzag for every so many px of its length at rest, this far to each side. */
const COIL_PITCH = 5;
const COIL_WIDTH = 4;
const MOST_COILS = 60;

/** What goes behind the things: a rod, a string or a spring. */
export function drawLink(context: Context, link: Link): void {
  const { renderFrom: from, renderTo: to, length } = link;
  const span = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return;
  if (link.slack) {
    // About the depth of a parabola as long as the string.
    const sag = Math.min(length / 2, Math.sqrt(Math.max(0, length * length - span * span)) * 0.45);
    tracePath(context, [from]);
    context.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 + 2 * sag, to.x, to.y);
    paint(context, null, 0.75 * OUTLINE);
  } else if (link.compliance > 0 && span > 0) {
    tracePath(context, coil(from, to, span, clamp(Math.round(length / COIL_PITCH), 4, MOST_COILS)));
    paint(context, null, 0.75 * OUTLINE);
  } else {
    tracePath(context, [from, to]);
    inkLine(context, COLORS.steel, 4.5);
  }
}

/** What goes in front of them: the pin of a hinge or a slider, the nail at a fixed end, and the pull of a drag. */
export function drawFastening(context: Context, link: Link): void {
  const { renderFrom: from, renderTo: to } = link;
  if (link.length > 0) {
    if (!('id' in link.b)) drawNail(context, to);
    return;
  }
  if (link.joint === 'weld') return;
  tracePath(context, [from, to]);
  paint(context, null, OUTLINE / 2);
  traceDisc(context, to.x, to.y, 2.75);
  paint(context, link.compliance > 0 ? COLORS.grip : COLORS.white, 0.75 * OUTLINE);
}

function coil(from: Point, to: Point, span: number, turns: number): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const zigzag = Array.from({ length: turns + 2 }, (_, i) => {
    const along = 0.12 + (0.76 * clamp(i - 0.5, 0, turns)) / turns;
    const aside = i === 0 || i > turns ? 0 : ((i % 2 ? 1 : -1) * COIL_WIDTH) / span;
    return { x: from.x + along * dx - aside * dy, y: from.y + along * dy + aside * dx };
  });
  return [from, ...zigzag, to];
}
