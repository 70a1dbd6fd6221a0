// Pinball on a drawn table: the flippers and the mill are platforms that turn, and the bumpers have a bounce over 1.
import { Terrain, type Thing, World } from 'garabato';
import { animate, COLORS, clickWithAnyFinger, Keyboard, View } from 'garabato/canvas';

const line = (width: number, ...places: number[][]) => ({
  type: 'stroke' as const,
  width,
  points: places.map(([x, y]) => ({ x, y })),
});

const terrain = new Terrain({ width: 440, height: 700 });
terrain.paint({ type: 'box', x: 220, y: 350, width: 440, height: 700 });
terrain.carve(line(416, [220, 220], [220, 900]));
terrain.paint(line(10, [395, 230], [395, 695], [435, 695]));
terrain.paint(line(16, [10, 510], [115, 603]));
terrain.paint(line(16, [390, 510], [285, 603]));
terrain.paint(line(40, [-10, 290], [28, 340], [-10, 365]));
export const world = new World({ terrain, gravity: { x: 0, y: 700 } });

export const flippers = [-1, 1].map((side) => {
  const [x, y] = [200 + 82 * side, 607];
  return world.addPlatform({ shape: line(14, [x, y], [x - 68 * side, y]), pivot: { x, y } });
});
world.addPlatform({ shape: line(8, [165, 400], [235, 400]), spin: 3 });
// A gate, which lets the ball out of its lane and not back in.
world.addPlatform({ shape: line(4, [395, 228], [428, 205]), oneWay: true });
const bumpers: Thing[] = [
  [140, 180],
  [270, 160],
  [215, 270],
].map(([x, y]) => world.addParticle({ x, y, radius: 26, bounce: 1.3, pinned: true }));
export const ball = world.addParticle({ x: 414, y: 670, radius: 9, bounce: 0.25, friction: 0.02, damping: 0.1 });

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;
/** When each bumper was last hit. */
const hits = new Map<Thing, number>();
const glow = (thing: Thing) => (world.time - (hits.get(thing) ?? -1) < 0.15 ? COLORS.grip : COLORS.flag);
export const view = new View(canvas, {
  world,
  colorOf: (thing) => (bumpers.includes(thing) ? glow(thing) : thing === ball ? COLORS.steel : COLORS.hero),
});

export const game = { score: 0, balls: 3 };
function launch() {
  if (ball.x < 400 || ball.y < 660) return;
  if (game.balls === 0) Object.assign(game, { score: 0, balls: 3 });
  ball.vy = -960 - 90 * Math.random();
}
world.on('touch', ({ thing, other }) => {
  const bumper = bumpers.find((each) => each === thing || each === other);
  if (!bumper) return;
  hits.set(bumper, world.time);
  game.score += 100;
});
world.on('outOfBounds', ({ thing }) => {
  if (thing !== ball) return;
  game.balls--;
  ball.teleport(414, 670);
});

// One for each hand, so that both flippers can be up at once.
const keyboards = [new Keyboard({ right: [] }), new Keyboard({ left: [] })];
/** The flipper that each finger, or the mouse, is holding up. */
const fingers = new Map<number, number>();
canvas.addEventListener('pointerdown', (event) => {
  canvas.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, view.toWorld(event).x < 200 ? 0 : 1);
});
canvas.addEventListener('lostpointercapture', ({ pointerId }) => fingers.delete(pointerId));
canvas.addEventListener('contextmenu', (event) => event.preventDefault());
clickWithAnyFinger(document.body);
(document.querySelector('button') as HTMLButtonElement).onclick = launch;

world.on('beforeStep', () => {
  flippers.forEach((flipper, i) => {
    const { move, jump } = keyboards[i].read();
    if (jump) launch();
    const isUp = move !== 0 || [...fingers.values()].includes(i);
    const angle = (isUp ? -0.5 : 0.5) * (i === 0 ? 1 : -1);
    // As fast as it may, and no farther than its stop.
    flipper.spin = Math.max(-18, Math.min(18, (angle - flipper.angle) * world.stepRate));
  });
});

animate((seconds) => {
  world.advance(seconds);
  view.draw(seconds);
  const text = `${game.score} points · ${game.balls > 0 ? `ball ${4 - game.balls} of 3` : 'game over'}`;
  if (status.value !== text) status.value = text;
});
