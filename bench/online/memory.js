// A host's memory as rooms come and go.
import { setTimeout } from 'node:timers/promises';
import { openRooms } from './bots.js';
import { startHost } from './host.js';

const WAVES = 20;
const ROOMS = 25;
/** In ms: how long a wave plays, and how long its rooms are given to close. */
const PLAYING = 500;
const CLOSING = 300;

export async function measure() {
  const host = await startHost('burrow.svg');
  const megabytes = async () => ((await host.usage(true)).bytes / 1e6).toFixed(1);
  console.log(`Memory, as waves of ${ROOMS} rooms of four open, dig and close`);
  for (let wave = 1; wave <= WAVES; wave++) {
    const bots = (await openRooms(host.url, ROOMS)).flat();
    const open = await setTimeout(PLAYING).then(megabytes);
    await Promise.all(bots.map((bot) => bot.leave()));
    const closed = await setTimeout(CLOSING).then(megabytes);
    if (wave === 1 || wave % 4 === 0)
      console.log(`  ${wave * ROOMS} rooms so far: ${open} MB open, ${closed} MB closed`);
  }
  host.stop();
}
