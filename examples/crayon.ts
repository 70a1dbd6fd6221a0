// A crayon toy: each scribble becomes a body, holes and all. It falls, unless it is pinned.
import { type DrawnBody, GarabatoError, type Point, Terrain, World } from 'garabato';
import { animate, clickWithAnyFinger, Keyboard, TouchButtons, View } from 'garabato/canvas';

const CRAYONS = ['#e63946', '#3a86ff', '#06a77d', '#ff8c42', '#9b7ede'];
const WIDTH = 10;
const PROMPT = 'Draw a way for the ball to reach the star';

const terrain = new Terrain({ width: 1000, height: 560 });
terrain.paint({ type: 'box', x: 170, y: 470, width: 340, height: 180 }, 'rock');
terrain.paint({ type: 'box', x: 810, y: 485, width: 380, height: 150 }, 'rock');
terrain.paint({ type: 'circle', x: 0, y: 380, radius: 50 }, 'rock');
terrain.paint({ type: 'circle', x: 1000, y: 410, radius: 50 }, 'rock');
export const world = new World({ terrain });
export const ball = world.addWheel({ x: 120, y: 340, radius: 22 });
const goal = world.addSensor({ shape: { type: 'circle', x: 880, y: 380, radius: 20 } });
export const scribbles: DrawnBody[] = [];

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;
status.value = PROMPT;
export const view = new View(canvas, { world, colorOf: ({ data }) => data as string | undefined });
const keyboard = new Keyboard();
const touch = new TouchButtons(document.querySelector('main') as HTMLElement);
touch.element.className = 'thumbs';
touch.showOnly(['left', 'right']);
clickWithAnyFinger(document.body);
const [pin, undo] = document.querySelectorAll('button');
pin.onclick = () => {
  pin.ariaPressed = String(pin.ariaPressed !== 'true');
};
undo.onclick = () => rubOut(scribbles.at(-1));
const shortcuts: Record<string, HTMLElement> = { KeyP: pin, KeyZ: undo };
addEventListener('keydown', ({ code, repeat }) => !repeat && shortcuts[code]?.click());

function rubOut(thing: unknown) {
  const index = scribbles.indexOf(thing as DrawnBody);
  if (index >= 0) world.remove(scribbles.splice(index, 1)[0]);
}

type Line = { points: Point[]; color: string };

function finish({ points, color }: Line) {
  // A tap on a scribble pins it, or lets it go.
  const near =
    points.length === 1 ? world.overlap({ type: 'circle', ...points[0], radius: 12 / view.camera.scale }) : [];
  const tapped = scribbles.findLast((scribble) => near.some(({ id }) => id === scribble.id));
  status.value = PROMPT;
  if (tapped) tapped.pinned = !tapped.pinned;
  else {
    try {
      const body = world.addBody({
        shapes: [{ type: 'stroke', points, width: WIDTH }],
        density: 1,
        pinned: pin.ariaPressed === 'true',
      });
      scribbles.push(Object.assign(body, { data: color }));
    } catch (error) {
      if (!(error instanceof GarabatoError)) throw error;
      status.value = error.code === 'across-wall' ? 'Only a pinned line can cross the ground' : 'That line is too long';
    }
  }
}

world.on('beforeStep', () => {
  const move = touch.read().move || keyboard.read().move;
  ball.motorSpeed = move === 0 ? undefined : 12 * move;
});
world.on('outOfBounds', ({ thing }) => (thing === ball ? ball.teleport(120, 340) : rubOut(thing)));
world.on('crush', ({ thing }) => rubOut(thing));
world.on('enter', ({ thing }) => {
  if (thing === ball) status.value = 'You reached the star!';
});

/** What each finger, or the mouse, is drawing. */
const lines = new Map<number, Line>();
canvas.addEventListener('pointerdown', (event) => {
  canvas.setPointerCapture(event.pointerId);
  lines.set(event.pointerId, { points: [view.toWorld(event)], color: CRAYONS[scribbles.length % CRAYONS.length] });
});
canvas.addEventListener('pointermove', (event) => {
  const [points, at] = [lines.get(event.pointerId)?.points, view.toWorld(event)];
  const last = points?.at(-1);
  if (last && Math.hypot(at.x - last.x, at.y - last.y) * view.camera.scale > 4) points?.push(at);
});
canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
  const line = lines.get(pointerId);
  lines.delete(pointerId);
  if (line) finish(line);
});
canvas.addEventListener('contextmenu', (event) => event.preventDefault());

const star = new Path2D(`M${goal.x} ${goal.y - 22}l6 15 16 1-12 10 4 16-14-9-14 9 4-16-12-10 16-1z`);
animate((seconds) => {
  world.advance(seconds);
  view.draw(seconds);
  const context = Object.assign(view.context, { fillStyle: '#ffd23f', strokeStyle: '#2b2d42', lineWidth: 2 });
  context.fill(star);
  context.stroke(star);
  for (const { points, color } of lines.values()) {
    context.beginPath();
    for (const { x, y } of [points[0], ...points]) context.lineTo(x, y);
    Object.assign(context, { strokeStyle: color, lineWidth: WIDTH, lineCap: 'round', lineJoin: 'round' }).stroke();
  }
});
