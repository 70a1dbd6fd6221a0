// Works the studio's page as a person does: by its buttons, and at places in the level.
import { readFileSync } from 'node:fs';
import { until } from './browser.js';
import { pointerOf } from './pointer.js';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

export const isOpen = (page, name) =>
  until(page, (title) => document.title.startsWith(title) && document.querySelector('.toolbar'), name);

/** Drops or pastes files, given by name, or else pastes text. */
export function give(page, how, given) {
  const files = typeof given === 'string' ? [] : Object.entries(given);
  return page.evaluate(
    ([type, text, contents]) => {
      const transfer = new DataTransfer();
      if (text) transfer.setData('text/plain', text);
      for (const [name, bytes] of contents) transfer.items.add(new File([Uint8Array.fromBase64(bytes)], name));
      const init = { dataTransfer: transfer, clipboardData: transfer, bubbles: true, cancelable: true };
      document.body.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [how, files.length > 0 ? '' : given, files.map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')])],
  );
}

/** Where places in the level are in the window. */
export async function onScreen(page, ...places) {
  await frames(page);
  return page.evaluate((all) => {
    const { canvas, camera } = garabato.view;
    const { left, top } = canvas.getBoundingClientRect();
    const { bounds, scale } = camera;
    return all.map(([x, y]) => ({ x: left + (x - bounds.left) * scale, y: top + (y - bounds.top) * scale }));
  }, places);
}

/** With one place, it is a click. */
export async function drag(page, places, options) {
  const [first, ...rest] = await onScreen(page, ...places);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down(options);
  for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up(options);
}

export const materialsAt = (page, ...places) =>
  page.evaluate((all) => all.map(([x, y]) => garabato.game.world.terrain.materialAt(x, y)), places);

export const markersOf = (page) => page.evaluate(() => garabato.level.markers.map(({ name, x, y }) => [name, x, y]));

export async function saveSvg(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 100_000 }),
    page.keyboard.press('Control+s'),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** Puts works into the browser's storage, by a way of its own. Each is `{ work, files }`, and a file has `text`. */
export function storeWorks(page, works) {
  return page.evaluate(async (all) => {
    const opening = indexedDB.open('garabato studio', 1);
    opening.onupgradeneeded = () => ['works', 'files'].map((name) => opening.result.createObjectStore(name));
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction(['works', 'files'], 'readwrite');
    for (const { work, files } of all) {
      const encoded = (list) => list.map(({ name, text }) => ({ name, bytes: new TextEncoder().encode(text) }));
      // Version 1 has one list of files, and version 2 has one for each level.
      const byRoom = () => Object.fromEntries(Object.entries(files).map(([room, list]) => [room, encoded(list)]));
      const stored = files && (Array.isArray(files) ? encoded(files) : byRoom());
      transaction.objectStore('works').put(work, work.id ?? 'nameless');
      if (stored) transaction.objectStore('files').put(stored, work.id);
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, works);
}

export function storedWorks(page) {
  return page.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('garabato studio', 1));
    const all = await resultOf(database.transaction('works').objectStore('works').getAll());
    for (const each of all.flatMap(({ pages = [] }) => pages)) delete each.thumbnail;
    return all;
  });
}

/** Points round an ellipse, and back to the first. */
export const ring = ([x, y], across, down = across) =>
  Array.from({ length: 17 }, (_, i) => [
    x + across * Math.cos((i * Math.PI) / 8),
    y + down * Math.sin((i * Math.PI) / 8),
  ]);

/** The studio's controls, for a mouse or a finger. Each waits for the toolbar to catch up. */
export async function controlsOf(page, screen) {
  const pointer = await pointerOf(page, screen);
  const stroke = async (...places) => pointer.drag(await onScreen(page, ...places));
  const press = async (name) => {
    await pointer.press(typeof name === 'string' ? button(page, name).last() : name);
    await frames(page);
  };
  return {
    press,
    stroke,
    /** Draws a ring, and takes it in the lasso. */
    async sketch(place, radius = 14) {
      await press('Pen');
      await stroke(...ring(place, radius));
      await press('Lasso');
      await stroke(...ring(place, radius + 22));
    },
    /** Steers to the right until the level is won. */
    async win() {
      const won = () => page.getByRole('dialog', { name: 'You made it!' }).waitFor({ timeout: 100_000 });
      if (screen.hasTouch) return pointer.hold('right', won);
      await page.keyboard.down('ArrowRight');
      await won();
      await page.keyboard.up('ArrowRight');
    },
  };
}
