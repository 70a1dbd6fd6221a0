// A TCP proxy on loopback that delays what it carries, counts it, and can cut it.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Each way takes `delay` ms, give or take `jitter`. Nothing overtakes, as on a real TCP connection. */
export async function startProxy(url, { delay = 0, jitter = 0 } = {}) {
  const sockets = new Set();
  const proxy = { bytes: 0, packets: 0, isDown: false };
  const carry = (from, to) => {
    const waiting = [];
    const deliver = () => {
      while (waiting.length > 0 && waiting[0].due <= performance.now()) {
        const { data } = waiting.shift();
        if (data) to.write(data);
        else to.end();
      }
      if (waiting.length > 0) setTimeout(deliver, Math.max(0, waiting[0].due - performance.now()));
    };
    const hold = (data) => {
      const due = performance.now() + delay + jitter * (2 * Math.random() - 1);
      if (waiting.push({ due, data }) === 1) deliver();
    };
    sockets.add(from);
    from.on('data', (data) => {
      proxy.bytes += data.length;
      proxy.packets++;
      hold(data);
    });
    from.on('error', () => {});
    from.on('close', () => sockets.delete(from) && hold(null));
  };
  const server = createServer({ noDelay: true }, (client) => {
    if (proxy.isDown) return void client.destroy();
    const host = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
    carry(client, host);
    carry(host, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return Object.assign(proxy, {
    url: `http://127.0.0.1:${server.address().port}/${new URL(url).search}`,
    /** Breaks every connection. While `isDown`, new ones are refused too. */
    cut,
    close() {
      server.close();
      cut();
    },
  });
}
