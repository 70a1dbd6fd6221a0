import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

/** Node's flag for running with no WebAssembly. Node 24 has none, so there the global is deleted first. */
export const NO_WASM =
  Number.parseInt(process.versions.node, 10) <= 22
    ? '--no-expose-wasm'
    : '--import=data:text/javascript,delete globalThis.WebAssembly';

/** JavaScriptCore. The `bun` package links its binary in an install script, and those are not run, so go to the source. */
export function findBun() {
  const builds = fileURLToPath(new URL('../test/packages/node_modules/@oven', import.meta.url));
  const installed = (existsSync(builds) ? readdirSync(builds).sort() : []).flatMap((build) =>
    ['bun', 'bun.exe'].map((name) => join(builds, build, 'bin', name)),
  );
  return [...installed, ...onPath('bun')].find(existsSync);
}

/** SpiderMonkey's shell: $SPIDERMONKEY, or the one in Debian's libmozjs-102-dev. */
export function findSpiderMonkey() {
  return [process.env.SPIDERMONKEY, ...onPath('js102')].find((path) => path && existsSync(path));
}

/** The map editor, which the tests open outlines in. */
export const findTiled = () => onPath('tiled').find(existsSync);

/** Godot with no window. Debian has no later version. */
export const findGodot3 = () => onPath('godot3-server').find(existsSync);

/** Through which the tests' hosts share their rooms. */
export const findRedis = () => onPath('redis-server').find(existsSync);

/** For the smoke tests in other browsers. WebKit needs a display, even a virtual one. */
export const findFirefox = () => onPath('firefox-esr').find(existsSync);
export const findWebKitDriver = () => onPath('WebKitWebDriver').find(existsSync);
export const findXvfb = () => onPath('Xvfb').find(existsSync);
