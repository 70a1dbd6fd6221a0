// One way to work a page on either kind of screen: with the mouse on a desktop, and with real touches on a phone.
import { fingersOn } from './game-page.js';
import { DESKTOP, PHONE } from './screens.js';

export const SCREENS = [
  ['desktop', DESKTOP],
  ['phone', PHONE],
];

export async function pointerOf(page, { hasTouch = false }) {
  const { touch, over } = await fingersOn(page);
  /** The thumbs that are down while the finger works. */
  const thumbs = [];
  return {
    press: (locator) => (hasTouch ? locator.tap() : locator.click()),
    /** Unlike `press`, it leaves the thumbs down. */
    async tapBesideThumbs(locator) {
      const finger = await over(locator);
      await touch('touchStart', ...thumbs, finger);
      await touch('touchEnd', finger);
    },
    /** Through places in the window. `whileDown` is awaited at the last of them. */
    async drag([first, ...rest], whileDown) {
      if (hasTouch) {
        await touch('touchStart', ...thumbs, { ...first, id: 0 });
        for (const place of rest) await touch('touchMove', ...thumbs, { ...place, id: 0 });
        await whileDown?.();
        await touch('touchEnd', { ...(rest.at(-1) ?? first), id: 0 });
      } else {
        await page.mouse.move(first.x, first.y);
        await page.mouse.down();
        for (const { x, y } of rest) await page.mouse.move(x, y);
        await whileDown?.();
        await page.mouse.up();
      }
    },
    /** Keeps a thumb on a locator, or on the touch button of that name, until `whileDown` is done. */
    async hold(control, whileDown) {
      const target = typeof control === 'string' ? page.locator(`[data-control=${control}]`) : control;
      thumbs.push(await over(target, thumbs.length + 1));
      await touch('touchStart', ...thumbs);
      await whileDown();
      await touch('touchEnd', thumbs.pop());
    },
  };
}
