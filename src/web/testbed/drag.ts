import type { View } from '../../canvas/index.ts';
import type { Link, World } from '../../index.ts';

/** How near to a thing a pointer must be, in CSS px. */
const MOUSE_REACH = 4;
const FINGER_REACH = 14;

/** Lets the mouse, and each finger, pull a thing of whichever World is in view. */
export function listenForDrags(view: View, onDrag: () => void): void {
  const { canvas } = view;
  const holds = new Map<number, { world: World; link: Link }>();
  canvas.addEventListener('pointerdown', (event) => {
    const { world, camera } = view;
    const at = view.toWorld(event);
    const reach = event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH;
    // What is right under the pointer comes before what is only near it.
    const [thing] = [0.1, reach].flatMap((radius) =>
      world.overlap({ type: 'circle', ...at, radius: radius / camera.scale }),
    );
    if (!thing || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    holds.set(event.pointerId, { world, link: world.drag(thing, at) });
    onDrag();
  });
  canvas.addEventListener('pointermove', (event) => {
    const { x, y } = view.toWorld(event);
    holds.get(event.pointerId)?.link.moveTo(x, y);
  });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
    const hold = holds.get(pointerId);
    hold?.world.remove(hold.link);
    holds.delete(pointerId);
  });
}
