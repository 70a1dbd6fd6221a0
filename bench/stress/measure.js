// Takes one measure of Garabato, in a process of its own, and prints it as JSON. Times are in ms, and memory in bytes.
import { build, emptyWorld } from '../engines/garabato.js';
import { grid, PILE, SCENES } from '../scenes.js';
import { quantile, timeScene } from '../time-scene.js';
import { atOnePoint, COSTS } from './costs.js';
import { stepInTurn, timeOf } from './in-turn.js';
import { bytesAllocated, bytesKept } from './memory.js';
import { GROWING, PAIRS, SMALL_PILE } from './scenes.js';

/** Runs of a small scene before a growing one is timed. Cold code would slow the smallest most, and flatter the ratio. */
const WARM_UP = { runs: 3, count: 1000 };
/** In steps: half a minute for a pile to fall asleep, and then how many are timed. */
const PATIENCE = 1800;
const ASLEEP_STEPS = 200;

/**
 * V8 boxes every number until it has compiled a function, and what runs once a step gets there only after minutes of play.
 * So a small share of a scene's things is stepped for that long before allocation is read.
 */
const COMPILED = { share: 0.02, steps: 20_000, settling: 60 };

const cornerOf = (things) => things.sort((a, b) => a.x - b.x).slice(0, COMPILED.share * things.length);

const MEASURES = {
  async growth(name, count) {
    const small = GROWING[name](WARM_UP.count);
    for (let i = 0; i < WARM_UP.runs; i++) timeScene(small, build(small));
    const scene = GROWING[name](Number(count));
    const world = emptyWorld(scene);
    const empty = await bytesKept();
    const running = build(scene, world);
    const { median, faults } = timeScene(scene, running);
    const bytes = (await bytesKept()) - empty;
    // Reading the places last keeps the world alive until its memory has been counted.
    return { median, faults, bytes, count: running.places().length };
  },

  pair: (name) => stepInTurn(PAIRS[name]),

  cost: (name) => COSTS[name].measure(),

  /** What the first step of so many particles at one point keeps. */
  async burst(count) {
    const before = await bytesKept();
    const world = atOnePoint(Number(count));
    world.step();
    return { bytes: (await bytesKept()) - before, count: world.things.length };
  },

  steady(name) {
    const running = build(SCENES[name]);
    const { median, slow } = timeScene(SCENES[name], running);
    const early = bytesAllocated(running.step);
    const few = build({ ...SCENES[name], things: () => cornerOf(SCENES[name].things()) });
    for (let i = 0; i < COMPILED.steps; i++) few.step();
    for (let i = 0; i < COMPILED.settling; i++) running.step();
    return { median, slow, early, bytes: bytesAllocated(running.step) };
  },

  sleep() {
    const awake = timeScene(SMALL_PILE, build(SMALL_PILE)).median;
    const { step, places } = build({ ...SMALL_PILE, sleep: true });
    const sleepers = () => places().filter(({ sleeping }) => sleeping).length;
    const count = places().length;
    let waited = 0;
    for (; waited < PATIENCE && sleepers() < count; waited++) step();
    const asleep = quantile(
      Array.from({ length: ASLEEP_STEPS }, () => timeOf(step)),
      0.5,
    );
    return { awake, asleep, waited, count, sleepers: sleepers() };
  },

  /** Batches of discs that touch are added, stepped and removed. Memory is read after a tenth of them, and at the end. */
  async churn(total) {
    const world = emptyWorld(SMALL_PILE);
    const batch = grid(40).map((disc) => ({ ...disc, radius: PILE.spacing / 2 }));
    const churn = (count) => {
      for (let added = 0; added < count; added += batch.length) {
        const things = batch.map((disc) => world.addParticle(disc));
        world.step();
        for (const thing of things) world.remove(thing);
      }
      return bytesKept();
    };
    const early = await churn(total / 10);
    const late = await churn(total - total / 10);
    return { early, late, left: world.things.length };
  },
};

const [measure, ...args] = process.argv.slice(2);
console.log(JSON.stringify(await MEASURES[measure](...args)));
