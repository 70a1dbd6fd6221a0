import { LAG_INTERVAL, MAX_LEAD, STEP_RATE } from './limits.ts';

/** In steps: the lead before the host has reported any lag, and what is added to the worst lag for safety. */
const FIRST_LEAD = 6;
const MARGIN = 1;
/** The lead covers the worst lag of this many reports: two seconds of them. */
const REPORTS = (2 * STEP_RATE) / LAG_INTERVAL;
/** For each step that it is off its mark, the clock runs this much faster or slower, up to the second number. */
const GAIN = 0.04;
const MOST_DRIFT = 0.25;
/** In steps. Further behind its mark than the first, it skips ahead. As far ahead as the second, it waits. */
const MOST_BEHIND = 6;
const MOST_AHEAD = 20;

/**
 * How far a client has predicted. It stays one round trip ahead of the last step that the host has confirmed, so that an
 * input gets to the host just before its step.
 */
export class Clock {
  /** In steps, with a fraction. */
  #position = 0;
  #lags: number[] = [];

  /** In steps. */
  get lead(): number {
    return this.#lags.length > 0 ? Math.min(MAX_LEAD, Math.max(...this.#lags) + MARGIN) : FIRST_LEAD;
  }

  /** The host says how long a round trip has been at worst, in steps, since its last report. */
  noteLag(steps: number): void {
    this.#lags = [...this.#lags, steps].slice(-REPORTS);
  }

  /** Returns the step to predict up to, with a fraction. It never goes back. */
  advance(seconds: number, confirmed: number): number {
    const mark = confirmed + this.lead;
    const steps = seconds * STEP_RATE;
    const behind = mark - (this.#position + steps);
    const drift = Math.max(-MOST_DRIFT, Math.min(MOST_DRIFT, behind * GAIN));
    const wanted = behind > MOST_BEHIND ? mark : Math.max(this.#position + steps * (1 + drift), confirmed + 1);
    this.#position = Math.max(this.#position, Math.min(wanted, mark + MOST_AHEAD, confirmed + MAX_LEAD));
    return this.#position;
  }
}
