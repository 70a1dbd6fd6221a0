import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findBun, findSpiderMonkey, NO_WASM } from '../scripts/engines.js';
import { useBrowser } from './support/browser.js';
import { ROOT } from './support/command.js';

const open = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'garabato-engines-'));
const script = join(folder, 'scenes.js');
/** For a hung engine on a slow machine, in ms. */
const PATIENCE = 600_000;
let code;
let inNode;

const playIn = async (program, ...flags) => JSON.parse((await promisify(execFile)(program, [...flags, script])).stdout);

beforeAll(async () => {
  const lib = { entry: join(ROOT, 'test/support/engine-scenes.js'), name: 'scenes', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, target: 'es2022' },
  });
  code = output[0].code;
  writeFileSync(script, `${code}\nconsole.log(JSON.stringify(scenes.playScenes()));`);
  inNode = playIn(process.execPath);
});
afterAll(() => rmSync(folder, { recursive: true }));

test.for([
  ['SpiderMonkey', findSpiderMonkey(), "Install Debian's libmozjs-102-dev, or set SPIDERMONKEY to its shell."],
  ['JavaScriptCore', findBun(), 'Run npm test, which installs bun.'],
])('%s has the hashes of Node for 10,000 steps', { timeout: PATIENCE }, async ([name, program, fix], { skip }) => {
  if (!program) {
    const message = `${name} is missing, so it was not compared with Node. ${fix}`;
    if (process.env.ALL_ENGINES) throw new Error(message);
    console.warn(message);
    skip(message);
  }
  expect(await playIn(program)).toEqual(await inNode);
});

test('Chromium has the hashes of Node for 10,000 steps', { timeout: PATIENCE }, async () => {
  const page = await open('about:blank');
  expect(await page.evaluate(`${code}; scenes.playScenes()`)).toEqual(await inNode);
});

test('the scenes keep changing, fire every event, and end in a snapshot that restores', async () => {
  const scenes = Object.values(await inNode);
  for (const { hashes, copy } of scenes) expect([new Set(hashes).size, copy]).toEqual([20, hashes.at(-1)]);
  const fired = new Set(scenes.flatMap(({ events }) => Object.keys(events)));
  expect([...fired].sort().join(' ')).toBe(
    'break crush enter hurt jump land leave outOfBounds separate stomp terrain touch',
  );
});

test('Node with no WebAssembly has the same hashes', { timeout: PATIENCE }, async () => {
  const probe = execFileSync(process.execPath, [NO_WASM, '-p', 'typeof WebAssembly'], { encoding: 'utf8' });
  expect(probe.trim()).toBe('undefined');
  expect(await playIn(process.execPath, NO_WASM)).toEqual(await inNode);
});

test('a page whose policy forbids WebAssembly has the same hashes', { timeout: PATIENCE }, async () => {
  const page = await open('about:blank');
  const probe =
    'try { new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)); } catch { window.isForbidden = true; }';
  await page.setContent(
    `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">
     <script>${probe}; ${code}; setTimeout(() => { window.hashes = scenes.playScenes(); });</script>`,
    { timeout: PATIENCE },
  );
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  expect(await page.evaluate(() => [window.isForbidden, window.hashes])).toEqual([true, await inNode]);
});
