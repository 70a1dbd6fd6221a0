import { invalid } from '../errors.ts';

/** A finger that moves further than this many px is scrolling or pinching. */
const SLOP = 16;

/**
 * Clicks the buttons and links inside `root` that are tapped while another finger is down. A browser makes a click only of a
 * finger that is alone on the screen, and a player's other thumb is often down. Call it once.
 */
export function clickWithAnyFinger(root: HTMLElement): void {
  if (!(root instanceof HTMLElement)) throw invalid('root', 'an element, such as document.body', root);
  const fingers = new Map<number, { start: Touch; isAlone: boolean }>();
  const press = ({ touches, changedTouches }: TouchEvent): void => {
    for (const start of changedTouches) fingers.set(start.identifier, { start, isAlone: true });
    if (touches.length > 1) for (const finger of fingers.values()) finger.isAlone = false;
  };
  const lift = (event: TouchEvent): void => {
    for (const { identifier, screenX, screenY, target } of event.changedTouches) {
      const finger = fingers.get(identifier);
      fingers.delete(identifier);
      const control = (target as Element).closest<HTMLElement>('button, summary, a');
      if (!control || !finger || finger.isAlone) continue;
      if (Math.hypot(screenX - finger.start.screenX, screenY - finger.start.screenY) > SLOP) continue;
      // Or a browser that does make a click of it would press the button twice.
      if (event.cancelable) event.preventDefault();
      control.click();
    }
  };
  root.addEventListener('touchstart', press, { passive: true });
  root.addEventListener('touchend', lift);
}
