import type { World } from '../../index.ts';
import { buildSample } from '../../samples/build.ts';
import { finalError, nextError } from '../../samples/errors.ts';
import { type Sample, STEP_RATE } from '../../samples/sample.ts';
import { Timings } from './timings.ts';

/** One run of a sample from its start, which times its steps and measures its error as the benchmark does. */
export class Run {
  readonly sample: Sample;
  readonly world: World;
  readonly timings = new Timings();
  steps = 0;
  /** It stops changing at the sample's end. It is null once a thing has been dragged before then. */
  error: number | null = 0;

  constructor(sample: Sample) {
    const { world, state } = buildSample(sample);
    this.sample = sample;
    this.world = world;
    world.on('beforeStep', () => this.timings.start());
    world.on('afterStep', () => {
      this.timings.stop();
      const wasMeasuring = this.isMeasuring;
      this.steps++;
      if (!wasMeasuring || this.error === null) return;
      this.error = nextError(sample, this.error, state());
      if (!this.isMeasuring) this.error = finalError(sample, this.error, state());
    });
  }

  get isMeasuring(): boolean {
    return this.steps < this.sample.seconds * STEP_RATE;
  }

  /** The user has changed the scene, so what follows is not the engine's error. */
  disturb(): void {
    if (this.isMeasuring) this.error = null;
  }
}
