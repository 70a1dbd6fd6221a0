// A cart on a line that the player draws: what is painted can be driven on at once.
import { type Point, Terrain, World } from 'garabato';
import { animate, clickWithAnyFinger, Keyboard, TouchButtons, View } from 'garabato/canvas';

const terrain = new Terrain({ width: 1000, height: 560 });
terrain.paint({ type: 'box', x: 80, y: 380, width: 160, height: 360 }, 'rock');
terrain.paint({ type: 'box', x: 910, y: 470, width: 180, height: 180 }, 'rock');
terrain.paint({ type: 'box', x: 995, y: 340, width: 10, height: 80 }, 'rock');
terrain.paint({ type: 'circle', x: 520, y: 200, radius: 70 }, 'rock');
export const world = new World({ terrain });
const goal = world.addSensor({ shape: { type: 'box', x: 930, y: 350, width: 20, height: 60 } });

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;
export const view = new View(canvas, { world });
const keyboard = new Keyboard();
const touch = new TouchButtons(document.querySelector('main') as HTMLElement);
touch.element.className = 'thumbs';
touch.showOnly(['left', 'right']);
clickWithAnyFinger(document.body);
const [eraser, again] = document.querySelectorAll('button');
eraser.onclick = () => {
  eraser.ariaPressed = String(eraser.ariaPressed !== 'true');
};
again.onclick = restart;
// With the focus, a button would take the space bar.
for (const button of [eraser, again]) button.onmousedown = (event) => event.preventDefault();

function addCart(x: number, y: number) {
  status.value = 'Draw a road, and drive to the flag';
  const side = [
    { x: 23, y: -4 },
    { x: 27, y: -20 },
    { x: 32, y: -20 },
    { x: 27, y: 4 },
  ];
  const tub = [...side, ...side.map((point) => ({ ...point, x: -point.x })).reverse()];
  const body = world.addPolygon({ points: tub.map((point) => ({ x: x + point.x, y: y + point.y })), mass: 2 });
  const wheels = [-24, 24].map((dx) => world.addWheel({ x: x + dx, y: y + 8, radius: 12, motorTorque: 16_000 }));
  for (const wheel of wheels) world.addHinge(wheel, body, wheel);
  const rider = world.addBlob({ x, y: y - 20, radius: 14, mass: 0.3, softness: 0.2 });
  return { body, wheels, rider };
}
export let cart = addCart(70, 178);

function restart() {
  for (const part of [cart.body, cart.rider, ...cart.wheels]) world.remove(part);
  cart = addCart(70, 178);
}

let wasJumping = false;
world.on('beforeStep', () => {
  const { jump, ...keys } = keyboard.read();
  const move = touch.read().move || keys.move;
  if (jump && !wasJumping) restart();
  wasJumping = jump;
  for (const wheel of cart.wheels) wheel.motorSpeed = move === 0 ? undefined : 22 * move;
});
world.on('outOfBounds', ({ thing }) => thing === cart.body && restart());
world.on('enter', ({ thing }) => {
  if (thing === cart.rider) status.value = 'Delivered!';
});

/** Where each finger, or the mouse, has drawn to. */
const pens = new Map<number, Point>();
canvas.addEventListener('pointerdown', (event) => {
  canvas.setPointerCapture(event.pointerId);
  pens.set(event.pointerId, view.toWorld(event));
});
canvas.addEventListener('pointermove', (event) => {
  const pen = pens.get(event.pointerId);
  if (!pen) return;
  const points = [pen, view.toWorld(event)];
  if (event.buttons & 2 || eraser.ariaPressed === 'true') terrain.carve({ type: 'stroke', points, width: 30 });
  else terrain.paint({ type: 'stroke', points, width: 6 });
  pens.set(event.pointerId, points[1]);
});
canvas.addEventListener('lostpointercapture', ({ pointerId }) => pens.delete(pointerId));
canvas.addEventListener('contextmenu', (event) => event.preventDefault());

const flag = new Path2D(`M${goal.x} 380v-60l34 13-34 13z`);
animate((seconds) => {
  world.advance(seconds);
  view.draw(seconds);
  Object.assign(view.context, { fillStyle: '#e63946', strokeStyle: '#2b2d42', lineWidth: 2 });
  view.context.fill(flag);
  view.context.stroke(flag);
});
