// A host and its clients with no sockets and no clock. Time is counted in steps, so every run is the same.

import { TO_HOST } from '../../src/net/protocol.ts';
import { Authority, Participant } from '../../src/net/server/authority.ts';
import { roomConfigOf } from '../../src/net/server/room-config.ts';
import { ClientSession } from '../../src/net/session.ts';
import { seeded } from './random.js';

export async function simulatedRoom(level, options = {}) {
  const { newGame, mode } = await roomConfigOf(level, options);
  const authority = new Authority(newGame, mode);
  const clients = [];
  let now = 0;
  const random = seeded(1);

  /** Each way takes `delay` steps, and up to `jitter` more. Both can be changed later. */
  function join(name, { delay = 1, jitter = 0 } = {}) {
    const client = { delay, jitter, up: [], down: [], steps: [], events: [], desyncs: [], sent: 0 };
    const post = (queue, deliver) => queue.push({ due: now + client.delay + random() * client.jitter, deliver });
    const tell = (type, message) => {
      const copy = structuredClone(message);
      post(client.down, () => client.session.receive(type, copy));
    };
    client.participant = new Participant({ send: tell, sendBytes: tell }, { name });
    const send = (type, bytes) => {
      client.sent++;
      post(client.up, () =>
        type === TO_HOST.input
          ? authority.takeInput(client.participant, bytes)
          : authority.askForSnapshot(client.participant),
      );
    };
    const close = (_, message) => {
      throw new Error(message);
    };
    client.session = new ClientSession({ send, close }, newGame);
    client.session.on('confirmed', ({ step, events }) => {
      client.steps.push(step);
      client.events.push(...events);
    });
    client.session.on('desync', (event) => client.desyncs.push(event));
    clients.push(client);
    send(TO_HOST.snapshot);
    while (!client.session.connected) run(1);
    return client;
  }

  function flush(queue) {
    while (queue.length > 0 && queue[0].due <= now) queue.shift().deliver();
  }

  /** The host's hash after each step. */
  const hashes = [];
  function run(steps, beforeEach = () => {}) {
    for (let i = 0; i < steps; i++, now++) {
      beforeEach(i);
      for (const { up } of clients) flush(up);
      authority.step();
      if (authority.match?.step % 10 === 0) hashes[authority.match.step] = authority.match.game.hash();
      for (const { down, session } of clients) {
        flush(down);
        if (session.connected) session.advance(1 / 60);
      }
    }
  }

  function leave(client) {
    authority.remove(client.participant);
    clients.splice(clients.indexOf(client), 1);
  }
  return { authority, hashes, random, join, leave, run };
}
