// Zones that have no picture: a wash of colour, with marks that show what it does and which way.
import type { SensorHandle } from '../bodies/kinematic.ts';
import { overlapOf } from '../geometry/bounds.ts';
import { type Bounds, boundsOf, type Point } from '../geometry/point.ts';
import type { Sensor, ZoneEffects } from '../types/thing.ts';
import { COLORS, type Context, inkLine, OUTLINE, traceLoops } from './pen.ts';

const WATER = '#4ea8de';
/** Marks are this many px apart, or farther if there would be more than MOST_MARKS in view. */
const PITCH = 56;
const MOST_MARKS = 800;
/** In px. */
const RUNG_PITCH = 12;
/** How fast the marks of a wind drift, in px/s. */
const BREEZE = 120;

/** Each is a line of x, y pairs, which points to the right. */
const RIPPLE = [-10, 0, -5, 2, 0, 0, 5, 2, 10, 0];
const STREAK = [-14, 0, 12, 0, 7, -4];
const CHEVRON = [-3, -6, 3, 0, -3, 6];

/** Draws the part of it that is within `view`, where the last step left it. */
export function drawZone(context: Context, sensor: Sensor, view: Bounds, time: number, color?: string): void {
  const { zone } = sensor;
  if (!zone) return;
  const { outlines } = sensor;
  const box = boundsOf(outlines.flat());
  const seen = overlapOf(box, view);
  if (!seen) return;
  const { fluid, wind, gravity, ladder } = zone;
  context.save();
  traceLoops(context, outlines);
  context.clip();
  const tint = color ?? (fluid ? WATER : gravity ? COLORS.enemy : COLORS.steel);
  Object.assign(context, { fillStyle: tint, strokeStyle: tint, lineCap: 'round', lineJoin: 'round' });
  context.globalAlpha = fluid ? 0.55 : 0.2;
  if (fluid || wind || gravity) context.fill();
  context.globalAlpha = 1;
  if (fluid) Object.assign(context, { lineWidth: 2 * OUTLINE }).stroke();

  const scatter = (mark: number[], ink: string, velocity: Point, headingAt: (place: Point) => number): void => {
    const origin = { x: sensor.x + velocity.x * time, y: sensor.y + velocity.y * time };
    traceMarks(context, mark, seen, origin, headingAt);
    Object.assign(context, { strokeStyle: ink, lineWidth: 0.75 * OUTLINE }).stroke();
  };
  if (fluid) scatter(RIPPLE, `${COLORS.white}99`, fluid.flow, () => 0);
  if (wind && (wind.x || wind.y)) {
    const heading = Math.atan2(wind.y, wind.x);
    scatter(STREAK, COLORS.spiky, { x: BREEZE * Math.cos(heading), y: BREEZE * Math.sin(heading) }, () => heading);
  }
  if (gravity) scatter(CHEVRON, color ?? COLORS.enemy, { x: 0, y: 0 }, (place) => fallAt(sensor, gravity, place));
  if (ladder) drawLadder(context, box, seen, color);
  context.restore();
}

/** Which way things fall at a place, in radians. NaN if they do not. */
function fallAt(sensor: Sensor, gravity: NonNullable<ZoneEffects['gravity']>, { x, y }: Point): number {
  if (!('toward' in gravity)) return gravity.x || gravity.y ? Math.atan2(gravity.y, gravity.x) : Number.NaN;
  const { origin } = (sensor as SensorHandle).kinematic;
  const [dx, dy] = [gravity.toward.x + sensor.x - origin.x - x, gravity.toward.y + sensor.y - origin.y - y];
  return Math.atan2(dy * gravity.strength, dx * gravity.strength);
}

/** In staggered rows, one of which goes through `origin`. */
function traceMarks(
  context: Context,
  mark: number[],
  box: Bounds,
  origin: Point,
  headingAt: (at: Point) => number,
): void {
  let pitch = PITCH;
  while (((box.right - box.left) / pitch + 2) * ((box.bottom - box.top) / pitch + 2) > MOST_MARKS) pitch *= 2;
  context.beginPath();
  for (let row = Math.floor((box.top - origin.y) / pitch); origin.y + (row - 1) * pitch < box.bottom; row++) {
    const [start, y] = [origin.x + (row * pitch) / 2, origin.y + row * pitch];
    for (let x = start + pitch * Math.floor((box.left - start) / pitch); x - pitch < box.right; x += pitch) {
      const heading = headingAt({ x, y });
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      for (let i = 0; i < mark.length; i += 2)
        context[i ? 'lineTo' : 'moveTo'](x + cos * mark[i] - sin * mark[i + 1], y + sin * mark[i] + cos * mark[i + 1]);
    }
  }
}

function drawLadder(context: Context, { left, top, right }: Bounds, seen: Bounds, color = COLORS.wood): void {
  const rails = [left + 3, right - 3];
  context.beginPath();
  for (let y = top + RUNG_PITCH * (Math.floor((seen.top - top) / RUNG_PITCH) + 0.5); y < seen.bottom; y += RUNG_PITCH) {
    context.moveTo(rails[0], y);
    context.lineTo(rails[1], y);
  }
  for (const x of rails) {
    context.moveTo(x, seen.top);
    context.lineTo(x, seen.bottom);
  }
  inkLine(context, color, 5);
}
