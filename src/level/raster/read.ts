import { flatDrawing } from '../flat.ts';
import { cleanPhoto } from '../jpeg/photo.ts';
import type { Drawing, ReadOptions } from '../level.ts';
import { type Raster, warnOfFrames } from './raster.ts';

export async function readRaster(raster: Raster, options: ReadOptions): Promise<Drawing> {
  await options.report('drawing', 0.6);
  if (raster.mayBePhoto && options.solid !== 'alpha' && !options.paper) cleanPhoto(raster.picture);
  await options.report('drawing', 0.9);
  return { ...flatDrawing(raster.picture, options), warnings: warnOfFrames(raster, 'The drawing') };
}
