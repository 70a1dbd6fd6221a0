// The words of a sign, in a bubble over it.
import type { Game } from '../../game/types.ts';
import type { Bounds } from '../../geometry/point.ts';
import { clamp } from '../../geometry/scalar.ts';
import { COLORS, type Context, paint } from '../pen.ts';

/** In CSS px. */
const FONT = 16;
const LINE = 21;
const PADDING = 10;
const WIDEST = 280;

/** Draws the sign that a player is near, if any. `context` is in level px, `zoom` CSS px to each. It stays within `seen`. */
export function drawSign(context: Context, game: Game, seen: Bounds, zoom: number): void {
  const sign = game.actorsOf('sign').find(({ state }) => state.near && state.text);
  if (!sign) return;
  const { x, y, height } = sign.marker;
  context.save();
  context.scale(1 / zoom, 1 / zoom);
  Object.assign(context, { font: `${FONT}px Georgia, serif`, textAlign: 'center', textBaseline: 'middle' });
  const widest = Math.min(WIDEST, (seen.right - seen.left) * zoom - 4 * PADDING);
  const lines: string[] = [];
  for (const word of String(sign.state.text).split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= widest) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const across = Math.min(widest, Math.max(...lines.map((line) => context.measureText(line).width))) + 2 * PADDING;
  const down = lines.length * LINE + PADDING;
  const left = clamp(x * zoom - across / 2, seen.left * zoom + PADDING, seen.right * zoom - PADDING - across);
  const top = Math.max((y - height / 2) * zoom - 2 * PADDING - down, seen.top * zoom + PADDING);
  context.beginPath();
  context.roundRect(left, top, across, down, [10, 14, 11, 15]);
  paint(context, COLORS.paper);
  context.fillStyle = COLORS.ink;
  for (const [i, line] of lines.entries())
    context.fillText(line, left + across / 2, top + PADDING / 2 + (i + 0.5) * LINE, widest);
  context.restore();
}
