import { pathToFileURL } from 'node:url';

/** Runs in the page, ahead of its own scripts. */
function watch() {
  window.firstPicture = new Promise((resolve) => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      drawImage.apply(this, args);
      if (!this.canvas.isConnected) return;
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      // The next frame starts when this one has been painted.
      requestAnimationFrame(() => resolve(performance.now()));
    };
  });
}

/** The ms from asking for an exported file to the end of the first frame that shows its level, in a page with no caches. */
export async function timeToFirstPicture(browser, file, { slowdown, screen }) {
  const page = await browser.newPage(screen);
  try {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.addInitScript(watch);
    await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    return await (await page.waitForFunction(() => window.firstPicture, null, { timeout: 120_000 })).jsonValue();
  } finally {
    await page.close();
  }
}
