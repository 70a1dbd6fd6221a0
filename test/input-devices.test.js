// Keyboard and Gamepads, given the events and the readings that a browser gives them.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gamepads } from '../src/canvas/gamepads.ts';
import { Keyboard } from '../src/canvas/keyboard.ts';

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
