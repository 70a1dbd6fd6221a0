// A `hint` marker shows the key, button or touch for a control, on whichever device is in use.
import { COLORS } from '../../canvas/index.ts';
import type { Bounds } from '../../index.ts';
import type { Marker } from '../../level/index.ts';
import type { Device } from './controls.ts';
import { CAP_HEIGHT, layOut } from './lettering.ts';

const CAPS: Record<string, Record<Device, string[]>> = {
  move: { keyboard: ['←', '→'], gamepad: ['←', '→'], touch: ['<', '>'] },
  jump: { keyboard: ['Space'], gamepad: ['A'], touch: ['↑'] },
  grip: { keyboard: ['Shift'], gamepad: ['X'], touch: ['✋'] },
  down: { keyboard: ['↓'], gamepad: ['↓'], touch: ['↓'] },
  up: { keyboard: ['↑'], gamepad: ['↑'], touch: ['^'] },
  dash: { keyboard: ['Q'], gamepad: ['RT'], touch: ['>>'] },
  action: { keyboard: ['E'], gamepad: ['B'], touch: ['!'] },
  pointer: { keyboard: ['Mouse'], gamepad: ['Mouse'], touch: ['Finger'] },
  restart: { keyboard: ['R'], gamepad: ['Y'], touch: ['↺'] },
};

/** Of a cap, in level px: its height, the room round its word, and the gap to the next. */
const HEIGHT = 26;
const PADDING = 7;
const GAP = 5;

/** Where the level's hints are. Each is as large as its marker, or as its caps. */
export function hintBounds(markers: readonly Marker[]): Bounds[] {
  return markers
    .filter(({ kind }) => kind === 'hint')
    .map(({ x, y, width, height }) => {
      const [across, down] = [Math.max(width, HEIGHT) / 2, Math.max(height, HEIGHT) / 2];
      return { left: x - across, top: y - down, right: x + across, bottom: y + down };
    });
}

export function drawHints(context: CanvasRenderingContext2D, markers: readonly Marker[], device: Device): void {
  context.save();
  Object.assign(context, { strokeStyle: COLORS.ink, fillStyle: '#fffaf0', lineCap: 'round', lineJoin: 'round' });
  for (const { kind, x, y, properties } of markers) {
    const control = kind === 'hint' && Object.keys(CAPS).find((name) => properties[name]);
    if (!control) continue;
    const caps = CAPS[control][device].map(capOf);
    let left = x - caps.reduce((sum, { width }) => sum + width + GAP, -GAP) / 2;
    for (const { width, word } of caps) {
      context.save();
      context.translate(left + width / 2, y);
      context.lineWidth = 1.6;
      // A key is square, and a button is round. The first outline is its side.
      for (const drop of [2.5, 0]) {
        context.beginPath();
        context.roundRect(-width / 2, drop - HEIGHT / 2, width, HEIGHT, device === 'keyboard' ? [5, 7, 4, 6] : HEIGHT);
        context.fill();
        context.stroke();
      }
      context.stroke(word);
      context.restore();
      left += width + GAP;
    }
  }
  context.restore();
}

const made = new Map<string, { width: number; word: Path2D }>();

/** Its word is centred on the origin. */
export function capOf(text: string): { width: number; word: Path2D } {
  let cap = made.get(text);
  if (!cap) {
    const { width, letters } = layOut(text) ?? { width: 0, letters: [] };
    cap = { width: Math.max(HEIGHT, width + 2 * PADDING), word: new Path2D() };
    const centring = new DOMMatrix().translate(-width / 2, -CAP_HEIGHT / 2);
    for (const { path, place } of letters) cap.word.addPath(new Path2D(path), centring.multiply(place));
    made.set(text, cap);
  }
  return cap;
}
