import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.js';
import { startView } from './support/view-page.js';

const open = useBrowser();

/** Stripes half a px wide, which only a sharp picture can show, on the ground and on a block that hangs by a stem. */
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="150">
  <pattern id="stripes" width="1" height="1" patternUnits="userSpaceOnUse">
    <rect width="1" height="1" fill="#f00"/><rect width="0.5" height="1" fill="#00f"/>
  </pattern>
  <path d="M0 100h300v50H0zM198 0h4v30h18v30h-40V30h18z" fill="url(#stripes)"/>
  <rect id="oneway" x="20" y="50" width="60" height="4" fill="#080"/>
</svg>`;
const PAPER = [250, 246, 236];

const start = (zoom) => startView(open, DRAWING, zoom);

test.each([1, 2])(
  'at zoom %d, a carve redraws only its own pixels, and the art round it stays as it was',
  async (zoom) => {
    const page = await start(zoom);
    const seen = await page.evaluate(() => {
      const before = shot();
      let written = 0;
      const { putImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
        written += image.width * image.height;
        putImageData.call(this, image, ...place);
      };
      level.terrain.carve({ type: 'circle', x: 128, y: 125, radius: 10 });
      const changed = differences(before, shot());
      const reach = Math.max(...changed.map(({ x, y }) => Math.hypot(x - 128, y - 125)));
      return {
        written,
        reach,
        area: changed.length,
        colors: [colorAt(128, 125), colorAt(139, 125), colorAt(139.5, 125)],
      };
    });
    expect(seen.written).toBeLessThan(26 * 26 * zoom * zoom);
    expect(seen.reach).toBeLessThan(10 + 0.75 / zoom);
    expect(seen.area).toBeGreaterThan(300 * zoom * zoom);
    expect(seen.colors[0]).toEqual(PAPER);
    if (zoom === 2) expect(seen.colors.slice(1).join(' ')).toBe('0,0,255 255,0,0');
  },
);

test('a sharp view that followed many edits shows what a new one does', async () => {
  const page = await start(2);
  const seen = await page.evaluate(() => {
    const { terrain } = level;
    for (let i = 0; i < 40; i++) {
      if (i % 3 === 0) view.draw();
      const shape = { type: 'circle', x: (i * 67.3) % 300, y: (i * 41.7) % 150, radius: 3 + (i % 17) };
      if (i % 2) terrain.carve(shape);
      else terrain.paint(shape, ['ice', 'oneway', 'rock'][i % 3]);
    }
    terrain.paint({ type: 'box', x: 280, y: 10, width: 8, height: 8 }, 'hazard');
    terrain.carve({ type: 'box', x: 30, y: 52, width: 8, height: 8 });
    const followed = shot();
    const colors = [colorAt(280, 10), colorAt(30, 52)];
    return { colors, differences: differences(followed, shot(new View(view.canvas, { world, level }))) };
  });
  expect(seen).toEqual({ colors: [[230, 57, 70], PAPER], differences: [] });
});

test('a piece looks as it did in the terrain, and takes its picture along', async () => {
  const page = await start(2);
  const seen = await page.evaluate(() => {
    let piece;
    level.terrain.carve(
      { type: 'box', x: 200, y: 20, width: 10, height: 20 },
      {
        onLoose: (loose) => {
          piece = loose;
        },
      },
    );
    const before = shot();
    const color = colorAt(190, 45);
    world.addPiece(piece);
    const changed = differences(before, shot());
    while (world.time < 1) world.step();
    view.draw();
    return {
      changed,
      left: colorAt(190, 45),
      strays: colorAt(190, 85).map((value, i) => Math.abs(value - color[i]) > 40),
    };
  });
  expect(seen).toEqual({ changed: [], left: PAPER, strays: [false, false, false] });
});

test('a platform is drawn as it turns, a ring with its hole, and each kind of zone behind the ground', async () => {
  const page = await start(2);
  const seen = await page.evaluate(() => {
    const box = (x, y, width, height) => ({ type: 'box', x, y, width, height });
    /** The box round what a thing changes on the screen, to the nearest 5 px. */
    const drawn = (thing) => {
      const before = shot();
      world.remove(thing);
      const places = differences(before, shot());
      return [Math.min, Math.max].flatMap((end) =>
        ['x', 'y'].map((axis) => 5 * Math.round(end(...places.map((at) => at[axis])) / 5)),
      );
    };
    const shape = box(120, 90, 40, 60);
    const zones = [{ fluid: {} }, { wind: { x: 9, y: 0 } }, { gravity: { x: 0, y: -9 } }, { ladder: true }];
    const picture = { left: 100, top: 30, width: 40, height: 10, data: new Uint8ClampedArray(1600).fill(255) };
    const platforms = [{ shape: box(120, 35, 40, 10) }, { picture }].map((options) => {
      const platform = world.addPlatform({ ...options, pivot: { x: 100, y: 35 } });
      platform.teleport(100, 35, Math.PI / 2);
      return drawn(platform);
    });
    const effects = zones.map((effect) => drawn(world.addZone({ shape, ...effect })));
    world.addBody({ shapes: [box(120, 10, 40, 6), box(120, 50, 40, 6), box(100, 30, 6, 40), box(140, 30, 6, 40)] });
    view.draw();
    return { platforms, effects, ring: [colorAt(120, 30), colorAt(120, 10)] };
  });
  expect(seen).toEqual({
    platforms: Array(2).fill([95, 35, 105, 75]),
    effects: Array(4).fill([100, 60, 140, 100]),
    ring: [PAPER, [142, 202, 230]],
  });
});

test('a pointer is found in the level, past the margin and border of the canvas', async () => {
  const page = await start(2);
  await page.evaluate(() => {
    view.draw();
    addEventListener('pointerdown', (event) => Object.assign(window, { place: view.toWorld(event) }));
  });
  await page.mouse.click(8 + 20 + 200, 8 + 20 + 100);
  expect(await page.evaluate(() => place)).toEqual({ x: 100, y: 50 });
});

test('a wheel shows its turning, a cut rope its gap, and a thing its own colour', async () => {
  const page = await start(2);
  const seen = await page.evaluate(() => {
    world.gravity = { x: 0, y: 0 };
    const wheel = world.addWheel({ x: 120, y: 50, radius: 20 });
    world.addRope({ from: { x: 260, y: 10 }, to: { x: 260, y: 90 } });
    view.colorOf = (thing) => (thing === wheel ? '#00ff00' : undefined);
    view.draw();
    const before = [colorAt(126, 56), colorAt(260, 45)];
    wheel.spin = Math.PI / 2;
    world.cut({ x: 250, y: 45 }, { x: 270, y: 45 });
    while (world.time < 1) world.step();
    view.draw();
    return [...before, colorAt(126, 56), colorAt(260, 45)];
  });
  expect(seen[1]).not.toEqual(PAPER);
  expect([seen[0], seen[2], seen[3]]).toEqual([[0, 255, 0], [255, 255, 255], PAPER]);
});

test('with outlineCuts, a line of ink runs round a hole and nowhere else, and goes when the hole is undone', async () => {
  const page = await start(2);
  const seen = await page.evaluate(() => {
    const untouched = shot();
    const snapshot = world.snapshot();
    level.terrain.carve({ type: 'circle', x: 100, y: 125, radius: 15 });
    const plain = shot();
    view.outlineCuts = true;
    const radii = differences(plain, shot()).map(({ x, y }) => Math.hypot(x - 100, y - 125));
    const rim = colorAt(115, 125);
    world.restore(snapshot);
    return { least: Math.min(...radii), most: Math.max(...radii), rim, left: differences(untouched, shot()).length };
  });
  expect(seen).toMatchObject({ rim: [0x2b, 0x2d, 0x42], left: 0 });
  expect(seen.least).toBeGreaterThan(13);
  expect(seen.most).toBeLessThan(17);
});
