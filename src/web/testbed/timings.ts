/** How many of the latest times count. */
const WINDOW = 60;

/** How long a job has taken lately, in ms. */
export class Timings {
  readonly #times: number[] = [];
  #started = 0;

  start(): void {
    this.#started = performance.now();
  }

  stop(): void {
    if (this.#times.push(performance.now() - this.#started) > WINDOW) this.#times.shift();
  }

  get mean(): number {
    return this.#times.reduce((sum, time) => sum + time, 0) / Math.max(1, this.#times.length);
  }

  get worst(): number {
    return Math.max(0, ...this.#times);
  }
}
