// The mouse, a stylus and fingers on the level.
import type { View } from '../../canvas/index.ts';
import type { Point } from '../../index.ts';
import type { Easel } from './easel.ts';
import { dragPaper } from './gestures.ts';
import type { Sample } from './nib.ts';

/** Values of `PointerEvent.button`. */
const BUTTON = { main: 0, wheel: 1, other: 2, eraserEnd: 5 };
/** A wheel that turns this many px doubles the zoom. No one event counts for more than a notch. */
const WHEEL = { doubling: 150, notch: 40, line: 16 };
/** Fingers that land within this many ms are one gesture, and what the first has drawn was not meant. */
const TOGETHER = 400;

export function listenToPointers(easel: Easel, view: View, signal: AbortSignal): void {
  const { canvas } = view;
  const { camera } = easel;
  /** The pointer that works the tool, as it went down. */
  let owner: PointerEvent | null = null;
  const fingers = new Map<number, Point>();

  // Not by `view.toWorld`, which knows the zoom as it was last drawn: several events may come between two frames.
  const toLevel = ({ x, y }: Point): Point => {
    const box = canvas.getBoundingClientRect();
    return {
      x: view.camera.x + (x - box.left - canvas.clientWidth / 2) / camera.zoom,
      y: view.camera.y + (y - box.top - canvas.clientHeight / 2) / camera.zoom,
    };
  };
  const sampleOf = (event: PointerEvent): Sample => ({
    ...toLevel(event),
    pressure: event.pointerType === 'pen' ? event.pressure : 0.5,
  });

  const press = (event: PointerEvent): void => {
    const { pointerId, pointerType, button, x, y } = event;
    // A palm rests on the glass while a stylus draws, and may have landed first.
    if (pointerType === 'pen' && owner?.pointerType === 'touch') easel.cancel();
    else if (owner && (pointerType !== 'touch' || owner.pointerType !== 'touch')) return;
    if (pointerType === 'touch') fingers.set(pointerId, { x, y });
    else fingers.clear();
    canvas.setPointerCapture(pointerId);
    if (fingers.size > 1) {
      if (owner && event.timeStamp - owner.timeStamp < TOGETHER) easel.cancel();
      else easel.release();
      owner = null;
      return;
    }
    owner = event;
    if (button === BUTTON.wheel) easel.begin(() => dragPaper(toLevel(event), camera));
    else if (button === BUTTON.other || button === BUTTON.eraserEnd) easel.press(sampleOf(event), 'eraser');
    else if (button === BUTTON.main) easel.press(sampleOf(event));
  };
  const pinch = ({ pointerId, x, y }: PointerEvent): void => {
    const measure = () => {
      const [a, b = a] = fingers.values();
      return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
    };
    const before = measure();
    fingers.set(pointerId, { x, y });
    const after = measure();
    camera.pan({ x: (before.x - after.x) / camera.zoom, y: (before.y - after.y) / camera.zoom });
    if (fingers.size > 1) camera.zoomBy(after.span / before.span, toLevel(after));
  };
  const move = (event: PointerEvent): void => {
    const { pointerId, x, y } = event;
    if (pointerId === owner?.pointerId) {
      if (fingers.has(pointerId)) fingers.set(pointerId, { x, y });
      // A stylus reports far more often than the screen is drawn.
      const all = event.getCoalescedEvents?.() ?? [];
      for (const each of all.length > 0 ? all : [event]) easel.move(sampleOf(each));
    } else if (fingers.has(pointerId)) pinch(event);
    else if (!owner) easel.cursor = toLevel(event);
  };
  const lift = ({ pointerId, pointerType, type }: PointerEvent): void => {
    fingers.delete(pointerId);
    if (pointerId !== owner?.pointerId) return;
    owner = null;
    if (type === 'pointercancel') easel.cancel();
    else easel.release();
    if (pointerType === 'touch') easel.cursor = null;
  };
  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL.line;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    const turn = Math.max(-WHEEL.notch, Math.min(y, WHEEL.notch));
    if (easel.isBusy) return;
    // A pinch on a trackpad comes as a wheel with Ctrl.
    if (event.ctrlKey || event.metaKey) camera.zoomBy(2 ** (-turn / WHEEL.doubling), toLevel(event));
    else camera.pan({ x: x / camera.zoom, y: y / camera.zoom });
  };

  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    canvas.addEventListener(type, lift, { signal });
  canvas.addEventListener('pointerleave', () => Object.assign(easel, { cursor: null }), { signal });
  canvas.addEventListener('wheel', turnWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
