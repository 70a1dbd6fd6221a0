// A page of HTML that a server sends in place of a file. test/packed-drawings.test.js has the renderer's own files.
import { expect, test } from 'vitest';
import { loadLevel as loadBaked } from '../src/engines/vite/runtime.ts';
import { loadLevel } from '../src/level/index.ts';
import { scratch } from './support/command.js';
import { serveStatic } from './support/static-site.js';

const RECT = '<rect y="40" width="50" height="10"/>';
const ICON = `<svg width="50" height="50">${RECT}</svg>`;
const PAGES = [
  ['a whole page', '<!doctype html>\n<html lang="en"><body><p>Not found<br></body></html>'],
  ['a page with an icon', `\ufeff<!-- built -->\n<!DOCTYPE HTML><title>Game</title>${ICON}`],
  ['Vite’s page for a bare index.html', '<script type="module" src="/@vite/client"></script>\n<canvas></canvas>'],
  ['a bare index.html', '<canvas id="game" width=800></canvas>\n<script type="module" src="main.js"></script>'],
  ['XHTML', '<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><body/></html>'],
  ['a server’s error', '<br />\n<b>Warning</b>: no such file'],
  ['an app of custom elements', '<!doctype html><my-game></my-game>'],
];

test.each(PAGES)('%s is named for what it is, in place of a drawing, a baked level or an image', async (_, page) => {
  const site = await serveStatic(scratch(), { 'level.svg': page });
  const refusal = {
    code: 'unknown-format',
    message: expect.stringMatching(/level\.svg is a web page \(HTML\).*check the path/),
  };
  for (const load of [loadLevel, loadBaked]) await expect(load(`${site}level.svg`)).rejects.toMatchObject(refusal);
  const linking = `<svg width="50" height="50">${RECT}<image href="wall.png"/></svg>`;
  const { warnings } = await loadLevel(linking, { readLink: async () => Buffer.from(page) });
  expect(warnings[0]).toEqual({ code: 'linked-image', message: expect.stringMatching(/"wall.png".*is a web page/) });
});

test.each([
  `<!DOCTYPE html>${ICON}`,
  `<!-- <html> -->${ICON}`,
  `<!--${' <p> '.repeat(2000)}-->${ICON}`,
  `<!DOCTYPE svg [<!ENTITY look "<style/>">]>${ICON}`,
])('a drawing is not taken for one (%#)', async (drawing) => {
  expect((await loadLevel(drawing)).terrain.hitTest(25, 45)).toBe(true);
});
