import type { Circle } from '../geometry/circle.ts';
import {
  AX,
  AY,
  CORNER_TOLERANCE,
  IN_X,
  IN_Y,
  LEDGE,
  LEDGE_NORMAL,
  LENGTH,
  MATERIAL,
  OWNER,
  Probe,
  SEGMENT_SIZE,
  UX,
  UY,
} from '../geometry/segment.ts';
import type { Nearby } from '../terrain/segment-grid.ts';
import { CONTACT_RANGE, type Hull, type Pose } from './hull.ts';

/** Gap kept between a polygon and a surface, in px. Half of it is slack for the curve of a turning vertex. */
export const POLYGON_SKIN = 0.1;

/** A vertex near the terrain, or a corner of the terrain near an edge. */
class Contact {
  /** The segment's MATERIAL and OWNER, and the place on it. */
  material = 0;
  owner = 0;
  x = 0;
  y = 0;
  /** Where the hull's edge is in `edges`. A vertex is named by the edge that it starts. */
  edge = 0;
  isVertex = false;
  /** The circle of the hull that touches, in place of the vertex that starts its loop. */
  circle: Circle | null = null;
  /** Out of the terrain. */
  nx = 0;
  ny = 0;
  gap = 0;
  /** From the polygon's centre to the contact. */
  armX = 0;
  armY = 0;
  /** The same from step to step while the same two features touch. */
  key = 0;

  // The solver's part. Impulses are for a mass of 1.
  friction = 0;
  surfaceSpeed = 0;
  closing = 0;
  /** The least speed at which the two must part. Negative while there is a gap left to close. */
  parting = 0;
  normalLever = 0;
  tangentLever = 0;
  normalMass = 0;
  tangentMass = 0;
  normalImpulse = 0;
  tangentImpulse = 0;
}

const probe = new Probe();

/** The contacts of one polygon with the terrain. Its objects are reused. */
export class Contacts {
  readonly list: Contact[] = [];
  count = 0;
  /** How near a feature must be, in px. */
  range = CONTACT_RANGE;
  /** The least distance between the two, contact or not, up to `range`. */
  clearance = 0.5;

  /**
   * A joint between two segments is not an obstacle to something that slides across it, so a corner counts only from
   * the directions that it faces. `everyCorner` drops that rule, for a polygon that the sweep has stopped all the same.
   */
  find(hull: Hull, pose: Pose, nearby: Nearby, everyCorner: boolean): void {
    const { data } = nearby;
    const { vertices } = pose;
    const { range } = this;
    // The sweep knows only a circle's vertices and edges, so those are what may have stopped it.
    const corners = everyCorner ? pose.count : hull.corners;
    this.count = 0;
    this.clearance = range;
    for (let i = 0; i < nearby.count; i++) {
      const at = nearby.offsets[i];
      const ax = data[at + AX];
      const ay = data[at + AY];
      const ux = data[at + UX];
      const uy = data[at + UY];
      const corner = everyCorner || isConvex(data, at);
      let near = false;
      for (let vertex = 0; vertex < corners; vertex++) {
        const x = vertices[2 * vertex];
        const y = vertices[2 * vertex + 1];
        const height = (x - ax) * uy - (y - ay) * ux;
        if (height >= range) continue;
        near = true;
        if (height <= -range) continue;
        probe.x = x;
        probe.y = y;
        if (!probe.reaches(data, at) || probe.distance >= range) continue;
        if (probe.distance < this.clearance) this.clearance = probe.distance;
        if (probe.onCorner && !everyCorner && !(corner && probe.faces(data, at, CORNER_TOLERANCE))) continue;
        // A platform's corner may be a seam with the next one. A vertex that is clear of it is left to the sweep.
        if (probe.onCorner && !everyCorner && data[at + OWNER] > 0 && probe.distance > POLYGON_SKIN / 2) continue;
        if (data[at + MATERIAL] === LEDGE && probe.ny >= LEDGE_NORMAL) continue;
        const contact = this.add(data, at, vertex * SEGMENT_SIZE, true);
        contact.x = x - probe.nx * probe.distance;
        contact.y = y - probe.ny * probe.distance;
        contact.nx = probe.nx;
        contact.ny = probe.ny;
        measure(contact, hull, pose);
      }
      if (near && corner) this.findEdges(hull, pose, data, at, everyCorner);
      if (corners < pose.count) this.findCircles(hull, pose, data, at);
    }
  }

  private findCircles(hull: Hull, pose: Pose, data: Float64Array, at: number): void {
    for (const circle of hull.circles) {
      probe.x = pose.x + pose.cos * circle.x - pose.sin * circle.y;
      probe.y = pose.y + pose.sin * circle.x + pose.cos * circle.y;
      if (!probe.touches(data, at)) continue;
      const gap = probe.distance - circle.radius;
      // Ground that is deep inside it is in a hole.
      if (gap >= this.range || gap < -POLYGON_SKIN) continue;
      if (gap < this.clearance) this.clearance = gap;
      if (data[at + MATERIAL] === LEDGE && probe.ny >= LEDGE_NORMAL) continue;
      const contact = this.add(data, at, circle.edge, true);
      contact.circle = circle;
      contact.x = probe.x - probe.nx * probe.distance;
      contact.y = probe.y - probe.ny * probe.distance;
      contact.nx = probe.nx;
      contact.ny = probe.ny;
      measure(contact, hull, pose);
    }
  }

  private findEdges(hull: Hull, pose: Pose, data: Float64Array, at: number, everyCorner: boolean): void {
    const { edges } = hull;
    const { cos, sin } = pose;
    const x = cos * (data[at + AX] - pose.x) + sin * (data[at + AY] - pose.y);
    const y = cos * (data[at + AY] - pose.y) - sin * (data[at + AX] - pose.x);
    const end = everyCorner ? edges.length : hull.corners * SEGMENT_SIZE;
    for (let edge = 0; edge < end; edge += SEGMENT_SIZE) {
      const ux = edges[edge + UX];
      const uy = edges[edge + UY];
      const gap = (x - edges[edge + AX]) * uy - (y - edges[edge + AY]) * ux;
      if (gap < 0 || gap >= this.range) continue;
      const along = (x - edges[edge + AX]) * ux + (y - edges[edge + AY]) * uy;
      if (along < 0 || along > edges[edge + LENGTH]) continue;
      if (gap < this.clearance) this.clearance = gap;
      probe.nx = -cos * uy - sin * ux;
      probe.ny = cos * ux - sin * uy;
      if (!everyCorner && !probe.faces(data, at, CORNER_TOLERANCE)) continue;
      if (data[at + MATERIAL] === LEDGE && probe.ny >= LEDGE_NORMAL) continue;
      const contact = this.add(data, at, edge, false);
      contact.x = data[at + AX];
      contact.y = data[at + AY];
      measure(contact, hull, pose);
    }
  }

  private add(data: Float64Array, at: number, edge: number, isVertex: boolean): Contact {
    if (this.count === this.list.length) this.list.push(new Contact());
    const contact = this.list[this.count++];
    contact.material = data[at + MATERIAL] | 0;
    contact.owner = data[at + OWNER] | 0;
    contact.edge = edge;
    contact.isVertex = isVertex;
    contact.circle = null;
    // From the segment's place, not its offset, which depends on the terrain's history.
    contact.key = (isVertex ? 1 : 2) + edge + Math.SQRT2 * data[at + AX] + Math.PI * data[at + AY];
    return contact;
  }
}

/** Whether the corner at the start of a segment sticks out. Only such a corner can reach an edge first. */
export function isConvex(data: Float64Array, at: number): boolean {
  return data[at + IN_X] * data[at + UY] - data[at + IN_Y] * data[at + UX] > 1e-9;
}

/** Brings a contact's gap, arm and normal up to date with a pose. */
export function measure(contact: Contact, { edges }: Hull, { x, y, cos, sin }: Pose): void {
  const { edge, circle } = contact;
  let vertexX = cos * edges[edge + AX] - sin * edges[edge + AY];
  let vertexY = sin * edges[edge + AX] + cos * edges[edge + AY];
  if (circle) {
    vertexX = cos * circle.x - sin * circle.y - circle.radius * contact.nx;
    vertexY = sin * circle.x + cos * circle.y - circle.radius * contact.ny;
  }
  if (!contact.isVertex) {
    contact.nx = -cos * edges[edge + UY] - sin * edges[edge + UX];
    contact.ny = cos * edges[edge + UX] - sin * edges[edge + UY];
  }
  contact.gap = (x + vertexX - contact.x) * contact.nx + (y + vertexY - contact.y) * contact.ny;
  contact.armX = contact.isVertex ? vertexX : contact.x - x;
  contact.armY = contact.isVertex ? vertexY : contact.y - y;
}
