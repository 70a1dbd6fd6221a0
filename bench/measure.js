// Runs one scene on one engine, in a process of its own, and prints the result as JSON.
import { ENGINES } from './engines/list.js';
import { SCENES } from './scenes.js';
import { timeScene } from './time-scene.js';

const [engine, name] = process.argv.slice(2);
const { build } = await import(`./engines/${engine}.js`);
console.log(JSON.stringify(timeScene(SCENES[name], await build(SCENES[name]), ENGINES[engine].cap)));
// Box2D's build keeps worker threads waiting.
process.exit(0);
