// Makes a body of a marker's picture, however carelessly that lies across the ground.
import type { Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import { rotationOf } from '../geometry/trig.ts';
import type { Marker } from '../level/level.ts';
import type { Picture } from '../terrain/pixels.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { Body, Physical } from '../types/thing.ts';
import { CRATE } from './hero.ts';
import { boxOf, moveMarker } from './markers.ts';
import { markersUnder, pinsThrough } from './pins.ts';
import { NOWHERE } from './placing.ts';
import { numberOf, optionOf } from './properties.ts';
import { shapeOf, silhouetteOf, withoutPicture } from './silhouette.ts';
import type { Game, Made } from './types.ts';

/** Water's is 1, so a body floats with a hero on it. */
const DENSITY = 0.4;
/** The lightest by default: a thin drawing must still bear a hero. */
const LIGHTEST = 0.25;
/** A pinned body is given room to tip this far each way, in radians, within this many px of its pin. */
const TIP = 0.6;
const PIVOT_ROOM = 24;
/** The gap that is left between it and the ground, in px. */
const CLEARANCE = 1.5;
/** A plain `motor` turns at this many radians a second. */
const MOTOR = 2;

export const motorOf = (pin: Marker): number | null => optionOf(pin, 'motor', MOTOR, -50, 50);

/** By default its mass is no more than `heaviest`. */
export function createBody(game: Game, marker: Marker, heaviest: number): Made {
  const { world, level } = game;
  const { properties } = marker;
  const options: Physical = {
    category: CRATE,
    density: numberOf(marker, 'density', DENSITY, 0.001, 1000),
    bounce: numberOf(marker, 'bounce', 0, 0, 10),
    friction: numberOf(marker, 'friction', 0.6, 0, 100),
  };
  const mass = 'mass' in properties ? numberOf(marker, 'mass', 1, 0.01, 1000) : null;
  const anchors = pinsThrough(marker, level.markers).filter((pin) => markersUnder(pin, level.markers).length === 1);
  const silhouette = anchors.length > 0 && silhouetteOf(marker, 'solid');
  const spin = anchors.length === 1 && motorOf(anchors[0]);
  // Sails that are drawn in front of their tower would jam on it. A platform passes through walls.
  if (silhouette && spin && sweepsGround(silhouette, boxOf(anchors[0]), level.terrain))
    return { thing: withoutPicture(world.addPlatform({ picture: silhouette, spin, pivot: boxOf(anchors[0]) })) };
  const picture =
    silhouette &&
    trimmed(
      silhouette,
      anchors.map((pin) => boxOf(pin)),
      level.terrain,
    );
  const { thing, origin } = addFreed(game, picture ? { ...marker, picture } : marker, options);
  if (mass !== null) thing.mass = mass;
  else if (!('density' in properties)) thing.mass = Math.min(heaviest, Math.max(LIGHTEST, thing.mass));
  return { thing: withoutPicture(thing), origin };
}

/** It is made in the open, where no wall can cross it, and then goes to the free place nearest to where it is drawn. */
function addFreed({ world }: Game, marker: Marker, options: Physical): { thing: Body; origin: Point } {
  const box = boxOf(marker);
  // By whole px, so that it is traced just as it would be in place.
  const away = moveMarker({ ...marker, poses: undefined }, { x: box.x + NOWHERE.x, y: box.y + NOWHERE.y });
  const thing = world.addBody({ ...options, ...shapeOf(away) });
  const origin = { x: thing.x - NOWHERE.x, y: thing.y - NOWHERE.y };
  thing.teleport(origin.x, origin.y);
  return { thing, origin };
}

/** Whether any of a shape would meet the ground as it turned. */
function sweepsGround(silhouette: Picture, pivot: Point, terrain: Terrain): boolean {
  let reach = 0;
  eachPixel(silhouette, (x, y) => {
    reach = Math.max(reach, length(x - pivot.x, y - pivot.y) + CLEARANCE);
  });
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++)
      if (length(x, y) <= reach && terrain.hitTest(pivot.x + x, pivot.y + y)) return true;
  }
  return false;
}

/**
 * A pinned body cannot be moved out of the ground, so it loses the parts that are in it. Near a pin it also loses what
 * would stop it tipping, such as the part of a see-saw that rests on its stand. Null if nothing would be left.
 */
function trimmed(silhouette: Picture, pins: Point[], terrain: Terrain): Picture | null {
  const turns = [-1, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1].map((share) => rotationOf(share * TIP));
  const isBlocked = (x: number, y: number): boolean =>
    [-CLEARANCE, 0, CLEARANCE].some((dx) => [-CLEARANCE, 0, CLEARANCE].some((dy) => terrain.hitTest(x + dx, y + dy)));
  const wouldJam = (x: number, y: number, pin: Point): boolean => {
    const [dx, dy] = [x - pin.x, y - pin.y];
    if (length(dx, dy) > PIVOT_ROOM) return false;
    return turns.some(({ cos, sin }) => isBlocked(pin.x + dx * cos - dy * sin, pin.y + dx * sin + dy * cos));
  };
  const data = new Uint8ClampedArray(silhouette.data);
  let left = 0;
  eachPixel(silhouette, (x, y, at) => {
    if (isBlocked(x, y) || pins.some((pin) => wouldJam(x, y, pin))) data[at] = 0;
    else left++;
  });
  return left > 0 ? { ...silhouette, data } : null;
}

/** With the middle of each pixel that is not clear, and the index of its alpha. */
function eachPixel({ width, left, top, data }: Picture, visit: (x: number, y: number, at: number) => void): void {
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (data[4 * pixel + 3] > 0)
      visit(left + (pixel % width) + 0.5, top + Math.floor(pixel / width) + 0.5, 4 * pixel + 3);
  }
}
