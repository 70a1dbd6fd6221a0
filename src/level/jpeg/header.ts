// What a JPEG's segments say about it, found without decoding it.
import type { Size } from '../../terrain/pixels.ts';
import { orientationIn } from '../orientation.ts';

export const JPEG_SIGNATURE = [0xff, 0xd8, 0xff];

const MARKER = { exif: 0xe1, scan: 0xda, end: 0xd9, restarts: 0xdd };
/** Markers from 0xc0 to 0xcf start a frame, except these tables. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];

interface JpegHeader extends Size {
  /** Whether it is baseline or progressive with 8 bits, as all cameras write. */
  isCommon: boolean;
  isProgressive: boolean;
  hasRestarts: boolean;
  /** Whether its channels are red, green and blue, not brightness and colour. */
  isRgb: boolean;
  /** Blocks of 8 × 8 samples, in all channels. */
  blocks: number;
  channels: number;
  /** As in EXIF, from 1 to 8. */
  orientation: number;
  scans: number;
  /** The bytes that the scans take. 0 if the file stops before its end. */
  scanBytes: number;
}

/** Throws a RangeError if it has no frame. */
export function readJpegHeader(bytes: Uint8Array): JpegHeader {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let frame: ReturnType<typeof readFrame> | undefined;
  let hasRestarts = false;
  let [orientation, scans, firstScan, scanBytes] = [1, 0, 0, 0];
  for (let at = nextMarker(bytes, 2); at >= 0; ) {
    const marker = bytes[at + 1];
    if (marker === MARKER.end) {
      if (scans > 0) scanBytes = at - firstScan;
      break;
    }
    if (at + 4 > bytes.length) break;
    const end = at + 2 + Math.max(2, view.getUint16(at + 2));
    const body = bytes.subarray(at + 4, end);
    if (marker === MARKER.scan && scans++ === 0) firstScan = at;
    hasRestarts ||= marker === MARKER.restarts;
    if (marker === MARKER.exif) orientation = orientationIn(body) ?? orientation;
    if (marker >> 4 === 0xc && !NOT_FRAMES.includes(marker)) frame ??= readFrame(marker, body);
    at = nextMarker(bytes, end);
  }
  if (!frame) throw new RangeError('it has no frame');
  return { ...frame, hasRestarts, orientation, scans, scanBytes };
}

/** Passes over a scan's data, with its escapes and restarts, and over padding. */
function nextMarker(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1];
    if (next >= 0xc0 && next < 0xff && next >> 3 !== 0xd0 >> 3) return at;
  }
  return -1;
}

function readFrame(marker: number, body: Uint8Array) {
  const view = new DataView(body.buffer, body.byteOffset, body.byteLength);
  const [height, width, channels] = [view.getUint16(1), view.getUint16(3), view.getUint8(5)];
  const samplings = Array.from({ length: channels }, (_, i) => view.getUint8(7 + 3 * i));
  const across = Math.max(1, ...samplings.map((sampling) => sampling >> 4));
  const down = Math.max(1, ...samplings.map((sampling) => sampling & 15));
  const perUnit = samplings.reduce((sum, sampling) => sum + (sampling >> 4) * (sampling & 15), 0);
  const blocks = Math.ceil(width / 8 / across) * Math.ceil(height / 8 / down) * perUnit;
  const isRgb = String.fromCharCode(body[6], body[9], body[12]) === 'RGB';
  return {
    width,
    height,
    channels,
    blocks,
    isRgb,
    isCommon: marker <= 0xc2 && body[0] === 8,
    isProgressive: marker === 0xc2,
  };
}
