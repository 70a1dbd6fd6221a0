// Readings of this process's memory. They need node --expose-gc.
import { setTimeout } from 'node:timers/promises';
import { GCProfiler } from 'node:v8';
import { quantile } from '../time-scene.js';

/** Compiling allocates now and then, so the middle of several windows of steps counts. */
const WINDOWS = 5;
const WINDOW_STEPS = 20;

function bytesInUse() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The bytes of objects and typed arrays that survive a collection. */
export async function bytesKept() {
  // Buffers are freed on another thread, after the collection that finds them.
  for (let i = 0; i < 2; i++) {
    gc();
    await setTimeout(10);
  }
  return bytesInUse();
}

/** What the heap grew by over a window, and what collections took from it meanwhile. */
function bytesInWindow(step) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = bytesInUse();
  for (let i = 0; i < WINDOW_STEPS; i++) step();
  const grown = bytesInUse() - before;
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((sum, { beforeGC, afterGC }) => sum + used(beforeGC) - used(afterGC), grown);
}

/** The bytes that one call of `step` allocates, less those of taking the reading. */
export function bytesAllocated(step) {
  const typical = (job) =>
    quantile(
      Array.from({ length: WINDOWS }, () => bytesInWindow(job)),
      0.5,
    );
  return Math.max(0, typical(step) - typical(() => {})) / WINDOW_STEPS;
}
