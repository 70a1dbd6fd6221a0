import { CLASSIC, DISC, PINNED, ROPE, ROPE_CORE } from '../../dynamics/bodies.ts';
import { ROPE_SEGMENT } from '../../dynamics/links.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { isWallBetween, refuseAcrossWall } from '../../dynamics/sweeps/across-wall.ts';
import { checkChoice, checkInteger, checkNumber, checkObject, GarabatoError } from '../../errors.ts';
import { checkPoint, checkPoints, type Point } from '../../geometry/point.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import type { Handle } from '../handle.ts';
import { checkStrength } from '../link.ts';
import { checkCollision, checkColumns } from '../options.ts';
import { addJointed } from './jointed.ts';
import type { Rope, RopeOptions, StrokeRopeOptions } from './types.ts';

/** In px. */
const SEGMENT = 10;
const RADIUS = 2;
const SHORTEST_SEGMENT = 0.1;
/** Without so much of a kink, a rope that was dropped on its end would stand up like a pole. */
const KINK = 0.001;
const MAX_SEGMENTS = 10_000;
/** This stills a rope's ripples within a second, and hardly slows its swing. */
const VISCOSITY = 60;
/** The share of its speed that the air takes in a second, which stills the swing too in the end. */
const DRAG = 0.5;

export function addRope(scene: Scene, given: RopeOptions | StrokeRopeOptions): Handle & Rope {
  const options = withEnds(checkObject('The options', given, '{ from: { x: 100, y: 0 }, to: { x: 100, y: 200 } }'));
  const way = [
    checkPoint('from', options.from),
    ...checkPoints('through', options.through ?? [], 0),
    checkPoint('to', options.to),
  ];
  const legs = way.slice(1).map(({ x, y }, i) => length(x - way[i].x, y - way[i].y));
  const total = legs.reduce((sum, leg) => sum + leg);
  const usual = clamp(Math.round(total / SEGMENT), 1, MAX_SEGMENTS);
  const segments = checkInteger('segments', options.segments ?? usual, 1, MAX_SEGMENTS);
  if (total < SHORTEST_SEGMENT * segments) {
    const message = `The rope is ${total} px long, too short for ${segments} segments. Put \`to\` farther from \`from\`.`;
    throw new GarabatoError('invalid-argument', message);
  }
  const pin = checkChoice('pin', options.pin ?? 'start', ['start', 'end', 'both', 'none']);
  const radius = checkNumber('radius', options.radius ?? RADIUS, 0.1, 1000);
  const classic = checkCollision(options.collision) === 'classic';
  const strength = checkStrength(options.strength ?? Infinity, classic);
  const columns = checkColumns(options);
  const even = spaceAlong(way, legs, total / segments, segments);
  const cutsCorner = legs.length > 1 && even.slice(1).some((to, i) => isWallBetween(scene.obstacles, even[i], to));
  const places = cutsCorner && legs.length <= segments ? spaceByLeg(way, legs, total / segments, segments) : even;
  if (!classic) refuseAcrossWall(scene, 'rope', places, false);

  // An end that is nailed deep in the terrain is held as far as the surface.
  const free = places.map(({ x, y }) => classic || scene.obstacles.fitsDisc(x, y, ROPE_CORE));
  const first = pin === 'start' || pin === 'both' ? Math.max(1, free.indexOf(true)) : 0;
  const last =
    pin === 'end' || pin === 'both'
      ? Math.min(segments - 1, free.includes(true) ? free.lastIndexOf(true) : segments)
      : segments;
  const rope = addJointed(scene, 'rope', columns, ROPE);
  rope.addNodes(
    places,
    columns,
    radius,
    DRAG,
    (i) => (classic ? CLASSIC : DISC) | (i < first || i > last ? PINNED : 0),
  );
  places.slice(1).forEach(({ x, y }, i) => {
    const chord = length(x - places[i].x, y - places[i].y);
    rope.join(i, i + 1, Math.max(chord, SHORTEST_SEGMENT), classic ? 0 : ROPE_SEGMENT, VISCOSITY, strength);
  });
  return Object.assign(rope.finish(), { start: rope.particles[0], end: rope.particles[segments] });
}

/** `from` wins over `shape`, since a released program may pass both. */
function withEnds(options: Partial<RopeOptions & StrokeRopeOptions>): RopeOptions {
  if (options.shape === undefined || options.from !== undefined) return options as RopeOptions;
  checkChoice('shape.type', options.shape?.type, ['stroke']);
  const [from, ...through] = checkPoints('shape.points', options.shape.points, 2);
  const to = through.pop() as Point;
  const radius = options.radius ?? checkNumber('shape.width', options.shape.width, 0.2, 2000) / 2;
  return { ...options, from, through, to, radius };
}

/** Less evenly, but with a node at every bend. */
function spaceByLeg(way: Point[], legs: number[], step: number, segments: number): Point[] {
  const places = [way[0]];
  let passed = 0;
  legs.forEach((leg, i) => {
    passed += leg;
    const count = clamp(Math.round(passed / step), places.length, segments - (legs.length - 1 - i)) - places.length + 1;
    places.push(...spaceAlong([way[i], way[i + 1]], [leg || 1], (leg || 1) / count, count).slice(1));
  });
  return places;
}

function spaceAlong(way: Point[], legs: number[], step: number, segments: number): Point[] {
  let leg = 0;
  let passed = 0;
  return Array.from({ length: segments + 1 }, (_, i) => {
    if (i === segments) return way[legs.length];
    while (leg < legs.length - 1 && passed + legs[leg] <= i * step) passed += legs[leg++];
    const share = (i * step - passed) / legs[leg];
    return {
      x: way[leg].x + (way[leg + 1].x - way[leg].x) * share + (i % 3 === 1 ? KINK : 0),
      y: way[leg].y + (way[leg + 1].y - way[leg].y) * share,
    };
  });
}
