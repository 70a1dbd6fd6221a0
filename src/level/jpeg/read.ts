import decode from 'jpeg-js/lib/decoder.js';
import { GarabatoError } from '../../errors.ts';
import { checkPictureSize, type Pixels } from '../../terrain/pixels.ts';
import { flatDrawing } from '../flat.ts';
import type { Drawing, ReadOptions } from '../level.ts';
import { checkRoom } from '../memory.ts';
import { turn } from '../orientation.ts';
import { reading } from '../reading.ts';
import { readJpegHeader } from './header.ts';
import { cleanPhoto } from './photo.ts';

/** The decoder goes over the whole picture for each scan. Encoders write about ten. */
const MAX_SCANS = 100;
/** What the decoder keeps for a block of samples, in bytes: as it counts them, and with the objects round them. */
const BLOCK_BYTES = { counted: 320, real: 720 };

export async function readJpeg(bytes: Uint8Array, options: ReadOptions): Promise<Drawing> {
  const picture = await reading(options.name, 'JPEG', async () => decodeJpeg(bytes, options.name));
  await options.report('drawing', 0.6);
  // Cleaning would change the colours, and with them the one that was given for the paper.
  if (options.solid !== 'alpha' && !options.paper) cleanPhoto(picture);
  await options.report('drawing', 0.9);
  return flatDrawing(picture, options);
}

/** The decoder allocates for whatever size is claimed before it reads a pixel, so all that can be is checked first. */
function decodeJpeg(bytes: Uint8Array, name: string): Pixels {
  const header = readJpegHeader(bytes);
  const { blocks, scans, scanBytes } = header;
  checkPictureSize(name, header.width, header.height, 'Save it at');
  if (!header.isCommon) throw rareKind(name, 'is arithmetic, lossless or 12-bit');
  // Every block takes a bit at least.
  if (blocks === 0 || blocks > 8 * scanBytes || scans > MAX_SCANS)
    throw new RangeError('the scans do not fit the size');
  const pictureBytes = header.width * header.height * (header.channels + 4);
  checkRoom(name, blocks * BLOCK_BYTES.real + pictureBytes, 'Save it at a smaller size, or as a PNG.');
  try {
    const { width, height, data } = decode(bytes, {
      useTArray: true,
      colorTransform: header.isRgb ? false : undefined,
      maxResolutionInMP: 100,
      maxMemoryUsageInMB: 1 + (blocks * BLOCK_BYTES.counted + pictureBytes) / 1e6,
    });
    if (width !== header.width || height !== header.height) throw new RangeError('it has two sizes');
    return turn({ width, height, data: new Uint8ClampedArray(data.buffer) }, header.orientation);
  } catch (cause) {
    // The decoder runs past the end of such a scan if its last interval is short.
    const mayBeSound = header.isProgressive && header.hasRestarts && /unexpected marker/.test(String(cause));
    throw mayBeSound ? rareKind(name, 'is progressive with uneven restarts, or else damaged') : cause;
  }
}

function rareKind(name: string, problem: string): GarabatoError {
  return new GarabatoError(
    'unknown-format',
    `${name} is a JPEG that ${problem}, which is not read. Save it as a baseline JPEG, or a PNG.`,
  );
}
