// Boats on a river: water that flows, wind above it, and a steamer that is made from a picture.
import { type Point, Terrain, World } from 'garabato';
import { animate, COLORS, clickWithAnyFinger, Keyboard, TouchButtons, View } from 'garabato/canvas';

const points = (...places: number[][]) => places.map(([x, y]) => ({ x, y }));

const terrain = new Terrain({ width: 1600, height: 560 });
const bed = points([0, 490], [300, 530], [600, 520], [850, 460], [1100, 530], [1600, 500], [1600, 560], [0, 560]);
terrain.paint({ type: 'polygon', points: bed }, 'rock');
export const world = new World({ terrain });
world.addZone({ shape: { type: 'box', x: 800, y: 450, width: 2000, height: 220 }, fluid: { flow: { x: -30, y: 0 } } });
world.addZone({ shape: { type: 'box', x: 1000, y: 250, width: 600, height: 180 }, wind: { x: -60, y: 0 } });
// A post at each end stops the steamer, and lets all else float by.
for (const x of [40, 1570])
  world.addPolygon({ shape: { type: 'box', x, y: 400, width: 12, height: 200 }, pinned: true, collidesWith: 2 });
const goal = world.addSensor({ shape: { type: 'box', x: 1510, y: 300, width: 60, height: 100 } });

/** Paints SVG paths, each in its colour, and gives back the pixels. */
function paint(width: number, height: number, paths: Record<string, string>) {
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (const [color, path] of Object.entries(paths)) {
    Object.assign(context, { fillStyle: color, strokeStyle: COLORS.ink, lineWidth: 2, lineJoin: 'round' });
    context.fill(new Path2D(path));
    context.stroke(new Path2D(path));
  }
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

// Boats of one negative group pass each other.
const STEAMER = { category: 2, group: -1, density: 0.3 };
const art = paint(180, 76, {
  [COLORS.grip]: 'M112 2h14v22h-14z',
  [COLORS.white]: 'M62 22h74v20H62z',
  [COLORS.flag]: 'M2 42h150l26-6q-8 38-44 38H26Q4 74 2 42z',
});
export const steamer = world.addBody({ picture: { ...art, left: 150, top: 280 }, ...STEAMER });
const hub = { x: steamer.x, y: 330 };
const blades = points([28, 0], [14, 24], [-14, 24]).map(({ x, y }) =>
  points([hub.x - x, hub.y - y], [hub.x + x, hub.y + y]),
);
const shapes = blades.map((ends) => ({ type: 'stroke' as const, points: ends, width: 7 }));
const paddles = world.addBody({ shapes, ...STEAMER });
paddles.data = COLORS.wood;
const engine = world.addHinge(paddles, steamer, { ...hub, motorTorque: 8000 });

// A heavy hull under a light sail keeps each yacht upright.
function addYacht(x: number) {
  const hull = world.addPolygon({
    points: points([x - 44, 326], [x + 44, 326], [x + 32, 346], [x - 32, 346]),
    density: 0.5,
    group: -1,
  });
  const sail = world.addPolygon({
    points: points([x - 12, 256], [x + 30, 320], [x - 8, 320], [x - 8, 326], [x - 12, 326]),
    mass: 0.05,
    group: -1,
  });
  world.addWeld(sail, hull, { x: x - 10, y: 326 });
  [hull.data, sail.data] = [COLORS.wood, COLORS.white];
}
for (const x of [650, 1100]) addYacht(x);

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;
status.value = 'Paddle upstream to the flag';
export const view = new View(canvas, { world, follow: steamer, colorOf: ({ data }) => data as string | undefined });
const keyboard = new Keyboard();
const touch = new TouchButtons(document.querySelector('main') as HTMLElement);
touch.element.className = 'thumbs';
touch.showOnly(['left', 'right']);
clickWithAnyFinger(document.body);
const stones = document.querySelector('button') as HTMLButtonElement;
stones.onclick = () => {
  stones.ariaPressed = String(stones.ariaPressed !== 'true');
};
addEventListener('keydown', ({ code, repeat }) => code === 'KeyT' && !repeat && stones.click());

function drop({ x, y }: Point) {
  if (stones.ariaPressed === 'true') world.addParticle({ x, y, radius: 12, density: 2.5 }).data = COLORS.spiky;
  else world.addPolygon({ shape: { type: 'box', x, y, width: 26, height: 26 }, density: 0.5 });
}
canvas.addEventListener('pointerdown', (event) => drop(view.toWorld(event)));

world.on('beforeStep', () => {
  if (world.steps % 720 === 0) addYacht(1590);
  engine.motorSpeed = 8 * (keyboard.read().move || touch.read().move);
  steamer.applyForce({ x: 160 * paddles.spin, y: 0 });
});
world.on('enter', ({ sensor, thing }) => {
  if (sensor === goal && thing === steamer) status.value = 'Docked!';
});
for (const type of ['crush', 'outOfBounds'] as const) world.on(type, ({ thing }) => world.remove(thing));

const flag = new Path2D('M1570 300v-60l-34 13 34 13z');
animate((seconds) => {
  world.advance(seconds);
  view.draw(seconds);
  Object.assign(view.context, { fillStyle: COLORS.flag, strokeStyle: COLORS.ink, lineWidth: 2 });
  view.context.fill(flag);
  view.context.stroke(flag);
});
