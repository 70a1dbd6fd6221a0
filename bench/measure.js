// Runs one scene on one engine, in a process of its own, and prints the result as JSON.
import { SCENES } from './scenes.js';

const [engine, name] = process.argv.slice(2);
const scene = SCENES[name];
const { build } = await import(`./engines/${engine}.js`);
const { step, places } = await build(scene);

const times = [];
for (let i = 0; i < scene.steps; i++) {
  const start = performance.now();
  step();
  if (i >= scene.timedFrom) times.push(performance.now() - start);
}
times.sort((a, b) => a - b);
console.log(JSON.stringify({ median: times[times.length >> 1], faults: scene.faults(places()) }));
// Box2D's build keeps worker threads waiting.
process.exit(0);
