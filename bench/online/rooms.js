// How many rooms of four one core holds. Rooms are added until the slowest falls behind, or the host uses a whole core.
import { setTimeout } from 'node:timers/promises';
import { percent } from '../wording.js';
import { openRooms } from './bots.js';
import { startHost } from './host.js';

const FIRST = 40;
const MORE = 20;
/** In ms, for each number of rooms. */
const SETTLING = 1000;
const TIMED = 3000;
/** A count of whole steps over three seconds can be short of 60 Hz by this much. */
const SLOWEST_RATE = 59;

export async function measure() {
  const host = await startHost('meadow.svg');
  const rooms = [];
  let held = 0;
  console.log('Rooms of four players, on one core');
  for (let count = FIRST; held === rooms.length; count = MORE) {
    rooms.push(...(await openRooms(host.url, count)));
    await setTimeout(SETTLING);
    const sample = async () => ({
      ...(await host.usage()),
      ms: performance.now(),
      steps: rooms.map(([{ step }]) => step),
    });
    const before = await sample();
    const after = await setTimeout(TIMED).then(sample);
    const ms = after.ms - before.ms;
    const rate = (1000 * Math.min(...after.steps.map((step, i) => step - before.steps[i]))) / ms;
    const load = (after.cpu - before.cpu) / ms;
    console.log(`  ${rooms.length} rooms: the slowest at ${rate.toFixed(1)} Hz, ${percent(load)} of a core`);
    if (rate >= SLOWEST_RATE && load < 1) held = rooms.length;
  }
  console.log(`  held: ${held}`);
  await Promise.all(rooms.flat().map((bot) => bot.leave()));
  host.stop();
}
