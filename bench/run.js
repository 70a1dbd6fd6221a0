// npm run bench [-- part… --engines garabato,box2d --rounds 1]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { ENGINES } from './engines/list.js';
import { compare } from './parts/compare.js';
import { SCENES } from './scenes.js';

/** The fewest that have a middle one. */
const ROUNDS = 3;

const PARTS = {
  ...Object.fromEntries(Object.keys(SCENES).map((name) => [name, (options) => compare(name, options)])),
};

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  const text = { type: 'string' };
  try {
    return parseArgs({ allowPositionals: true, options: { engines: text, rounds: text } });
  } catch (error) {
    refuse(error.message);
  }
}

/** A word chooses the entry of that name, or a family of them: `wall` is `wall-600` and the rest. */
function choose(what, words, table) {
  const names = Object.keys(table);
  const meant = (word) => (names.includes(word) ? [word] : names.filter((name) => name.startsWith(`${word}-`)));
  const unknown = words.find((word) => meant(word).length === 0);
  if (unknown !== undefined) refuse(`There is no ${what} called "${unknown}". Choose from: ${names.join(', ')}.`);
  return words.length === 0 ? names : names.filter((name) => words.flatMap(meant).includes(name));
}

const { values, positionals } = readArguments();
const parts = choose('part', positionals, PARTS);
const engines = choose('engine', values.engines?.split(',') ?? [], ENGINES);
const rounds = Number(values.rounds ?? ROUNDS);
if (!Number.isInteger(rounds) || rounds < 1) refuse(`--rounds must be a whole number from 1, not "${values.rounds}".`);

const machine = `Node ${process.version}, ${cpus()[0]?.model}`;
console.log(`${machine}. Times are the median ms a step.`);
for (const name of parts) await PARTS[name]({ engines, rounds });
