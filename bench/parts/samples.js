// Each classic sample's error, beside Box2D's.
import { isolate } from '../isolate.js';
import { errorOf } from '../wording.js';

/** How many times Box2D's error Garabato's may be. */
const MAX_RATIO = 1.5;
const LOADER = new URL('../../test/support/load-typescript.js', import.meta.url).href;

const isMet = ({ garabato, box2d, floor }) =>
  garabato !== null && garabato <= Math.max(floor, MAX_RATIO * (box2d ?? Infinity));

export function samples() {
  const line = (label, ours, theirs, note = '') =>
    console.log(`${label.padEnd(52)}${ours.padStart(12)}${theirs.padStart(12)}  ${note}`.trimEnd());
  console.log();
  line('the error in each sample', 'Garabato', 'Box2D');
  const errors = isolate('samples/measure.js', [], ['--import', LOADER]).map((row) => ({ ...row, met: isMet(row) }));
  for (const row of errors) {
    const note = row.met ? '' : 'worse by more than half';
    line(`  ${row.title}: ${row.name}`, errorOf(row.garabato, row), errorOf(row.box2d, row), note);
  }
  return { errors };
}
