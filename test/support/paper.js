// A photo of a sheet of paper on a table, taken askew and in a shadow, with a level and a hero drawn on it.

/** As shares of the photo: the sheet's top left, top right, bottom right and bottom left. */
export const CORNERS = [
  [0.14, 0.12],
  [0.9, 0.16],
  [0.86, 0.9],
  [0.1, 0.86],
];
/** As shares of the sheet: the floor's height, the hero, and a flag. */
export const DRAWN = { floor: 0.8, hero: [0.2, 0.72], flag: [0.8, 0.72] };

/** Runs in the page. Gives the JPEG as base64. */
export async function photograph([width, height, corners, { floor, hero, flag }]) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  const [[left, top], [right, rightY], , [bottomX, bottom]] = corners.map(([x, y]) => [x * width, y * height]);
  context.fillStyle = '#5b4030';
  context.fillRect(0, 0, width, height);
  context.setTransform(
    (right - left) / 1000,
    (rightY - top) / 1000,
    (bottomX - left) / 750,
    (bottom - top) / 750,
    left,
    top,
  );
  const light = context.createLinearGradient(0, 0, 1000, 300);
  light.addColorStop(0, '#f0ece0');
  light.addColorStop(1, '#a9a59c');
  context.fillStyle = light;
  context.fillRect(0, 0, 1000, 750);
  Object.assign(context, { lineWidth: 5, lineCap: 'round', strokeStyle: '#1c2030', fillStyle: '#d83a2c' });
  context.stroke(new Path2D(`M30 ${750 * floor}H970`));
  const figure = new Path2D(`M${1000 * hero[0] - 16} ${750 * hero[1] + 20}h32l-16-40z`);
  context.fill(figure);
  context.stroke(figure);
  context.stroke(new Path2D(`M${1000 * flag[0] - 10} ${750 * flag[1] + 42}v-70l30 12-30 12`));
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
  return new Uint8Array(await blob.arrayBuffer()).toBase64();
}

/** For a file chooser. */
export async function photoFile(page, width, height) {
  const buffer = Buffer.from(await page.evaluate(photograph, [width, height, CORNERS, DRAWN]), 'base64');
  return { name: 'IMG_0042.jpg', mimeType: 'image/jpeg', buffer };
}
