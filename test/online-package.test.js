// Online play from the packed package: without Colyseus, and with it in Node and in a bundled page.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { field } from './support/online.js';
import { packedProject } from './support/packed.js';
import { serveStatic } from './support/static-site.js';

const open = useBrowser();
const INSTALLING = 600_000;
const COMMAND = /npm install @colyseus\/core@\S+ @colyseus\/ws-transport@\S+ @colyseus\/sdk@\S+/.source;

test('without Colyseus, the command and the calls give the one command that installs it', {
  timeout: INSTALLING,
}, () => {
  const program = `import { loadLevel } from 'garabato/level';
    import { joinGame } from 'garabato/net';
    import { hostGame } from 'garabato/net/server';
    await hostGame(await loadLevel('field.svg')).catch(({ message }) => console.log(message));
    await joinGame('http://127.0.0.1:1').catch(({ message }) => console.log(message));`;
  const cwd = packedProject({ 'field.svg': field(), 'program.js': program });
  const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const host = (...flags) => node('node_modules/garabato/dist/cli.js', 'host', 'field.svg', ...flags);
  expect(host()).toMatchObject({ status: 2, stderr: expect.stringMatching(`^garabato: .*${COMMAND}\n$`) });
  expect(host('--redis', '127.0.0.1:1').stderr).toMatch(/redis-presence@\S+ @colyseus\/redis-driver@\S+\n$/);
  expect(node('program.js').stdout).toMatch(new RegExp(`^(.*${COMMAND}\n){2}$`));
});

test("a developer's own server and minified page share their rules, and Node ends by itself", {
  timeout: INSTALLING,
}, async () => {
  const files = {
    'field.svg': field(),
    'rules.js': `import { coin } from 'garabato/game';
      export default { behaviors: { coin: { ...coin, touch(game, actor) {
        // A coin is worth a thousand.
        if (actor.thing.alive === true) game.state['score'] = (game.state.score ?? 0) + 1000;
        game.remove(actor);
      } } } };`,
    'server.js': `import { loadLevel } from 'garabato/level';
      import { joinGame } from 'garabato/net';
      import { hostGame } from 'garabato/net/server';
      import rules from './rules.js';
      const host = await hostGame(await loadLevel('field.svg'), rules);
      const session = await joinGame(host.url, rules);
      session.on('confirmed', async ({ events }) => {
        if (!events.some(({ type }) => type === 'end')) return;
        console.log(session.confirmedGame.state.score);
        await session.leave();
        await host.close();
      });
      console.log(new URLSearchParams({ url: host.url, room: session.room }).toString());`,
    'page.js': `import { joinGame } from 'garabato/net';
      import rules from './rules.js';
      const { url, room } = Object.fromEntries(new URLSearchParams(location.search));
      const session = await joinGame(url, { ...rules, room });
      session.input = { move: 1 };
      session.on('close', ({ reason }) => Object.assign(window, { ending: [reason, session.game.state.score] }));
      setInterval(() => session.advance(0.02), 20);`,
    'index.html': '<script type="module" src="bundle.js"></script>',
  };
  const cwd = packedProject(files, { '@colyseus': '@colyseus' });
  await build({
    absWorkingDir: cwd,
    entryPoints: ['page.js'],
    outfile: 'bundle.js',
    bundle: true,
    minify: true,
    format: 'esm',
  });
  const server = spawn(process.execPath, [join(cwd, 'server.js')], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => server.kill());
  const ended = once(server, 'exit');
  const line = async () => String(await once(server.stdout, 'data')).trim();
  const query = await line();
  const score = line();
  const page = await open(`${await serveStatic(cwd)}?${query}`);
  await until(page, () => window.ending);
  expect([await page.evaluate(() => ending), await score, await ended]).toEqual([
    ['host-stopped', 2000],
    '2000',
    [0, null],
  ]);
});
