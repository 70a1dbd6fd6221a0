// One scene on every engine that can run it.
import { ENGINES } from '../engines/list.js';
import { isolate } from '../isolate.js';
import { SCENES } from '../scenes.js';
import { figure, percent, remarks, verdict } from '../wording.js';

/** A peer more than this many times slower than the fastest is run once: drift cannot make it the fastest. */
const CONTENDER = 2;
/** In seconds. A run longer than this has averaged the drift out, and is not repeated. */
const LONG_RUN = 10;

/** The peer that the scene names, or the fastest of those that keep to its limits on quality, or of all if none does. */
function rivalOf({ limits = {}, against }, runs) {
  const peers = Object.keys(runs).filter((engine) => engine !== 'garabato');
  peers.sort((a, b) => runs[a].median - runs[b].median);
  const sound = (peer) => Object.entries(limits).every(([name, limit]) => runs[peer].quality?.[name] <= limit);
  return { rival: peers.find((peer) => peer === against) ?? peers.find(sound) ?? peers[0], fastest: peers[0] };
}

/** A shared machine's speed drifts, so the engines take turns, and each one's middle round counts. */
export async function takeTurns(scene, engines, rounds, measure) {
  const runs = Object.fromEntries(engines.map((engine) => [engine, []]));
  for (const engine of engines) runs[engine].push(await measure(engine));
  const first = (engine) => runs[engine][0];
  const { rival } = rivalOf(scene, Object.fromEntries(engines.map((engine) => [engine, first(engine)])));
  const contends = (run) => !run.stoppedAt && run.median <= CONTENDER * first(rival).median && run.seconds <= LONG_RUN;
  const repeated = engines.filter((engine) => engine === 'garabato' || contends(first(engine)));
  for (let round = 1; round < rounds; round++) for (const engine of repeated) runs[engine].push(await measure(engine));
  const middleBy = (list, time) => list.toSorted((a, b) => a[time] - b[time])[list.length >> 1];
  const middle = (list) => ({ ...middleBy(list, 'median'), landing: middleBy(list, 'landing').landing });
  return Object.fromEntries(engines.map((engine) => [engine, middle(runs[engine])]));
}

/** The same as `judge`, for the mean of the steps before the timed ones. */
function judgeLanding({ landing: target }, { garabato: ours, box2d }) {
  if (!ours.landing || !box2d?.landing) return undefined;
  const ratio = box2d.landing / ours.landing;
  const times = `${figure(ours.landing)} ms to Box2D's ${figure(box2d.landing)}`;
  console.log(
    `  The landing takes ${times}: ${figure(ratio)}× the speed; the target of ${target}× is ${verdict(ratio >= target)}.`,
  );
  return { rival: 'box2d', ratio, target };
}

/** Prints each engine's run and how Garabato stands, and returns the same. */
export function judge(scene, runs) {
  for (const [engine, run] of Object.entries(runs)) {
    const time = scene.target ? `${figure(run.median).padStart(7)} ms  ` : '';
    console.log(`  ${ENGINES[engine].label.padEnd(12)}${time}${remarks(run, scene.fault).join(', ')}`);
  }
  const { title, target, fault, note, limits } = scene;
  const result = { title, target, fault, note, limits, runs };
  const ours = runs.garabato;
  if (!ours) return result;
  if (ours.faults !== 0) process.exitCode = 1;
  for (const [name, limit] of Object.entries(limits ?? {})) {
    console.log(`  The limit of ${percent(limit)} on ${name} is ${verdict(ours.quality?.[name] <= limit)}.`);
  }
  const { rival, fastest } = rivalOf(scene, runs);
  if (!target || !rival) return result;
  const against = (peer) => `${figure(runs[peer].median / ours.median)}× the speed of ${ENGINES[peer].label}`;
  const ratio = runs[rival].median / ours.median;
  console.log(`  ${against(rival)}; the target of ${target}× is ${verdict(ratio >= target)}.`);
  if (fastest !== rival) console.log(`  ${against(fastest)}${limits ? ', which does not keep to the limits' : ''}.`);
  const worse = Object.keys(ours.quality ?? {}).filter((name) => ours.quality[name] > runs[rival].quality?.[name]);
  if (worse.length > 0) console.log(`  Worse than ${ENGINES[rival].label} in ${worse.join(' and ')}.`);
  if (note) console.log(`  ${note}`);
  return { ...result, rival, ratio, landing: judgeLanding(scene, runs) };
}

export async function compare(name, { engines, rounds }) {
  const scene = SCENES[name];
  console.log(`\n${scene.title}`);
  const able = engines.filter((engine) => ENGINES[engine].kinds.includes(scene.kind));
  return judge(
    scene,
    await takeTurns(scene, able, scene.target ? rounds : 1, (engine) => isolate('measure.js', [engine, name])),
  );
}
