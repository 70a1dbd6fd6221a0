// Measures in a process of its own, and prints the result as JSON.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { loadLevel } from '../../dist/level.js';

/** A shared machine's speed drifts, so the jobs take turns, and each one's middle round counts. */
const ROUNDS = 7;
const WARM_UP = 2;

/** A path is loaded. After `pngjs:` it is only decoded, and after `pictures:` the level's pictures are asked for too. */
function jobFor(job) {
  const [, kind = 'level', path] = /^(?:(pngjs|pictures):)?(.*)$/.exec(job);
  const bytes = readFileSync(path);
  if (kind === 'pngjs') return () => PNG.sync.read(bytes);
  return async () => {
    const level = await loadLevel(bytes);
    return kind === 'pictures' ? { ...level } : level;
  };
}

async function collect() {
  // Buffers are freed on another thread, after the collection that finds them.
  for (let i = 0; i < 2; i++) {
    gc();
    await setTimeout(10);
  }
}

/** On Linux, `maxRSS` starts at the parent's. */
function peakKilobytes() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

const MEASURES = {
  /** The ms that each job takes, once the code is warm. */
  async warm(...paths) {
    const jobs = paths.map((path) => ({ run: jobFor(path), times: [], result: null }));
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      for (const job of jobs) {
        await collect();
        const start = performance.now();
        // Kept, as a game keeps its level: with none alive, V8 throws away the code that it compiled for them.
        job.result = await job.run();
        if (round >= 0) job.times.push(performance.now() - start);
      }
    }
    return jobs.map(({ times }) => times.sort((a, b) => a - b)[ROUNDS >> 1]);
  },

  /** The ms that the first job of a process takes, with its reader still to be imported and compiled. */
  async first(path) {
    const run = jobFor(path);
    const start = performance.now();
    await run();
    return performance.now() - start;
  },

  /** The MB that one load adds to the process at its peak, and that its terrain then keeps, colours included. */
  async memory(path) {
    const bytes = readFileSync(path);
    const held = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
    await collect();
    const before = { held: held(), resident: process.memoryUsage().rss };
    const terrain = await loadLevel(bytes).then((level) => level.terrain);
    const peak = (1024 * peakKilobytes() - before.resident) / 1e6;
    await collect();
    return { peak, kept: (held() - before.held) / 1e6, pixels: terrain.width * terrain.height };
  },
};

const [measure, ...paths] = process.argv.slice(2);
console.log(JSON.stringify(await MEASURES[measure](...paths)));
