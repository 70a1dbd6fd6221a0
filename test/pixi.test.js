// What is Pixi's own. adapters.test.js has the rest.
import { expect, test } from 'vitest';
import { bakeLevel, loadLevel } from '../dist/level.js';
import { useBrowser } from './support/browser.js';
import { meadow } from './support/command.js';
import { openEngine } from './support/engine-page.js';

const open = useBrowser();
const FILES = { 'cave.svg': meadow(200), 'broken.svg': '<svg' };

test('Assets knows a baked level by its extension, and rejects a broken drawing with its reason', async () => {
  const baked = await bakeLevel(await loadLevel(meadow()));
  const page = await openEngine(open, 'Pixi 8', { ...FILES, 'cave.level': baked });
  const seen = await page.evaluate(async () => {
    const { Assets } = rig;
    return [(await Assets.load('cave.level')).terrain.width, await rig.load('broken.svg').catch(String)];
  });
  expect(seen).toEqual([800, expect.stringMatching(/GarabatoError: .*broken\.svg/)]);
});

test('the camera follows the player, and the next one after a restart', async () => {
  const page = await openEngine(open, 'Pixi 8', FILES);
  const seen = await page.evaluate(async () => {
    const { view } = rig;
    const game = view.play(await rig.load('cave.svg'), { hero: 'runner', sprites: { player: 'square' } });
    Object.assign(view.camera, { target: game.player, zoom: 2 });
    const settle = () => {
      for (let i = 0; i < 20; i++) rig.frame(100);
      return Math.round(view.spriteOf(game.player).getGlobalPosition().x / 4) * 4;
    };
    game.player.teleport(500, 180);
    const far = [settle(), Math.round(view.x / 4) * 4];
    game.restart();
    return [...far, settle(), Math.round(view.x / 4) * 4 + 0];
  });
  expect(seen).toEqual([200, -800, 200, 0]);
});

test('a camera that turns keeps a hero on a wall upright, and near the middle', async () => {
  const page = await openEngine(open, 'Pixi 8', FILES);
  const seen = await page.evaluate(async () => {
    const { view, app } = rig;
    const world = view.show(await rig.load('cave.svg'));
    const hero = world.addCharacter({ x: 400, y: 100, up: { x: 1, y: 0 }, gravityScale: 0 });
    Object.assign(view.camera, { target: hero, zoom: 1, turns: true });
    for (let i = 0; i < 20; i++) rig.frame(100);
    const [middle, above] = [0, 50].map((up) => view.toGlobal({ x: hero.x + up, y: hero.y }));
    return [middle.x - app.screen.width / 2, middle.y - app.screen.height / 2, above.x - middle.x, above.y - middle.y];
  });
  expect(seen).toEqual([0, 0, 0, -50].map((px) => expect.closeTo(px, 0)));
});

test('a container that is destroyed leaves nothing on the GPU or the ticker', async () => {
  const page = await openEngine(open, 'Pixi 8', FILES);
  const [before, during, after] = await page.evaluate(async () => {
    const { app, LevelContainer } = rig;
    const level = await rig.load('cave.svg');
    const census = () => {
      rig.frame();
      return [rig.gpu.textures.size, app.ticker.count];
    };
    const round = (options) => {
      const view = app.stage.addChild(new LevelContainer({ app }));
      view.debug = true;
      view.play(level, { sprites: { player: 'square' } });
      const running = census();
      view.destroy(options);
      return [running, census()];
    };
    return [round()[1], ...round({ children: true })];
  });
  expect(during.map((count, i) => count > before[i])).toEqual([true, true]);
  expect(after).toEqual(before);
});

test('tiles that have long been out of view are freed, and come back with their edits', async () => {
  const page = await openEngine(open, 'Pixi 8', FILES);
  const seen = await page.evaluate(async () => {
    const { terrain } = rig.view.show(await rig.load('cave.svg'));
    const { ground } = rig.view.layers;
    rig.frame();
    const counts = [ground.children.length];
    terrain.carve({ type: 'circle', x: 100, y: 250, radius: 20 });
    rig.look(0, -5000);
    for (let i = 0; i < 600; i++) ground.onRender();
    counts.push(ground.children.length);
    rig.look(0, 0);
    const at = rig.photograph();
    return [counts, at(100, 250), at(150, 250)];
  });
  expect(seen).toEqual([[4, 0], '#ffffff', '#008000']);
});
