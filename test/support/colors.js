// Whether something is on the screen, by its colour. That holds with any fonts and any Chromium.
import { expect } from 'vitest';
import { shareOf } from './game-page.js';

export const ENEMY = [155, 126, 222];

/** Waits until more than the share `least` of a box in the window has a colour. */
export const expectColor = (page, box, color, least = 0) =>
  expect.poll(() => shareOf(page, box, color), { timeout: 30_000, message: `${color}` }).toBeGreaterThan(least);

export const around = ({ x, y }, radius) => ({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
