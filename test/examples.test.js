import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until, useBrowser } from './support/browser.js';
import { play, ROOT } from './support/command.js';

const open = useBrowser();

/** Opens an example. What it exports is the page's `example`, and `point` moves the mouse to a place in the level. */
async function start(name) {
  const page = await open(`${await play([])}${name}.html`, { viewport: { width: 700, height: 480 } });
  // As text, because the test runner would rewrite the import.
  await page.evaluate(`import('./${name}.js').then((example) => void Object.assign(window, { example }))`);
  await until(page, () => example.world.time > 0.3);
  const point = async (x, y) => {
    const place = await page.evaluate(
      ([x, y]) => {
        const { camera, canvas } = example.view;
        const { left, top } = canvas.getBoundingClientRect();
        return [left + (x - camera.bounds.left) * camera.scale, top + (y - camera.bounds.top) * camera.scale];
      },
      [x, y],
    );
    await page.mouse.move(...place);
  };
  const stroke = async (places, button = 'left') => {
    await point(...places[0]);
    await page.mouse.down({ button });
    for (const place of places.slice(1)) await point(...place);
    await page.mouse.up({ button });
  };
  return { page, point, stroke };
}

test.each(readdirSync(join(ROOT, 'examples')))('%s imports only the package, and the page lists it', (file) => {
  const imported = [...readFileSync(join(ROOT, 'examples', file), 'utf8').matchAll(/ from '(.*)'/g)];
  expect(imported.map(([, name]) => name.split('/')[0])).toEqual(imported.map(() => 'garabato'));
  expect(readFileSync(join(ROOT, 'src/web/extras.ts'), 'utf8')).toContain(file.replace('.ts', '.html'));
});

test('artillery: a shell digs and knocks back, a rock falls, and the rope lifts', async () => {
  const { page, point, stroke } = await start('artillery');
  await until(page, () => example.hero.grounded);
  await point(200, 60);
  await page.keyboard.down('Shift');
  await page.keyboard.down('w');
  await until(page, () => example.hero.y < 280 && example.world.links.length === 1);
  await page.keyboard.up('w');
  await page.keyboard.up('Shift');
  await until(page, () => example.world.links.length === 0);

  // A knock and a fall are over in a moment, so the page watches for them on every step.
  await page.evaluate(() => {
    const { world, hero } = example;
    hero.teleport(100, 345);
    world.on('afterStep', () => {
      window.wasKnocked ||= hero.vx < -100;
      window.hasFallen ||= world.things.some(({ picture, y }) => picture && y > 220);
    });
  });
  await until(page, () => example.hero.grounded);
  await stroke([[200, 450]]);
  await until(page, () => window.wasKnocked && !example.world.terrain.hitTest(125, 385));

  await page.evaluate(() => {
    example.world.addParticle({ x: 790, y: 85, vx: 600 }).data = 'shell';
  });
  await until(page, () => window.hasFallen);
});

test('cart: it drives to the flag on a line that the player draws', async () => {
  const { page, stroke } = await start('cart');
  const road = Array.from({ length: 13 }, (_, i) => i / 12).map((t) => [
    150 + 675 * t,
    203 + 180 * Math.sin((t * Math.PI) / 2),
  ]);
  await stroke(road);
  await page.keyboard.down('ArrowRight');
  await page.getByText('Delivered!').waitFor({ timeout: 60_000 });
  await stroke(
    [
      [300, 200],
      [300, 350],
    ],
    'right',
  );
  expect(
    await page.evaluate(() => [300, 375].map((x) => example.world.raycast({ x, y: 0 }, { x, y: 560 }) !== null)),
  ).toEqual([false, true]);
});

test('toy box: every kind of body is there to drag, cut and blast, also under the debug overlay', async () => {
  const { page, point, stroke } = await start('toys');
  await page.keyboard.press('g');
  const kinds = await page.evaluate(() => [...new Set(example.world.things.map(({ kind }) => kind))].sort().join(' '));
  expect(kinds).toBe('blob character cloth particle polygon ragdoll rope triangle wheel');
  await point(877, 418);
  await page.mouse.down();
  await point(740, 330);
  await until(page, () => example.world.overlap({ type: 'circle', x: 740, y: 330, radius: 1 })[0]?.kind === 'polygon');
  await page.mouse.up();
  await stroke([
    [50, 125],
    [450, 125],
  ]);
  const cut = await page.evaluate(() =>
    example.world.things.filter(({ links }) => links?.some(({ alive }) => !alive)).map(({ kind }) => kind),
  );
  expect(cut).toEqual(['cloth', 'rope']);
  await stroke([[950, 290]], 'right');
  await until(page, () => example.view.debug && example.world.things.some(({ picture, y }) => picture && y > 330));
});
