import { invalid } from '../errors.ts';

/** A finger that moves further than this many px is scrolling or pinching. */
const SLOP = 16;

/**
 * Makes the buttons and links inside `root` answer two kinds of tap that a browser would ignore: one made while another
 * finger is down, and the one that follows a quick stroke on an element with `touch-action: none`. Call it once.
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
  preventFlings(root);
}

/** Chromium takes a quick stroke for a fling even where nothing may scroll, and spends the next tap on stopping it. */
export function preventFlings(root: HTMLElement): void {
  const move = (event: TouchEvent): void => {
    const takesTouches = (target: EventTarget): boolean =>
      target instanceof Element && getComputedStyle(target).touchAction === 'none';
    if (event.cancelable && event.composedPath().some(takesTouches)) event.preventDefault();
  };
  root.addEventListener('touchmove', move, { passive: false });
}
