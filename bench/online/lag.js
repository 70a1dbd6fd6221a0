// Eight whole clients run, jump and dig in one room, each through its own slow connection.
import { setTimeout } from 'node:timers/promises';
import { joinGame } from '../../dist/net.js';
import { HASH_INTERVAL } from '../../src/net/limits.ts';
import { quantile } from '../time-scene.js';
import { randomKeys } from './bots.js';
import { startHost } from './host.js';
import { startProxy } from './proxy.js';

const PLAYERS = 8;
const SECONDS = 300;
/** In ms, each way. */
const LINE = { delay: 75, jitter: 25 };
/** Of IPv4 and TCP, in each packet. */
const HEADER_BYTES = 40;
/** In each frame, the chance that a player changes keys: four times a second. */
const RESTLESSNESS = 4 / 60;

export async function measure() {
  const host = await startHost('burrow.svg');
  const players = [];
  while (players.length < PLAYERS) {
    const proxy = await startProxy(host.url, LINE);
    const session = await joinGame(proxy.url, { room: players[0]?.session.room });
    players.push({ proxy, session });
  }
  const counts = { steps: 0, hashes: 0, edits: 0, desyncs: 0, closes: 0 };
  const leads = [];
  for (const { proxy, session } of players) {
    Object.assign(proxy, { bytes: 0, packets: 0 });
    session.on('confirmed', ({ step }) => (counts.hashes += step % HASH_INTERVAL === 0));
    session.on('desync', () => counts.desyncs++);
    session.on('close', () => counts.closes++);
  }
  const [{ session: first }] = players;
  first.on('confirmed', () => counts.steps++);
  first.confirmedGame.world.on('terrain', () => counts.edits++);

  const began = performance.now();
  for (let last = began; last - began < SECONDS * 1000; ) {
    await setTimeout(Math.max(0, last + 1000 / 60 - performance.now()));
    const now = performance.now();
    for (const { session } of players) {
      if (Math.random() < RESTLESSNESS) session.input = randomKeys();
      session.advance((now - last) / 1000);
    }
    if (first.round.over) first.startRound();
    leads.push(first.lead);
    last = now;
  }

  const most = (bytesOf) => (Math.max(...players.map(({ proxy }) => bytesOf(proxy))) / SECONDS / 1000).toFixed(2);
  console.log(`${PLAYERS} players for ${SECONDS} s, at a round trip of ${2 * LINE.delay} ± ${2 * LINE.jitter} ms`);
  console.log(
    `  ${counts.steps} steps, ${counts.edits} of them with digging; the median lead is ${quantile(leads, 0.5)} steps`,
  );
  console.log(`  ${counts.hashes} hashes compared: ${counts.desyncs} desyncs, and ${counts.closes} sessions closed`);
  console.log(`  the busiest player, both ways: ${most(({ bytes }) => bytes)} kB/s`);
  console.log(
    `  with a TCP/IP header for each write: ${most(({ bytes, packets }) => bytes + HEADER_BYTES * packets)} kB/s`,
  );
  await Promise.all(players.map(({ session, proxy }) => session.leave().then(proxy.close)));
  host.stop();
}
