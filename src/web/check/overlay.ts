// A report, drawn over the level.
import type { View } from '../../canvas/index.ts';
import { badgesFor, legsIn, REACHED, ROUTE } from '../../check/badges.ts';
import type { Place, Problem, Solution } from '../../check/index.ts';
import type { Point } from '../../geometry/point.ts';
import type { Color } from '../../terrain/pixels.ts';

type Context = CanvasRenderingContext2D;

/** In CSS px. */
const BADGE_RADIUS = 13;
const LINE = 2.5;
const CROSS = 9;
const WASH = 0.2;

export const cssOf = (color: Color, alpha = 1): string => `rgb(${color.join(' ')} / ${alpha})`;

/** One that is out of view has its number at the edge that is nearest to it, and no ring. */
export function drawProblems({ context, camera }: View, problems: readonly Problem[], room?: string): void {
  const radius = BADGE_RADIUS / camera.scale;
  context.font = `bold ${1.1 * radius}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const { number, color, ring, disc } of badgesFor(problems, camera.bounds, radius, room)) {
    const { x, y } = problems[number - 1].place as Point;
    if (ring.x === x && ring.y === y) {
      traceCircle(context, ring, radius);
      outline(context, color, LINE / camera.scale);
    }
    traceCircle(context, disc, radius);
    outline(context, color, 1 / camera.scale);
    context.fillStyle = cssOf(color);
    context.fill();
    context.fillStyle = 'white';
    context.fillText(String(number), disc.x, disc.y + 0.05 * radius);
  }
}

export function drawReached({ context, camera }: View, { side, cells }: Solution['reached'], room?: string): void {
  const { left, top, right, bottom } = camera.bounds;
  context.beginPath();
  for (const { x, y } of cells.filter((cell) => cell.room === room)) {
    if (x > left - side && x < right + side && y > top - side && y < bottom + side)
      context.rect(x - side / 2, y - side / 2, side, side);
  }
  context.fillStyle = cssOf(REACHED, WASH);
  context.fill();
}

/** One that does not win ends in a cross. */
export function drawRoute(
  { context, camera }: View,
  route: readonly Place[],
  nearest: Place | null,
  room?: string,
): void {
  context.beginPath();
  for (const leg of legsIn(route, room)) {
    context.moveTo(leg[0].x, leg[0].y);
    for (const { x, y } of leg) context.lineTo(x, y);
  }
  const arm = CROSS / camera.scale;
  if (nearest && nearest.room === room) {
    for (const slant of [-1, 1]) {
      context.moveTo(nearest.x - arm, nearest.y - slant * arm);
      context.lineTo(nearest.x + arm, nearest.y + slant * arm);
    }
  }
  outline(context, ROUTE, LINE / camera.scale);
}

function traceCircle(context: Context, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** With a white edge, so that it shows on any drawing. */
function outline(context: Context, color: Color, width: number): void {
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = 'white';
  context.lineWidth = 2 * width;
  context.stroke();
  context.strokeStyle = cssOf(color);
  context.lineWidth = width;
  context.stroke();
}
