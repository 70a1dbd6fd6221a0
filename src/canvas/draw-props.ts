import { Prop } from '../game/props.ts';
import { clamp } from '../geometry/scalar.ts';
import type { Marker } from '../level/level.ts';
import type { Sensor } from '../types/thing.ts';
import { COLORS, type Context, OUTLINE, paint, traceDisc, tracePath, wash } from './pen.ts';

/** A sensor is invisible, unless it is one of the game's coins or checkpoints. */
export function drawProp(context: Context, { data, renderX, renderY }: Sensor, time: number): void {
  if (!(data instanceof Prop)) return;
  const { marker, reached, radius } = data;
  if (marker.kind === 'checkpoint') drawFlag(context, marker, reached ? time : 0, reached);
  if (marker.kind !== 'coin') return;
  const phase = 2.5 * time + renderX / 60;
  const turn = 0.45 + 0.55 * Math.abs(Math.cos(phase));
  const y = renderY + 0.12 * radius * Math.sin(phase);
  const coin = new Path2D();
  coin.ellipse(renderX, y, (radius - 1) * turn, radius - 1, 0, 0, 2 * Math.PI);
  wash(context, coin, COLORS.grip, 0.7 * OUTLINE);
  tracePath(
    context,
    [-1, 1].map((end) => ({ x: renderX, y: y + (end * radius) / 3.5 })),
  );
  paint(context, null, 0.6 * OUTLINE);
}

/** It fills the marker's box. A goal's is chequered, and a checkpoint's is a pennant that goes up when it is reached. */
export function drawFlag(context: Context, marker: Marker, time: number, isRaised = true): void {
  const { kind, x, y, width, height } = marker;
  const isGoal = kind === 'goal';
  const tall = Math.max(height, 32);
  const wide = clamp(width, 20, tall);
  const drop = Math.min(tall / 2, (isGoal ? 0.75 : 0.7) * wide);
  const left = x - wide / 2;
  const foot = y + height / 2;
  const top = isRaised ? foot - tall + 3 : foot - drop - 0.2 * tall;
  /** A place on the cloth, by its shares of the way across and down. */
  const at = (across: number, down: number): [number, number] => [
    left + across * wide,
    top +
      drop * (isGoal ? down : down + (0.5 - down) * across) +
      0.09 * wide * across * Math.sin(5 * time - 5 * across),
  ];
  const patch = (path: Path2D, from: number, to: number, upper: number, lower: number): Path2D => {
    const shares = Array.from({ length: 9 }, (_, i) => from + ((to - from) * i) / 8);
    path.moveTo(...at(from, upper));
    for (const across of shares) path.lineTo(...at(across, upper));
    for (const across of shares.reverse()) path.lineTo(...at(across, lower));
    path.closePath();
    return path;
  };
  const cloth = patch(new Path2D(), 0, 1, 0, 1);
  wash(context, cloth, isGoal ? COLORS.flag : isRaised ? COLORS.reached : COLORS.white, 0.75 * OUTLINE);
  if (isGoal) {
    const checks = new Path2D();
    for (let i = 0; i < 12; i++) {
      const [column, row] = [i % 4, Math.floor(i / 4)];
      if ((column + row) % 2) patch(checks, column / 4, (column + 1) / 4, row / 3, (row + 1) / 3);
    }
    Object.assign(context, { fillStyle: COLORS.paper }).fill(checks);
    context.stroke(cloth);
  }
  tracePath(context, [
    { x: left, y: foot },
    { x: left, y: foot - tall },
  ]);
  paint(context, null, 1.2 * OUTLINE);
  traceDisc(context, left, foot - tall, 2.6);
  paint(context, COLORS.grip, 0.6 * OUTLINE);
}
