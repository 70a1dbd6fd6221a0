import { ENGINES } from '../engines/list.js';
import { isolate } from '../isolate.js';
import { figure, verdict } from '../wording.js';

/** How many times faster than the fastest peer Garabato aims to save and restore, and in how many bytes at most. */
const TARGET = 20;
const MAX_BYTES = 1e6;

export function snapshot({ engines }) {
  console.log('\nsnapshot and restore of the pile');
  const runs = {};
  for (const engine of engines.filter((name) => ENGINES[name].kinds.includes('snapshot'))) {
    runs[engine] = isolate('measure-snapshot.js', [engine]);
    const { save, restore, bytes, exact } = runs[engine];
    const cost = `${figure(save)} + ${figure(restore)} ms, ${figure(bytes / 1000)} kB`;
    console.log(`  ${ENGINES[engine].label.padEnd(12)}${cost}, ${exact ? 'exact' : 'not exact'}`);
  }
  const { garabato: ours, ...peers } = runs;
  if (!ours) return { runs };
  if (!ours.exact) process.exitCode = 1;
  console.log(`  The limit of ${MAX_BYTES / 1000} kB is ${verdict(ours.bytes < MAX_BYTES)}.`);
  if (Object.keys(peers).length === 0) return { runs };
  const total = ({ save, restore }) => save + restore;
  const [rival] = Object.keys(peers).sort((a, b) => total(peers[a]) - total(peers[b]));
  const ratio = total(peers[rival]) / total(ours);
  const against = `${figure(ratio)}× the speed of ${ENGINES[rival].label}`;
  console.log(`  ${against}; the target of ${TARGET}× is ${verdict(ratio >= TARGET)}.`);
  return { runs, rival, ratio, target: TARGET };
}
