// npm run bench:report [-- results.json…]: draws the chart, and prints the tables of docs/performance.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { SCENES } from '../scenes.js';
import { drawChart } from './chart.js';
import { writeTables } from './tables.js';

const IMAGE = 'images/performance.svg';
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function read(path) {
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8'));
  console.error(`There is no ${path}. Run \`npm run bench\` first, or name a file that its --out wrote.`);
  process.exit(2);
}

// A part in a later file replaces the same part in an earlier one, whole, so every ratio is still from one run.
const files = (process.argv.length > 2 ? process.argv.slice(2) : [here('../results.json')]).map(read);
const results = Object.assign({}, ...files.map((file) => file.results));
const machine = [...new Set(files.map((file) => file.machine))].join('; ');

const charted = Object.keys(SCENES).flatMap((name) => (results[name]?.target ? [results[name]] : []));
if (charted.length > 0) {
  writeFileSync(here(`../../docs/${IMAGE}`), drawChart(charted, machine));
  console.log(`![The median time of a step on each engine, for each scene](${IMAGE})\n`);
}
console.log(`${writeTables(results)}\n\nMeasured on ${machine}.`);
