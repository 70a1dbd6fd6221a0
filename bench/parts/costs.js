// What one change to a scene costs, as a multiple: in Node, and in Chromium.
import { withChromium } from '../chromium.js';
import { isolate } from '../isolate.js';
import { BURST, COSTS } from '../stress/costs.js';
import { change, check } from '../wording.js';

const TITLE = 'what a change costs';

const inNode = (...args) => isolate('stress/measure.js', args.map(String), ['--expose-gc']);
const inPage = async (name) => (await import('/bench/stress/costs.js')).COSTS[name].measure();

/** The round with the middle ratio counts. */
async function checkCost(name, rounds, measure) {
  const taken = [];
  for (let round = 0; round < rounds; round++) taken.push(await measure(name));
  const [plain, changed] = taken.sort((a, b) => a[1] / a[0] - b[1] / b[0])[rounds >> 1];
  const { label, limit } = COSTS[name];
  return check(label, changed / plain, '×', { limit, detail: change(plain, changed, 'ms') });
}

function burstMemory() {
  const [few, many] = BURST.map((count) => inNode('burst', count).bytes / 1e6);
  const { label, limit } = COSTS.burst;
  return check(`${label}: memory`, many / few, '×', { limit, detail: change(few, many, 'MB') });
}

async function costInNode(name, { rounds, results }) {
  if (!Object.values(results).some((part) => part?.title === TITLE)) console.log(`\n${TITLE}`);
  const time = await checkCost(name, rounds, () => inNode('cost', name));
  return { title: TITLE, checks: name === 'burst' ? [time, burstMemory()] : [time] };
}

function costsInChromium({ rounds }) {
  return withChromium(async (browser) => {
    const title = `${TITLE}, in ${browser.name}`;
    console.log(`\n${title}`);
    const checks = [];
    for (const name of Object.keys(COSTS))
      checks.push(await checkCost(name, rounds, () => browser.evaluate(inPage, name)));
    return { title, checks };
  });
}

export const COST_PARTS = {
  ...Object.fromEntries(Object.keys(COSTS).map((name) => [`costs-${name}`, (options) => costInNode(name, options)])),
  'chromium-costs': costsInChromium,
};
