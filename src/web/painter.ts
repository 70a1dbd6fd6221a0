// A worker that draws a level's SVG as sharp as the screen, while the baked level is being played.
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
      const transfer = Object.values(pictures ?? {}).flatMap((picture) => picture?.data.buffer ?? []);
      postMessage(pictures, { transfer });
    })
    .catch(reportError);
});
