// Runs in the page: a Phaser game whose frames the test takes.
import { GarabatoPlugin, judgeArcadeStomp } from 'garabato/phaser';
import * as Phaser from 'phaser';
import { gpu, photograph, SCREEN, spriteCanvas } from './screen.js';

export async function start({ renderer = 'WEBGL', ...config }) {
  const game = new Phaser.Game({
    ...SCREEN,
    ...config,
    type: renderer === 'CANVAS' ? Phaser.CANVAS : Phaser.WEBGL,
    banner: false,
    antialiasGL: false,
    audio: { noAudio: true },
    backgroundColor: '#ffffff',
    plugins: { scene: [{ key: 'garabato', plugin: GarabatoPlugin, mapping: 'garabato' }] },
  });
  const scene = await new Promise((resolve) => {
    game.scene.add('main', { create: () => resolve(game.scene.getScene('main')) }, true);
  });
  await new Promise((resolve) => game.events.once('postrender', resolve));
  game.loop.sleep();
  game.textures.addCanvas('square', spriteCanvas());
  let now = 0;
  return {
    judgeArcadeStomp,
    start,
    game,
    scene,
    gpu,
    view: scene.garabato,
    frame(ms = 1000 / 60) {
      now += ms;
      game.step(now, ms);
    },
    photograph() {
      this.frame(0);
      return photograph(game.canvas);
    },
    /** Resolves to the level, or to undefined. */
    load: (url, options) =>
      new Promise((resolve) => {
        scene.load.drawing(url, url, options).once('complete', () => resolve(game.cache.custom.drawing.get(url)));
        scene.load.start();
      }),
    /** Puts a place of the level in the top left corner of the screen. */
    look: (x, y, zoom = 1) =>
      scene.cameras.main.setZoom(zoom).centerOn(x + SCREEN.width / 2 / zoom, y + SCREEN.height / 2 / zoom),
    sprite: () => scene.add.image(0, 0, 'square'),
    sprites: () => scene.children.list.filter(({ texture }) => texture?.key === 'square'),
    isDestroyed: (sprite) => !sprite.scene,
  };
}
