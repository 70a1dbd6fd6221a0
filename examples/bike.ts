// A hill-climb bike: its wheels ride on sprung sliders, and the motor that drives them pitches the frame the other way.
import { Terrain, World } from 'garabato';
import { animate, COLORS, clickWithAnyFinger, Keyboard, TouchButtons, View } from 'garabato/canvas';

const FINISH = 2720;
/** The hills grow along the way. */
const groundAt = (x: number, far = Math.max(0, x - 300)) => 520 - far / 20 - (far / 42) * Math.sin(far / 170) ** 2;
const terrain = new Terrain({ width: 3000, height: 600 });
const hills = Array.from({ length: 597 }, (_, i) => ({ x: 10 + 5 * i, y: groundAt(10 + 5 * i) }));
terrain.paint({ type: 'polygon', points: [{ x: 10, y: 600 }, ...hills, { x: 2990, y: 600 }] }, 'rock');
for (const x of [5, 2995]) terrain.paint({ type: 'box', x, y: 300, width: 14, height: 600 }, 'rock');
export const world = new World({ terrain });

// The bike is drawn about (0, 0), and `setDown` puts it on the hill. Parts of one negative group pass each other.
const stroke = (width: number, ...places: number[][]) =>
  ({ type: 'stroke', width, points: places.map(([x, y]) => ({ x: 100 + x, y: 400 + y })) }) as const;
export const frame = world.addBody({
  shapes: [stroke(7, [-34, 0], [-14, -16], [24, -16], [34, 0]), stroke(6, [-14, -16], [0, 4], [24, -16], [20, -30])],
  mass: 2,
  angularDamping: 1,
  group: -1,
});
const head = { type: 'circle', x: 104, y: 340, radius: 10 } as const;
const rider = world.addBody({
  shapes: [head, stroke(8, [-2, -4], [6, -20], [-12, -24], [0, -48], [18, -33])],
  mass: 0.4,
  group: -1,
});
world.addWeld(rider, frame, { x: 90, y: 380 });
[frame.data, rider.data] = [COLORS.flag, COLORS.grip];
const SUSPENSION = {
  axis: { x: 0, y: 1 },
  min: -10,
  max: 6,
  turns: true,
  spring: { frequency: 6 },
  motorForce: 60_000,
};
const axles = [66, 134].map((x) => {
  const wheel = world.addWheel({ x, y: 412, radius: 18, mass: 0.6, group: -1 });
  return world.addSlider(wheel, frame, { x, y: 412, ...SUSPENSION });
});
const parts = [frame, rider, ...axles.map(({ a }) => a)].map((part) => ({ part, dx: part.x - 100, dy: part.y - 400 }));

/** Upright and at rest, a little way back. */
function setDown() {
  const x = Math.max(100, frame.x - 120);
  for (const { part, dx, dy } of parts) part.teleport(x + dx, groundAt(x) - 60 + dy, 0);
}
setDown();

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;
export const view = new View(canvas, { world, follow: frame, colorOf: ({ data }) => data as string | undefined });
const keyboard = new Keyboard();
const touch = new TouchButtons(document.querySelector('main') as HTMLElement);
touch.element.className = 'thumbs';
touch.showOnly(['left', 'right']);
clickWithAnyFinger(document.body);
const [upright, overlay] = document.querySelectorAll('button');
upright.onclick = setDown;
overlay.onclick = () => {
  view.debug = !view.debug;
  overlay.ariaPressed = String(view.debug);
};
addEventListener('keydown', ({ code, repeat }) => code === 'KeyR' && !repeat && setDown());

world.on('beforeStep', () => {
  const hasCrashed = Math.cos(frame.angle) < -0.1;
  const throttle = hasCrashed ? 0 : keyboard.read().move || touch.read().move;
  axles[0].motorSpeed = throttle === 0 ? undefined : 24 * throttle;
  // The rider leans with it, so that the bike can be levelled in the air.
  frame.applyTorque(-12_000 * throttle);
  const left = Math.ceil((FINISH - frame.x) / 30);
  status.value = left <= 0 ? 'You reached the top!' : hasCrashed ? 'Crashed' : `${left} m to go`;
});

const flag = new Path2D(`M${FINISH} ${groundAt(FINISH)}v-90l40 15-40 15z`);
animate((seconds) => {
  world.advance(seconds);
  view.draw(seconds);
  Object.assign(view.context, { fillStyle: COLORS.flag, strokeStyle: COLORS.ink, lineWidth: 2 });
  view.context.fill(flag);
  view.context.stroke(flag);
});
