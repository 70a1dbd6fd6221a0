import { plateOf } from '../exported/plate.ts';
import { make } from '../shell/dom.ts';
import type { Draft } from './draft.ts';

const SIZE = { width: 160, height: 80 };

/** Gives a page a small picture of its level as it is now. */
export async function renewThumbnail({ page, level }: Draft): Promise<void> {
  const context = make('canvas', SIZE).getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(await plateOf(level), 0, 0, SIZE.width, SIZE.height);
  page.thumbnail = { ...SIZE, data: context.getImageData(0, 0, SIZE.width, SIZE.height).data };
}
