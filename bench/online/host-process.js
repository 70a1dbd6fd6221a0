// The other end of host.js.
import { loadLevel } from '../../dist/level.js';
import { hostGame } from '../../dist/net-server.js';

const notices = { join: 0, leave: 0, desync: 0, drop: 0, 'rule-failed': 0 };
const level = await loadLevel(new URL(`../../levels/${process.argv[2]}`, import.meta.url));
const { url } = await hostGame(level, { maxRooms: 10_000, onNotice: ({ type }) => notices[type]++ });

process.on('message', (withMemory) => {
  // The second collection takes what the first has let go of.
  for (let i = 0; withMemory && i < 2; i++) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  process.send({ cpu: (user + system) / 1000, bytes: heapUsed + arrayBuffers, notices });
});
process.on('disconnect', () => process.exit());
process.send(url);
