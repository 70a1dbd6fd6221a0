import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/chromium.js';

/**
 * Starts Chromium for a file of tests. The function returned opens a page, which must throw no error. Its `script`
 * option runs ahead of the page's own.
 */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: await findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterAll(() => browser?.close());
  return async (url, { script, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 800, height: 400 }, serviceWorkers: 'block', ...options });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.requested = [];
    page.on('request', (request) => page.requested.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    if (script) await page.addInitScript(script);
    await page.goto(url);
    return page;
  };
}

/** Waits for a condition in the page, with room for a slow machine. */
export const until = (page, condition, argument) =>
  expect.poll(() => page.evaluate(condition, argument), { timeout: 60_000, interval: 20 }).toBeTruthy();
