// Holds one photo, and does all the work on its pixels.
import { encodePng } from '../../../level/png/encode.ts';
import type { Pixels, Size } from '../../../terrain/pixels.ts';
import { type Corners, guessCorners } from './corners.ts';
import { type Framing, type ScanStep, scanSheet } from './scan.ts';

export type Job = { type: 'open'; file: File } | { type: 'scan'; framing: Framing };
export type Opened = { preview: Pixels; corners: Corners };
export type Answer<Result> = { stage: ScanStep } | { result: Result } | { problem: string };

/** The longer side, in px, of the copy that is scanned, of the one that is shown, and of the least photo that is of use. */
const SIDES = { kept: 3000, preview: 1200, least: 64 };

let photo: Pixels;

/** The browser's decoder is many times as quick as the library's, follows EXIF, and reads whatever its own camera writes. */
async function open(file: File): Promise<Opened> {
  const bitmap = await createImageBitmap(file).catch(async () => {
    throw new Error(await whyUnread(file));
  });
  try {
    if (Math.min(bitmap.width, bitmap.height) < SIDES.least)
      throw new Error(`${file.name} is only ${bitmap.width} × ${bitmap.height} px. Choose a larger photo.`);
    const preview = pixelsOf(bitmap, SIDES.preview);
    photo = pixelsOf(bitmap, SIDES.kept);
    return { preview, corners: guessCorners(preview) };
  } finally {
    bitmap.close();
  }
}

async function whyUnread(file: File): Promise<string> {
  if (file.size === 0) return `${file.name} is an empty file. Take the photo again.`;
  const head = await file.slice(4, 12).text().catch(String);
  return /^ftyp(hei|hev|mif)/.test(head)
    ? `${file.name} is a HEIC photo, which this browser cannot read. Save it as a JPEG.`
    : `${file.name} is damaged, too large or not a photo. Choose a JPEG, a PNG or a WebP.`;
}

function pixelsOf(bitmap: ImageBitmap, longest: number): Pixels {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const { width, height }: Size = { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) };
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(bitmap, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

const answer = (message: Answer<Opened | Uint8Array>): void => postMessage(message);

addEventListener('message', async ({ data: job }: MessageEvent<Job>) => {
  try {
    if (job.type === 'open') answer({ result: await open(job.file) });
    else answer({ result: encodePng(scanSheet(photo, job.framing, (stage) => answer({ stage }))) });
  } catch (error) {
    answer({ problem: (error as Error).message });
  }
});
