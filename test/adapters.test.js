// What garabato/phaser and garabato/pixi both promise, against the real engines.
import { describe, expect, test } from 'vitest';
import { useBrowser } from './support/browser.js';
import { ENGINE_NAMES, openEngine } from './support/engine-page.js';

const open = useBrowser();
const [SKY, GROUND, LEAVES, RED, YELLOW] = ['#0000ff', '#008000', '#800080', '#ff0000', '#ffff00'];

const HAZARD = '#e63946';

const drawing = (width, more = '') => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="300">
  <rect id="background" width="${width}" height="300" fill="${SKY}"/>
  <rect y="200" width="${width}" height="100" fill="${GROUND}"/>
  <rect id="foreground" x="340" y="100" width="40" height="40" fill="${LEAVES}"/>
  <circle id="start_runner" cx="40" cy="180" r="10"/>${more}
</svg>`;
const FILES = {
  'cave.svg': drawing(800),
  'long.svg': drawing(20_000),
  'rope.svg': drawing(
    800,
    '<path id="rope" d="M200 20V60" stroke="#000"/><rect id="goal above=100" x="90" y="160" width="20" height="40"/>',
  ),
  'game.svg': drawing(
    800,
    `<circle id="coin" cx="100" cy="185" r="8"/><rect id="enemy" x="290" y="176" width="24" height="24"/>
    <path id="lift" d="M200 100V20" stroke="#000"/><rect id="crate" x="600" y="160" width="60" height="40"/>`,
  ),
};

describe.each(ENGINE_NAMES)('%s', (engine) => {
  const run = async (program) => (await openEngine(open, engine, FILES)).evaluate(program);

  test('one call shows a loaded drawing, with sprites between its ground and its foreground', async () => {
    const seen = await run(async () => {
      const world = rig.view.show(await rig.load('cave.svg'));
      for (const [x, y] of [
        [340, 120],
        [100, 200],
      ])
        rig.view.attach(rig.sprite(), world.addParticle({ x, y, pinned: true }));
      const at = rig.photograph();
      const scaled = await rig.load('game.svg', { scale: 0.5 });
      return [at(50, 199), at(50, 200), at(335, 120), at(345, 120), at(105, 205), scaled.width];
    });
    expect(seen).toEqual([SKY, GROUND, RED, LEAVES, YELLOW, 400]);
  });

  test('an attached sprite moves and turns evenly at 30, 60 and 144 frames a second', async () => {
    const strides = await run(async () => {
      const level = await rig.load('cave.svg');
      rig.look(0, -5000);
      return [30, 60, 144].map((rate) => {
        const world = rig.view.show(level, { gravity: { x: 0, y: 0 } });
        const points = [0, 1, 2].map((i) => ({ x: 50 + 20 * (i % 2), y: 50 + 10 * i }));
        const body = Object.assign(world.addPolygon({ points, vx: 120 }), { spin: 2 });
        const [sprite, upright] = [{}, { rotate: false }].map((how) => rig.view.attach(rig.sprite(), body, how));
        rig.frame(50);
        const speeds = Array.from({ length: 12 }, () => {
          const { x, rotation } = sprite;
          rig.frame(1000 / rate);
          return [(sprite.x - x) * rate, (sprite.rotation - rotation) * rate, upright.rotation];
        });
        return [...new Set(speeds.map((each) => each.map((speed) => speed.toFixed(1)).join(' ')))];
      });
    });
    expect(strides).toEqual([['120.0 2.0 0.0'], ['120.0 2.0 0.0'], ['120.0 2.0 0.0']]);
  });

  test('on a level wider than any texture, an edit uploads only the tiles that it touches', async () => {
    const seen = await run(async () => {
      const { terrain } = rig.view.show(await rig.load('long.svg'));
      const gl = document.createElement('canvas').getContext('webgl');
      const edit = (change) => {
        rig.gpu.uploads.length = 0;
        change();
        return { at: rig.photograph(), uploads: [...rig.gpu.uploads] };
      };
      const arrival = edit(() => rig.look(19_500, 0));
      const hole = edit(() => terrain.carve({ type: 'circle', x: 19_560, y: 220, radius: 10 }));
      const corner = edit(() => terrain.carve({ type: 'circle', x: 19_656, y: 252, radius: 10 }));
      const unseen = edit(() => terrain.carve({ type: 'circle', x: 60, y: 220, radius: 10 }));
      const painted = edit(() => terrain.paint({ type: 'box', x: 19_700, y: 50, width: 20, height: 20 }, 'hazard'));
      const back = edit(() => rig.look(0, 0));
      return {
        isTooWide: terrain.width > gl.getParameter(gl.MAX_TEXTURE_SIZE),
        arrival: [arrival.at(60, 220), arrival.uploads.length < 20],
        hole: [hole.at(60, 220), hole.at(75, 220), hole.uploads],
        corner: [corner.at(155, 251), corner.at(156, 252), corner.uploads.length],
        unseen: [unseen.uploads, back.at(60, 220)],
        painted: painted.at(200, 50),
      };
    });
    expect(seen).toEqual({
      isTooWide: true,
      arrival: [GROUND, true],
      hole: [SKY, GROUND, [256 * 256]],
      corner: [SKY, SKY, 4],
      unseen: [[], SKY],
      painted: HAZARD,
    });
  });

  test('a piece that falls is drawn as it turns, and its texture goes with it', async () => {
    const seen = await run(async () => {
      const world = rig.view.show(await rig.load('cave.svg'), { gravity: { x: 0, y: 0 } });
      const { terrain } = world;
      terrain.paint({ type: 'box', x: 100, y: 140, width: 10, height: 140 }, 'hazard');
      rig.frame();
      const before = rig.gpu.textures.size;
      let piece;
      const onLoose = (loose) => {
        piece = world.addPiece(loose);
      };
      terrain.carve({ type: 'box', x: 100, y: 175, width: 30, height: 50 }, { onLoose });
      const look = () => {
        const at = rig.photograph();
        return [at(100, 80), at(130, 110), rig.gpu.textures.size - before];
      };
      const upright = look();
      piece.spin = Math.PI;
      for (let i = 0; i < 10; i++) rig.frame(50);
      const turned = look();
      world.remove(piece);
      return [upright, turned, look()];
    });
    expect(seen).toEqual([
      [HAZARD, SKY, 1],
      [SKY, HAZARD, 1],
      [SKY, SKY, 0],
    ]);
  });

  test('a body wears the picture that it was made from, hole and all', async () => {
    const seen = await run(async () => {
      const world = rig.view.show(await rig.load('cave.svg'), { gravity: { x: 0, y: 0 } });
      const isInk = (at) => Math.abs(((at >> 2) % 60) - 30) > 10;
      const data = new Uint8ClampedArray(4 * 60 * 20).map((_, at) => (at % 4 !== 2 && isInk(at) ? 255 : 0));
      world.addBody({ picture: { left: 100, top: 100, width: 60, height: 20, data } }).spin = Math.PI;
      const look = () => {
        const at = rig.photograph();
        return [at(110, 110), at(130, 110), at(130, 90)];
      };
      const level = look();
      for (let i = 0; i < 10; i++) rig.frame(50);
      return [level, look()];
    });
    expect(seen).toEqual([
      [YELLOW, SKY, SKY],
      [SKY, SKY, YELLOW],
    ]);
  });

  test('a platform wears its picture as it turns, and zones are drawn behind the ground until they go', async () => {
    const seen = await run(async () => {
      const world = rig.view.show(await rig.load('cave.svg'));
      const data = new Uint8ClampedArray(4 * 60 * 20).map((_, at) => (at % 4 === 2 ? 0 : 255));
      const picture = { left: 100, top: 100, width: 60, height: 20, data };
      world.addPlatform({ picture, pivot: { x: 100, y: 110 }, spin: Math.PI });
      const zones = [
        world.addZone({ picture: { ...picture, left: 200, top: 190 }, wind: { x: 1, y: 0 } }),
        world.addZone({ shape: { type: 'box', x: 40, y: 200, width: 40, height: 40 }, fluid: {} }),
      ];
      const look = () => {
        const at = rig.photograph();
        return [at(150, 110), at(100, 160), at(230, 195), at(230, 205), at(40, 205), at(40, 188) === at(40, 170)];
      };
      const before = look();
      for (const zone of zones) world.remove(zone);
      for (let i = 0; i < 10; i++) rig.frame(50);
      return [before, look()];
    });
    expect(seen).toEqual([
      [YELLOW, SKY, YELLOW, GROUND, GROUND, false],
      [SKY, YELLOW, SKY, GROUND, GROUND, true],
    ]);
  });

  test('no seam shows between tiles at any zoom', async () => {
    const colors = await run(async () => {
      rig.view.show(await rig.load('cave.svg'));
      const found = new Set();
      for (const zoom of [0.77, 1, 1.31, 3.7]) {
        rig.look(230.3, 240.4, zoom);
        const at = rig.photograph();
        for (let x = 0; x < 400; x++) for (let y = 0; y < 55 * zoom; y++) found.add(at(x, y));
      }
      return [...found];
    });
    expect(colors).toEqual([GROUND]);
  });

  test('the debug drawing marks the edge of the ground, and frees its texture when it is turned off', async () => {
    const seen = await run(async () => {
      rig.view.show(await rig.load('cave.svg'));
      rig.look(300, 150, 2);
      const edge = (debug) => {
        rig.view.debug = debug;
        const at = rig.photograph();
        return { red: [at(21, 99), at(21, 100), at(21, 110)], textures: rig.gpu.textures.size };
      };
      return [edge(false), edge(true), edge(false)];
    });
    const [off, on, offAgain] = seen;
    // The segments are #00a6fb, over three quarters of each of the two rows.
    expect(on.red.map((color) => Number.parseInt(color.slice(3, 5), 16) > 110)).toEqual([true, true, true]);
    expect([on.red[2], on.textures, offAgain]).toEqual([GROUND, off.textures + 1, off]);
  });

  test("the game's enemies, lifts and coins wear the developer's sprites, through a stomp and a restart", async () => {
    const seen = await run(async () => {
      const { view } = rig;
      const made = {};
      const note = (thing, { kind }) => {
        made[kind] = thing;
        return rig.sprite();
      };
      const sprites = { player: note, enemy: 'square', lift: 'square', crate: 'square', coin: note };
      const game = view.play(await rig.load('game.svg'), { sprites });
      const find = (kind) => game.world.things.find((thing) => game.markerOf(thing)?.kind === kind);
      const counts = [rig.sprites().length];
      for (let i = 0; i < 3; i++) rig.frame(50);
      const enemy = view.spriteOf(find('enemy'));
      const at = rig.photograph();
      const looks = [at(Math.round(enemy.x) - 5, 188), at(155, 106), at(245, 106), at(255, 106)];
      const crate = view.spriteOf(find('crate')).getBounds();
      game.player.teleport(100, 180);
      rig.frame(50);
      counts.push(rig.sprites().length);
      game.player.teleport(enemy.x, 150);
      for (let i = 0; i < 6; i++) rig.frame(50);
      counts.push(rig.sprites().length);
      game.restart();
      const isNew = view.spriteOf(game.player).x === 40 && made.start === game.player;
      rig.frame();
      counts.push(rig.sprites().length);
      return { counts, looks, crate: [crate.width, crate.height].map(Math.round), coins: game.coins, isNew };
    });
    // The enemy walks left, and so is mirrored. The lift is 96 px wide.
    const looks = [YELLOW, RED, YELLOW, SKY];
    expect(seen).toEqual({ counts: [5, 4, 3, 4], looks, crate: [60, 40], coins: 1, isNew: true });
  });

  test('a rope wears its texture at each joint, and a flag stands where it is drawn however high it reaches', async () => {
    const seen = await run(async () => {
      const game = rig.view.play(await rig.load('rope.svg'), { sprites: { rope: 'square', goal: 'square' } });
      const places = rig.sprites().map(({ x, y }) => [x, y].map(Math.round));
      game.restart();
      rig.frame();
      return [places, rig.sprites().length];
    });
    expect(seen).toEqual([[[100, 180], ...[20, 30, 40, 50, 60].map((y) => [200, y])], 6]);
  });

  test('a sprite goes with its thing unless it is detached, and a destroyed sprite leaves its thing', async () => {
    const seen = await run(async () => {
      const world = rig.view.show(await rig.load('cave.svg'));
      const things = [10, 30, 50].map((x) => world.addParticle({ x, y: 0 }));
      const sprites = things.map((thing) => rig.view.attach(rig.sprite(), thing));
      rig.view.detach(sprites[1]);
      sprites[2].destroy();
      for (const thing of things.slice(0, 2)) world.remove(thing);
      rig.frame(50);
      return [sprites.map(rig.isDestroyed), things[2].alive, rig.view.spriteOf(things[2])];
    });
    expect(seen).toEqual([[true, false, true], true, null]);
  });

  test('it can be paused and slowed', async () => {
    const steps = await run(async () => {
      const world = rig.view.show(await rig.load('cave.svg'));
      return [{}, { paused: true }, { paused: false, timeScale: 0.5 }].map((settings) => {
        Object.assign(rig.view, settings);
        rig.frame(100);
        return Math.round(world.time * 60);
      });
    });
    expect(steps).toEqual([6, 6, 9]);
  });

  test('the next level, even from a handler, frees the last and undoes its edits unless they are to be kept', async () => {
    const seen = await run(async () => {
      const level = await rig.load('game.svg');
      const pit = { type: 'box', x: 40, y: 220, width: 60, height: 60 };
      const round = (options) => {
        const game = rig.view.play(level, { sprites: { player: 'square' }, ...options });
        const hasGround = level.terrain.hitTest(40, 220);
        level.terrain.carve(pit);
        rig.frame();
        return { game, state: [hasGround, rig.gpu.textures.size, rig.sprites().length] };
      };
      const { game, state } = round();
      const off = game.world.on('afterStep', () => {
        off();
        rig.view.play(level, { sprites: { player: 'square' } });
      });
      rig.frame(50);
      const states = [state, round().state, round({ keepEdits: true }).state];
      rig.view.clear();
      rig.frame();
      return {
        states,
        left: [level.terrain.hitTest(40, 220), rig.sprites().length, rig.view.world],
        at: rig.photograph()(200, 250),
      };
    });
    const [[, textures]] = seen.states;
    expect(seen).toEqual({ states: Array(3).fill([true, textures, 1]), left: [false, 0, null], at: '#ffffff' });
  });

  test('a wrong call says what to do, and leaves the level as it was', async () => {
    const seen = await run(async () => {
      const refusal = (call) => {
        try {
          call();
        } catch ({ name, message }) {
          return `${name}: ${message}`;
        }
      };
      const { view } = rig;
      const early = refusal(() => view.attach(rig.sprite(), {}));
      const level = await rig.load('cave.svg');
      const world = view.show(level);
      const ball = world.addParticle({ x: 0, y: 0 });
      const refusals = [
        () => view.show(Promise.resolve(level)),
        () => view.show(level, { stepRate: 0 }),
        () => view.play(level, { sprites: { enemies: 'square' } }),
        () => view.play(level, { sprites: { coin: 'sqare' } }),
        () => view.play(level, { hero: 'plumber' }),
        () => view.attach(ball, rig.sprite()),
        () => view.attach(rig.sprite(), level.markers[0]),
      ].map(refusal);
      return [early, ...refusals, view.world === world, rig.photograph()(200, 250)];
    });
    const about = [
      'No level is shown',
      'level must',
      'stepRate must',
      'Each key of sprites',
      'sprites.coin must',
      'hero must',
    ];
    const messages = [...about, 'sprite must', 'thing must'].map((start) =>
      expect.stringMatching(`^GarabatoError: ${start}`),
    );
    expect(seen).toEqual([...messages, true, GROUND]);
  });
});
