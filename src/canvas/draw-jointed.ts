import type { Cloth, Jointed, Limb, Ragdoll, Rope, SoftBlob } from '../bodies/builders/types.ts';
import { mean, type Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import type { Link } from '../types/link.ts';
import type { Thing } from '../types/thing.ts';
import {
  COLORS,
  type Context,
  drawEyes,
  drawNail,
  inkLine,
  OUTLINE,
  paint,
  placeOf,
  traceDisc,
  tracePath,
} from './pen.ts';

/** Back to front. */
const LIMBS: Limb[] = [
  'leftShin',
  'rightShin',
  'leftThigh',
  'rightThigh',
  'torso',
  'leftForearm',
  'rightForearm',
  'leftArm',
  'rightArm',
  'head',
];

export function drawRope(context: Context, rope: Rope, color = COLORS.wood): void {
  const width = Math.max(2 * rope.start.radius, 3);
  traceStrands(context, rope);
  inkLine(context, color, width + 1);
  // The lay of its fibres.
  context.setLineDash([1, width]);
  Object.assign(context, { strokeStyle: `${COLORS.ink}66`, lineCap: 'butt' }).stroke();
  context.setLineDash([]);
  drawPins(context, rope);
}

export function drawBlob(context: Context, blob: SoftBlob, color = COLORS.jelly): void {
  const skin = 2 * blob.particles[0].radius + 1;
  const points = blob.particles.map(placeOf);
  if (blob.links.some(({ alive }) => !alive)) {
    traceStrands(context, blob);
    inkLine(context, color, skin);
  } else {
    context.beginPath();
    [...points, points[0]].forEach((point, i) => {
      const { x, y } = mean([point, points[(i + 1) % points.length]]);
      if (i === 0) context.moveTo(x, y);
      else context.quadraticCurveTo(point.x, point.y, x, y);
    });
    context.closePath();
    paint(context, null, skin);
    Object.assign(context, { fillStyle: color, strokeStyle: color, lineWidth: skin - 2 * OUTLINE });
    context.stroke();
    context.fill();
    const size = Math.sqrt(Math.abs(signedArea(points)));
    drawEyes(context, placeOf(blob), 0.1 * size, { x: blob.vx / 240, y: blob.vy / 480 });
  }
  drawPins(context, blob);
}

/** Chequered where a square has all of its threads. Loose threads hang bare. */
export function drawCloth(context: Context, cloth: Cloth, color = COLORS.flag): void {
  const { particles, columns } = cloth;
  const points = particles.map(placeOf);
  const threads = new Map<Thing, Link['b'][]>(particles.map((node) => [node, []]));
  for (const { a, b, alive } of cloth.links) if (alive) threads.get(a)?.push(b);
  const isWoven = (from: number, to: number): boolean => threads.get(particles[from])?.includes(particles[to]) ?? false;
  const isWhole = (i: number): boolean =>
    i >= 0 &&
    isWoven(i, i + 1) &&
    isWoven(i, i + columns) &&
    isWoven(i + 1, i + columns + 1) &&
    isWoven(i + columns, i + columns + 1);

  const [dark, light, hem] = [new Path2D(), new Path2D(), new Path2D()];
  const trace = (path: Path2D, corners: Point[]): void => {
    path.moveTo(corners[0].x, corners[0].y);
    for (const { x, y } of corners.slice(1)) path.lineTo(x, y);
  };
  const whole = points.map((_, i) => isWhole(i));
  points.forEach((point, i) => {
    if (isWoven(i, i + 1) && !(whole[i] && whole[i - columns])) trace(hem, [point, points[i + 1]]);
    if (isWoven(i, i + columns) && !(whole[i] && whole[i - 1])) trace(hem, [point, points[i + columns]]);
    if (!whole[i]) return;
    const square = [point, points[i + 1], points[i + columns + 1], points[i + columns]];
    // One that is folded over would cancel what it lies on.
    if (signedArea(square) < 0) square.reverse();
    trace(dark, square);
    if (((i % columns) + Math.floor(i / columns)) % 2 === 1) trace(light, square);
  });
  Object.assign(context, { fillStyle: color }).fill(dark);
  Object.assign(context, { fillStyle: `${COLORS.white}99` }).fill(light);
  Object.assign(context, { strokeStyle: COLORS.ink, lineWidth: 0.75 * OUTLINE, lineCap: 'round' }).stroke(hem);
  drawPins(context, cloth);
}

export function drawRagdoll(context: Context, { limbs }: Ragdoll, color = COLORS.enemy): void {
  const { head } = limbs;
  const [corner] = head.particles;
  const radius = Math.hypot(corner.x - head.x, corner.y - head.y);
  for (const name of LIMBS) {
    if (name === 'head') traceDisc(context, head.renderX, head.renderY, radius);
    else tracePath(context, limbs[name].particles.map(placeOf));
    context.closePath();
    const fill = /head|Forearm/.test(name) ? COLORS.skin : /Thigh|Shin/.test(name) ? COLORS.body : color;
    paint(context, fill, 0.75 * OUTLINE);
  }
  context.save();
  context.translate(head.renderX, head.renderY);
  context.rotate(head.renderAngle);
  drawEyes(context, { x: 0, y: -0.1 * radius }, 0.36 * radius, { x: head.vx / 240, y: head.vy / 240 });
  context.restore();
  for (const limb of Object.values(limbs)) if (limb.pinned) drawNail(context, placeOf(limb));
}

/** One line for each run of links that has not been cut. */
function traceStrands(context: Context, { links }: Jointed): void {
  context.beginPath();
  links.forEach(({ alive, a, b }, i) => {
    if (!alive) return;
    if (!links[i - 1]?.alive) context.moveTo(a.renderX, a.renderY);
    context.lineTo((b as Thing).renderX, (b as Thing).renderY);
  });
}

function drawPins(context: Context, { particles }: Jointed): void {
  for (const node of particles) if (node.pinned) drawNail(context, placeOf(node));
}
