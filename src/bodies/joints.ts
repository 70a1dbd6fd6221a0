// Hinges, sliders and welds. Each is a link with no length, and a kind in its flags.
import { CLASSIC, CLUSTER, MAX_SPEED, MAX_SPIN, PLATFORM, POLYGON, WHEEL } from '../dynamics/bodies.ts';
import { FIXED, HINGE, LIMITED, MOTOR, SLIDER, TURNS, WELD } from '../dynamics/links.ts';
import type { Scene } from '../dynamics/scene.ts';
import { checkBoolean, checkNumber, checkObject, GarabatoError, invalid } from '../errors.ts';
import { checkPoint, type Point } from '../geometry/point.ts';
import { length } from '../geometry/scalar.ts';
import type { HingeOptions, SliderOptions, Spring, WeldOptions } from '../types/link.ts';
import type { Handle } from './handle.ts';
import { addLink, checkMotorLimit, checkMotorSpeed, type LinkHandle } from './link.ts';

/** Stands for no limit. */
const FAR = 1e9;
/** A motor's default force is this many px/s² times the mass of what it joins: five times what lifts that. */
const MOTOR_STRENGTH = 5000;
const DAMPING_RATIO = 0.7;

/** A joint's settings, checked. */
interface Settings {
  flags: number;
  lower: number;
  upper: number;
  motorSpeed: number;
  motorLimit: number;
  frequency: number;
  dampingRatio: number;
}

/** Without `b` it is hinged to the world. */
export function addHinge(scene: Scene, a: Handle, b: Handle | null, options: HingeOptions): LinkHandle {
  const at = checkPoint('The hinge', options);
  const settings = {
    ...checkLimits(['minAngle', 'maxAngle'], options.minAngle, options.maxAngle),
    ...checkMotor(options.motorSpeed, MAX_SPIN, 'motorTorque', options.motorTorque ?? usualTorque(a, b)),
    ...checkSpring(options.spring),
  };
  const flags = HINGE | limitFlag(options.minAngle, options.maxAngle) | motorFlag(options.motorSpeed);
  if (flags & MOTOR || options.spring) refuseClassic('A motor or a spring', a, b);
  return join(scene, a, b, at, options.strength, { ...settings, flags });
}

export function addSlider(scene: Scene, a: Handle, b: Handle | null, options: SliderOptions): LinkHandle {
  const at = checkPoint('The slider', checkObject('The options', options, '{ x: 100, y: 50, axis: { x: 0, y: 1 } }'));
  const axis = checkPoint('axis', options.axis);
  const size = length(axis.x, axis.y);
  if (size < 1e-9) throw invalid('axis', 'a direction, such as { x: 0, y: 1 }', axis);
  const turns = checkBoolean('turns', options.turns ?? false);
  const usual = turns ? usualTorque(a, b) : usualForce(a, b);
  const settings = {
    ...checkLimits(['min', 'max'], options.min, options.max),
    ...checkMotor(options.motorSpeed, turns ? MAX_SPIN : MAX_SPEED, 'motorForce', options.motorForce ?? usual),
    ...checkSpring(options.spring),
  };
  refuseClassic('A slider', a, b);
  const flags = SLIDER | (turns ? TURNS : 0) | limitFlag(options.min, options.max) | motorFlag(options.motorSpeed);
  // What does not turn, and a wheel that does, can be held only at its centre.
  const isCentred = !(scene.bodies.flags[a.row] & (POLYGON | PLATFORM | (turns ? 0 : WHEEL)));
  const link = join(scene, a, b, isCentred ? { x: a.x, y: a.y } : at, options.strength, { ...settings, flags });
  const { cos, sin } = b ? { cos: scene.bodies.cos[b.row], sin: scene.bodies.sin[b.row] } : { cos: 1, sin: 0 };
  scene.links.axisX[link.row] = (cos * axis.x + sin * axis.y) / size;
  scene.links.axisY[link.row] = (cos * axis.y - sin * axis.x) / size;
  return link;
}

export function addWeld(scene: Scene, a: Handle, b: Handle | null, options: WeldOptions): LinkHandle {
  const at = checkPoint('The weld', options);
  refuseClassic('A weld', a, b);
  const point = [a, b].find((end) => end && !(scene.bodies.flags[end.row] & (POLYGON | WHEEL | PLATFORM)));
  const settings = { flags: WELD, lower: 0, upper: 0, motorSpeed: 0, motorLimit: 0, frequency: 0, dampingRatio: 0 };
  return join(scene, a, b, point ? { x: point.x, y: point.y } : at, options.strength, settings);
}

function join(
  scene: Scene,
  a: Handle,
  b: Handle | null,
  at: Point,
  strength: number | undefined,
  { flags, ...columns }: Settings,
): LinkHandle {
  const link = addLink(scene, a, b ?? at, { from: at, to: at, length: 0, strength });
  const { bodies, links } = scene;
  const { row } = link;
  links.flags[row] |= flags;
  links.restAngle[row] = bodies.angle[a.row] - (b ? bodies.angle[b.row] : 0);
  for (const [name, value] of Object.entries(columns)) links[name as keyof typeof columns][row] = value;
  // `addLink` has held a wheel, a particle or a platform at its centre. A hinge leaves the first two so.
  for (const [end, xs, ys] of [
    [links.rowA[row], links.ax, links.ay],
    [links.rowB[row], links.bx, links.by],
  ] as const) {
    if (end === FIXED || (flags & HINGE && !(bodies.flags[end] & PLATFORM))) continue;
    const [dx, dy] = [at.x - bodies.x[end], at.y - bodies.y[end]];
    xs[row] = bodies.cos[end] * dx + bodies.sin[end] * dy;
    ys[row] = bodies.cos[end] * dy - bodies.sin[end] * dx;
  }
  return link;
}

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;
const limitFlag = (lower: unknown, upper: unknown): number =>
  lower !== undefined || upper !== undefined ? LIMITED : 0;
const motorFlag = (speed: unknown): number => (isGiven(speed) ? MOTOR : 0);

const massOf = (end: Handle | null): number =>
  end && !(end.scene.bodies.flags[end.row] & PLATFORM) ? end.scene.bodies.mass[end.row] : 0;
const usualForce = (a: Handle, b: Handle | null): number => MOTOR_STRENGTH * (massOf(a) + massOf(b));
const usualTorque = (a: Handle, b: Handle | null): number =>
  Math.min(1e18, usualForce(a, b) * Math.max(1, a.scene.bodies.radius[a.row]));

function checkLimits([lowerName, upperName]: string[], lower = -FAR, upper = FAR): Pick<Settings, 'lower' | 'upper'> {
  return { lower, upper: checkNumber(upperName, upper, checkNumber(lowerName, lower)) };
}

function checkMotor(
  speed: unknown,
  most: number,
  limitName: string,
  limit: unknown,
): Pick<Settings, 'motorSpeed' | 'motorLimit'> {
  return { motorSpeed: checkMotorSpeed(speed, most) ?? 0, motorLimit: checkMotorLimit(limitName, limit) };
}

function checkSpring(spring: Spring | undefined): Pick<Settings, 'frequency' | 'dampingRatio'> {
  if (!isGiven(spring)) return { frequency: 0, dampingRatio: 0 };
  const { frequency, dampingRatio } = checkObject('spring', spring as Spring, '{ frequency: 2, dampingRatio: 0.7 }');
  return {
    frequency: checkNumber('spring.frequency', frequency, 0.001, 1000),
    dampingRatio: checkNumber('spring.dampingRatio', dampingRatio ?? DAMPING_RATIO, 0, 1000),
  };
}

function refuseClassic(what: string, ...ends: (Handle | null)[]): void {
  if (!ends.some((end) => end && end.scene.bodies.flags[end.row] & (CLASSIC | CLUSTER))) return;
  throw new GarabatoError('invalid-link', `${what} cannot hold a classic thing. Give it \`collision: 'swept'\`.`);
}
