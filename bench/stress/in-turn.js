// Times jobs in turn, so that the machine's drift slows them all alike. It runs in Node and in a browser.
import { build } from '../engines/garabato.js';
import { quantile } from '../time-scene.js';

export function timeOf(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** The median time of each job, over the calls from `timedFrom` up to `steps`. */
export function timeInTurn(jobs, { steps, timedFrom }) {
  const sides = jobs.map((job) => ({ job, times: [] }));
  for (let i = 0; i < steps; i++) for (const { job, times } of sides) times.push(timeOf(job));
  return sides.map(({ times }) => quantile(times.slice(timedFrom), 0.5));
}

/** The median step of each scene. */
export const stepInTurn = (scenes) =>
  timeInTurn(
    scenes.map((scene) => build(scene).step),
    scenes[0],
  );
