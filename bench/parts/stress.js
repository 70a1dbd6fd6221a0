// How Garabato's costs grow, and whether they stay steady. Each part returns a titled list of checks.
import { isolate, middleRounds } from '../isolate.js';
import { TIMED_SCENES } from '../scenes.js';
import { GROWING } from '../stress/scenes.js';
import { change, check, figure } from '../wording.js';

const COUNTS = [1000, 10_000, 100_000];
/** What ten times the bodies may cost, as a multiple. */
const MAX_GROWTH = 12;
/** "Nothing", as a multiple: two worlds that are alike can differ by this much on a shared machine. */
const SAME_COST = 1.1;
/** A wrecked grid compares every pair, which costs tens of times more. */
const UNWRECKED = 2;
/** The slowest step in a hundred, as a multiple of the median. */
const MAX_JITTER = 3;
/** In bytes a step: less than the smallest object. */
const NO_ALLOCATION = 8;
const CHURNED = 1_000_000;
/** In kB. A leak of a byte for each thing would be nearly twice this. */
const FLAT = 500;

const measure = (...args) => isolate('stress/measure.js', args.map(String), ['--expose-gc']);

function section(title, makeChecks) {
  return ({ rounds }) => {
    console.log(`\n${title}`);
    return { title, checks: makeChecks(rounds) };
  };
}

function growthOf(name, rounds) {
  const runs = middleRounds(
    COUNTS,
    rounds,
    (count) => measure('growth', name, count),
    ({ median }) => median,
  );
  const steps = runs.slice(1).flatMap((large, i) => {
    const small = runs[i];
    const label = `${name}, ${figure(small.count)} to ${figure(large.count)}`;
    const grown = (what, from, to, unit) =>
      check(`${label}: ${what}`, to / from, '×', { limit: MAX_GROWTH, detail: change(from, to, unit) });
    return [
      grown('time', small.median, large.median, 'ms'),
      grown('memory', small.bytes / 1e6, large.bytes / 1e6, 'MB'),
    ];
  });
  const faults = runs.reduce((sum, run) => sum + run.faults, 0);
  if (faults > 0) process.exitCode = 1;
  return [...steps, check(`${name}: under the ground`, faults, '', { limit: 0 })];
}

function pair(label, name, limit) {
  const [plain, changed] = measure('pair', name);
  return check(label, changed / plain, '×', { limit, detail: change(plain, changed, 'ms') });
}

function steadinessOf(name) {
  const { median, slow, early, bytes } = measure('steady', name);
  const detail = change(median, slow, 'ms');
  return [
    check(`${name}: allocated by a step`, bytes, ' B', {
      limit: NO_ALLOCATION,
      detail: `${figure(early)} B in the first seconds`,
    }),
    check(`${name}: slowest in a hundred, to the median`, slow / median, '×', { limit: MAX_JITTER, detail }),
  ];
}

export const STRESS = {
  ...Object.fromEntries(
    Object.keys(GROWING).map((name) => [
      `growth-${name}`,
      section('ten times the bodies', (rounds) => growthOf(name, rounds)),
    ]),
  ),
  level: section('a level ten times larger', () => [
    pair('a step of the debris', 'level-debris', SAME_COST),
    pair('a step of a pile of 2,000', 'level-pile', SAME_COST),
  ]),
  steady: section('a steady step', () => TIMED_SCENES.flatMap(steadinessOf)),
  grid: section('a step of a pile of 2,000', () => [
    pair('with a disc of radius 200 on it', 'huge', UNWRECKED),
    pair('with 20 discs up to a million px away', 'apart', UNWRECKED),
  ]),
  sleep: section('a pile of 2,000 that may sleep', () => {
    const { awake, asleep, waited, count, sleepers } = measure('sleep');
    return [
      check('discs still awake', count - sleepers, '', { limit: 0, detail: `after ${waited} steps` }),
      check('a step, to one with sleep off', (100 * asleep) / awake, '%', { detail: change(awake, asleep, 'ms') }),
    ];
  }),
  churn: section('a million adds and removes', () => {
    const { early, late } = measure('churn', CHURNED);
    const detail = change(early / 1e6, late / 1e6, 'MB');
    return [check('memory gained after the first tenth', (late - early) / 1000, ' kB', { limit: FLAT, detail })];
  }),
};
