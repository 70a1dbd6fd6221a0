import type { Wheel } from '../bodies/builders/types.ts';
import type { PlatformHandle } from '../bodies/kinematic.ts';
import { PolygonHandle } from '../bodies/polygon.ts';
import type { Character } from '../controllers/character/types.ts';
import type { Bounds, Point } from '../geometry/point.ts';
import { loopsOf } from '../geometry/shape.ts';
import type { Body, Particle, Platform, Sensor, Triangle } from '../types/thing.ts';
import type { AnyThing } from '../world/any-thing.ts';
import type { Act } from './acting.ts';
import { drawCharacter } from './draw-character.ts';
import { drawBlob, drawCloth, drawRagdoll, drawRope } from './draw-jointed.ts';
import { drawProp } from './draw-props.ts';
import { drawTriangle } from './draw-triangle.ts';
import { drawZone } from './draw-zone.ts';
import { COLORS, type Context, drawNail, OUTLINE, paint, placeOf, traceDisc, traceLoops, tracePath } from './pen.ts';
import { angleOf, isPictured, type Pictured, type Sprite } from './sprites.ts';
import { BLOCKY } from './tiles.ts';

/** What is the same for every thing in a frame. */
export interface Frame {
  time: number;
  /** Screen px to a level px. */
  scale: number;
  /** What is in view. */
  bounds: Bounds;
  spriteOf(thing: Pictured): Sprite;
  actOf(thing: Triangle | Character): Act;
  colorOf(thing: AnyThing): string | undefined;
}

/** A box is a crate unless it is this many times as long as it is thick, and then a plank. */
const PLANK = 2.5;
/** A box's diagonals and opposite sides are equal to within this share. */
const SQUARENESS = 0.02;
/** The least side, in px, that has room for a crate's boards. */
const LEAST_CRATE = 12;

export function drawThing(context: Context, thing: AnyThing, frame: Frame): void {
  const color = frame.colorOf(thing);
  if (thing.kind === 'sensor') drawProp(context, thing, frame.time);
  else if (isPictured(thing)) drawPicture(context, thing, frame);
  else if (thing.kind === 'particle') drawParticle(context, thing, color);
  else if (thing.kind === 'triangle') drawTriangle(context, thing, frame.actOf(thing), color);
  else if (thing.kind === 'character') drawCharacter(context, thing, frame.time, color, frame.actOf(thing));
  else if (thing.kind === 'platform') drawPlatform(context, thing, color);
  else if (thing.kind === 'wheel') drawWheel(context, thing, color);
  else if (thing.kind === 'rope') drawRope(context, thing, color);
  else if (thing.kind === 'blob') drawBlob(context, thing, color);
  else if (thing.kind === 'cloth') drawCloth(context, thing, color);
  else if (thing.kind === 'ragdoll') drawRagdoll(context, thing, color);
  else drawPolygon(context, thing, color);
  if ((thing.kind === 'triangle' || thing.kind === 'character') && thing.rope) drawHold(context, thing, thing.rope);
  if ((thing.kind === 'polygon' || thing.kind === 'wheel') && thing.pinned) drawNail(context, nailOf(thing));
}

/** What a sensor shows behind the ground: its picture, or its look as a zone. */
export function drawRegion(context: Context, sensor: Sensor, frame: Frame): void {
  if (isPictured(sensor)) drawPicture(context, sensor, frame);
  else if (sensor.zone) {
    context.save();
    context.translate(sensor.renderX - sensor.x, sensor.renderY - sensor.y);
    drawZone(context, sensor, frame.bounds, frame.time, frame.colorOf(sensor));
    context.restore();
  }
}

/** At its centre, or at its nearest vertex if the centre is in a hole or a hollow. */
function nailOf(body: Body): Point {
  if (!(body instanceof PolygonHandle) || body.hull.innerRadius > 0) return placeOf(body);
  const distances = body.hull.points.map(({ x, y }) => x * x + y * y);
  return placeOf(body.particles[distances.indexOf(Math.min(...distances))]);
}

function drawParticle(context: Context, particle: Particle, color?: string): void {
  const { renderX, renderY, radius, pinned } = particle;
  traceDisc(context, renderX, renderY, Math.max(radius - OUTLINE / 2, 0.5));
  paint(context, color ?? (pinned ? COLORS.steel : COLORS.body));
  if (pinned) drawNail(context, placeOf(particle));
}

function drawPolygon(context: Context, body: Body, color?: string): void {
  const corners = body.particles.map(placeOf);
  const loops = body instanceof PolygonHandle ? body.hull.loops : [corners];
  const apart = (i: number, j: number): number => Math.hypot(corners[i].x - corners[j].x, corners[i].y - corners[j].y);
  const match = (a: number, b: number): boolean => Math.abs(a - b) < SQUARENESS * a;
  const isBox =
    corners.length === 4 &&
    match(apart(0, 2), apart(1, 3)) &&
    match(apart(0, 1), apart(2, 3)) &&
    match(apart(1, 2), apart(3, 0));
  context.beginPath();
  let first = 0;
  for (const { length } of loops) {
    context.moveTo(corners[first].x, corners[first].y);
    for (let i = first + 1; i < first + length; i++) context.lineTo(corners[i].x, corners[i].y);
    context.closePath();
    first += length;
  }
  paint(context, color ?? (isBox ? COLORS.wood : COLORS.body));
  const [width, height] = [apart(0, 1), apart(1, 2)];
  const least = Math.min(width, height);
  if (!isBox || least < LEAST_CRATE || Math.max(width, height) > PLANK * least) return;

  // A frame of boards, and a brace across it.
  const board = 0.16 * least;
  const [x, y] = [width / 2 - board, height / 2 - board];
  const brace = 0.7 * board;
  context.save();
  context.translate(body.renderX, body.renderY);
  context.rotate(Math.atan2(corners[1].y - corners[0].y, corners[1].x - corners[0].x));
  context.beginPath();
  context.rect(-x, -y, 2 * x, 2 * y);
  for (const side of [-1, 1]) {
    context.moveTo(-side * x, side * (y - brace));
    context.lineTo(side * (x - brace), -side * y);
  }
  paint(context, `${COLORS.ink}18`, OUTLINE / 2);
  context.restore();
}

function drawPicture(context: Context, thing: Pictured, frame: Frame): void {
  const { canvas, left, top, density } = frame.spriteOf(thing);
  context.save();
  context.translate(thing.renderX, thing.renderY);
  context.rotate(angleOf(thing));
  context.imageSmoothingEnabled = frame.scale / density < BLOCKY;
  context.drawImage(canvas, left, top, canvas.width / density, canvas.height / density);
  context.restore();
}

function drawWheel(context: Context, { renderX, renderY, renderAngle, radius }: Wheel, color = COLORS.flag): void {
  const rim = 0.7 * radius;
  traceDisc(context, renderX, renderY, Math.max(radius - OUTLINE / 2, 0.5));
  paint(context, COLORS.spiky);
  traceDisc(context, renderX, renderY, rim);
  paint(context, COLORS.white, OUTLINE / 2);
  // Two quarters in colour show its turning at speeds at which spokes would seem to stand still.
  context.beginPath();
  for (const start of [renderAngle, renderAngle + Math.PI]) {
    context.moveTo(renderX, renderY);
    context.arc(renderX, renderY, rim, start, start + Math.PI / 2);
    context.closePath();
  }
  paint(context, color, OUTLINE / 2);
}

/** Two hands on the rope, where it comes out from behind the hero. */
function drawHold(context: Context, hero: Triangle | Character, rope: Body): void {
  const size = hero.kind === 'triangle' ? hero.size : Math.max(hero.width, hero.height);
  const above = { x: hero.renderX, y: hero.renderY - 0.6 * size };
  const distanceOf = ({ x, y }: Point): number => Math.hypot(x - above.x, y - above.y);
  const hand = rope.particles.map(placeOf).reduce((best, node) => (distanceOf(node) < distanceOf(best) ? node : best));
  for (const side of [-1, 1]) {
    const [x, y] = [hand.x + side * 1.5, hand.y + side * 0.06 * size];
    tracePath(context, [{ x: hero.renderX + side * 0.22 * size, y: hero.renderY - 0.1 * size }]);
    context.quadraticCurveTo(x + side * 0.35 * size, y + 0.15 * size, x, y);
    paint(context, null);
    traceDisc(context, x, y, 0.08 * size);
    paint(context, COLORS.grip, 1.25);
  }
}

function drawPlatform(context: Context, platform: Platform, color = COLORS.wood): void {
  const { shape } = (platform as PlatformHandle).kinematic;
  context.save();
  context.translate(platform.renderX, platform.renderY);
  context.rotate(platform.renderAngle);
  traceLoops(context, loopsOf(shape));
  // The fill goes over the line, and hides it where the pieces of a stroke overlap.
  paint(context, null, platform.oneWay ? OUTLINE : 1.5 * OUTLINE);
  context.fillStyle = color;
  context.fill();
  if (shape.type === 'box' && shape.width >= PLANK * shape.height)
    drawGrain(context, shape, shape.width / 2, shape.height);
  context.restore();
}

/** The grain of a plank, and a nail at each end. */
function drawGrain(context: Context, { x, y }: Point, half: number, thickness: number): void {
  context.beginPath();
  for (const side of [-1, 1]) {
    context.moveTo(x + side * 0.7 * half, y + side * 0.15 * thickness);
    context.quadraticCurveTo(
      x + side * 0.3 * half,
      y + side * 0.3 * thickness,
      x - side * 0.1 * half,
      y + side * 0.12 * thickness,
    );
  }
  Object.assign(context, { strokeStyle: `${COLORS.ink}66`, lineWidth: OUTLINE / 2 }).stroke();
  for (const side of [-1, 1]) drawNail(context, { x: x + side * (half - thickness / 2), y });
}
