import { join } from 'node:path';
import { ROOT } from './command.js';

/** A page for a drawing of 300 × 150 px, with `level`, `world` and `view`, and `shot()`, which draws and returns the canvas's bytes. */
export async function startView(open, drawing, zoom) {
  const page = await open('about:blank');
  await page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    const body = `<canvas style="width: ${300 * zoom}px; height: ${150 * zoom}px; margin: 17px; border: 3px solid">`;
    return route.fulfill(name ? { path: join(ROOT, 'dist', name) } : { contentType: 'text/html', body });
  });
  await page.goto('http://localhost/');
  await page.evaluate(`(async () => {
    for (const name of ['index', 'level', 'canvas']) Object.assign(window, await import('/' + name + '.js'));
  })()`);
  await page.evaluate(async (svg) => {
    window.level = await loadLevel(svg);
    window.world = new World({ terrain: level.terrain });
    window.view = new View(document.querySelector('canvas'), { world, level });
    window.shot = (of = view) => {
      of.draw();
      return of.context.getImageData(0, 0, of.canvas.width, of.canvas.height).data;
    };
    window.colorAt = (x, y) => [
      ...view.context.getImageData(x * view.camera.scale, y * view.camera.scale, 1, 1).data.slice(0, 3),
    ];
    /** The level px of each screen px that differs. */
    window.differences = (before, after) => {
      const { canvas, camera } = view;
      const places = [];
      for (let at = 0; at < before.length / 4; at++) {
        if ([0, 1, 2].every((i) => Math.abs(before[4 * at + i] - after[4 * at + i]) < 3)) continue;
        places.push({
          x: ((at % canvas.width) + 0.5) / camera.scale,
          y: (Math.floor(at / canvas.width) + 0.5) / camera.scale,
        });
      }
      return places;
    };
  }, drawing);
  return page;
}
