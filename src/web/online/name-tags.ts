import { COLORS, type View } from '../../canvas/index.ts';
import { reachOf } from '../../game/tools/tool.ts';
import type { Session } from '../../net/index.ts';

/** In CSS px: a tag's height, the room beside its name, and how near to the canvas's edge it goes. */
const HEIGHT = 18;
const PADDING = 7;
const EDGE = 4;
/** In level px, above a hero. */
const GAP = 10;

/** Draws each player's name over their hero, in their colour. The tag of one who is out of view stays at the edge. */
export function drawNameTags({ context, camera, canvas }: View, { game, members }: Session): void {
  // The view has left the context in level px.
  const toCanvas = context.getTransform();
  context.save();
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(context, {
    font: '700 12px system-ui, sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: 1.5,
  });
  const placed: { x: number; y: number; half: number }[] = [];
  for (const { name, color, seat, away } of members) {
    const hero = game.seats.find(({ index }) => index === seat)?.thing;
    if (!hero?.alive) continue;
    const centre = toCanvas.transformPoint({ x: hero.renderX, y: hero.renderY });
    const half = context.measureText(name).width / 2 + PADDING;
    const x = Math.max(half + EDGE, Math.min(canvas.clientWidth - half - EDGE, centre.x / devicePixelRatio));
    const above = centre.y / devicePixelRatio - (reachOf(hero) + GAP) * camera.scale - HEIGHT / 2;
    let y = Math.max(HEIGHT / 2 + EDGE, Math.min(canvas.clientHeight - HEIGHT / 2 - EDGE, above));
    // Heroes that stand together have their tags in a pile.
    for (const other of placed.sort((a, b) => b.y - a.y))
      if (Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < HEIGHT + 2) y = other.y - HEIGHT - 2;
    placed.push({ x, y, half });
    Object.assign(context, { globalAlpha: away ? 0.5 : 0.92, fillStyle: color, strokeStyle: COLORS.ink });
    context.beginPath();
    context.roundRect(x - half, y - HEIGHT / 2, 2 * half, HEIGHT, HEIGHT / 2);
    context.fill();
    context.stroke();
    context.fillStyle = isDark(context.fillStyle as string) ? COLORS.white : COLORS.ink;
    context.fillText(name, x, y + 0.5);
  }
  context.restore();
}

/** Of a colour as a canvas gives it back: '#rrggbb'. */
function isDark(color: string): boolean {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 120;
}
