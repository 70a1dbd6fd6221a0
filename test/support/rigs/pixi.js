// Runs in the page: a Pixi application whose frames the test takes.
import { LevelContainer, loadDrawing } from 'garabato/pixi';
import { Application, Assets, Cache, Container, extensions, Sprite, Texture, Ticker } from 'pixi.js';
import { gpu, photograph, SCREEN, spriteCanvas } from './screen.js';

export async function start() {
  extensions.add(loadDrawing);
  const app = new Application();
  await app.init({ ...SCREEN, background: '#ffffff', autoStart: false, preference: 'webgl' });
  document.body.append(app.canvas);
  Cache.set('square', Texture.from(spriteCanvas()));
  const view = app.stage.addChild(new LevelContainer({ app }));
  let now = 0;
  app.ticker.update(now);
  return {
    Application,
    Assets,
    Container,
    Ticker,
    LevelContainer,
    app,
    gpu,
    view,
    frame(ms = 1000 / 60) {
      now += ms;
      app.ticker.update(now);
    },
    photograph() {
      app.render();
      return photograph(app.canvas);
    },
    load: (src, data) => Assets.load({ src, parser: 'drawing', data }),
    /** Puts a place of the level in the top left corner of the screen. */
    look: (x, y, zoom = 1) => view.updateTransform({ x: -x * zoom, y: -y * zoom, scaleX: zoom, scaleY: zoom }),
    sprite: () => new Sprite({ texture: Cache.get('square'), anchor: 0.5 }),
    sprites: () => view.sprites.children,
    isDestroyed: (sprite) => sprite.destroyed,
  };
}
