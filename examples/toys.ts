// A toy box: one of every body, to drag about, cut up and blow apart.
import { type Link, type Point, Terrain, World } from 'garabato';
import { animate, clickWithAnyFinger, Keyboard, TouchButtons, View } from 'garabato/canvas';

const points = (...places: number[][]) => places.map(([x, y]) => ({ x, y }));
const box = (x: number, y: number, width: number, height: number) =>
  points([-1, -1], [1, -1], [1, 1], [-1, 1]).map((to) => ({ x: x + (to.x * width) / 2, y: y + (to.y * height) / 2 }));

const terrain = new Terrain({ width: 1000, height: 560 });
terrain.paint({ type: 'stroke', points: points([0, 0], [1000, 0], [1000, 560], [0, 560], [0, 0]), width: 40 }, 'rock');
terrain.paint({ type: 'polygon', points: points([20, 420], [200, 540], [20, 540]) });
terrain.paint({ type: 'box', x: 900, y: 290, width: 160, height: 20 });
export const world = new World({ terrain });

for (let row = 0; row < 4; row++) {
  for (let i = row; i < 4; i++) world.addPolygon({ points: box(820 + 38 * i - 19 * row, 522 - 35 * row, 34, 34) });
}
world.addPolygon({
  points: points([250, 500], [260, 500], [265, 528], [305, 528], [310, 500], [320, 500], [314, 539], [256, 539]),
});
world.addParticle({ x: 285, y: 300, radius: 12, bounce: 0.8 });
world.addWheel({ x: 60, y: 380, radius: 24 });
world.addBlob({ x: 860, y: 200, radius: 32 });
world.addTriangle({ x: 945, y: 250 });
world.addCloth({ x: 150, y: 120, width: 156, height: 120 });
world.addRope({ from: { x: 420, y: 22 }, to: { x: 420, y: 470 } });

const seesaw = world.addPolygon({ points: box(570, 505, 180, 10), mass: 2 });
world.addHinge(seesaw, null, { x: 570, y: 505 });
const doll = world.addRagdoll({ x: 570, y: 300, height: 96 });
world.addLink(doll.limbs.leftForearm, { x: 600, y: 150 }, { slack: true, length: 170 });
const weight = world.addPolygon({ points: box(310, 130, 30, 30) });
world.addLink(weight, { x: 310, y: 22 }, { compliance: 0.05, damping: 0.5, from: { x: 310, y: 115 } });
const bob = world.addParticle({ x: 790, y: 60, radius: 16, mass: 3 });
world.addLink(bob, world.addParticle({ x: 700, y: 60, radius: 6, pinned: true }));
export const hero = world.addCharacter({ x: 380, y: 520 });

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
export const view = new View(canvas, { world });
const keyboard = new Keyboard();
const touch = new TouchButtons(document.querySelector('main') as HTMLElement);
touch.element.className = 'thumbs';
touch.showOnly(['left', 'right', 'jump', 'grip']);
clickWithAnyFinger(document.body);
world.on('beforeStep', () => {
  const [keys, thumbs] = [keyboard.read(), touch.read()];
  hero.input = {
    ...keys,
    move: keys.move || thumbs.move,
    jump: keys.jump || thumbs.jump,
    grip: keys.grip || thumbs.grip,
  };
});

const [blast, debug] = document.querySelectorAll('button');
for (const button of [blast, debug]) {
  button.onclick = () => {
    button.ariaPressed = String(button.ariaPressed !== 'true');
  };
  // With the focus, it would take the space bar.
  button.onmousedown = (event) => event.preventDefault();
}
addEventListener('keydown', ({ code, repeat }) => code === 'KeyG' && !repeat && debug.click());

/** What each finger, or the mouse, holds: a toy, or else a knife. */
const hands = new Map<number, Link>();
const knives = new Map<number, Point>();
canvas.addEventListener('pointerdown', (event) => {
  const at = view.toWorld(event);
  canvas.setPointerCapture(event.pointerId);
  if (event.button === 2 || blast.ariaPressed === 'true') {
    terrain.carve({ type: 'circle', ...at, radius: 24 }, { onLoose: (piece) => world.addPiece(piece) });
    world.blast({ ...at, radius: 160, impulse: 900 });
    return;
  }
  const radius = event.pointerType === 'touch' ? 10 / view.camera.scale : 6;
  const toy = world.overlap({ type: 'circle', ...at, radius }).at(-1);
  if (toy) hands.set(event.pointerId, world.drag(toy, at));
  else knives.set(event.pointerId, at);
});
canvas.addEventListener('pointermove', (event) => {
  const [at, hand, knife] = [view.toWorld(event), hands.get(event.pointerId), knives.get(event.pointerId)];
  if (hand?.alive) hand.moveTo(at.x, at.y);
  if (!knife) return;
  world.cut(knife, at);
  knives.set(event.pointerId, at);
});
canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
  const hand = hands.get(pointerId);
  if (hand?.alive) world.remove(hand);
  hands.delete(pointerId);
  knives.delete(pointerId);
});
canvas.addEventListener('contextmenu', (event) => event.preventDefault());

animate((seconds) => {
  world.advance(seconds);
  view.debug = debug.ariaPressed === 'true';
  view.draw(seconds);
});
