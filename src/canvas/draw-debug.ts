import type { Point } from '../geometry/point.ts';
import type { Link, Slider } from '../types/link.ts';
import type { World } from '../world/world.ts';
import type { Camera } from './camera.ts';
import { COLORS, type Context, traceDisc, traceLoops, tracePath } from './pen.ts';

/** What the overlay shows, and in what colour. */
const LEGEND = {
  segments: '#00a6fb',
  normals: '#7b2ff7',
  contacts: '#f20089',
  sensors: '#8d6e00',
  joints: '#00796b',
  current: '#d00000',
  previous: '#ff9e00',
  'last good': '#06a77d',
  asleep: '#5c677d',
};

/** Lengths on the screen, in CSS px. */
const NORMAL_LENGTH = 7;
const CONTACT_LENGTH = 20;
const JOINT_SIZE = 6;

/** What the simulation sees. `context` is in level px. */
export function drawDebug(context: Context, world: World, { bounds, scale }: Pick<Camera, 'bounds' | 'scale'>): void {
  const px = 1 / scale;
  const stroke = (color: string, width: number): void => {
    Object.assign(context, { strokeStyle: color, lineWidth: width * px }).stroke();
  };
  const along = (from: Point, normal: Point, length: number): Point => ({
    x: from.x + normal.x * length * px,
    y: from.y + normal.y * length * px,
  });

  const segments = world.terrain?.segments(bounds) ?? [];
  const strokeAll = (lines: Point[][], color: string, width: number): void => {
    context.beginPath();
    for (const [from, to] of lines) {
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    }
    stroke(color, width);
  };
  strokeAll(
    segments.map(({ from, to }) => [from, to]),
    LEGEND.segments,
    1.5,
  );
  const normals = segments.map(({ from, to, normal }) => {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return [middle, along(middle, normal, NORMAL_LENGTH)];
  });
  strokeAll(normals, LEGEND.normals, 1);

  for (const thing of world.things) {
    if (thing.kind === 'character') {
      context.save();
      context.translate(thing.x, thing.y);
      context.rotate(thing.angle);
      context.beginPath();
      context.rect(-thing.width / 2, -thing.height / 2, thing.width, thing.height);
      context.restore();
      stroke(LEGEND.current, 1);
    } else if (thing.kind === 'platform' || thing.kind === 'sensor') {
      traceLoops(context, thing.outlines);
      stroke(thing.kind === 'platform' ? LEGEND.segments : LEGEND.sensors, 1.5);
    }
    if (thing.sleeping) {
      // The centre of a rope or a torn cloth may be far from any of it.
      const { x, y } =
        thing.kind === 'rope' || thing.kind === 'cloth' ? thing.particles[thing.particles.length >> 1] : thing;
      context.font = `bold ${14 * px}px system-ui, sans-serif`;
      Object.assign(context, { strokeStyle: COLORS.white, fillStyle: LEGEND.asleep, lineWidth: 3 * px });
      context.strokeText('zZ', x + 3 * px, y - 3 * px);
      context.fillText('zZ', x + 3 * px, y - 3 * px);
    }
    for (const contact of world.contacts(thing)) {
      tracePath(context, [contact, along(contact, contact.normal, CONTACT_LENGTH)]);
      stroke(LEGEND.contacts, 2);
    }
    for (const { x, y, previous, lastGood } of thing.kind === 'particle'
      ? [thing]
      : 'particles' in thing
        ? thing.particles
        : []) {
      if (thing.sleeping) {
        traceDisc(context, x, y, 1.5 * px);
        stroke(LEGEND.asleep, 3);
        continue;
      }
      tracePath(context, [previous, { x, y }]);
      stroke(LEGEND.previous, 1);
      traceDisc(context, previous.x, previous.y, 1.5 * px);
      stroke(LEGEND.previous, 3);
      traceDisc(context, lastGood.x, lastGood.y, 5 * px);
      stroke(LEGEND['last good'], 1.5);
      traceDisc(context, x, y, px);
      stroke(LEGEND.current, 2);
    }
  }

  for (const link of world.links) {
    if (!link.joint) continue;
    traceJoint(context, link, JOINT_SIZE * px);
    stroke(COLORS.white, 4);
    stroke(LEGEND.joints, 2);
  }
}

/** A ring for a hinge, a square for a weld and two rails for a slider, with a line to the centre of each thing that it joins. */
function traceJoint(context: Context, link: Link, size: number): void {
  const { from, to, a, b } = link;
  tracePath(context, [a, from, to, b]);
  if (link.joint === 'weld') context.rect(from.x - size, from.y - size, 2 * size, 2 * size);
  else if (link.joint === 'hinge') {
    context.moveTo(from.x + size, from.y);
    context.arc(from.x, from.y, size, 0, 2 * Math.PI);
  } else {
    const { x, y } = (link as Slider).axis;
    for (const side of [-size / 2, size / 2]) {
      context.moveTo(from.x - 3 * size * x - side * y, from.y - 3 * size * y + side * x);
      context.lineTo(from.x + 3 * size * x - side * y, from.y + 3 * size * y + side * x);
    }
  }
}

/** `context` is in CSS px, of which the canvas is `width` wide. */
export function drawLegend(context: Context, width: number): void {
  const entries = Object.entries(LEGEND);
  const [left, top, line] = [width - 112, 56, 17];
  context.fillStyle = '#ffffffe0';
  context.fillRect(left, top, 100, entries.length * line + 10);
  context.font = 'bold 13px system-ui, sans-serif';
  entries.forEach(([name, color], i) => {
    context.fillStyle = color;
    context.fillText(`● ${name}`, left + 8, top + (i + 1) * line);
  });
}
