import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { build, createLogger, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { createGame } from '../dist/game.js';
import { loadLevel } from '../dist/level.js';
import { follow } from '../dist/vite-runtime.js';
import { until, useBrowser } from './support/browser.js';
import { meadow, ROOT, scratch } from './support/command.js';
import { packedProject } from './support/packed.js';
import { serveStatic } from './support/static-site.js';
import { VITES, viteBuild, viteServe } from './support/vites.js';

const open = useBrowser();
const coinAt = (x) => `<circle id="coin_${x}" cx="${x}" cy="285" r="8"/>`;

const GAME = `import { World } from 'garabato';
  import { createGame } from 'garabato/game';
  import level from './cave.svg?level';
  level.terrain.defineMaterial('ice', { bounce: 0.25 });
  const world = new World({ terrain: level.terrain });
  const ball = world.addParticle({ x: 300, y: 100, radius: 5 });
  const game = createGame(level, { hero: 'runner' });
  const settle = () => {
    for (let i = 0; i < 90; i++) for (const each of [world, game.world]) each.step();
    return [ball.y, game.player.y].map(Math.round);
  };
  Object.assign(window, { level, world, game, settle });`;

const project = (files = {}, options = {}, links = {}) =>
  packedProject(
    {
      'index.html': '<script type="module" src="main.js"></script>',
      'vite.config.js': `import garabato from 'garabato/vite';
        export default { base: './', plugins: [garabato(${JSON.stringify(options)})] };`,
      'main.js': GAME,
      'cave.svg': meadow(),
      ...files,
    },
    { vite: 'vite', ...links },
  );

async function serve(root) {
  const server = await createServer({ root, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  return server.listen();
}

const openServed = async (root) => open((await serve(root)).resolvedUrls.local[0]);
const overlayOf = (page) => page.locator('vite-error-overlay .message-body');
const built = (root) => readdirSync(join(root, 'dist/assets')).map((file) => file.replace(/-[\w-]{8}\./, '.'));

/** Green from the row `top` down, and clear above it. */
function png(top) {
  const picture = new PNG({ width: 100, height: 100 });
  picture.data.fill(Buffer.from([0, 128, 0, 255]), 4 * 100 * top);
  return PNG.sync.write(picture);
}

test('a build holds the baked level and no decoder, and plays under any path', async () => {
  const root = project();
  await build({ root, logLevel: 'silent', build: { assetsInlineLimit: 0 } });
  expect(built(root).sort()).toEqual(['cave.level', 'index.js']);
  const page = await open(await serveStatic(join(root, 'dist'), {}, '/some/game/'));
  await until(page, () => 'settle' in window);
  expect(await page.evaluate(() => settle())).toEqual([295, 284]);
});

test.each(VITES.slice(0, -1))('on Vite %d too, a level follows saves and is built', async (_, vite) => {
  const root = project({}, {}, { vite });
  const page = await open(await viteServe(root, 'dev'));
  await until(page, () => 'settle' in window);
  expect(await page.evaluate(() => settle())).toEqual([295, 284]);
  writeFileSync(join(root, 'cave.svg'), meadow(340).replace('"800"', '"900"'));
  await until(page, () => level.width === 900 && world.time > 0);

  viteBuild(root);
  await page.goto(await serveStatic(join(root, 'dist'), {}, '/some/game/'));
  await until(page, () => 'settle' in window);
  expect(await page.evaluate(() => settle())).toEqual([335, 324]);
});

test('a build can import a level in a worker, and read a drawing by the decoders if it is asked to keep them', async () => {
  const root = project(
    {
      'vite.config.js': `import garabato from 'garabato/vite';
        export default { plugins: [garabato({ decoders: true })], worker: { format: 'es', plugins: () => [garabato()] } };`,
      'worker.js': "import level from './cave.svg?scale=2&level'; postMessage(level.width);",
      'main.js': `import { loadDrawing } from 'garabato/pixi';
        import level from './cave.svg?scale=0.5&level';
        window.widths = [level.width];
        new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }).onmessage = async ({ data }) =>
          widths.push(data, (await loadDrawing.load('cave.svg')).width);`,
      'public/cave.svg': meadow(),
    },
    {},
    { 'pixi.js': 'pixi.js' },
  );
  await build({ root, logLevel: 'silent', build: { assetsInlineLimit: 0 } });
  const page = await open(await serveStatic(join(root, 'dist')));
  await until(page, () => window.widths?.length === 3);
  expect(await page.evaluate(() => widths)).toEqual([400, 1600, 800]);
});

test('a save changes the running game, a broken one shows in the overlay, and the page never reloads', async () => {
  const root = project({ 'cave.svg': meadow(300, coinAt(100) + coinAt(400)) });
  const file = join(root, 'cave.svg');
  const page = await openServed(root);
  await until(page, () => 'settle' in window);
  const state = () =>
    page.evaluate(() => {
      window.player ??= game.player;
      const coins = () => game.world.things.filter((thing) => game.markerOf(thing)?.kind === 'coin').map(({ x }) => x);
      return [...settle(), game.coins, game.totalCoins, coins(), game.player === player, Math.round(world.time * 2)];
    });
  expect(await state()).toEqual([295, 284, 1, 2, [400], true, 3]);

  // As editors save: to another name first.
  writeFileSync(`${file}~`, meadow(340, coinAt(100) + coinAt(500) + coinAt(600)).replace('"800"', '"900"'));
  renameSync(`${file}~`, file);
  await until(page, () => level.width === 900);
  expect(await state()).toEqual([335, 324, 1, 3, [500, 600], true, 6]);
  expect(await page.evaluate(() => world.terrain.collider.materials[3].bounce)).toBe(0.25);

  writeFileSync(file, meadow(300, '<rect id="enemy speed=fast" x="500" y="200" width="20" height="20"/>'));
  await expect
    .poll(() => overlayOf(page).allTextContents(), { timeout: 60_000 })
    .toEqual([expect.stringMatching(/speed/)]);
  expect(await state()).toEqual([335, 324, 1, 3, [500, 600], true, 9]);

  writeFileSync(file, meadow(330));
  await until(page, () => level.width === 800);
  expect([await state(), await overlayOf(page).count()]).toEqual([[325, 314, 0, 0, [], true, 12], 0]);
});

test('a game follows two saves in one step, and takes up the spade that the last one gives', async () => {
  const kept = {};
  const save = async (drawing) => follow(kept, await loadLevel(drawing));
  const game = createGame(await save(meadow().replace('"start"', '"start ink=100"')), { hero: 'runner' });
  await save(meadow(320));
  await save(meadow(340).replace('"start"', '"start dig"'));
  game.pointer = { x: 400, y: 350 };
  for (let i = 0; i < 90; i++) game.world.step();
  expect([game.tool, Math.round(game.player.y), game.world.terrain === game.level.terrain]).toEqual([
    'spade',
    324,
    true,
  ]);
  expect([game.level, kept.level].map(({ terrain }) => terrain.hitTest(400, 350))).toEqual([false, true]);
});

test('a drawing that is broken from the start shows in the overlay, and the game starts when it is mended', async () => {
  const root = project({ 'cave.svg': meadow().slice(0, 150) });
  const page = await openServed(root);
  expect(await overlayOf(page).textContent({ timeout: 60_000 })).toMatch(/^cave\.svg /);
  writeFileSync(join(root, 'cave.svg'), meadow());
  await page.waitForFunction(() => window.settle, null, { timeout: 60_000 });
  expect(await overlayOf(page).count()).toBe(0);
});

test('saving an image that the drawing links to reloads it too', async () => {
  const cave = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><image href="rock.png" width="100" height="100"/></svg>`;
  const root = project({ 'cave.svg': cave, 'rock.png': png(50) });
  const page = await openServed(root);
  await until(page, () => window.level?.terrain.hitTest(50, 60));
  await page.evaluate(() => Object.assign(window, { isSamePage: true }).length);
  writeFileSync(join(root, 'rock.png'), png(80));
  await until(page, () => !level.terrain.hitTest(50, 60));
  expect(await page.evaluate(() => [level.terrain.hitTest(50, 90), window.isSamePage])).toEqual([true, true]);
});

test("options come from the plugin and from the import, in Node too, and a plain import is still Vite's", async () => {
  const main = `import half from './cave.svg?level';
    import large from './rock.png?scale=3&level';
    import url from './rock.png?url';
    export default [half.width, large.width, url];`;
  const server = await serve(project({ 'main.js': main, 'rock.png': png(50) }, { scale: 0.5 }));
  expect((await server.ssrLoadModule('/main.js')).default).toEqual([400, 300, '/rock.png']);
  await expect(server.ssrLoadModule('/cave.svg?scael=2&level')).rejects.toThrow(/must be one of 'scale'.*"scael"/);
});

test('the dev server bakes no picture from outside the folders that it may serve', async () => {
  const outside = join(scratch(), 'private.png');
  writeFileSync(outside, png(50));
  const { environments } = await serve(project());
  await expect(environments.client.transformRequest(`/@fs/${outside}?level`)).rejects.toThrow(/server\.fs\.allow/);
});

test('a build reports warnings, and fails on a broken drawing', async () => {
  const warnings = [];
  const customLogger = { ...createLogger('silent'), warn: (message) => warnings.push(message) };
  const root = project({ 'cave.svg': meadow().replace('"start"', '"sun"') });
  await build({ root, customLogger });
  expect(warnings).toEqual([expect.stringContaining('cave.svg: Nothing is named "start"')]);
  writeFileSync(join(root, 'cave.svg'), '');
  await expect(build({ root, customLogger })).rejects.toThrow('cave.svg is an empty file');
});

test('a game with rules of its own may have markers that createGame refuses', async () => {
  const files = { 'cave.svg': meadow(300, '<rect id="enemy speed=fast" x="500" y="200" width="20" height="20"/>') };
  const load = async (options) => (await serve(project(files, options))).ssrLoadModule('/cave.svg?level');
  await expect(load({})).rejects.toThrow(/speed.*checkMarkers: false/);
  expect((await load({ checkMarkers: false })).default.markers.at(-1).properties).toEqual({ speed: 'fast' });
});

test("an engine's loader says that the decoders are left out, and has them if asked", async () => {
  const main = `import { loadDrawing } from 'garabato/pixi';
    import { Assets, extensions } from 'pixi.js';
    extensions.add(loadDrawing);
    Assets.load({ src: 'cave.svg', parser: 'drawing' }).then(({ width }) => width, String).then((result) => { window.result = result; });`;
  const results = [];
  for (const decoders of [false, true]) {
    const root = project({ 'main.js': main, 'public/cave.svg': meadow() }, { decoders }, { 'pixi.js': 'pixi.js' });
    const page = await openServed(root);
    results.push(await (await page.waitForFunction(() => window.result, null, { timeout: 60_000 })).jsonValue());
  }
  expect(results).toEqual([expect.stringMatching(/not a baked level.*decoders: true/), 800]);
});

test('a game that takes only judgeArcadeStomp ships under 5 kB of the library', async () => {
  const root = project({
    'main.js': "import { judgeArcadeStomp } from 'garabato/phaser'; window.judge = judgeArcadeStomp;",
  });
  await build({ root, logLevel: 'silent', build: { modulePreload: false, rolldownOptions: { external: ['phaser'] } } });
  const [script] = readdirSync(join(root, 'dist/assets'));
  expect(built(root)).toEqual(['index.js']);
  expect(readFileSync(join(root, 'dist/assets', script)).length).toBeLessThan(5000);
});

test.each(['phaser', 'phaser3'])('the import, the plugin and both adapters are typed, with %s', (phaser) => {
  const program = `import { GarabatoPlugin, judgeArcadeStomp } from 'garabato/phaser';
    import { LevelContainer, loadDrawing } from 'garabato/pixi';
    import Phaser from 'phaser';
    import { Application, extensions, Sprite } from 'pixi.js';
    import level from './cave.svg?level';
    import large from './cave.svg?scale=2&level';
    class Play extends Phaser.Scene {
      preload() { this.load.drawing('cave', 'cave.svg', { scale: 2 }).image('hero'); }
      create() {
        const hero = this.garabato.show('cave').addCharacter(large.markers[0]);
        const sprite = this.garabato.attach(this.add.sprite(0, 0, 'hero'), hero).setDepth(2);
        const game = this.garabato.play(level, { sprites: { coin: 'star', enemy: ({ width }) => this.add.circle(0, 0, width) } });
        this.cameras.main.startFollow(this.garabato.spriteOf(game.player) ?? sprite);
        this.physics.add.overlap(sprite, [], (player, enemy) => judgeArcadeStomp(player, enemy) === 'stomp');
        // @ts-expect-error There is no such kind.
        this.garabato.play(level, { sprites: { coins: 'star' } });
      }
    }
    new Phaser.Game({ scene: Play, plugins: { scene: [{ key: 'garabato', plugin: GarabatoPlugin, mapping: 'garabato' }] } });
    extensions.add(loadDrawing);
    const view = new LevelContainer({ app: new Application(), alpha: 0.5 });
    view.attach(new Sprite(), view.play(level, { sprites: { lift: () => new Sprite() } }).player).anchor.set(0.5);
    // @ts-expect-error A level is not \`any\`.
    level.terain;`;
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'preserve',
    types: ['vite/client', 'garabato/vite/client'],
  };
  const config =
    "import garabato from 'garabato/vite'; import { defineConfig } from 'vite'; export default defineConfig({ plugins: [garabato({ scale: 2 })] });";
  const files = { 'main.ts': program, 'config.ts': config, 'tsconfig.json': JSON.stringify({ compilerOptions }) };
  const cwd = packedProject(files, { vite: 'vite', phaser, 'pixi.js': 'pixi.js' });
  const tsc = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], { cwd, encoding: 'utf8' });
  expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
});
