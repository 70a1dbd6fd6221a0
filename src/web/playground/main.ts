// The playground: a character to run about with, a slider for each of its options, and the code that makes it.
import {
  animate,
  COLORS,
  clickWithAnyFinger,
  Gamepads,
  Keyboard,
  mergeInputs,
  TouchButtons,
  View,
} from '../../canvas/index.ts';
import { make } from '../shell/dom.ts';
import { buildGrounds, PLACES } from './grounds.ts';
import { Panel } from './panel.ts';
import { codeOf, PRESETS } from './settings.ts';

/** A sign is this many px to the right of its place, and above it. */
const SIGN = { x: 70, y: 110 };

const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;
const field = document.querySelector('main') as HTMLElement;
const world = buildGrounds();
export const hero = world.addCharacter({ ...PLACES.Start, role: 'player' });
export const view = new View(field.querySelector('canvas') as HTMLCanvasElement, { world, follow: hero });
view.underlay = (context) => {
  Object.assign(context, { font: 'italic 16px system-ui, sans-serif', textAlign: 'center', fillStyle: COLORS.ink });
  for (const { x, y, sign, signY } of Object.values(PLACES)) context.fillText(sign, x + SIGN.x, signY ?? y - SIGN.y);
};

const touch = new TouchButtons(field);
clickWithAnyFinger(document.body);
touch.element.hidden = !matchMedia('(pointer: coarse)').matches;
field.addEventListener('touchstart', () => Object.assign(touch.element, { hidden: false }), { passive: true });
const devices = [new Keyboard(), touch, new Gamepads()];
world.on('beforeStep', () => {
  hero.input = mergeInputs(...devices.map((device) => device.read()));
});

const copy = byId('copy');
const panel: Panel = new Panel(byId('options'), (values) => {
  Object.assign(hero, values);
  touch.showFor(hero);
  byId('code').textContent = codeOf(panel.options);
  copy.textContent = 'Copy the code';
});
for (const [name, options] of Object.entries(PRESETS))
  byId('presets').append(
    make('button', { type: 'button', className: 'card', onclick: () => panel.choose(options) }, name),
  );
panel.choose(PRESETS['Every move']);

copy.onclick = async () => {
  try {
    await navigator.clipboard.writeText(codeOf(panel.options));
    copy.textContent = 'Copied';
  } catch {
    // A page that is not secure has no clipboard.
    getSelection()?.selectAllChildren(byId('code'));
    copy.textContent = 'Selected: copy it now';
  }
};

const places = byId<HTMLSelectElement>('place');
places.append(new Option('Go to…', ''), ...Object.keys(PLACES).map((name) => new Option(name)));
places.onchange = () => {
  const { x, y } = PLACES[places.value];
  places.value = '';
  hero.teleport(x, y);
  view.camera.cut();
};

// A control that has the focus takes the arrows and Space, so one that was worked by pointer gives them back to the hero.
let isPointing = false;
for (const type of ['pointerdown', 'keydown'])
  addEventListener(type, () => (isPointing = type === 'pointerdown'), true);
for (const type of ['change', 'click']) {
  addEventListener(type, ({ target }) => {
    const isOpening = type === 'click' && target instanceof HTMLSelectElement;
    if (isPointing && !isOpening && target instanceof HTMLElement) target.blur();
  });
}

animate((seconds) => {
  world.advance(seconds);
  view.draw(seconds);
  const state = byId<HTMLOutputElement>('state');
  if (state.value !== hero.state) state.value = hero.state;
});
