// Times a scene that an engine has built. It runs in Node and in a browser.

import { meanOf } from './quality.js';

export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

/**
 * Times are in ms, and `cap` is in seconds. A run that the cap stops gives the step that it `stoppedAt`, is timed over
 * the later half of what it ran, and is not judged: things that have yet to land say nothing of quality.
 */
export function timeScene(scene, { step, places, hash }, cap = Infinity) {
  const times = [];
  const began = performance.now();
  while (times.length < scene.steps && performance.now() - began < cap * 1000) {
    const start = performance.now();
    step();
    times.push(performance.now() - start);
  }
  const seconds = (performance.now() - began) / 1000;
  if (times.length < scene.steps) {
    return { median: quantile(times.slice(times.length >> 1), 0.5), seconds, stoppedAt: times.length };
  }
  const timed = times.slice(scene.timedFrom);
  const ended = places();
  return {
    median: quantile(timed, 0.5),
    slow: quantile(timed, 0.99),
    landing: scene.landing && meanOf(times.slice(0, scene.timedFrom)),
    seconds,
    faults: scene.faults(ended),
    quality: scene.quality?.(ended),
    hash: hash?.(),
  };
}
