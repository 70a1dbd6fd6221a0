// Drawn things and sliding scenery on the screen: in a View, and in each engine.
import { describe, expect, test } from 'vitest';
import { alive, cat, floor, house, INKS, layer, svgOf } from './support/alive-games.js';
import { useBrowser } from './support/browser.js';
import { meadow, ROOT } from './support/command.js';
import { ENGINE_NAMES, openEngine } from './support/engine-page.js';
import { serveStatic } from './support/static-site.js';

const open = useBrowser();
const hex = (color) => `#${color.map((tone) => tone.toString(16).padStart(2, '0')).join('')}`;
const [CAT, NOSE, SAILS, HOUSE, WATER, DOOR] = ['cat', 'nose', 'sails', 'house', 'water', 'door'].map((ink) =>
  hex(INKS[ink]),
);

/** Stripes half a px wide, which only a sharp picture can show. */
const STRIPES = Array.from({ length: 20 }, (_, i) => [200 + i, 240, 0.5, 20]);
const DRAWING = svgOf(
  [
    layer('background parallax=0.5', INKS.door, [300, 200, 20, 20]),
    floor(2000),
    alive(
      {
        name: 'flag',
        children: [layer('Layer 1', [255, 255, 255], [200, 240, 20, 20]), layer('Layer 2', INKS.nose, ...STRIPES)],
      },
      layer('platform spin=1.5708', INKS.sails, [240, 145, 100, 10]),
      layer('water', INKS.water, [350, 250, 40, 70]),
      house(120),
      cat(40),
    ),
  ],
  2000,
);

/** In the page. `stage` has the game, and can step it, look from a corner with a zoom, and photograph. */
async function watch() {
  const { game, step, look, photograph } = await window.stage();
  const [seen, colorsAt] = [{}, (...points) => points.map((point, _, __, at = photograph()) => at(...point))];
  look(0, 100, 1);
  step(1);
  seen.drawn = colorsAt([48, 192], [67, 181], [150, 150], [330, 50], [370, 170], [370, 210], [310, 110]);
  game.player.input = { move: -0.01, jump: false };
  step(2);
  game.player.input = { move: 0, jump: false };
  step(57);
  seen.later = colorsAt([45, 181], [65, 181], [290, 10]);
  look(400, 100, 1);
  seen.slid = colorsAt([110, 110]);
  look(190, 230, 4);
  step(30);
  seen.zoomed = colorsAt([80, 80], [83, 80]);
  return seen;
}

const EXPECTED = {
  drawn: [CAT, NOSE, HOUSE, SAILS, WATER, hex(INKS.grass), DOOR],
  // The cat has turned to the left, and the platform through a right angle.
  later: [NOSE, CAT, SAILS],
  slid: [DOOR],
  zoomed: [NOSE, '#ffffff'],
};

test("a View that is given only a game's World shows its pictures: turned, mirrored, sliding and sharp", async () => {
  const html = '<body style="margin: 0"><canvas style="width: 400px; height: 300px">';
  const page = await open(await serveStatic(ROOT, { 'index.html': html, 'game.svg': DRAWING }));
  await page.addScriptTag({
    content: `window.stage = async () => {
      const [{ createGame }, { loadLevel }, { View }] = await Promise.all(['game', 'level', 'canvas'].map((name) => import('/dist/' + name + '.js')));
      const game = createGame(await loadLevel('game.svg'));
      const view = new View(document.querySelector('canvas'), { world: game.world, level: game.level });
      return {
        game,
        step(count) { while (count-- > 0) { game.world.step(); view.draw(); } },
        look: (x, y, zoom) => Object.assign(view.camera, { x: x + 200 / zoom, y: y + 150 / zoom, zoom }),
        photograph() {
          view.draw();
          return (x, y) => '#' + [...view.context.getImageData(x, y, 1, 1).data.slice(0, 3)].map((tone) => tone.toString(16).padStart(2, '0')).join('');
        },
      };
    };`,
  });
  expect(await page.evaluate(watch)).toEqual(EXPECTED);
});

describe.each(ENGINE_NAMES)('%s', (engine) => {
  test('shows the same with no sprites, and gives none to what is drawn', async () => {
    const page = await openEngine(open, engine, { 'game.svg': DRAWING });
    await page.evaluate(() => {
      window.stage = async () => ({
        game: rig.view.play(await rig.load('game.svg'), { sprites: { player: 'square', goal: 'square' } }),
        step: (count) => Array.from({ length: count }, () => rig.frame()),
        look: rig.look,
        photograph: () => rig.photograph(),
      });
    });
    expect(await page.evaluate(watch)).toEqual(EXPECTED);
    const sprites = await page.evaluate(() => {
      const before = rig.sprites().length;
      rig.view.play(rig.view.level, { sprites: { player: 'square', goal: 'square' }, pictures: false });
      return [before, rig.sprites().length];
    });
    expect(sprites).toEqual([0, 2]);
  });

  test("a texture in place of a drawn crate's picture is as large as the drawing", async () => {
    const ball = '<g id="alive"><ellipse id="crate" cx="200" cy="200" rx="30" ry="20"/></g></svg>';
    const page = await openEngine(open, engine, { 'game.svg': meadow().replace('</svg>', ball) });
    const size = await page.evaluate(async () => {
      rig.view.play(await rig.load('game.svg'), { sprites: { crate: 'square' }, pictures: false });
      const [{ displayWidth, displayHeight, width, height }] = rig.sprites();
      return [displayWidth ?? width, displayHeight ?? height];
    });
    expect(size).toEqual([expect.closeTo(60, 0), expect.closeTo(40, 0)]);
  });
});
