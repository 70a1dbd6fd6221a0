// Players that press keys and simulate nothing, so that one process can load a host with hundreds of them.
import { Client } from '@colyseus/sdk';
import { commandOf } from '../../src/net/command.ts';
import { fingerprintOf } from '../../src/net/fingerprint.ts';
import { INPUT_INTERVAL } from '../../src/net/limits.ts';
import { RELEASE, ROOM_NAME, TO_CLIENT, TO_HOST, writeInput } from '../../src/net/protocol.ts';
import { seeded } from '../../test/support/random.js';

const HELLO = { release: RELEASE, rules: fingerprintOf({}) };
const PLAYERS = 4;
/** In steps. */
const LEAD = 6;
const random = seeded(1);

/** As a person plays: mostly to the right, with a jump now and then, and digging where there is a spade. */
export const randomKeys = () => ({
  move: [-1, 0, 1, 1][Math.floor(4 * random())],
  jump: random() < 0.3,
  down: random() < 0.2,
});

async function botIn(room) {
  const bot = { step: 0, leave: () => room.leave() };
  let command = commandOf({}, null, null);
  await new Promise((seated) => {
    room.onMessage('*', (type, payload) => {
      if (type === TO_CLIENT.snapshot) seated(Object.assign(bot, { step: payload.match.step }));
      if (type !== TO_CLIENT.step || ++bot.step % INPUT_INTERVAL !== 0 || !room.connection.isOpen) return;
      if (random() < 0.4) command = commandOf(randomKeys(), null, null);
      room.sendBytes(TO_HOST.input, writeInput({ step: bot.step + LEAD, lead: LEAD, command }));
    });
    room.sendBytes(TO_HOST.snapshot, new Uint8Array(0));
  });
  return bot;
}

async function openRoom(client) {
  const first = await client.create(ROOM_NAME, HELLO);
  const joining = Array.from({ length: PLAYERS - 1 }, () => client.joinById(first.roomId, HELLO).then(botIn));
  return Promise.all([botIn(first), ...joining]);
}

/** Each is a list of four bots, which have a `step` and can `leave()`. */
export const openRooms = (url, count) => Promise.all(Array.from({ length: count }, () => openRoom(new Client(url))));
