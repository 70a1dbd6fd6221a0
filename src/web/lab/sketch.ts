// Drawing a meeting on one of the lab's canvases.
import { drawCharacter } from '../../canvas/draw-character.ts';
import { type Context, paint, tracePath } from '../../canvas/pen.ts';
import type { Point } from '../../geometry/point.ts';
import type { Actor, Role, Situation } from './situations.ts';

/** Clears a canvas, and puts `centre` in its middle with `span` px of the world from top to bottom. */
export function openSketch(canvas: HTMLCanvasElement, centre: Point, span: number): Context {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as Context;
  const scale = height / span;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, scale, width / 2 - centre.x * scale, height / 2 - centre.y * scale);
  return context;
}

export function sketchGround(context: Context, { ground, enemy }: Situation): void {
  if (ground === undefined) return;
  const level = enemy.y + enemy.height / 2 + (ground * enemy.width) / 2;
  const top = [-200, 200].map((x) => ({ x, y: level + ground * x + 1 }));
  tracePath(context, [...top, { x: 200, y: 300 }, { x: -200, y: 300 }]);
  paint(context, '#b5d6a0', 1.5);
}

export function sketchActor(context: Context, actor: Actor, role: Role, time: number, ground = 0): void {
  const { x, y, vx, grounded } = actor;
  drawCharacter(
    context,
    {
      ...actor,
      renderX: x,
      renderY: y,
      role,
      facing: vx < 0 || (vx === 0 && role === 'enemy') ? -1 : 1,
      groundNormal: { x: grounded ? ground : 0, y: -1 },
      stompable: true,
      motion: role === 'enemy' && !grounded ? 'drift' : 'walk',
      input: { move: Math.sign(vx) },
    },
    time,
  );
}
