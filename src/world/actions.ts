// Ways for a game to reach into the world: a blast, a drag and a cut.

import type { Handle } from '../bodies/handle.ts';
import { addLink, type LinkHandle } from '../bodies/link.ts';
import { ALL_CATEGORIES, checkBits } from '../bodies/options.ts';
import { FighterHandle } from '../bodies/physical-handle.ts';
import { VertexHandle } from '../bodies/vertex.ts';
import { CHARACTER, CLASSIC, DISC, IMMOVABLE, POLYGON } from '../dynamics/bodies.ts';
import { BOUNDED } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shapeOf } from '../dynamics/shape-of.ts';
import { checkNumber, checkObject, checkPositive, GarabatoError } from '../errors.ts';
import { ColliderShape } from '../geometry/collider-shape.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import { turn } from '../geometry/polygon.ts';
import { clamp, length } from '../geometry/scalar.ts';
import { AX, AY, LENGTH, SEGMENT_SIZE, UX, UY } from '../geometry/segment.ts';
import type { Thing } from '../types/thing.ts';
import type { AnyThing } from './any-thing.ts';
import { isSought } from './queries.ts';
import type { Registry } from './registry.ts';

export interface BlastOptions extends Point {
  radius: number;
  /** What a thing at the centre is given, so its speed in px/s if its mass is 1. It fades to 0 at `radius`. Default 600. */
  impulse?: number;
  /** The categories that feel it. Default: all. */
  collidesWith?: number;
}

/** A thing that a blast reached. */
export interface BlastHit {
  thing: AnyThing;
  /** From 1 at the centre to 0 at the edge, by the thing's nearest part. */
  strength: number;
}

const IMPULSE = 600;
/** A drag pulls as a spring of this many radians a second, damped almost to the point of not overshooting. */
const DRAG_RATE = 25;
const DRAG_DAMPING = 1.8;

const outline = new ColliderShape();

export function blast(scene: Scene, registry: Registry, options: BlastOptions): BlastHit[] {
  const centre = checkPoint('The blast', checkObject('The options', options, '{ x: 100, y: 50, radius: 80 }'));
  const radius = checkPositive('radius', options.radius);
  const impulse = checkNumber('impulse', options.impulse ?? IMPULSE);
  const bits = checkBits('collidesWith', options.collidesWith ?? ALL_CATEGORIES);
  const { bodies } = scene;
  const hits: BlastHit[] = [];
  for (const thing of registry.things) {
    if (!(thing instanceof FighterHandle) || !isSought(scene, thing.row, bits)) continue;
    if (length(thing.x - centre.x, thing.y - centre.y) >= radius + bodies.radius[thing.row]) continue;
    let strength = 0;
    for (const part of piecesOf(thing)) {
      const place = nearestPlace(scene, part.row, centre);
      const share = 1 - length(place.x - centre.x, place.y - centre.y) / radius;
      strength = Math.max(strength, share);
      if (share <= 0 || bodies.flags[part.row] & IMMOVABLE) continue;
      const distance = length(part.x - centre.x, part.y - centre.y);
      const away =
        distance > 0 ? { x: (part.x - centre.x) / distance, y: (part.y - centre.y) / distance } : { x: 0, y: -1 };
      const size = clamp((impulse * share * part.mass) / thing.mass, -1e9, 1e9);
      // Part of the way to where it is struck, which tumbles a crate without spending the blast on that.
      const at = { x: part.x + (place.x - part.x) / 4, y: part.y + (place.y - part.y) / 4 };
      part.applyImpulse({ x: away.x * size, y: away.y * size }, at);
    }
    if (strength > 0) hits.push({ thing: thing as Thing as AnyThing, strength });
  }
  return hits;
}

/** A spring from the thing, or its nearest piece, to a fixed point that the game then moves. */
export function drag(scene: Scene, thing: Handle, at: Point): LinkHandle {
  if (!(thing instanceof FighterHandle)) {
    throw new GarabatoError('invalid-link', `A ${thing.kind} has no mass to pull on. Move it with moveTo.`);
  }
  const { bodies, links } = scene;
  const distanceOf = ({ row }: Handle): number => {
    const { x, y } = nearestPlace(scene, row, at);
    return length(x - at.x, y - at.y) + (bodies.flags[row] & IMMOVABLE ? 1e9 : 0);
  };
  const piece = piecesOf(thing).reduce((best, each) => (distanceOf(each) < distanceOf(best) ? each : best));
  const mass = bodies.mass[bodies.whole[thing.row]];
  const link = addLink(scene, piece, at, {
    from: nearestPlace(scene, piece.row, at),
    length: 0,
    compliance: Math.min(1e9, 1 / (mass * DRAG_RATE * DRAG_RATE)),
    damping: Math.min(1e9, mass * DRAG_RATE * DRAG_DAMPING),
  });
  links.flags[link.row] |= BOUNDED;
  return link;
}

/** The links that cross a line. */
export function linksAcross({ links }: Registry, from: Point, to: Point): LinkHandle[] {
  return [...links.values()].filter((link) => {
    const [a, b] = [link.from, link.to];
    const isAcross = turn(from, to, a) > 0 !== turn(from, to, b) > 0 && turn(a, b, from) > 0 !== turn(a, b, to) > 0;
    return isAcross && link.length > 0;
  });
}

/** The handles of a thing's own rows. */
function piecesOf(thing: FighterHandle): FighterHandle[] {
  const { flags } = thing.scene.bodies;
  if (flags[thing.row] & (DISC | POLYGON | CHARACTER | CLASSIC)) return [thing];
  // A limb's vertices are only views of it.
  return (thing.parts as FighterHandle[]).filter((part) => !(part instanceof VertexHandle));
}

/** The point of a row's shape that is nearest to another, which is that one if it is inside. */
function nearestPlace(scene: Scene, row: number, point: Point): Point {
  const { edges, end, x, y, radius } = shapeOf(scene, row, outline, 0);
  if (Object.assign(new ColliderShape(), { x: point.x, y: point.y }).overlaps(outline)) return point;
  const distance = length(point.x - x, point.y - y) || 1;
  let best = { x: x + ((point.x - x) * radius) / distance, y: y + ((point.y - y) * radius) / distance };
  for (let at = 0; at < end; at += SEGMENT_SIZE) {
    const [startX, startY] = [x + edges[at + AX], y + edges[at + AY]];
    const along = clamp(
      (point.x - startX) * edges[at + UX] + (point.y - startY) * edges[at + UY],
      0,
      edges[at + LENGTH],
    );
    const place = { x: startX + along * edges[at + UX], y: startY + along * edges[at + UY] };
    // A ring's centre is no part of it.
    if (at === 0 || length(place.x - point.x, place.y - point.y) < length(best.x - point.x, best.y - point.y))
      best = place;
  }
  return best;
}
