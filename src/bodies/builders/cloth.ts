import { DISC, PINNED } from '../../dynamics/bodies.ts';
import { WEFT } from '../../dynamics/links.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { refuseAcrossWall } from '../../dynamics/sweeps/across-wall.ts';
import { checkChoice, checkInteger, checkNumber, checkObject } from '../../errors.ts';
import { checkPoint } from '../../geometry/point.ts';
import type { Handle } from '../handle.ts';
import { checkStrength } from '../link.ts';
import { addJointed, checkSweptColumns } from './jointed.ts';
import type { Cloth, ClothOptions } from './types.ts';

/** In px. */
const SPACING = 12;
const RADIUS = 2;
const MAX_PARTICLES = 100_000;
/** For each unit of mass: five times its usual weight. */
const STRENGTH = 5000;
/** A thread stretches by this share under that, and its damping is its stiffness times this many seconds. */
const STRETCH = 0.2;
const LAG = 0.01;
const VISCOSITY = 30;
const DRAG = 1;

export function addCloth(scene: Scene, options: ClothOptions): Handle & Cloth {
  const { x, y } = checkPoint(
    'The cloth',
    checkObject('The options', options, '{ x: 100, y: 50, width: 96, height: 72 }'),
  );
  const width = checkNumber('width', options.width, 1);
  const height = checkNumber('height', options.height, 1);
  const spacing = checkNumber('spacing', options.spacing ?? SPACING, 1);
  const pin = checkChoice('pin', options.pin ?? 'top', ['top', 'corners', 'none']);
  const settings = checkSweptColumns('cloth', options);
  const strength = checkStrength(options.strength ?? STRENGTH * settings.mass, false);
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side / spacing)) + 1);
  checkInteger('The number of particles, which a larger `spacing` lessens,', columns * rows, 4, MAX_PARTICLES);
  const [across, down] = [width / (columns - 1), height / (rows - 1)];
  const places = Array.from({ length: columns * rows }, (_, i) => ({
    x: x - width / 2 + across * (i % columns),
    y: y - height / 2 + down * Math.floor(i / columns),
  }));
  for (let row = 0; row < rows; row++)
    refuseAcrossWall(scene, 'cloth', places.slice(row * columns, (row + 1) * columns), false);
  for (let column = 0; column < columns; column++) {
    refuseAcrossWall(
      scene,
      'cloth',
      Array.from({ length: rows }, (_, row) => places[row * columns + column]),
      false,
    );
  }

  const cloth = addJointed(scene, 'cloth', settings);
  const isPinned = (i: number): boolean =>
    pin === 'top' ? i < columns : pin === 'corners' && (i === 0 || i === columns - 1);
  cloth.addNodes(places, settings, RADIUS, DRAG, (i) => DISC | (isPinned(i) ? PINNED : 0));
  const weave = (from: number, to: number, restLength: number, flags: number): void => {
    const link = cloth.join(from, to, restLength, flags, VISCOSITY, strength);
    const stiffness = (STRENGTH * settings.mass) / (STRETCH * restLength);
    scene.links.compliance[link] = 1 / stiffness;
    scene.links.damping[link] = LAG * stiffness;
  };
  for (let i = columns; i < places.length; i++) weave(i - columns, i, down, 0);
  for (let i = 1; i < places.length; i++) if (i % columns > 0) weave(i - 1, i, across, WEFT);
  return Object.assign(cloth.finish(), { columns });
}
