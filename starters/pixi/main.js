import { Keyboard } from 'garabato/canvas';
import { LevelContainer } from 'garabato/pixi';
import { Application, Assets, Text } from 'pixi.js';
// Draw in level.svg and save: the running game changes with it.
import level from './level.svg?level';

// Each kind of thing wears the picture of its name, from public/.
const KINDS = ['player', 'enemy', 'coin', 'lift', 'crate', 'rope', 'checkpoint', 'goal'];

async function main() {
  const app = new Application();
  await app.init({ resizeTo: window, background: '#e9e0cc', resolution: devicePixelRatio, autoDensity: true });
  document.body.append(app.canvas);
  await Assets.load(KINDS.map((alias) => ({ alias, src: `${alias}.svg`, data: { resolution: 3 } })));
  const view = app.stage.addChild(new LevelContainer({ app }));
  const style = { fontSize: 24, fontWeight: 'bold', fill: '#2b2d42' };
  const score = app.stage.addChild(new Text({ x: 16, y: 16, style }));
  const keyboard = new Keyboard();
  let game;
  let stomps;

  function start() {
    game = view.play(level, { sprites: Object.fromEntries(KINDS.map((kind) => [kind, kind])) });
    stomps = 0;
    view.camera.target = game.player;
    game.world.on('beforeStep', () => {
      game.player.input = keyboard.read();
    });
    game.world.on('stomp', () => stomps++);
  }
  start();
  addEventListener('keydown', ({ code }) => code === 'KeyR' && start());

  app.ticker.add(() => {
    // From the last checkpoint, with a new player.
    if (game.status === 'lost') game.restart();
    score.text = game.status === 'won' ? 'You win! R to play again' : `Coins ${game.coins}   Stomps ${stomps}`;
  });
}

main();
