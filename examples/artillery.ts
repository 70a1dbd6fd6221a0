// Artillery: shells dig craters, throw people about and bring rocks down. A ninja rope gets you across.
import { type Link, type Point, type Thing, World } from 'garabato';
import { animate, clickWithAnyFinger, Keyboard, TouchButtons, View } from 'garabato/canvas';
import { loadLevel } from 'garabato/level';

const level = await loadLevel(`<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="560">
  <g id="background"><rect width="1000" height="560" fill="#dff1fa"/><rect y="525" width="1000" height="35" fill="#5fa8d3"/></g>
  <g fill="#b5835a" stroke="#2b2d42" stroke-width="3" stroke-linejoin="round">
    <path d="M-9-9V50Q200 90 330 60T560 60h14l4 70q-50 10-44 45t60 30 45-45-43-30l4-70q100-20 212 5l3 50
      q-45 15-30 55t65 10-17-65l5-52 171-18V-9z"/>
    <path d="M-9 570V390Q90 340 190 390T330 420l-30 150zM520 570l-20-160q80-50 160 0l-20 160zM750 570l10-190
      q110-30 150-70t99-10v270z"/>
  </g>
  <path d="M-9 395Q90 345 190 395T325 426M505 413q75-46 150 0M764 384q108-30 148-69t97-10" fill="none" stroke="#74b05b" stroke-width="7"/>
  <path id="rock" d="M40 570q0-90 70-90t80 90z" fill="#8d99ae" stroke="#2b2d42" stroke-width="3"/>
</svg>`);
const { terrain } = level;
export const world = new World({ terrain });
const START = { x: 100, y: 340 };
export const hero = world.addCharacter({ ...START, group: -1 });
const foes = new Set<Thing>(
  [580, 830, 950].map((x) => world.addCharacter({ x, y: x > 900 ? 260 : 320, role: 'enemy' })),
);

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;
export const view = new View(canvas, {
  world,
  level,
  colorOf: ({ data }) => (data === 'shell' ? '#2b2d42' : undefined),
});
const keyboard = new Keyboard({ jump: ['Space'] });
const climbing = new Keyboard({ jump: ['KeyW', 'ArrowUp'] });
const touch = new TouchButtons(document.querySelector('main') as HTMLElement);
touch.element.className = 'thumbs';
touch.showOnly(['left', 'right', 'jump', 'down']);
clickWithAnyFinger(document.body);
// A finger has no second button, so this one makes its taps throw the rope and let go of it.
const ropeButton = document.querySelector('button') as HTMLButtonElement;
ropeButton.onclick = () => {
  ropeButton.ariaPressed = String(ropeButton.ariaPressed !== 'true');
  isThrown = false;
};
let isThrown = false;
let [pointer, buttons, power] = [{ x: 400, y: 200 }, 0, 0];
let rope: Link | null = null;
let flashes: { x: number; y: number; time: number }[] = [];

function track(event: PointerEvent) {
  pointer = view.toWorld(event);
  buttons = ropeButton.ariaPressed === 'true' ? 0 : event.buttons;
  if (buttons & 1) power ||= 0.01;
}
canvas.addEventListener('pointerdown', (event) => {
  canvas.setPointerCapture(event.pointerId);
  isThrown = ropeButton.ariaPressed === 'true' && !rope;
  track(event);
});
canvas.addEventListener('pointermove', track);
canvas.addEventListener('pointerup', track);
canvas.addEventListener('pointercancel', () => {
  buttons = power = 0;
});
canvas.addEventListener('contextmenu', (event) => event.preventDefault());

/** From the hero toward the pointer. */
function aim(length: number) {
  const angle = Math.atan2(pointer.y - hero.y, pointer.x - hero.x);
  return { x: length * Math.cos(angle), y: length * Math.sin(angle) };
}

world.on('beforeStep', () => {
  const [keys, thumbs] = [keyboard.read(), touch.read()];
  const down = keys.down || thumbs.down;
  hero.input = { move: keys.move || thumbs.move, jump: keys.jump || (thumbs.jump && !rope), down, grip: false };

  if (buttons & 1) power = Math.min(1, power + 1 / 50);
  else if (power > 0) {
    const { x: vx, y: vy } = aim(300 + 750 * power);
    world.addParticle({ x: hero.x, y: hero.y, vx, vy, radius: 4, group: -1 }).data = 'shell';
    power = 0;
  }
  swing(keys.grip || (buttons & 2) > 0 || isThrown, Number(down) - Number(climbing.read().jump || thumbs.jump));
  isThrown &&= rope !== null;
});

/** The rope is a slack link to where a ray meets the ground. It catches on corners, and goes if that ground does. */
function swing(isHeld: boolean, reel: number) {
  if (rope && !(isHeld && isOnGround(rope.to))) {
    world.remove(rope);
    rope = null;
  }
  if (!isHeld) return;
  const reach = aim(700);
  const hook = world.raycast(hero, rope?.to ?? { x: hero.x + reach.x, y: hero.y + reach.y }, { collidesWith: 0 });
  if (hook) rope ??= world.addLink(hero, hook, { slack: true });
  if (!rope) return;
  const caught = hook ? Math.hypot(hook.x - rope.to.x, hook.y - rope.to.y) : 0;
  if (hook) rope.moveTo(hook.x, hook.y);
  rope.length = Math.max(24, rope.length - caught + 3 * reel);
}

function isOnGround({ x, y }: Point) {
  return terrain.segments({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 }).length > 0;
}

world.on('touch', ({ thing, other, x, y }) => {
  const shell = [thing, other].find((each) => each?.data === 'shell');
  if (!shell) return;
  world.remove(shell);
  terrain.carve({ type: 'circle', x, y, radius: 34 }, { onLoose: (piece) => world.addPiece(piece) });
  world.blast({ x, y, radius: 100, impulse: 700 });
  flashes.push({ x, y, time: world.time });
});

world.on('outOfBounds', ({ thing }) => {
  if (thing === hero) return hero.teleport(START.x, START.y);
  foes.delete(thing);
  world.remove(thing);
});

animate((seconds) => {
  world.advance(seconds);
  view.draw(seconds);
  status.value = foes.size > 0 ? `Knock ${foes.size} more into the sea` : 'You win!';
  const { context } = view;
  const dot = (x: number, y: number, radius: number, color: string) => {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = color;
    context.fill();
  };
  for (let i = 0; i < 8; i++) {
    const { x, y } = aim(26 + 8 * i);
    dot(hero.renderX + x, hero.renderY + y, i < 8 * power ? 3 : 1.2, i < 8 * power ? '#e63946' : '#2b2d42');
  }
  flashes = flashes.filter(({ time }) => world.time - time < 0.25);
  for (const { x, y, time } of flashes) {
    const age = 4 * (world.time - time);
    dot(x, y, 34 + 30 * age, `rgb(255 190 60 / ${1 - age})`);
  }
});
