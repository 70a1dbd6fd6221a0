// How figures are written, alike in the terminal, the tables and the chart.

/** To three figures, which is more than a shared machine can repeat. */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 2 : 1)}%`;
export const verdict = (met) => (met ? 'met' : 'missed');

/** What there is to say of a run besides its time. */
export function remarks({ stoppedAt, faults, quality = {} }, fault) {
  if (stoppedAt) return [`stopped at step ${stoppedAt}`];
  return [`${faults} ${fault}`, ...Object.entries(quality).map(([name, share]) => `${name} ${percent(share)}`)];
}
