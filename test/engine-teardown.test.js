// Every way of destroying a game that shows a level: none throws, and the level is let go.
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.js';
import { meadow } from './support/command.js';
import { openEngine } from './support/engine-page.js';

const open = useBrowser();
const FILES = { 'cave.svg': meadow(200) };

test('Pixi 8: the application, the container and its parts may be destroyed in any order, with any options', async () => {
  const page = await openEngine(open, 'Pixi 8', FILES);
  const faults = await page.evaluate(async () => {
    const { Application, Container, Ticker } = rig;
    const level = await rig.load('cave.svg');
    const parts = {
      app: ({ app }, options) => app.destroy(true, options),
      stage: ({ stage }, options) => stage.destroy(options),
      view: ({ view }, options) => view.destroy(options),
      ground: ({ view }, options) => view.layers.ground.destroy(options),
      tile: ({ tile }, options) => tile.destroyed || tile.destroy(options),
      sprites: ({ view }, options) => view.sprites.destroy(options),
    };
    const names = Object.keys(parts);
    const orders = names.flatMap((first) => names.map((second) => [first, second]));
    const OPTIONS = [undefined, true, { children: true }, { children: true, texture: true, textureSource: true }];

    /** A WebGL context takes long to start, so all but a few have a renderer that does nothing. */
    function blindApp() {
      const app = new Application();
      app.renderer = { screen: rig.app.screen, render() {}, destroy() {} };
      for (const plugin of Application._plugins) plugin.init.call(app, { autoStart: false });
      return app;
    }
    const faults = [];
    function attempt(app, order, options, isInStep) {
      const { stage, ticker } = app;
      const view = stage.addChild(new Container()).addChild(new rig.LevelContainer({ app }));
      const { world, player } = view.play(level, { sprites: { player: () => new Container() } });
      const sprite = view.spriteOf(player);
      level.terrain.carve({ type: 'circle', x: 200, y: 250, radius: 20 });
      view.layers.ground.onRender();
      app.render();
      const scene = { app, stage, view, tile: view.layers.ground.children[0] };
      const texture = scene.tile.texture;
      // Pixi's own application cannot be destroyed twice.
      const all = [...order, 'view', 'app'].filter((name, i, list) => name !== 'app' || list.indexOf(name) === i);
      const destroy = () => {
        for (const name of all) parts[name](scene, options);
      };
      try {
        if (isInStep) {
          world.on('beforeStep', () => view.destroyed || destroy());
          ticker.update(ticker.lastTime + 50);
        } else destroy();
        const freed = [view, sprite, texture].map(({ destroyed }) => destroyed);
        if (![...freed, level.terrain.hitTest(200, 250)].every(Boolean)) throw new Error(`freed: ${freed}`);
      } catch (error) {
        faults.push(`${order} with ${JSON.stringify(options)}${isInStep ? ', in a step' : ''}: ${error.message}`);
      }
    }
    for (const options of OPTIONS) {
      for (const order of orders) attempt(blindApp(), order, options, false);
      for (const name of names) attempt(blindApp(), [name], options, true);
    }
    for (const [options, sharedTicker] of [
      [{ children: true }, false],
      [undefined, false],
      [true, true],
    ]) {
      const app = new Application();
      await app.init({ width: 300, height: 300, autoStart: false, preference: 'webgl', sharedTicker });
      attempt(app, ['app'], options, false);
    }
    return [...faults, ...(Ticker.shared.count > 0 ? ['the shared ticker still has a listener'] : [])];
  });
  expect(faults).toEqual([]);
});

test.each(['Phaser 4', 'Phaser 3'])(
  '%s: the game, the scene and its parts may be destroyed in any order, in a step or during a load',
  async (engine) => {
    const page = await openEngine(open, engine, FILES, { renderer: 'CANVAS' });
    const faults = await page.evaluate(async () => {
      const { start } = rig;
      const level = await rig.load('cave.svg');
      const parts = {
        nothing() {},
        stop: ({ game }) => game.scene.stop('main'),
        remove: ({ game }) => game.scene.remove('main'),
        children: ({ scene }) => {
          for (const child of [...scene.children.list]) child.destroy();
        },
        tiles: ({ layers }) => layers.ground.removeAll(true),
        ground: ({ layers }) => layers.ground.destroy(),
        plugin: ({ view }) => view.destroy(),
        game: ({ game }) => game.destroy(true),
      };
      const faults = [];
      async function attempt(renderer, name, isInStep) {
        const own = await start({ renderer });
        const { world } = own.view.play(level, { sprites: { player: 'square' } });
        level.terrain.carve({ type: 'circle', x: 200, y: 250, radius: 20 });
        own.frame();
        const destroy = () => parts[name]({ ...own, layers: own.view.layers });
        try {
          if (isInStep) {
            const stop = world.on('beforeStep', () => [stop(), destroy()]);
          } else destroy();
          own.frame(50);
          if (name !== 'game' || isInStep) own.frame();
          if (name !== 'game') [own.game.destroy(false), own.frame()];
          if (!level.terrain.hitTest(200, 250)) throw new Error('the edits stay');
        } catch (error) {
          faults.push(`${name} on ${renderer}${isInStep ? ', in a step' : ''}: ${error.message}`);
        }
      }
      for (const name of Object.keys(parts))
        for (const isInStep of [false, true]) await attempt('CANVAS', name, isInStep);
      await attempt('WEBGL', 'nothing', false);

      // What a load does when it ends would be an error in the page.
      for (const [name, isBroken] of ['stop', 'remove', 'game'].flatMap((name) => [
        [name, false],
        [name, true],
      ])) {
        const own = await start({ renderer: 'CANVAS' });
        await new Promise((resolve) => {
          let count = 0;
          const onProgress = () => {
            if (count++ > 0) return;
            parts[name](own);
            own.frame();
            resolve();
            if (isBroken) throw new Error('It breaks.');
          };
          own.scene.load.drawing('late', 'cave.svg', { onProgress }).start();
        });
      }
      await rig.load('cave.svg?again');
      return faults;
    });
    expect(faults).toEqual([]);
  },
);
