// npm run bench:online [rollback] [lag] [rooms] [memory]: what online play costs, on loopback.
import { cpus } from 'node:os';
// The bots speak the protocol, which the package does not export.
import '../../test/support/load-typescript.js';

const PARTS = ['rollback', 'lag', 'rooms', 'memory'];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown) throw new Error(`There is no part named ${unknown}. Give any of: ${PARTS.join(', ')}.`);

console.log(`Node ${process.version}, ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : PARTS) await (await import(`./${name}.js`)).measure();
