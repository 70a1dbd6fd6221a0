// Installs what is missing, as install.js does with the same flags, and builds. --browser also makes sure of Chromium.
// With ALL_ENGINES set, as in CI, --browser makes sure of SpiderMonkey, Tiled, Godot, Redis, Firefox and WebKit too.
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';
import {
  findFirefox,
  findGodot3,
  findRedis,
  findSpiderMonkey,
  findTiled,
  findWebKitDriver,
  findXvfb,
} from './engines.js';
import { fail, succeeds } from './install.js';

function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return;
  succeeds(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${name}`);
}

function installEngines() {
  const finders = {
    'libmozjs-102-dev': findSpiderMonkey,
    tiled: findTiled,
    'godot3-server': findGodot3,
    'redis-server': findRedis,
    'firefox-esr': findFirefox,
    'webkit2gtk-driver': findWebKitDriver,
    xvfb: findXvfb,
  };
  const missing = () => Object.keys(finders).filter((name) => !finders[name]());
  if (missing().length > 0) installFromDebian(`--no-install-recommends ${missing().join(' ')}`);
  if (missing().length > 0)
    fail(`Debian's ${missing().join(' and ')} could not be installed. Install that, or unset ALL_ENGINES.`);
}

async function installChromium() {
  for (const name of ['chromium-headless-shell', 'chromium']) if (!(await findChromium())) installFromDebian(name);
  if (!(await findChromium())) succeeds('npx playwright-core install chromium');
  if (!(await findChromium())) fail('Chromium could not be installed. Install it, or set CHROMIUM to its path.');
}

if (process.argv.includes('--browser')) await installChromium();
if (process.argv.includes('--browser') && process.env.ALL_ENGINES) installEngines();
if (!succeeds('npm run --silent build')) fail('The build failed.');
