// The kernel in AssemblyScript, which the build compiles to WebAssembly SIMD. It is ../plain.ts, line for line, with a
// contact in each lane of an f64x2. See there for what the loops do. It keeps nothing between calls.
import {
  BATCH_SIZE,
  BIAS,
  BIAS_RATE,
  CORRECTION_SHARE,
  DX,
  FREE_SPIN,
  FREE_VX,
  FRICTION,
  GAIN_SPIN,
  GAIN_X,
  IMPACT_SPEED,
  IMPULSE_KEPT,
  INVERSE_INERTIA,
  MAX_CORRECTION,
  MOST_SAG,
  NORMAL_IMPULSE,
  NORMAL_LEVER_A,
  NORMAL_LEVER_B,
  NORMAL_MASS,
  NX,
  NY,
  OWED,
  RELAXATION,
  REPEATS,
  SAG,
  SEPARATION,
  SLOP,
  SPEED_KEPT,
  SPIN,
  SPIN_KEPT,
  SUBSTEP,
  TANGENT_IMPULSE,
  TANGENT_LEVER_A,
  TANGENT_LEVER_B,
  TANGENT_MASS,
  TANGENT_SPEED,
  TOTAL_IMPULSE,
  TURN,
  VX,
} from '../layout.ts';

export { colorContacts, keepTurns, limitTurns, prepareContacts, storeImpulses } from '../batches.ts';

function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

/** The first lane of each, and the second lane of each. They turn two bodies' (x, y) into (x, x) and (y, y), and back. */
function firsts(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

function seconds(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

/** The address of the solver body whose offset is at this address. */
function bodyAt(address: usize): usize {
  return load<u32>(address) << 3;
}

export function integrateVelocities(start: usize, end: usize): void {
  const repeats = load<f64>(8 * REPEATS) > 0;
  for (let at = start << 2; at < end << 2; at += 4) {
    const body = bodyAt(at);
    const velocity = v128.load(body, 8 * VX);
    const spin = load<f64>(body, 8 * SPIN);
    const free = add(mul(velocity, v128.load64_splat(body, 8 * SPEED_KEPT)), v128.load(body, 8 * GAIN_X));
    const freeSpin = spin * load<f64>(body, 8 * SPIN_KEPT) + load<f64>(body, 8 * GAIN_SPIN);
    v128.store(body, repeats ? add(free, sub(velocity, v128.load(body, 8 * FREE_VX))) : free, 8 * VX);
    store<f64>(body, repeats ? freeSpin + (spin - load<f64>(body, 8 * FREE_SPIN)) : freeSpin, 8 * SPIN);
    v128.store(body, free, 8 * FREE_VX);
    store<f64>(body, freeSpin, 8 * FREE_SPIN);
  }
}

export function integratePositions(start: usize, end: usize): void {
  const dt = load<f64>(8 * SUBSTEP);
  for (let at = start << 2; at < end << 2; at += 4) {
    const body = bodyAt(at);
    v128.store(body, add(v128.load(body, 8 * DX), mul(v128.load(body, 8 * VX), f64x2.splat(dt))), 8 * DX);
    store<f64>(body, load<f64>(body, 8 * TURN) + load<f64>(body, 8 * SPIN) * dt, 8 * TURN);
  }
}

export function warmStart(start: usize, end: usize): void {
  const impactSpeed = v128.load64_splat(8 * IMPACT_SPEED);
  for (let at = start << 3; at < end << 3; at += 8 * BATCH_SIZE) {
    const before = v128.load(at, 8 * NORMAL_IMPULSE);
    const isImpact = f64x2.gt(before, mul(impactSpeed, v128.load(at, 8 * NORMAL_MASS)));
    const normal = v128.andnot(before, isImpact);
    const tangent = v128.andnot(v128.load(at, 8 * TANGENT_IMPULSE), isImpact);
    v128.store(at, add(v128.load(at, 8 * TOTAL_IMPULSE), before), 8 * TOTAL_IMPULSE);
    v128.store(at, normal, 8 * NORMAL_IMPULSE);
    v128.store(at, tangent, 8 * TANGENT_IMPULSE);
    const nx = v128.load(at, 8 * NX);
    const ny = v128.load(at, 8 * NY);
    const x = sub(mul(normal, nx), mul(tangent, ny));
    const y = add(mul(normal, ny), mul(tangent, nx));
    const torqueA = add(
      mul(normal, v128.load(at, 8 * NORMAL_LEVER_A)),
      mul(tangent, v128.load(at, 8 * TANGENT_LEVER_A)),
    );
    const torqueB = add(
      mul(normal, v128.load(at, 8 * NORMAL_LEVER_B)),
      mul(tangent, v128.load(at, 8 * TANGENT_LEVER_B)),
    );
    push(bodyAt(at), bodyAt(at + 8), 8 * VX, x, y, torqueA);
    push(bodyAt(at + 4), bodyAt(at + 12), 8 * VX, f64x2.neg(x), f64x2.neg(y), f64x2.neg(torqueB));
  }
}

/** Applies an impulse and a torque to two bodies: to their velocities or, if `field` is DX, to their positions. */
function push(first: usize, second: usize, field: usize, x: v128, y: v128, torque: v128): void {
  const inverseMass = seconds(v128.load(first, 8 * SPIN), v128.load(second, 8 * SPIN));
  const turn = mul(torque, seconds(v128.load(first, 8 * TURN), v128.load(second, 8 * TURN)));
  const turned = add(firsts(v128.load(first + field, 16), v128.load(second + field, 16)), turn);
  scatter(first + field, second + field, mul(x, inverseMass), mul(y, inverseMass), turned);
}

/** Adds to the x and y at two addresses, and replaces the angular part that follows them. */
function scatter(first: usize, second: usize, x: v128, y: v128, angular: v128): void {
  const firstSum = add(v128.load(first), firsts(x, y));
  const secondSum = add(v128.load(second), seconds(x, y));
  v128.store(first, firstSum);
  v128.store(second, secondSum);
  v128.store64_lane(first, angular, 0, 16);
  v128.store64_lane(second, angular, 1, 16);
}

export function solve(start: usize, end: usize): i32 {
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  const inverseDt = f64x2.splat(1 / load<f64>(8 * SUBSTEP));
  const biasRate = v128.load64_splat(8 * BIAS_RATE);
  const impulseKept = v128.load64_splat(8 * IMPULSE_KEPT);
  const impactSpeed = v128.load64_splat(8 * IMPACT_SPEED);
  const relaxation = v128.load64_splat(8 * RELAXATION);
  const isOwed = load<f64>(8 * OWED) > 0;
  let impacts = zero;
  for (let at = start << 3; at < end << 3; at += 8 * BATCH_SIZE) {
    const a0 = bodyAt(at);
    const b0 = bodyAt(at + 4);
    const a1 = bodyAt(at + 8);
    const b1 = bodyAt(at + 12);
    const nx = v128.load(at, 8 * NX);
    const ny = v128.load(at, 8 * NY);
    const leverA = v128.load(at, 8 * NORMAL_LEVER_A);
    const leverB = v128.load(at, 8 * NORMAL_LEVER_B);
    const separation = separationOf(at, a0, b0, a1, b1);
    const velocity0 = sub(v128.load(a0, 8 * VX), v128.load(b0, 8 * VX));
    const velocity1 = sub(v128.load(a1, 8 * VX), v128.load(b1, 8 * VX));
    const vx = firsts(velocity0, velocity1);
    const vy = seconds(velocity0, velocity1);
    let spinA = firsts(v128.load(a0, 8 * SPIN), v128.load(a1, 8 * SPIN));
    let spinB = firsts(v128.load(b0, 8 * SPIN), v128.load(b1, 8 * SPIN));

    if (isOwed)
      v128.store(at, add(v128.load(at, 8 * TOTAL_IMPULSE), v128.load(at, 8 * NORMAL_IMPULSE)), 8 * TOTAL_IMPULSE);
    const isApart = f64x2.gt(separation, zero);
    const parting = add(add(mul(vx, nx), mul(vy, ny)), sub(mul(spinA, leverA), mul(spinB, leverB)));
    const shortfall = sub(
      sub(v128.load(at, 8 * BIAS), mul(separation, v128.bitselect(inverseDt, biasRate, isApart))),
      parting,
    );
    const mass = v128.load(at, 8 * NORMAL_MASS);
    const isRigid = v128.or(isApart, f64x2.gt(shortfall, impactSpeed));
    const wanted = mul(
      add(v128.load(at, 8 * NORMAL_IMPULSE), mul(mul(shortfall, mass), relaxation)),
      v128.bitselect(one, impulseKept, isRigid),
    );
    const normalImpulse = f64x2.pmax(wanted, zero);
    const normal = sub(normalImpulse, v128.load(at, 8 * NORMAL_IMPULSE));
    impacts = v128.or(impacts, f64x2.gt(f64x2.abs(normal), mul(impactSpeed, mass)));
    const inverseInertiaA = v128.load64_lane(a1, v128.load64_zero(a0, 8 * INVERSE_INERTIA), 1, 8 * INVERSE_INERTIA);
    const inverseInertiaB = v128.load64_lane(b1, v128.load64_zero(b0, 8 * INVERSE_INERTIA), 1, 8 * INVERSE_INERTIA);
    spinA = add(spinA, mul(mul(normal, leverA), inverseInertiaA));
    spinB = sub(spinB, mul(mul(normal, leverB), inverseInertiaB));

    const tangentLeverA = v128.load(at, 8 * TANGENT_LEVER_A);
    const tangentLeverB = v128.load(at, 8 * TANGENT_LEVER_B);
    const rolling = sub(mul(spinA, tangentLeverA), mul(spinB, tangentLeverB));
    const sliding = sub(add(sub(mul(vy, nx), mul(vx, ny)), rolling), v128.load(at, 8 * TANGENT_SPEED));
    const limit = mul(v128.load(at, 8 * FRICTION), normalImpulse);
    const sticking = sub(v128.load(at, 8 * TANGENT_IMPULSE), mul(sliding, v128.load(at, 8 * TANGENT_MASS)));
    const tangentImpulse = f64x2.pmax(f64x2.pmin(sticking, limit), f64x2.neg(limit));
    const tangent = sub(tangentImpulse, v128.load(at, 8 * TANGENT_IMPULSE));

    const x = sub(mul(normal, nx), mul(tangent, ny));
    const y = add(mul(normal, ny), mul(tangent, nx));
    v128.store(at, normalImpulse, 8 * NORMAL_IMPULSE);
    v128.store(at, tangentImpulse, 8 * TANGENT_IMPULSE);
    const inverseMassA = seconds(v128.load(a0, 8 * SPIN), v128.load(a1, 8 * SPIN));
    const inverseMassB = f64x2.neg(seconds(v128.load(b0, 8 * SPIN), v128.load(b1, 8 * SPIN)));
    scatter(
      a0,
      a1,
      mul(x, inverseMassA),
      mul(y, inverseMassA),
      add(spinA, mul(mul(tangent, tangentLeverA), inverseInertiaA)),
    );
    scatter(
      b0,
      b1,
      mul(x, inverseMassB),
      mul(y, inverseMassB),
      sub(spinB, mul(mul(tangent, tangentLeverB), inverseInertiaB)),
    );
  }
  return i32(v128.any_true(impacts));
}

function separationOf(at: usize, a0: usize, b0: usize, a1: usize, b1: usize): v128 {
  const move0 = sub(v128.load(a0, 8 * DX), v128.load(b0, 8 * DX));
  const move1 = sub(v128.load(a1, 8 * DX), v128.load(b1, 8 * DX));
  const moved = add(
    mul(firsts(move0, move1), v128.load(at, 8 * NX)),
    mul(seconds(move0, move1), v128.load(at, 8 * NY)),
  );
  const turnedA = mul(firsts(v128.load(a0, 8 * TURN), v128.load(a1, 8 * TURN)), v128.load(at, 8 * NORMAL_LEVER_A));
  const turnedB = mul(firsts(v128.load(b0, 8 * TURN), v128.load(b1, 8 * TURN)), v128.load(at, 8 * NORMAL_LEVER_B));
  return add(add(v128.load(at, 8 * SEPARATION), moved), sub(turnedA, turnedB));
}

export function correctPositions(start: usize, end: usize): void {
  for (let at = start << 3; at < end << 3; at += 8 * BATCH_SIZE) {
    const separation = separationOf(at, bodyAt(at), bodyAt(at + 4), bodyAt(at + 8), bodyAt(at + 12));
    const mass = v128.load(at, 8 * NORMAL_MASS);
    const sag = mul(v128.load64_splat(8 * SAG), v128.load(at, 8 * NORMAL_IMPULSE));
    const mostSag = mul(v128.load64_splat(8 * MOST_SAG), mass);
    const excess = sub(mul(f64x2.neg(add(separation, v128.load64_splat(8 * SLOP))), mass), f64x2.pmin(sag, mostSag));
    const wanted = mul(excess, v128.load64_splat(8 * CORRECTION_SHARE));
    const size = f64x2.pmax(f64x2.pmin(wanted, mul(v128.load64_splat(8 * MAX_CORRECTION), mass)), f64x2.splat(0));
    const x = mul(size, v128.load(at, 8 * NX));
    const y = mul(size, v128.load(at, 8 * NY));
    const torqueB = f64x2.neg(mul(size, v128.load(at, 8 * NORMAL_LEVER_B)));
    push(bodyAt(at), bodyAt(at + 8), 8 * DX, x, y, mul(size, v128.load(at, 8 * NORMAL_LEVER_A)));
    push(bodyAt(at + 4), bodyAt(at + 12), 8 * DX, f64x2.neg(x), f64x2.neg(y), torqueB);
  }
}
