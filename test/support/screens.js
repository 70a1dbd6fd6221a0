// Checks of a screen's layout that hold with any machine's fonts: they measure boxes, and compare no screenshots.
import { expect } from 'vitest';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** From the smallest phone up, each way round. */
const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
];

const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=button], [role=slider]';

/** Runs in the page. An open modal dialog hides all else, and what is scrolled out of its box is not in the way. */
function layoutFaults([selector, smallest]) {
  const roots = [document];
  for (const root of roots) roots.push(...[...root.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? []));
  const all = (query) => roots.flatMap((root) => [...root.querySelectorAll(query)]);
  const modal = all('dialog:modal').at(-1);
  const shownBoxes = (element) =>
    [...element.getClientRects()].map(({ left, top, right, bottom }) => {
      for (let outer = element.parentElement; outer && outer !== document.body; outer = outer.parentElement) {
        if (!/auto|scroll/.test(getComputedStyle(outer).overflow)) continue;
        const clip = outer.getBoundingClientRect();
        [left, top] = [Math.max(left, clip.left), Math.max(top, clip.top)];
        [right, bottom] = [Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
      }
      return { left, top, right, bottom };
    });
  const controls = all(selector)
    .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .filter((each) => !each.closest('[inert]') && (!modal || modal.contains(each)))
    .map((element) => ({
      element,
      name: (element.ariaLabel || element.textContent.trim() || element.outerHTML).slice(0, 40),
      boxes: shownBoxes(element).filter((box) => box.right > box.left && box.bottom > box.top),
    }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = controls.length === 0 ? ['there are no controls'] : [];
  for (const [index, { element, name, boxes }] of controls.entries()) {
    const { width, height } = (element.labels?.[0] ?? element).getBoundingClientRect();
    if (Math.min(width, height) < smallest - 0.5) faults.push(`"${name}" is ${width} × ${height} px`);
    if (boxes.some((box) => box.left < -1 || box.right > document.documentElement.clientWidth + 1))
      faults.push(`"${name}" is off the side`);
    for (const other of controls.slice(index + 1)) {
      const nested = element.contains(other.element) || other.element.contains(element);
      if (!nested && boxes.some((a) => other.boxes.some((b) => overlap(a, b))))
        faults.push(`"${name}" overlaps "${other.name}"`);
    }
  }
  return faults;
}

/**
 * At every size, no two controls overlap, none is off the side, and none is under `smallest` px either way. `also`
 * selects more things to hold to that, such as a gauge.
 */
export async function expectClearLayout(page, { also, smallest = 0 } = {}) {
  const before = page.viewportSize();
  const selector = also ? `${CONTROLS}, ${also}` : CONTROLS;
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await expect
      .poll(() => page.evaluate(layoutFaults, [selector, smallest]), { timeout: 5000, message: `${width} × ${height}` })
      .toEqual([]);
  }
  await page.setViewportSize(before);
}
