// Runs one scene on one engine, in a process of its own, and prints the result as JSON.
import { ENGINES } from './engines/list.js';
import { SCENES } from './scenes.js';
import { timeScene } from './time-scene.js';

const [engine, name] = process.argv.slice(2);
const { build } = await import(`./engines/${engine}.js`);
const scene = SCENES[name];
// A scene with no target is run for its outcome, which only a whole run has.
const cap = scene.target ? ENGINES[engine].cap : Infinity;
console.log(JSON.stringify(timeScene(scene, await build(scene), cap)));
// Box2D's build keeps worker threads waiting.
process.exit(0);
