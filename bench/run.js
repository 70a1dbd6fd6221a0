// npm run bench [-- scene…]: each scene on every engine, one after another.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { SCENES } from './scenes.js';

const ENGINES = ['garabato', 'rapier', 'box2d'];
const MEASURE = fileURLToPath(new URL('measure.js', import.meta.url));

/** A shared machine's speed drifts, so the engines take turns, and each one's middle round counts. */
const ROUNDS = 3;

function measure(engine, scene) {
  const output = execFileSync(process.execPath, [MEASURE, engine, scene], { encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1));
}

const wanted = process.argv.slice(2);
const names = Object.keys(SCENES).filter((name) => wanted.length === 0 || wanted.some((word) => name.startsWith(word)));
if (names.length === 0) {
  console.error(`There is no scene called ${wanted.join(' or ')}. Choose from: ${Object.keys(SCENES).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}. Times are the median ms a step.`);
for (const name of names) {
  const scene = SCENES[name];
  console.log(`\n${scene.title}`);
  const engines = scene.engines ?? ENGINES;
  const rounds = Array.from({ length: scene.target ? ROUNDS : 1 }, () =>
    engines.map((engine) => measure(engine, name)),
  );
  const [ours, ...peers] = engines.map((engine, i) => {
    const result = rounds.map((round) => round[i]).sort((a, b) => a.median - b.median)[rounds.length >> 1];
    const time = result.median === undefined ? '' : `${result.median.toFixed(2).padStart(8)} ms`;
    console.log(`  ${engine.padEnd(9)}${time}${String(result.faults).padStart(7)} ${scene.fault}`);
    return result;
  });
  if (ours.faults > 0) process.exitCode = 1;
  if (!scene.target) continue;
  const ratio = Math.min(...peers.map(({ median }) => median)) / ours.median;
  console.log(
    `  ${ratio.toFixed(1)}× the fastest peer; the target of ${scene.target}× is ${ratio >= scene.target ? 'met' : 'missed'}.`,
  );
  if (scene.note) console.log(`  ${scene.note}`);
}
