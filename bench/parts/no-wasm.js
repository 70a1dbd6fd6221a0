// A scene on Garabato with WebAssembly and without: the same bits, and not much longer.
import { NO_WASM } from '../../scripts/engines.js';
import { isolate, middleRounds } from '../isolate.js';
import { SCENES } from '../scenes.js';
import { change, check } from '../wording.js';

const MAX_SLOWDOWN = 3;
const TITLE = 'with no WebAssembly';

export function withoutWasm(name, { rounds }) {
  console.log(`\n${SCENES[name].title}, ${TITLE}`);
  const measure = (flags) => isolate('measure.js', ['garabato', name], flags);
  const [fast, plain] = middleRounds([[], [NO_WASM]], rounds, measure, ({ median }) => median);
  if (fast.stoppedAt || plain.stoppedAt) throw new Error('A run was stopped by its cap, so it has no hash.');
  const differs = fast.hash !== plain.hash;
  if (differs) process.exitCode = 1;
  const detail = change(fast.median, plain.median, 'ms');
  const checks = [
    check(`${name}: time`, plain.median / fast.median, '×', { limit: MAX_SLOWDOWN, detail }),
    check(`${name}: hashes that differ`, Number(differs), '', { limit: 0 }),
  ];
  return { title: TITLE, checks };
}
