import { DISC } from '../../dynamics/bodies.ts';
import { ROPE_SEGMENT } from '../../dynamics/links.ts';
import type { Scene } from '../../dynamics/scene.ts';
import { refuseAcrossWall } from '../../dynamics/sweeps/across-wall.ts';
import { checkNumber, checkObject } from '../../errors.ts';
import { checkPoint } from '../../geometry/point.ts';
import { signedArea } from '../../geometry/polygon.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { rotationOf } from '../../geometry/trig.ts';
import type { Handle } from '../handle.ts';
import { addJointed, checkSweptColumns } from './jointed.ts';
import type { BlobOptions, SoftBlob } from './types.ts';

/** In px: its default radius, the radius of its nodes, and about how far apart they are. */
const RADIUS = 24;
const SKIN = 2;
const SPACING = 9;
const SOFTNESS = 0.5;
/** Left to itself its skin would shrink by this share. That tension is what rounds it. */
const SHRINKAGE = 0.3;
/** The tension at a softness of 1, for each unit of mass: under half of its usual weight. */
const TENSION = 400;
/** A skin's damping is its stiffness times this many seconds. */
const LAG = 0.1;
const VISCOSITY = 8;

export function addBlob(scene: Scene, options: BlobOptions): Handle & SoftBlob {
  const centre = checkPoint('The blob', checkObject('The options', options, '{ x: 100, y: 50, radius: 24 }'));
  const radius = checkNumber('radius', options.radius ?? RADIUS, 3 * SKIN, 1000) - SKIN;
  const softness = checkNumber('softness', options.softness ?? SOFTNESS, 0.05, 1);
  const columns = checkSweptColumns('blob', options);
  const count = clamp(Math.round((2 * Math.PI * radius) / SPACING), 10, 48);
  const places = Array.from({ length: count }, (_, i) => {
    const { cos, sin } = rotationOf((2 * Math.PI * (i + 0.5)) / count);
    return { x: centre.x - radius * sin, y: centre.y + radius * cos };
  });
  refuseAcrossWall(scene, 'blob', places, true);

  const blob = addJointed(scene, 'blob', columns);
  const chord = length(places[1].x - places[0].x, places[1].y - places[0].y);
  const stiffness = (TENSION * columns.mass) / (softness * SHRINKAGE * chord);
  blob.addNodes(places, columns, SKIN, 0, () => DISC);
  for (let i = 0; i < count; i++) {
    const link = blob.join(i, (i + 1) % count, (1 - SHRINKAGE) * chord, ROPE_SEGMENT, VISCOSITY);
    scene.links.compliance[link] = 1 / stiffness;
    scene.links.damping[link] = LAG * stiffness;
  }
  scene.bodies.area[blob.row] = signedArea(places);
  return blob.finish();
}
