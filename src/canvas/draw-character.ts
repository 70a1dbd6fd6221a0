import type { Character } from '../character/types.ts';
import { clamp } from '../geometry/scalar.ts';
import { COLORS, type Context, drawEyes, OUTLINE, paint, tracePath } from './pen.ts';

/** What is drawn of a character, so that the stomp lab can draw one that is in no World. */
export type Looks = Pick<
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
> & { input: { move: number } };

/** The most that it stretches in the air, as a share of its height, and the speed in px/s at which it does. */
const STRETCH = 0.12;
const STRETCH_SPEED = 500;

export function drawCharacter(context: Context, looks: Looks, time: number, ownColor?: string): void {
  const { renderX: x, width, facing, grounded, groundNormal } = looks;
  const flies = looks.motion === 'drift';
  const stretch = 1 + (grounded || flies ? 0 : STRETCH * Math.min(1, Math.abs(looks.vy) / STRETCH_SPEED));
  const height = looks.height * stretch;
  const unit = Math.min(width, looks.height);
  const slope = clamp(-groundNormal.x / groundNormal.y, -1.2, 1.2);
  // Its box stands on a slope by one corner, so it is drawn lower, with its feet on the ground.
  const feet = looks.renderY + looks.height / 2 + (Math.abs(slope) * width) / 2;
  const top = feet - height;
  const legs = flies ? 0 : 0.22 * unit;
  const color = ownColor ?? (looks.role !== 'enemy' ? COLORS.hero : looks.stompable ? COLORS.enemy : COLORS.spiky);

  for (const side of [-1, 1]) {
    if (flies) {
      const flap = Math.sin(16 * time) * 0.35 * unit;
      const wing = [
        [0.3 * width, 0.3 * height],
        [0.5 * width + 0.55 * unit, 0.1 * height + flap],
        [0.3 * width, 0.7 * height],
      ];
      tracePath(
        context,
        wing.map(([out, down]) => ({ x: x + side * out, y: top + down })),
      );
      paint(context, COLORS.white, 1.5);
      continue;
    }
    const swing = !grounded ? 0.6 : looks.input.move === 0 ? 0 : Math.sin((3.2 * x) / unit);
    const toe = side * (0.2 * width + swing * 0.22 * unit);
    tracePath(context, [
      { x: x + side * 0.2 * width, y: feet - 2 * legs },
      { x: x + toe, y: feet + slope * toe - 1.2 },
    ]);
    paint(context, null, 1.3 * OUTLINE);
  }
  if (!looks.stompable) {
    const points = Array.from({ length: 7 }, (_, i) => ({
      x: x + ((i - 3) * width) / 6.5,
      y: top + (i % 2 ? -0.2 : 0.4) * unit,
    }));
    tracePath(context, points);
    paint(context, COLORS.flag, 1.5);
  }
  const crown = looks.stompable ? 0 : 0.2 * unit;
  const slim = width / stretch;
  context.beginPath();
  context.roundRect(x - slim / 2, top + crown, slim, height - legs - crown, [
    0.48 * unit,
    0.48 * unit,
    0.25 * unit,
    0.25 * unit,
  ]);
  paint(context, color, 0.9 * OUTLINE);
  const eyes = { x: x + facing * 0.14 * width, y: top + crown / 2 + Math.min(0.6 * unit, 0.42 * height) };
  drawEyes(context, eyes, Math.min(0.21 * unit, 0.12 * Math.max(width, height) + 0.6), {
    x: facing,
    y: looks.vy / STRETCH_SPEED,
  });
}
