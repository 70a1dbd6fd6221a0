// npm run bench:check [-- bundled winnable sealed --count 100 --first 0 --seed 1]
// Times are this process's CPU seconds, so they hold on a busy machine. Every win is played back from its replay.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { findProblems, solveLevel } from '../../dist/check.js';
import { createGame, loadRooms, Playback } from '../../dist/game.js';
import { loadLevel } from '../../dist/level.js';
import { generate } from './generate.js';

/** In CPU seconds: for a level that can be won, and for trying to win one that cannot. */
const LIMIT = 30;
const SEALED_LIMIT = 3;
const LEVELS = new URL('../../levels/', import.meta.url);

const number = (fallback) => ({ type: 'string', default: String(fallback) });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: number(100), first: number(0), seed: number(1) },
});
const seeds = Array.from({ length: Number(values.count) }, (_, i) => Number(values.first) + i);

const cpu = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const figure = (seconds) => `${seconds.toFixed(2)} s`;

/** Searches until the first win, or with `shortens` until the route is short too. */
async function search(level, { limit = LIMIT, shortens = false, explore = false, rooms } = {}) {
  const stopper = new AbortController();
  const began = cpu();
  let firstWin;
  const onProgress = ({ route }) => {
    if (route) firstWin ??= cpu() - began;
    if ((route && !shortens) || cpu() - began > limit) stopper.abort();
  };
  const solution = await solveLevel(level, {
    seed: Number(values.seed),
    budget: 3600,
    explore,
    rooms,
    signal: stopper.signal,
    onProgress,
  });
  const seconds = cpu() - began;
  if (solution.verdict === 'won') {
    const playback = new Playback(level, solution.replay, { rooms });
    playback.seek(playback.recorded.steps);
    if (playback.game.status !== 'won' || playback.differsAt !== null)
      throw new Error('A winning replay does not win.');
  }
  return { ...solution, seconds, firstWin: firstWin ?? seconds };
}

const PARTS = {
  async bundled() {
    console.log('\nBundled levels: problems and the time to find them; the first win; a short route, and its length');
    for (const { file } of JSON.parse(readFileSync(new URL('index.json', LEVELS), 'utf8'))) {
      const level = await loadLevel(new URL(file, LEVELS));
      const rooms = await loadRooms(level, file, (name) => loadLevel(new URL(`${name}.svg`, LEVELS)));
      const began = cpu();
      const problems = `${findProblems(level, { rooms }).length} in ${figure(cpu() - began)}`;
      const { tool } = createGame(level);
      const { verdict, firstWin, seconds, route } = tool ? {} : await search(level, { shortens: true, rooms });
      const won = () =>
        `won in ${figure(firstWin)}; ${figure(seconds)} for a route of ${figure((route.length - 1) / 60)}`;
      console.log(
        `  ${file.padEnd(14)} ${problems}; ${tool ? `needs the ${tool}` : verdict === 'won' ? won() : 'NOT WON'}`,
      );
    }
  },

  async winnable() {
    console.log(`\nGenerated levels that can be won, with ${LIMIT} s for each`);
    const results = [];
    for (const seed of seeds) {
      const { svg, hero, storeys, parts } = generate(seed);
      const { verdict, firstWin, message } = await search(await loadLevel(svg));
      results.push({ hero, storeys, parts, time: verdict === 'won' ? firstWin : Infinity });
      if (verdict !== 'won') console.log(`  ${seed}, for the ${hero}: ${message}`);
    }
    const has =
      (...names) =>
      ({ parts }) =>
        parts.some((part) => names.includes(part));
    const groups = {
      all: () => true,
      runner: ({ hero }) => hero === 'runner',
      triangle: ({ hero }) => hero === 'triangle',
      'leading away': ({ storeys }) => storeys > 1,
      'with enemies': has('walker', 'flier'),
      'with lifts': has('ferry', 'lift'),
    };
    for (const [name, test] of Object.entries(groups)) {
      const times = results
        .filter(test)
        .map(({ time }) => time)
        .sort((a, b) => a - b);
      const won = times.filter((time) => time <= LIMIT);
      if (won.length > 0)
        console.log(
          `  ${name.padEnd(14)} ${won.length} of ${times.length} won; median ${figure(times[times.length >> 1])}, slowest ${figure(won.at(-1))}`,
        );
    }
  },

  async sealed() {
    console.log(`\nGenerated levels that are sealed, each searched for ${SEALED_LIMIT} s, whatever the geometry says`);
    const verdicts = { won: [], sealed: [], 'not-found': [] };
    for (const seed of seeds) {
      const { svg, parts } = generate(seed, { sealed: true });
      const { verdict } = await search(await loadLevel(svg), { limit: SEALED_LIMIT, explore: true });
      verdicts[verdict].push(parts.at(-1));
    }
    for (const [verdict, seals] of Object.entries(verdicts))
      console.log(
        `  ${verdict.padEnd(14)} ${seals.length}${seals.length > 0 ? `: ${[...new Set(seals)].sort().join(', ')}` : ''}`,
      );
  },
};

const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part called "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]();
