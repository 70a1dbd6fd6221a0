import { CONTACT_RANGE, Hull, Pose } from '../collision/hull.ts';
import { Contacts } from '../collision/polygon-contacts.ts';
import { CHARACTER, CLASSIC, DISC, PLATFORM, POLYGON, SENSOR } from '../dynamics/bodies.ts';
import { FIXED } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import type { Point } from '../geometry/point.ts';
import { OWNER, Probe } from '../geometry/segment.ts';
import { loopsOf, type Shape } from '../geometry/shape.ts';
import type { AnyThing } from './any-thing.ts';
import { type Touch, touchesOf } from './thing-contacts.ts';

/** A place where a thing is touching something. */
export interface Contact extends Point {
  /** Toward the thing. */
  normal: Point;
  /** With `things: true`: what it is touching, or null for the terrain. */
  other?: AnyThing | null;
}

export interface ContactOptions {
  /** Whether to list its contacts with other things too, and not only with the terrain and platforms. Default false. */
  things?: boolean;
}

/** A classic particle stops up to a step's travel short of what it hits, so it touches from this far, in px. */
const CLASSIC_RANGE = 2;
/** A square box this much smaller, in px, just fits inside a character's rounded one. */
const INSET = 0.6;

/** Worked out when asked for, so that a step pays nothing for it. */
export function contactsOf(scene: Scene, row: number, withThings: boolean): Contact[] {
  const { bodies } = scene;
  const members = bodies.membersOf(row);
  if (members.length > 0) return members.flatMap((member) => contactsOf(scene, member, withThings));
  const touches = groundTouchesOf(scene, row);
  if (withThings && bodies.flags[row] & (DISC | POLYGON | CHARACTER)) touches.push(...touchesOf(scene, row));
  return touches.map(({ row: other, ...contact }) =>
    withThings
      ? { ...contact, other: other === FIXED ? null : (scene.ownerOf(bodies.whole[other]) as AnyThing) }
      : contact,
  );
}

function groundTouchesOf(scene: Scene, row: number): Touch[] {
  const { bodies, obstacles } = scene;
  const { nearby } = obstacles;
  if (bodies.flags[row] & (PLATFORM | SENSOR)) return [];
  scene.focus(row);
  const x = bodies.x[row];
  const y = bodies.y[row];
  const reach = bodies.flags[row] & CLASSIC ? CLASSIC_RANGE : bodies.radius[row] + CONTACT_RANGE;
  nearby.around(x, y, reach);
  obstacles.gather();

  if (bodies.flags[row] & (POLYGON | CHARACTER)) {
    const box: Shape = {
      type: 'box',
      x: 0,
      y: 0,
      width: bodies.width[row] - INSET,
      height: bodies.height[row] - INSET,
    };
    const hull = bodies.hulls[row] ?? Hull.of(loopsOf(box)[0]);
    const pose = Object.assign(new Pose(), { x, y, cos: bodies.cos[row], sin: bodies.sin[row] });
    const contacts = new Contacts();
    pose.place(hull);
    contacts.find(hull, pose, nearby, false);
    return contacts.list.map(({ x, y, nx, ny, owner }) => ({ x, y, normal: { x: nx, y: ny }, row: owner - 1 }));
  }
  const probe = Object.assign(new Probe(), { x, y });
  return Array.from(nearby.offsets.subarray(0, nearby.count)).flatMap((at) => {
    if (!probe.touches(nearby.data, at) || probe.distance > reach) return [];
    const { nx, ny, distance } = probe;
    return { x: x - nx * distance, y: y - ny * distance, normal: { x: nx, y: ny }, row: nearby.data[at + OWNER] - 1 };
  });
}
