// A worker that draws a level's SVG as sharp as the screen, while the baked level is being played.
import { redrawLayers } from '../canvas/index.ts';
import { loadLevel } from '../level/index.ts';

export interface Order {
  /** Its address. */
  drawing: string;
  density: number;
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  loadLevel(new URL(data.drawing))
    .then((level) => {
      const pictures = level.redraw?.(data.density);
      const layers = redrawLayers(level, data.density);
      const all = [...Object.values(pictures ?? {}), ...layers.map((layer) => layer?.picture)];
      const transfer = [...new Set(all.flatMap((picture) => picture?.data.buffer ?? []))];
      postMessage(pictures && { ...pictures, layers }, { transfer });
    })
    .catch(reportError);
});
