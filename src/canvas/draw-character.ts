// A player is a pencil stub. An enemy is a blot, with wings if it flies and spines if it cannot be stomped.
import type { Character } from '../controllers/character/types.ts';
import { clamp } from '../geometry/scalar.ts';
import { type Act, AT_REST } from './acting.ts';
import { COLORS, type Context, drawEyes, OUTLINE, paint, traceDisc, tracePath, wash } from './pen.ts';
import { POSTURES, type Posture } from './postures.ts';

/** What is drawn of a character, so that the stomp lab can draw one that is in no World. */
type CharacterLooks = Pick<
  Character,
  | 'renderX'
  | 'renderY'
  | 'width'
  | 'height'
  | 'vy'
  | 'facing'
  | 'grounded'
  | 'groundNormal'
  | 'role'
  | 'stompable'
  | 'motion'
> &
  Partial<Pick<Character, 'state' | 'renderAngle' | 'vx'>> & { input: { move: number } };

/** Its eyes look as far up or down as they can at this speed, in px/s. */
const GAZE_SPEED = 500;

export function drawCharacter(
  context: Context,
  looks: CharacterLooks,
  time: number,
  color?: string,
  act = AT_REST,
): void {
  const { renderX, renderY, renderAngle = 0, width, height, groundNormal, facing } = looks;
  const [cos, sin] = [Math.cos(renderAngle), Math.sin(renderAngle)];
  const { x: nx, y: ny } = groundNormal;
  const slope = looks.grounded ? clamp((facing * (nx * cos + ny * sin)) / (nx * sin - ny * cos), -1.2, 1.2) : 0;
  const vy = looks.vy * cos - (looks.vx ?? 0) * sin;
  const isEnemy = looks.role === 'enemy';
  const legs = looks.motion === 'drift' ? 0 : isEnemy ? 0.12 * Math.min(width, height) : 0.17 * height;
  const state = looks.state ?? (looks.grounded ? 'run' : 'fall');
  const paceLength = Math.max(width, 0.8 * height) / Math.PI;
  // Round a planet or a loop its way across the level says little, so there it paces by the clock.
  const pace = renderAngle === 0 ? (facing * renderX) / paceLength : 24 * time;
  const rung = (renderY * cos - renderX * sin) / paceLength;
  const posture = POSTURES[state]({ effort: Math.min(1, Math.abs(looks.input.move)), pace, rung, time });
  context.save();
  context.translate(renderX, renderY);
  context.rotate(renderAngle + facing * posture.tip);
  // Its box stands on a slope by one corner, so it is drawn lower, with its feet on the ground.
  context.transform(facing, 0, 0, 1, 0, height / 2 + (Math.abs(slope) * width) / 2);
  if (state === 'dash') drawStreaks(context, looks);
  if (legs > 0) drawLegs(context, looks, posture, legs, slope);
  else drawWings(context, looks, time, color ?? COLORS.enemy);
  context.transform(1 / act.stretch, 0, isEnemy ? 0 : -posture.lean, act.stretch, 0, 0);
  drawArms(context, looks, posture);
  if (isEnemy) drawBlot(context, looks, vy, legs, act, color);
  else drawPencil(context, looks, vy, legs, act, time, color);
  context.restore();
}

// From here the origin is between its feet, and it is drawn facing right.

function drawLegs(
  context: Context,
  { width, height }: CharacterLooks,
  { feet }: Posture,
  legs: number,
  slope: number,
): void {
  const unit = Math.min(width, height);
  feet.forEach((foot, i) => {
    const hip = (i - 0.5) * 0.4 * width;
    const x = hip + foot.x * 0.28 * unit;
    const y = slope * x - 1.2 - foot.y * legs;
    tracePath(context, [
      { x: hip, y: -2 * legs },
      { x, y },
      { x: x + 0.16 * unit, y },
    ]);
    paint(context, null, 1.15 * OUTLINE);
  });
}

function drawArms(context: Context, { width, height }: CharacterLooks, { hands }: Posture): void {
  for (const { x, y } of hands) {
    tracePath(context, [
      { x: Math.sign(x) * 0.3 * width, y: -0.42 * height },
      { x: x * width, y: y * height },
    ]);
    paint(context, null, OUTLINE);
    traceDisc(context, x * width, y * height, 0.12 * Math.min(width, height));
    paint(context, COLORS.white, 0.5 * OUTLINE);
  }
}

function drawStreaks(context: Context, { width, height }: CharacterLooks): void {
  context.beginPath();
  for (const level of [0.25, 0.55, 0.85]) {
    context.moveTo((level - 1.5) * width, -level * height);
    context.lineTo((level === 0.55 ? -2.8 : -2.2) * width, -level * height);
  }
  Object.assign(context, { strokeStyle: `${COLORS.ink}66`, lineWidth: 0.75 * OUTLINE, lineCap: 'round' }).stroke();
}

function drawWings(context: Context, { width, height }: CharacterLooks, time: number, color: string): void {
  const unit = Math.min(width, height);
  for (const side of [-1, 1]) {
    context.save();
    context.transform(side, 0, 0, 1, 0.42 * side * width, -0.6 * height);
    context.rotate(0.5 * Math.sin(14 * time));
    context.beginPath();
    context.moveTo(0, -0.15 * unit);
    context.quadraticCurveTo(0.35 * unit, -0.6 * unit, 0.8 * unit, -0.3 * unit);
    context.quadraticCurveTo(0.55 * unit, -0.15 * unit, 0.56 * unit, 0.1 * unit);
    context.quadraticCurveTo(0.34 * unit, 0, 0.28 * unit, 0.24 * unit);
    context.quadraticCurveTo(0.15 * unit, 0.1 * unit, 0, 0.22 * unit);
    paint(context, COLORS.paper, 0.1);
    paint(context, color === COLORS.enemy ? `${color}77` : color, 0.75 * OUTLINE);
    context.restore();
  }
}

function drawPencil(
  context: Context,
  looks: CharacterLooks,
  vy: number,
  legs: number,
  act: Act,
  time: number,
  color = COLORS.hero,
): void {
  const { width, height, input, grounded } = looks;
  const half = width / 2;
  const cone = Math.min(0.27 * height, 0.6 * width);
  const shoulder = cone - height;
  const eye = Math.min(0.22 * width, 0.14 * height);
  const neck = Math.min(shoulder + 3.3 * eye, -legs - 2);

  // The scarf streams when it moves, and hangs when it does not.
  const wind = input.move !== 0 || !grounded ? 1 : 0.25;
  const flutter = wind * Math.sin(17 * time) * 0.7 * eye;
  const droop = (1 - wind) * 2.4 * eye - clamp(vy / GAZE_SPEED, -1, 1) * 2 * eye;
  tracePath(context, [{ x: -half, y: neck }]);
  context.quadraticCurveTo(-half - 1.5 * eye * wind, neck + flutter, -half - 3 * eye * wind, neck + droop - flutter);
  Object.assign(context, { strokeStyle: COLORS.flag, lineWidth: 0.9 * eye, lineCap: 'round' }).stroke();

  tracePath(context, [
    { x: -half, y: shoulder + 1 },
    { x: 0, y: -height - 1 },
    { x: half, y: shoulder + 1 },
  ]);
  paint(context, COLORS.skin, 0.75 * OUTLINE);
  tracePath(context, [
    { x: -0.3 * half, y: 0.3 * cone - height },
    { x: 0, y: -height - 1 },
    { x: 0.3 * half, y: 0.3 * cone - height },
  ]);
  paint(context, COLORS.ink, 0.5 * OUTLINE);
  const body = new Path2D();
  body.roundRect(-half, shoulder, width, -legs - shoulder, [1, 1, 0.4 * half, 0.4 * half]);
  wash(context, body, color, 0.8 * OUTLINE);
  tracePath(context, [{ x: -half, y: neck }]);
  context.quadraticCurveTo(0, neck + 0.6 * eye, half, neck);
  Object.assign(context, { strokeStyle: COLORS.flag, lineWidth: 0.8 * eye }).stroke();
  drawEyes(context, { x: 0.12 * width, y: shoulder + 1.45 * eye }, eye, { x: 1, y: vy / GAZE_SPEED }, act.face);
}

/** It fills its box, since where the box ends decides a stomp. */
function drawBlot(context: Context, looks: CharacterLooks, vy: number, legs: number, act: Act, color?: string): void {
  const { width, height, stompable } = looks;
  const unit = Math.min(width, height);
  const crown = stompable ? 0 : 0.22 * unit;
  if (!stompable) {
    const points = 2 * Math.round((4 * width) / unit) + 2;
    tracePath(
      context,
      Array.from({ length: points + 1 }, (_, i) => {
        const turn = Math.PI * (1.1 * (i / points) - 0.05);
        const out = i % 2 ? 1.42 : 0.85;
        return { x: -0.5 * width * out * Math.cos(turn), y: -0.45 * height * (1 + 1.15 * out * Math.sin(turn)) };
      }),
    );
    paint(context, COLORS.flag, 0.7 * OUTLINE);
  }
  const body = new Path2D();
  const [top, bottom] = [(stompable ? 0.34 : 0.48) * unit, (legs > 0 ? 0.16 : 0.34) * unit];
  body.roundRect(-width / 2, crown - height, width, height - legs - crown, [top, top, bottom, bottom]);
  wash(context, body, color ?? (stompable ? COLORS.enemy : COLORS.spiky), 0.9 * OUTLINE);

  const eye = 0.16 * unit;
  const face = { x: 0.11 * width, y: crown / 2 - height + Math.min(0.6 * unit, 0.4 * height) };
  drawEyes(context, face, eye, { x: 1, y: vy / GAZE_SPEED }, act.face);
  context.beginPath();
  for (const side of [-1, 1]) {
    context.moveTo(face.x + side * 1.9 * eye, face.y - 1.3 * eye);
    context.lineTo(face.x + side * 0.2 * eye, face.y - 0.55 * eye);
  }
  paint(context, null, 0.5 * eye);
  const lip = face.y + 1.55 * eye;
  tracePath(
    context,
    [-1.2, -0.75, -0.3, 0.3, 0.75, 1.2].map((x) => ({
      x: face.x + x * eye,
      y: lip + (Math.abs(x) === 0.75 ? 0.7 * eye : 0),
    })),
  );
  context.closePath();
  paint(context, COLORS.white, 0.22 * eye);
  context.fillStyle = `${COLORS.ink}33`;
  for (const [x, y, radius] of [
    [-0.3, 0.34, 0.07],
    [-0.34, 0.56, 0.045],
  ]) {
    traceDisc(context, x * width, -y * height, radius * unit);
    context.fill();
  }
}
