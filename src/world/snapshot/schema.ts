// The name under which a snapshot stores each field of the tables and the controllers. A field may be renamed freely, and
// the compiler asks for each new one here. A stored name is released: to change one, raise the format's version.

import type { Bodies } from '../../dynamics/bodies.ts';
import type { Links } from '../../dynamics/links.ts';
import type { ColumnOf } from '../../dynamics/table.ts';

/** Null for a field that decides nothing: it is scratch space, or is worked out again. */
type StoredName = string | null;
type PlainField<T> = { [Key in keyof T]: T[Key] extends number | boolean ? Key : never }[keyof T];

export interface TableSchema<T> {
  columns: Record<ColumnOf<T>, StoredName>;
  fields: Record<Exclude<PlainField<T>, 'count'>, StoredName>;
}

/** The numbers and booleans of an object, and for each object that it is made of, a name and a schema. */
export type Schema<T, Getter extends keyof T = never> = Record<Exclude<PlainField<T>, Getter>, StoredName> & {
  [Key in Exclude<keyof T, PlainField<T>>]?: readonly [name: string, schema: object];
};

export const BODIES: TableSchema<Bodies> = {
  columns: {
    serial: 'serial',
    place: null,
    flags: 'flags',
    x: 'x',
    y: 'y',
    angle: 'angle',
    cos: 'cos',
    sin: 'sin',
    vx: 'vx',
    vy: 'vy',
    spin: 'spin',
    previousX: 'previousX',
    previousY: 'previousY',
    previousAngle: 'previousAngle',
    targetX: 'targetX',
    targetY: 'targetY',
    touchX: 'touchX',
    touchY: 'touchY',
    touchMaterial: 'touchMaterial',
    touchOwner: 'touchOwner',
    carryX: 'carryX',
    carryY: 'carryY',
    bendX: 'bendX',
    bendY: 'bendY',
    bendTime: 'bendTime',
    width: 'width',
    height: 'height',
    radius: 'radius',
    mass: 'mass',
    friction: 'friction',
    bounce: 'bounce',
    gravityScale: 'gravityScale',
    category: 'category',
    collidesWith: 'collidesWith',
    group: 'group',
    role: 'role',
    side: 'side',
    stompable: 'stompable',
    stompBounce: 'stompBounce',
    whole: 'whole',
    links: 'links',
    ties: 'ties',
    ahead: 'ahead',
    behind: 'behind',
    motorSpeed: 'motorSpeed',
    motorTorque: 'motorTorque',
    torque: 'torque',
    area: 'area',
    anchorX: 'anchorX',
    anchorY: 'anchorY',
    anchorAngle: 'anchorAngle',
    clearance: 'clearance',
    pairStart: null,
    pairCount: 'pairCount',
    groundStart: null,
    groundCount: 'groundCount',
    addedMass: 'heft',
    damping: 'drag',
    angularDamping: 'angularDamping',
    forceX: 'forceX',
    forceY: 'forceY',
    forceTorque: 'forceTorque',
    gravityX: 'gravityX',
    gravityY: 'gravityY',
    pushX: 'pushX',
    pushY: 'pushY',
    pushSpin: 'pushSpin',
    submerged: 'submerged',
    fluidDrag: 'fluidDrag',
    flowX: 'flowX',
    flowY: 'flowY',
    quiet: 'quiet',
    restX: 'restX',
    restY: 'restY',
    restAngle: 'restAngle',
    island: 'island',
  },
  fields: {
    lastSerial: 'lastSerial',
    orderRevision: null,
    sleepers: 'sleepers',
    revision: null,
    sleepRevision: null,
    newSleepers: null,
  },
};

export const LINKS: TableSchema<Links> = {
  columns: {
    serial: 'serial',
    place: null,
    flags: 'flags',
    rowA: 'rowA',
    rowB: 'rowB',
    ax: 'ax',
    ay: 'ay',
    bx: 'bx',
    by: 'by',
    length: 'length',
    compliance: 'compliance',
    damping: 'damping',
    strength: 'strength',
    viscosity: 'viscosity',
    restAngle: 'restAngle',
    lower: 'minAngle',
    upper: 'maxAngle',
    motorSpeed: 'motorSpeed',
    motorLimit: 'motorLimit',
    frequency: 'frequency',
    dampingRatio: 'dampingRatio',
    axisX: 'axisX',
    axisY: 'axisY',
    forceX: 'forceX',
    forceY: 'forceY',
    torque: 'torque',
    hasSnapped: null,
  },
  fields: { lastSerial: 'lastSerial', orderRevision: null },
};
