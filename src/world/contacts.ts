import { Hull, Pose } from '../collision/hull.ts';
import { CONTACT_RANGE, Contacts } from '../collision/polygon-contacts.ts';
import { CHARACTER, CLASSIC, PLATFORM, POLYGON, SENSOR } from '../dynamics/bodies.ts';
import type { Scene } from '../dynamics/scene.ts';
import type { Point } from '../geometry/point.ts';
import { Probe } from '../geometry/segment.ts';
import { loopsOf, type Shape } from '../geometry/shape.ts';

/** A place on the terrain that a thing is touching. */
export interface Contact extends Point {
  /** Out of the terrain. */
  normal: Point;
}

/** A classic particle stops up to a step's travel short of what it hits, so it touches from this far, in px. */
const CLASSIC_RANGE = 2;
/** A square box this much smaller, in px, just fits inside a character's rounded one. */
const INSET = 0.6;

/** Worked out when asked for, so that a step pays nothing for it. */
export function contactsOf(scene: Scene, row: number): Contact[] {
  const { bodies, obstacles } = scene;
  const members = bodies.membersOf(row);
  if (members.length > 0) return members.flatMap((member) => contactsOf(scene, member));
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
    return contacts.list.map(({ x, y, nx, ny }) => ({ x, y, normal: { x: nx, y: ny } }));
  }
  const probe = Object.assign(new Probe(), { x, y });
  return Array.from(nearby.offsets.subarray(0, nearby.count)).flatMap((at) => {
    if (!probe.touches(nearby.data, at) || probe.distance > reach) return [];
    const { nx, ny, distance } = probe;
    return { x: x - nx * distance, y: y - ny * distance, normal: { x: nx, y: ny } };
  });
}
