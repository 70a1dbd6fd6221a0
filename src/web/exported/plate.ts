// A level's picture for the map. It is cut from the level in the page, so it adds nothing to the file.
import type { Level } from '../../level/index.ts';
import { paperFor } from '../../level/paper.ts';
import { make } from '../shell/dom.ts';

/** In px: the picture's size, and the most of the level's width that it shows. */
const PLATE = { width: 600, height: 300 };
const MOST_SPAN = 1200;

/** It shows the part round the start. */
export async function plateOf({
  width,
  height,
  terrain,
  markers,
  background,
  foreground,
}: Level): Promise<HTMLCanvasElement> {
  const start = markers.find(({ kind }) => kind === 'start') ?? { x: 0, y: 0 };
  const across = Math.min(width, 2 * height, MOST_SPAN);
  const down = Math.ceil(across / 2);
  const left = Math.max(0, Math.min(start.x - across / 2, width - across));
  const top = Math.max(0, Math.min(start.y - down / 2, height - down));
  const canvas = make('canvas', PLATE);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const ground = terrain.toPixels();
  Object.assign(context, { fillStyle: `rgb(${paperFor(ground).join(' ')})`, imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, PLATE.width, PLATE.height);
  for (const picture of [background, ground, ...markers.map((marker) => marker.picture), foreground]) {
    if (!picture) continue;
    const corner = { left: 0, top: 0, ...picture };
    const [x, y] = [left - corner.left, top - corner.top];
    if (x >= picture.width || y >= picture.height || x + across <= 0 || y + down <= 0) continue;
    const whole = new ImageData(picture.data as ImageDataArray, picture.width, picture.height);
    context.drawImage(await createImageBitmap(whole, x, y, across, down), 0, 0, PLATE.width, PLATE.height);
  }
  return canvas;
}
