import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { garabato, scratch } from './support/command.js';
import { box, goal, room } from './support/puzzles.js';

test('an export warns of each level that cannot be won, and is still written', () => {
  const folder = scratch();
  const levels = {
    'buried.svg': [goal(300, 520)],
    'sealed.svg': [goal(300), box('', 200, 0, 4, 400)],
    'deadly.svg': [goal(300), box('hazard', 20, 396, 250, 6)],
    'fine.svg': [goal(300)],
  };
  for (const [name, shapes] of Object.entries(levels))
    writeFileSync(join(folder, name), room('start runner', shapes, { width: 400 }));
  const { status, stdout } = garabato(['export', ...Object.keys(levels), '-o', 'game.html'], folder);
  expect([status, existsSync(join(folder, 'game.html'))]).toEqual([0, true]);
  expect(stdout.match(/^.*\.svg: .*/gm)).toEqual([
    expect.stringMatching(/buried.svg: "goal" at \(300, 500\) is buried in the ground. Move it/),
    expect.stringMatching(/sealed.svg: "goal" .* is sealed off/),
    expect.stringMatching(/deadly.svg: "start runner" .* is hurt by a hazard/),
  ]);
});
