// How figures are written, alike in the terminal, the tables and the chart.

/** To three figures, which is more than a shared machine can repeat. */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 2 : 1)}%`;
export const verdict = (met) => (met ? 'met' : 'missed');
export const change = (from, to, unit) => `${figure(from)} to ${figure(to)} ${unit}`;

/** A sample's error. JSON has turned Infinity into null. */
export const errorOf = (value, { unit }) =>
  value === null ? 'fails' : `${figure(Number(value.toFixed(3)))} ${unit}`.trim();

/** What there is to say of a run besides its time. */
export function remarks({ stoppedAt, faults, quality = {} }, fault) {
  if (stoppedAt) return [`stopped at step ${stoppedAt}`];
  return [`${faults} ${fault}`, ...Object.entries(quality).map(([name, share]) => `${name} ${percent(share)}`)];
}

const limitOf = ({ value, unit, limit }) =>
  limit === undefined ? '' : `at most ${limit}${unit}: ${verdict(value <= limit)}`;

/** Prints a figure, with the `limit` that it aims to stay within and any `detail`, and returns it for the results. */
export function check(label, value, unit, { limit, detail = '' } = {}) {
  const row = { label, value, unit, limit, detail };
  const notes = [limitOf(row), detail].filter(Boolean).join('; ');
  console.log(`  ${label.padEnd(50)}${(figure(value) + unit).padStart(14)}  ${notes}`.trimEnd());
  return row;
}
