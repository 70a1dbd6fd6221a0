// Keyboard and Gamepads, given the events and the readings that a browser gives them.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gamepads } from '../src/canvas/gamepads.ts';
import { Keyboard } from '../src/canvas/keyboard.ts';
import { mergeInputs } from '../src/canvas/merge-inputs.ts';
import { usableControls } from '../src/canvas/usable-controls.ts';
import { Terrain, World } from '../src/index.ts';

const AT_REST = { move: 0, jump: false, down: false, grip: false };
let page;
beforeEach(() => {
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('HTMLElement', class {});
  vi.useFakeTimers();
});
afterEach(() => vi.unstubAllGlobals().useRealTimers());

const send = (type, more) => page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), more));

function holding(...codes) {
  const keyboard = new Keyboard();
  for (const code of codes) send('keydown', { code });
  keyboard.read();
  return keyboard;
}

test('keys that are let go under Cmd, for which macOS sends no keyup, do not stick', () => {
  const keyboard = holding('ArrowRight', 'Space', 'KeyS', 'KeyX');
  send('keydown', { code: 'MetaLeft', key: 'Meta', metaKey: true });
  expect(keyboard.read()).toEqual(AT_REST);
  send('keydown', { code: 'ArrowLeft', metaKey: true });
  send('keyup', { code: 'MetaLeft', key: 'Meta' });
  expect(keyboard.read()).toEqual(AT_REST);
  // One that is really still down repeats.
  send('keydown', { code: 'ArrowRight', repeat: true });
  expect(keyboard.read().move).toBe(1);
});

test('Shift keeps its grip under Cmd for as long as it is down', () => {
  const keyboard = holding('ShiftLeft', 'ArrowRight');
  send('keydown', { code: 'MetaLeft', key: 'Meta', metaKey: true, shiftKey: true });
  expect(keyboard.read()).toEqual({ ...AT_REST, grip: true });
  send('keyup', { code: 'MetaLeft', key: 'Meta' });
  expect(keyboard.read()).toEqual(AT_REST);
});

test('a keyup lets go of its own key alone', () => {
  const keyboard = holding('ArrowRight', 'Space');
  send('keyup', { code: 'Space' });
  expect(keyboard.read()).toEqual({ ...AT_REST, move: 1 });
});

test.each(['blur', 'contextmenu'])('keys are let go on %s, after which no keyup comes', (type) => {
  const keyboard = holding('ArrowRight', 'ShiftLeft');
  send(type);
  vi.runAllTimers();
  expect(keyboard.read()).toEqual(AT_REST);
});

test('keys stay down through a right click that the game uses itself', () => {
  const keyboard = holding('ArrowRight');
  addEventListener('contextmenu', (event) => event.preventDefault());
  send('contextmenu');
  vi.runAllTimers();
  expect(keyboard.read().move).toBe(1);
});

test('a pad with no standard mapping gives way to one that has it, and works alone', () => {
  const pad = (mapping, axes, pressed) => ({ connected: true, mapping, axes, buttons: [{ pressed }] });
  const [wheel, real] = [pad('', [-1, 1, -1, -1], true), pad('standard', [0, 0, 0, 0], false)];
  vi.stubGlobal('navigator', { getGamepads: () => [wheel, null, real] });
  const pads = new Gamepads();
  expect([pads.read(), pads.presses(), pads.stick('right')]).toEqual([AT_REST, [], { x: 0, y: 0 }]);
  real.axes[0] = 0.9;
  expect(pads.read()).toEqual({ ...AT_REST, move: 1 });
  real.connected = false;
  expect(pads.read()).toMatchObject({ move: -1, jump: true });
});

test('the up arrow is both up and jump, and Space is a new jump while it is held', () => {
  const keyboard = holding('ArrowUp', 'KeyQ', 'KeyE');
  expect(keyboard.read()).toEqual({ ...AT_REST, jump: true, up: true, dash: true, action: true });
  send('keydown', { code: 'Space' });
  expect([keyboard.read(), keyboard.read()]).toMatchObject([false, true].map((jump) => ({ jump, up: true })));
});

test('a key that a game binds is no longer a default of up, dash or action', () => {
  const { bindings } = new Keyboard({ left: ['KeyQ'], jump: ['KeyZ', 'ArrowUp'], down: ['KeyW'] });
  expect(bindings).toMatchObject({ up: ['ArrowUp'], dash: [], action: ['KeyE'] });
});

test('with an index, each player has a pad of their own', () => {
  const buttons = (...down) => Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) }));
  const pad = (index, axes, ...down) => ({
    index,
    connected: true,
    mapping: 'standard',
    axes,
    buttons: buttons(...down),
  });
  const pads = [pad(0, [1, 0], 0), pad(1, [0, -1], 1, 7)];
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  const [first, second] = [0, 1].map((index) => new Gamepads({}, { index }));
  const others = { ...AT_REST, up: true, dash: true, action: true };
  expect([first.read(), second.read()]).toEqual([{ ...AT_REST, move: 1, jump: true }, others]);
  expect(mergeInputs(first.read(), second.read())).toEqual({ ...others, move: 1, jump: true });
  pads[0] = null;
  expect([first.read(), second.read()]).toEqual([AT_REST, others]);
  expect(() => new Gamepads({}, { index: -1 })).toThrow(/index must be a whole number from 0 to 255/);
});

test('a hero has a use for only the buttons that its moves and its World call for', () => {
  const world = new World({ terrain: new Terrain({ width: 100, height: 100 }) });
  const [plain, nimble] = [{ climbSpeed: 0 }, { dash: { distance: 9 }, crouchHeight: 9 }].map((options) =>
    world.addCharacter({ x: 0, y: 0, ...options }),
  );
  const heroes = [plain, nimble, world.addTriangle({ x: 0, y: 0 })];
  const usable = () => heroes.map((hero) => usableControls(hero).join(' '));
  expect(usable()).toEqual(['jump', 'jump down dash', 'jump grip']);
  const shape = { type: 'circle', x: 50, y: 50, radius: 9 };
  world.addZone({ shape, ladder: true });
  world.addRope({ from: { x: 0, y: 0 }, to: { x: 30, y: 0 } });
  expect(usable()).toEqual(['jump grip', 'jump down grip up dash', 'jump grip']);
  world.terrain.paint(shape, 'oneway');
  expect(usable()[0]).toBe('jump down grip');
});
